import { type Move, sameMove } from '../move.js';
import type { Position } from '../position.js';
import { columnOf, rowOf, squareName } from '../square.js';
import { ENGLISH, localSan, type Notation } from './language.js';
import { makeSan, sanWithoutCheck } from './san.js';
import { folded } from './typed/lexicon.js';
import { MOVE_LENGTH_LIMIT, unwrapped } from './typed/readings.js';
import { VOCABULARIES } from './typed/vocabulary.js';
import { readTypedMove } from './typed-move.js';
import { makeCoordinates } from './uci.js';

/** Squeezed, in any language. */
export const LONGEST_SPELLING = 20;

const MOVE_NUMBER = /^\d*\s?\.[.\s]*(?=\D)/;

/** `6 4 4 4` for e2 to e4. */
export function makeIndices({ from, to }: Move): string {
  return [rowOf(from), columnOf(from), rowOf(to), columnOf(to)].join(' ');
}

/** The legal moves that an unfinished text could become, best match first. */
export function suggestMoves(position: Position, text: string, notation: Notation = ENGLISH): Move[] {
  const read = readTypedMove(position, text, { notation });
  const candidates = !read.ok && read.refusal.code === 'ambiguous' ? read.refusal.candidates : [];
  const meant = read.ok ? [read.value] : candidates.map(({ move }) => move);
  const begun = unwrapped(text.slice(0, MOVE_LENGTH_LIMIT)).replace(MOVE_NUMBER, '');
  const typed = squeezed(begun);

  const score = (move: Move): number => {
    if (meant.some((other) => sameMove(other, move))) return 4;
    if (typed.length > LONGEST_SPELLING) return 0;
    // Finding a check is most of the cost of SAN.
    const san = /[+#]$/.test(begun) ? makeSan(position, move) : sanWithoutCheck(position, move);
    if (sansOf(san, notation).some((one) => one.startsWith(begun))) return 3;
    if (spellingsOf(position, move, san, notation).some((spelling) => spelling.startsWith(typed))) return 2;
    return `${move.drop && typed.startsWith('@') ? '@' : ''}${squareName(move.to)}`.startsWith(typed) ? 1 : 0;
  };

  return position
    .legalMoves()
    .map((move) => ({ move, score: score(move) }))
    .filter((entry) => entry.score > 0)
    .sort((a, b) => b.score - a.score)
    .map((entry) => entry.move);
}

/** A text that plays this move when this person sends it: its SAN, unless that means another move in their language. */
export function sureSpelling(position: Position, move: Move, notation: Notation): string {
  const san = localSan(makeSan(position, move), notation);
  const read = readTypedMove(position, san, { notation });
  if (read.ok && sameMove(read.value, move)) return san;
  return move.drop ? `drop ${move.drop} ${squareName(move.to)}` : makeCoordinates(move);
}

/** The usual ways to type a move, squeezed. */
export function spellingsOf(position: Position, move: Move, san: string, notation: Notation): string[] {
  const { role } = position.mover(move);
  const target = squareName(move.to);
  const ownName = VOCABULARIES[notation.language].pieces[role].split(',')[0];
  if (move.drop) {
    const spoken = [`drop${role}`, `drop${role}on`, `dropa${role}on`, role, ownName].map(
      (start) => start + target,
    );
    return [...new Set([...sansOf(san, notation), san.replace('@', ''), ...spoken])].map(squeezed);
  }
  return [
    ...sansOf(san, notation),
    makeCoordinates(move),
    makeIndices(move),
    ...[role, ownName, `${role}to`, `${role}takes`].map((start) => start + target),
    ...(position.isCastling(move) ? ['castles', san.replaceAll('O', '0')] : []),
  ].map(squeezed);
}

/** Letters, digits and the drop's `@` alone, without the x that people often leave out. */
export function squeezed(text: string): string {
  // Nearly every text is ASCII, for which this pattern is several times quicker.
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-wyz\d@]/g, '');
  return folded(text).replace(/[^\p{L}\p{N}@]|x/gu, '');
}

function sansOf(san: string, { language }: Notation): string[] {
  return [san, localSan(san, { language, isChosen: true })];
}
