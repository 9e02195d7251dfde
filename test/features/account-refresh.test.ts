import { expect, test } from 'vitest';
import type { Site } from '../../src/sites/site.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { link } from '../helpers/linking.js';

/** Accounts that are all due at once, as after a day's downtime. */
async function crowd(club: Club, site: Site, size: number) {
  const rows = Array.from({ length: size }, (_, index) => {
    const { name, number } = club.sites[site].addAccount(`player${index}`, { ratings: { blitz: 1600 } });
    return [`${index + 1}`, site === 'lichess' ? name : `${number}`, name];
  });
  for (let from = 0; from < size; from += 1000)
    await club.bot.db.$executeRawUnsafe(
      `INSERT INTO "LinkedAccount" ("userId", "accountId", "name", "site", "refreshAt") VALUES ${rows
        .slice(from, from + 1000)
        .map((row) => `('${row.join("', '")}', '${site}', 1)`)
        .join()}`,
    );
  return () => club.bot.db.linkedAccount.count({ where: { ratings: { contains: '1600' } } });
}

test("10,000 Lichess accounts take 34 requests, within the site's limits though the bot restarts", async () => {
  const club = await openClub();
  const read = await crowd(club, 'lichess', 10_000);
  await club.pass(0);
  await club.restart(MINUTE);
  expect(await read()).toBe(6000);
  for (let minutes = 0; minutes < 11; minutes++) await club.pass(MINUTE);
  expect([await read(), club.sites.lichess.requests.length]).toEqual([10_000, 34]);
  await club.pass(11 * HOUR);
  expect(club.sites.lichess.requests).toHaveLength(34);
}, 120_000);

test('Chess.com accounts take two requests each, one at a time, and keep what has not changed', async () => {
  const club = await openClub();
  const size = Number(process.env.CHESSCOM_ACCOUNTS ?? 120);
  const read = await crowd(club, 'chesscom', size);
  await club.pass(0);
  expect([await read(), club.sites.chesscom.requests.length]).toEqual([size, 2 * size]);
  club.sites.chesscom.account('player7')!.ratings = { blitz: 1700 };
  await club.pass(12 * HOUR);
  expect([await read(), club.sites.chesscom.requests.length]).toEqual([size - 1, 4 * size]);
}, 600_000);

async function linked(site: Site) {
  const club = await openClub();
  const { white, channel } = club.table();
  const account = await link(club, white, channel, { site, ratings: { blitz: 1900 } });
  return { club, account, stored: () => club.bot.db.linkedAccount.findFirstOrThrow() };
}

test('a Chess.com account is followed through a new name, and not given to a stranger who takes it', async () => {
  const { club, account, stored } = await linked('chesscom');
  club.sites.chesscom.rename(account, 'Second');
  await club.pass(12 * HOUR);
  expect(await stored()).toMatchObject({ name: 'second', standing: 'good' });
  club.sites.chesscom.rename(account, 'Third');
  club.sites.chesscom.addAccount('Second', { ratings: { blitz: 2800 } });
  await club.pass(12 * HOUR);
  expect(await stored()).toMatchObject({ standing: 'missing', ratings: expect.not.stringContaining('2800') });
});

test.each(['lichess', 'chesscom'] as const)(
  '%s is believed after a week that an account is no more',
  async (site) => {
    const { club, stored } = await linked(site);
    club.sites[site].accounts.clear();
    await club.pass(6 * DAY);
    expect((await stored()).standing).toBe('good');
    await club.pass(DAY);
    expect((await stored()).standing).toBe('missing');
  },
);

test('what Chess.com calls gone is closed, and is not asked for again after a restart', async () => {
  const { club, account, stored } = await linked('chesscom');
  club.sites.chesscom.gone.add(account.name.toLowerCase());
  await club.pass(12 * HOUR);
  const asked = club.sites.chesscom.requests.length;
  await club.restart(2 * DAY);
  expect([(await stored()).standing, club.sites.chesscom.requests.length]).toEqual(['closed', asked]);
});
