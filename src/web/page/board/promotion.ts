import { columnOf, rowOf } from '../../../chess/square.js';
import { capitalised } from '../../../text/phrases.js';
import { button, guard, make, part } from '../dom.js';
import { reader } from '../reader.js';
import type { Hand } from '../state/hand.js';
import { DOUBLE_TAP } from '../taps.js';
import type { WithHand } from './pointer.js';
import { artOf, type Squares } from './squares.js';

/** The likeliest first. */
const ORDER = ['queen', 'knight', 'rook', 'bishop', 'king'] as const;

/** Shorter than it takes to see the chooser and answer it. */
const SLIP = 250;

/** Opens with the queen on the promotion square. The tap that opens it, or a slipped second one, chooses nothing. */
export class PromotionChooser {
  private readonly veil = part('#promotion');
  private openedAt = 0;
  private isAimedAt = false;

  constructor(
    private readonly squares: Squares,
    private readonly withHand: WithHand,
  ) {
    this.veil.onmousedown = (event) => event.preventDefault();
    this.veil.onpointerdown = (event) => {
      this.isAimedAt = true;
      if (event.target === this.veil && this.isSettled) this.cancel();
    };
    // A phone sends the opening tap's click to whatever is under the finger by then.
    this.veil.addEventListener(
      'click',
      (event) => event.detail > 0 && !this.isAimedAt && event.stopPropagation(),
      { capture: true },
    );
  }

  show({ promotingOn, selected, play }: Hand): void {
    const wasHidden = this.veil.hidden;
    this.veil.hidden = promotingOn === undefined;
    if (promotingOn === undefined || !selected) return this.veil.replaceChildren();
    const place = this.squares.turned(promotingOn);
    this.veil.style.setProperty('--column', String(columnOf(place)));
    this.veil.classList.toggle('upwards', rowOf(place) === 7);
    if (!wasHidden) return;

    const { promotions } = play.present.position.rules;
    const pieces = ORDER.filter((role) => promotions.includes(role)).map((role) => {
      const choice = button('', () => this.withHand((hand) => hand.promote(role)));
      choice.setAttribute('aria-label', capitalised(role));
      choice.dataset.piece = artOf({ color: selected.piece.color, role });
      return choice;
    });
    const cancel = button('×', () => this.cancel(), 'cancel');
    cancel.setAttribute('aria-label', reader.say('chat-cancel-button'));
    const choices = [...pieces, cancel];
    this.veil.append(make('div', 'choices', ...choices));
    this.veil.onkeydown = (event) => this.moveFocus(event, choices);
    this.openedAt = performance.now();
    this.isAimedAt = false;
    pieces[0]!.classList.add('takes-focus');
    guard(pieces[0]!, SLIP);
    pieces[0]!.focus();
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
