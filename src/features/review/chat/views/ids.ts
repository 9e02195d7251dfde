import { customId } from '../../../../discord/kit/custom-id.js';

// `game` is the key of what is reviewed.
export const TURNING_POINT = customId('review-point', { game: 'text', point: 'number' });
export const RETRY = customId('retry', { game: 'text', side: ['mine', 'white', 'black'] });
