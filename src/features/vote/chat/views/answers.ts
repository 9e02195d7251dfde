import type { Ply } from '../../../../chess/history.js';
import { localSan } from '../../../../chess/notation/language.js';
import { makeSan } from '../../../../chess/notation/san.js';
import { restoreMove } from '../../../../chess/notation/stored-history.js';
import { versus } from '../../../../discord/board/board-news.js';
import { CHAT_REFUSALS, type ChatRefusal } from '../../../../discord/games/refusals.js';
import { buttonRows } from '../../../../discord/kit/components.js';
import { DiscordClock } from '../../../../discord/kit/discord-clock.js';
import { channelLink, lines, playerName } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { type Game, turnOf } from '../../../../game/game.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { spokenMove } from '../../../../text/spoken-move.js';
import { type Wording, word } from '../../../../text/wording.js';
import type { BallotRefusal, Receipt } from '../../ballot-box.js';
import type { SetUpFault } from '../../set-up.js';
import { type Ballot, endsGame, type Tally } from '../../tally.js';
import { MOST_VOTE_GAMES, type VoteState } from '../../vote-store.js';
import { closingTime, WINDOW_LIMITS } from '../../window.js';
import { ballotMenus, myVoteButton } from './ids.js';
import { turnoutText, votesText } from './tally.js';

const VOTE_REFUSALS: Wording<BallotRefusal | SetUpFault | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'no-game': (reader) => elsewhereText(reader, []),
  'not-the-starter': 'vote-not-the-starter',
  'too-late-to-abort': 'vote-too-late-to-abort',
  stale: 'vote-stale',
  'vote-closed': 'vote-closed',
  'not-in-team': 'vote-not-in-team',
  'plays-alone': 'vote-plays-alone',
  'other-side': 'vote-other-side',
  'not-teams-turn': 'vote-not-teams-turn',
  'banned-from-votes': 'vote-banned',
  'being-erased': 'vote-being-erased',
  'bad-window': (reader) =>
    reader.say('vote-bad-window', {
      shortest: reader.duration(WINDOW_LIMITS.least),
      longest: reader.duration(WINDOW_LIMITS.most),
    }),
  'two-opponents': 'vote-two-opponents',
  'bot-opponent': 'vote-bot-opponent',
  'same-team': 'vote-same-team',
  'too-many-votes': (reader) => fullText(reader, []),
};

export function voteRefusalText(reader: Reader, refusal: BallotRefusal | SetUpFault | ChatRefusal): string {
  return word(reader, VOTE_REFUSALS, refusal);
}

export function receiptMessage(
  record: GameRecord,
  { ballot, before, voters, closesAt }: Receipt,
  reader: Reader,
  epochOf: (time: number) => number,
): Message {
  const { game } = record;
  const isCast = ballot.move !== null || ballot.wish !== null;
  const hadVoted = before.move !== null || before.wish !== null;
  const earlier =
    before.move !== null &&
    ballot.move !== null &&
    before.move !== ballot.move &&
    reader.say('vote-earlier-vote', { move: moveText(plyOf(game, before.move), reader) });
  const dropped =
    isCast &&
    before.wish &&
    before.wish !== 'decline' &&
    before.wish !== ballot.wish &&
    reader.say(before.wish === 'draw' ? 'vote-no-longer-draw' : 'vote-no-longer-resign');
  return {
    content: lines(
      isCast || !hadVoted
        ? sentences(ballotText(ballot, game, reader), earlier, dropped)
        : reader.say('vote-withdrawn'),
      turnoutText(reader, voters, closesAt, epochOf),
    ),
    rows: buttonRows([
      myVoteButton(reader.say(isCast ? 'vote-change-button' : 'vote-button'), record, 'show'),
      ...(isCast ? [myVoteButton(reader.say('vote-withdraw-button'), record, 'withdraw')] : []),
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
  epochOf: (time: number) => number,
): Message {
  const { game } = record;
  const standing = tally
    ? reader.say('vote-team-so-far', {
        votes: votesText(reader, tally, game, (ply) => moveText(ply, reader)),
      })
    : reader.say('vote-vote-to-see');
  return {
    content: lines(
      ballotText(ballot, game, reader),
      turnoutText(reader, voters, closesAt, epochOf),
      voters > 0 && standing,
    ),
    rows: [
      ...ballotMenus(reader, record),
      ...buttonRows(
        ballot.move || ballot.wish
          ? [myVoteButton(reader.say('vote-withdraw-button'), record, 'withdraw')]
          : [],
      ),
    ],
  };
}

function ballotText({ move, wish }: Ballot, game: Game, reader: Reader): string {
  const team = playerName(game.players[turnOf(game)]);
  const chosen = move && moveText(plyOf(game, move), reader);
  if (!wish && !chosen) return reader.say('vote-no-ballot');
  const isFinal = wish !== null && wish !== 'decline' && endsGame(wish, game);
  const vote = wish === 'draw' && isFinal ? 'end' : (wish ?? 'move');
  const values = { team, number: game.history.position.fullmoves, vote, move: chosen ?? '' };
  return sentences(
    reader.say(chosen ? 'vote-ballot-with-move' : 'vote-ballot', values),
    wish && wish !== 'decline' && reader.say('vote-needs-majority'),
    !chosen && !isFinal && reader.say('vote-for-a-move-too'),
  );
}

function plyOf({ history }: Game, move: string): Ply {
  return { before: history.position, move: restoreMove(move) };
}

function moveText(ply: Ply, reader: Reader): string {
  const { notation, words: inWords } = reader;
  return `**${inWords ? spokenMove(reader, ply) : localSan(makeSan(ply.before, ply.move), notation)}**`;
}

export function invitation(reader: Reader, { game, channelId }: GameRecord): string {
  return reader.say('vote-invitation', { versus: versus(reader, game), channel: channelLink(channelId) });
}

export function fullText(reader: Reader, channelIds: readonly string[]): string {
  const way =
    channelIds.length > 0
      ? reader.say('vote-join-one', { channels: reader.list(channelIds.map(channelLink), 'or') })
      : reader.say('vote-try-later');
  return reader.say('vote-too-many-games', { limit: MOST_VOTE_GAMES, way });
}

export function elsewhereText(reader: Reader, channelIds: readonly string[]): string {
  return channelIds.length === 0
    ? reader.say('vote-none-here')
    : reader.say('vote-none-here-but-there', { channels: reader.list(channelIds.map(channelLink)) });
}

export function joinedText(reader: Reader, channelIds: readonly string[]): string | undefined {
  return channelIds.length > 0
    ? reader.say('vote-you-vote-in', { channels: channelIds.map(channelLink).join(' ') })
    : undefined;
}

/** For `/describe`. */
export function voteTimeText(
  reader: Reader,
  record: GameRecord,
  { window, voters }: VoteState,
  clock: DiscordClock,
): string {
  const { game } = record;
  const terms = reader.say('vote-window', { duration: reader.duration(window.length) });
  if (game.outcome || game.players[turnOf(game)].kind !== 'team') return terms;
  const closesAt = closingTime(window, record, voters, clock.steady());
  return `${terms} ${turnoutText(reader, voters, closesAt, (time) => clock.epochOf(time))}`;
}
