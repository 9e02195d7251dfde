import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { emptyClub } from '../helpers/club.js';
import { restoreRelease } from '../helpers/releases.js';

/** The first release's database, after some more SQL in that release's terms. */
async function upgraded(sql: string) {
  const url = (await emptyClub()).settings.DATABASE_URL!;
  await restoreRelease(1, url, sql);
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
