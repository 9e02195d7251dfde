import type { APIButtonComponent } from 'discord.js';
import type { Color } from '../../../chess/color.js';
import { History, type Ply } from '../../../chess/history.js';
import { localSan, type Notation } from '../../../chess/notation/language.js';
import { lineSan, makeSan } from '../../../chess/notation/san.js';
import { makeCoordinates } from '../../../chess/notation/uci.js';
import { AT_POSITION, PLAY_MOVE } from '../../../discord/board/ids.js';
import { CHAT_REFUSALS, type ChatRefusal } from '../../../discord/games/refusals.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import { CUSTOM_ID_LIMIT, customId } from '../../../discord/kit/custom-id.js';
import { channelLink, lines, localTime, smallPrint } from '../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../discord/kit/message.js';
import { LINE_LIMITS, type Line } from '../../../game/conditional-lines.js';
import { turnOf } from '../../../game/game.js';
import { canBePaused } from '../../../game/time-off.js';
import { AWAY_DAYS_A_YEAR, type AwayRefusal, type AwayStatus } from '../../../service/absences.js';
import type { GameRecord } from '../../../service/game-record.js';
import { chunks } from '../../../support/chunks.js';
import { quoted } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import { refusalText } from '../../../text/refusal.js';
import { spokenMove } from '../../../text/spoken-move.js';
import { type Wording, word } from '../../../text/wording.js';
import { packLines } from '../packed-lines.js';
import { LINE_LENGTH_LIMIT, type TypedLineFault } from '../typed-lines.js';

export const CLEAR_LINES = customId('lines-clear', AT_POSITION);
export const STORE_LINES = customId('lines-store', { ...AT_POSITION, afresh: 'number', lines: 'text' });

export interface LinesView {
  readonly record: GameRecord;
  readonly color: Color;
  readonly lines: readonly Line[];
  readonly notation: Notation;
  readonly inWords: boolean;
}

const LINE_REFUSALS: Wording<TypedLineFault | ChatRefusal> = {
  ...CHAT_REFUSALS,
  'not-a-player': 'slow-not-a-player',
  'line-needs-reply': 'slow-line-needs-reply',
  'line-too-long': (reader) => reader.say('slow-line-too-long', { mostPlies: LINE_LIMITS.plies }),
  'line-text-too-long': (reader) => reader.say('slow-line-text-too-long', { limit: LINE_LENGTH_LIMIT }),
  'too-many-lines': (reader) => reader.say('slow-too-many-lines', { mostLines: LINE_LIMITS.lines }),
  'begin-with-own-move': 'slow-begin-with-own-move',
  'begin-with-their-move': 'slow-begin-with-their-move',
  'out-of-turn': 'slow-out-of-turn',
  'past-the-end': (reader, { ply }) => reader.say('slow-past-the-end', { ply }),
  'unreadable-line': (reader, { ply, isOwn, text, refusal }) =>
    reader.say(isOwn ? 'slow-own-move-unplayable' : 'slow-their-move-unplayable', {
      ply: ply + 1,
      text: quoted(text),
      refusal: refusalText(reader, refusal),
    }),
};

export function lineRefusalText(reader: Reader, refusal: TypedLineFault | ChatRefusal): string {
  return word(reader, LINE_REFUSALS, refusal);
}

/** A text that may be one line or several. Each reading is shown whole, with a button that stores it. */
export function whichLinesMessage(
  reader: Reader,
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
    label: `${'ABCD'[index]}: ${reading.length === 1 ? reader.say('slow-one-line') : reader.say('slow-separate-lines', { count: reading.length })}`,
    shown: reader.list(reading.map((line) => lineInNotation(view, line))),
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
      reader.say('slow-which-lines'),
      ...choices.map(({ label, shown }) => `**${label}** ${shown}`),
    ),
    rows: buttonRows(offered.map(({ label, id }) => button(label, id))),
  };
}

export function storedLinesMessage(
  reader: Reader,
  view: LinesView,
  added: readonly Line[],
  replaced: number,
): Message {
  const { record, color, notation } = view;
  const [own] = turnOf(record.game) === color ? pliesOf(record, added[0]!) : [];
  const message = linesMessage(reader, view, (inWords) => {
    const said = (ply: Ply): string =>
      inWords ? spokenMove(reader, ply) : `**${localSan(makeSan(ply.before, ply.move), notation)}**`;
    const receipt = (line: Line): string => {
      const plies = pliesOf(record, line);
      const answers = chunks(plies.slice(own ? 1 : 0), 2).map(([theirs, reply], index) =>
        reader.say(index > 0 ? 'slow-later-reply' : 'slow-first-reply', {
          move: said(theirs!),
          reply: said(reply!),
        }),
      );
      return own
        ? reader.say('slow-stored-after', { move: said(plies[0]!), answers: answers.join('; ') })
        : reader.say('slow-stored', { answers: answers.join('; ') });
    };
    return lines(
      ...added.map(receipt),
      own && reader.say('slow-not-played-yet', { move: said(own) }),
      replaced > 0 && reader.say('slow-replaced', { replaced }),
    );
  });
  if (!own) return message;
  const play = PLAY_MOVE.make({
    game: record.id,
    seen: record.positionVersion,
    move: makeCoordinates(own.move),
  });
  const label = reader.say('chess-play-button', { move: localSan(makeSan(own.before, own.move), notation) });
  return { ...message, rows: buttonRows([button(label, play, 'yes'), clearButton(reader, record)]) };
}

export function linesMessage(reader: Reader, view: LinesView, news?: (inWords: boolean) => string): Message {
  const { record, color, lines: stored, inWords } = view;
  if (stored.length === 0) {
    const first = reader.say(
      turnOf(record.game) === color ? 'slow-your-move-first' : 'slow-their-move-first',
    );
    return { content: reader.say('slow-no-lines', { id: record.id, first }) };
  }
  const list = (asWords: boolean): string =>
    lines(
      reader.say('slow-lines-heading', { id: record.id }),
      ...stored.map(
        (line) =>
          `- ${
            asWords
              ? pliesOf(record, line)
                  .map((ply) => spokenMove(reader, ply))
                  .join('; ')
              : lineInNotation(view, line)
          }`,
      ),
      smallPrint(reader.say('slow-lines-footer')),
    );
  // Ten long lines fit only as notation, and then perhaps not with the news.
  const content = [
    lines(news?.(inWords), list(inWords)),
    lines(news?.(inWords), list(false)),
    lines(news?.(false), list(false)),
  ].find(({ length }) => length <= CONTENT_LIMIT);
  return {
    content: content ?? (news ? lines(news(false), reader.say('slow-how-to-list')) : list(false)),
    rows: buttonRows([clearButton(reader, record)]),
  };
}

function lineInNotation({ record, notation }: LinesView, line: Line): string {
  return `\`${localSan(lineSan(pliesOf(record, line)), notation)}\``;
}

function clearButton(reader: Reader, { id, positionVersion }: GameRecord): APIButtonComponent {
  return button(reader.say('slow-clear-all-button'), CLEAR_LINES.make({ game: id, seen: positionVersion }));
}

function pliesOf({ game }: GameRecord, line: Line): Ply[] {
  return History.from(game.history.position, line).plies();
}

/** `backAt` is a date. */
export function awayText(
  reader: Reader,
  { daysLeft }: AwayStatus,
  backAt: number | undefined,
  live: readonly GameRecord[],
  isChange: boolean,
): string {
  const allowance = reader.say('slow-days-left', { daysLeft, allowance: AWAY_DAYS_A_YEAR });
  if (backAt === undefined)
    return `${reader.say(isChange ? 'slow-welcome-back' : 'slow-not-away')} ${allowance}`;
  const running = live.filter(({ game }) => game.clock.control.kind !== 'none' && !canBePaused(game));
  const paused = live.filter(({ game }) => canBePaused(game)).length;
  const named = running
    .slice(0, 10)
    .map(({ id, channelId }) => reader.say('slow-game-in-channel', { id, channel: channelLink(channelId) }));
  return lines(
    paused > 0
      ? reader.say('slow-away-with-games', { date: localTime(backAt), paused })
      : reader.say('slow-away', { date: localTime(backAt) }),
    running.length > 0 &&
      reader.say('slow-clock-still-runs', {
        games: reader.list(
          running.length > named.length
            ? [...named, reader.say('slow-more', { count: running.length - named.length })]
            : named,
        ),
      }),
    reader.say('slow-how-to-return', { allowance }),
  );
}

export function allowanceText(reader: Reader, { most }: AwayRefusal): string {
  return most === 0
    ? reader.say('slow-no-days-left', { allowance: AWAY_DAYS_A_YEAR })
    : reader.say('slow-too-few-days', { most, allowance: AWAY_DAYS_A_YEAR });
}
