import { expect, test } from 'vitest';
import { type Move, sameMove } from '../../../src/chess/move.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { LANGUAGES, type Language, type Notation } from '../../../src/chess/notation/language.js';
import { likelyMoves } from '../../../src/chess/notation/likely-moves.js';
import { makeSan, moveNumber } from '../../../src/chess/notation/san.js';
import { sureSpelling } from '../../../src/chess/notation/suggest-moves.js';
import { readTypedMove } from '../../../src/chess/notation/typed-move.js';
import type { Position } from '../../../src/chess/position.js';
import { ROLES } from '../../../src/chess/role.js';
import {
  enPassant,
  factsOf,
  LETTERS,
  type Part,
  piece,
  sampleMoves,
  side,
  spellingsOf,
  takes,
  textOf,
  word,
} from '../../helpers/spellings.js';

function played(position: Position, text: string, notation: Notation) {
  const read = readTypedMove(position, text, { notation });
  return read.ok ? read.value : undefined;
}

const report = (position: Position, text: string, { language }: Notation, move: Move | undefined) =>
  `${makeFen(position)}: ${text} in ${language} played ${move && makeSan(position, move)}`;

test('every spelling of a legal move plays that move', async ({ annotate }) => {
  const after = ['', '', '+', '#', '!?', '.', ', check'];
  const wrong: string[] = [];
  let texts = 0;
  for (const { position, move, pick } of sampleMoves(1)) {
    const language = pick(2) ? 'english' : LANGUAGES[pick(LANGUAGES.length)]!;
    const notation = { language, isChosen: true };
    const before = [
      '',
      '',
      `${position.fullmoves}. `,
      `${moveNumber(position)} `,
      moveNumber(position),
      'move ',
    ];
    for (const parts of spellingsOf(position, move, language)) {
      const text = before[pick(before.length)] + textOf(parts) + after[pick(after.length)]!;
      const got = played(position, text, notation);
      if (!got || !sameMove(got, move)) wrong.push(report(position, text, notation, got));
      texts++;
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(texts).toBeGreaterThan(5000);
  await annotate(`${texts} texts`);
});

const NONSENSE = ['not ', ' maybe', '@', ' or d4 then', '¤', ' zug', '%'].map(
  (text): Part => ({ text, holds: () => false }),
);

/** One part changed, or one more added where a person might put it. */
function untrueVersions(parts: Part[], pick: (bound: number) => number): Part[][] {
  const role = ROLES[pick(ROLES.length)]!;
  const target = parts.findLastIndex(({ changed, piece: named }) => changed && !named);
  return [
    ...parts.flatMap(({ changed }, index) => (changed ? [parts.with(index, changed(pick))] : [])),
    parts.toSpliced(target, 0, takes(' takes ')),
    parts.toSpliced(target, 0, takes(' takes '), piece(role, 'name', 'victim', 'english'), word(' on ')),
    parts.toSpliced(pick(parts.length + 1), 0, NONSENSE[pick(NONSENSE.length)]!),
    ...(parts[0]?.piece ? [] : [[piece(role, 'name', 'role', 'english'), word(' '), ...parts]]),
    [{ text: `${1000 + pick(9)}. `, holds: () => false }, ...parts],
    [side(pick(2) ? 'white' : 'black'), ...parts],
    [...parts, enPassant],
    [...parts, word('='), piece(role, 'name', 'promotion', 'english')],
  ];
}

/** A capital that is also a file may be a pawn's capture, but only if no piece of that kind could go there. */
function isForgivenPawn(position: Position, move: Move, { text, piece: named }: Part) {
  const { role, from, victim } = factsOf(position, move);
  const couldGo = position.board
    .pieces(position.turn)
    .some(({ piece: one, square }) => one.role === named?.role && one.canMoveTo(position, square, move.to));
  return role === 'pawn' && victim !== undefined && text.toLowerCase() === from[0] && !couldGo;
}

/** `B1c3` with its B or its 1 changed can be the squares b1 and c3. */
const isCoordinates = (position: Position, move: Move, text: string) =>
  /^B\d/.test(text) && text.toLowerCase().startsWith(factsOf(position, move).from);

test('with one token changed or added, a text plays a move of which all of it is true, or none', async ({
  annotate,
}) => {
  const notation = { language: 'english', isChosen: false } as const;
  const wrong: string[] = [];
  let [texts, refused] = [0, 0];
  for (const { position, move, pick } of sampleMoves(2)) {
    const spellings = spellingsOf(position, move, 'english');
    for (const parts of untrueVersions(spellings[pick(spellings.length)]!, pick)) {
      const text = textOf(parts);
      const got = played(position, text, notation);
      texts++;
      if (!got) refused++;
      else if (
        !parts.every((part) => part.holds(factsOf(position, got)) || isForgivenPawn(position, got, part)) &&
        !isCoordinates(position, got, text)
      )
        wrong.push(report(position, text, notation, got));
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(refused / texts).toBeGreaterThan(0.5);
  await annotate(`${texts} texts`);
});

test('with a piece in another language, a text plays the same move, or one that it names in a language that is read, or none', async ({
  annotate,
}) => {
  const wrong: string[] = [];
  let texts = 0;
  for (const { position, move, pick } of sampleMoves(3)) {
    const [written, language] = [0, 1].map(() => LANGUAGES[pick(LANGUAGES.length)]!) as [Language, Language];
    const notation = { language: pick(2) ? language : 'english', isChosen: false } as const;
    for (const parts of spellingsOf(position, move, written).filter((one) =>
      one.some((part) => part.piece),
    )) {
      const text = textOf(parts);
      const got = played(position, text, notation);
      texts++;
      if (!got || sameMove(got, move)) continue;
      // French Rd1 is a rook's move to anyone who reads English alone, and Dutch Pf3 a pawn's.
      const namesIt = ({ text: letter, piece: named }: Part) =>
        // Latin letters stand in for Russian's bishop and knight.
        [`${LETTERS.english} P`, LETTERS[notation.language].replace('С', 'C').replace(/К$/, 'K')].some(
          (letters) =>
            named && ROLES[letters.split(' ').indexOf(letter)] === factsOf(position, got)[named.of],
        );
      const isOwn = notation.language === written;
      if (isOwn || !parts.every((part) => part.holds(factsOf(position, got)) || namesIt(part)))
        wrong.push(report(position, text, notation, got));
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(texts).toBeGreaterThan(2000);
  await annotate(`${texts} texts`);
});

test('a move with one false detail is among those offered, and what is offered can be typed', () => {
  const missed: string[] = [];
  for (const { position, move, pick } of sampleMoves(4)) {
    const notation = { language: LANGUAGES[pick(LANGUAGES.length)]!, isChosen: pick(2) === 0 };
    const text = `${makeSan(position, move)} ${move.promotion ? 'e.p.' : '=Q'}`;
    const offered = likelyMoves(position, text, { language: 'english', isChosen: false });
    const typed = played(position, sureSpelling(position, move, notation), notation);
    if (offered.length > 3 || !offered.some((one) => sameMove(one, move)) || !typed || !sameMove(typed, move))
      missed.push(report(position, text, notation, offered[0]));
  }
  expect(missed.slice(0, 10)).toEqual([]);
});
