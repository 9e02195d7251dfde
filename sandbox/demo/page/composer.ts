import { ask, upload } from './api.js';
import { byId, element } from './dom.js';
import { attempt, showProblem } from './problem.js';
import type { Suggestion, Suggestions } from './protocol.js';
import { SuggestionList } from './suggestion-list.js';
import type { Viewpoint } from './viewpoint.js';

const NOTHING: Suggestions = { hint: '', items: [] };

/** The input where commands are typed. */
export class Composer {
  private readonly input = byId('line', HTMLInputElement);
  private readonly suggestions = new SuggestionList(this.input, (suggestion) => this.choose(suggestion));
  /** Counts requests for suggestions, so that an answer that was overtaken is dropped. */
  private asked = 0;

  constructor(
    private readonly view: Viewpoint,
    private readonly onSend: () => void,
  ) {
    for (const name of ['input', 'click']) this.input.addEventListener(name, () => void this.suggest());
    this.input.addEventListener('blur', () => this.close());
    this.input.addEventListener('keydown', (event) => {
      if (!event.isComposing && this.handleKey(event)) event.preventDefault();
    });
    byId('composer', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      void this.send();
    });
  }

  fill(line: string): void {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    void this.suggest();
  }

  private handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const { highlighted, first } = this.suggestions;
    if (key === 'ArrowDown' || key === 'ArrowUp') this.suggestions.step(key === 'ArrowDown' ? 1 : -1);
    else if (key === 'Escape') this.close();
    else if (key === 'Enter' && highlighted) this.choose(highlighted);
    else if (key === 'Tab' && !shiftKey && first) this.choose(highlighted ?? first);
    else return false;
    return true;
  }

  private async suggest(): Promise<void> {
    showProblem();
    this.suggestions.highlight(-1);
    const asked = ++this.asked;
    const found = await ask('suggest', { ...this.view.place, line: this.input.value }).catch(() => NOTHING);
    if (asked === this.asked) this.suggestions.show(found);
  }

  private close(): void {
    this.asked++;
    this.suggestions.show(NOTHING);
  }

  private choose({ line, picksFile }: Suggestion): void {
    this.close();
    if (!picksFile) return this.fill(line);
    const picker = element('input', { type: 'file' });
    picker.addEventListener('change', () => {
      const file = picker.files?.[0];
      if (!file) return;
      upload(file).then(
        ({ name }) => this.fill(`${line}${name} `),
        (error: Error) => showProblem(error.message),
      );
    });
    picker.click();
  }

  private async send(): Promise<void> {
    const line = this.input.value;
    if (!line.trim()) return;
    this.input.value = '';
    this.close();
    this.onSend();
    const wasSent = await attempt(ask('command', { ...this.view.place, line }));
    if (!wasSent) this.input.value ||= line;
  }
}
