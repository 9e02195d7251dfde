import { ok, type Result, refuse } from '../../support/result.js';
import { History } from '../history.js';
import type { Position } from '../position.js';
import { isLegalStep } from '../tree/step.js';
import { rulesOf, usualStart, variantOf } from '../variant.js';
import type { CastlingNote } from './castling-rights.js';
import type { FenFault } from './fen.js';
import { type GivenPosition, readGivenFen } from './given-fen.js';
import type { Notation } from './language.js';
import { inItsLanguage } from './pgn-language.js';
import { type LineFault, type MoveReader, type PlayedLine, playMainLine } from './pgn-main-line.js';
import { type GameEnd, withoutProse } from './pgn-prose.js';
import { tagValue } from './pgn-tags.js';
import { isNullMove, looksLikeMove, type Word } from './pgn-words.js';
import type { PgnRecord, PgnResult } from './pgn-writer.js';
import { moveNumber } from './san.js';
import { readTypedMove } from './typed-move.js';
import { variantNamed } from './variant-name.js';

export const NESTING_LIMIT = 100;
/** Longer than any game that the seventy-five-move rule allows. */
export const PLY_LIMIT = 18_000;

/** `at` is a move number, such as `12...`. */
export type PgnFault = (
  | { readonly code: 'other-variant'; readonly name: string }
  | { readonly code: 'bad-fen'; readonly fault: FenFault }
  | { readonly code: 'too-large' | 'variation-first' }
  | LineFault
  | { readonly code: StructureFault; readonly at: string }
) & {
  readonly castlingNote?: CastlingNote | undefined;
  /** For a fault in a variation: the moves that it and those around it stand in for, outermost first. */
  readonly within?: readonly string[];
};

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
  /** It is read as a tree, which may hold null moves. Its `history` then stops at the first. */
  readonly isAnalysis: boolean;
}

export interface ReadGame extends PgnRecord {
  readonly tags: Readonly<Record<string, string>>;
  readonly mainLine: PlayedLine;
  readonly castlingNote?: CastlingNote | undefined;
}

/** Plays a game's words out on the board. */
export function resolveGame(game: GameText): Result<ReadGame, PgnFault> {
  const { tags, words, end, result, fault, isAnalysis } = game;
  const stated = Object.fromEntries(tags);
  const tag = (name: string): string | undefined => tagValue(stated, name);
  const named = variantNamed(tag('variant') ?? '');
  if (!named) return refuse({ code: 'other-variant', name: tag('variant') ?? '' });

  const fen = tag('fen');
  // A game that is called standard may still castle as in Chess960.
  const asked = named === 'standard' ? undefined : named;
  const given = fen ? readGivenFen(fen, asked) : ok<GivenPosition>({ position: usualStart(rulesOf(named)) });
  if (!given.ok) return refuse({ code: 'bad-fen', fault: given.refusal });
  const { position: start, castlingNote } = given.value;
  const variant = asked ?? variantOf(start);

  const line = withoutProse(words, end);
  const setting = { start, isSetUp: Boolean(fen), hasResult: result !== undefined, resultTag: tag('result') };
  const moves = inItsLanguage(line.moves, (notation) =>
    playMainLine(line, setting, (position, text) =>
      (isAnalysis ? readStep : readMove)(position, text, notation),
    ),
  );
  if (!moves.ok) return refuse({ ...moves.refusal, castlingNote });
  const steps = moves.value;
  const beforePass = steps.includes('pass') ? steps.slice(0, steps.indexOf('pass')) : steps;
  const history = History.from(
    start,
    beforePass.filter((step) => step !== 'pass'),
  );
  if (fault) return refuse({ code: fault, at: moveNumber(history.position) });
  // A result in a paragraph of prose may be that of the next game, in its title.
  const isOwnResult = (line.afterword[0]?.breaks ?? 0) < 2;
  return ok({
    tags: stated,
    variant,
    history,
    mainLine: { words: line.moves, steps },
    result: resultOf((isOwnResult ? result : undefined) ?? tag('result')),
    castlingNote,
  });
}

/** A move, or a null move. */
export function readStep(position: Position, text: string, notation: Notation): ReturnType<MoveReader> {
  if (!isNullMove(text)) return readMove(position, text, notation);
  return isLegalStep(position, 'pass')
    ? ok('pass')
    : refuse({ code: 'pass-in-check', at: moveNumber(position) });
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
