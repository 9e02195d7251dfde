import type { Position } from '../../position.js';
import { LANGUAGES, type Notation } from '../language.js';
import { plainText } from '../plain-text.js';
import { disambiguation } from '../san.js';
import { isOffTheBoard, originOf } from './claims.js';
import { type Reading, readingsOf } from './grammar.js';
import { isKnownWord } from './lexicon.js';
import { movesFitting } from './matching.js';

export const MOVE_LENGTH_LIMIT = 100;

/** Discord sends a suggestion's whole label when it is edited or pasted: "Nf3 · knight to f3 · 7 6 5 5". */
export const LABEL_SEPARATOR = ' · ';

/** Without the quotes and the chat markup around it. Dictation writes b4 as a word. */
export function unwrapped(text: string): string {
  return plainText(text)
    .replace(/^[\s`'"“”„‘’«»*_|]+|[\s`'"“”‘’«»*_|.]+$/g, '')
    .replace(/\s+/g, ' ')
    .replace(/\bbefore\b/gi, 'b4');
}

/** In the languages that are read for this person, the chosen one first. Some may name a square off the board. */
export function ownReadings(text: string, { language }: Notation): Reading[] {
  const english = readingsOf(text, 'english');
  if (language === 'english') return english;
  // To a Dutch reader P is the knight, and stands in for a pawn only where English has it, in a drop.
  const kept =
    language === 'dutch'
      ? english.filter(({ hasPawnLetter }) => !hasPawnLetter || text.includes('@'))
      : english;
  // Russian's knight looks like the English king, so a Latin K is both, with neither read first.
  const lookalikes =
    language === 'russian' && text.includes('K') ? readingsOf(text.replace('K', 'К'), language) : [];
  return [
    ...readingsOf(text, language),
    ...kept,
    ...lookalikes.map((one): Reading => ({ ...one, language: 'english' })),
  ];
}

/** The first word of a text that is in neither of this person's vocabularies. */
export function unknownWord(text: string, { language }: Notation): string | undefined {
  return text
    .match(/(?<![\p{L}\p{N}])\p{L}{4,}(?![\p{L}\p{N}])/gu)
    ?.find((word) => !isKnownWord(language, word));
}

export function onTheBoard(readings: readonly Reading[]): Reading[] {
  return readings.filter(({ claims }) => !isOffTheBoard(claims));
}

export function foreignReadings(text: string, { language }: Notation): Reading[] {
  const others = LANGUAGES.filter((one) => one !== language && one !== 'english');
  return onTheBoard(others.flatMap((one) => readingsOf(text, one))).filter(
    ({ hasCapitalFile }) => !hasCapitalFile,
  );
}

/**
 * Readings that are never played, and yet stop a move that they would make another. `Dxe5` is a queen's move in much
 * of the world, so it is a pawn's only where no queen could be meant.
 */
export function rivalReadings(text: string, own: readonly Reading[], notation: Notation): Reading[] {
  if (!own.every(({ hasCapitalFile }) => hasCapitalFile)) return [];
  return foreignReadings(text, notation).filter(({ isLoose }) => !isLoose);
}

/** `Bxb` takes a bishop, or is `Bxb5` with its rank lost. These are the second kind, which are never played either. */
export function unfinishedReadings(text: string, notation: Notation): Reading[] {
  const end = /(?<=\P{L}[a-h]|[x][a-h])(?=[+#!?]*$)/u.exec(text)?.index;
  if (end === undefined) return [];
  return ownReadings(`${text.slice(0, end)}1${text.slice(end)}`, notation).map((reading) => ({
    ...reading,
    claims: { ...reading.claims, toRow: undefined },
  }));
}

/** The readings in groups. A later group counts only if no piece fits an earlier one. */
export function byPrecedence(readings: readonly Reading[], { language, isChosen }: Notation): Reading[][] {
  const groups: Reading[][] = [[], [], [], []];
  for (const reading of readings)
    groups[(reading.isLoose ? 2 : 0) + (isChosen && reading.language !== language ? 1 : 0)]!.push(reading);
  return groups;
}

/** Leaves out the readings that the grammar allows and nobody means, given the others that the text has. */
export function plausible(
  position: Position,
  readings: readonly Reading[],
  others: readonly Reading[],
): Reading[] {
  return readings.filter(
    (reading) => !isSquareAsPiece(position, reading, others) && !isPieceAsPawn(reading, others),
  );
}

/** `b1c3` starts from b1. It is a bishop on the first rank only with a capital, and where SAN needs that rank or b1 is empty. */
function isSquareAsPiece(
  position: Position,
  { claims, isLoose }: Reading,
  others: readonly Reading[],
): boolean {
  if (!claims.role || claims.fromRow === undefined || claims.fromColumn !== undefined) return false;
  const square = others.map((other) => originOf(other.claims)).find((origin) => origin !== undefined);
  if (square === undefined) return false;
  const needsRank = movesFitting(position, claims, position.legalMoves()).some((move) =>
    /^\d$/.test(disambiguation(position, move)),
  );
  return isLoose || (!needsRank && position.board.at(square)?.color === position.turn);
}

/** `Bc3` is never `bxc3`: that would take both a wrong case and a missing x. Nor is `bg5` a pawn's leap of five files. */
function isPieceAsPawn({ claims, isLoose }: Reading, others: readonly Reading[]): boolean {
  const { role, fromRow, fromColumn, toColumn, takes } = claims;
  if (role !== 'pawn' || fromRow !== undefined || fromColumn === undefined || toColumn === undefined)
    return false;
  const files = Math.abs(fromColumn - toColumn);
  const pieces = others.filter((other) => other.claims.role && other.claims.role !== 'pawn');
  return files > 1
    ? pieces.length > 0
    : files === 1 && isLoose && !takes && pieces.some((other) => !other.isLoose);
}
