import type { Ply } from '../history.js';
import type { Move } from '../move.js';
import type { Role } from '../role.js';
import { disambiguation } from './san.js';

/** All that it takes to say a move, as plain JSON. */
export interface MoveFacts {
  readonly move: Move;
  readonly role: Role;
  readonly isCastling: boolean;
  /** Another such piece could go there too. */
  readonly hasOrigin: boolean;
  readonly victim: Role | 'en-passant' | 'none';
}

export function factsOf({ before, move }: Ply): MoveFacts {
  const isCastling = before.isCastling(move);
  const victim = before.capturedBy(move);
  return {
    move,
    role: before.mover(move).role,
    isCastling,
    hasOrigin: !move.drop && !isCastling && Boolean(disambiguation(before, move)),
    victim: victim && !before.board.at(move.to) ? 'en-passant' : (victim?.role ?? 'none'),
  };
}
