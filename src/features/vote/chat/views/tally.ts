import type { Ply } from '../../../../chess/history.js';
import { restoreMove } from '../../../../chess/notation/stored-history.js';
import { relativeTime } from '../../../../discord/kit/markup.js';
import type { Game } from '../../../../game/game.js';
import type { Vote } from '../../../../render/tally-layout.js';
import type { Reader } from '../../../../text/reader.js';
import type { Tally } from '../../tally.js';

export function votesOf({ ply, moves, played }: Tally, { history }: Game): Vote[] {
  const before = history.positions[ply]!;
  return moves.map(({ move, votes }) => ({
    ply: { before, move: restoreMove(move) },
    votes,
    isPlayed: move === played,
  }));
}

/** `3 for Nf3; 1 for e4; 1 to resign`. */
export function votesText(reader: Reader, tally: Tally, game: Game, say: (ply: Ply) => string): string {
  const { otherVotes, wishes } = tally;
  return [
    ...votesOf(tally, game).map(({ ply, votes }) => reader.say('vote-for-move', { votes, move: say(ply) })),
    otherVotes > 0 && reader.say('vote-for-other-moves', { otherVotes }),
    wishes.draw > 0 && reader.say('vote-for-draw', { draw: wishes.draw }),
    wishes.decline > 0 && reader.say('vote-against-draw', { decline: wishes.decline }),
    wishes.resign > 0 && reader.say('vote-for-resigning', { resign: wishes.resign }),
    !tally.carried && wishes.draw + wishes.resign > 0 && reader.say('vote-needed', { needed: tally.needed }),
  ]
    .filter(Boolean)
    .join('; ');
}

export function turnoutText(
  reader: Reader,
  voters: number,
  closesAt: number | undefined,
  epochOf: (time: number) => number,
): string {
  const voted = voters === 0 ? reader.say('vote-nobody-voted-yet') : reader.say('vote-turnout', { voters });
  return `${voted} ${closesAt === undefined ? reader.say('vote-next-opens-window') : reader.say('vote-voting-closes', { when: relativeTime(epochOf(closesAt)) })}`;
}
