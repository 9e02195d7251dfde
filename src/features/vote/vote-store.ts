import { createHash } from 'node:crypto';
import type { Color } from '../../chess/color.js';
import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { VoteGame as VoteGameRow, Voter } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { type Audience, seenAmong } from '../../service/audience.js';
import { bannedIn } from '../../service/bans.js';
import type { GameRecord } from '../../service/game-record.js';
import { firstToFindRows, inSteps, type PersonalData, ROWS_A_STEP } from '../../service/personal-data.js';
import { COLOR, parseColors } from '../../service/stored-values.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { AT_ONCE, type Now } from '../../support/time.js';
import { type Ballot, count, NO_BALLOT, TALLY, type Tally, WISH } from './tally.js';
import type { VoteWindow } from './window.js';

export interface VoteGame {
  readonly ownerId: string | null;
  readonly window: VoteWindow;
  /** The sides whose role is notified of its turn. */
  readonly notified: readonly Color[];
  /** The ballots of `window.seen` have been counted. */
  readonly isClosed: boolean;
  /** The last count. */
  readonly tally: Tally | undefined;
}

/** A game's vote, with how many have a ballot in for its present position. */
export interface VoteState extends VoteGame {
  readonly voters: number;
}

export type Agreement = Pick<Voter, 'name' | 'voted' | 'agreed'>;

export const MOST_VOTE_GAMES = 5;
const MOST_NAMED = 3;

export function voteGameOf(row: VoteGameRow): VoteGame {
  return {
    window: { length: row.window, seen: row.seen, closesAfter: Number(row.closesAfter) },
    ownerId: row.ownerId,
    notified: parseColors(row.notified),
    isClosed: row.isClosed,
    tally: row.tally === null ? undefined : TALLY.parse(JSON.parse(row.tally)),
  };
}

export function ballotOf(
  row: Pick<Voter, 'seen' | 'move' | 'wish'> | null | undefined,
  seen: number,
): Ballot {
  return row?.seen === seen ? { move: row.move, wish: WISH.nullable().parse(row.wish) } : NO_BALLOT;
}

export class VoteStore {
  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  /** In the transaction that starts the game. */
  async create(
    tx: PersonalTransaction,
    { id, guildId, channelId }: GameRecord,
    ownerId: string,
    window: number,
    notified: readonly Color[],
  ): Promise<void> {
    await tx.voteGame.create({
      data: {
        gameId: id,
        guildId,
        channelId,
        ownerId,
        shardKey: shardKeyOf(guildId),
        window,
        notified: notified.join(' '),
        dueAt: AT_ONCE,
      },
    });
  }

  countIn(guildId: string, tx: Transaction = this.db): Promise<number> {
    return tx.voteGame.count({ where: { guildId, dueAt: { not: null } } });
  }

  /** The channels of the server's live vote games that the audience can go to. */
  async ongoingIn(audience: Audience): Promise<string[]> {
    return (await this.seenBy(audience)).map(({ channelId }) => channelId);
  }

  /** Of those, the ones in which this member has voted. */
  async joinedBy(asker: Required<Audience>): Promise<string[]> {
    const live = await this.seenBy(asker);
    if (live.length === 0) return [];
    const own = await this.db.voter.findMany({
      where: { userId: asker.memberId, gameId: { in: live.map(({ gameId }) => gameId) } },
    });
    return live
      .filter(({ gameId }) => own.some((row) => row.gameId === gameId))
      .map(({ channelId }) => channelId);
  }

  private async seenBy(audience: Audience): Promise<{ gameId: number; channelId: string }[]> {
    const live = await this.db.voteGame.findMany({
      where: { guildId: audience.guildId, dueAt: { not: null } },
    });
    return seenAmong(audience, live, ({ guildId, channelId }) => ({ guildId, placeId: channelId }));
  }

  async stateOf({ id: gameId, positionVersion: seen }: GameRecord): Promise<VoteState | undefined> {
    const row = await this.db.voteGame.findUnique({ where: { gameId } });
    return row
      ? { ...voteGameOf(row), voters: await this.db.voter.count({ where: { gameId, seen } }) }
      : undefined;
  }

  /** A member's side, once they have voted, and their ballot in this position. */
  async voterOf(
    { id: gameId, positionVersion }: GameRecord,
    userId: string,
  ): Promise<{ side: Color | undefined; ballot: Ballot }> {
    const row = (await votersAmong(this.db, gameId, [userId])).get(userId);
    return { side: COLOR.optional().parse(row?.side), ballot: ballotOf(row, positionVersion) };
  }

  async runningTally(
    { id: gameId, positionVersion: seen, game }: GameRecord,
    tx: Transaction = this.db,
  ): Promise<Tally> {
    const rows = await tx.voter.findMany({
      where: { gameId, seen },
      select: { seen: true, move: true, wish: true, moveId: true },
    });
    return count(
      rows.map((row) => ({ ...ballotOf(row, seen), moveId: row.moveId })),
      game,
      voteGameOf(await tx.voteGame.findUniqueOrThrow({ where: { gameId } })).tally,
    );
  }

  /** Counts the ballots, stores the decision and credits those who agreed with it, all at once. The ballots are gone then. */
  close(record: GameRecord): Promise<Tally> {
    const { id: gameId, positionVersion: seen } = record;
    return this.db.$transaction(async (tx) => {
      const banned = await bannedIn(tx, record.guildId, this.now());
      await tx.voter.updateMany({ where: { gameId, seen, userId: { in: banned } }, data: SPENT });
      const tally = await this.runningTally(record, tx);
      if (tally.played) {
        await tx.voter.updateMany({
          where: { gameId, seen, move: { not: null } },
          data: { voted: { increment: 1 } },
        });
        await tx.voter.updateMany({
          where: { gameId, seen, move: tally.played },
          data: { agreed: { increment: 1 } },
        });
      }
      await tx.voter.updateMany({ where: { gameId, seen }, data: SPENT });
      await tx.voteGame.update({ where: { gameId }, data: { isClosed: true, tally: JSON.stringify(tally) } });
      return tally;
    });
  }

  /** For a count that has left the position as it was. */
  async reopen({ id: gameId }: GameRecord): Promise<void> {
    await this.db.voteGame.update({ where: { gameId }, data: { isClosed: false, dueAt: AT_ONCE } });
  }

  async due(now: number, shards: Shards, except: readonly number[]): Promise<number[]> {
    return (
      await dueIds(this.db, { table: 'VoteGame', id: 'gameId', column: 'dueAt', except }, now, shards)
    ).map(Number);
  }

  async lookAt(gameId: number, dueAt: number): Promise<void> {
    await this.db.$plain.update('VoteGame', { where: { gameId }, data: { dueAt } }, { isDurable: false });
  }

  async finish(gameId: number): Promise<void> {
    await this.db.voter.deleteMany({ where: { gameId, userId: { startsWith: FORMER } } });
    await this.db.voter.updateMany({ where: { gameId, seen: { gt: 0 } }, data: SPENT });
    await this.db.voteGame.updateMany({ where: { gameId }, data: { dueAt: null, ownerId: null } });
  }

  /** Those of a side who voted most often for the move that was played, with how many more did so as often as the last. */
  async mostInAgreement(gameId: number, side: Color): Promise<{ best: Agreement[]; others: number }> {
    const best = await this.db.voter.findMany({
      where: { gameId, side, agreed: { gt: 0 } },
      orderBy: [{ agreed: 'desc' }, { voted: 'asc' }, { userId: 'asc' }],
      take: MOST_NAMED,
    });
    const level = await this.db.voter.count({
      where: { gameId, side, agreed: { gte: best.at(-1)?.agreed ?? 1 } },
    });
    return { best, others: level - best.length };
  }

  personalData(): PersonalData {
    return {
      export: async (userId) => ({
        voteGamesStarted: (await this.db.voteGame.findMany({ where: { ownerId: userId } })).map(
          ({ gameId }) => gameId,
        ),
        votes: inSteps<{ gameId: number }>((last) =>
          this.db.voter.findMany({
            where: { userId, gameId: { gt: last?.gameId ?? 0 } },
            omit: { userId: true, seen: true },
            orderBy: { gameId: 'asc' },
            take: ROWS_A_STEP,
          }),
        ),
      }),
      eraseSome: async (tx, userId) =>
        firstToFindRows(
          () => keepSideOnly(tx, userId),
          () => tx.voter.deleteMany({ where: { userId }, limit: ROWS_A_STEP }),
          () => tx.voteGame.updateMany({ where: { ownerId: userId }, data: { ownerId: null } }),
        ),
    };
  }
}

const SPENT = { seen: 0, move: null, wish: null } as const;
const FORMER = 'former-';

function formerIdOf(gameId: number, userId: string): string {
  return FORMER + createHash('sha256').update(`${gameId} ${userId}`).digest('base64url');
}

/** These members' rows by their ids. Of one who has had their data deleted, the side is left. */
export async function votersAmong(
  tx: Transaction,
  gameId: number,
  userIds: readonly string[],
): Promise<Map<string, Voter>> {
  const formerIds = userIds.map((userId) => formerIdOf(gameId, userId));
  const stored = await tx.voter.findMany({ where: { gameId, userId: { in: [...userIds, ...formerIds] } } });
  const rows = new Map(stored.map((row) => [row.userId, row]));
  return new Map(
    userIds.flatMap((userId, index) => {
      const row = rows.get(userId) ?? rows.get(formerIds[index]!);
      return row ? [[userId, row]] : [];
    }),
  );
}

/** A deletion must be no way to see one team's votes and then the other's, so a nameless side stays until the game ends. */
async function keepSideOnly(tx: Transaction, userId: string): Promise<{ count: number }> {
  const live = await tx.$queryRaw<{ gameId: unknown }[]>`
    SELECT "gameId" FROM "Voter" JOIN "VoteGame" USING ("gameId") WHERE "userId" = ${userId} AND "dueAt" IS NOT NULL LIMIT 1`;
  if (!live[0]) return { count: 0 };
  const gameId = Number(live[0].gameId);
  const formerId = formerIdOf(gameId, userId);
  await tx.voter.deleteMany({ where: { gameId, userId: formerId } });
  return tx.voter.updateMany({
    where: { gameId, userId },
    data: { ...SPENT, userId: formerId, name: '', castId: '0', moveId: '0', voted: 0, agreed: 0 },
  });
}
