import { copyFileSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { runSql } from '../../sandbox/postgres.js';
import { openDatabase } from '../../src/db/database.js';
import { withSqlite } from '../../src/db/sqlite-files.js';
import { emptyClub } from '../helpers/club.js';
import { POSTGRES_URL } from '../helpers/scratch.js';

/** The first release's database, after some more SQL in that release's terms. */
async function upgraded(sql: string) {
  const url = (await emptyClub()).settings.DATABASE_URL!;
  if (POSTGRES_URL) {
    await runSql(url, readFileSync('test/fixtures/formats/1/postgresql.sql', 'utf8'));
    await runSql(url, sql);
  } else {
    copyFileSync('test/fixtures/formats/1/sqlite.db', url.slice(5));
    await withSqlite(url.slice(5), (client) => client.executeMultiple(sql));
  }
  const database = await openDatabase(url, 'tool');
  onTestFinished(() => database.close());
  return database;
}

test("an upgrade marks the results that may be unrated, and fills in moderators, sizes and puzzles' places", async () => {
  const { db } = await upgraded(`
    UPDATE "Game" SET "boardOwedAt" = 5, "ownsThread" = true, "parentChannelId" = '77';
    UPDATE "Game" SET "notice" = '{"kind":"end","moderator":{"id":"42","name":"\\"id\\":\\"9\\""}}' WHERE "id" = 1;`);
  expect(await db.game.findMany({ orderBy: { id: 'asc' } })).toMatchObject([
    { resultOwedAt: 1n, moderatorId: '42' },
    { resultOwedAt: null, moderatorId: null },
  ]);
  const page = await db.viewedPage.findFirstOrThrow();
  expect(page.size).toBe(page.games.length);
  expect(await db.clubPuzzle.findMany()).toMatchObject([{ placeId: '77' }]);
});

test("an upgrade does not use a deleted game's number again", async () => {
  const { db, dialect } = await upgraded('DELETE FROM "Game" WHERE "id" = 2');
  expect(await dialect.lastGameId(db)).toBe(2);
});
