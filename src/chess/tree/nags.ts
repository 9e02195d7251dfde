// Numeric annotation glyphs. Up to 139 they are the PGN standard's, and above that ChessBase's.

export interface Nag {
  readonly nag: number;
  readonly sign: string;
  readonly meaning: string;
  /** Other ways in which it is written. */
  readonly also?: readonly string[];
}

export const NAGS: readonly Nag[] = [
  { nag: 1, sign: '!', meaning: 'good move' },
  { nag: 2, sign: '?', meaning: 'mistake' },
  { nag: 3, sign: '!!', meaning: 'brilliant move', also: ['‼'] },
  { nag: 4, sign: '??', meaning: 'blunder', also: ['⁇'] },
  { nag: 5, sign: '!?', meaning: 'interesting move', also: ['⁉'] },
  { nag: 6, sign: '?!', meaning: 'dubious move', also: ['⁈'] },
  { nag: 7, sign: '□', meaning: 'only move', also: ['™'] },
  { nag: 10, sign: '=', meaning: 'equal position' },
  { nag: 13, sign: '∞', meaning: 'unclear position', also: ['÷'] },
  { nag: 14, sign: '⩲', meaning: 'White is slightly better', also: ['+=', '+/=', '²'] },
  { nag: 15, sign: '⩱', meaning: 'Black is slightly better', also: ['=+', '=/+', '³'] },
  { nag: 16, sign: '±', meaning: 'White is better', also: ['+/-'] },
  { nag: 17, sign: '∓', meaning: 'Black is better', also: ['-/+', 'µ'] },
  { nag: 18, sign: '+-', meaning: 'White is winning' },
  { nag: 19, sign: '-+', meaning: 'Black is winning' },
  { nag: 22, sign: '⨀', meaning: 'zugzwang', also: ['⊙'] },
  { nag: 32, sign: '⟳', meaning: 'lead in development' },
  { nag: 36, sign: '↑', meaning: 'initiative', also: ['ƒ'] },
  { nag: 40, sign: '→', meaning: 'attack' },
  { nag: 44, sign: '=∞', meaning: 'compensation', also: ['=/∞', '©'] },
  { nag: 132, sign: '⇆', meaning: 'counterplay', also: ['⇄'] },
  { nag: 138, sign: '⊕', meaning: 'time trouble' },
  { nag: 140, sign: '∆', meaning: 'with the idea', also: ['Δ'] },
  { nag: 142, sign: '⌓', meaning: 'better is', also: ['≥'] },
  { nag: 143, sign: '≤', meaning: 'worse is' },
  { nag: 146, sign: 'N', meaning: 'novelty', also: ['TN'] },
];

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
