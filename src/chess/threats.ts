import type { ReadonlyBoard } from './board.js';
import { type Color, opposite } from './color.js';
import { reachOf, setBetween } from './geometry.js';
import type { Square } from './square.js';

/** What bears on a square, as if the king of `defender` stood there. */
export interface Threats {
  readonly attackers: readonly Square[];
  /** The defender's pieces that alone shield the square from an attacker. */
  readonly pinned: readonly Square[];
}

const NONE: readonly Square[] = [];

/** Asks each enemy piece in reach of the square whether it bears on it, and then looks at what stands between. */
export function threatsTo(board: ReadonlyBoard, target: Square, defender: Color): Threats {
  const enemy = opposite(defender);
  const reach = reachOf(target);
  let attackers = NONE;
  let pinned = NONE;
  for (
    let from = board.nextInReach(enemy, 0, reach);
    from >= 0;
    from = board.nextInReach(enemy, from + 1, reach)
  ) {
    if (!board.at(from)!.bearsOn(from, target)) continue;
    const path = setBetween(target, from);
    const shield = board.nextAmong(path, 0);
    if (shield < 0) attackers = [...attackers, from];
    else if (board.holds(defender, shield) && board.nextAmong(path, shield + 1) < 0)
      pinned = [...pinned, shield];
  }
  return { attackers, pinned };
}

/** `vacated` counts as empty: a king cannot hide from a slider behind the square that it leaves. */
export function isAttacked(board: ReadonlyBoard, target: Square, defender: Color, vacated = -1): boolean {
  const enemy = opposite(defender);
  const reach = reachOf(target);
  for (
    let from = board.nextInReach(enemy, 0, reach);
    from >= 0;
    from = board.nextInReach(enemy, from + 1, reach)
  ) {
    const path = setBetween(target, from);
    const first = board.nextAmong(path, 0);
    const isOpen = first < 0 || (first === vacated && board.nextAmong(path, first + 1) < 0);
    if (isOpen && board.at(from)!.bearsOn(from, target)) return true;
  }
  return false;
}
