import { type ByColor, type Color, opposite } from '../../chess/color.js';
import { boardEnding } from '../../chess/ending.js';
import { History, type Ply } from '../../chess/history.js';
import { restoreMove, storeMoves } from '../../chess/notation/stored-history.js';
import type { Position } from '../../chess/position.js';
import { type Cause, causeOf } from '../../chess/tactics/index.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { onLichessScale, REVIEW_PLY_LIMIT, type Score, valueFor } from '../../engine/score.js';
import type { Search } from '../../engine/uci-process.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { clamp } from '../../support/clamp.js';
import { emptiness } from './doubt.js';
import { chancesOf, gameAccuracy, type Judgement } from './formulas.js';
import { NODES, nextToSearch } from './next-search.js';
import { type Evaluation, isExcused, isJudged, LINE_LENGTH, markAt, withHindsight } from './verdict.js';

/** One evaluation for the start, and one after each ply. */
export interface Analysis {
  readonly engine: string;
  readonly evaluations: readonly Evaluation[];
  /** Set if some of them are withheld. */
  readonly whyWithheld?: HelpRefusal;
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
}

/** A review ends when it has spent this much for each position, or has no doubt left that is worth the nodes. */
const NODES_A_POSITION = 45_000;
/** A native engine is faster, and is given this many times the nodes. */
const NATIVE_SPEED = 1.5;
const SEARCH_LIMIT_MS = 5000;
/** In plies: how much of a line a flaw shows. The rest is kept to see whether a gain lasts. */
const SHOWN_LENGTH = 6;
export const TURNING_POINTS = 3;
/** In winning chances, about three pawns: a game is decided beyond this. */
const DECIDED = 0.5;

export type ReviewObstacle = 'no-moves' | 'too-long' | 'unfit';

export function whyNotReviewable(history: History): ReviewObstacle | undefined {
  if (history.length === 0) return 'no-moves';
  if (history.length > REVIEW_PLY_LIMIT) return 'too-long';
  return isFitForEngine(history.start) ? undefined : 'unfit';
}

/** Searches every position, then searches again and deeper around the moves whose verdict is most in doubt. */
export async function analyse(
  engine: Engine,
  history: History,
  variant: Variant,
  onProgress?: (share: number) => void,
): Promise<Analysis> {
  const game = { history, variant, series: Symbol('review') };
  const budget = NODES_A_POSITION * history.positions.length;
  const evaluations: Evaluation[] = [];
  const searches = history.positions.map(() => 0);
  let spent = 0;
  const deepen = async (index: number): Promise<void> => {
    const [earlier, nodes] = [evaluations[index], NODES[searches[index]!++]!];
    const found = await evaluate(engine, game, index, nodes);
    evaluations[index] = earlier ? { ...found, firstScore: earlier.firstScore ?? earlier.score } : found;
    spent += nodes;
    onProgress?.(Math.min(spent / budget, 1));
  };

  // Backwards, so that the engine's hash table already knows how the game went on.
  for (let index = history.length; index >= 0; index--) await deepen(index);

  // One move at a time, since a deeper look at one can throw doubt on the next.
  for (;;) {
    const next = nextToSearch(history, evaluations, searches, spent < budget);
    if (next.length === 0) break;
    for (const index of next) await deepen(index);
  }
  return { engine: engine.nameOf('analysis', variant), evaluations: withHindsight(history, evaluations) };
}

async function evaluate(
  engine: Engine,
  { history, variant, series }: Pick<Search, 'history' | 'variant' | 'series'>,
  index: number,
  nodes: number,
): Promise<Evaluation> {
  const sofar = history.upTo(index);
  const { position } = sofar;
  const winner = position.end()?.winner;
  if (winner) return { score: { mate: 0, winner }, line: '' };
  // Other sites play on in a dead position, where an engine still counts the material.
  const isDrawn = index === history.length ? boardEnding(sofar) : position.rules.isDead(position);
  if (isDrawn) return { score: { cp: 0 }, line: '' };
  const isBundled = engine.isBundled('analysis', variant);
  // A node takes about half the time on an empty board.
  const speed = (1 + emptiness(position)) * (isBundled ? 1 : NATIVE_SPEED);
  const [{ score, moves }] = await engine.search('analysis', {
    history: sofar,
    variant,
    series,
    nodes: Math.round(nodes * speed),
    milliseconds: SEARCH_LIMIT_MS,
  });
  return { score: isBundled ? onLichessScale(score) : score, line: storeMoves(moves.slice(0, LINE_LENGTH)) };
}

/** In the order of the game. */
export function flawsOf(history: History, { evaluations }: Pick<Analysis, 'evaluations'>): Flaw[] {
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
    };
  });
}

function lineOf(start: Position, { line }: Evaluation): History {
  return History.from(start, line.split(' ').filter(Boolean).map(restoreMove));
}

function mateFor(color: Color, score: Score): number | undefined {
  return 'mate' in score && score.winner === color ? score.mate : undefined;
}

/** All the flaws: first the three that mattered most, the greatest first, and then the others as they were given. */
export function turningPoints(flaws: readonly Flaw[]): Flaw[] {
  // What is thrown away beyond a decided game changes nobody's result.
  const swing = ({ before, was, became }: Flaw): number => {
    const standing = (score: Score): number => clamp(chancesOf(before.turn, score), -DECIDED, DECIDED);
    return standing(was) - standing(became);
  };
  const leading = flaws.toSorted((a, b) => swing(b) - swing(a) || b.cost - a.cost).slice(0, TURNING_POINTS);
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
