import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Member } from '../../sandbox/discord/member.js';
import { Table } from '../../sandbox/table.js';
import { locate } from '../../src/db/location.js';
import { migrateSqlite } from '../../src/db/migrate-sqlite.js';
import { migrationsFor } from '../../src/db/migrations.js';
import { migratePostgres } from '../../src/db/postgres.js';
import { emptyClub } from '../helpers/club.js';
import { restoreRelease, runOn } from '../helpers/releases.js';

const scene = JSON.parse(readFileSync('test/fixtures/formats/1/scene.json', 'utf8'));
const inCorrespondence = (rows: object[]) => rows.map((row) => ({ ...row, kind: 'correspondence' }));
const RELEASED = {
  ratings: inCorrespondence(scene.rows.Rating),
  entries: inCorrespondence(scene.rows.RatingEntry).map((row) => ({ ...row, start: null })),
};

/** A club in which Ada won game 1, at 3+2, when there was one rating. `sql` runs just before the upgrade. */
async function upgradedClub(sql = 'SELECT 1') {
  const club = await emptyClub();
  const url = club.settings.DATABASE_URL!;
  await restoreRelease(1, url, `UPDATE "Game" SET "timeControl" = '3+2' WHERE "id" = 1`);
  const location = locate(url);
  const migrations = migrationsFor(location.provider);
  const earlier = migrations.slice(
    0,
    migrations.findIndex(({ name }) => name.endsWith('_live_rating')),
  );
  await (location.provider === 'postgresql'
    ? migratePostgres(location, earlier)
    : migrateSqlite(url, earlier));
  await runOn(url, sql);

  const guild = club.world.addGuild(scene.guildId);
  const channel = club.world.addChannel(guild, { id: scene.messages.result.channel_id });
  await club.start();
  const { db } = club.bot;
  return {
    club,
    guild,
    rule: async (command: string, options = {}) => {
      await club.moderator().slash(channel, `club ${command}`, { game: '1', ...options });
      await club.bot.settle();
    },
    stored: async () => {
      const where = { kind: 'correspondence' };
      const ratings = await db.rating.findMany({ where, orderBy: { name: 'asc' } });
      const entries = await db.ratingEntry.findMany({ where, orderBy: { id: 'asc' } });
      return {
        ratings: ratings.map((row) => ({ ...row, ratedAt: Number(row.ratedAt) })),
        entries: entries.map((row) => ({ ...row, playedAt: Number(row.playedAt) })),
      };
    },
  };
}

test('a blitz game that was rated before the upgrade stays in its rating, through a correction and a void', async () => {
  const { club, rule, stored } = await upgradedClub();
  expect(await stored()).toEqual(RELEASED);
  await rule('result', { result: 'black' });
  expect((await stored()).ratings.map(({ rating }) => Math.round(rating))).toEqual([1258, 1742]);
  await rule('void');
  expect(await stored()).toEqual({ ratings: [], entries: [] });
  await rule('result', { result: 'white' });
  expect(await stored()).toEqual(RELEASED);
  expect(await club.bot.db.rating.count({ where: { kind: 'live' } })).toBe(0);
});

test('a blitz game that was voided before the upgrade returns to its rating and its place', async () => {
  const { club, guild, rule, stored } = await upgradedClub(`
    INSERT INTO "StruckGame" ("gameId", "entryIds", "playedAt") SELECT 1, '1 2', "playedAt" FROM "RatingEntry" WHERE "id" = 1;
    DELETE FROM "RatingEntry";
    DELETE FROM "Rating";
    UPDATE "Game" SET "reason" = 'voided', "winner" = NULL WHERE "id" = 1;`);
  const ada = new Member(club.double, scene.white);
  const later = new Table(club.double, club.world.addChannel(guild), club.member('Cleo'), ada);
  await (await later.start({ time: '3+2' })).play('f3', 'e5', 'g4', 'Qh4');

  await rule('result', { result: 'white' });
  expect(await stored()).toEqual(RELEASED);
  const live = await club.bot.db.ratingEntry.findFirstOrThrow({ where: { kind: 'live', userId: ada.id } });
  expect(Math.round(live.before)).toBe(1742);
});
