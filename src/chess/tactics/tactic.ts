import type { PlacedPiece } from '../board.js';
import type { Role } from '../role.js';

interface Motif<Theme extends string> {
  /** Lichess's name for it. */
  readonly theme: Theme;
  /** The index in the line of the winner's move that makes it. */
  readonly ply: number;
}

/** The move takes a piece that nothing defends. */
export interface HangingPiece extends Motif<'hangingPiece'> {
  readonly target: PlacedPiece;
}

/** After the move, the piece that made it attacks all of `targets`, the dearest first. */
export interface Fork extends Motif<'fork'> {
  readonly attacker: PlacedPiece;
  readonly targets: readonly PlacedPiece[];
}

/** After the move, `attacker` pins a piece to its king. */
export interface Pin extends Motif<'pin'> {
  readonly attacker: PlacedPiece;
  readonly pinned: PlacedPiece;
  /** The winner's piece that it could take but for the pin. With none, the pinned piece is itself the prey. */
  readonly spared?: PlacedPiece | undefined;
}

/** After the move, `attacker` attacks `front`. That steps aside, and the winner's next move takes `target`. */
export interface Skewer extends Motif<'skewer'> {
  readonly attacker: PlacedPiece;
  readonly front: PlacedPiece;
  readonly target: PlacedPiece;
}

/** The move opens the line from `attacker` to `target`, which is the king or falls to the winner's next move. */
export interface DiscoveredAttack extends Motif<'discoveredAttack'> {
  readonly attacker: PlacedPiece;
  readonly target: PlacedPiece;
}

/** After the move, `target` is attacked and has no safe square. The winner's next move takes it. */
export interface TrappedPiece extends Motif<'trappedPiece'> {
  readonly target: PlacedPiece;
}

export interface Promotion extends Motif<'promotion'> {
  readonly role: Role;
}

export interface Mate extends Motif<'mate' | 'backRankMate'> {
  readonly king: PlacedPiece;
}

export type Tactic = HangingPiece | Fork | Pin | Skewer | DiscoveredAttack | TrappedPiece | Promotion | Mate;

export type Theme = Tactic['theme'];

export const THEMES: readonly Theme[] = [
  'hangingPiece',
  'fork',
  'pin',
  'skewer',
  'discoveredAttack',
  'trappedPiece',
  'backRankMate',
  'promotion',
  'mate',
];
