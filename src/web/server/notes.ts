import { COLORS } from '../../chess/color.js';
import type { GameRecord } from '../../service/game-record.js';
import { HOUR, MINUTE } from '../../support/time.js';
import { english } from '../../text/english.js';
import type { EndedOffer, Unrated } from '../ports.js';
import type { Note } from '../protocol.js';

/** What the features know of a game, and its record does not. */
export interface Asides {
  readonly computerWait: string | undefined;
  readonly unrated: Unrated | undefined;
  readonly endedRematch: EndedOffer | undefined;
}

/** What holds for a game just now that its board does not show. A player who reads no chat has only these. */
export function notesOf({ game, positionVersion }: GameRecord, asides: Asides, now: number): Note[] {
  const { computerWait, unrated, endedRematch } = asides;
  const notes: Note[] = [];
  if (computerWait && !game.outcome) notes.push({ id: `computer ${positionVersion}`, text: computerWait });
  const ender = COLORS.map((color) => game.players[color]).find(({ id }) => id === endedRematch?.by);
  if (endedRematch && ender) {
    const action =
      endedRematch.answer === 'decline' ? 'declined the rematch' : 'withdrew the offer of a rematch';
    notes.push({ id: `rematch ${endedRematch.id}`, text: `${ender.name} ${action}.` });
  }
  if (unrated?.until !== undefined)
    notes.push({
      id: 'unrated',
      text: `Not rated, unless it lasts ${roughly(unrated.until - now)} more: ${unrated.reason}.`,
    });
  else if (unrated) notes.push({ id: 'was unrated', text: `Not rated: ${unrated.reason}.` });
  if (game.event?.isDecider && !game.outcome)
    notes.push({ id: 'decider', text: 'This game decides the match, and Black wins it by a draw.' });
  return notes;
}

/** Every change of the text is sent to every page. */
function roughly(length: number): string {
  const unit = length > 2 * HOUR ? HOUR : MINUTE;
  return english.duration(Math.max(1, Math.floor(length / unit)) * unit);
}
