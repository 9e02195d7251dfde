import type { PlacedPiece } from '../chess/board.js';
import { COLORS, type Color, opposite } from '../chess/color.js';
import type { Ply } from '../chess/history.js';
import { shownLeads } from '../chess/material.js';
import type { Position } from '../chess/position.js';
import { ROLES } from '../chess/role.js';
import { columnOf, rowOf, squareName } from '../chess/square.js';
import { hasStandardRules, VARIANT_NAMES } from '../chess/variant.js';
import { REASON_NAMES } from './outcome.js';
import { listed, sideName } from './phrases.js';
import { spokenMove } from './spoken-move.js';
import { dutyText, explosionText, extrasLines } from './variant.js';

/** `king g1; rooks a1 and f1`, from the king down and from file a. */
export function piecesText(pieces: readonly PlacedPiece[]): string {
  const inOrder = pieces.toSorted(
    (a, b) => columnOf(a.square) - columnOf(b.square) || rowOf(b.square) - rowOf(a.square),
  );
  return ROLES.flatMap((role) => {
    const squares = inOrder
      .filter(({ piece }) => piece.role === role)
      .map(({ square }) => squareName(square));
    return squares.length === 0 ? [] : `${role}${squares.length > 1 ? 's' : ''} ${listed(squares)}`;
  }).join('; ');
}

export function turnText(position: Position): string {
  const side = sideName(position.turn);
  const end = position.end();
  const duty = dutyText(position);
  if (!end)
    return `${side} to move${position.isCheck() ? ', in check' : ''}${duty ? `, and must ${duty}` : ''}.`;
  if (end.reason === 'checkmate' || end.reason === 'stalemate') return `${side} is ${end.reason}d.`;
  return `${end.winner ? `${sideName(end.winner)} has won` : 'It is a draw'} by ${REASON_NAMES[end.reason]}.`;
}

export function leadText(position: Position): string | undefined {
  const leads = shownLeads(position);
  const leader = COLORS.find((color) => leads[color].points > 0);
  return leader && `${sideName(leader)} is ${leads[leader].points} ahead in material.`;
}

/** All that the picture shows, a sentence a line. It fits Discord's alt text even with 64 pieces. */
export function positionLines(position: Position, lastPly: Ply | undefined, isOver = false): string[] {
  const army = (color: Color): string =>
    `${sideName(color)}: ${piecesText(position.board.pieces(color)) || 'no pieces'}.`;
  const lead = leadText(position);
  const explosion = lastPly && explosionText(lastPly);
  return [
    ...(hasStandardRules(position) ? [] : [`${VARIANT_NAMES[position.rules.name]}.`]),
    isOver && position.legalMoves().length > 0 ? 'Play is over.' : turnText(position),
    ...(lastPly ? [`Last move: ${sideName(opposite(position.turn))}'s ${spokenMove(lastPly)}.`] : []),
    ...(explosion ? [explosion] : []),
    ...COLORS.map(army),
    ...extrasLines(position),
    ...(lead ? [lead] : []),
  ];
}
