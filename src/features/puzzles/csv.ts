import { parse } from 'csv-parse/sync';
import { History } from '../../chess/history.js';
import { type FenFault, parseFen } from '../../chess/notation/fen.js';
import { plainText } from '../../chess/notation/plain-text.js';
import { parseUci } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { UserError } from '../../support/user-error.js';
import { type PuzzleData, RATING_RANGE } from './puzzle.js';

export type RowFault =
  | { readonly code: 'bad-fen'; readonly fault: FenFault }
  | { readonly code: 'unpaired-moves'; readonly mostPairs: number }
  | { readonly code: 'illegal-move' | 'bad-rating'; readonly text: string };

/** In Lichess's order, and as its header names them. */
const COLUMNS = [
  'fen',
  'moves',
  'rating',
  'ratingdeviation',
  'popularity',
  'nbplays',
  'themes',
  'gameurl',
] as const;

type Column = (typeof COLUMNS)[number];

interface Layout {
  readonly separator: string;
  readonly columns: Readonly<Record<Column, number>>;
}

/** What solvers have made of a puzzle. A file need not say. */
export interface Reception {
  readonly deviation: number | undefined;
  /** From -100 to 100. */
  readonly popularity: number | undefined;
  readonly plays: number | undefined;
}

/** Each part is read when it is asked for, since checking the moves costs far more than all the rest. */
export class CsvRow {
  constructor(
    /** From 1. */
    readonly line: number,
    private readonly cells: readonly string[],
    private readonly layout: Layout,
  ) {}

  /** Undefined if the cell holds none. */
  get rating(): number | undefined {
    const rating = this.number('rating');
    return rating !== undefined && rating >= RATING_RANGE.least && rating <= RATING_RANGE.most
      ? rating
      : undefined;
  }

  get themes(): string[] {
    return [...new Set(this.cell('themes').split(/[\s,;]+/))]
      .filter((theme) => /^[a-z][a-z\d]{1,39}$/i.test(theme))
      .slice(0, MOST_THEMES);
  }

  get reception(): Reception {
    return {
      deviation: this.number('ratingdeviation'),
      popularity: this.number('popularity'),
      plays: this.number('nbplays'),
    };
  }

  get puzzle(): Result<PuzzleData, RowFault> {
    const start = parseFen(this.cell('fen'));
    if (!start.ok) return refuse({ code: 'bad-fen', fault: start.refusal });

    const texts = this.cell('moves').toLowerCase().split(/\s+/);
    if (texts.length % 2 !== 0 || texts.length > MOST_PLIES)
      return refuse({ code: 'unpaired-moves', mostPairs: MOST_PLIES / 2 });
    const line = lineOf(start.value, texts);
    if (!line.ok) return line;

    const { rating, themes } = this;
    if (rating === undefined) return refuse({ code: 'bad-rating', text: this.cell('rating') });
    const url = this.cell('gameurl');
    const source = /^https:\/\/lichess\.org\/[\w/#]{1,60}$/.test(url) ? url : null;
    return ok({ line: line.value, rating, themes, source });
  }

  private cell(name: Column): string {
    return this.cells[this.layout.columns[name]] ?? '';
  }

  private number(name: Column): number | undefined {
    const text = this.cell(name);
    if (/^\d+$/.test(text)) return Number(text);
    // None of these has three decimals, so "1,798" and "1.798" can only be thousands.
    const value = Number(
      plainText(text)
        .replace(/^'/, '')
        .replace(/^(\d{1,3})[\s.,'’](?=\d{3}(?:[.,]|$))/, '$1')
        .replace(',', '.'),
    );
    return text === '' || !Number.isFinite(value) ? undefined : Math.round(value);
  }
}

const SEPARATORS = [',', ';', '\t', '|'];
const REQUIRED = ['fen', 'moves', 'rating'] as const;
const LONGEST_LINE = 65_536;
const MOST_TITLE_LINES = 100;
const MOST_THEMES = 20;
const MOST_PLIES = 60;
const BOARD = /^(?:[1-8a-z]{1,8}\/){7}[1-8a-z]{1,8}\s/i;
const BOARD_ANYWHERE = /(?:\/[1-8a-z]{1,8}){7}\s/i;
const NOT_PUZZLES =
  "No puzzles were found. The file should be Lichess's puzzle CSV, with FEN, Moves and Rating columns.";

/** Reads Lichess's puzzle CSV, also as a spreadsheet has saved it. A stray quote spoils one row only. */
export async function* readPuzzleCsv(chunks: AsyncIterable<string>): AsyncGenerator<CsvRow> {
  let layout: Layout | undefined;
  let titleLines = 0;
  for await (const { line, text } of rowsOf(chunks)) {
    if (/^[\s,;|"]*$/.test(text)) continue;
    // A header may come again where files have been joined.
    const header = /\bfen\b/i.test(text) ? fromHeader(text) : undefined;
    layout = header ?? layout ?? fromFirstRow(text);
    if (!layout && ++titleLines > MOST_TITLE_LINES) break;
    if (layout && !header) yield new CsvRow(line, cellsOf(text, layout.separator), layout);
  }
  if (!layout) throw new UserError(NOT_PUZZLES);
}

/** A quoted cell that is still open at the end of a puzzle's line goes on in the next, unless that holds a puzzle too. */
async function* rowsOf(chunks: AsyncIterable<string>): AsyncGenerator<{ line: number; text: string }> {
  let open: { line: number; text: string } | undefined;
  let line = 0;
  for await (const text of linesOf(chunks)) {
    line++;
    if (open && (BOARD_ANYWHERE.test(text) || open.text.length > LONGEST_LINE)) {
      yield open;
      open = undefined;
    }
    const row = open ? { line: open.line, text: `${open.text} ${text}` } : { line, text };
    open = row.text.split('"').length % 2 === 0 && BOARD_ANYWHERE.test(row.text) ? row : undefined;
    if (!open) yield row;
  }
  if (open) yield open;
}

async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let partial = '';
  for await (const chunk of chunks) {
    // A carriage return at the very end may be the first half of a line end.
    const lines = (partial + chunk).split(/\r*\n|\r(?!\r*$)/);
    partial = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    yield* lines;
  }
  yield partial;
}

function cellsOf(text: string, separator: string): string[] {
  let cells = text.split(separator);
  if (text.includes('"')) {
    try {
      cells =
        parse(text.trimEnd(), { delimiter: separator, relax_quotes: true, ltrim: separator !== '\t' })[0] ??
        [];
    } catch {
      cells = text.replaceAll('"', '').split(separator);
    }
  }
  return cells.map((cell) => cell.trim());
}

function fromHeader(text: string): Layout | undefined {
  for (const separator of SEPARATORS) {
    const names = cellsOf(text, separator).map((name) => name.toLowerCase().replace(/[^a-z]/g, ''));
    if (names.length < 2 || !names.includes('fen')) continue;
    const missing = REQUIRED.filter((name) => !names.includes(name));
    if (missing.length > 0)
      throw new UserError(
        `The header has no ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(missing)} column. It needs FEN, Moves and Rating.`,
      );
    return layoutOf(separator, (name) => names.indexOf(name));
  }
  return undefined;
}

/** With no header, the columns are in Lichess's order, counted from the one that holds a FEN. */
function fromFirstRow(text: string): Layout | undefined {
  for (const separator of SEPARATORS) {
    const cells = cellsOf(text, separator);
    const fen = cells.findIndex((cell) => BOARD.test(cell));
    if (fen >= 0 && cells.length > fen + 2) return layoutOf(separator, (name) => fen + COLUMNS.indexOf(name));
  }
  return undefined;
}

function layoutOf(separator: string, placeOf: (name: Column) => number): Layout {
  const columns = Object.fromEntries(COLUMNS.map((name) => [name, placeOf(name)]));
  return { separator, columns: columns as Layout['columns'] };
}

export function lineOf(start: Position, moves: readonly string[]): Result<History, RowFault> {
  let line = History.from(start);
  for (const text of moves) {
    const move = parseUci(line.position, text);
    if (!move) return refuse({ code: 'illegal-move', text });
    line = line.play(move);
  }
  return ok(line);
}
