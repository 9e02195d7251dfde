import type { APIButtonComponent } from 'discord.js';
import type { Color } from '../../chess/color.js';
import type { Ply } from '../../chess/history.js';
import { History } from '../../chess/history.js';
import type { Notation } from '../../chess/notation/language.js';
import { localSan } from '../../chess/notation/language.js';
import { lineSan, makeSan } from '../../chess/notation/san.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import { AT_POSITION, PLAY_MOVE } from '../../discord/board/ids.js';
import type { ChatRefusal } from '../../discord/games/refusals.js';
import { CHAT_REFUSALS } from '../../discord/games/refusals.js';
import { button, buttonRows } from '../../discord/kit/components.js';
import { CUSTOM_ID_LIMIT, customId } from '../../discord/kit/custom-id.js';
import { channelLink, lines, localTime, smallPrint } from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { CONTENT_LIMIT } from '../../discord/kit/message.js';
import type { Line } from '../../game/conditional-lines.js';
import { LINE_LIMITS } from '../../game/conditional-lines.js';
import { turnOf } from '../../game/game.js';
import { canBePaused } from '../../game/time-off.js';
import type { AwayRefusal, AwayStatus } from '../../service/absences.js';
import { AWAY_DAYS_A_YEAR } from '../../service/absences.js';
import type { GameRecord } from '../../service/game-record.js';
import { chunks } from '../../support/chunks.js';
import { counted, listed, quoted } from '../../text/phrases.js';
import { refusalText } from '../../text/refusal.js';
import { spokenMove } from '../../text/spoken-move.js';
import type { Wording } from '../../text/wording.js';
import { word } from '../../text/wording.js';
import { packLines } from './packed-lines.js';
import type { TypedLineFault } from './typed-lines.js';
import { LINE_LENGTH_LIMIT } from './typed-lines.js';

export const CLEAR_LINES = customId('lines-clear', AT_POSITION);
export const STORE_LINES = customId('lines-store', { ...AT_POSITION, afresh: 'number', lines: 'text' });

export interface LinesView {
  readonly record: GameRecord;
  readonly color: Color;
  readonly lines: readonly Line[];
  readonly notation: Notation;
  readonly inWords: boolean;
}

const EXAMPLE = '`/premove line:e5 Nf3 Nc6 Bb5`';

const LINE_REFUSALS: Wording<TypedLineFault | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'not-a-player': () => 'Only a player can store conditional moves, and a team cannot.',
  'line-needs-reply': () =>
    `A line has to end with your reply to a move of your opponent's, as in ${EXAMPLE}. To play a move now, use \`/move\`.`,
  'line-too-long': () => `A line holds ${LINE_LIMITS.plies} moves at most, counting both sides.`,
  'line-text-too-long': () => `A line holds ${LINE_LENGTH_LIMIT} characters at most.`,
  'too-many-lines': () =>
    `You have ${LINE_LIMITS.lines} lines in this game, which is the limit. Lengthen one, or use \`/premove clear:True\`.`,
  'begin-with-own-move': () =>
    'It is your move now, so begin the line with the move that you will play, and then their answer. Or move first.',
  'begin-with-their-move': () =>
    `Begin the line with your opponent's move, and then your reply, as in ${EXAMPLE}.`,
  'out-of-turn': () =>
    "Give the moves in the order of play, with your opponent's before your reply, as in `/premove line:if e5 then Nf3`.",
  'past-the-end': ({ ply }) =>
    `The game would be over after ${counted(ply, 'move')} of that line. End it there.`,
  'unreadable-line': ({ ply, isOwn, text, refusal }) =>
    `Move ${ply + 1} of the line, ${quoted(text)}, is ${isOwn ? 'yours' : "your opponent's"}, and cannot be played there. ${isOwn ? '' : 'From their side: '}${refusalText(refusal)}`,
};

export function lineRefusalText(refusal: TypedLineFault | ChatRefusal): string {
  return word(LINE_REFUSALS, refusal);
}

/** A text that may be one line or several. Each reading is shown whole, with a button that stores it. */
export function whichLinesMessage(
  view: LinesView,
  readings: readonly (readonly Line[])[],
  isAfresh: boolean,
): Message {
  const {
    id: game,
    positionVersion: seen,
    game: { history },
  } = view.record;
  const choices = readings.map((reading, index) => ({
    label: `${'ABCD'[index]}: ${reading.length === 1 ? 'One line' : `${reading.length} separate lines`}`,
    shown: listed(reading.map((line) => lineInNotation(view, line))),
    id: STORE_LINES.make({
      game,
      seen,
      afresh: Number(isAfresh),
      lines: packLines(history.position, reading),
    }),
  }));
  const offered = choices.filter(({ id }) => id.length <= CUSTOM_ID_LIMIT);
  return {
    content: lines(
      'Nothing is stored yet: that may be one line, or alternatives. Choose what you meant, or give one line a command, with only spaces between its moves.',
      ...choices.map(({ label, shown }) => `**${label}** ${shown}`),
    ),
    rows: buttonRows(offered.map(({ label, id }) => button(label, id))),
  };
}

export function storedLinesMessage(view: LinesView, added: readonly Line[], replaced: number): Message {
  const { record, color, notation } = view;
  const [own] = turnOf(record.game) === color ? pliesOf(record, added[0]!) : [];
  const message = linesMessage(view, (inWords) => {
    const said = (ply: Ply): string =>
      inWords ? spokenMove(ply) : `**${localSan(makeSan(ply.before, ply.move), notation)}**`;
    const receipt = (line: Line): string => {
      const plies = pliesOf(record, line);
      const answers = chunks(plies.slice(own ? 1 : 0), 2).map(
        ([theirs, reply], index) =>
          `if ${said(theirs!)}, you play ${said(reply!)}${index > 0 ? '' : ' at once'}`,
      );
      return `Stored: ${own ? `after your ${said(plies[0]!)}, ` : ''}${answers.join('; then ')}.`;
    };
    return lines(
      ...added.map(receipt),
      own && `Your ${said(own)} is not played yet: it is still your move.`,
      replaced > 0 && `It replaces ${counted(replaced, 'line')} with another reply to the same move.`,
    );
  });
  if (!own) return message;
  const play = PLAY_MOVE.make({
    game: record.id,
    seen: record.positionVersion,
    move: makeCoordinates(own.move),
  });
  const label = `Play ${localSan(makeSan(own.before, own.move), notation)}`;
  return { ...message, rows: buttonRows([button(label, play, 'yes'), clearButton(record)]) };
}

export function linesMessage(view: LinesView, news?: (inWords: boolean) => string): Message {
  const { record, color, lines: stored, inWords } = view;
  if (stored.length === 0) {
    const first =
      turnOf(record.game) === color
        ? 'As it is your move, begin with that.'
        : "Your opponent's move comes first.";
    return {
      content: `You have no conditional moves in game ${record.id}. Store some as in ${EXAMPLE}. ${first}`,
    };
  }
  const list = (asWords: boolean): string =>
    lines(
      `Your lines in game ${record.id}:`,
      ...stored.map(
        (line) =>
          `- ${asWords ? pliesOf(record, line).map(spokenMove).join('; ') : lineInNotation(view, line)}`,
      ),
      smallPrint('Only you know of them. They lapse on any other move, or a takeback.'),
    );
  // Ten long lines fit only as notation, and then perhaps not with the news.
  const content = [
    lines(news?.(inWords), list(inWords)),
    lines(news?.(inWords), list(false)),
    lines(news?.(false), list(false)),
  ].find(({ length }) => length <= CONTENT_LIMIT);
  return {
    content: content ?? (news ? lines(news(false), '`/premove` lists all your lines.') : list(false)),
    rows: buttonRows([clearButton(record)]),
  };
}

function lineInNotation({ record, notation }: LinesView, line: Line): string {
  return `\`${localSan(lineSan(pliesOf(record, line)), notation)}\``;
}

function clearButton({ id, positionVersion }: GameRecord): APIButtonComponent {
  return button('Clear all', CLEAR_LINES.make({ game: id, seen: positionVersion }));
}

function pliesOf({ game }: GameRecord, line: Line): Ply[] {
  return History.from(game.history.position, line).plies();
}

/** `backAt` is a date. */
export function awayText(
  { daysLeft }: AwayStatus,
  backAt: number | undefined,
  live: readonly GameRecord[],
  isChange: boolean,
): string {
  const allowance = `You have ${daysLeft} of this year's ${AWAY_DAYS_A_YEAR} days left.`;
  if (backAt === undefined)
    return `${isChange ? 'Welcome back. Your days games go on.' : 'You are not away. `/away days:3` pauses your days games.'} ${allowance}`;
  const running = live.filter(({ game }) => game.clock.control.kind !== 'none' && !canBePaused(game));
  const paused = live.filter(({ game }) => canBePaused(game)).length;
  const named = running.slice(0, 10).map(({ id, channelId }) => `game ${id} in ${channelLink(channelId)}`);
  return lines(
    `You are away until ${localTime(backAt)}. That pauses ${paused > 0 ? `${counted(paused, 'game')}, and ` : ''}any days game that begins meanwhile.`,
    running.length > 0 &&
      `**The clock still runs** in ${listed(running.length > named.length ? [...named, `${running.length - named.length} more`] : named)}. A live clock, vote chess and an event that forbids it are never paused.`,
    `${allowance} \`/away days:0\` ends it early, and pays back the whole days.`,
  );
}

export function allowanceText({ most }: AwayRefusal): string {
  return most === 0
    ? `You have used this year's ${AWAY_DAYS_A_YEAR} days away. Your opponent can still \`/give\` you time.`
    : `You have only ${counted(most, 'day')} of this year's ${AWAY_DAYS_A_YEAR} left.`;
}

export const MOVED_MEANWHILE =
  'The position has changed since then, so that did nothing. `/premove` lists the lines that you have now.';
