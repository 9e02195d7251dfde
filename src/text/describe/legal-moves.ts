import { POCKET_ROLES } from '../../chess/extras.js';
import { castlingSide } from '../../chess/pieces/king.js';
import type { Position } from '../../chess/position.js';
import { type Square, squareName } from '../../chess/square.js';
import { capitalised, sideName } from '../phrases.js';
import { turnText } from '../position.js';
import type { Answerer } from './question.js';
import { aboutSubject } from './subject.js';

/** Of a game, or of an exercise whose position could be played on. */
const GAME_OVER = 'Play is over.';

/** No check is marked, as that would give a puzzle away. */
export const legalMovesAnswer: Answerer = (text, scene) => {
  const { position } = scene.history;
  if (/^(all )?(legal( moves?| drops)?|possible (moves|drops))$/.test(text))
    return scene.isOver ? [GAME_OVER] : everyMove(position);
  const subject = /^(?:legal |possible )?moves (?:of|for|from) (.+)$/.exec(text)?.[1];
  const lines = subject && aboutSubject(subject, scene, (square) => movesLine(position, square));
  if (!lines) return undefined;
  return scene.isOver ? [GAME_OVER] : lines;
};

function everyMove(position: Position): string[] {
  const movers = position.board
    .pieces(position.turn)
    .filter(({ square }) => position.legalMoves().some(({ from }) => from === square));
  return [
    turnText(position),
    ...movers.map(({ square }) => movesLine(position, square)),
    ...dropLines(position),
  ];
}

/** Most empty squares are open to a drop, so they are named only where a check leaves few. */
function dropLines(position: Position): string[] {
  return POCKET_ROLES.flatMap((role) => {
    const squares = position
      .legalMoves()
      .filter(({ drop }) => drop === role)
      .map(({ to }) => squareName(to));
    if (squares.length === 0) return [];
    const anywhere = role === 'pawn' ? 'any empty square of ranks 2 to 7' : 'any empty square';
    return `Drop a ${role}: ${position.isCheck() ? squares.join(', ') : anywhere}.`;
  });
}

function movesLine(position: Position, square: Square): string {
  const piece = position.board.at(square);
  if (!piece) return `${squareName(square)} is empty.`;
  const name = `${capitalised(piece.role)} ${squareName(square)}`;
  if (piece.color !== position.turn) return `${name}: it is not ${sideName(piece.color)}'s turn.`;
  return `${name}: ${targetsFrom(position, square).join(', ') || 'it cannot move'}.`;
}

export function targetsFrom(position: Position, from: Square): string[] {
  return position
    .legalMoves()
    .filter((move) => move.from === from && (move.promotion ?? 'queen') === 'queen')
    .map((move) => {
      if (position.isCastling(move)) return `castles ${castlingSide(from, move.to)}`;
      const victim = position.capturedBy(move);
      const takes = victim ? `takes ${victim.role} on ` : '';
      const enPassant = victim && !position.board.at(move.to) ? ' en passant' : '';
      return `${takes}${squareName(move.to)}${enPassant}${move.promotion ? ' promoting' : ''}`;
    });
}
