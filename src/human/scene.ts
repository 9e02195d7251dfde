// A position as its mover sees it, with what they remember of the last few moves.
import type { Color } from '../chess/color.js';
import type { History } from '../chess/history.js';
import type { Move } from '../chess/move.js';
import { castlingTargets } from '../chess/pieces/king.js';
import type { Position } from '../chess/position.js';
import type { Square } from '../chess/square.js';
import { Row } from './row.js';
import { KINDS, ScratchBoard, seenBy, THEM, US, WORTH } from './scratch-board.js';
import { Search } from './search.js';
import { MEASURES, Survey } from './survey.js';

/** A move, with its squares as the scene has them. */
export interface Option {
  readonly move: Move;
  readonly kind: number;
  readonly from: Square;
  /** Where the piece lands: the king, in castling. */
  readonly to: Square;
  /** The kind that is taken, or 0. */
  readonly victim: number;
  readonly isCastling: boolean;
}

export const RECENT_PLIES = 4;
export const SCENE_FEATURES = 2 * MEASURES + 16;
/** In plies: how far back it is known when a piece arrived. */
const MEMORY = 15;
/** For each search that gives a feature. Only a board full of queens comes near it, and its time must be bounded too. */
export const MOST_NODES = 400;

/** One is used again and again, so nothing of it may be kept past the next `set`. */
export class Scene {
  readonly board = new ScratchBoard();
  readonly search = new Search(this.board);
  readonly survey = new Survey();
  /** As things stood at the mover's last turn. */
  readonly earlierBoard = new ScratchBoard();
  readonly earlierSurvey = new Survey();
  /** By square, how many plies ago its piece arrived. */
  readonly ages = new Int8Array(64);
  /** At `64 × from + to`, a bit for each of the mover's last two turns at which that move could have been made. */
  readonly passedOver = new Uint8Array(64 * 64);
  options: readonly Option[] = [];
  /** The last moves, the latest first. */
  recent: readonly Option[] = [];
  history!: History;
  private readonly row = new Row(SCENE_FEATURES);
  private undo = 0;

  set(history: History): void {
    const { position, positions, moves, length } = history;
    const { turn } = position;
    this.history = history;
    this.board.load(position, turn);
    this.survey.take(this.board);
    this.earlierBoard.load(positions[length - 2] ?? position, turn);
    this.earlierSurvey.take(this.earlierBoard);
    this.options = position.legalMoves().map((move) => optionOf(position, move, turn));
    this.recent = moves
      .slice(-RECENT_PLIES)
      .reverse()
      .map((move, back) => optionOf(positions[length - 1 - back]!, move, turn));
    this.ages.fill(MEMORY);
    for (let age = Math.min(MEMORY, length); age > 0; age--)
      this.ages[seenBy(turn, moves[length - age]!.to)] = age;
    this.passedOver.fill(0);
    for (const turnsAgo of [1, 2]) {
      for (const { from, to } of positions[length - 2 * turnsAgo]?.legalMoves() ?? [])
        this.passedOver[64 * seenBy(turn, from) + seenBy(turn, to)]! |= turnsAgo;
    }
  }

  /** Makes the move on the board, until `leave`. */
  enter(option: Option): void {
    const { move, from, to, kind } = option;
    const { position } = this.history;
    if (this.isSpecial(option)) this.board.load(position.play(move), position.turn);
    else this.undo = this.board.make(from, to, move.promotion ? KINDS[move.promotion] : kind);
  }

  leave(option: Option): void {
    const { position } = this.history;
    if (this.isSpecial(option)) this.board.load(position, position.turn);
    else this.board.unmake(option.from, option.to, this.undo);
  }

  /** Whether the game has been in the position that this move leads to. */
  repeats({ move }: Option): boolean {
    const { position, positions, length, reversiblePlies } = this.history;
    if (reversiblePlies < 3) return false;
    const { board } = position.play(move);
    for (let back = 3; back <= reversiblePlies; back += 2)
      if (positions[length - back]!.board.equals(board)) return true;
    return false;
  }

  /** What is true of the position, whichever move is made. */
  features(): Int8Array {
    const { board, search, survey, recent } = this;
    const { turn, castlingRooks, halfmoves, fullmoves } = this.history.position;
    const isCheck = board.isInCheck(US);
    const men = board.squares.reduce((sum, piece) => sum + WORTH[Math.abs(piece)]!, 0);
    const ourRights = castlingRooks.filter((rook) => seenBy(turn, rook) >= 56).length;
    search.reset(MOST_NODES);
    const threat = isCheck ? 0 : Math.round(search.value(THEM, 0, 1) / 100) + board.material;
    return this.row
      .restart()
      .addAll(survey.ours.measures)
      .addAll(survey.theirs.measures)
      .flag(turn === 'white')
      .flag(isCheck)
      .capped(board.material, 15)
      .capped(board.material, 3)
      .capped(men - 40, 100)
      .capped(threat, 12)
      .flag(threat > 0)
      .add(ourRights)
      .add(castlingRooks.length - ourRights)
      .capped(halfmoves, 30)
      .capped(fullmoves, 60)
      .capped(fullmoves, 12)
      .capped(this.options.length, 60)
      .add(WORTH[recent[0]?.victim ?? 0]!)
      .add(WORTH[recent[1]?.victim ?? 0]!)
      .flag(recent.length > 1 && recent[0]!.to === recent[1]!.to)
      .finish();
  }

  private isSpecial({ isCastling, victim, move }: Option): boolean {
    return isCastling || (victim !== 0 && move.to === this.history.position.enPassant);
  }
}

function optionOf(position: Position, move: Move, color: Color): Option {
  const isCastling = position.isCastling(move);
  const victim = position.capturedBy(move);
  return {
    move,
    kind: KINDS[position.mover(move).role],
    from: seenBy(color, move.from),
    to: seenBy(color, isCastling ? castlingTargets(move.from, move.to).king : move.to),
    victim: victim ? KINDS[victim.role] : 0,
    isCastling,
  };
}
