import type { Squares } from './board/squares.js';
import { isByKeyboard } from './dom.js';

/** When the focused control goes away, hands the focus to the board or the field, whichever had it last. */
export class FocusKeeper {
  private prefersField = false;

  constructor(
    private readonly squares: Squares,
    private readonly field: HTMLElement,
  ) {
    field.addEventListener('focus', () => (this.prefersField = true));
    squares.grid.addEventListener('focusin', () => (this.prefersField = false));
  }

  through(change: () => void): void {
    const focused = document.activeElement;
    change();
    if (!focused || focused === document.body) return;
    const now = document.activeElement;
    if (now && now !== document.body && now.getClientRects().length > 0) return;
    // After a tap, the field would bring up a phone's keyboard, and the board would take the arrow keys.
    if (!isByKeyboard()) this.squares.grid.parentElement?.focus({ preventScroll: true });
    else if (this.prefersField && this.field.getClientRects().length > 0) this.field.focus();
    else this.squares.focus();
  }
}
