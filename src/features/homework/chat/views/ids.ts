import { customId } from '../../../../discord/kit/custom-id.js';

export const SOLVE_HOMEWORK = customId('homework', { homework: 'number' });
export const HOMEWORK_PAGE = customId('homework-list', { page: 'number' });
export const REPORT_PAGE = customId('homework-report', { homework: 'number', page: 'number' });
/** Its menu's entry is the pupil. */
export const FOLLOW_PUPIL = customId('homework-pupil', {});
export const PUPIL_PAGE = customId('homework-pupil-page', { pupil: 'text', page: 'number' });
export const KEEP_REPERTOIRE = customId('homework-keep', { homework: 'number' });
export const STOP_REPEATING = customId('homework-stop', { homework: 'number' });
export const CANCEL_HOMEWORK = customId('homework-cancel', { homework: 'number' }, 'by-state');
