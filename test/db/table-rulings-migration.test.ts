import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { emptyClub } from '../helpers/club.js';
import { restoreRelease } from '../helpers/releases.js';

test.each([
  ['an arbiter', "'42'", 'arbiter'],
  ['the organiser', '"ownerId"', null],
])(
  'an upgrade knows the rulings that %s has made in an event, and removes nobody who only left',
  async (_who, by, ruler) => {
    const url = (await emptyClub()).settings.DATABASE_URL!;
    await restoreRelease(
      2,
      url,
      `UPDATE "Game" SET "reason" = 'adjudication', "moderatorId" = (SELECT ${by} FROM "Event") WHERE "id" = 6;
    UPDATE "Pairing" SET "result" = '1/2-1/2';
    INSERT INTO "Pairing" ("eventId", "shardKey", "round", "board", "white", "black", "pairedAt", "result")
      VALUES (1, 0, 2, 1, 2, 1, 0, '0-1'), (1, 0, 2, 11, 2, 1, 0, '+-');
    UPDATE "Entrant" SET "status" = 'removed', "userId" = CASE "id" WHEN 1 THEN '7' END;
    INSERT INTO "Ruling" ("guildId", "ownerId", "ownerName", "decision", "subjectId", "madeAt")
      SELECT "guildId", ${by}, 'Ruler', '{"kind":"remove","event":1}', '7', 0 FROM "Event" UNION ALL
      SELECT "guildId", ${by}, 'Ruler', '{"kind":"board","event":1,"round":2,"board":1,"result":"0-1"}', NULL, 0 FROM "Event";`,
    );
    const database = await openDatabase(url, 'tool');
    onTestFinished(() => database.close());
    const { db } = database;
    const orderBy = { id: 'asc' } as const;
    expect(await db.pairing.findMany({ orderBy })).toMatchObject([{ ruler }, { ruler }, { ruler: null }]);
    expect(await db.entrant.findMany({ orderBy })).toMatchObject([
      { status: 'removed', ruler },
      { status: 'withdrawn', ruler: null },
    ]);
  },
);
