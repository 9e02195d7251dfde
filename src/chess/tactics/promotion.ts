import type { History } from '../history.js';
import type { Promotion } from './tactic.js';

export function promotionAt(line: History, ply: number): Promotion | undefined {
  const role = line.moves[ply]!.promotion;
  return role && { theme: 'promotion', ply, role };
}
