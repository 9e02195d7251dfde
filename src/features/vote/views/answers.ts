import type { Ply } from '../../../chess/history.js';
import type { Notation } from '../../../chess/notation/language.js';
import { localSan } from '../../../chess/notation/language.js';
import { makeSan } from '../../../chess/notation/san.js';
import { restoreMove } from '../../../chess/notation/stored-history.js';
import { versus } from '../../../discord/board/board-news.js';
import type { ChatRefusal } from '../../../discord/games/refusals.js';
import { CHAT_REFUSALS } from '../../../discord/games/refusals.js';
import { buttonRows } from '../../../discord/kit/components.js';
import { DiscordClock } from '../../../discord/kit/discord-clock.js';
import { channelLink, lines, playerName } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import type { Game } from '../../../game/game.js';
import { turnOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import { durationText, listed } from '../../../text/phrases.js';
import { spokenMove } from '../../../text/spoken-move.js';
import type { Wording } from '../../../text/wording.js';
import { word } from '../../../text/wording.js';
import type { BallotRefusal, Receipt } from '../ballot-box.js';
import type { SetUpFault } from '../set-up.js';
import type { Ballot, Tally } from '../tally.js';
import { endsGame } from '../tally.js';
import type { VoteState } from '../vote-store.js';
import { MOST_VOTE_GAMES } from '../vote-store.js';
import { closingTime, WINDOW_LIMITS } from '../window.js';
import { ballotMenus, myVoteButton } from './ids.js';
import { turnoutText, votesText } from './tally.js';

export interface Reader {
  readonly notation: Notation;
  readonly inWords: boolean;
  readonly epochOf: (time: number) => number;
}

const VOTE_REFUSALS: Wording<BallotRefusal | SetUpFault | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'no-game': () => elsewhereText([]),
  'not-the-starter': () =>
    'Only the member who started this game can call it off. An arbiter can use `/club void`.',
  'too-late-to-abort': () =>
    'Both sides have moved, so it can no longer be called off. The team can vote to `/resign`.',
  stale: () =>
    'That was for an earlier position, so it counts for nothing. Vote again, from the latest board.',
  'vote-closed': () =>
    'That vote has closed, so yours counts for nothing. Vote again when the next board comes.',
  'not-in-team': () => 'You do not have the role of a team in this game, so you have no vote in it.',
  'plays-alone': () => 'You are playing against the team, so you have no vote and cannot see theirs.',
  'other-side': () => 'You have voted for the other side in this game, and a member votes for one side only.',
  'not-teams-turn': () => "It is not your team's turn. You can vote once the other side has moved.",
  'banned-from-votes': () => 'An arbiter has banned you in this server, so you have no vote.',
  'being-erased': () =>
    'You have asked for your data to be deleted, so that vote was not stored. Try again in a moment.',
  'bad-window': () =>
    `A window is from ${durationText(WINDOW_LIMITS.least)} to ${durationText(WINDOW_LIMITS.most)}, with its unit: such as \`30s\`, \`5m\`, \`12h\` or \`1d\`.`,
  'two-opponents': () =>
    'Give just one of `opponent`, `opponent-role` and `level`, which is for the computer.',
  'bot-opponent': () => 'A bot cannot play. Leave out `opponent` to play the computer.',
  'same-team': () => 'A team cannot play itself. Choose two different roles.',
  'too-many-votes': () => fullText([]),
};

export function voteRefusalText(refusal: BallotRefusal | SetUpFault | ChatRefusal): string {
  return word(VOTE_REFUSALS, refusal);
}

export function receiptMessage(
  record: GameRecord,
  { ballot, before, voters, closesAt }: Receipt,
  reader: Reader,
): Message {
  const { game } = record;
  const isCast = ballot.move !== null || ballot.wish !== null;
  const hadVoted = before.move !== null || before.wish !== null;
  const earlier =
    before.move !== null && ballot.move !== null && before.move !== ballot.move
      ? ` It was ${moveText(plyOf(game, before.move), reader)}.`
      : '';
  const dropped =
    isCast && before.wish && before.wish !== 'decline' && before.wish !== ballot.wish
      ? ` You no longer vote ${before.wish === 'draw' ? 'for a draw' : 'to resign'}.`
      : '';
  return {
    content: lines(
      isCast || !hadVoted ? ballotText(ballot, game, reader) + earlier + dropped : 'Your vote is withdrawn.',
      turnoutText(voters, closesAt, reader.epochOf),
    ),
    rows: buttonRows([
      myVoteButton(isCast ? 'Change' : 'Vote', record, 'show'),
      ...(isCast ? [myVoteButton('Withdraw', record, 'withdraw')] : []),
    ]),
  };
}

/** `tally` is only for a member who is bound to the side that is voting. */
export function myVoteMessage(
  record: GameRecord,
  {
    ballot,
    voters,
    closesAt,
    tally,
  }: Pick<Receipt, 'ballot' | 'voters' | 'closesAt'> & { tally: Tally | undefined },
  reader: Reader,
): Message {
  const { game } = record;
  const standing = tally
    ? `Your team so far: ${votesText(tally, game, (ply) => moveText(ply, reader))}.`
    : "Once you have voted, you can see your team's votes here.";
  return {
    content: lines(
      ballotText(ballot, game, reader),
      turnoutText(voters, closesAt, reader.epochOf),
      voters > 0 && standing,
    ),
    rows: [
      ...ballotMenus(record),
      ...buttonRows(ballot.move || ballot.wish ? [myVoteButton('Withdraw', record, 'withdraw')] : []),
    ],
  };
}

function ballotText({ move, wish }: Ballot, game: Game, reader: Reader): string {
  const team = playerName(game.players[turnOf(game)]);
  const chosen = move && moveText(plyOf(game, move), reader);
  const lead = `Your vote for ${team} on move ${game.history.position.fullmoves}:`;
  if (!wish) return chosen ? `${lead} ${chosen}.` : 'You have no vote in for this move.';
  if (wish === 'decline')
    return `${lead} **no draw**${chosen ? `, and ${chosen}.` : '. Vote for a move too.'}`;
  const isFinal = endsGame(wish, game);
  const deed = wish === 'resign' ? '**resign**' : isFinal ? '**end in a draw**' : '**offer a draw**';
  const beside = chosen ? `, ${isFinal ? 'or else' : 'and'} ${chosen}.` : '.';
  return `${lead} ${deed}${beside} That takes more than half of the voters, now and on the last move.${chosen || isFinal ? '' : ' Vote for a move too.'}`;
}

function plyOf({ history }: Game, move: string): Ply {
  return { before: history.position, move: restoreMove(move) };
}

function moveText(ply: Ply, { notation, inWords }: Reader): string {
  return `**${inWords ? spokenMove(ply) : localSan(makeSan(ply.before, ply.move), notation)}**`;
}

export function invitation({ game, channelId }: GameRecord): string {
  return `Vote chess: ${versus(game)}. The game is in ${channelLink(channelId)}.`;
}

export function fullText(channelIds: readonly string[]): string {
  const way =
    channelIds.length > 0
      ? `Join one, in ${listed(channelIds.map(channelLink), 'or')}.`
      : 'Try again when one has ended.';
  return `This server has ${MOST_VOTE_GAMES} vote games, which is the limit. ${way}`;
}

export function elsewhereText(channelIds: readonly string[]): string {
  return channelIds.length === 0
    ? 'No vote game is being played in this channel. Start one with `/vote start`.'
    : `No vote game is being played in this channel. There is one in ${listed(channelIds.map(channelLink))}.`;
}

export function joinedText(channelIds: readonly string[]): string | undefined {
  return channelIds.length > 0 ? `You vote in ${channelIds.map(channelLink).join(' ')}` : undefined;
}

/** For `/describe`. */
export function voteTimeText(record: GameRecord, { window, voters }: VoteState, clock: DiscordClock): string {
  const { game } = record;
  const terms = `A team has ${durationText(window.length)} for each vote.`;
  if (game.outcome || game.players[turnOf(game)].kind !== 'team') return terms;
  const closesAt = closingTime(window, record, voters, clock.steady());
  return `${terms} ${turnoutText(voters, closesAt, (time) => clock.epochOf(time))}`;
}
