import { expect, test } from 'vitest';
import type { PastGame } from '../../sandbox/past-games.js';
import { BLITZ, storePastGames } from '../../sandbox/past-games.js';
import { seeded } from '../../sandbox/random-games.js';
import { Table } from '../../sandbox/table.js';
import { COLORS } from '../../src/chess/color.js';
import { openDatabase } from '../../src/db/database.js';
import { HOUR, MINUTE } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import type { Club } from '../helpers/club.js';
import { openClub } from '../helpers/club.js';
import { mate } from '../helpers/seasons.js';

/**
 * A season of both kinds of game, in which pairs often pass their daily limit, so that striking out a game makes
 * another count.
 */
function season(club: Club, guildId: string, count: number, seed: number): PastGame[] {
  const pick = seeded(seed);
  const venue = { guildId, channelId: guildId, parentChannelId: null, ownsThread: false };
  const history = played('e4 e5');
  const player = (index: number) => ({ id: String(100 + index), name: `Player ${index}` });
  return Array.from({ length: count }, (_, index) => {
    const white = pick(2) ? 0 : pick(90);
    const black = white === 0 ? 1 + pick(2) : (white + 1 + pick(89)) % 90;
    const playedAt = club.time - (count - index) * 20 * MINUTE;
    return {
      venue,
      history,
      playedAt,
      timeControl: pick(2) ? BLITZ : undefined,
      isRated: true,
      white: player(white),
      black: player(black),
      winner: COLORS[pick(3)],
    };
  });
}

async function figuresOf(club: Club, guildId: string) {
  const { db } = club.bot;
  return {
    entries: await db.ratingEntry.findMany({
      where: { guildId },
      omit: { id: true, gameId: true, guildId: true },
      orderBy: { id: 'asc' },
    }),
    ratings: await db.rating.findMany({
      where: { guildId },
      omit: { guildId: true },
      orderBy: [{ userId: 'asc' }, { kind: 'asc' }],
    }),
  };
}

/** The bot's server has the season, and server 1 has it as it should turn out. */
async function twoSeasons(seed: number, change: (games: PastGame[]) => PastGame[]) {
  const club = await openClub();
  const count = Number(process.env.PROPERTY_SCALE ?? 1) * 600;
  await storePastGames(club.bot.db, season(club, club.guild.id, count, seed));
  await storePastGames(club.bot.db, change(season(club, '1', count, seed)));
  return club;
}

test('voids in a long season come out as if those games had not been played, through a restart in mid-pass', async () => {
  const voided = [1, 2, 300];
  const club = await twoSeasons(1, (games) => games.filter((_, index) => !voided.includes(index + 1)));
  const { channel } = club.table();
  for (const game of voided) {
    await club.moderator().slash(channel, 'club void', { game });
    void club.bot.settle();
  }
  await club.stop();
  const database = await openDatabase(club.settings.DATABASE_URL!, 'tool');
  expect(await database.db.recalculation.count()).toBe(1);
  await database.close();
  await club.start();
  expect(await figuresOf(club, club.guild.id)).toEqual(await figuresOf(club, '1'));
  expect(await club.bot.db.recalculation.count()).toBe(0);
});

test('a corrected result is settled again, and the leaderboard says so meanwhile', async () => {
  const club = await twoSeasons(2, (games) =>
    games.with(4, { ...games[4]!, winner: games[4]!.winner === 'white' ? 'black' : 'white' }),
  );
  const { db } = club.bot;
  const { winner } = await db.game.findUniqueOrThrow({ where: { id: 5 } });
  await db.game.update({
    where: { id: 5 },
    data: { reason: 'adjudication', winner: winner === 'white' ? 'black' : 'white', resultOwedAt: 1 },
  });
  await club.bot.settle();
  await club.bot.settle();
  expect(await figuresOf(club, club.guild.id)).toEqual(await figuresOf(club, '1'));

  const { white, channel } = club.table();
  await db.recalculation.create({
    data: { guildId: club.guild.id, shardKey: 0, version: 1, dueAt: club.time + HOUR },
  });
  expect((await white.slash(channel, 'leaderboard')).content).toMatch(/being worked out again/);
});

test.each([4, 5, 6])(
  'settling season %i game by game, and then ruling on it, equals rating it in order',
  async (seed) => {
    const club = await openClub();
    const { db } = club.bot;
    const games = season(club, club.guild.id, 90, seed);
    const inOrder = async (guildId: string, list: PastGame[]) => {
      await storePastGames(
        db,
        list.map((game) => ({ ...game, venue: { ...game.venue, guildId } })),
      );
      return figuresOf(club, guildId);
    };
    const settled = async (id: number, data: object) => {
      await db.game.update({ where: { id }, data: { ...data, resultOwedAt: 1 } });
      await club.bot.settle();
    };
    await storePastGames(
      db,
      games.map((game) => ({ ...game, isRated: false })),
    );
    for (const index of games.keys()) await settled(index + 1, { isRated: true });
    const first = await figuresOf(club, club.guild.id);
    expect(first).toEqual(await inOrder('1', games));
    expect(new Set(first.entries.map(({ kind, counts }) => `${kind} ${counts}`)).size).toBe(4);

    const pick = seeded(seed);
    const ruled: (PastGame | undefined)[] = [...games];
    // Among a few early games, so that some are voided and then given a result again.
    for (let ruling = 0; ruling < 20; ruling++) {
      const [index, winner] = [pick(10), COLORS[pick(3)]];
      ruled[index] = winner && { ...games[index]!, winner };
      await settled(index + 1, { reason: winner ? 'adjudication' : 'voided', winner: winner ?? null });
    }
    await club.bot.settle();
    expect(await figuresOf(club, club.guild.id)).toEqual(
      await inOrder(
        '2',
        ruled.filter((game) => game !== undefined),
      ),
    );
  },
);

test('a game that ends during a recalculation is rated from the corrected ratings', async () => {
  const club = await twoSeasons(3, (games) => games);
  const [ada, boris, cleo] = ['Ada', 'Boris', 'Cleo'].map((name) => club.member(name));
  const first = await mate(club, ada!, cleo!);
  const game = await new Table(club.double, club.table().channel, boris, ada).start();
  await game.play('f3', 'e5', 'g4');
  await club
    .moderator()
    .slash(first.channel, 'club void', { game: /Game (\d+)/.exec(first.board.content)![1]! });
  await Promise.all([club.bot.settle(), game.play('Qh4')]);
  await club.bot.settle();
  const rows = await club.bot.db.rating.findMany({
    where: { userId: { in: [ada!.id, boris!.id, cleo!.id] } },
    orderBy: { name: 'asc' },
  });
  expect(rows.map(({ name, rating, games }) => [name, Math.round(rating), games])).toEqual([
    ['Ada', 1742, 1],
    ['Boris', 1258, 1],
  ]);
});
