import type { Reader } from '../reader.js';

/** Leaves room in a message for the outcome and the players. */
const ANSWER_LIMIT = 1700;
/** The rest is for the sentence that says how to go on. */
export const PAGE_LIMIT = ANSWER_LIMIT - 150;

export function goOn(reader: Reader, question: string): string {
  return reader.say('describe-how-to-go-on', { question });
}

/** All of an answer if it fits. Otherwise one page of whole lines, and how to get the next. */
export function pageOf(reader: Reader, lines: readonly string[], page: number, question: string): string {
  const whole = lines.join('\n');
  const pages = whole.length <= ANSWER_LIMIT ? [whole] : paginated(lines);
  const text = pages[page - 1];
  if (text === undefined) return reader.say('describe-no-such-page', { page });
  return page < pages.length ? `${text}\n${goOn(reader, `${question} page ${page + 1}`)}` : text;
}

function paginated(lines: readonly string[]): string[] {
  const pages: string[] = [];
  for (const line of lines) {
    const last = pages.at(-1);
    if (last === undefined || last.length + line.length >= PAGE_LIMIT) pages.push(line);
    else pages[pages.length - 1] = `${last}\n${line}`;
  }
  return pages;
}
