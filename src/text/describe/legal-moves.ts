import { POCKET_ROLES } from '../../chess/extras.js';
import { castlingSide } from '../../chess/pieces/king.js';
import type { Position } from '../../chess/position.js';
import { type Square, squareName } from '../../chess/square.js';
import { capitalised } from '../phrases.js';
import { turnText } from '../position.js';
import type { Reader } from '../reader.js';
import type { Answerer } from './question.js';
import { aboutSubject } from './subject.js';

/** No check is marked, as that would give a puzzle away. */
export const legalMovesAnswer: Answerer = (text, scene) => {
  const { position } = scene.history;
  if (/^(all )?(legal( moves?| drops)?|possible (moves|drops))$/.test(text))
    return scene.isOver ? [scene.reader.say('chess-play-over')] : everyMove(scene.reader, position);
  const subject = /^(?:legal |possible )?moves (?:of|for|from) (.+)$/.exec(text)?.[1];
  const lines =
    subject && aboutSubject(subject, scene, (square) => movesLine(scene.reader, position, square));
  if (!lines) return undefined;
  return scene.isOver ? [scene.reader.say('chess-play-over')] : lines;
};

function everyMove(reader: Reader, position: Position): string[] {
  const movers = position.board
    .pieces(position.turn)
    .filter(({ square }) => position.legalMoves().some(({ from }) => from === square));
  return [
    turnText(reader, position),
    ...movers.map(({ square }) => movesLine(reader, position, square)),
    ...dropLines(reader, position),
  ];
}

/** Most empty squares are open to a drop, so they are named only where a check leaves few. */
function dropLines(reader: Reader, position: Position): string[] {
  return POCKET_ROLES.flatMap((role) => {
    const squares = position
      .legalMoves()
      .filter(({ drop }) => drop === role)
      .map(({ to }) => squareName(to));
    if (squares.length === 0) return [];
    if (position.isCheck()) return reader.say('describe-drop', { role, squares: squares.join(', ') });
    return role === 'pawn'
      ? reader.say('describe-drop-pawn-anywhere')
      : reader.say('describe-drop-anywhere', { role });
  });
}

function movesLine(reader: Reader, position: Position, square: Square): string {
  const piece = position.board.at(square);
  if (!piece) return reader.say('describe-empty', { square: squareName(square) });
  const name = `${capitalised(reader.noun(piece.role))} ${squareName(square)}`;
  if (piece.color !== position.turn) return reader.say('describe-not-turn', { name, color: piece.color });
  const targets = targetsFrom(reader, position, square).join(', ');
  return targets ? `${name}: ${targets}.` : reader.say('describe-cannot-move', { name });
}

export function targetsFrom(reader: Reader, position: Position, from: Square): string[] {
  return position
    .legalMoves()
    .filter((move) => move.from === from && (move.promotion ?? 'queen') === 'queen')
    .map((move) => {
      if (position.isCastling(move))
        return reader.say('chess-castles', { side: castlingSide(from, move.to) });
      const victim = position.capturedBy(move);
      return reader.say('describe-target', {
        square: squareName(move.to),
        victim: victim && !position.board.at(move.to) ? 'en-passant' : (victim?.role ?? 'none'),
        promotes: move.promotion !== undefined,
      });
    });
}
