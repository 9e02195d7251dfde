import { type ByColor, opposite } from '../../chess/color.js';
import { boardEnding } from '../../chess/ending.js';
import { History, type Ply } from '../../chess/history.js';
import { restoreMove, storeMoves } from '../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import { STANDARD_START, type Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import type { Score } from '../../engine/score.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import { gameAccuracy, type Judgement, judge } from './formulas.js';

/** What the engine thinks of one position. Stored as JSON. */
export interface Evaluation {
  readonly score: Score;
  /** Its best line, in the stored form of moves; empty where there is no move. */
  readonly line: string;
}

/** One evaluation for the start, and one after each ply. */
export interface Analysis {
  readonly engine: string;
  readonly evaluations: readonly Evaluation[];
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
}

export const REVIEW_PLY_LIMIT = 600;

const FIRST_PASS_NODES = 16_000;
const SECOND_PASS_NODES = 70_000;
/** A native engine searches about this many times as much in the same time. */
const NATIVE_SPEED = 2;
const SEARCH_LIMIT_MS = 5000;
const LINE_LENGTH = 6;
const START_SCORE: Score = { cp: 15 };
const FIRST_PASS_SHARE = 0.5;

export function whyNotReviewable(history: History): string | undefined {
  if (history.length === 0) return 'It has no moves to review.';
  if (history.length > REVIEW_PLY_LIMIT)
    return `It is longer than the limit of ${REVIEW_PLY_LIMIT} plies for a review.`;
  return isFitForEngine(history.start) ? undefined : 'One side has more material than an engine can handle.';
}

/** Searches every position, then searches around each flagged move again, deeper, before anyone is blamed. */
export async function analyse(
  engine: Engine,
  history: History,
  variant: Variant,
  onProgress?: (share: number) => void,
): Promise<Analysis> {
  const evaluations: Evaluation[] = [];
  const evaluate = async (index: number, nodes: number): Promise<void> => {
    const sofar = history.upTo(index);
    const { position } = sofar;
    if (position.isCheckmate())
      evaluations[index] = { score: { mate: 0, winner: opposite(position.turn) }, line: '' };
    else if (index === history.length && boardEnding(sofar))
      evaluations[index] = { score: { cp: 0 }, line: '' };
    else {
      const budget = nodes * (engine.isBundled('analysis') ? 1 : NATIVE_SPEED);
      const [{ score, moves }] = await engine.search('analysis', {
        history: sofar,
        variant,
        nodes: budget,
        milliseconds: SEARCH_LIMIT_MS,
      });
      evaluations[index] = {
        score: index === 0 && position.repeats(STANDARD_START) ? START_SCORE : score,
        line: storeMoves(moves.slice(0, LINE_LENGTH)),
      };
    }
  };

  // Backwards, so that the engine's hash table already knows how the game went on.
  for (let index = history.length; index >= 0; index--) {
    await evaluate(index, FIRST_PASS_NODES);
    onProgress?.(FIRST_PASS_SHARE * (1 - index / (history.length + 1)));
  }
  const deepened = new Set<number>();
  for (;;) {
    // A deeper look at one position can throw suspicion on the move next to it.
    const doubted = new Set(
      flawsOf(history, { evaluations })
        .flatMap(({ index }) => [index, index + 1])
        .filter((index) => !deepened.has(index)),
    );
    if (doubted.size === 0) return { engine: engine.nameOf('analysis'), evaluations };
    const index = Math.max(...doubted);
    await evaluate(index, SECOND_PASS_NODES);
    deepened.add(index);
    onProgress?.(
      FIRST_PASS_SHARE + ((1 - FIRST_PASS_SHARE) * deepened.size) / (deepened.size + doubted.size),
    );
  }
}

/** The engine's own first choice is never a flaw, whatever the scores around it say. */
export function flawsOf(history: History, { evaluations }: Pick<Analysis, 'evaluations'>): Flaw[] {
  return history.plies().flatMap(({ before, move }, index) => {
    const [{ score: was, line }, { score: became }] = [evaluations[index]!, evaluations[index + 1]!];
    const best = line.split(' ');
    const judgement = best[0] === makeCoordinates(move) ? undefined : judge(before.turn, was, became);
    return judgement
      ? { index, before, move, judgement, was, became, better: History.from(before, best.map(restoreMove)) }
      : [];
  });
}

export function accuracyOf(history: History, { evaluations }: Analysis): ByColor<number | null> {
  return gameAccuracy(
    evaluations.map(({ score }) => score),
    history.start.turn,
  );
}
