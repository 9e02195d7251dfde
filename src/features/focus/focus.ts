import { z } from 'zod';
import type { Database, PersonalTransaction } from '../../db/database.js';
import type { Focus as FocusRow, Prisma } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { colorOf, hasTeam } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';
import { MemberData, type MemberRequest } from '../../service/member-data.js';
import type { Venue } from '../../service/outlets.js';
import { type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { COLOR } from '../../service/stored-values.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, HOUR, type Now } from '../../support/time.js';

/** A reviewed game: one that was played here, by its number, or one at an `index` of a file. */
export const GAME_TITLE = z.union([
  z.object({ id: z.int() }),
  z.object({ index: z.int(), gameCount: z.int() }),
]);

/** What a position is a position of. It names nobody. */
const SHOWN = z.union([
  z.object({
    kind: z.enum([
      'puzzle',
      'daily-puzzle',
      'viewed-position',
      'first-of-homework',
      'study-copy',
      'lesson',
      'drill',
    ]),
  }),
  z.object({ kind: z.literal('homework'), number: z.int(), size: z.int() }),
  z.object({ kind: z.literal('retry'), game: GAME_TITLE }),
  /** Before `move`, which is in coordinates. */
  z.object({ kind: z.literal('turning-point'), game: GAME_TITLE, move: z.string() }),
  z.object({ kind: z.literal('viewed-game'), ply: z.int(), plies: z.int() }),
  z.object({ kind: z.literal('game'), id: z.int(), ply: z.int(), plies: z.int() }),
  z.object({ kind: z.literal('end-of-game'), id: z.int() }),
]);

const SUBJECT = z.object({
  what: SHOWN.optional(),
  /** Up to the position that is shown, and no further. */
  history: z.object({ startFen: z.string(), moves: z.string() }),
  /** The member's own. */
  side: COLOR.optional(),
  isOver: z.boolean().optional(),
});

export type GameTitle = z.infer<typeof GAME_TITLE>;
export type Shown = z.infer<typeof SHOWN>;
export type Subject = z.infer<typeof SUBJECT>;

type Where = Pick<Venue, 'guildId' | 'channelId'>;
type Viewer = MemberRequest & Where;

const KEPT_FOR = DAY;
/** For this long, other people's moves do not take an onlooker away from what they have opened. */
const UNDISTURBED_FOR = HOUR;

/** What each member is looking at in a channel, where that is not the channel's game. */
export class Focus {
  constructor(
    private readonly db: Database,
    private readonly memberData: MemberData,
    private readonly now: Now,
  ) {}

  /** To be called before the position is shown. No subject stands for the channel's game. */
  async note(viewer: Viewer, subject: Subject | null, isPublic = false): Promise<void> {
    await this.memberData.storeFor(viewer, (tx) =>
      this.write(tx, viewer, viewer.member.id, isPublic, viewer.requestId, subject),
    );
  }

  /** For a post that no member asked for. */
  async notePosted(where: Where, messageId: string, subject: Subject): Promise<void> {
    await this.memberData.storeAbout([], (tx) => this.write(tx, where, '', true, messageId, subject));
  }

  /** `latest` is the channel's game. Undefined if the member is looking at that, or at nothing. */
  async of({ member, channelId }: Viewer, latest: GameRecord | undefined): Promise<Subject | undefined> {
    const live = { expiresAt: { gt: this.now() } };
    const newest = (where: Prisma.FocusWhereInput): Promise<FocusRow | null> =>
      this.db.focus.findFirst({
        where: { ...where, ...live },
        orderBy: [{ expiresAt: 'desc' }, { shownId: 'desc' }],
      });
    // A board that is on its way has no id yet.
    const isBelowTheBoard = (row: FocusRow): boolean =>
      latest?.isBoardOwed
        ? notedAt(row) > latest.changedAt
        : BigInt(row.shownId) > BigInt(latest?.boardMessageId ?? 0);
    const isSeated = latest !== undefined && colorOf(latest.game, member.id) !== undefined;
    const isOnlooker = !isSeated && !(latest && hasTeam(latest.game));

    const own = await newest({ channelId, userId: member.id });
    if (own && (isBelowTheBoard(own) || (isOnlooker && this.now() - notedAt(own) < UNDISTURBED_FOR)))
      return subjectOf(own);
    // Nobody can come between a player and their game by posting something.
    const posted = isOnlooker || latest?.game.outcome ? await newest({ channelId, isPublic: true }) : null;
    if (posted && isBelowTheBoard(posted)) return subjectOf(posted);
    const elsewhere = latest ? null : await newest({ userId: member.id });
    return elsewhere ? subjectOf(elsewhere) : undefined;
  }

  /** What the member has opened in a channel since its board, which is no game's, last changed. */
  async openedSince(
    { member, channelId }: Viewer,
    changedAt: number,
    boardMessageId: string | null,
  ): Promise<Subject | undefined> {
    const own = await this.db.focus.findFirst({
      where: { channelId, userId: member.id, expiresAt: { gte: Math.max(changedAt + KEPT_FOR, this.now()) } },
      orderBy: [{ expiresAt: 'desc' }, { shownId: 'desc' }],
    });
    return own && BigInt(own.shownId) > BigInt(boardMessageId ?? 0) ? subjectOf(own) : undefined;
  }

  async clearExpired(shards: Shards): Promise<boolean> {
    const now = this.now();
    const ids = await dueIds(this.db, { table: 'Focus', id: 'channelId', column: 'expiresAt' }, now, shards);
    if (ids.length > 0)
      await this.db.focus.deleteMany({
        where: { channelId: { in: ids }, expiresAt: { lte: now } },
        limit: ROWS_A_STEP,
      });
    return ids.length > 0;
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        positionsOpen: (await this.db.focus.findMany({ where: { userId } })).map((row) => ({
          channel: row.channelId,
          ...subjectOf(row),
        })),
      }),
      eraseSome: async (tx, userId) =>
        (await tx.focus.deleteMany({ where: { userId }, limit: ROWS_A_STEP })).count,
    };
  }

  private write(
    tx: PersonalTransaction,
    { guildId, channelId }: Where,
    userId: string,
    isPublic: boolean,
    shownId: string,
    subject: Subject | null,
  ): Promise<unknown> {
    const key = { channelId, userId, isPublic };
    const update = { shownId, subject: JSON.stringify(subject), expiresAt: this.now() + KEPT_FOR };
    return tx.focus.upsert({
      where: { channelId_userId_isPublic: key },
      create: { ...key, ...update, shardKey: shardKeyOf(guildId) },
      update,
      select: { userId: true },
    });
  }
}

function notedAt({ expiresAt }: FocusRow): number {
  return Number(expiresAt) - KEPT_FOR;
}

function subjectOf(row: FocusRow): Subject | undefined {
  return SUBJECT.nullable().parse(JSON.parse(row.subject)) ?? undefined;
}
