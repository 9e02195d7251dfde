/** Longer than the gap in a double tap. */
export const DOUBLE_TAP = 400;
/** In pixels: how far a finger strays between two taps. */
const SAME_SPOT = 16;

interface Press {
  /** None for a key, or a screen reader. */
  readonly spot: { readonly x: number; readonly y: number } | undefined;
  at: number;
}

/**
 * Drops the second tap of two on any button or link, before a handler sees it. The first has often changed what is
 * there, so the second is known by its place: under the same finger, or by the same key with no other between.
 * A control with `data-repeats`, such as a step through the moves, takes every tap.
 */
export function dropDoubledTaps(): void {
  let last: Press | undefined;
  let isDoubled = false;

  const isRecent = (): boolean => last !== undefined && performance.now() - last.at < DOUBLE_TAP;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A run of taps is one, however long it is.
    if (last) last.at = performance.now();
  };

  addEventListener(
    'pointerdown',
    (event) => {
      const { spot } = last ?? {};
      isDoubled =
        isRecent() && !!spot && Math.hypot(spot.x - event.clientX, spot.y - event.clientY) < SAME_SPOT;
      // The board acts on this, and may be what a closed chooser has left under the finger.
      if (isDoubled) drop(event);
      else last = undefined;
    },
    { capture: true },
  );
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
      // A key that is held down presses once, also if a button has taken the focus meanwhile.
      else if (event.repeat && controlOf(event)) event.preventDefault();
    },
    { capture: true },
  );
  addEventListener(
    'click',
    (event) => {
      const control = controlOf(event);
      const isByPointer = event.detail > 0;
      const isSecond = isByPointer ? isDoubled : control && isRecent() && !last?.spot;
      isDoubled = false;
      if (isSecond) return drop(event);
      if (!control || control.matches('[aria-disabled="true"]')) return;
      const spot = isByPointer ? { x: event.clientX, y: event.clientY } : undefined;
      last = { spot, at: performance.now() };
    },
    { capture: true },
  );
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(':is(button, a):not([data-repeats])') : null;
}
