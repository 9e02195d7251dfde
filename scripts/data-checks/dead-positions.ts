import { COLORS, type Color } from '../../src/chess/color.js';
import { canWin } from '../../src/chess/ending.js';
import { makeFen, parseFen } from '../../src/chess/notation/fen.js';
import { parseSan } from '../../src/chess/notation/san.js';
import type { Position } from '../../src/chess/position.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { unwrap } from '../../src/support/result.js';
import { rowsOf } from './table.js';

const CLASSES = ['kings and pawns', 'with bishops', 'with other pieces'] as const;
const LEAST_FOUND = 0.9;
/** Of each real game that ends in mate. Earlier positions are far from dead, and would take minutes. */
const LAST_PLIES = 20;

/** Checks `dead/positions.tsv` and `games/lichess.tsv.gz`. Returns a line for each wrong stop, and for too few found. */
export function checkDeadPositions(folder: string): string[] {
  return [
    ...checkClassified(`${folder}/dead/positions.tsv`),
    ...checkMates(`${folder}/games/lichess.tsv.gz`),
  ];
}

function checkClassified(path: string): string[] {
  const rows = rowsOf(path).map(([fen = '', canMate = '']) => ({
    position: unwrap(parseFen(fen)),
    able: COLORS.filter((_, index) => canMate[index] !== '-'),
  }));
  const failures = rows.flatMap(({ position, able }) => wrongStops(position, able));
  console.log(
    `dead positions: ${failures.length} wrongly stopped, of ${rows.filter(({ able }) => able.length > 0).length}`,
  );

  for (const name of CLASSES) {
    const some = rows.filter(({ position }) => classOf(position) === name);
    const dead = some.filter(({ able }) => able.length === 0);
    const found = dead.filter(({ position }) => position.rules.isDead(position)).length;
    const oneSided = some.filter(({ able }) => able.length === 1);
    const drawn = oneSided.filter(({ position }) => COLORS.some((color) => !canWin(position, color))).length;
    const tally = `dead positions, ${name}: ${found} of ${dead.length} found`;
    console.log(`${tally}, and ${drawn} of ${oneSided.length} that are dead for one side`);
    if (found < LEAST_FOUND * dead.length) failures.push(tally);
  }
  return failures;
}

function checkMates(path: string): string[] {
  const mates = rowsOf(path)
    .map((row) => row.at(-1)!)
    .filter((moves) => moves.endsWith('#'));
  const failures = mates.flatMap((moves) => {
    const positions = [STANDARD_START];
    for (const san of moves.split(' '))
      positions.push(positions.at(-1)!.play(parseSan(positions.at(-1)!, san)!));
    const winner = positions.at(-1)!.end()!.winner!;
    return positions.slice(-LAST_PLIES).flatMap((position) => wrongStops(position, [winner]));
  });
  console.log(`dead positions: ${failures.length} wrongly stopped before ${mates.length} real mates`);
  return failures;
}

function wrongStops(position: Position, able: readonly Color[]): string[] {
  return able
    .filter((color) => position.rules.isDead(position) || !canWin(position, color))
    .map((color) => `dead positions: ${color} can mate in ${makeFen(position)}`);
}

function classOf({ board }: Position): (typeof CLASSES)[number] {
  const pieces = board.pieces().filter(({ piece }) => piece.role !== 'king' && piece.role !== 'pawn');
  if (pieces.length === 0) return 'kings and pawns';
  return pieces.every(({ piece }) => piece.role === 'bishop') ? 'with bishops' : 'with other pieces';
}
