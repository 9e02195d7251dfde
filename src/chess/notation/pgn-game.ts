import { ok, type Result, refuse } from '../../support/result.js';
import { History } from '../history.js';
import type { Position } from '../position.js';
import { STANDARD_START, type Variant, variantOf } from '../variant.js';
import type { CastlingNote } from './castling-rights.js';
import type { FenFault } from './fen.js';
import { type GivenPosition, readGivenFen } from './given-fen.js';
import type { Notation } from './language.js';
import { inItsLanguage } from './pgn-language.js';
import { type LineFault, type MoveReader, playMainLine } from './pgn-main-line.js';
import { type GameEnd, withoutProse } from './pgn-prose.js';
import { isNullMove, looksLikeMove, type Word } from './pgn-words.js';
import type { PgnRecord, PgnResult } from './pgn-writer.js';
import { moveNumber } from './san.js';
import { readTypedMove } from './typed-move.js';

export const NESTING_LIMIT = 100;
/** Longer than any game that the seventy-five-move rule allows. */
export const PLY_LIMIT = 18_000;

/** `at` is a move number, such as `12...`. */
export type PgnFault = (
  | { readonly code: 'other-variant'; readonly name: string }
  | { readonly code: 'bad-fen'; readonly fault: FenFault }
  | LineFault
  | { readonly code: StructureFault; readonly at: string }
) & { readonly castlingNote?: CastlingNote | undefined };

type StructureFault =
  | 'too-deep'
  | 'too-long'
  | 'unclosed-comment'
  | 'folded-comment'
  | 'unclosed-variation'
  | 'unclosed-bracket'
  | 'unopened-variation';

/** One game as it was written: its tags and the words of its main line. */
export interface GameText {
  readonly tags: ReadonlyMap<string, string>;
  readonly words: readonly Word[];
  readonly end: GameEnd;
  readonly result: string | undefined;
  /** What went wrong after the last of the words. */
  readonly fault: StructureFault | undefined;
}

export interface ReadGame extends PgnRecord {
  readonly castlingNote?: CastlingNote | undefined;
}

const STANDARD_NAMES = /^(?:|\?|standard|chess|normal|classical|orthodox|fromposition)$/;
const CHESS960_NAMES = /^(?:chess960|960|fisc?herr?andom(?:chess)?|frc|freestyle(?:chess)?)$/;

/** Plays a game's words out on the board. */
export function resolveGame({ tags, words, end, result, fault }: GameText): Result<ReadGame, PgnFault> {
  const tag = (name: string): string | undefined =>
    [...tags].find(([key]) => key.toLowerCase() === name)?.[1];
  const variantName = (tag('variant') ?? '').toLowerCase().replace(/[\s_-]/g, '');
  const is960 = CHESS960_NAMES.test(variantName);
  if (!is960 && !STANDARD_NAMES.test(variantName))
    return refuse({ code: 'other-variant', name: tag('variant') ?? '' });

  const fen = tag('fen');
  const given = fen
    ? readGivenFen(fen, is960 ? 'chess960' : undefined)
    : ok<GivenPosition>({ position: STANDARD_START });
  if (!given.ok) return refuse({ code: 'bad-fen', fault: given.refusal });
  const { position: start, castlingNote } = given.value;
  const variant: Variant = is960 ? 'chess960' : variantOf(start);

  const line = withoutProse(words, end);
  const setting = { start, isSetUp: Boolean(fen), hasResult: result !== undefined, resultTag: tag('result') };
  const moves = inItsLanguage(line.moves, (notation) =>
    playMainLine(line, setting, (position, text) => readMove(position, text, notation)),
  );
  if (!moves.ok) return refuse({ ...moves.refusal, castlingNote });
  const history = History.from(start, moves.value);
  if (fault) return refuse({ code: fault, at: moveNumber(history.position) });
  // A result in a paragraph of prose may be that of the next game, in its title.
  const isOwnResult = (line.afterword[0]?.breaks ?? 0) < 2;
  return ok({
    tags: Object.fromEntries(tags),
    variant,
    history,
    result: resultOf((isOwnResult ? result : undefined) ?? tag('result')),
    castlingNote,
  });
}

function readMove(position: Position, text: string, notation: Notation): ReturnType<MoveReader> {
  const at = moveNumber(position);
  if (isNullMove(text)) return refuse({ code: 'null-move', at });
  // Digits alone are a stray number here, not row and column indices.
  const isNumber = !/[\p{L}♔-♟]/u.test(text) && !looksLikeMove(text);
  const hasLostPiece = text.includes('=?');
  const read =
    isNumber || hasLostPiece ? refuse({ code: 'not-a-move' }) : readTypedMove(position, text, { notation });
  return read.ok ? read : refuse({ code: 'bad-move', at, text, refusal: read.refusal });
}

function resultOf(text = '*'): PgnResult {
  if (/½|1\/2|0[.,]5|^\ufffd/.test(text)) return '1/2-1/2';
  const digits = text.replace(/\D/g, '');
  return digits === '10' ? '1-0' : digits === '01' ? '0-1' : '*';
}
