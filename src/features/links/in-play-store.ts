import { tagValue } from '../../chess/notation/pgn-tags.js';
import { storeHistory } from '../../chess/notation/stored-history.js';
import type { Transaction } from '../../db/database.js';
import type { GameInPlay } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { PersonalData } from '../../service/personal-data.js';
import type { Site, SiteGame } from '../../sites/site.js';
import type { Requester } from '../../support/fair-queue.js';
import { NO_SERVER, type Shards, shardKeyOf } from '../../support/shards.js';
import { DAY, HOUR } from '../../support/time.js';
import { type Account, storeIfLinked } from '../accounts/accounts.js';
import type { Core } from '../core-parts.js';
import { readFetched } from './fetched-game.js';

/** How long a game counts as in play after its site last said so. */
const LASTS = { live: 8 * HOUR, daily: 30 * DAY };
/** Of the games that one member has opened, and of all that have been opened in one server. The latest are kept. */
const MOST = { member: 20, server: 200 };

type State = Pick<GameInPlay, 'startFen' | 'moves'> & { readonly expiresAt: number };

/** Games that are being played on a site: those of linked accounts, and those that members have opened by a link. */
export class InPlayStore {
  constructor(private readonly parts: Core<'db' | 'memberData' | 'now'>) {}

  /** These members' wherever they were opened, and then those that others have opened or show in this server. Each part has the latest first. */
  async around(userIds: readonly string[], guildId = NO_SERVER): Promise<GameInPlay[]> {
    const { db, now } = this.parts;
    const select = (where: string, ...values: string[]): Promise<GameInPlay[]> =>
      db.$plain.select<GameInPlay>(
        `SELECT * FROM "GameInPlay" g WHERE ${where} AND "expiresAt" > ? ORDER BY "notedAt" DESC LIMIT ${MOST.server}`,
        ...values,
        now(),
      );
    const members = userIds.map(() => '?').join(', ');
    const own = await select(`"userId" IN (${members})`, ...userIds);
    if (guildId === NO_SERVER) return own;
    const isShown = `"via" = 'account' AND EXISTS (SELECT 1 FROM "ShownAccount" s
      WHERE s."guildId" = ? AND s."userId" = g."userId" AND s."site" = g."site")`;
    const others = `("guildId" = ? OR (${isShown})) AND "userId" NOT IN (${members})`;
    return [...own, ...(await select(others, guildId, guildId, ...userIds))];
  }

  /** `playerName` is whose games it was found among, where a site serves none by its id. */
  async opened(
    request: MemberRequest & Requester,
    site: Site,
    game: SiteGame,
    playerName = '',
  ): Promise<void> {
    const { memberData, now } = this.parts;
    const state = await this.seen(site, game);
    if (!state) return;
    const { guildId } = request;
    const mine = { userId: request.member.id, via: 'link' };
    const key = { ...mine, site, gameId: game.id, guildId };
    await memberData.storeFor(request, async (tx) => {
      await tx.gameInPlay.deleteMany({ where: key });
      const older = await tx.gameInPlay.findMany({
        where: mine,
        orderBy: { notedAt: 'desc' },
        skip: MOST.member - 1,
      });
      for (const row of older)
        await tx.gameInPlay.deleteMany({ where: { ...mine, gameId: row.gameId, guildId: row.guildId } });
      await tx.gameInPlay.create({
        data: { ...key, ...state, playerName, shardKey: shardKeyOf(guildId), notedAt: now() },
      });
    });
  }

  /** Brings every member's row of a game up to what its site has said. Undefined if it is not in play. */
  async seen(site: Site, game: SiteGame): Promise<State | undefined> {
    const state = await this.stateOf(game);
    if (state) await this.parts.db.gameInPlay.updateMany({ where: { site, gameId: game.id }, data: state });
    else if (!game.isInPlay) await this.ended(site, game.id);
    return state;
  }

  async ended(site: Site, gameId: string): Promise<void> {
    await this.parts.db.gameInPlay.deleteMany({ where: { site, gameId } });
  }

  /** These are all that the account has in play. */
  async playedBy(account: Account, games: readonly SiteGame[]): Promise<void> {
    const { userId, site, name } = account;
    const { db, memberData, now } = this.parts;
    const where = { userId, site, via: 'account' };
    if (games.length === 0) {
      await db.gameInPlay.deleteMany({ where });
      return;
    }
    const common = { ...where, guildId: NO_SERVER, shardKey: 0, playerName: name, notedAt: now() };
    const states = new Map<string, State>();
    for (const game of games) {
      const state = await this.stateOf(game);
      if (state) states.set(game.id, state);
    }
    await storeIfLinked(memberData, account, async (tx) => {
      await tx.gameInPlay.deleteMany({ where });
      await tx.gameInPlay.createMany({
        data: [...states].map(([gameId, state]) => ({ ...common, gameId, ...state })),
      });
    });
  }

  /** An account's game that was asked about counts as opened there, or to hide or unlink it would lift the refusal. */
  async refusedIn(guildId: string, { userId, site, gameId }: GameInPlay): Promise<void> {
    const { db, memberData } = this.parts;
    const opened = { userId, site, gameId, via: 'link', guildId };
    if (await db.gameInPlay.count({ where: opened })) return;
    await memberData.whileLocked([userId], async (tx) => {
      const row = await tx.gameInPlay.findFirst({ where: { userId, site, gameId, via: 'account' } });
      if (!row || (await memberData.isBeingErased(userId, tx))) return;
      const data = { ...row, ...opened, shardKey: shardKeyOf(guildId) };
      await tx.gameInPlay.deleteMany({ where: opened });
      await tx.gameInPlay.create({ data });
    });
  }

  unlinked(tx: Transaction, userId: string, site: Site): Promise<unknown> {
    return tx.gameInPlay.deleteMany({ where: { userId, site, via: 'account' } });
  }

  personalData(): PersonalData {
    const select = {
      site: true,
      gameId: true,
      via: true,
      guildId: true,
      playerName: true,
      startFen: true,
      moves: true,
    };
    return {
      export: async (userId) => ({
        gamesInPlayElsewhere: await this.parts.db.gameInPlay.findMany({ where: { userId }, select }),
      }),
      eraseSome: async (tx, userId) => (await tx.gameInPlay.deleteMany({ where: { userId } })).count,
    };
  }

  async clearExpired(shards: Shards): Promise<boolean> {
    const { db, now } = this.parts;
    const ids = await dueIds(db, { table: 'GameInPlay', id: 'gameId', column: 'expiresAt' }, now(), shards);
    if (ids.length > 0)
      await db.gameInPlay.deleteMany({ where: { gameId: { in: ids }, expiresAt: { lte: now() } } });
    return ids.length > 0;
  }

  /** Undefined too for a game under rules that no engine here plays. */
  private async stateOf({ isInPlay, pgn }: SiteGame): Promise<State | undefined> {
    const read = isInPlay && (await readFetched(pgn));
    if (!read || !read.ok) return undefined;
    const isLive = /^\d+(\+\d+)?$/.test(tagValue(read.value.tags, 'TimeControl') ?? '');
    return {
      ...storeHistory(read.value.history),
      expiresAt: this.parts.now() + LASTS[isLive ? 'live' : 'daily'],
    };
  }
}
