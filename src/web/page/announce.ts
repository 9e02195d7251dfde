import { make, part } from './dom.js';

const LINES_KEPT = 20;

/** Each line is a node of its own, so that a screen reader says it once, even if it is the same as the last. */
export function announce(...lines: string[]): void {
  const log = part('#announcements');
  log.append(...lines.map((line) => make('p', '', line.replaceAll('`', ''))));
  while (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}
