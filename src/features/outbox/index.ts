import type { Feature } from '../feature.js';
import { outboxSender, type SenderParts } from './chat/sender.js';

/** Direct messages that are about no game's turn: a day's drills, a homework's reminder. */
export function directMessages(needs: SenderParts): Feature {
  return { chores: [outboxSender(needs)], personalData: needs.outbox.personalData() };
}
