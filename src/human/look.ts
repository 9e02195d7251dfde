// What a player sees on a closer look at one of the few moves that they consider: the board after it, and a little way on.
import { columnOf, rowOf } from '../chess/square.js';
import { Row } from './row.js';
import { MOST_NODES, type Option, type Scene } from './scene.js';
import { distance, PAWN, THEM, US, WORTH } from './scratch-board.js';
import { LEAST_MATE } from './search.js';
import { type Camp, MEASURES, Survey } from './survey.js';

export const LOOK_FEATURES = 2 * MEASURES + 32;

export class Look {
  private readonly row = new Row(LOOK_FEATURES);
  private readonly after = new Survey();

  constructor(private readonly scene: Scene) {}

  /** The answer holds until the next call. */
  features(option: Option): Int8Array {
    const { scene, row, after } = this;
    const { board, survey } = scene;
    const { material } = board;
    const { to, victim } = option;
    scene.enter(option);
    after.take(board);
    row.restart();
    this.compare(survey.ours, after.ours);
    this.compare(survey.theirs, after.theirs);
    row
      .add(after.ours.attacks[to]!)
      .add(after.theirs.attacks[to]!)
      .flag(after.pinnedTo[to]! > 0)
      .add(victim === 0 ? 0 : survey.hanging[to]!)
      .flag(scene.repeats(option));
    this.describeRefutation(option);
    this.calculate(option, material);
    scene.leave(option);
    return row.finish();
  }

  private compare(before: Camp, after: Camp): void {
    for (let index = 0; index < MEASURES; index++)
      this.row.add(after.measures[index]! - before.measures[index]!);
  }

  /** A capture is easier to overlook when it is long, or backward, or of a piece that was safe until now. */
  private describeRefutation({ kind, from, to }: Option): void {
    const { board, survey, ages } = this.scene;
    const target = this.after.ours.worstHanging;
    const taker = target < 0 ? -1 : board.cheapestAttacker(target, THEM);
    const isDoubleStep = kind === PAWN && from - to === 16;
    const isBesidePawn = [-1, 1].some(
      (step) => rowOf(to + step) === rowOf(to) && board.squares[to + step] === -PAWN,
    );
    this.row
      .flag(target === to)
      .flag(target >= 0 && target !== to && survey.hanging[target] === 0)
      .add(taker < 0 ? 0 : distance(taker, target))
      .flag(taker > target && columnOf(taker) !== columnOf(target))
      .add(taker < 0 ? 0 : WORTH[-board.squares[taker]!]!)
      .add(taker < 0 ? 0 : ages[taker]!)
      .flag(isDoubleStep && isBesidePawn);
  }

  /** What the move comes to once the captures are over, then with checks too, and what it threatens. */
  private calculate({ to }: Option, material: number): void {
    const { board, search } = this.scene;
    const isCheck = board.isInCheck(THEM);
    const king = board.kingOf(THEM);
    const replies = isCheck || this.after.theirs.isCramped ? search.countMoves(THEM, 5) : 5;
    this.row
      .add(5 - replies)
      .flag(replies === 0 && isCheck)
      .flag(replies === 0 && !isCheck)
      .flag(isCheck && !board.wouldAttack(board.squares[to]!, to, king));
    const standing = 100 * board.material;
    search.reset(MOST_NODES);
    const plain = -search.value(THEM, 0, 0);
    this.outcome(plain, material);
    // Their checks can only make it worse, and a window that says so saves most of the work.
    search.reset(MOST_NODES);
    const sharp = isCheck ? -search.value(THEM, 0, 2) : Math.min(plain, -search.value(THEM, 0, 1, -plain));
    this.outcome(sharp, material);
    search.reset(MOST_NODES);
    const threat = isCheck ? standing : search.value(US, 0, 1);
    const threatened = Math.round(threat / 100) - board.material;
    this.row
      .capped(threatened, 9)
      .flag(threatened > 0)
      .flag(threatened > 1)
      .flag(threat > LEAST_MATE);
  }

  private outcome(value: number, material: number): void {
    const gain = Math.round(value / 100) - material;
    this.row
      .capped(gain, 10)
      .capped(gain, 3)
      .flag(gain > 0)
      .flag(gain < 0)
      .flag(value > LEAST_MATE)
      .flag(value < -LEAST_MATE);
  }
}
