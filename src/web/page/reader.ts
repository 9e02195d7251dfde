import type { Language } from '../../text/language.js';
import { Reader } from '../../text/reader.js';

/** A page has one reader, as it has one document. Its script sets this before anything is shown. */
export let reader: Reader;

export function readIn(language: Language): void {
  reader = new Reader(language);
}
