import type { Variant } from '../../../chess/variant.js';
import { rulesLines } from '../../../text/variant.js';
import { type Keyed, part, setAttribute, setText } from '../dom.js';
import { reader } from '../reader.js';
import { card, dismissButton } from './card.js';

/** The button is also where a short screen, which has no room for the terms, names the variant. */
export function showRulesButton(variant: Variant, isOpen: boolean): void {
  const button = part('#rules');
  button.hidden = rulesLines(reader, variant).length === 0;
  setText(button, reader.say('page-rules', { variant }));
  setAttribute(button, 'aria-expanded', String(isOpen));
}

export function rulesCard(variant: Variant, dismiss: () => void): Keyed {
  return card('told', rulesLines(reader, variant).join('\n'), () => [dismissButton(dismiss)]);
}
