import type { Streak } from '../../../db/generated/sqlite/client.js';
import type { Actor } from '../../../service/audience.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { Core } from '../../core-parts.js';
import type { AttemptChange } from '../../exercises/exercise.js';
import type { Library } from '../library.js';
import type { Picker } from '../picker.js';
import type { Puzzle } from '../puzzle.js';
import { recordScore } from '../scores.js';

const FIRST_RATING = 1000;
const RISE_A_PUZZLE = 30;

export interface AtStreak {
  readonly streak: Streak;
  readonly puzzle: Puzzle;
}

export type StreakRefusal = { readonly code: 'no-skip' | 'no-puzzle' };

interface Parts extends Core<'db' | 'memberData'> {
  readonly library: Library;
  readonly picker: Picker;
}

/** Each member's Streak: harder and harder puzzles, until the first wrong move. It is unrated. */
export class Streaks {
  constructor(private readonly parts: Parts) {}

  async find(userId: string): Promise<AtStreak | undefined> {
    const streak = await this.parts.db.streak.findUnique({ where: { userId } });
    const puzzle = streak && (await this.parts.library.byId(streak.puzzleId));
    return puzzle ? { streak, puzzle } : undefined;
  }

  /**
   * The puzzle to solve now, in a new Streak if the last is lost. Leaving the open puzzle costs the skip, and leaving
   * any other does nothing, so a doubled tap skips once.
   */
  async next(actor: Actor, leaving?: number): Promise<Result<AtStreak, StreakRefusal>> {
    const { memberData, picker } = this.parts;
    const userId = actor.member.id;
    const found = await this.find(userId);
    const isSkip = found?.streak.outcome === null;
    if (isSkip && found.puzzle.id !== leaving) return ok(found);
    if (isSkip && !found.streak.hasSkip) return refuse({ code: 'no-skip' });

    const going = found?.streak.outcome === 'lost' ? undefined : found?.streak;
    const dealt = going?.dealt.split(' ').map(Number) ?? [];
    const puzzle = await picker.unrated(userId, FIRST_RATING + RISE_A_PUZZLE * dealt.length, dealt);
    if (!puzzle) return refuse({ code: 'no-puzzle' });
    const streak = {
      userId,
      guildId: going?.guildId ?? actor.guildId,
      score: going?.score ?? 0,
      hasSkip: !isSkip && (going?.hasSkip ?? true),
      dealt: [...dealt, puzzle.id].join(' '),
      puzzleId: puzzle.id,
      plies: 1,
      outcome: null,
    };
    const isStored = await memberData.storeFor(actor, async (tx) => {
      if (found) return (await tx.streak.updateMany({ where: found.streak, data: streak })).count > 0;
      await tx.streak.upsert({ where: { userId }, create: streak, update: streak });
      return true;
    });
    return isStored ? ok({ streak, puzzle }) : this.next(actor);
  }

  /** Undefined if the Streak is no longer as it was read. Its score counts in the server where it began. */
  advance(
    actor: Actor,
    { streak: seen, puzzle }: AtStreak,
    change: AttemptChange,
  ): Promise<AtStreak | undefined> {
    const isSolved = change.event === 'solved';
    const isLost = change.event === 'wrong' || change.event === 'revealed';
    const streak = {
      ...seen,
      plies: isLost ? puzzle.line.length : (change.board?.length ?? seen.plies),
      score: seen.score + Number(isSolved),
      outcome: isSolved ? 'solved' : isLost ? 'lost' : seen.outcome,
    };
    return this.parts.memberData.storeFor(actor, async (tx) => {
      if ((await tx.streak.updateMany({ where: seen, data: streak })).count === 0) return undefined;
      if (isSolved) await recordScore(tx, seen.guildId, actor.member, 'streak', streak.score);
      return { streak, puzzle };
    });
  }
}
