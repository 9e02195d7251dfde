import type { History, Ply } from '../../chess/history.js';
import { sentences } from '../phrases.js';
import type { Reader } from '../reader.js';
import { spokenMove } from '../spoken-move.js';
import { explosionText } from '../variant.js';
import { goOn, PAGE_LIMIT } from './pages.js';
import { type Answerer, firstMatch, type Scene } from './question.js';
import { colorsOf, OWNER } from './subject.js';

const RECENT_PLIES = 10;

const NUMBER = '(\\d{1,15})';
const RECENT = '(?:last|latest|recent|previous)';
const WHOLE_GAME =
  /^(all (of )?moves( played| so far)?|every move|moves (played|so far)|(whole|full|entire) (game|history)|move list|score ?sheet)$/;
const LAST_MOVES = new RegExp(`^(?:last|(?:move )?history|moves|${RECENT} (?:${NUMBER} )?moves)$`);
const LAST_MOVE = new RegExp(`^(?:was )?(?:(${OWNER}) )?${RECENT} move$`);
const ONE_MOVE = [
  new RegExp(`^(?:was )?move ?(?:number )?${NUMBER}$`),
  new RegExp(`^${NUMBER}(?:st|nd|rd|th) move$`),
];
const RANGE = [
  new RegExp(
    `^(?:all )?moves (?:from |since )?(?:move )?${NUMBER} (?:to|through|until) (?:move )?${NUMBER}$`,
  ),
  new RegExp(`^(?:all )?moves (?:from|since) (?:move )?${NUMBER}(?: on| onwards?)?$`),
];

export const playedMovesAnswer: Answerer = (text, scene) => {
  const { history } = scene;
  if (WHOLE_GAME.test(text)) return numbered(scene.reader, history, 0, Infinity);

  const [single] = firstMatch(text, ONE_MOVE) ?? [];
  const [first, last] = single ? [single, single] : (firstMatch(text, RANGE) ?? []);
  if (first) {
    const [from, to] = [Number(first), Number(last ?? Infinity)];
    return numbered(scene.reader, history, Math.min(from, to), Math.max(from, to));
  }

  const recent = LAST_MOVES.exec(text);
  if (recent) {
    const count = recent[1] ? 2 * Number(recent[1]) : RECENT_PLIES;
    if (count === 0) return undefined;
    return history.length === 0
      ? [scene.reader.say('describe-no-moves')]
      : firstPage(scene.reader, history.plies().slice(-count), Infinity);
  }

  const latest = LAST_MOVE.exec(text);
  return latest ? [lastMoveText(scene, latest[1])] : undefined;
};

function lastMoveText({ reader, history, side }: Scene, owner: string | undefined): string {
  const colors = colorsOf(owner, side);
  if (colors.length === 0) return reader.say('describe-onlooker');
  const ply = history.plies().findLast(({ before }) => colors.includes(before.turn));
  if (ply) return plyText(reader, ply);
  return owner
    ? reader.say('describe-not-moved-yet', { color: colors[0]! })
    : reader.say('describe-no-moves');
}

/** The moves whose numbers are in a range. A set-up position may start at any number. */
function numbered(reader: Reader, history: History, from: number, to: number): string[] {
  if (!history.lastPly) return [reader.say('describe-no-moves')];
  const plies = history.plies().filter(({ before }) => before.fullmoves >= from && before.fullmoves <= to);
  if (plies.length > 0) return firstPage(reader, plies, to);
  const [first, last] = [history.start.fullmoves, history.lastPly.before.fullmoves];
  return [
    first === last
      ? reader.say('describe-only-one-move', { from, first })
      : reader.say('describe-no-such-move', { from, first, last }),
  ];
}

/** A page ends after Black's move, so that the next can be asked for by its number. Only this page is put in words. */
function firstPage(reader: Reader, plies: readonly Ply[], lastNumber: number): string[] {
  const lines: string[] = [];
  let length = 0;
  for (const [index, ply] of plies.entries()) {
    const line = plyText(reader, ply);
    length += line.length + 1;
    if (length > PAGE_LIMIT) {
      const next = ply.before.fullmoves;
      if (plies[index - 1]?.before.fullmoves === next) lines.pop();
      return [
        ...lines,
        goOn(reader, lastNumber === Infinity ? `moves from ${next}` : `moves ${next} to ${lastNumber}`),
      ];
    }
    lines.push(line);
  }
  return lines;
}

function plyText(reader: Reader, ply: Ply): string {
  const move = reader.say('describe-move', {
    number: ply.before.fullmoves,
    turn: ply.before.turn,
    spoken: spokenMove(reader, ply),
  });
  return sentences(move, explosionText(reader, ply));
}
