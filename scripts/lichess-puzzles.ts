// A Lichess puzzle file in two halves: `tuning`, on which anything may be fitted, and `held-out`.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { History } from '../src/chess/history.js';
import { parseFen } from '../src/chess/notation/fen.js';
import { parseUci } from '../src/chess/notation/uci.js';
import type { PuzzleData } from '../src/features/puzzles/puzzle.js';
import { unwrap } from '../src/support/result.js';

type Row = Record<'PuzzleId' | 'FEN' | 'Moves' | 'Rating' | 'Themes', string>;

export const HALVES = ['tuning', 'held-out'];

/** A hash of its id puts each puzzle in one half. */
export function readHalf(path: string, half: string): Omit<PuzzleData, 'source'>[] {
  return parse<Row>(readFileSync(path), { columns: true })
    .filter(({ PuzzleId }) => HALVES[createHash('sha256').update(PuzzleId).digest()[0]! % 2] === half)
    .map(({ FEN, Moves, Rating, Themes }) => ({
      line: Moves.split(' ').reduce(
        (line, uci) => line.play(parseUci(line.position, uci)!),
        History.from(unwrap(parseFen(FEN))),
      ),
      rating: Number(Rating),
      themes: Themes.split(' '),
    }));
}
