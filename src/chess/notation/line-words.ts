/** What ends a move in a line. `if` does too, as the start of the next. */
export const SEPARATORS = ['if', ';', '/', ',', 'then'] as const;
export type Separator = (typeof SEPARATORS)[number];

export interface LineWord {
  readonly text: string;
  /** Those that stand between it and the word before. */
  readonly separators: readonly Separator[];
}

const CLOSING_RESULT = /\s(?:1-0|0-1|1\/2-1\/2|\*)$/;
const CONJUNCTION = /\b(?:and )?(?:(then)( if)?|if)(?: (?:they|he|she|you|we))?(?= |$)/gi;
/** As in `a8/Q` and `1,0,0,0,n`. A file's letter before a space begins a square that is spoken. */
const LONE_LETTER = String.raw`[^\s\d,;/][+#!?]*(?:[,;/]|$|(?<![a-h]) )`;
/** A sign ends nothing before a lone letter, nor in `+/-`. */
const SIGN = new RegExp(String.raw`(?!(?<=\+)/[-=])[,;/](?!${LONE_LETTER})`, 'g');

/** A text's words, each with the separators before it. Those after the last word end nothing more. */
export function lineWords(text: string): LineWord[] {
  const spaced = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(CLOSING_RESULT, '')
    .replace(/(?<!\|)\|(?!\|)/g, '/')
    .replace(CONJUNCTION, (_all, then?: string, thenIf = '') =>
      then ? ` then${thenIf.toLowerCase()} ` : ' if ',
    )
    .replace(SIGN, ' $& ');
  const words: LineWord[] = [];
  let separators: Separator[] = [];
  for (const part of spaced.split(' ').filter(Boolean)) {
    const separator = SEPARATORS.find((one) => one === part);
    if (separator) separators.push(separator);
    else {
      words.push({ text: part, separators });
      separators = [];
    }
  }
  return words.length > 0 ? words : [{ text: '', separators }];
}
