import type { Color } from '../../chess/color.js';
import type { Bye, Points, RoundResult } from '../tournament.js';

const COLORS: Record<string, Color> = { W: 'white', B: 'black' };
const PLAYED: Record<string, Points> = { 1: 1, W: 1, '=': 0.5, '½': 0.5, D: 0.5, 0: 0, L: 0 };
const UNFINISHED = ['', '*', '?'];

/** Programs older than the letters write a bye as a result against nobody. */
export const BYES: Record<string, Bye> = {
  U: 'pairing',
  '+': 'pairing',
  1: 'pairing',
  F: 'full',
  H: 'half',
  '=': 'half',
  '½': 'half',
  Z: 'zero',
  '-': 'zero',
  0: 'zero',
  '': 'zero',
};

/** One round of a player's line, from its three fields, any of which may be empty. Undefined if they make no sense. */
export function readCell(
  opponentText: string,
  colorText: string,
  resultText: string,
): RoundResult | undefined {
  const [opponent, color, code] = [
    Number(opponentText),
    COLORS[colorText.toUpperCase()],
    resultText.toUpperCase(),
  ];
  if (opponent === 0) {
    // With a colour, a result is more likely a game that has lost its opponent.
    const bye = color && (code in PLAYED || code === '') ? undefined : BYES[code];
    return bye && { kind: 'bye', bye };
  }
  if (code === '+' || code === '-') return { kind: 'forfeit', opponent, color, points: code === '+' ? 1 : 0 };
  if (!color) return undefined;
  if (UNFINISHED.includes(code)) return { kind: 'pending', opponent, color };
  const points = PLAYED[code];
  return points === undefined ? undefined : { kind: 'game', opponent, color, points };
}
