import type { Logger } from 'pino';
import { boardEnding } from '../../chess/ending.js';
import { History, type Ply } from '../../chess/history.js';
import { pawnEnding } from '../../chess/king-and-pawn.js';
import type { Move } from '../../chess/move.js';
import { type Cause, causeOf } from '../../chess/tactics/index.js';
import { variantOf } from '../../chess/variant.js';
import type { FairPlayGuard } from '../../engine/fair-play-guard.js';
import { onLichessScale, type Score, valueFor } from '../../engine/score.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import type { HelpRefusal, Origin } from '../../game/fair-play.js';
import { backgroundStep } from '../../support/background-step.js';
import type { Requester } from '../../support/fair-queue.js';
import { ok, type Result } from '../../support/result.js';

/** What happens after a wrong move. It says nothing of the right one. */
export interface Refutation {
  /** From the position after the move. It is empty if the move ends the game. */
  readonly line: History;
  readonly score: Score;
  readonly cause: Cause | undefined;
}

/** Ends before the solver's side would play a move that is sought, from whichever square. A cause that needs that move goes too. */
export function withoutMoves(refutation: Refutation, sought: readonly Ply[]): Refutation {
  const { line } = refutation;
  const isSought = ({ before, move }: Ply): boolean =>
    sought.some((one) => one.move.to === move.to && one.before.mover(one.move) === before.mover(move));
  const at = line.plies().findIndex((ply, index) => index % 2 === 1 && isSought(ply));
  return at < 0 ? refutation : { ...refutation, line: line.upTo(at), cause: undefined };
}

const SEARCH = { nodes: 80_000, milliseconds: 1000 };
const SHOWN_PLIES = 3;
/** In centipawns: the queen that a pawn is going to be. */
const SURE_WIN = { white: 900, black: -900 };

export interface EngineParts {
  readonly fairPlay: FairPlayGuard;
  readonly log: Logger;
}

/** The engine's score and line in the last position. Undefined if it fails, since most exercises can go on without it. */
export async function consult(
  { fairPlay, log }: EngineParts,
  asker: Requester,
  history: History,
  origin: Origin = { kind: 'exercise' },
): Promise<Result<{ score: Score; moves: readonly Move[] } | undefined, HelpRefusal>> {
  const { position, start } = history;
  if (!isFitForEngine(position)) return ok(undefined);
  const engine = await fairPlay.admit(asker, history, 'last', origin);
  if (!engine.ok) return engine;
  const exact = position.board.pieces().length === 3 && (await backgroundStep(() => pawnEnding(position)));
  if (exact) return ok({ score: { cp: exact.winner ? SURE_WIN[exact.winner] : 0 }, moves: [exact.best] });
  const variant = variantOf(start);
  // As a move, and not as analysis: the member is waiting, and a review may hold the engine for a while.
  const found = await engine.value
    .search('play', { history, variant, ...SEARCH }, asker)
    .catch((error: unknown) => log.warn({ err: error }, 'The engine gave no answer in an exercise'));
  if (!found) return ok(undefined);
  const [{ score, moves }] = found;
  return ok({
    score: engine.value.isBundled('play', variant) ? onLichessScale(score, position) : score,
    moves,
  });
}

/** Of the last move of `tried`. */
export async function refute(
  parts: EngineParts,
  asker: Requester,
  tried: History,
  origin?: Origin,
): Promise<Result<Refutation | undefined, HelpRefusal>> {
  const { position } = tried;
  const { before, move } = tried.lastPly!;
  const ending = boardEnding(tried);
  if (ending) {
    const score: Score = ending.winner ? { mate: 0, winner: ending.winner } : { cp: 0 };
    return ok({ line: History.from(position), score, cause: undefined });
  }
  const found = await consult(parts, asker, tried, origin);
  if (!found.ok) return found;
  if (!found.value) return ok(undefined);

  const { score, moves } = found.value;
  const [punishment, value] = [History.from(position, moves), valueFor(before.turn, score)];
  const mateAllowed = 'mate' in score && value < 0 ? score.mate : undefined;
  // A side that is no worse off has not been punished, whatever it has given up: that may be a sound gambit.
  const cause =
    value < 0
      ? causeOf({ before, move, punishment, better: History.from(before), mateAllowed, drop: -value / 100 })
      : undefined;
  return ok({ line: cause?.line ?? punishment.upTo(SHOWN_PLIES), score, cause });
}
