import type { PlacedPiece } from '../board.js';
import { directionBetween, ray } from '../geometry.js';
import type { History } from '../history.js';
import { pseudoLegalMoves } from '../legal-moves.js';
import type { Position } from '../position.js';
import { threatsTo } from '../threats.js';
import { isDefended, pieceOn, targetsOf, worth } from './safety.js';
import type { Pin } from './tactic.js';

/** A pin to the king that does some work: it stops a good capture, or holds a piece where it will be lost. */
export function pinAt(line: History, ply: number): Pin | undefined {
  const position = line.positions[ply + 1]!;
  const { board, turn } = position;
  const king = position.kingSquare(turn)!;
  for (const square of threatsTo(board, king, turn).pinned) {
    const pinned = pieceOn(board, square);
    const beyond = ray(square, directionBetween(king, square)!);
    const attacker = pieceOn(board, beyond.find((step) => board.at(step))!);
    const spared = targetsOf(board, pinned).find(
      (target) =>
        target.square !== attacker.square && (worth(target) > worth(pinned) || !isDefended(board, target)),
    );
    if (spared || isHeldToBeTaken(position, pinned, attacker))
      return { theme: 'pin', ply, attacker, pinned, spared };
  }
  return undefined;
}

function isHeldToBeTaken(position: Position, pinned: PlacedPiece, attacker: PlacedPiece): boolean {
  if (worth(pinned) > worth(attacker)) return true;
  const { board, turn } = position;
  const king = position.kingSquare(turn)!;
  const couldFlee = pseudoLegalMoves(position).some(
    ({ from, to }) => from === pinned.square && directionBetween(king, to) !== directionBetween(king, from),
  );
  const hitsBack = targetsOf(board, pinned).some(({ square }) => square === attacker.square);
  return couldFlee && !hitsBack && !isDefended(board, pinned);
}
