import { colorOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import { HOUR, MINUTE } from '../../../support/time.js';
import type { EndedOffer } from '../../challenges/ended-offers.js';
import type { Wait } from '../../computer/opponent.js';
import type { PastTheLimit } from '../../ratings/pair-limit.js';
import { GAMES_A_DAY_FOR_A_PAIR } from '../../ratings/standings.js';
import type { Note } from './protocol.js';

/** What the features know of a game, and its record does not. */
export interface Asides {
  readonly computerWait: Wait | undefined;
  readonly unrated: PastTheLimit | undefined;
  readonly endedRematch: EndedOffer | undefined;
}

/** What holds for a game just now that its board does not show. A player who reads no chat has only these. */
export function notesOf({ game, positionVersion }: GameRecord, asides: Asides, now: number): Note[] {
  const { computerWait: wait, unrated, endedRematch } = asides;
  const notes: Note[] = [];
  if (wait && !game.outcome) notes.push({ id: `computer ${positionVersion}`, code: 'computer-waits', wait });
  const by = endedRematch && colorOf(game, endedRematch.by);
  if (by) {
    const code = endedRematch.answer === 'decline' ? 'rematch-declined' : 'rematch-withdrawn';
    notes.push({ id: `rematch ${endedRematch.id}`, code, by });
  }
  if (unrated) {
    const note = { code: 'unrated', kind: unrated.kind, limit: GAMES_A_DAY_FOR_A_PAIR } as const;
    notes.push(
      unrated.until === undefined
        ? { id: 'was unrated', ...note }
        : { id: 'unrated', ...note, unlessLasts: roughly(unrated.until - now) },
    );
  }
  if (game.event?.isDecider && !game.outcome) notes.push({ id: 'decider', code: 'decider' });
  return notes;
}

/** Every change of a note is sent to every page. */
function roughly(length: number): number {
  const unit = length > 2 * HOUR ? HOUR : MINUTE;
  return Math.max(1, Math.floor(length / unit)) * unit;
}
