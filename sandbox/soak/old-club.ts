import { setTimeout as sleep } from 'node:timers/promises';
import { COLORS } from '../../src/chess/color.js';
import { rulesOf, STANDARD_START, usualStart, VARIANTS } from '../../src/chess/variant.js';
import type { Database } from '../../src/db/database.js';
import type { RatingEntry } from '../../src/db/generated/sqlite/client.js';
import { OpeningCounts } from '../../src/features/openings/opening-counts.js';
import { RATING_KIND, RATING_KINDS } from '../../src/features/ratings/rating-kind.js';
import { Standings } from '../../src/features/ratings/standings.js';
import type { Player } from '../../src/game/seat.js';
import { HOUR } from '../../src/support/time.js';
import type { DiscordDouble } from '../discord/double.js';
import { Member } from '../discord/member.js';
import type { Channel } from '../discord/model.js';
import { oweAllGames } from '../opening-games.js';
import { BLITZ, type PastGame, storePastGames } from '../past-games.js';
import { randomGame, unfinishedGame } from '../random-games.js';
import { everyRow } from '../rows.js';

const MEMBERS = 200;
const GAMES = 3000;
const ROUNDING = 1e-6;

/** A server with a rated past, whose games are voided and whose members have their data deleted. */
export class OldClub {
  private readonly channel: Channel;
  private readonly moderator: Member;
  private readonly members: Member[];
  private readonly leavers: Member[] = [];

  constructor(
    double: DiscordDouble,
    private readonly pick: (bound: number) => number,
  ) {
    const { world } = double;
    this.channel = world.addChannel(world.addGuild());
    this.moderator = new Member(double, world.addUser('Mod', { isModerator: true }));
    this.members = Array.from(
      { length: MEMBERS },
      (_, index) => new Member(double, world.addUser(`Member ${index}`)),
    );
  }

  /** Into an empty database. */
  async storePast(db: Database): Promise<void> {
    const { channel, pick } = this;
    const standard = unfinishedGame(1, 4);
    const ofVariants = VARIANTS.map((variant) => randomGame(1, 4, usualStart(rulesOf(variant))));
    const player = (index: number): Player => ({
      id: this.members[index % MEMBERS]!.id,
      name: `Member ${index % MEMBERS}`,
    });
    const games = Array.from({ length: GAMES }, (_, index): PastGame => {
      const first = pick(MEMBERS);
      return {
        venue: { guildId: channel.guild_id, channelId: channel.id, parentChannelId: null, ownsThread: false },
        white: player(first),
        black: player(first + 1 + pick(MEMBERS - 1)),
        winner: COLORS[pick(3)],
        history: pick(2) ? standard : ofVariants[pick(ofVariants.length)]!,
        timeControl: pick(2) ? BLITZ : undefined,
        playedAt: Date.now() - (GAMES - index) * HOUR,
        isRated: true,
      };
    });
    await storePastGames(db, games);
    await oweAllGames(db);
  }

  /** Nobody waits for an answer, so a request may be cut off anywhere. */
  async churn(goesOn: () => boolean): Promise<void> {
    const { channel, pick } = this;
    for (; goesOn(); await sleep(500 + pick(3000))) {
      this.moderator.send(channel, 'club void', { game: String(1 + pick(GAMES)) });
      const leaver = this.members[this.leavers.length % MEMBERS]!;
      this.leavers.push(leaver);
      leaver.send(channel, 'privacy', { action: 'delete', confirm: true });
    }
  }

  /** For when nothing is owed any more. A deletion that began must be whole, and every rating as if played afresh. */
  async audit(db: Database): Promise<{ done: Record<string, number>; failures: Record<string, number> }> {
    const everything = JSON.stringify(await everyRow(db));
    const gone = this.members.filter(({ id }) => !everything.includes(`"${id}"`)).length;
    const voided = await db.game.findMany({ where: { reason: 'voided' }, select: { id: true } });
    return {
      done: { 'games voided': voided.length, 'members deleted': gone },
      failures: {
        'deletions left unfinished': Math.abs((await db.erasure.count()) - gone),
        'openings miscounted': await miscountedOpenings(db, this.channel.guild_id),
        'wrong ratings':
          (await db.ratingEntry.count({ where: { gameId: { in: voided.map(({ id }) => id) } } })) +
          (await wrongRatings(db, this.channel.guild_id)),
      },
    };
  }
}

/** By how many games the explorer's totals for the standard start are out. */
async function miscountedOpenings(db: Database, guildId: string): Promise<number> {
  const counts = await new OpeningCounts(db).ofServer(guildId, STANDARD_START);
  const played = await db.game.count({
    where: { guildId, startFen: STANDARD_START.rules.startFen, reason: { not: 'voided' } },
  });
  return Math.abs(played - counts.reduce((sum, { games }) => sum + games, 0));
}

async function wrongRatings(db: Database, guildId: string): Promise<number> {
  const sidesByGame = new Map<number, RatingEntry[]>();
  for (const entry of await db.ratingEntry.findMany({ where: { guildId }, orderBy: { id: 'asc' } }))
    sidesByGame.set(entry.gameId, [...(sidesByGame.get(entry.gameId) ?? []), entry]);
  const standings = new Standings();
  for (const sides of sidesByGame.values())
    standings.play(RATING_KIND.parse(sides[0]?.kind), sides, Number(sides[0]?.playedAt));
  const stored = await db.rating.findMany({ where: { guildId } });
  const right = stored.filter(
    ({ userId, kind, rating }) =>
      Math.abs(rating - (standings.byUser(RATING_KIND.parse(kind)).get(userId)?.rating ?? 0)) < ROUNDING,
  );
  const expected = RATING_KINDS.reduce((sum, kind) => sum + standings.byUser(kind).size, 0);
  return Math.max(stored.length, expected) - right.length;
}
