import { columnOf, rowOf } from '../../../chess/square.js';
import { capitalised } from '../../../words/phrases.js';
import { button, DOUBLE_TAP, make, part } from '../dom.js';
import type { Hand } from '../state/hand.js';
import type { WithHand } from './pointer.js';
import { artOf, type Squares } from './squares.js';

const ROLES = ['queen', 'knight', 'rook', 'bishop'] as const;

/** Opens beside the promotion square and never on it, so that a double tap chooses nothing. */
export class PromotionChooser {
  private readonly veil = part('#promotion');
  private openedAt = 0;
  private isAimedAt = false;

  constructor(
    private readonly squares: Squares,
    private readonly withHand: WithHand,
  ) {
    this.veil.onmousedown = (event) => event.preventDefault();
    this.veil.onpointerdown = ({ target }) => {
      if (target !== this.veil) this.isAimedAt = true;
      else if (this.isSettled) this.cancel();
    };
    // The tap that opens it ends in a click, which a phone may bend towards the nearest button.
    this.veil.addEventListener(
      'click',
      (event) => event.detail > 0 && !this.isAimedAt && !this.isSettled && event.stopPropagation(),
      { capture: true },
    );
  }

  show({ promotingOn, selected }: Hand): void {
    const wasHidden = this.veil.hidden;
    this.veil.hidden = promotingOn === undefined;
    if (promotingOn === undefined || !selected) return this.veil.replaceChildren();
    const place = this.squares.turned(promotingOn);
    this.veil.style.setProperty('--column', String(columnOf(place)));
    this.veil.classList.toggle('upwards', rowOf(place) === 7);
    if (!wasHidden) return;

    const pieces = ROLES.map((role) => {
      const choice = button('', () => this.withHand((hand) => hand.promote(role)));
      choice.setAttribute('aria-label', capitalised(role));
      choice.dataset.piece = artOf({ color: selected.piece.color, role });
      return choice;
    });
    const cancel = button('×', () => this.cancel(), 'cancel');
    cancel.setAttribute('aria-label', 'Cancel');
    const choices = [...pieces, cancel];
    this.veil.append(make('div', 'choices', ...choices));
    this.veil.onkeydown = (event) => this.moveFocus(event, choices);
    this.openedAt = performance.now();
    this.isAimedAt = false;
    pieces[0]?.focus();
  }

  private get isSettled(): boolean {
    return performance.now() - this.openedAt > DOUBLE_TAP;
  }

  private moveFocus(event: KeyboardEvent, choices: readonly HTMLElement[]): void {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (step || event.repeat) event.preventDefault();
    if (step)
      choices.at((choices.findIndex((choice) => choice === event.target) + step) % choices.length)?.focus();
  }

  private cancel(): void {
    this.withHand((hand) => hand.release());
  }
}
