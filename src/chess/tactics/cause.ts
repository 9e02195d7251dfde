import { opposite } from '../color.js';
import { History, isRecapture, type Ply } from '../history.js';
import { POINTS } from '../material.js';
import { hasStandardRules } from '../variant.js';
import { decisiveTactic, type WinningTactic } from './decisive.js';
import { matingLine } from './forced-mate.js';
import { changeAfter, type Gain, gainIn, hasDesperado, isDirect } from './gain.js';
import { backRankMateAt } from './mate.js';
import { type Trade, tradeIn } from './trade.js';

/** A bad move, and what an engine says of it. */
export interface Evidence extends Ply {
  /** The opponent's move before it. */
  readonly previous?: Ply | undefined;
  /** The best line after the move. */
  readonly punishment: History;
  /** The best line in place of the move. */
  readonly better: History;
  /** In moves: the mate that the opponent has now, and had not before. */
  readonly mateAllowed?: number | undefined;
  /** In moves: the mate that the mover had, and has no more. */
  readonly mateMissed?: number | undefined;
  /** In pawns: how far the evaluation fell. */
  readonly drop: number;
}

interface Shown {
  /** Cut where the point is made. It starts after the move, or in place of it for what was missed. */
  readonly line: History;
}

export interface MateCause extends Shown {
  readonly kind: 'allowsMate' | 'backRankMate' | 'missedMate';
  readonly moves: number;
}

export interface MaterialCause extends Shown {
  readonly kind: WinningTactic['theme'] | 'losesMaterial' | 'missedWin';
  /** Its `ply` is an index in `line`. */
  readonly tactic: WinningTactic | undefined;
  /** For the side that starts `line`, from before the bad move to the end of the line. */
  readonly trade: Trade | undefined;
  /** What was missed only takes back what the opponent had just taken. */
  readonly isRecapture?: boolean;
}

export type Cause = MateCause | MaterialCause;
export type CauseKind = Cause['kind'];

/** In plies: how far two lines are followed to compare them. */
const COMPARED = 6;
/** A pawn explains a fall of up to this many, and any more material explains any fall. */
const PAWN_EXPLAINS = 2.5;
/** Material that is worth this many times the fall is paid for in some way, or was doomed anyway. */
const OUT_OF_PROPORTION = 2.5;

/** Why a move is bad, where that is sure. The motifs and the worth of the pieces are those of the standard rules. */
export function causeOf(evidence: Evidence): Cause | undefined {
  const { before, punishment, better, mateAllowed, mateMissed } = evidence;
  if (!hasStandardRules(before)) return undefined;
  if (mateAllowed) {
    const line = matingLine(punishment, mateAllowed);
    const kind = line && backRankMateAt(line, line.length - 1) ? 'backRankMate' : 'allowsMate';
    return line && { kind, moves: mateAllowed, line };
  }
  const missed = mateMissed ? matingLine(better, mateMissed) : undefined;
  return missed ? { kind: 'missedMate', moves: mateMissed!, line: missed } : materialCause(evidence);
}

export function isMissed({ kind }: Cause): boolean {
  return kind === 'missedMate' || kind === 'missedWin';
}

/** Material is the cause only if the other line does better: what is lost or won either way explains nothing. */
function materialCause({
  previous,
  before,
  move,
  punishment,
  better,
  drop,
}: Evidence): MaterialCause | undefined {
  if (punishment.length === 0) return undefined;
  const explains = (gain: Gain | undefined, otherwise: number): gain is Gain =>
    gain !== undefined &&
    (isDirect(gain) || (gain.points > 1 && decisiveTactic(gain) !== undefined)) &&
    gain.points - otherwise >= Math.min(gain.points, 2) &&
    (gain.points > 1 || drop <= PAWN_EXPLAINS) &&
    (gain.points <= drop * (hasDesperado(gain) ? 1 : OUT_OF_PROPORTION) ||
      gain.line.length <= 2 ||
      decisiveTactic(gain) !== undefined);
  const [loss, chance] = [gainIn(punishment, before), gainIn(better, before)];
  const isLoss = explains(loss, changeAfter(better, COMPARED, before, opposite(before.turn)));
  // What the move itself takes, and is not taken back for, was not missed, whatever is then lost elsewhere.
  const victim = punishment.moves[0]!.to === move.to ? undefined : before.capturedBy(move);
  const isChance =
    explains(chance, changeAfter(punishment, COMPARED - 1, before, before.turn)) &&
    chance.points > (victim ? POINTS[victim.role] : 0);

  // A piece that is thrown away comes before anything that was missed.
  if (isLoss && (loss.points >= 3 || !isChance || chance.points <= loss.points + 1)) {
    const [{ line }, tactic] = [loss, decisiveTactic(loss)];
    const trade = tradeIn(History.from(before, [move, ...line.moves]), 1);
    return { kind: tactic?.theme ?? 'losesMaterial', line, tactic, trade };
  }
  if (!isChance) return undefined;
  return {
    kind: 'missedWin',
    line: chance.line,
    tactic: decisiveTactic(chance),
    trade: tradeIn(chance.line, 0),
    isRecapture: chance.line.length === 1 && isRecapture(previous, chance.line.moves[0]!),
  };
}
