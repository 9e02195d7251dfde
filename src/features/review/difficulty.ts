// How hard a move was, from the chance that a person plays each move and the engine's scores of a few.
import { type History, isRecapture } from '../../chess/history.js';
import { type Move, sameMove } from '../../chess/move.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Score } from '../../engine/score.js';
import type { MoveChance } from '../../human/model.js';
import { chancesOf, MISTAKE, swingOf } from './formulas.js';
import { type Evaluation, isJudged, isTheory, markAt, type OtherMoves } from './verdict.js';

/** What might be said of a move: that most people would have avoided it, or that few would have found it. */
export interface Claim {
  readonly kind: 'avoidable' | 'find';
  readonly ply: number;
  readonly played: Move;
  /** The scores that every review has: of the move played and of the engine's choice. */
  readonly known: OtherMoves;
  /** Whether someone who plays a move with this score bears the claim out. */
  readonly isBorneOutBy: (score: Score) => boolean;
}

export interface Weighing {
  /** The share of people who are known to bear the claim out. */
  readonly share: number;
  readonly holds: boolean;
  /** The move to ask the engine about next, while the claim may yet hold. */
  readonly unknown: Move | undefined;
}

/** The share of people that a claim must exceed. Praise needs more, or a sharp game would be full of it. */
const NEEDED = { avoidable: 1 / 2, find: 2 / 3 };
/** A move that more people play is no find. */
const FEW = 0.15;
/** Only this many of the likeliest moves are worth a search. */
const LIKELY_MOVES = 8;
/** In winning chances: a move that loses less is as good as the engine's. */
const AS_GOOD = 0.05;

export function claimAt(
  history: History,
  evaluations: readonly Evaluation[],
  ply: number,
): Claim | undefined {
  if (!isJudged(evaluations, ply)) return undefined;
  const [{ score: was, line }, { score: became }] = [evaluations[ply]!, evaluations[ply + 1]!];
  const [{ turn }, played] = [history.positions[ply]!, history.moves[ply]!];
  const loss = (score: Score): number => chancesOf(turn, was) - chancesOf(turn, score);
  const about = { ply, played, known: { [line.split(' ')[0]!]: was, [makeCoordinates(played)]: became } };
  const mark = markAt(history, evaluations, ply);
  // An inaccuracy is too slight for short searches to tell which other moves avoid it.
  if (mark === 'inaccuracy') return undefined;
  // A move that loses nearly as much does not avoid it.
  if (mark) return { ...about, kind: 'avoidable', isBorneOutBy: (score) => loss(score) < loss(became) / 2 };
  const isObvious = isRecapture(history.upTo(ply).lastPly, about.played) || isTheory(history, ply);
  if (loss(became) >= AS_GOOD || isObvious) return undefined;
  return { ...about, kind: 'find', isBorneOutBy: (score) => swingOf(turn, became, score) >= MISTAKE };
}

/** A move with no score counts against the claim, so that nothing is said on a guess. `chances` has the likeliest first. */
export function weigh(claim: Claim, chances: readonly MoveChance[], others: OtherMoves = {}): Weighing {
  const scores = { ...others, ...claim.known };
  const scoreOf = ({ move }: MoveChance): Score | undefined => scores[makeCoordinates(move)];
  const share = total(
    chances.filter((one) => {
      const score = scoreOf(one);
      return score && claim.isBorneOutBy(score);
    }),
  );
  const isCommon =
    claim.kind === 'find' && total(chances.filter(({ move }) => sameMove(move, claim.played))) > FEW;
  const unknown = chances.slice(0, LIKELY_MOVES).filter((one) => !scoreOf(one));
  const needed = NEEDED[claim.kind];
  const isOpen = !isCommon && share <= needed && share + total(unknown) > needed;
  return { share, holds: !isCommon && share > needed, unknown: isOpen ? unknown[0]?.move : undefined };
}

function total(chances: readonly MoveChance[]): number {
  return chances.reduce((sum, { chance }) => sum + chance, 0);
}
