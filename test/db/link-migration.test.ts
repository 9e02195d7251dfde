import { createHmac } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { MemberData } from '../../src/service/member-data.js';
import { hashOf } from '../../src/web/server/link-token.js';
import { LiveLinks } from '../../src/web/server/links.js';
import { restoreRelease } from '../helpers/releases.js';
import { scratchDatabaseUrl } from '../helpers/scratch.js';

test('links that were given out from two tables hold, with their names and receipts, and stay apart', async () => {
  const url = await scratchDatabaseUrl();
  const [ofGame, ofStudy] = ['g'.repeat(22), 's'.repeat(22)];
  await restoreRelease(
    2,
    url,
    `UPDATE "LiveKey" SET "secret" = 'key';
    UPDATE "LiveLink" SET "gameId" = 1, "userId" = '7', "locale" = 'de', "nonceHash" = '${hashOf(ofGame)}';
    UPDATE "StudyLink" SET "userId" = '7', "receipts" = '5:3', "nonceHash" = '${hashOf(ofStudy)}';`,
  );
  const database = await openDatabase(url, 'tool');
  onTestFinished(() => database.close());
  const links = new LiveLinks(database.db, new MemberData(database, Date.now), Date.now);
  await links.loadKey();

  const [game, study, crossed] = [`1.7.9.${ofGame}`, `s1.7.9.${ofStudy}`, `s1.7.9.${ofGame}`].map(
    (claims) =>
      links.read(`2.${claims}.${createHmac('sha256', 'key').update(`2.${claims}`).digest('base64url')}`)!,
  );
  const standing = await links.standing([game, study, crossed]);
  expect([game, study, crossed].map((link) => standing.get(link))).toMatchObject([
    { locale: 'de' },
    { name: 'Ada' },
    undefined,
  ]);
  expect([await links.receipt(study, 5, 3).isKept(), await links.receipt(study, 5, 4).isKept()]).toEqual([
    true,
    false,
  ]);
});
