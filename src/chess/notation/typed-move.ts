import { ok, type Result, refuse } from '../../support/result.js';
import { History } from '../history.js';
import { pseudoLegalMoves } from '../legal-moves.js';
import { type Move, sameMove } from '../move.js';
import type { Position } from '../position.js';
import { ENGLISH, type Language, localSan, type Notation } from './language.js';
import { factsOf, type MoveFacts } from './move-facts.js';
import { makeSan, parseSan } from './san.js';
import type { Reading } from './typed/grammar.js';
import { movesFitting } from './typed/matching.js';
import { type Mismatch, mismatchOf, nearness } from './typed/mismatch.js';
import {
  byPrecedence,
  foreignReadings,
  LABEL_SEPARATOR,
  MOVE_LENGTH_LIMIT,
  onTheBoard,
  ownReadings,
  plausible,
  rivalReadings,
  unfinishedReadings,
  unknownWord,
  unwrapped,
} from './typed/readings.js';

const BARE_INDICES = /^\d \d \d \d$/;

/** One of several moves that a text could mean, with its SAN as it is written to the person who typed. */
export interface Candidate extends MoveFacts {
  readonly san: string;
}

export type MoveRefusal =
  | Mismatch
  | { readonly code: 'not-a-move'; readonly unknownWord?: string | undefined; readonly hasPockets?: boolean }
  | { readonly code: 'off-the-board' }
  /** A line is moves only up to this. */
  | { readonly code: 'not-a-line'; readonly rest: string }
  /** In a line, this word may close one move or open the next. */
  | { readonly code: 'either-move'; readonly word: string }
  | { readonly code: 'move-too-long'; readonly limit: number }
  | { readonly code: 'other-language'; readonly languages: readonly Language[] }
  | { readonly code: 'ambiguous'; readonly candidates: readonly Candidate[] };

export interface ReadingContext {
  /** English if left out. */
  readonly notation?: Notation | undefined;
  /** The game's positions so far, from its start. They only sharpen a refusal's cause. */
  readonly earlier?: readonly Position[] | undefined;
}

/** The one legal move of which the whole of a person's text is true. It never guesses between several. */
export function readTypedMove(
  position: Position,
  text: string,
  { notation = ENGLISH, earlier = [] }: ReadingContext = {},
): Result<Move, MoveRefusal> {
  if (text.length > MOVE_LENGTH_LIMIT) return refuse({ code: 'move-too-long', limit: MOVE_LENGTH_LIMIT });
  // Most moves are plain SAN, which in English has one reading, so the grammar can be spared.
  const exact = notation.language === 'english' && parseSan(position, text);
  if (exact) return ok(exact);

  const meant: Move[][] = [];
  for (const part of unwrapped(text).split(LABEL_SEPARATOR)) {
    const read = movesMeant(position, part, notation, earlier);
    if (!read.ok) return read;
    meant.push(BARE_INDICES.test(part) ? withPromotionOf(meant.flat(), read.value) : read.value);
  }

  // Each part of a suggestion's label tells the same move, unless one has been edited.
  const all = distinct(meant.flat());
  const shared = all.filter((move) => meant.every((moves) => moves.some((other) => sameMove(other, move))));
  if (shared.length === 1) return ok(shared[0]!);
  const candidates = (shared.length > 0 ? shared : all).map((move) => ({
    ...factsOf({ before: position, move }),
    san: localSan(makeSan(position, move), notation),
  }));
  return refuse({ code: 'ambiguous', candidates });
}

/** As `readTypedMove`, at the end of a game so far. */
export function readNextMove(
  { position, positions }: History,
  text: string,
  notation?: Notation,
): Result<Move, MoveRefusal> {
  return readTypedMove(position, text, { notation, earlier: positions });
}

/** Whether a text has the form of a move, whatever the position. */
export function isMoveText(text: string, notation: Notation): boolean {
  const parts = unwrapped(text).split(LABEL_SEPARATOR);
  return text.length <= MOVE_LENGTH_LIMIT && parts.every((part) => ownReadings(part, notation).length > 0);
}

/** At least one move, or why there is none. */
function movesMeant(
  position: Position,
  text: string,
  notation: Notation,
  earlier: readonly Position[],
): Result<Move[], MoveRefusal> {
  const parsed = ownReadings(text, notation);
  const own = onTheBoard(parsed);
  const rivals = plausible(position, rivalReadings(text, own, notation), own);
  const groups = byPrecedence(plausible(position, own, [...own, ...rivals]), notation);

  const legalFor = ({ claims }: Reading): Move[] => movesFitting(position, claims, position.legalMoves());
  // A piece that could go there but for its king is the one that was meant, and no other goes in its place.
  const isHeldBack = (reading: Reading): boolean =>
    legalFor(reading).length === 0 &&
    movesFitting(position, reading.claims, pseudoLegalMoves(position)).length > 0;
  const causeOf = ({ claims }: Reading): Mismatch => mismatchOf(position, claims, earlier);

  for (const group of groups) {
    const moves = group.flatMap(legalFor);
    const namesVictim = group.some(({ claims }) => claims.victim);
    const others =
      moves.length > 0 ? [...rivals, ...(namesVictim ? unfinishedReadings(text, notation) : [])] : [];
    const heldBack = [...group, ...others].find(isHeldBack);
    if (heldBack) return refuse(causeOf(heldBack));
    if (moves.length > 0) return ok(distinct([...moves, ...others.flatMap(legalFor)]));
  }

  const [cause] = groups
    .flat()
    .map(causeOf)
    .sort((a, b) => nearness(b) - nearness(a));
  const foreign = cause ? rivals : foreignReadings(text, notation);
  const playable = foreign.filter((reading) => legalFor(reading).length > 0);
  if (playable.length > 0) return refuse(otherLanguage(playable));
  if (cause) return refuse(cause);
  if (foreign.length > 0) return refuse(otherLanguage(foreign));
  if (parsed.length > 0) return refuse({ code: 'off-the-board' });
  return refuse({
    code: 'not-a-move',
    unknownWord: unknownWord(text, notation),
    ...(position.extras.pockets && { hasPockets: true }),
  });
}

/** A label's indices leave out the new piece, so they mean the one that the label has named, and not a queen. */
function withPromotionOf(named: readonly Move[], moves: readonly Move[]): Move[] {
  return moves.map((move) => named.find(({ from, to }) => from === move.from && to === move.to) ?? move);
}

function otherLanguage(readings: readonly Reading[]): MoveRefusal {
  return { code: 'other-language', languages: [...new Set(readings.map(({ language }) => language))] };
}

function distinct(moves: readonly Move[]): Move[] {
  return moves.filter((move, index) => moves.findIndex((other) => sameMove(other, move)) === index);
}
