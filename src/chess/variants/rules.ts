import type { Board } from '../board.js';
import { COLORS, type Color, opposite } from '../color.js';
import type { Extras } from '../extras.js';
import type { Ply } from '../history.js';
import type { Forbidden } from '../illegal-move.js';
import { kingSafeMoves } from '../legal-moves.js';
import { hasMatingMaterial } from '../material.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { Role } from '../role.js';
import { checkFault, kingCountFault, type SetupFault, strayPawnFault } from '../setup.js';
import type { Square } from '../square.js';
import { threatsTo } from '../threats.js';

export type RulesName =
  | 'standard'
  | 'crazyhouse'
  | 'atomic'
  | 'antichess'
  | 'horde'
  | 'kingofthehill'
  | 'threecheck'
  | 'racingkings';

export const WINS = [
  'checkmate',
  'king-exploded',
  'out-of-pieces',
  'out-of-moves',
  'horde-taken',
  'king-on-hill',
  'third-check',
  'race-won',
] as const;

/** An end that the position alone shows, and that leaves no move to make. */
export type End =
  | { readonly reason: (typeof WINS)[number]; readonly winner: Color }
  | { readonly reason: 'stalemate' | 'race-tied'; readonly winner?: undefined };

/** What a variant may change, with the standard rules as defaults. Each position carries one. */
export abstract class Rules {
  abstract readonly name: RulesName;
  readonly startFen: string = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  /** It also tells which parts a position has under these rules. */
  readonly startExtras: Extras = {};
  readonly promotions: readonly Role[] = ['queen', 'rook', 'bishop', 'knight'];
  readonly hasCastling: boolean = true;
  readonly kingsCapture: boolean = true;
  readonly forcesCaptures: boolean = false;
  /** Captures and pawn moves cannot be undone, so moves are counted from the last one. */
  readonly hasMoveLimit: boolean = true;
  /** The side with more on the board is ahead in material. */
  readonly countsMaterial: boolean = true;
  /** One side makes every move. No game is played so. */
  readonly isSolitaire: boolean = false;
  /** Where a king wins by arriving. */
  readonly goalSquares: readonly Square[] = [];

  /** Whether this side has a king that must be kept out of check. */
  isRoyal(_color: Color): boolean {
    return true;
  }

  /** The edge of the board that this side's army starts from, and that its player sits at. */
  edgeOf(color: Color): Color {
    return color;
  }

  /** The pieces that give check to this side. */
  checkers(position: Position, color: Color): readonly Square[] {
    const king = position.kingSquare(color);
    return king === undefined ? [] : threatsTo(position.board, king, color).attackers;
  }

  /** Those of the pieces' moves that may be played, while no goal is reached. */
  moves(position: Position): Move[] {
    return kingSafeMoves(position);
  }

  /** The variant's own reason against a move that the piece could make. */
  whyForbidden(_position: Position, _move: Move): Forbidden | undefined {
    return undefined;
  }

  /** The squares that a move clears of pieces, beyond what it takes in the usual way. */
  blast(_ply: Ply): readonly Square[] {
    return [];
  }

  /** What follows from a move that has been made on `board`, which may be changed further. */
  afterMove(before: Position, _move: Move, _board: Board): Extras {
    return before.extras;
  }

  /** The variant's own way to end a game, if it has come about. */
  goal(_position: Position): End | undefined {
    return undefined;
  }

  /** What it comes to when the side to move has no move. */
  whenStuck(position: Position): End {
    return position.isCheck()
      ? { reason: 'checkmate', winner: opposite(position.turn) }
      : { reason: 'stalemate' };
  }

  hasWinningMaterial({ board }: Position, color: Color): boolean {
    return hasMatingMaterial(board, color);
  }

  /** Whether any play could still give this side the win. If not, the opponent's flag is a draw. */
  canWin(position: Position, color: Color): boolean {
    return this.hasWinningMaterial(position, color);
  }

  /** A draw at once: neither side has enough to win with. */
  isInsufficient(position: Position): boolean {
    return !COLORS.some((color) => this.hasWinningMaterial(position, color));
  }

  /** A draw at once: there are pieces enough, but they can never get at each other. */
  isLocked(_position: Position): boolean {
    return false;
  }

  /** A draw at once: it is proved that no legal moves lead to a win (FIDE 5.2.2). It is asked at every move. */
  isDead(_position: Position): boolean {
    return false;
  }

  /** Why no game could have these pieces. */
  armyFault({ board }: Position): SetupFault | undefined {
    return kingCountFault(board, COLORS) ?? strayPawnFault(board.pieces());
  }

  /** Why no last move could have left this position. Its army and its rights are sound. */
  lastMoveFault(position: Position): SetupFault | undefined {
    return checkFault(position);
  }
}
