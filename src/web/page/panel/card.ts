import { button, guard, type Keyed, make, part, richText, setChildren } from '../dom.js';
import { reader } from '../reader.js';
import type { Notice } from '../state/play.js';

export interface NoticeControls {
  playSuggestion(move: string): void;
  dismiss(): void;
}

/** A card that is on show already stays as it is. */
export function setCards(cards: readonly Keyed[]): void {
  const holder = part('#cards');
  if (!setChildren(holder, cards)) return;
  holder.scrollTop = 0;
  for (const weighty of holder.querySelectorAll('.weighty')) guard(weighty);
  const first = holder.querySelector<HTMLElement>('.takes-focus');
  first?.classList.remove('takes-focus');
  first?.focus({ preventScroll: true });
}

export function card(kind: string, text: string, buttons: () => HTMLElement[], detail = ''): Keyed {
  const create = (): HTMLElement => {
    const made = make(
      'div',
      `card ${kind}`,
      make('p', '', ...richText(text)),
      make('div', 'answers', ...buttons()),
    );
    made.setAttribute('role', 'group');
    if (kind === 'question') made.setAttribute('aria-label', text.replaceAll('`', ''));
    return made;
  };
  return { key: `${kind} ${text} ${detail}`, create };
}

export function noticeCard({ kind, text, moves = [] }: Notice, controls: NoticeControls): Keyed {
  const buttons = (): HTMLElement[] => {
    const suggestions = moves.map(({ move, label }) => {
      // A label is notation, then the same move in words, for which three buttons on a phone have no room.
      const made = button(label.split(' · ')[0]!, () => controls.playSuggestion(move), 'primary weighty');
      made.setAttribute('aria-label', label);
      made.title = label;
      return made;
    });
    return [...suggestions, dismissButton(() => controls.dismiss())];
  };
  return card(kind, text, buttons, moves.map(({ move }) => move).join());
}

export function dismissButton(dismiss: () => void): HTMLElement {
  const made = button('×', dismiss, 'dismiss');
  made.setAttribute('aria-label', reader.say('page-dismiss'));
  return made;
}
