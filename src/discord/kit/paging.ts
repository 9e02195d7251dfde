import type { Reader } from '../../text/reader.js';
import { button, buttonRows } from './components.js';
import type { Row } from './message.js';

export const PAGE_SIZE = 10;

export interface Paged<Item> {
  readonly items: readonly Item[];
  readonly page: number;
  readonly pages: number;
}

export function pageCount(total: number, size = PAGE_SIZE): number {
  return Math.max(1, Math.ceil(total / size));
}

/** The last page, if the wanted one is past it. */
export function paged<Item>(all: readonly Item[], wanted: number): Paged<Item> {
  const pages = pageCount(all.length);
  const page = Math.min(wanted, pages);
  return { items: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pages };
}

/** Pages count from 1. */
export function pagingRows(
  reader: Reader,
  page: number,
  pages: number,
  idOfPage: (page: number) => string,
): Row[] {
  if (pages === 1) return [];
  return buttonRows([
    button(reader.say('chat-previous-button'), idOfPage(page - 1), 'plain', page <= 1),
    button(reader.say('chat-next-button'), idOfPage(page + 1), 'plain', page >= pages),
  ]);
}
