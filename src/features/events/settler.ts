import { opposite } from '../../chess/color.js';
import { isRuling, markOf, type Outcome } from '../../game/outcome.js';
import type { Settler } from '../../service/settlement.js';
import type { BoardResult } from '../../tournament/board-result.js';
import { type ClubEvent, isOver } from './event.js';
import { pairingOf } from './rows.js';
import { lockEvent, takeOut } from './writes.js';

/** Copies a game's result to its pairing. Standings follow from pairings, so none can count twice. */
export const settlePairing: Settler = async (
  tx,
  { gameId, isMandatory, outcome, plies, berserk, changedAt },
) => {
  const row = isMandatory && (await tx.pairing.findUnique({ where: { gameId } }));
  if (!row) return;
  const pairing = pairingOf(row);
  const event = await lockEvent(tx, pairing.eventId);
  const where = { id: pairing.id };
  // An organiser's ruling on the table stands whatever is played, and gives way to an arbiter's.
  const isOverruled = pairing.ruler === 'organiser' && !isRuling(outcome);
  await tx.pairing.updateMany({
    where,
    data: {
      ...(!isOverruled && { result: boardResultOf(outcome), ruler: isRuling(outcome) ? 'arbiter' : null }),
      plies,
      berserk: berserk.join(' '),
      endedAt: pairing.endedAt ?? changedAt,
      openAt: null,
      ...(isRuling(outcome) && { motion: null }),
    },
  });
  if (outcome.reason === 'no-show' && outcome.winner && !pairing.result && withdrawsAbsentees(event))
    await takeOut(tx, event, pairing[opposite(outcome.winner)]!, 'withdrawn');
};

/** A simul has no later game to spare anyone, and its host has other boards. */
function withdrawsAbsentees(event: ClubEvent): boolean {
  return !isOver(event) && event.terms.format !== 'simul';
}

/** One who resigns before moving has turned up, so that game is no forfeit. */
export function boardResultOf(outcome: Outcome): BoardResult {
  const mark = markOf(outcome);
  return mark === '*' ? 'void' : mark;
}
