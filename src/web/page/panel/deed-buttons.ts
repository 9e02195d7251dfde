import type { Deed } from '../../protocol.js';
import { button, guard, part, setChildren, setDisabled } from '../dom.js';

/** From left to right. The answers to an offer are on its card. */
const BUTTONS: readonly { deed: Deed; label: string; name?: string }[] = [
  { deed: 'berserk', label: 'Berserk' },
  { deed: 'takeback', label: 'Takeback', name: 'Ask for a takeback' },
  { deed: 'draw', label: 'Draw', name: 'Offer a draw' },
  { deed: 'claim-draw', label: 'Claim draw' },
  { deed: 'abort', label: 'Abort' },
  { deed: 'resign', label: 'Resign' },
  { deed: 'rematch', label: 'Rematch' },
];

/** `hasGoneBack` is true just after a takeback, when that button has come to mean an earlier move. */
export function showDeedButtons(
  deeds: readonly Deed[],
  hasGoneBack: boolean,
  choose: (deed: Deed) => void,
): void {
  const row = part('#deeds');
  const isOpen = (deed: Deed): boolean => deeds.includes(deed);
  // An offer's button stays while it cannot be used, or its neighbour would slide under the finger.
  const staysPut = (deed: Deed): boolean =>
    isOpen('resign') &&
    (deed === 'takeback' || (deed === 'draw' && !isOpen('claim-draw'))) &&
    row.querySelector(`[data-key=${deed}]`) !== null;
  // An offered rematch is accepted on its card.
  const shown = BUTTONS.filter(
    ({ deed }) => staysPut(deed) || (isOpen(deed) && !(deed === 'rematch' && isOpen('decline-rematch'))),
  );
  const hasChanged = setChildren(
    row,
    shown.map(({ deed, label, name }) => ({
      key: deed,
      create: () => {
        const made = button(label, () => choose(deed), deed === 'rematch' ? 'primary' : '');
        if (name) made.setAttribute('aria-label', name);
        return made;
      },
    })),
  );
  shown.forEach(({ deed }, index) => {
    const made = row.children[index]!;
    const wasIdle = made.classList.contains('idle');
    made.classList.toggle('idle', !isOpen(deed));
    if (!isOpen(deed)) setDisabled(made, true);
    // The others may have moved under a finger. Resign asks first in any case.
    else if (wasIdle || ((hasChanged || hasGoneBack) && deed !== 'resign')) guard(made);
  });
}
