import { History } from '../../src/chess/history.js';
import { parseFen } from '../../src/chess/notation/fen.js';
import type { Notation } from '../../src/chess/notation/language.js';
import { makeSan } from '../../src/chess/notation/san.js';
import { TypedLine } from '../../src/chess/notation/typed-line.js';
import { readTypedMove } from '../../src/chess/notation/typed-move.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import type { Position } from '../../src/chess/position.js';
import { parseSquare, squareName } from '../../src/chess/square.js';
import { RULES } from '../../src/chess/variants/index.js';
import { unwrap } from '../../src/support/result.js';
import { english } from '../../src/text/english.js';
import { refusalText } from '../../src/text/refusal.js';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** A FEN or `start`, after the name of its variant if it has one: `atomic start`. */
export function at(text: string) {
  const rules = Object.values(RULES).find(({ name }) => text.startsWith(`${name} `)) ?? RULES.standard;
  const fen = text.replace(`${rules.name} `, '');
  return unwrap(parseFen(fen === 'start' ? rules.startFen : fen, rules));
}

export const square = (name: string) => parseSquare(name)!;
export { OTHER_RULES } from '../../sandbox/other-rules.js';
export { sansOf } from '../../sandbox/random-games.js';

export function played(moves: string, fen = START) {
  let history = History.from(at(fen));
  for (const text of moves.split(' ').filter(Boolean))
    history = history.play(unwrap(readTypedMove(history.position, text)));
  return history;
}

/** The SAN of a typed move, or the words that refuse it. */
export function read(fen: string, text: string, notation?: Notation) {
  const position = at(fen);
  const result = readTypedMove(position, text, { notation });
  return result.ok ? makeSan(position, result.value) : refusalText(english, result.refusal);
}

/** The coordinates of a typed line's moves, and then the code of any refusal. */
export function readLine(start: Position, text: string, notation: Notation) {
  const line = new TypedLine(text, notation, start);
  const earlier = [start];
  const moves: string[] = [];
  for (let word = 0; !line.isEnd(word); ) {
    const read = line.readMove(earlier, word);
    if (!read.ok) return [...moves, read.refusal.refusal.code];
    moves.push(makeCoordinates(read.value.move));
    earlier.push(earlier.at(-1)!.play(read.value.move));
    word = read.value.end;
  }
  return moves;
}

/** The squares that the piece on `from` may legally move to, sorted. */
export function targets(fen: string, from: string) {
  const moves = at(fen)
    .legalMoves()
    .filter((move) => move.from === square(from));
  return [...new Set(moves.map((move) => squareName(move.to)))].sort().join(' ');
}
