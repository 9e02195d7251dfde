import { customId } from '../../../../discord/kit/custom-id.js';

export const ENTRY = customId('entry', { event: 'number', step: ['join', 'withdraw'] });
export const CANCEL_EVENT = customId('event-cancel', { event: 'number' }, 'by-state');
/** `round` is 0 for the latest, and for lists that have none. */
export const EVENT_PAGE = customId('event-page', {
  event: 'number',
  list: ['standings', 'pairings', 'season'],
  round: 'number',
  page: 'number',
});
