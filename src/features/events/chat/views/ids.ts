import { customId } from '../../../../discord/kit/custom-id.js';

/** To `leave` is to withdraw after being asked. */
export const ENTRY = customId('entry', { event: 'number', step: ['join', 'withdraw', 'leave'] });
export const CANCEL_EVENT = customId('event-cancel', { event: 'number' }, 'by-state');
/** `round` is 0 for the latest, and for lists that have none. */
export const EVENT_PAGE = customId('event-page', {
  event: 'number',
  list: ['standings', 'pairings', 'season'],
  round: 'number',
  page: 'number',
});
export const JOIN_TEAM = customId('event-team', { event: 'number', team: 'number' });
/** `ask` confirms first, for a game that is paired. A public one is only for its `entrants`, such as `4-7`. */
export const ABSENCE = customId('event-absence', {
  event: 'number',
  round: 'number',
  step: ['ask', 'out', 'in'],
  entrants: 'text',
});
/** `minute` is a date, in minutes, for the steps that have one. A menu's choice is one too. */
export const ARRANGE = customId('event-time', {
  event: 'number',
  pairing: 'number',
  step: ['days', 'hours', 'minutes', 'propose', 'accept', 'ready', 'claim'],
  minute: 'number',
});
