import type { ReadonlyBoard } from './board.js';
import { type Color, opposite } from './color.js';
import { between, inSightOf } from './geometry.js';
import type { Square } from './square.js';

/** What bears on a square, as if the king of `defender` stood there. */
export interface Threats {
  readonly attackers: readonly Square[];
  /** The defender's pieces that alone shield the square from an attacker. */
  readonly pinned: readonly Square[];
}

const NONE: readonly Square[] = [];

/** Asks each enemy piece in sight of the square whether it bears on it, and then looks at what stands between. */
export function threatsTo(board: ReadonlyBoard, target: Square, defender: Color): Threats {
  const enemy = opposite(defender);
  const sight = inSightOf(target);
  let attackers = NONE;
  let pinned = NONE;
  for (let from = board.nextOf(enemy, 0, sight); from >= 0; from = board.nextOf(enemy, from + 1, sight)) {
    if (!board.at(from)!.bearsOn(from, target)) continue;
    const path = between(from, target);
    const shield = firstOccupied(board, path, -1);
    if (shield < 0) attackers = [...attackers, from];
    else if (board.holds(defender, shield) && firstOccupied(board, path, shield) < 0)
      pinned = [...pinned, shield];
  }
  return { attackers, pinned };
}

/** `vacated` counts as empty: a king cannot hide from a slider behind the square that it leaves. */
export function isAttacked(board: ReadonlyBoard, target: Square, defender: Color, vacated = -1): boolean {
  const enemy = opposite(defender);
  const sight = inSightOf(target);
  for (let from = board.nextOf(enemy, 0, sight); from >= 0; from = board.nextOf(enemy, from + 1, sight)) {
    if (board.at(from)!.bearsOn(from, target) && firstOccupied(board, between(from, target), vacated) < 0)
      return true;
  }
  return false;
}

function firstOccupied(board: ReadonlyBoard, path: readonly Square[], ignored: Square): Square {
  for (let index = 0; index < path.length; index++) {
    const square = path[index]!;
    if (square !== ignored && board.at(square) !== undefined) return square;
  }
  return -1;
}
