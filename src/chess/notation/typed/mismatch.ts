import type { Color } from '../../color.js';
import { inHand } from '../../extras.js';
import { castlingMove, type IllegalMove, whyIllegal, whyNoCastling } from '../../illegal-move.js';
import { pseudoLegalMoves } from '../../legal-moves.js';
import { dropsOf, type Move } from '../../move.js';
import { castlingSide } from '../../pieces/king.js';
import type { Position } from '../../position.js';
import type { Role } from '../../role.js';
import type { Square } from '../../square.js';
import { type Claims, originOf, targetOf } from './claims.js';
import {
  type Aspect,
  agrees,
  asCastling,
  fitsColors,
  fitsNumber,
  isFrom,
  movesFitting,
  untrueAspects,
} from './matching.js';

/** Why no legal move is as a text says. */
export type Mismatch =
  | IllegalMove
  | {
      readonly code: 'no-such-piece';
      readonly role: Role;
      readonly row?: number;
      readonly column?: number;
      readonly isInPocket?: boolean;
    }
  | { readonly code: 'bad-promotion'; readonly roles: readonly Role[] }
  | { readonly code: 'other-piece-there'; readonly role: Role; readonly square: Square }
  | { readonly code: 'none-can-reach'; readonly role: Role; readonly to: Square }
  | { readonly code: 'nothing-there'; readonly square: Square }
  | { readonly code: 'wrong-color'; readonly color: Color }
  | { readonly code: 'wrong-number'; readonly color: Color; readonly number: number }
  | {
      readonly code:
        | 'nothing-to-play'
        | 'empty-pocket'
        | 'no-such-capture'
        | 'not-en-passant'
        | 'not-a-promotion'
        | 'no-such-promotion';
    };

/** `earlier` holds the game's positions so far, which tell how a castling right was lost. */
export function mismatchOf(position: Position, claims: Claims, earlier: readonly Position[]): Mismatch {
  if (position.rules.goal(position)) return { code: 'nothing-to-play' };
  if (!fitsNumber(position, claims))
    return { code: 'wrong-number', color: position.turn, number: position.fullmoves };
  const possible = pseudoLegalMoves(position);
  const [unsafe] = movesFitting(position, claims, possible);
  if (unsafe) {
    return position.isCastling(unsafe)
      ? whyNoCastling(position, castlingSide(unsafe.from, unsafe.to), earlier)
      : whyIllegal(position, unsafe);
  }
  if (!fitsColors(position, claims)) return { code: 'wrong-color', color: position.turn };

  const route = asCastling(position, claims) ?? claims;
  const [nearest] = possible
    .map((move) => ({ move, untrue: untrueAspects(position, route, move) }))
    .filter(({ untrue }) => !untrue.some((aspect) => ['role', 'origin', 'target'].includes(aspect)))
    .sort((a, b) => a.untrue.length - b.untrue.length);
  if (nearest) return untrueDetail(position, claims, nearest.move, nearest.untrue[0]);
  if (claims.drops) {
    const role = claims.role ?? inHand(position.extras, position.turn).at(-1);
    if (!role && position.extras.pockets) return { code: 'empty-pocket' };
    return whyIllegal(position, dropsOf(role ?? 'pawn')[targetOf(claims)!]!);
  }
  if (!route.castles) return whyNoRoute(position, claims);
  return whyNoCastling(
    position,
    route.side ?? (castlingMove(position, 'kingside') ? 'kingside' : 'queenside'),
    earlier,
  );
}

/** How near a cause comes to a legal move. Of several pieces or readings, the nearest is the one that was meant. */
export function nearness(cause: Mismatch): number {
  if (
    ['no-such-piece', 'none-can-reach', 'no-such-capture', 'no-drops', 'not-in-pocket'].includes(cause.code)
  )
    return 0;
  // A piece after a capture's square is more likely its victim than a promotion that cannot be.
  if (cause.code === 'not-a-promotion') return 2.5;
  if (cause.code !== 'obstacle') return 3;
  if (cause.obstacle.code === 'wrong-shape') return 0;
  return cause.obstacle.code === 'blocked' || cause.obstacle.code === 'too-far' ? 1 : 2;
}

/** The piece can go there, but something else that was said of the move is not so. */
function untrueDetail(position: Position, claims: Claims, move: Move, aspect: Aspect | undefined): Mismatch {
  const hasTarget = claims.castles || targetOf(claims) !== undefined;
  if (aspect === 'promotion') {
    if (move.promotion) return { code: 'bad-promotion', roles: position.rules.promotions };
    return { code: hasTarget || claims.takes ? 'not-a-promotion' : 'no-such-promotion' };
  }
  if (claims.isEnPassant) return { code: 'not-en-passant' };
  if (claims.castles || !hasTarget) return { code: 'no-such-capture' };
  const victim = position.capturedBy(move);
  if (!victim) return { code: 'nothing-there', square: move.to };
  const square = position.mover(move).captureSquare(position.board, move);
  return { code: 'other-piece-there', role: victim.role, square };
}

function whyNoRoute(position: Position, claims: Claims): Mismatch {
  const { role, fromRow: row, fromColumn: column } = claims;
  const [from, to] = [originOf(claims), targetOf(claims)];
  const standing = from === undefined ? undefined : position.board.at(from);
  if (from !== undefined && standing?.color === position.turn && !agrees(role, standing.role))
    return { code: 'other-piece-there', role: standing.role, square: from };
  if (from !== undefined && to !== undefined) return whyIllegal(position, { from, to });

  const pieces = position.board
    .pieces(position.turn)
    .filter(({ piece, square }) => piece.role === role && isFrom(claims, square));
  if (role && pieces.length === 0) {
    const isInPocket = (row ?? column) === undefined && inHand(position.extras, position.turn).includes(role);
    return { code: 'no-such-piece', role, row, column, isInPocket };
  }
  if (!role || to === undefined) return { code: claims.takes ? 'no-such-capture' : 'no-such-promotion' };

  const [nearest] = pieces
    .map(({ square }) => whyIllegal(position, { from: square, to }))
    .sort((a, b) => nearness(b) - nearness(a));
  return nearest && (pieces.length === 1 || nearness(nearest) > 0)
    ? nearest
    : { code: 'none-can-reach', role, to };
}
