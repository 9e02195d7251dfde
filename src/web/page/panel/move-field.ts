import { LONGEST_TEXT } from '../../protocol.js';
import { part } from '../dom.js';

/** The field for typed moves and questions. */
export class MoveField {
  readonly input = part<HTMLInputElement>('#move');
  private readonly form = part('#typing');

  constructor(submit: (text: string) => void) {
    this.input.maxLength = LONGEST_TEXT;
    this.form.onsubmit = (event) => {
      event.preventDefault();
      const text = this.input.value.trim();
      if (text) submit(text);
    };
    visualViewport?.addEventListener('resize', fitAboveKeyboard);
    addEventListener('focusout', fitAboveKeyboard);
  }

  get isEmpty(): boolean {
    return this.input.value.trim() === '';
  }

  show(isPlayer: boolean): void {
    this.form.hidden = !isPlayer;
  }

  /** Whatever has been typed since is left alone. Refused text is selected, to be mended or typed over. */
  settle(text: string, isTaken: boolean): void {
    const { input } = this;
    const typed = input.value.trimStart();
    if (isTaken && typed.startsWith(text)) input.value = typed.slice(text.length).trimStart();
    else if (typed.trimEnd() === text && document.activeElement === input) input.select();
  }

  clear(): void {
    this.input.value = '';
  }
}

/** Safari lays its keyboard over the page, where other browsers shrink the page. */
function fitAboveKeyboard(): void {
  const view = visualViewport;
  const isTyping = document.activeElement?.matches('input, textarea');
  const isCovered = view?.scale === 1 && view.height < innerHeight - 1 && isTyping;
  document.body.style.height = isCovered ? `${view.height}px` : '';
  if (isCovered) scrollTo(0, 0);
}
