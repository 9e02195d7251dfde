// Numeric annotation glyphs. Up to 139 they are the PGN standard's, and above that ChessBase's.

export interface Nag {
  readonly nag: (typeof KNOWN)[number]['nag'];
  readonly sign: string;

  /** Other ways in which it is written. */
  readonly also?: readonly string[];
}

const KNOWN = [
  { nag: 1, sign: '!' },
  { nag: 2, sign: '?' },
  { nag: 3, sign: '!!', also: ['‼'] },
  { nag: 4, sign: '??', also: ['⁇'] },
  { nag: 5, sign: '!?', also: ['⁉'] },
  { nag: 6, sign: '?!', also: ['⁈'] },
  { nag: 7, sign: '□', also: ['™'] },
  { nag: 10, sign: '=' },
  { nag: 13, sign: '∞', also: ['÷'] },
  { nag: 14, sign: '⩲', also: ['+=', '+/=', '²'] },
  { nag: 15, sign: '⩱', also: ['=+', '=/+', '³'] },
  { nag: 16, sign: '±', also: ['+/-'] },
  { nag: 17, sign: '∓', also: ['-/+', 'µ'] },
  { nag: 18, sign: '+-' },
  { nag: 19, sign: '-+' },
  { nag: 22, sign: '⨀', also: ['⊙'] },
  { nag: 32, sign: '⟳' },
  { nag: 36, sign: '↑', also: ['ƒ'] },
  { nag: 40, sign: '→' },
  { nag: 44, sign: '=∞', also: ['=/∞', '©'] },
  { nag: 132, sign: '⇆', also: ['⇄'] },
  { nag: 138, sign: '⊕' },
  { nag: 140, sign: '∆', also: ['Δ'] },
  { nag: 142, sign: '⌓', also: ['≥'] },
  { nag: 143, sign: '≤' },
  { nag: 146, sign: 'N', also: ['TN'] },
] as const;

export const NAGS: readonly Nag[] = KNOWN;

const SPELLINGS = NAGS.flatMap(({ nag, sign, also = [] }) =>
  [sign, ...also].map((text) => ({ text, nag })),
).sort((a, b) => b.text.length - a.text.length);

/** The marks in a run of signs, such as `!?±`. */
export function nagsIn(signs: string): number[] {
  const plain = signs.replace(/[\p{Pd}−]/gu, '-');
  const nags: number[] = [];
  for (let at = 0; at < plain.length; ) {
    const found = SPELLINGS.find(({ text }) => plain.startsWith(text, at));
    if (found) nags.push(found.nag);
    at += found?.text.length ?? 1;
  }
  return nags;
}

export function judgesMove(nag: number): boolean {
  return nag >= 1 && nag <= 6;
}

export function areRivalNags(a: number, b: number): boolean {
  return [judgesMove, judgesPosition].some((isOfKind) => isOfKind(a) && isOfKind(b));
}

function judgesPosition(nag: number): boolean {
  return nag >= 10 && nag <= 21;
}
