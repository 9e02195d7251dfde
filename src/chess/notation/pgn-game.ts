import { History } from '../history.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import { ok, type Result, refuse } from '../result.js';
import { STANDARD_START, type Variant, variantOf } from '../variant.js';
import { type FenFault, parseFen } from './fen.js';
import type { PgnRecord, PgnResult } from './pgn-writer.js';
import { plainText } from './plain-text.js';
import { moveNumber, parseSan } from './san.js';
import { type MoveRefusal, readTypedMove } from './typed-move.js';

export const NESTING_LIMIT = 100;
/** Longer than any game that the seventy-five-move rule allows. */
export const PLY_LIMIT = 18_000;

/** `at` is a move number, such as `12...`. */
export type PgnFault =
  | { readonly code: 'other-variant'; readonly name: string }
  | { readonly code: 'bad-fen'; readonly fault: FenFault }
  | { readonly code: 'bad-move'; readonly at: string; readonly text: string; readonly refusal: MoveRefusal }
  | { readonly code: 'null-move' | StructureFault; readonly at: string };

export type StructureFault =
  'too-deep' | 'too-long' | 'unclosed-comment' | 'unclosed-variation' | 'unopened-variation';

/** One game as it was written: its tags and the words of its main line. */
export interface GameText {
  readonly tags: Map<string, string>;
  readonly words: string[];
  result?: string | undefined;
  /** What went wrong after the last of the words. */
  fault?: StructureFault | undefined;
}

const NULL_MOVE = /^(?:--|Z0|0000|@@@@|null)[!?+]*$/i;
const STANDARD_NAMES = /^(?:|\?|standard|chess|normal|classical|orthodox|fromposition)$/;
const CHESS960_NAMES = /^(?:chess960|960|fisc?herr?andom(?:chess)?|frc|freestyle(?:chess)?)$/;

/** Plays a game's words out on the board. */
export function resolveGame({ tags, words, result, fault }: GameText): Result<PgnRecord, PgnFault> {
  const tag = (name: string): string | undefined =>
    [...tags].find(([key]) => key.toLowerCase() === name)?.[1];
  const variantName = (tag('variant') ?? '').toLowerCase().replace(/[\s_-]/g, '');
  const is960 = CHESS960_NAMES.test(variantName);
  if (!is960 && !STANDARD_NAMES.test(variantName))
    return refuse({ code: 'other-variant', name: tag('variant') ?? '' });

  const fen = tag('fen');
  const start = fen ? parseFen(fen) : ok(STANDARD_START);
  if (!start.ok) return refuse({ code: 'bad-fen', fault: start.refusal });
  const variant: Variant = is960 ? 'chess960' : variantOf(start.value);

  const moves: Move[] = [];
  let position = start.value;
  for (const word of words) {
    const move = readMove(position, word);
    if (!move.ok) return move;
    moves.push(move.value);
    position = position.play(move.value);
  }
  if (fault) return refuse({ code: fault, at: moveNumber(position) });
  return ok({
    tags: Object.fromEntries(tags),
    variant,
    history: History.from(start.value, moves),
    result: resultOf(result ?? tag('result')),
  });
}

function readMove(position: Position, text: string): Result<Move, PgnFault> {
  const exact = parseSan(position, text);
  if (exact) return ok(exact);
  const at = moveNumber(position);
  if (isNullMove(text)) return refuse({ code: 'null-move', at });
  // Digits alone are a stray number here, not row and column indices.
  const read = /^\d+$/.test(text) ? refuse({ code: 'not-a-move' }) : readTypedMove(position, text);
  return read.ok ? read : refuse({ code: 'bad-move', at, text, refusal: read.refusal });
}

export function isNullMove(text: string): boolean {
  return NULL_MOVE.test(plainText(text));
}

function resultOf(text = '*'): PgnResult {
  const digits = text.replace(/[^\d½]/g, '');
  if (digits === '10' || digits === '01') return digits === '10' ? '1-0' : '0-1';
  return /^(1212|½½|0505)$/.test(digits) ? '1/2-1/2' : '*';
}
