import { stringify } from 'csv-stringify/sync';
import { visibleText } from './visible-text.js';

/** A spreadsheet would make a number, a date or a truth value of these. The library sees to formulas. */
const LOOKS_LIKE_A_VALUE =
  /^\s*[(.$€£#]?\d|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]?\d+$/i;

/** A user's text, which is to stay text. */
export function textCell(given: string): string {
  const text = visibleText(given);
  return LOOKS_LIKE_A_VALUE.test(text) ? `'${text}` : text.trim();
}

/** CSV that a spreadsheet opens as it is meant. */
export function spreadsheet(rows: unknown[][], part: 'first' | 'continued' = 'first'): string {
  // The mark tells Excel that it is UTF-8, and the quotes keep a name whole where the separator is a semicolon.
  return stringify(rows, {
    bom: part === 'first',
    escape_formulas: true,
    quoted_match: /[;\t\r\n]/,
    record_delimiter: 'windows',
  });
}
