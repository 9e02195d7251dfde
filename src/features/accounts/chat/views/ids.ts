import { customId } from '../../../../discord/kit/custom-id.js';
import { SITES } from '../../../../sites/site.js';

export const CLAIM = customId('linkclaim', { site: SITES, name: 'text' });
export const CHECK = customId('linkcheck', { site: SITES });
export const ACCOUNT_ACTIONS = ['refresh', 'show', 'hide', 'hide-all', 'ask', 'keep', 'withdraw'] as const;
/** It names the account, since another may have replaced it by the time of the tap. */
export const UNLINK = customId('unlink', { site: SITES, name: 'text' });
export const ACCOUNT = customId('linkaccount', { site: SITES, action: ACCOUNT_ACTIONS });
