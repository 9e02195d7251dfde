import { button, buttonRows } from './components.js';
import type { Row } from './message.js';

export const PAGE_SIZE = 10;

export function pageCount(total: number, size = PAGE_SIZE): number {
  return Math.max(1, Math.ceil(total / size));
}

/** Pages count from 1. */
export function pagingRows(page: number, pages: number, idOfPage: (page: number) => string): Row[] {
  if (pages === 1) return [];
  return buttonRows([
    button('Previous', idOfPage(page - 1), 'plain', page <= 1),
    button('Next', idOfPage(page + 1), 'plain', page >= pages),
  ]);
}
