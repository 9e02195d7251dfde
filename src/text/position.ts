import type { PlacedPiece } from '../chess/board.js';
import { COLORS, type Color } from '../chess/color.js';
import type { Ply } from '../chess/history.js';
import { shownLeads } from '../chess/material.js';
import { factsOf } from '../chess/notation/move-facts.js';
import type { Position } from '../chess/position.js';
import { ROLES } from '../chess/role.js';
import { columnOf, rowOf, squareName } from '../chess/square.js';
import type { Reader } from './reader.js';
import { spokenMove } from './spoken-move.js';
import { dutyOf, explosionText, extrasLines } from './variant.js';

/** `king g1; rooks a1 and f1`, from the king down and from file a. */
export function piecesText(reader: Reader, pieces: readonly PlacedPiece[]): string {
  const inOrder = pieces.toSorted(
    (a, b) => columnOf(a.square) - columnOf(b.square) || rowOf(b.square) - rowOf(a.square),
  );
  return ROLES.flatMap((role) => {
    const squares = inOrder
      .filter(({ piece }) => piece.role === role)
      .map(({ square }) => squareName(square));
    return squares.length === 0
      ? []
      : reader.say('chess-squares-of', { role, count: squares.length, squares: reader.list(squares) });
  }).join('; ');
}

export function turnText(reader: Reader, position: Position): string {
  const { turn } = position;
  const end = position.end();
  if (!end || position.rules.isSolitaire)
    return `${toMoveText(reader, reader.side(turn), position, position.isCheck())}.`;
  if (end.reason === 'checkmate') return reader.say('chess-checkmated', { turn });
  if (end.reason === 'stalemate') return reader.say('chess-stalemated', { turn });
  return end.winner
    ? reader.say('chess-has-won-by', { winner: end.winner, reason: end.reason })
    : reader.say('chess-drawn-by', { reason: end.reason });
}

/** With what they have no choice about, and with no full stop. */
export function toMoveText(reader: Reader, player: string, position: Position, isCheck = false): string {
  return reader.say('chess-to-move', { player, isCheck, duty: dutyOf(position) });
}

export function leadText(reader: Reader, position: Position): string | undefined {
  const leads = shownLeads(position);
  const leader = COLORS.find((color) => leads[color].points > 0);
  return leader && reader.say('chess-material-lead', { leader, points: leads[leader].points });
}

/** All that the picture shows, a sentence a line. It fits Discord's alt text even with 64 pieces. */
export function positionLines(
  reader: Reader,
  position: Position,
  lastPly: Ply | undefined,
  isOver = false,
): string[] {
  const army = (color: Color): string =>
    position.board.pieces(color).length > 0
      ? `${reader.side(color)}: ${piecesText(reader, position.board.pieces(color))}.`
      : reader.say('chess-no-pieces', { color });
  const lead = leadText(reader, position);
  const explosion = lastPly && explosionText(reader, lastPly);
  return [
    ...(position.rules.name === 'standard' ? [] : [`${reader.noun(position.rules.name)}.`]),
    isOver && position.legalMoves().length > 0 ? reader.say('chess-play-over') : turnText(reader, position),
    ...(lastPly
      ? [
          reader.say('chess-last-move', {
            color: lastPly.before.turn,
            spoken: spokenMove(reader, lastPly),
            isAction: lastPly.move.drop !== undefined || factsOf(lastPly).isCastling,
          }),
        ]
      : []),
    ...(explosion ? [explosion] : []),
    ...COLORS.map(army),
    ...extrasLines(reader, position),
    ...(lead ? [lead] : []),
  ];
}
