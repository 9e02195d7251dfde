import { opposite } from '../color.js';
import type { Position } from '../position.js';
import type { SetupFault } from '../setup.js';
import { parseSquare, type Square } from '../square.js';
import { type End, Rules } from './rules.js';

/** A king that reaches the centre wins. */
export class KingOfTheHill extends Rules {
  readonly name = 'kingofthehill';
  override readonly goalSquares: readonly Square[] = ['d4', 'e4', 'd5', 'e5'].map(
    (name) => parseSquare(name)!,
  );

  override goal(position: Position): End | undefined {
    const winner = opposite(position.turn);
    return this.goalSquares.includes(position.kingSquare(winner)!)
      ? { reason: 'king-on-hill', winner }
      : undefined;
  }

  override hasWinningMaterial(): boolean {
    return true;
  }

  override lastMoveFault(position: Position): SetupFault | undefined {
    const { turn } = position;
    const hasWon = this.goalSquares.includes(position.kingSquare(turn)!);
    return hasWon ? { code: 'ended-earlier', winner: turn } : super.lastMoveFault(position);
  }
}
