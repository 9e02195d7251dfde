import { ok, type Result, refuse } from '../../support/result.js';
import type { RoundResult } from '../tournament.js';
import type { TrfCause } from './fault.js';
import { readCell } from './round-cell.js';

export const MOST_ROUNDS = 999;

/** Undefined is a round that was left blank. */
type Cells = (RoundResult | undefined)[];

export interface PlayerLine {
  readonly line: number;
  readonly number: number;
  readonly name: string;
  readonly rating: number | undefined;
  readonly points: number | undefined;
  readonly cells: Cells;
  /** False if the rounds were read as words, which cannot show a blank round. */
  readonly isInColumns: boolean;
}

// Offsets from 0.
const NAME_START = 14;
const NAME_END = 47;
const POINTS_START = 80;
const POINTS_END = 84;
const RANK_WIDTH = 5;
const CELL_WIDTH = 10;

const DECIMAL = /(?<= )\d{1,3}[.,]\d\d?(?= |$)/g;
const ANY_ROUND = /\d [wb-] \S( |$)/i;
const CELL_IN_COLUMNS = /^ {2}( *\d* *)(?<=^.{6}) ([wb -]) (.)$/i;
/** A game or a bye in full, or a lone letter or dash. A dash before a bye could be an absence or a colour, so is neither. */
const CELL_AS_WORDS = / +(?:(\d{1,4}) +([wb-])(?: +(\S)|$)|([ufhz])|(-)(?! +[ufhz]))(?= |$)/giy;

/**
 * A `001` line. A name that is too long, or was padded by its bytes, shifts all that follows it. So the columns are
 * counted from the points, which is the line's last decimal number.
 */
export function readPlayerLine(text: string, line: number): Result<PlayerLine, TrfCause> {
  const [start = '', number = '0'] = /^001 +(\d{1,4})(?= |$)/.exec(text) ?? [];
  if (Number(number) === 0) return refuse({ code: 'bad-number' });

  const points = pointsIn(text);
  if (!points) return refuse({ code: 'bad-columns' });
  const tail = text.slice(points.end);
  if (tail.length > RANK_WIDTH + MOST_ROUNDS * CELL_WIDTH)
    return refuse({ code: 'too-many-rounds', most: MOST_ROUNDS });

  const head = {
    line,
    number: Number(number),
    ...nameAndRating(text.slice(0, points.end), start.length),
    points: points.value,
  };
  const inColumns = cellsInColumns(tail);
  if (inColumns.ok) return ok({ ...head, cells: inColumns.value, isInColumns: true });
  const cells = cellsAsWords(tail);
  return cells ? ok({ ...head, cells, isInColumns: false }) : inColumns;
}

function pointsIn(text: string): { value: number | undefined; end: number } | undefined {
  const field = text.slice(POINTS_START, POINTS_END + 1);
  const isInColumns =
    /^001 [ \d]{3}\d( |$)/.test(text) &&
    /^ *\d* *$/.test(field) &&
    !ANY_ROUND.test(text.slice(0, POINTS_START));
  const wholeOrBlank = { value: field.trim() === '' ? undefined : Number(field), end: POINTS_END };

  const decimal = [...text.matchAll(DECIMAL)].at(-1);
  if (!decimal) return isInColumns ? wholeOrBlank : undefined;
  const end = decimal.index + decimal[0].length;
  const isInName = isInColumns && end <= NAME_END && text.length > POINTS_START;
  return isInName ? wholeOrBlank : { value: Number(decimal[0].replace(',', '.')), end };
}

function cellsInColumns(tail: string): Result<Cells, TrfCause> {
  if (!/^( +\d*\.? *)?$/.test(tail.slice(0, RANK_WIDTH))) return refuse({ code: 'bad-columns' });
  const cells: Cells = [];
  for (let at = RANK_WIDTH; at < tail.length; at += CELL_WIDTH) {
    const text = tail.slice(at, at + CELL_WIDTH);
    const [, opponent, color = '', result = ''] = CELL_IN_COLUMNS.exec(text.padEnd(CELL_WIDTH)) ?? [];
    const isBlank = text.trim() === '';
    const cell = isBlank || opponent === undefined ? undefined : readCell(opponent, color, result.trim());
    if (!cell && !isBlank) return refuse({ code: 'bad-round', round: cells.length + 1, text: text.trim() });
    cells.push(cell);
  }
  return ok(cells);
}

/** For a line that was typed by eye, or whose runs of spaces became one space or a tab. */
function cellsAsWords(tail: string): Cells | undefined {
  // So wide a gap may be a blank round.
  if (tail.includes(' '.repeat(CELL_WIDTH + 2))) return undefined;
  const rounds = tail.replace(/^ +\d+(?= +\d| +[ufhz]|$)|^ +(?!0)\d+(?= +-)/i, '');
  const matches = [...rounds.matchAll(CELL_AS_WORDS)];
  if (matches.map(([text]) => text).join('') !== rounds) return undefined;
  // Where byes are written in full, a lone sign is a slip, which would move the rounds after it.
  if (rounds.includes('0000') && matches.some(([, opponent]) => !opponent)) return undefined;
  const cells = matches.map(([, opponent = '', color = '', result, bye, absence]) =>
    readCell(opponent, color, result ?? bye ?? absence ?? ''),
  );
  return cells.includes(undefined) ? undefined : cells;
}

/** `head` is the line up to the end of its points. Neither the name nor the rating bears on any result. */
function nameAndRating(head: string, numberEnd: number): Pick<PlayerLine, 'name' | 'rating'> {
  const nameEnd = head.length < NAME_END ? head.length : NAME_END + head.length - POINTS_END;
  const inColumns = /^ ( *\d*)(?<=^.{5}) /.exec(head.padEnd(POINTS_END).slice(nameEnd));
  if (inColumns && numberEnd === 8 && head[NAME_START - 1] === ' ')
    return { name: head.slice(NAME_START, nameEnd).trim(), rating: Number(inColumns[1]) || undefined };

  const words = head.slice(numberEnd).trim().split(/ +/);
  if (/^[\d.,]+$/.test(words.at(-1)!)) words.pop();
  if (/^[mwf]$/.test(words[0] ?? '')) words.shift();
  if (/^W?[GIFC]M$/.test(words[0] ?? '')) words.shift();
  const rating = words.findLastIndex((word) => /^(0|\d{3,4})$/.test(word));
  return {
    name: words.slice(0, rating < 0 ? undefined : rating).join(' '),
    rating: Number(words[rating]) || undefined,
  };
}
