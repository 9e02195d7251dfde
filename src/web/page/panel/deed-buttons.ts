import type { Deed } from '../../protocol.js';
import { button, guard, part, setChildren } from '../dom.js';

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

export function showDeedButtons(deeds: readonly Deed[], choose: (deed: Deed) => void): void {
  const row = part('#deeds');
  // An offered rematch is accepted on its card.
  const shown = BUTTONS.filter(
    ({ deed }) => deeds.includes(deed) && !(deed === 'rematch' && deeds.includes('decline-rematch')),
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
  // The others may have moved under a finger. Resign asks first in any case.
  if (hasChanged) row.querySelectorAll('button:not([data-key=resign])').forEach(guard);
}
