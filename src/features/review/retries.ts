import { z } from 'zod';
import type { Color } from '../../chess/color.js';
import { History, type Ply } from '../../chess/history.js';
import { restoreHistory, restoreMove, storeHistory } from '../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import type { Database } from '../../db/database.js';
import type { Retry as RetryRow } from '../../db/generated/sqlite/client.js';
import { CHOSEN } from '../../engine/fair-play-guard.js';
import type { Origin } from '../../game/fair-play.js';
import type { MemberData, MemberRequest } from '../../service/member-data.js';
import type { PersonalData } from '../../service/personal-data.js';
import { parseColors } from '../../service/stored-values.js';
import { type AttemptChange, changeInPlies, type Line, type LineAttempt } from '../exercises/exercise.js';
import type { GameTitle } from '../focus/focus.js';
import type { Flaw } from './analysis.js';
import { SCORE } from './review-store.js';
import { placeInFile, type Reviewed } from './reviewed.js';

const TASK = z.object({
  startFen: z.string(),
  moves: z.string(),
  lead: z.number(),
  played: z.string(),
  was: SCORE,
  /** Of the file that the game is in. */
  gameCount: z.int().default(1),
  total: z.number(),
  game: z
    .object({ kind: z.literal('game'), id: z.number(), startedAt: z.number(), endedAt: z.number() })
    .optional(),
});

/** A member's second try at one mistake. */
export interface Retry {
  readonly id: number;
  /** The key of the game. */
  readonly reviewed: string;
  readonly title: GameTitle;
  readonly sides: readonly Color[];
  /** From 0, among `total`. */
  readonly number: number;
  readonly total: number;
  readonly origin: Origin;
  readonly better: Line;
  readonly played: Ply;
  readonly attempt: LineAttempt;
}

/** A mate may be a move slower for each so many that it takes, since a search seldom finds a long one at its shortest. */
const MOVES_FOR_ONE_MORE = 3;

/** Keeps the one mistake that each member is trying again. */
export class Retries {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
  ) {}

  async of(userId: string): Promise<Retry | undefined> {
    const row = await this.db.retry.findUnique({ where: { userId } });
    return row ? retryOf(row) : undefined;
  }

  /** It takes the place of the member's last one, whose buttons are then stale. */
  open(
    request: MemberRequest,
    { key, title, history, origin }: Reviewed,
    sides: readonly Color[],
    flaws: readonly Flaw[],
    number: number,
  ): Promise<Retry> {
    const userId = request.member.id;
    const { index, move, better, was } = flaws[number]!;
    const lead = Math.min(index, 1);
    const line = History.from(history.positions[index - lead]!, [
      ...history.moves.slice(index - lead, index),
      ...better.moves,
    ]);
    const task = {
      ...storeHistory(line),
      lead,
      played: makeCoordinates(move),
      was,
      gameCount: 'id' in title ? undefined : title.gameCount,
      total: flaws.length,
      game: origin.kind === 'game' ? origin : undefined,
    };
    const data = {
      userId,
      reviewed: key,
      sides: sides.join(' '),
      number,
      task: JSON.stringify(task),
      plies: lead,
    };
    return this.memberData.storeFor(request, async (tx) => {
      await tx.retry.deleteMany({ where: { userId } });
      return retryOf(await tx.retry.create({ data }));
    });
  }

  /** Undefined if it is no longer as it was read. */
  async advance(retry: Retry, change: AttemptChange): Promise<Retry | undefined> {
    const attempt = { ...retry.attempt, ...changeInPlies(change) };
    const { count } = await this.db.retry.updateMany({
      where: { id: retry.id, ...retry.attempt },
      data: attempt,
    });
    return count > 0 ? { ...retry, attempt } : undefined;
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        mistakeBeingRetried: await this.db.retry.findUnique({
          where: { userId },
          omit: { id: true, userId: true },
        }),
      }),
      eraseSome: async (tx, userId) => (await tx.retry.deleteMany({ where: { userId } })).count,
    };
  }
}

function retryOf({ id, reviewed, sides, number, task, plies, hints, isOver }: RetryRow): Retry {
  const { lead, played, was, gameCount, total, game, ...stored } = TASK.parse(JSON.parse(task));
  const place = placeInFile(reviewed);
  const line = restoreHistory(stored);
  const [before, move] = [line.positions[lead]!, restoreMove(played)];
  const hadMate = 'mate' in was && was.winner === before.turn;
  const mateIn = hadMate ? was.mate + Math.floor(was.mate / MOVES_FOR_ONE_MORE) : undefined;
  return {
    id,
    reviewed,
    title: place ? { index: place.index, gameCount } : { id: Number(reviewed) },
    sides: parseColors(sides),
    number,
    total,
    origin: game ?? CHOSEN,
    better: { line, lead, end: lead + 1, mistake: { move, mateIn } },
    played: { before, move },
    attempt: { plies, hints, isOver },
  };
}
