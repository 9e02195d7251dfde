import { type ByColor, type Color, opposite } from '../../chess/color.js';
import { boardEnding } from '../../chess/ending.js';
import { History, type Ply } from '../../chess/history.js';
import { restoreMove, storeMoves } from '../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Position } from '../../chess/position.js';
import { type Cause, causeOf } from '../../chess/tactics/index.js';
import { STANDARD_START, type Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { type Score, valueFor } from '../../engine/score.js';
import type { Search } from '../../engine/uci-process.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import { clamp } from '../../support/clamp.js';
import { isOpeningTheory, LONGEST_OPENING } from '../../words/opening.js';
import { chancesOf, gameAccuracy, type Judgement, judge } from './formulas.js';

/** What the engine thinks of one position. Stored as JSON. */
export interface Evaluation {
  readonly score: Score;
  /** Its best line, in the stored form of moves; empty where there is no move. */
  readonly line: string;
  /** What the first search said, where there was a second. */
  readonly firstScore?: Score | undefined;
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
  /** The engine's line from the position after the move. It is empty if the move ended the game. */
  readonly punishment: History;
  readonly cause: Cause | undefined;
  /** The drop in the mover's winning chances, from 0 to 2. */
  readonly cost: number;
}

export const REVIEW_PLY_LIMIT = 600;

const NODES = { first: 10_000, serious: 110_000, slight: 30_000 };
/** In winning chances: well short of a mistake's 0.2, since the first search is rough. */
const DOUBTFUL_DROP = 0.13;
/** A native engine is faster, and is given this many times the nodes. */
const NATIVE_SPEED = 1.5;
const SEARCH_LIMIT_MS = 5000;
const LINE_LENGTH = 12;
/** In plies: how much of a line a flaw shows. The rest is kept to see whether a gain lasts. */
const SHOWN_LENGTH = 6;
const START_SCORE: Score = { cp: 15 };
const FIRST_PASS_SHARE = 0.2;
export const TURNING_POINTS = 3;
/** In winning chances, about three pawns: a game is decided beyond this. */
const DECIDED = 0.5;

export function whyNotReviewable(history: History): string | undefined {
  if (history.length === 0) return 'It has no moves to review.';
  if (history.length > REVIEW_PLY_LIMIT)
    return `It is longer than the limit of ${REVIEW_PLY_LIMIT} plies for a review.`;
  return isFitForEngine(history.start) ? undefined : 'One side has more material than an engine can handle.';
}

/** Searches every position, then searches around each doubtful move again, deeper, before anyone is blamed. */
export async function analyse(
  engine: Engine,
  history: History,
  variant: Variant,
  onProgress?: (share: number) => void,
): Promise<Analysis> {
  const game = { history, variant, series: Symbol('review') };
  const evaluations: Evaluation[] = [];
  // Backwards, so that the engine's hash table already knows how the game went on.
  for (let index = history.length; index >= 0; index--) {
    evaluations[index] = await evaluate(engine, game, index, NODES.first);
    onProgress?.(FIRST_PASS_SHARE * (1 - index / (history.length + 1)));
  }

  // One position at a time, since a deeper look at one can throw doubt on the move next to it.
  for (let done = 0; ; done++) {
    const unchecked = (plies: number[]): number[] =>
      [...new Set(plies.flatMap((ply) => [ply, ply + 1]))].filter((index) => !evaluations[index]?.firstScore);
    const settled = withHindsight(history, evaluations);
    const serious = unchecked(doubtfulPlies(history, evaluations));
    const slight = unchecked(history.moves.flatMap((_, ply) => (markAt(history, settled, ply) ? ply : [])));
    const index = (serious.length > 0 ? serious : slight).at(-1);
    if (index === undefined) return { engine: engine.nameOf('analysis', variant), evaluations: settled };
    const deeper = await evaluate(engine, game, index, serious.length > 0 ? NODES.serious : NODES.slight);
    evaluations[index] = { ...deeper, firstScore: evaluations[index]?.score };
    onProgress?.(
      FIRST_PASS_SHARE + ((1 - FIRST_PASS_SHARE) * done) / (done + new Set([...serious, ...slight]).size),
    );
  }
}

async function evaluate(
  engine: Engine,
  { history, variant, series }: Pick<Search, 'history' | 'variant' | 'series'>,
  index: number,
  nodes: number,
): Promise<Evaluation> {
  const sofar = history.upTo(index);
  const { position } = sofar;
  if (position.isCheckmate()) return { score: { mate: 0, winner: opposite(position.turn) }, line: '' };
  if (index === history.length && boardEnding(sofar)) return { score: { cp: 0 }, line: '' };
  const budget = Math.round(nodes * (engine.isBundled('analysis', variant) ? 1 : NATIVE_SPEED));
  const [{ score, moves }] = await engine.search('analysis', {
    history: sofar,
    variant,
    series,
    nodes: budget,
    milliseconds: SEARCH_LIMIT_MS,
  });
  return { score, line: storeMoves(moves.slice(0, LINE_LENGTH)) };
}

/** The moves that a deeper search might show to be mistakes. */
function doubtfulPlies(history: History, evaluations: readonly Evaluation[]): number[] {
  return history.plies().flatMap(({ before }, ply) => {
    const chances = (index: number): number => chancesOf(before.turn, evaluations[index]!.score);
    return chances(ply) - chances(ply + 1) >= DOUBTFUL_DROP ? ply : [];
  });
}

/** Where a player found more than the engine did, the position was that good already, and the error came earlier. */
function withHindsight(history: History, evaluations: readonly Evaluation[]): Evaluation[] {
  const settled = [...evaluations];
  for (let ply = history.length - 1; ply >= 0; ply--) {
    const { turn } = history.positions[ply]!;
    const [here, { score: next, line }] = [settled[ply]!, settled[ply + 1]!];
    if (valueFor(turn, next) <= valueFor(turn, here.score)) continue;
    const isNews = 'mate' in next || chancesOf(turn, next) - chancesOf(turn, here.score) >= DOUBTFUL_DROP;
    const played = [makeCoordinates(history.moves[ply]!), ...line.split(' ', LINE_LENGTH - 1)]
      .join(' ')
      .trim();
    settled[ply] = {
      ...here,
      // The line must be one that earns the score, since it explains the move before.
      line: isNews ? played : here.line,
      score: 'mate' in next && next.winner === turn ? { ...next, mate: next.mate + 1 } : next,
    };
  }
  if (history.start.repeats(STANDARD_START)) settled[0] = { ...settled[0]!, score: START_SCORE };
  return settled;
}

/** The engine's own first choice is never a flaw, and a move is a blunder only if both searches say so. */
function judgementAt(
  history: History,
  evaluations: readonly Evaluation[],
  ply: number,
): Judgement | undefined {
  const [from, to] = [evaluations[ply]!, evaluations[ply + 1]!];
  if (from.line.split(' ')[0] === makeCoordinates(history.moves[ply]!)) return undefined;
  const { turn } = history.positions[ply]!;
  const verdict = judge(turn, from.score, to.score);
  const atFirst = judge(turn, from.firstScore ?? from.score, to.firstScore ?? to.score);
  return verdict === 'blunder' && atFirst !== 'blunder' ? 'mistake' : verdict;
}

/** A gambit is a choice, and not a fault. Some named lines do lose, so a blunder stays one. */
function isExcused(history: History, evaluations: readonly Evaluation[], ply: number): boolean {
  return (
    ply < LONGEST_OPENING &&
    judgementAt(history, evaluations, ply) !== 'blunder' &&
    isOpeningTheory(history.positions[ply + 1]!)
  );
}

function markAt(history: History, evaluations: readonly Evaluation[], ply: number): Judgement | undefined {
  const judgement = judgementAt(history, evaluations, ply);
  return judgement && !isExcused(history, evaluations, ply) ? judgement : undefined;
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
  );
}
