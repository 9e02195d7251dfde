import { makeSan } from '../../../chess/notation/san.js';
import { boardImage } from '../../../discord/board/board-image.js';
import type { Addition } from '../../../discord/board/board-message.js';
import { ROLE_IN_THREAD } from '../../../discord/games/refusals.js';
import { DiscordClock } from '../../../discord/kit/discord-clock.js';
import { playerName, relativeTime, roleMention, smallPrint } from '../../../discord/kit/markup.js';
import { deadline } from '../../../game/clock.js';
import type { Game } from '../../../game/game.js';
import { turnOf } from '../../../game/game.js';
import type { Player } from '../../../game/seat.js';
import { boardWithTally } from '../../../render/arrows.js';
import type { GameRecord } from '../../../service/game-record.js';
import { durationText, listed } from '../../../text/phrases.js';
import { spokenMove } from '../../../text/spoken-move.js';
import type { Tally } from '../tally.js';
import type { Agreement, VoteState } from '../vote-store.js';
import { closingTime } from '../window.js';
import { ballotMenus, myVoteButton } from './ids.js';
import { turnoutText, votesOf, votesText } from './tally.js';

/** A board shows how many have voted, and never for what, until the vote is over. */
export function voteAddition(record: GameRecord, state: VoteState, clock: DiscordClock): Addition {
  const { game, notice } = record;
  const turn = turnOf(game);
  const seat = game.players[turn];
  const tally = recentTally(record, state);
  const picture = tally && tallyPicture(tally, game);
  const result = tally && tallyLine(tally, game);
  if (game.outcome || seat.kind !== 'team')
    return { status: result ? [result] : [], ...(picture && { picture }) };

  const closesAt = closingTime(state.window, record, state.voters, clock.steady());
  const due = closesAt === undefined && deadline(game.clock, turn);
  const forfeit = due ? ` With none, the team loses on time ${relativeTime(clock.epochOf(due))}.` : '';
  const role = state.notified.includes(turn) ? seat.roleId : undefined;
  return {
    status: [
      `${role ? `${roleMention(role)}, it is your turn. ` : ''}${turnoutText(state.voters, closesAt, (time) => clock.epochOf(time))}${forfeit}`,
      ...(result ? [result] : []),
    ],
    remarks: state.tally
      ? []
      : [
          smallPrint(rulesText(state.window.length)),
          ...(role && record.parentChannelId ? [smallPrint(ROLE_IN_THREAD)] : []),
        ],
    ballotRows: ballotMenus(record),
    buttons: [myVoteButton('My vote', record, 'show')],
    notifyRole:
      notice.kind === 'start' || notice.kind === 'move' || notice.kind === 'reminder' ? role : undefined,
    ...(picture && { picture }),
  };
}

export function agreementLine(
  team: Player,
  { best, others }: { best: readonly Agreement[]; others: number },
): string[] {
  const names = best.map((voter) => `${playerName(voter)} (${voter.agreed} of ${voter.voted})`);
  if (others > 0) names.push(`${others} more as often`);
  return best.length === 0
    ? []
    : [`Most often with the move that ${playerName(team)} played: ${listed(names)}.`];
}

/** The computer answers within a second, so a count stays on the board after the reply too. */
function recentTally({ game }: GameRecord, { tally }: VoteState): Tally | undefined {
  return tally && game.history.length - tally.ply <= 2 ? tally : undefined;
}

function tallyLine(tally: Tally, game: Game): string {
  const before = game.history.positions[tally.ply]!;
  const [first, second] = tally.moves;
  const tie =
    tally.played && first?.votes === second?.votes
      ? ' The tie went to the move that had its votes first.'
      : '';
  const votes = votesText(tally, game, (ply) => `**${makeSan(ply.before, ply.move)}**`);
  return `On move ${before.fullmoves}, ${playerName(game.players[before.turn])} voted: ${votes}.${tie}`;
}

function tallyPicture(tally: Tally, game: Game): Addition['picture'] {
  if (!tally.played) return undefined;
  return async (scene) => {
    const image = boardImage(scene, await boardWithTally(scene, votesOf(tally, game)));
    return {
      ...image,
      description: `${image.description} Arrows show the last vote: ${votesText(tally, game, spokenMove)}.`,
    };
  };
}

function rulesText(window: number): string {
  return `Private votes, ${durationText(window)} a move. The most win; in a tie, the move that had them first. \`/help topic:vote\` has the rest.`;
}
