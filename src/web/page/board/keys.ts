import { columnOf, rowOf, type Square, squareAt, squareName } from '../../../chess/square.js';
import { clamp } from '../../../support/clamp.js';
import { announce } from '../announce.js';
import { reader } from '../reader.js';
import type { Hand } from '../state/hand.js';
import type { Pockets } from './pockets.js';
import type { WithHand } from './pointer.js';
import type { Squares } from './squares.js';

const STEPS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-7, 0],
  PageDown: [7, 0],
  Home: [0, -7],
  End: [0, 7],
};

function hasModifier({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return altKey || ctrlKey || metaKey;
}

/** Whether a key is for stepping through the moves, and not for a field or the board. */
export function isFreeKey(event: KeyboardEvent): boolean {
  const isInField = event.target instanceof Element && event.target.matches('input, textarea');
  return !(event.defaultPrevented || hasModifier(event) || isInField);
}

export function listenToBoardKeys(squares: Squares, withHand: WithHand): void {
  // A mouse leaves the focus off the board, so that the arrow keys still step through the game.
  squares.grid.onmousedown = (event) => event.preventDefault();
  squares.grid.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (hasModifier(event) || !(step || isActivating(event))) return;
    event.preventDefault();
    if (step) {
      const place = squares.turned(squares.cursor);
      const next = squareAt(clamp(rowOf(place) + step[0], 0, 7), clamp(columnOf(place) + step[1], 0, 7));
      squares.focus(squares.turned(next));
    } else if (!event.repeat) withHand((hand) => activate(hand, squares.cursor));
  };
}

/** A piece that is taken from a pocket brings the focus to the board, where it has to go. */
export function listenToPocketKeys(pockets: Pockets, squares: Squares, withHand: WithHand): void {
  for (const tray of pockets.trays) {
    tray.onmousedown = (event) => event.preventDefault();
    tray.onkeydown = (event) => {
      const piece = pockets.of(event.target);
      if (!piece || hasModifier(event) || !isActivating(event)) return;
      event.preventDefault();
      if (event.repeat) return;
      withHand((hand) => {
        hand.activate(piece);
        if (hand.selected?.origin !== piece) return;
        announce(reader.say('page-choose-square', { role: piece.role }));
        squares.focus();
      });
    };
  }
}

function isActivating({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

function activate(hand: Hand, square: Square): void {
  if (hand.selected && !hand.targets.has(square) && !hand.canPick(square))
    announce(reader.say('page-cannot-go', { role: hand.selected.piece.role, square: squareName(square) }));
  hand.activate(square);
}
