import type { Position } from 'chessops/chess';
import { parseFen } from 'chessops/fen';
import { setupPosition } from 'chessops/variant';
import type { Rules } from '../src/chess/variants/rules.js';

/** A position as chessops holds it. */
export function theirPosition({ name }: Rules, fen: string): Position {
  const rules = name === 'standard' ? 'chess' : name === 'threecheck' ? '3check' : name;
  return setupPosition(rules, parseFen(fen).unwrap()).unwrap();
}
