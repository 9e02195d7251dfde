import { NAGS } from '../../../chess/tree/nags.js';

/** Many devices have no font with these two. */
const PLAIN: Readonly<Record<string, string>> = { '⩲': '+=', '⩱': '=+' };

export function signOf(nag: number): string {
  const sign = NAGS.find((one) => one.nag === nag)?.sign ?? `$${nag}`;
  return PLAIN[sign] ?? sign;
}
