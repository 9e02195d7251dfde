import { makeSan } from '../../../../chess/notation/san.js';
import { boardImage } from '../../../../discord/board/board-image.js';
import type { Addition } from '../../../../discord/board/board-message.js';
import { DiscordClock } from '../../../../discord/kit/discord-clock.js';
import { playerName, relativeTime, roleMention, smallPrint } from '../../../../discord/kit/markup.js';
import { deadline } from '../../../../game/clock.js';
import { type Game, turnOf } from '../../../../game/game.js';
import type { Player } from '../../../../game/seat.js';
import { boardWithTally } from '../../../../render/arrows.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import type { Tally } from '../../tally.js';
import type { Agreement, VoteState } from '../../vote-store.js';
import { closingTime } from '../../window.js';
import { ballotMenus, myVoteButton } from './ids.js';
import { turnoutText, votesOf, votesText } from './tally.js';

/** A board shows how many have voted, and never for what, until the vote is over. */
export function voteAddition(
  reader: Reader,
  record: GameRecord,
  state: VoteState,
  clock: DiscordClock,
): Addition {
  const { game, notice } = record;
  const turn = turnOf(game);
  const seat = game.players[turn];
  const tally = recentTally(record, state);
  const picture = tally && tallyPicture(tally, game);
  const result = tally && tallyLine(reader, tally, game);
  if (game.outcome || seat.kind !== 'team')
    return { status: result ? [result] : [], ...(picture && { picture }) };

  const closesAt = closingTime(state.window, record, state.voters, clock.steady());
  const due = closesAt === undefined && deadline(game.clock, turn);
  const forfeit = due && reader.say('vote-loses-on-time', { when: relativeTime(clock.epochOf(due)) });
  const role = state.notified.includes(turn) ? seat.roleId : undefined;
  return {
    status: [
      sentences(
        role && reader.say('vote-your-turn', { role: roleMention(role) }),
        turnoutText(reader, state.voters, closesAt, (time) => clock.epochOf(time)),
        forfeit,
      ),
      ...(result ? [result] : []),
    ],
    remarks: state.tally
      ? []
      : [
          smallPrint(rulesText(reader, state.window.length)),
          ...(role && record.parentChannelId ? [smallPrint(reader.say('game-role-in-thread'))] : []),
        ],
    ballotRows: ballotMenus(reader, record),
    buttons: [myVoteButton(reader.say('vote-my-vote-button'), record, 'show')],
    notifyRole:
      notice.kind === 'start' || notice.kind === 'move' || notice.kind === 'reminder' ? role : undefined,
    ...(picture && { picture }),
  };
}

export function agreementLine(
  reader: Reader,
  team: Player,
  { best, others }: { best: readonly Agreement[]; others: number },
): string[] {
  const names = best.map((voter) =>
    reader.say('vote-agreement', { voter: playerName(voter), agreed: voter.agreed, voted: voter.voted }),
  );
  if (others > 0) names.push(reader.say('vote-more-as-often', { others }));
  return best.length === 0
    ? []
    : [reader.say('vote-most-in-agreement', { team: playerName(team), names: reader.list(names) })];
}

/** The computer answers within a second, so a count stays on the board after the reply too. */
function recentTally({ game }: GameRecord, { tally }: VoteState): Tally | undefined {
  return tally && game.history.length - tally.ply <= 2 ? tally : undefined;
}

function tallyLine(reader: Reader, tally: Tally, game: Game): string {
  const before = game.history.positions[tally.ply]!;
  const [first, second] = tally.moves;
  const votes = votesText(reader, tally, game, (ply) => `**${makeSan(ply.before, ply.move)}**`);
  return sentences(
    reader.say('vote-tally', {
      number: before.fullmoves,
      player: playerName(game.players[before.turn]),
      votes,
    }),
    tally.played && first?.votes === second?.votes && reader.say('vote-tie'),
  );
}

function tallyPicture(tally: Tally, game: Game): Addition['picture'] {
  if (!tally.played) return undefined;
  return async (reader, scene) => {
    const image = boardImage(reader, scene, await boardWithTally(reader, scene, votesOf(tally, game)));
    return {
      ...image,
      description: reader.say('vote-alt-text', {
        description: image.description,
        votes: votesText(reader, tally, game, (ply) => spokenMove(reader, ply)),
      }),
    };
  };
}

function rulesText(reader: Reader, window: number): string {
  return reader.say('vote-rules', { duration: reader.duration(window) });
}
