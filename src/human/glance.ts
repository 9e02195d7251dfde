// What strikes a player about a move at first sight. This is worked out for every legal move, so it is cheap.
import { columnOf, rowOf, type Square } from '../chess/square.js';
import { Row } from './row.js';
import type { Option, Scene } from './scene.js';
import {
  distance,
  endWay,
  firstWay,
  KING,
  PAWN,
  QUEEN,
  ROOK,
  seenBy,
  slides,
  stepsOf,
  THEM,
  US,
  WORTH,
} from './scratch-board.js';
import { pinBehind, rowsAhead } from './survey.js';

const POST_FEATURES = 28;
export const GLANCE_FEATURES = 2 * POST_FEATURES + 40;

export class Glance {
  private readonly row = new Row(GLANCE_FEATURES);
  private readonly origin = new Row(POST_FEATURES);
  /** A piece's moves come one after another, and share what is said of its origin. */
  private described: Option | undefined;
  private options: readonly Option[] = [];

  constructor(private readonly scene: Scene) {}

  /** The answer holds until the next call. */
  features(option: Option): Int8Array {
    const { scene, row, origin } = this;
    const { board } = scene;
    const { move, kind, from, to, victim, isCastling } = option;
    if (this.options !== scene.options || this.described?.from !== from) {
      [this.options, this.described] = [scene.options, option];
      describePost(origin.restart(), scene, from);
    }
    row
      .restart()
      .oneOf(kind, KING)
      .oneOf(victim, QUEEN)
      .flag(isCastling)
      .flag(move.promotion === 'queen')
      .flag(move.promotion !== undefined && move.promotion !== 'queen')
      .add(rowOf(from) - rowOf(to))
      .add(distance(from, to))
      .addAll(origin.finish());
    recall(row, scene, option);

    scene.enter(option);
    const gain = WORTH[victim]! - board.exchange(to, THEM);
    row
      .capped(gain, 9)
      .flag(gain > 0)
      .flag(gain < 0)
      .flag(board.isInCheck(THEM));
    describePost(row, scene, to);
    scene.leave(option);
    return row.finish();
  }
}

/** How the move bears on the last few: people answer what was just played, and go on with what they began. */
function recall(row: Row, scene: Scene, { move, kind, from, to, victim }: Option): void {
  const { board, survey, earlierBoard, earlierSurvey, recent, ages } = scene;
  const [theirs, ours, , oursBefore] = recent;
  const passedOver = scene.passedOver[64 * from + seenBy(scene.history.position.turn, move.to)]!;
  const wasPossible = (passedOver & 1) !== 0 && earlierBoard.squares[from] === kind;
  row
    .flag(theirs?.to === to)
    .flag(theirs?.from === to)
    .flag(theirs !== undefined && board.wouldAttack(board.squares[theirs.to]!, theirs.to, from))
    .flag(ours?.to === from)
    .flag(ours?.from === to)
    .flag(oursBefore?.to === from)
    .flag(
      ours !== undefined &&
        ours.to !== from &&
        board.squares[ours.to]! > 0 &&
        board.wouldAttack(board.squares[ours.to]!, ours.to, to),
    )
    .add(ours ? distance(ours.to, to) : 0)
    .add(ages[from]!)
    .add(victim === 0 ? 0 : ages[to]!)
    .flag(wasPossible)
    .flag((passedOver & 2) !== 0)
    .capped(wasPossible ? earlierBoard.exchangeAfter(from, to) : 0, 3)
    .add(survey.ours.attacks[to]! - earlierSurvey.ours.attacks[to]!)
    .add(survey.theirs.attacks[to]! - earlierSurvey.theirs.attacks[to]!)
    .add(survey.theirs.attacks[from]! - earlierSurvey.theirs.attacks[from]!)
    .add(survey.hanging[from]!)
    .flag(earlierSurvey.hanging[from]! > 0)
    .flag(survey.pinnedTo[from]! > 0)
    .flag(survey.pinnedTo[to]! > 0);
}

/** How our piece on `square` stands, and what it does from there. The survey is of the board before any move. */
function describePost(row: Row, scene: Scene, square: Square): void {
  const { board, survey, recent } = scene;
  const { ours, theirs } = survey;
  const column = columnOf(square);
  const chasers = (theirs.pawns[column]! | theirs.pawns[column + 2]!) & rowsAhead(square, US);
  const last = recent[0]?.to;
  row
    .add(theirs.attacks[square]!)
    .add(ours.attacks[square]!)
    .flag(theirs.cheapest[square] === 1)
    .flag(theirs.cheapest[square]! > 0 && theirs.cheapest[square]! < WORTH[board.squares[square]!]!)
    .flag(ours.cheapest[square] === 1)
    .flag(ours.pawns[column + 1] === 0)
    .flag(theirs.pawns[column + 1] === 0)
    .flag(chasers === 0)
    .flag(((chasers << 2) & (1 << rowOf(square))) !== 0)
    .flag(survey.isPassed(square, US))
    .add(distance(square, board.kingOf(THEM)))
    .add(distance(square, board.kingOf(US)))
    .add(last === undefined ? 0 : distance(square, last))
    .add(theirs.runner < 0 ? 0 : distance(square, 56 + columnOf(theirs.runner)))
    .flag(last !== undefined && board.wouldAttack(board.squares[square]!, square, last));
  describeReach(row, scene, square);
}

function describeReach(row: Row, { board, survey }: Scene, from: Square): void {
  const { squares } = board;
  const { theirs } = survey;
  const kind = squares[from]!;
  const worth = WORTH[kind]!;
  const steps = stepsOf(kind);
  const theirKing = board.kingOf(THEM);
  let [moves, safeMoves, nearKing, pawns, minors, rooks, queens] = [0, 0, 0, 0, 0, 0, 0];
  let [prizes, bestPrize, pin, pinnedTargets, guarded, rescued] = [0, 0, 0, 0, 0, 0];
  for (let way = firstWay(kind), end = endWay(kind); way < end; way++) {
    for (let to = steps[8 * from + way]!; to >= 0; to = steps[8 * to + way]!) {
      const met = squares[to]!;
      if (distance(to, theirKing) === 1) nearKing++;
      if (met === 0) {
        moves++;
        if (theirs.attacks[to] === 0) safeMoves++;
        if (slides(kind)) continue;
      } else if (met > 0) {
        if (theirs.attacks[to]! > 0) guarded++;
        rescued += survey.hanging[to]!;
      } else {
        if (met === -PAWN) pawns++;
        else if (met > -ROOK) minors++;
        else if (met === -ROOK) rooks++;
        else if (met === -QUEEN) queens++;
        const prize = WORTH[-met]! - (theirs.attacks[to] === 0 ? 0 : worth);
        if (prize > 0 || met === -KING) prizes++;
        if (met !== -KING) bestPrize = Math.max(bestPrize, prize);
        if (survey.pinnedTo[to]! > 0) pinnedTargets++;
        if (slides(kind)) pin = Math.max(pin, pinBehind(board, to, way, worth));
      }
      break;
    }
  }
  row.add(moves).add(safeMoves).add(nearKing).add(pawns).add(minors).add(rooks).add(queens);
  row.add(prizes).add(bestPrize).capped(pin, 12).add(pinnedTargets).add(guarded).capped(rescued, 9);
}
