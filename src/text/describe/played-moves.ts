import type { History, Ply } from '../../chess/history.js';
import { sideName } from '../phrases.js';
import { spokenMove } from '../spoken-move.js';
import { explosionText } from '../variant.js';
import { goOn, PAGE_LIMIT } from './pages.js';
import { type Answerer, firstMatch, type Scene } from './question.js';
import { colorsOf, ONLOOKER, OWNER } from './subject.js';

const RECENT_PLIES = 10;
const NO_MOVES = 'No move has been played yet.';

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
  if (WHOLE_GAME.test(text)) return numbered(history, 0, Infinity);

  const [single] = firstMatch(text, ONE_MOVE) ?? [];
  const [first, last] = single ? [single, single] : (firstMatch(text, RANGE) ?? []);
  if (first) {
    const [from, to] = [Number(first), Number(last ?? Infinity)];
    return numbered(history, Math.min(from, to), Math.max(from, to));
  }

  const recent = LAST_MOVES.exec(text);
  if (recent) {
    const count = recent[1] ? 2 * Number(recent[1]) : RECENT_PLIES;
    if (count === 0) return undefined;
    return history.length === 0 ? [NO_MOVES] : firstPage(history.plies().slice(-count), Infinity);
  }

  const latest = LAST_MOVE.exec(text);
  return latest ? [lastMoveText(scene, latest[1])] : undefined;
};

function lastMoveText({ history, side }: Scene, owner: string | undefined): string {
  const colors = colorsOf(owner, side);
  if (colors.length === 0) return ONLOOKER;
  const ply = history.plies().findLast(({ before }) => colors.includes(before.turn));
  if (ply) return plyText(ply);
  return owner ? `${sideName(colors[0]!)} has not moved yet.` : NO_MOVES;
}

/** The moves whose numbers are in a range. A set-up position may start at any number. */
function numbered(history: History, from: number, to: number): string[] {
  if (!history.lastPly) return [NO_MOVES];
  const plies = history.plies().filter(({ before }) => before.fullmoves >= from && before.fullmoves <= to);
  if (plies.length > 0) return firstPage(plies, to);
  const [first, last] = [history.start.fullmoves, history.lastPly.before.fullmoves];
  const known =
    first === last ? `Only move ${first} has been played` : `The moves run from ${first} to ${last}`;
  return [`There is no move ${from}. ${known}.`];
}

/** A page ends after Black's move, so that the next can be asked for by its number. Only this page is put in words. */
function firstPage(plies: readonly Ply[], lastNumber: number): string[] {
  const lines: string[] = [];
  let length = 0;
  for (const [index, ply] of plies.entries()) {
    const line = plyText(ply);
    length += line.length + 1;
    if (length > PAGE_LIMIT) {
      const next = ply.before.fullmoves;
      if (plies[index - 1]?.before.fullmoves === next) lines.pop();
      return [
        ...lines,
        goOn(lastNumber === Infinity ? `moves from ${next}` : `moves ${next} to ${lastNumber}`),
      ];
    }
    lines.push(line);
  }
  return lines;
}

function plyText(ply: Ply): string {
  const move = `Move ${ply.before.fullmoves}, ${sideName(ply.before.turn)}: ${spokenMove(ply)}.`;
  return [move, explosionText(ply)].filter(Boolean).join(' ');
}
