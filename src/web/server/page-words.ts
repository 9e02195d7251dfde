import type { Reader } from '../../text/reader.js';

/** The message files that the pages' scripts ask of. */
export const PAGE_TOPICS: readonly string[] = [ 'nouns', 'chess', 'describe', 'fen', 'move', 'tree', 'fen', 'chat', 'game', 'challenge', 'computer', 'rating', 'event', 'study', ];

/** A page's HTML, with the messages for its script. */
export function worded({ language }: Reader, html: string): string {
  const files = Object.fromEntries(PAGE_TOPICS.map((topic) => [topic, language.files[topic]]));
  const json = JSON.stringify(files).replaceAll('<', '\\u003c');
  return html
    .replace('<html lang="en">', `<html lang="${language.tag}">`)
    .replace(/(?<=<script id="messages"[^>]*>)/, () => json);
}
