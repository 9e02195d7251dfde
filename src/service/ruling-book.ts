import { z } from 'zod';
import type { Database, PersonalTransaction } from '../db/database.js';
import type { Ruling as RulingRow } from '../db/generated/sqlite/client.js';
import type { ModeratorAction } from '../game/action.js';
import { markOf } from '../game/outcome.js';
import { ANONYMOUS, type Player } from '../game/seat.js';
import type { Page } from './archive.js';
import { type Audience, placeIdOf, visiblePlaces } from './audience.js';
import { rulingsBehindBans } from './bans.js';
import type { GameRecord } from './game-record.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from './personal-data.js';

/** As PGN has it, or as an event's table does, which knows forfeits. */
const RESULT = z.enum(['1-0', '0-1', '1/2-1/2', '*', '+-', '-+', '--', 'void']);

const VERDICT = z.discriminatedUnion('kind', [
  // `was` is absent for a game that was live, and the result `*` is a void.
  z.object({
    kind: z.literal('result'),
    game: z.number(),
    result: RESULT,
    was: RESULT.optional(),
    isOneOfMany: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('extend'), game: z.number(), extra: z.number() }),
  z.object({ kind: z.literal('ban'), until: z.number().optional() }),
  z.object({ kind: z.literal('unban') }),
  // Each of the member's games then has an entry of its own, which keeps the result that it had.
  z.object({ kind: z.literal('void-all') }),
  z.object({ kind: z.enum(['remove', 'readmit', 'cancel']), event: z.number() }),
  // For an event's table alone.
  z.object({
    kind: z.literal('board'),
    event: z.number(),
    round: z.number(),
    board: z.number(),
    result: RESULT,
  }),
]);

export type Verdict = z.infer<typeof VERDICT>;

export interface Ruling {
  readonly guildId: string;
  /** The channel whose readers may see it: that of its game or event, or where a ban was given. */
  readonly placeId: string | null;
  readonly by: Player;
  readonly verdict: Verdict;
  /** The member whom a ban, a removal or the voiding of their games concerns. */
  readonly subjectId?: string | undefined;
  readonly reason?: string | undefined;
  readonly madeAt: number;
}

export interface LogEntry extends Ruling {
  /** A ban holds in all of the server, so it is listed wherever it was given. What was said there stays there. */
  readonly isReasonHidden: boolean;
}

const ON_A_MEMBER = ['ban', 'unban', 'void-all'].map((kind) => ({
  decision: { contains: `"kind":"${kind}"` },
}));
/** Thousands of these would bury the rest of the log. */
const ONE_OF_MANY = { decision: { contains: '"isOneOfMany":true' } };

/** To be called in the transaction that carries the ruling out, so that none goes unrecorded. */
export async function recordRuling(tx: PersonalTransaction, { by, verdict, ...rest }: Ruling): Promise<void> {
  await tx.ruling.create({
    data: { ...rest, ownerId: by.id, ownerName: by.name, decision: JSON.stringify(verdict) },
  });
}

export function gameRuling(before: GameRecord, after: GameRecord, action: ModeratorAction): Ruling {
  const { id: game, guildId, changedAt: madeAt } = after;
  const was = before.game.outcome && markOf(before.game.outcome);
  const verdict: Verdict =
    action.type === 'extend'
      ? { kind: 'extend', game, extra: action.extra }
      : { kind: 'result', game, result: markOf(after.game.outcome!), was, isOneOfMany: action.isOneOfMany };
  return { guildId, placeId: placeIdOf(after), by: action.moderator, reason: action.reason, verdict, madeAt };
}

/** Each server's log of who ruled what, and why. */
export class RulingBook {
  constructor(private readonly db: Database) {}

  /** Newest first: the asker's own, and those of the places that they can see. With `game`, only those on it. */
  async page(asker: Required<Audience>, skip: number, take: number, game?: number): Promise<Page<LogEntry>> {
    const { guildId, memberId } = asker;
    const places = await this.db.ruling.groupBy({ by: ['placeId'], where: { guildId } });
    const visible = await visiblePlaces(
      asker,
      places.flatMap(({ placeId }) => placeId ?? []),
    );
    const where = {
      guildId,
      OR: [{ ownerId: memberId }, { placeId: { in: visible } }, ...ON_A_MEMBER],
      ...(game ? { decision: { contains: `"game":${game},` } } : { NOT: ONE_OF_MANY }),
    };
    const rows = await this.db.ruling.findMany({ where, orderBy: { id: 'desc' }, skip, take });
    const items = rows.map(rulingOf).map(({ reason, ...ruling }) => {
      const isSeen = ruling.placeId === null || ruling.by.id === memberId || visible.includes(ruling.placeId);
      return { ...ruling, reason: isSeen ? reason : undefined, isReasonHidden: !isSeen && Boolean(reason) };
    });
    return { items, total: await this.db.ruling.count({ where }) };
  }

  /** A ruling stays in the log without the member. Its reason goes if it was about them. */
  personalData(): PersonalData {
    const { db } = this;
    async function* rulings(where: { ownerId: string } | { subjectId: string }): AsyncGenerator<object> {
      const rows = inSteps<RulingRow>((last) =>
        db.ruling.findMany({
          where: { ...where, id: { gt: last?.id ?? 0 } },
          orderBy: { id: 'asc' },
          take: ROWS_A_STEP,
        }),
      );
      for await (const row of rows) {
        const { guildId, verdict, reason, madeAt } = rulingOf(row);
        yield { server: guildId, ...verdict, reason, madeAt };
      }
    }
    return {
      export: async (userId) => ({
        rulingsMade: rulings({ ownerId: userId }),
        rulingsAboutYou: rulings({ subjectId: userId }),
      }),
      eraseSome: (tx, userId) =>
        firstToFindRows(
          () =>
            tx.ruling.updateMany({
              where: { ownerId: userId },
              data: { ownerId: ANONYMOUS.id, ownerName: ANONYMOUS.name },
              limit: ROWS_A_STEP,
            }),
          async () => {
            // An arbiter who is asked to lift a ban has to know why it was given.
            const kept = (await rulingsBehindBans(tx, userId)).map(({ id }) => id);
            return tx.ruling.updateMany({
              where: { subjectId: userId, id: { notIn: kept } },
              data: { subjectId: null, reason: null },
              limit: ROWS_A_STEP,
            });
          },
        ),
    };
  }
}

function rulingOf(row: RulingRow): Ruling {
  return {
    guildId: row.guildId,
    placeId: row.placeId,
    by: { id: row.ownerId, name: row.ownerName },
    verdict: VERDICT.parse(JSON.parse(row.decision)),
    subjectId: row.subjectId ?? undefined,
    reason: row.reason ?? undefined,
    madeAt: Number(row.madeAt),
  };
}
