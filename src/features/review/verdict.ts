// From the engine's evaluations to the mark on a move.
import type { History } from '../../chess/history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import { STANDARD_START } from '../../chess/variant.js';
import { type Score, valueFor } from '../../engine/score.js';
import { isOpeningTheory, LONGEST_OPENING } from '../../text/opening.js';
import { chancesOf, type Judgement, judge } from './formulas.js';

/** The score after each of some moves, by their stored form. */
export type OtherMoves = Readonly<Record<string, Score>>;

/** What the engine thinks of one position. Stored as JSON. */
export interface Evaluation {
  readonly score: Score;
  /** Its best line, in the stored form of moves; empty where there is no move. */
  readonly line: string;
  /** What the first search said, where there was a second. */
  readonly firstScore?: Score | undefined;
  /** Moves that people are likely to play here, where they show how hard the game's move was. */
  readonly others?: OtherMoves | undefined;
  /** It may not be told now, and `score` only repeats the one before. This is never stored. */
  readonly isWithheld?: boolean;
}

/** In plies: how much of a line is stored. */
export const LINE_LENGTH = 12;
const START_SCORE: Score = { cp: 15 };
/** In winning chances: a player's move that beats the engine's by this much is a find, and not noise. */
const CLEAR_FIND = 0.13;

/** Each position's evaluation, corrected by how the game went on. */
export function withHindsight(history: History, evaluations: readonly Evaluation[]): Evaluation[] {
  const settled = [...evaluations];
  for (let ply = history.length - 1; ply >= 0; ply--) {
    const { turn } = history.positions[ply]!;
    const [here, { score: next, line }] = [settled[ply]!, settled[ply + 1]!];
    const isGain = valueFor(turn, next) > valueFor(turn, here.score);
    if (!isGain && !isFirstChoice(history, evaluations, ply)) continue;
    if (isGain || ('mate' in next && 'cp' in here.score)) {
      // The player found more than the engine did, or nothing could stop the mate. So the error came earlier.
      const isNews = 'mate' in next || chancesOf(turn, next) - chancesOf(turn, here.score) >= CLEAR_FIND;
      const played = [makeCoordinates(history.moves[ply]!), ...line.split(' ', LINE_LENGTH - 1)]
        .join(' ')
        .trim();
      settled[ply] = {
        ...here,
        // The line must be one that earns the score, since it explains the move before.
        line: isNews ? played : here.line,
        score: 'mate' in next && next.winner === turn ? { ...next, mate: next.mate + 1 } : next,
      };
    } else if ('cp' in next && 'cp' in here.score) {
      // The engine's own move has two scores, and their mean is nearer the truth than either.
      settled[ply] = { ...here, score: { cp: Math.round((here.score.cp + next.cp) / 2) } };
    }
  }
  if (history.start.repeats(STANDARD_START)) settled[0] = { ...settled[0]!, score: START_SCORE };
  return settled;
}

function isFirstChoice(history: History, evaluations: readonly Evaluation[], ply: number): boolean {
  return evaluations[ply]!.line.split(' ')[0] === makeCoordinates(history.moves[ply]!);
}

/** Whether the positions on both sides of a move may be told of. */
export function isJudged(evaluations: readonly Evaluation[], ply: number): boolean {
  return !evaluations[ply]!.isWithheld && !evaluations[ply + 1]!.isWithheld;
}

/** The engine's own first choice is never a flaw, and a move is a blunder only if both searches say so. */
function judgementAt(
  history: History,
  evaluations: readonly Evaluation[],
  ply: number,
): Judgement | undefined {
  if (!isJudged(evaluations, ply)) return undefined;
  const [from, to] = [evaluations[ply]!, evaluations[ply + 1]!];
  if (isFirstChoice(history, evaluations, ply)) return undefined;
  const { turn } = history.positions[ply]!;
  const verdict = judge(turn, from.score, to.score);
  const atFirst = judge(turn, from.firstScore ?? from.score, to.firstScore ?? to.score);
  return verdict === 'blunder' && atFirst !== 'blunder' ? 'mistake' : verdict;
}

export function isTheory(history: History, ply: number): boolean {
  return ply < LONGEST_OPENING && isOpeningTheory(history.positions[ply + 1]!);
}

/** A gambit is a choice, and not a fault. Some named lines do lose, so a blunder stays one. */
export function isExcused(history: History, evaluations: readonly Evaluation[], ply: number): boolean {
  return judgementAt(history, evaluations, ply) !== 'blunder' && isTheory(history, ply);
}

export function markAt(
  history: History,
  evaluations: readonly Evaluation[],
  ply: number,
): Judgement | undefined {
  const judgement = judgementAt(history, evaluations, ply);
  return judgement && !isExcused(history, evaluations, ply) ? judgement : undefined;
}
