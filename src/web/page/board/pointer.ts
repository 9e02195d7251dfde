import type { Square } from '../../../chess/square.js';
import { DOUBLE_TAP, part } from '../dom.js';
import type { Hand } from '../state/hand.js';
import { artOf, type Point, type Squares } from './squares.js';

/** In squares. A finger that rolls less than this is tapping, even if it crosses an edge. */
const LEAST_DRAG = 0.3;
/** In pixels. */
const LEAST_LIFT = 4;

/** Runs a change to the hand, if there is a game, and shows the result. */
export type WithHand = (change: (hand: Hand) => void) => void;

interface Press {
  readonly start: PointerEvent;
  readonly square: Square;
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
    private readonly withHand: WithHand,
  ) {
    const { grid } = squares;
    grid.onpointerdown = (event) => withHand((hand) => this.down(hand, event));
    grid.onpointermove = (event) => this.move(event);
    grid.onpointerup = (event) => withHand((hand) => this.up(hand, event));
    grid.onpointercancel = ({ pointerId }) => pointerId === this.press?.start.pointerId && this.endPress();
    grid.oncontextmenu = (event) => {
      event.preventDefault();
      // A finger that rests on a piece raises this too.
      if (this.press?.start.pointerType !== 'touch') withHand((hand) => hand.cancel());
    };
    grid.onclick = ({ target, timeStamp }) => {
      const square = squares.of(target);
      // Screen readers and voice control click with no pointer.
      if (square !== undefined && timeStamp - this.lastPointerAt > 2 * DOUBLE_TAP)
        withHand((hand) => hand.activate(square));
    };
  }

  /** Ends a drag whose piece is no longer in hand, as when it has been captured. */
  follow({ selected }: Hand): void {
    const { press } = this;
    if (!press) return;
    const isInHand = press.tap === 'put' && !press.isLifted ? selected : selected?.square === press.square;
    if (!isInHand) this.endPress();
  }

  private down(hand: Hand, event: PointerEvent): void {
    this.lastPointerAt = event.timeStamp;
    const square = this.squares.at(event);
    if (!event.isPrimary || event.button !== 0 || square === undefined) return;
    this.endPress();
    if (!hand.canPick(square)) {
      // The second tap of two would cancel what the first has set.
      const isRepeat = square === this.lastPut?.square && event.timeStamp - this.lastPut.at < DOUBLE_TAP;
      if (hand.targets.has(square)) this.put(hand, square, event);
      else if (!isRepeat) hand.activate(square);
      return;
    }
    // One's own piece can be a target, in castling or a recapture, but this may be the start of dragging it.
    const isTarget = hand.targets.has(square);
    const tap = isTarget ? 'put' : hand.selected?.square === square ? 'release' : 'nothing';
    if (!isTarget) hand.pick(square);
    this.press = { start: event, square, tap, isLifted: false };
    this.squares.grid.setPointerCapture(event.pointerId);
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
    hand.pick(press.square);
    if (!hand.selected || !hand.canPick(press.square)) return hand.release();
    press.isLifted = true;
    this.lifted.dataset.piece = artOf(hand.selected.piece);
    this.lifted.classList.toggle('by-touch', press.start.pointerType === 'touch');
    this.lifted.hidden = false;
    this.squares.cell(press.square).classList.add('vacated');
  }

  private up(hand: Hand, event: PointerEvent): void {
    this.lastPointerAt = event.timeStamp;
    const { press } = this;
    if (press?.start.pointerId !== event.pointerId) return;
    this.endPress();
    const square = this.squares.at(event);
    if (press.isLifted && square !== press.square && this.isDrag(press, event)) {
      if (square === undefined) hand.release();
      else this.put(hand, square, event);
    } else if (press.tap === 'release') hand.release();
    else if (press.tap === 'put' && !press.isLifted) hand.activate(press.square);
  }

  private put(hand: Hand, square: Square, { timeStamp }: PointerEvent): void {
    this.lastPut = hand.targets.has(square) ? { square, at: timeStamp } : undefined;
    hand.put(square);
  }

  private isDrag({ start }: Press, end: Point): boolean {
    return distance(start, end) > (this.squares.grid.clientWidth / 8) * LEAST_DRAG;
  }

  private hover(cell: HTMLElement | undefined): void {
    if (cell === this.hovered) return;
    this.hovered?.classList.remove('hovered');
    cell?.classList.add('hovered');
    this.hovered = cell;
  }

  private endPress(): void {
    if (this.press) this.squares.cell(this.press.square).classList.remove('vacated');
    this.press = undefined;
    this.lifted.hidden = true;
    this.hover(undefined);
  }
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
