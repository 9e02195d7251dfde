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

/** Asks each enemy piece that has an open line to the square, or one shield on it, whether it bears on it. */
export function threatsTo(board: ReadonlyBoard, target: Square, defender: Color): Threats {
  const enemy = opposite(defender);
  const sight = inSightOf(target);
  let attackers = NONE;
  let pinned = NONE;
  for (let from = board.nextOf(enemy, 0, sight); from >= 0; from = board.nextOf(enemy, from + 1, sight)) {
    const path = between(target, from);
    const shield = firstOccupied(board, path, -1);
    const isWalledOff =
      shield >= 0 && (board.holds(enemy, shield) || firstOccupied(board, path, shield) >= 0);
    if (isWalledOff || !board.at(from)!.bearsOn(from, target)) continue;
    if (shield < 0) attackers = [...attackers, from];
    else pinned = [...pinned, shield];
  }
  return { attackers, pinned };
}

/** `vacated` counts as empty: a king cannot hide from a slider behind the square that it leaves. */
export function isAttacked(board: ReadonlyBoard, target: Square, defender: Color, vacated = -1): boolean {
  const enemy = opposite(defender);
  const sight = inSightOf(target);
  for (let from = board.nextOf(enemy, 0, sight); from >= 0; from = board.nextOf(enemy, from + 1, sight)) {
    if (firstOccupied(board, between(target, from), vacated) < 0 && board.at(from)!.bearsOn(from, target))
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
