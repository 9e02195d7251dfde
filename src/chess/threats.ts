import type { ReadonlyBoard } from './board.js';
import type { Color } from './color.js';
import { sightlines } from './geometry.js';
import type { Square } from './square.js';

/** What bears on a square, as if the king of `defender` stood there. */
export interface Threats {
  readonly attackers: readonly Square[];
  /** The defender's pieces that alone shield the square from an attacker. */
  readonly pinned: readonly Square[];
}

/** Looks outward from the square, and asks each piece it meets whether it attacks back along that line. */
export function threatsTo(board: ReadonlyBoard, target: Square, defender: Color): Threats {
  const attackers: Square[] = [];
  const pinned: Square[] = [];
  const lines = sightlines(target);
  for (let line = 0; line < lines.length; line++) {
    const { back, squares } = lines[line]!;
    let shield = -1;
    for (let index = 0; index < squares.length; index++) {
      const square = squares[index]!;
      const piece = board.at(square);
      if (piece === undefined) continue;
      if (piece.color === defender) {
        if (shield >= 0) break;
        shield = square;
        continue;
      }
      if (piece.attacks(back, index + 1)) {
        if (shield < 0) attackers.push(square);
        else pinned.push(shield);
      }
      break;
    }
  }
  return { attackers, pinned };
}

/** `vacated` counts as empty: a king cannot hide from a slider behind the square that it leaves. */
export function isAttacked(board: ReadonlyBoard, target: Square, defender: Color, vacated = -1): boolean {
  const lines = sightlines(target);
  for (let line = 0; line < lines.length; line++) {
    const { back, squares } = lines[line]!;
    for (let index = 0; index < squares.length; index++) {
      const piece = board.at(squares[index]!);
      if (piece === undefined || squares[index] === vacated) continue;
      if (piece.color !== defender && piece.attacks(back, index + 1)) return true;
      break;
    }
  }
  return false;
}
