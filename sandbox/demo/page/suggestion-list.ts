import { byId, element } from './dom.js';
import type { Suggestion, Suggestions } from './protocol.js';

/** The list box over the input. Focus stays in the input, which names the highlighted entry. */
export class SuggestionList {
  private readonly panel = byId('suggestions', HTMLElement);
  private readonly list = byId('suggestion-list', HTMLElement);
  private items: readonly Suggestion[] = [];
  private at = -1;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly onChoose: (suggestion: Suggestion) => void,
  ) {
    this.panel.addEventListener('mousedown', (event) => event.preventDefault());
  }

  get first(): Suggestion | undefined {
    return this.items[0];
  }

  get highlighted(): Suggestion | undefined {
    return this.items[this.at];
  }

  show({ hint, items }: Suggestions): void {
    this.items = items;
    this.panel.hidden = !hint && items.length === 0;
    this.input.ariaExpanded = String(items.length > 0);
    byId('hint', HTMLElement).textContent = hint;
    this.list.replaceChildren(
      ...items.map((item, at) =>
        element(
          'li',
          { id: `suggestion-${at}`, className: 'choice', role: 'option', onclick: () => this.onChoose(item) },
          element('span', {}, item.label),
          element('small', {}, item.detail),
        ),
      ),
    );
    this.list.scrollTop = 0;
    this.highlight(-1);
  }

  step(by: 1 | -1): void {
    const { length } = this.items;
    if (length > 0) this.highlight(this.at < 0 && by < 0 ? length - 1 : (this.at + by + length) % length);
  }

  highlight(at: number): void {
    this.at = at;
    const entries = [...this.list.children];
    for (const entry of entries) entry.ariaSelected = String(entry === entries[at]);
    entries[at]?.scrollIntoView({ block: 'nearest' });
    this.input.setAttribute('aria-activedescendant', entries[at]?.id ?? '');
  }
}
