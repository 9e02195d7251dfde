import type { Ply } from '../../../chess/history.js';
import { restoreMove } from '../../../chess/notation/stored-history.js';
import { relativeTime } from '../../../discord/kit/markup.js';
import type { Game } from '../../../game/game.js';
import type { Vote } from '../../../render/tally-layout.js';
import { counted } from '../../../text/phrases.js';
import type { Tally } from '../tally.js';

export function votesOf({ ply, moves, played }: Tally, { history }: Game): Vote[] {
  const before = history.positions[ply]!;
  return moves.map(({ move, votes }) => ({
    ply: { before, move: restoreMove(move) },
    votes,
    isPlayed: move === played,
  }));
}

/** `3 for Nf3; 1 for e4; 1 to resign`. */
export function votesText(tally: Tally, game: Game, say: (ply: Ply) => string): string {
  const { otherVotes, wishes } = tally;
  return [
    ...votesOf(tally, game).map(({ ply, votes }) => `${votes} for ${say(ply)}`),
    otherVotes > 0 && `${otherVotes} for other moves`,
    wishes.draw > 0 && `${wishes.draw} for a draw`,
    wishes.decline > 0 && `${wishes.decline} against a draw`,
    wishes.resign > 0 && `${wishes.resign} to resign`,
    !tally.carried && wishes.draw + wishes.resign > 0 && `that takes ${tally.needed}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function turnoutText(
  voters: number,
  closesAt: number | undefined,
  epochOf: (time: number) => number,
): string {
  const voted =
    voters === 0 ? 'Nobody has voted yet.' : `${counted(voters, 'member has', 'members have')} voted.`;
  return `${voted} ${closesAt === undefined ? 'The next vote opens a new window.' : `Voting closes ${relativeTime(epochOf(closesAt))}.`}`;
}
