import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { emptyClub } from '../helpers/club.js';
import { restoreRelease } from '../helpers/releases.js';

test('an upgrade puts each earlier ruling where its game or event is', async () => {
  const url = (await emptyClub()).settings.DATABASE_URL!;
  const decisions = [
    '{"kind":"result","game":6,"result":"*"}',
    '{"kind":"extend","game":999,"extra":1000}',
    '{"kind":"cancel","event":1}',
    '{"kind":"unban"}',
  ];
  await restoreRelease(
    2,
    url,
    `DELETE FROM "Ruling";
    UPDATE "Game" SET "ownsThread" = true, "parentChannelId" = '60' WHERE "id" = 6;
    UPDATE "Event" SET "channelId" = '70';
    INSERT INTO "Ruling" ("guildId", "ownerId", "ownerName", "decision", "madeAt")
      VALUES ${decisions.map((decision) => `('1', '2', 'Ruler', '${decision}', 0)`).join(', ')};`,
  );
  const database = await openDatabase(url, 'tool');
  onTestFinished(() => database.close());
  const rulings = await database.db.ruling.findMany({ orderBy: { id: 'asc' } });
  expect(rulings.map(({ placeId }) => placeId)).toEqual(['60', '', '70', null]);
});
