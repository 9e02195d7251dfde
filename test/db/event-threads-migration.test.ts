import { expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { emptyClub } from '../helpers/club.js';
import { restoreRelease } from '../helpers/releases.js';

test("an event's game that was waiting for a new thread at the upgrade goes on in one", async () => {
  const club = await emptyClub();
  const url = club.settings.DATABASE_URL!;
  await restoreRelease(
    2,
    url,
    `UPDATE "Pairing" SET "threadId" = NULL, "openAt" = 1 WHERE "gameId" IS NOT NULL AND "result" IS NULL;
    UPDATE "Game" SET "reason" = 'abandoned', "activeChannelId" = NULL, "isClockHeld" = true, "dueAt" = NULL
    WHERE "id" IN (SELECT "gameId" FROM "Pairing" WHERE "openAt" = 1);`,
  );
  const database = await openDatabase(url, 'tool');
  const { guildId, channelId } = await database.db.event.findFirstOrThrow();
  await database.close();
  const channel = club.world.addChannel(club.world.addGuild(guildId), { id: channelId });
  await club.start();
  const pairing = await club.bot.db.pairing.findFirstOrThrow({
    where: { result: null, gameId: { not: null } },
  });
  expect(club.world.threadsOf(channel).map(({ id }) => id)).toContain(pairing.threadId);
  expect(club.world.visible({ id: pairing.threadId! }).at(-1)?.content).toMatch(/goes on here/);
});
