// A small alpha-beta search that counts material and sees mates. What else matters in a position is left to the model.
import { columnOf, rowOf, type Square } from '../chess/square.js';
import {
  BISHOP,
  endWay,
  firstWay,
  KING,
  KNIGHT,
  PAWN,
  QUEEN,
  ROOK,
  type ScratchBoard,
  type Side,
  STEP,
  slides,
  stepsOf,
  US,
  WORTH,
  wayTo,
} from './scratch-board.js';

/** In centipawns, less one for each ply that it takes. */
export const MATE = 10_000;
export const LEAST_MATE = MATE - 100;

const DEEPEST = 24;
/** No position has more moves than this. */
const WIDEST = 256;
const KILLER_RANK = 8;

/** In a table of the kinds that may land on each square, every kind. */
const ANY_KIND = 0xff;

export class Search {
  /** How many positions it has seen. Past `nodeLimit` it gives up, and its values mean nothing. */
  nodes = 0;
  nodeLimit = Number.POSITIVE_INFINITY;
  /** In centipawns for us, besides material. */
  bonus: ((board: ScratchBoard) => number) | undefined;
  /** For each ply, its moves as `rank << 12 | from << 6 | to`. Those of higher rank are tried first. */
  private readonly moves = new Int32Array((DEEPEST + 1) * WIDEST);
  /** For each ply, the last quiet move that refuted a line. */
  private readonly killers = new Int32Array(DEEPEST + 1);
  /** By square, a bit for each kind whose quiet move there is to be listed. */
  private readonly wanted = new Uint8Array(64);
  private end = 0;

  constructor(private readonly board: ScratchBoard) {}

  get isSpent(): boolean {
    return this.nodes > this.nodeLimit;
  }

  /** Forgets the last position, so that no answer depends on what was asked before. */
  reset(nodeLimit = Number.POSITIVE_INFINITY, bonus?: Search['bonus']): void {
    this.nodes = 0;
    this.nodeLimit = nodeLimit;
    this.bonus = bonus;
    this.killers.fill(0);
  }

  /**
   * In centipawns for `side`, which is to move. Every move is tried for `depth` plies. Then come captures alone,
   * with checks too for the first `checks` plies of those.
   */
  value(side: Side, depth: number, checks: number, alpha = -MATE, beta = MATE, ply = 0): number {
    const { board, moves } = this;
    const standing = side * (100 * board.material + (this.bonus ? this.bonus(board) : 0));
    if (++this.nodes > this.nodeLimit || ply === DEEPEST) return standing;
    const checker = board.cheapestAttacker(board.kingOf(side), -side);
    const mustMove = depth > 0 || checker >= 0;
    let best = mustMove ? -MATE : standing;
    if (best >= beta) return best;

    if (checker >= 0) this.wantEvasions(side, checker);
    else if (depth <= 0 && checks > 0) this.wantChecks(side);
    else this.wanted.fill(depth > 0 ? ANY_KIND : 0);
    const end = this.list(side, ply);
    for (let index = ply * WIDEST; index < end; index++) {
      const move = takeBest(moves, index, end);
      const from = (move >> 6) & 63;
      const to = move & 63;
      const becomes = this.landing(from, to);
      if (!mustMove && !this.isPromising(from, to, becomes, Math.max(alpha, best) - standing, checks))
        continue;
      const undo = board.make(from, to, becomes);
      const value = board.isInCheck(side)
        ? -MATE
        : -this.value(
            -side,
            depth - 1,
            depth > 0 ? checks : checks - 1,
            -beta,
            -Math.max(alpha, best),
            ply + 1,
          );
      board.unmake(from, to, undo);
      if (value > best) best = value;
      if (best < beta) continue;
      if (board.squares[to] === 0) this.killers[ply] = move & 4095;
      break;
    }
    if (best > -MATE) return best;
    return checker >= 0 ? ply + 1 - MATE : 0;
  }

  /** How many legal moves `side` has, counted up to `most`. */
  countMoves(side: Side, most: number): number {
    const { board, moves } = this;
    this.wanted.fill(ANY_KIND);
    const end = this.list(side, 0);
    let count = 0;
    for (let index = 0; index < end && count < most; index++) {
      const from = (moves[index]! >> 6) & 63;
      const to = moves[index]! & 63;
      const undo = board.make(from, to, board.squares[from]!);
      if (!board.isInCheck(side)) count++;
      board.unmake(from, to, undo);
    }
    return count;
  }

  private landing(from: Square, to: Square): number {
    const piece = this.board.squares[from]!;
    return (piece === PAWN || piece === -PAWN) && rowOf(to) % 7 === 0 ? piece * QUEEN : piece;
  }

  /** A check is worth a look while checks are, and a capture if it loses nothing and may win what is `needed`. */
  private isPromising(from: Square, to: Square, becomes: number, needed: number, checks: number): boolean {
    const { board } = this;
    if (becomes !== board.squares[from]) return true;
    if (checks > 0 && board.wouldAttack(becomes, to, board.kingOf(becomes > 0 ? -US : US))) return true;
    const prize = WORTH[Math.abs(board.squares[to]!)]!;
    return 100 * prize > needed && (prize >= WORTH[Math.abs(becomes)]! || board.exchangeAfter(from, to) >= 0);
  }

  /** The king's own steps, and whatever comes between it and the checker. */
  private wantEvasions(side: Side, checker: Square): void {
    const king = this.board.kingOf(side);
    const way = wayTo(king, checker);
    this.wanted.fill(1 << KING);
    if (way < 0) return;
    for (let to = STEP[8 * king + way]!; to !== checker; to = STEP[8 * to + way]!) this.wanted[to] = ANY_KIND;
  }

  /** Direct checks by pieces. A pawn's and a discovered one are missed. */
  private wantChecks(side: Side): void {
    const { wanted, board } = this;
    const king = board.kingOf(-side);
    wanted.fill(0);
    for (let way = 0; way < 8; way++) {
      const jump = stepsOf(KNIGHT)[8 * king + way]!;
      if (jump >= 0) wanted[jump] = 1 << KNIGHT;
      for (let to = STEP[8 * king + way]!; to >= 0 && board.squares[to] === 0; to = STEP[8 * to + way]!)
        wanted[to] = (1 << QUEEN) | (1 << (way < 4 ? ROOK : BISHOP));
    }
  }

  /** Lists captures, promotions and the wanted moves, legal or not, and gives the index after the last. */
  private list(side: Side, ply: number): number {
    const { wanted, board } = this;
    const { squares } = board;
    this.end = ply * WIDEST;
    for (let from = 0; from < 64; from++) {
      const piece = squares[from]!;
      const kind = side * piece;
      if (kind <= 0) continue;
      if (kind === PAWN) {
        this.listPawn(side, from, ply);
        continue;
      }
      const steps = stepsOf(kind);
      const isSlider = slides(kind);
      for (let way = firstWay(piece), end = endWay(piece); way < end; way++) {
        for (let to = steps[8 * from + way]!; to >= 0; to = steps[8 * to + way]!) {
          const met = squares[to]!;
          if (met !== 0) {
            if (side * met < 0) this.addCapture(from, to, kind, -side * met);
            break;
          }
          if ((wanted[to]! >> kind) & 1) this.addQuiet(from, to, ply);
          if (!isSlider) break;
        }
      }
    }
    return this.end;
  }

  private listPawn(side: Side, from: Square, ply: number): void {
    const { wanted, board } = this;
    const { squares } = board;
    const to = from - 8 * side;
    if (columnOf(to) > 0 && side * squares[to - 1]! < 0)
      this.addCapture(from, to - 1, PAWN, -side * squares[to - 1]!);
    if (columnOf(to) < 7 && side * squares[to + 1]! < 0)
      this.addCapture(from, to + 1, PAWN, -side * squares[to + 1]!);
    if (squares[to] !== 0) return;
    if (to < 8 || to >= 56) this.addCapture(from, to, PAWN, QUEEN);
    else if (wanted[to] === ANY_KIND) this.addQuiet(from, to, ply);
    const further = to - 8 * side;
    if (rowOf(from) === (side === US ? 6 : 1) && squares[further] === 0 && wanted[further] === ANY_KIND)
      this.addQuiet(from, further, ply);
  }

  /** The greatest victim first, by the least attacker. */
  private addCapture(from: Square, to: Square, kind: number, victim: number): void {
    this.add(from, to, 16 * victim + 8 - kind);
  }

  private addQuiet(from: Square, to: Square, ply: number): void {
    this.add(from, to, this.killers[ply] === ((from << 6) | to) ? KILLER_RANK : 0);
  }

  private add(from: Square, to: Square, rank: number): void {
    this.moves[this.end++] = (rank << 12) | (from << 6) | to;
  }
}

/** One step of a selection sort, since most lists are left after their first moves. */
function takeBest(moves: Int32Array, start: number, end: number): number {
  let best = start;
  for (let index = start + 1; index < end; index++) if (moves[index]! > moves[best]!) best = index;
  const move = moves[best]!;
  moves[best] = moves[start]!;
  return move;
}
