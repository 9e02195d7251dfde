import { COLORS, type Color } from '../color.js';
import { hasMatingMaterial } from '../material.js';
import type { Move } from '../move.js';
import type { Position } from '../position.js';
import type { Square } from '../square.js';
import { findBlockade } from './blockade.js';
import { hasMatingNet } from './mating-net.js';

/** How hard to look. It is counted and never timed, so that every machine gives one position the same result. */
export interface Effort {
  /** In moves played. */
  readonly budget: number;
  /** A line is followed only while one side has at most this many moves: with more, there is no end of lines. */
  readonly fewMoves: number;
}

/** About as long as this many moves take. */
const COST_OF_A_BLOCKADE = 10;
/** The layout of the start, which most searches never get past. */
const UNNUMBERED = -1;

interface Node {
  readonly position: Position;
  /** Numbers everything about the position but the turn and where the kings stand. */
  readonly layout: number;
  /** Whether the move before could have changed what material and a blockade say. */
  readonly isChanged: boolean;
  /** Whether the other side had a free choice of that move. */
  readonly wasFree: boolean;
}

/**
 * Whether it is proved that none of these sides can mate by any legal moves, under the standard rules. Every line must
 * end in something else, come back to an earlier position, or reach one that material or a blockade settles.
 * False means only that there is no proof.
 */
export function cannotMate(start: Position, colors: readonly Color[], effort: Effort): boolean {
  return new Search(colors, effort).proves(start);
}

class Search {
  private readonly layouts = new Map<string, number>();
  private readonly seen = new Set<number>();
  private readonly open: Node[] = [];
  private spent = 0;

  constructor(
    private readonly colors: readonly Color[],
    private readonly effort: Effort,
  ) {}

  proves(start: Position): boolean {
    let node: Node | undefined = { position: start, layout: UNNUMBERED, isChanged: true, wasFree: false };
    for (; node; node = this.open.pop()) {
      if (this.spent > this.effort.budget) return false;
      const { position } = node;
      const end = position.end();
      if (end?.winner && this.colors.includes(end.winner)) return false;
      if (end || (node.isChanged && this.isSettled(position))) continue;
      if (!this.expand(node)) return false;
    }
    return true;
  }

  private isSettled(position: Position): boolean {
    const armed = this.colors.filter((color) => hasMatingMaterial(position.board, color));
    if (armed.length === 0) return true;
    this.spent += COST_OF_A_BLOCKADE;
    const blockade = findBlockade(position);
    return blockade !== undefined && !armed.some((color) => hasMatingNet(blockade, color));
  }

  /** False if the search should be given up. */
  private expand({ position, layout, wasFree }: Node): boolean {
    const moves = position.legalMoves();
    const isFree = this.isFree(position);
    if (isFree && wasFree) return false;
    // An ordinary position ends here, before all of its moves are played.
    if (isFree && layout === UNNUMBERED && this.isFree(position.play(moves[0]!))) return false;

    const wasPassing = isPassing(position);
    const irreversible: Node[] = [];
    for (const move of moves) {
      const isStep = layout !== UNNUMBERED && isKingStep(position, move);
      if (isStep && !this.isNew(layout, move.to, position)) continue;
      const next = position.play(move);
      this.spent++;
      const child = {
        position: next,
        layout: isStep ? layout : this.layoutOf(next),
        isChanged: wasPassing || next.halfmoves === 0,
        wasFree: isFree,
      };
      if (isStep || this.isNew(child.layout, next.kingSquare(position.turn)!, position))
        (next.halfmoves === 0 ? irreversible : this.open).push(child);
    }
    // These are looked at first, since they are what frees a position that is not dead.
    this.open.push(...irreversible);
    return true;
  }

  private isFree(position: Position): boolean {
    return position.legalMoves().length > this.effort.fewMoves && !isPassing(position);
  }

  /** Notes the position that a move from `before` leads to, which leaves the mover's king on `king`. */
  private isNew(layout: number, king: Square, before: Position): boolean {
    const isWhite = before.turn === 'white';
    const key =
      ((layout * 64 + king) * 64 + before.kingSquare(isWhite ? 'black' : 'white')!) * 2 + Number(isWhite);
    return this.seen.size < this.seen.add(key).size;
  }

  private layoutOf({ board, castlingRooks, enPassant }: Position): number {
    const codes = [enPassant ?? 64, castlingRooks.length, ...castlingRooks];
    for (const color of COLORS) {
      for (let square = board.nextOf(color, 0); square >= 0; square = board.nextOf(color, square + 1)) {
        const { role, letter } = board.at(square)!;
        if (role !== 'king') codes.push(square, letter.charCodeAt(0));
      }
    }
    const key = String.fromCharCode(...codes);
    if (!this.layouts.has(key)) this.layouts.set(key, this.layouts.size);
    return this.layouts.get(key)!;
  }
}

/** Whether the move changes nothing but the king's square and the turn. */
function isKingStep(position: Position, move: Move): boolean {
  const { board, turn, castlingRooks, enPassant } = position;
  return (
    move.from === position.kingSquare(turn) &&
    board.at(move.to) === undefined &&
    castlingRooks.length === 0 &&
    enPassant === undefined
  );
}

/** A check or an en passant capture lasts one move, and may be all that stands in the way of a blockade. */
function isPassing(position: Position): boolean {
  return position.isCheck() || position.legalEnPassant() !== undefined;
}
