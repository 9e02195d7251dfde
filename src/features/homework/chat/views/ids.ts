import { customId } from '../../../../discord/kit/custom-id.js';

export const SOLVE_HOMEWORK = customId('homework', { homework: 'number' });
export const HOMEWORK_PAGE = customId('homework-list', { page: 'number' });
export const REPORT_PAGE = customId('homework-report', { homework: 'number', page: 'number' });
export const CANCEL_HOMEWORK = customId('homework-cancel', { homework: 'number' }, 'by-state');
