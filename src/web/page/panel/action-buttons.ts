import type { PageAction } from '../../../features/playing/live/protocol.js';
import type { Phrase } from '../../../text/reader.js';
import { button, guard, part, setChildren, setDisabled } from '../dom.js';
import { reader } from '../reader.js';

/** From left to right. The answers to an offer are on its card. */
const BUTTONS: readonly { action: PageAction; label: Phrase; name?: Phrase }[] = [
  { action: 'berserk', label: 'board-berserk-button' },
  { action: 'hint', label: 'puzzle-hint-button' },
  { action: 'takeback', label: 'board-takeback-button', name: 'page-ask-takeback' },
  { action: 'draw', label: 'page-label-draw', name: 'page-offer-draw' },
  { action: 'claim-draw', label: 'board-claim-draw-button' },
  { action: 'abort', label: 'page-abort-button' },
  { action: 'resign', label: 'board-resign-button' },
  { action: 'rematch', label: 'board-rematch-button' },
];

/** `hasGoneBack` is true just after a takeback, when that button has come to mean an earlier move. */
export function showActionButtons(
  actions: readonly PageAction[],
  hasGoneBack: boolean,
  choose: (action: PageAction) => void,
): void {
  const row = part('#actions');
  const isOpen = (action: PageAction): boolean => actions.includes(action);
  // A button that comes and goes stays while it cannot be used, or its neighbour would slide under the finger.
  const staysPut = (action: PageAction): boolean =>
    (isOpen('resign') || (action === 'hint' && isOpen('abort'))) &&
    (action === 'hint' || action === 'takeback' || (action === 'draw' && !isOpen('claim-draw'))) &&
    row.querySelector(`[data-key=${action}]`) !== null;
  // An offered rematch is accepted on its card.
  const shown = BUTTONS.filter(
    ({ action }) =>
      staysPut(action) || (isOpen(action) && !(action === 'rematch' && isOpen('decline-rematch'))),
  );
  const hasChanged = setChildren(
    row,
    shown.map(({ action, label, name }) => ({
      key: action,
      create: () => {
        const made = button(reader.say(label), () => choose(action), action === 'rematch' ? 'primary' : '');
        if (name) made.setAttribute('aria-label', reader.say(name));
        return made;
      },
    })),
  );
  shown.forEach(({ action }, index) => {
    const made = row.children[index]!;
    const wasIdle = made.classList.contains('idle');
    made.classList.toggle('idle', !isOpen(action));
    if (!isOpen(action)) setDisabled(made, true);
    // The others may have moved under a finger. Resign asks first in any case.
    else if (wasIdle || ((hasChanged || hasGoneBack) && action !== 'resign')) guard(made);
  });
}
