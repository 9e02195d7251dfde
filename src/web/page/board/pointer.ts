import type { Square } from '../../../chess/square.js';
import { part } from '../dom.js';
import type { Hand } from '../state/hand.js';
import { isSquare, type Origin } from '../state/origin.js';
import { DOUBLE_TAP } from '../taps.js';
import type { Pockets } from './pockets.js';
import { artOf, type Point, type Squares } from './squares.js';

/** In squares. A finger that rolls less than this is tapping, even if it crosses an edge. */
const LEAST_DRAG = 0.3;
/** In pixels. */
const LEAST_LIFT = 4;

/** Runs a change to the hand, if there is a game, and shows the result. */
export type WithHand = (change: (hand: Hand) => void) => void;

interface Press {
  readonly start: PointerEvent;
  readonly origin: Origin;
  /** What is left to do if it turns out to be a tap. */
  readonly tap: 'nothing' | 'release' | 'put';
  isLifted: boolean;
}

/** Tapping and dragging, with a mouse, a finger or a pen. */
export class BoardPointer {
  private press: Press | undefined;
  private hovered: HTMLElement | undefined;
  private lastPut: { readonly square: Square; readonly at: number } | undefined;
  private lastPointerAt = -Infinity;
  private readonly lifted = part('#lifted');

  constructor(
    private readonly squares: Squares,
    private readonly pockets: Pockets,
    private readonly withHand: WithHand,
  ) {
    this.listen(squares.grid, (event) => squares.at(event));
    for (const tray of pockets.trays) this.listen(tray, ({ target }) => pockets.of(target));
  }

  /** Ends a drag whose piece is no longer in hand, as when it has been captured. */
  follow({ selected }: Hand): void {
    const { press } = this;
    if (!press) return;
    const isInHand = press.tap === 'put' && !press.isLifted ? selected : selected?.origin === press.origin;
    if (!isInHand) this.endPress();
  }

  private listen(area: HTMLElement, placeOf: (event: PointerEvent) => Origin | undefined): void {
    const { squares, pockets, withHand } = this;
    area.onpointerdown = (event) => withHand((hand) => this.down(hand, event, area, placeOf(event)));
    area.onpointermove = (event) => this.move(event);
    area.onpointerup = (event) => withHand((hand) => this.up(hand, event));
    area.onpointercancel = ({ pointerId }) => pointerId === this.press?.start.pointerId && this.endPress();
    // Despite `touch-action: none`, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    area.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
    area.oncontextmenu = (event) => {
      event.preventDefault();
      // A finger that rests on a piece raises this too.
      if (this.press?.start.pointerType !== 'touch') withHand((hand) => hand.cancel());
    };
    area.onclick = ({ target, timeStamp }) => {
      const place = squares.of(target) ?? pockets.of(target);
      // Screen readers and voice control click with no pointer.
      if (place !== undefined && timeStamp - this.lastPointerAt > 2 * DOUBLE_TAP)
        withHand((hand) => hand.activate(place));
    };
  }

  private down(hand: Hand, event: PointerEvent, area: HTMLElement, place: Origin | undefined): void {
    this.lastPointerAt = event.timeStamp;
    if (!event.isPrimary || event.button !== 0 || place === undefined) return;
    this.endPress();
    const isTarget = isSquare(place) && hand.targets.has(place);
    if (!hand.canPick(place)) {
      // The second tap of two would cancel what the first has set.
      const isRepeat = place === this.lastPut?.square && event.timeStamp - this.lastPut.at < DOUBLE_TAP;
      if (isTarget) this.put(hand, place, event);
      else if (!isRepeat) hand.activate(place);
      return;
    }
    // One's own piece can be a target, in castling or a recapture, but this may be the start of dragging it.
    const tap = isTarget ? 'put' : hand.selected?.origin === place ? 'release' : 'nothing';
    if (!isTarget) hand.pick(place);
    this.press = { start: event, origin: place, tap, isLifted: false };
    area.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, squares } = this;
    if (press?.start.pointerId !== event.pointerId) return;
    if (!press.isLifted) {
      const isFar =
        press.tap === 'put' ? this.isDrag(press, event) : distance(press.start, event) > LEAST_LIFT;
      if (!isFar) return;
      this.withHand((hand) => this.lift(hand, press));
      if (!this.press) return;
    }
    const { left, top } = squares.grid.getBoundingClientRect();
    this.lifted.style.translate = `calc(${event.clientX - left}px - 50%) calc(${event.clientY - top}px - 50%)`;
    const square = squares.at(event);
    this.hover(square === undefined ? undefined : squares.cell(square));
  }

  private lift(hand: Hand, press: Press): void {
    hand.pick(press.origin);
    if (!hand.selected || !hand.canPick(press.origin)) return hand.release();
    press.isLifted = true;
    this.lifted.dataset.piece = artOf(hand.selected.piece);
    this.lifted.classList.toggle('by-touch', press.start.pointerType === 'touch');
    this.lifted.hidden = false;
    this.elementOf(press.origin).classList.add('vacated');
  }

  private up(hand: Hand, event: PointerEvent): void {
    this.lastPointerAt = event.timeStamp;
    const { press } = this;
    if (press?.start.pointerId !== event.pointerId) return;
    this.endPress();
    const square = this.squares.at(event);
    if (press.isLifted && square !== press.origin && this.isDrag(press, event)) {
      if (square === undefined) hand.release();
      else this.put(hand, square, event);
    } else if (press.tap === 'release') hand.release();
    else if (press.tap === 'put' && !press.isLifted) hand.activate(press.origin);
  }

  private put(hand: Hand, square: Square, { timeStamp }: PointerEvent): void {
    this.lastPut = hand.targets.has(square) ? { square, at: timeStamp } : undefined;
    hand.put(square);
  }

  private isDrag({ start }: Press, end: Point): boolean {
    return distance(start, end) > (this.squares.grid.clientWidth / 8) * LEAST_DRAG;
  }

  private elementOf(origin: Origin): HTMLElement {
    return isSquare(origin) ? this.squares.cell(origin) : this.pockets.slot(origin);
  }

  private hover(cell: HTMLElement | undefined): void {
    if (cell === this.hovered) return;
    this.hovered?.classList.remove('hovered');
    cell?.classList.add('hovered');
    this.hovered = cell;
  }

  private endPress(): void {
    if (this.press) this.elementOf(this.press.origin).classList.remove('vacated');
    this.press = undefined;
    this.lifted.hidden = true;
    this.hover(undefined);
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
