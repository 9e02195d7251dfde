import { customId } from '../../../../discord/kit/custom-id.js';

export const DRILL = customId('drill', {});
export const DRILL_CALL = customId('drill-call', { to: ['on', 'off'] });
export const REPERTOIRE_PAGE = customId('repertoire-list', { page: 'number' });
/** Its menu's entry is the repertoire. */
export const CHOOSE_REMOVAL = customId('repertoire-choose', {});
export const REMOVE_REPERTOIRE = customId('repertoire-remove', { repertoire: 'number' });
