import { type ByColor, COLORS, type Color, opposite } from '../../chess/color.js';
import { History, type Ply } from '../../chess/history.js';
import { restoreMove } from '../../chess/notation/stored-history.js';
import type { Position } from '../../chess/position.js';
import { type Cause, causeOf } from '../../chess/tactics/index.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { isModelled } from '../../engine/human-model.js';
import { REVIEW_PLY_LIMIT, type Score, valueFor } from '../../engine/score.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import type { Comparison } from './comparison.js';
import { type Evaluate, evaluator } from './evaluate.js';
import { chancesOf, gameAccuracy, type Judgement, swingOf } from './formulas.js';
import { withLikelyMoves } from './likely-moves.js';
import { NODES, nextToSearch } from './next-search.js';
import { type Evaluation, isExcused, isJudged, markAt, withHindsight } from './verdict.js';

/** One evaluation for the start, and one after each ply. */
export interface Analysis {
  readonly engine: string;
  readonly evaluations: readonly Evaluation[];
  /** Set if some of them are withheld. */
  readonly whyWithheld?: HelpRefusal;
  /** With the players' peers. They depend on ratings, and are never stored. */
  readonly comparisons?: readonly Comparison[];
}

/** A move that the review finds fault with. */
export interface Flaw extends Ply {
  /** From 0. */
  readonly index: number;
  readonly judgement: Judgement;
  readonly was: Score;
  readonly became: Score;
  /** The line that should have been played. */
  readonly better: History;
  /** The engine's line from the position after the move. It is empty if the move ended the game. */
  readonly punishment: History;
  readonly cause: Cause | undefined;
  /** The drop in the mover's winning chances, from 0 to 2. */
  readonly cost: number;
  /** Set if most of the player's peers would have avoided it. */
  readonly avoidable: Comparison | undefined;
}

/** For each position: what may be spent on doubts about the marks, and then on the moves that people would play. */
const NODES_A_POSITION = { marks: 40_000, likelyMoves: 10_000 };
/** A short game has as many mistakes to weigh as a longer one. */
const LEAST_FOR_LIKELY_MOVES = 200_000;
/** In plies: how much of a line a flaw shows. The rest is kept to see whether a gain lasts. */
const SHOWN_LENGTH = 6;
export const TURNING_POINTS = 3;

export type ReviewObstacle = 'no-moves' | 'too-long' | 'unfit';

export function whyNotReviewable(history: History): ReviewObstacle | undefined {
  if (history.length === 0) return 'no-moves';
  if (history.length > REVIEW_PLY_LIMIT) return 'too-long';
  return isFitForEngine(history.start) ? undefined : 'unfit';
}

/** Searches every position, then searches again and deeper around the moves whose verdict is most in doubt, and last the moves that people would have played. */
export async function analyse(
  engine: Engine,
  history: History,
  variant: Variant,
  onProgress?: (share: number) => void,
): Promise<Analysis> {
  const search = evaluator(engine, history, variant);
  const budget = NODES_A_POSITION.marks * history.positions.length;
  const extra = Math.max(NODES_A_POSITION.likelyMoves * history.positions.length, LEAST_FOR_LIKELY_MOVES);
  let spent = 0;
  const evaluate: Evaluate = async (line, nodes) => {
    const found = await search(line, nodes);
    spent += nodes;
    onProgress?.(Math.min(spent / (budget + extra), 1));
    return found;
  };
  const evaluations: Evaluation[] = [];
  const searches = history.positions.map(() => 0);
  const deepen = async (index: number): Promise<void> => {
    const earlier = evaluations[index];
    const found = await evaluate(history.upTo(index), NODES[searches[index]!++]!);
    evaluations[index] = earlier ? { ...found, firstScore: earlier.firstScore ?? earlier.score } : found;
  };

  // Backwards, so that the engine's hash table already knows how the game went on.
  for (let index = history.length; index >= 0; index--) await deepen(index);

  // One move at a time, since a deeper look at one can throw doubt on the next.
  for (;;) {
    const next = nextToSearch(history, evaluations, searches, spent < budget);
    if (next.length === 0) break;
    for (const index of next) await deepen(index);
  }

  const settled = withHindsight(history, evaluations);
  const limit = Math.max(spent, budget) + extra;
  const tools = { human: engine.human, evaluate, hasBudget: () => spent < limit };
  const completed = isModelled(history.start) ? await withLikelyMoves(tools, history, settled) : settled;
  return { engine: engine.nameOf('analysis', variant), evaluations: completed };
}

/** In the order of the game. */
export function flawsOf(
  history: History,
  { evaluations, comparisons }: Pick<Analysis, 'evaluations' | 'comparisons'>,
): Flaw[] {
  return history.plies().flatMap(({ before, move }, index) => {
    const judgement = markAt(history, evaluations, index);
    if (!judgement) return [];
    const [from, to] = [evaluations[index]!, evaluations[index + 1]!];
    const [was, became, mover] = [from.score, to.score, before.turn];
    const [better, punishment] = [lineOf(before, from), lineOf(history.positions[index + 1]!, to)];
    const cause = causeOf({
      previous: history.upTo(index).lastPly,
      before,
      move,
      better,
      punishment,
      mateAllowed: mateFor(opposite(mover), became),
      mateMissed: mateFor(mover, was),
      drop: (valueFor(mover, was) - valueFor(mover, became)) / 100,
    });
    const shownLength = Math.max(SHOWN_LENGTH, cause?.line.length ?? 0);
    return {
      index,
      before,
      move,
      judgement,
      was,
      became,
      better: better.upTo(shownLength),
      punishment: punishment.upTo(shownLength),
      cause,
      cost: chancesOf(mover, was) - chancesOf(mover, became),
      avoidable: comparisons?.find((one) => one.index === index),
    };
  });
}

function lineOf(start: Position, { line }: Evaluation): History {
  return History.from(start, line.split(' ').filter(Boolean).map(restoreMove));
}

function mateFor(color: Color, score: Score): number | undefined {
  return 'mate' in score && score.winner === color ? score.mate : undefined;
}

/** In the order of the game: the good moves that few of the player's peers would have found. */
export function findsOf({ comparisons = [] }: Analysis): Comparison[] {
  return comparisons.filter(({ kind }) => kind === 'find');
}

/** A mistake that most of the player's peers would have avoided, which is the kind that they can learn from. */
export function isLesson({ avoidable }: Flaw): boolean {
  return avoidable !== undefined;
}

/** All the flaws, with those of `sides` first: a member has more to learn from their own than from the computer's. */
export function turningPoints(flaws: readonly Flaw[], sides: readonly Color[] = COLORS): Flaw[] {
  const isOwn = ({ before }: Flaw): boolean => sides.includes(before.turn);
  return [...ranked(flaws.filter(isOwn)), ...ranked(flaws.filter((flaw) => !isOwn(flaw)))];
}

/** The lessons, the greatest first; then those that mattered most, to make three; then the others as given. */
function ranked(flaws: readonly Flaw[]): Flaw[] {
  const swing = ({ before, was, became }: Flaw): number => swingOf(before.turn, was, became);
  const leading = flaws
    .toSorted((a, b) => Number(isLesson(b)) - Number(isLesson(a)) || swing(b) - swing(a) || b.cost - a.cost)
    .filter((flaw, rank) => rank < TURNING_POINTS || isLesson(flaw));
  return [...leading, ...flaws.filter((flaw) => !leading.includes(flaw))];
}

export function accuracyOf(history: History, { evaluations }: Analysis): ByColor<number | null> {
  return gameAccuracy(
    evaluations.map(({ score }) => score),
    history.start.turn,
    (ply) => isExcused(history, evaluations, ply),
    (ply) => isJudged(evaluations, ply),
  );
}
