import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { SiteDoubles } from '../../sandbox/sites/doubles.js';
import type { SiteFault } from '../../sandbox/sites/faults.js';
import { chessSitesOf, parseConfig } from '../../src/app/config.js';
import { openDatabase } from '../../src/db/database.js';
import { examine } from '../../src/operations/doctor.js';
import { PATIENCE } from '../../src/sites/queue.js';
import { SITES } from '../../src/sites/site.js';
import { Sites } from '../../src/sites/sites.js';
import { HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { emptyClub } from '../helpers/club.js';
import { holdAnswers } from '../helpers/linking.js';
import { migratedDatabaseUrl } from '../helpers/scratch.js';

const by = (id: string) => ({ member: { id } });
const ADA = by('1');

async function visitors() {
  const clock = { time: Date.UTC(2027, 0, 4) };
  const now = () => clock.time;
  const doubles = await SiteDoubles.start(now);
  const database = await openDatabase(await migratedDatabaseUrl(), 'tool');
  onTestFinished(async () => {
    doubles.close();
    await database.close();
    expect(doubles.violations).toEqual([]);
  });
  for (const site of SITES) doubles[site].addAccount('Ada', { ratings: { blitz: 1900 } });
  /** They share nothing but the database. */
  const process = (settings = {}, patience = PATIENCE) => {
    const config = parseConfig({ DISCORD_TOKEN: 'token', ...doubles.environment, ...settings });
    return new Sites(chessSitesOf(config, '42'), { db: database.db, now }, patience);
  };
  return { clock, doubles, process, db: database.db };
}

const codeOf = (answer: { ok: true } | { ok: false; refusal: { code: string } }) =>
  answer.ok ? 'ok' : answer.refusal.code;

const FAULTS: [SiteFault, string][] = [
  [{ status: 500 }, 'site-down'],
  [{ status: 503, body: 'html' }, 'site-down'],
  [{ status: 'closed' }, 'site-down'],
  [{ status: 'cut' }, 'site-down'],
  [{ status: 429 }, 'site-limiting'],
  [{ status: 403, body: 'html' }, 'site-forbids'],
  [{ status: 200, body: 'html' }, 'site-unreadable'],
  [{ status: 404, body: 'html' }, 'site-unreadable'],
  [{ status: 200, body: 'malformed' }, 'site-unreadable'],
  [{ status: 200, body: { text: '{}' } }, 'site-unreadable'],
  [{ status: 200, body: { text: '' } }, 'site-unreadable'],
  [{ status: 304 }, 'site-unreadable'],
  [{ status: 200, body: 'endless' }, 'site-too-large'],
  [{ status: 200, body: 'huge' }, 'site-too-large'],
  [{ status: 404 }, 'site-not-found'],
];

test.each(SITES)('%s: each failure has its name, and the next request works', async (site) => {
  const { clock, doubles, process } = await visitors();
  const client = process().of(site);
  for (const [fault, code] of FAULTS) {
    doubles[site].inject = () => fault;
    expect([fault, codeOf(await client.profile('Ada', ADA))]).toEqual([fault, code]);
    doubles[site].inject = undefined;
    clock.time += MINUTE;
    expect(await client.profile('Ada', ADA)).toMatchObject({
      value: { ratings: { blitz: { rating: 1900 } } },
    });
  }
});

test.each(SITES)('%s: an answer that stalls is given up, and frees the turn', async (site) => {
  const { doubles, process } = await visitors();
  doubles[site].inject = () => ({ status: 200, body: 'stalled' });
  const hasty = process({}, { ...PATIENCE, answer: 200 });
  expect(codeOf(await hasty.of(site).profile('Ada', ADA))).toBe('site-slow');
  doubles[site].inject = undefined;
  expect(codeOf(await process().of(site).profile('Ada', ADA))).toBe('ok');
});

test.each(SITES)('%s: three processes never have two requests open', async (site) => {
  const { doubles, process } = await visitors();
  const asked = [process(), process(), process()].flatMap((sites) =>
    [by('1'), by('2'), by('3'), 'background' as const].map((one) => sites.of(site).profile('Ada', one)),
  );
  expect(new Set((await Promise.all(asked)).map(codeOf))).toEqual(new Set(['ok']));
  expect(doubles[site].requests.length).toBeGreaterThanOrEqual(12);
});

test('a 429 pauses every process for a minute, and not the other site', async () => {
  const { clock, doubles, process } = await visitors();
  doubles.lichess.inject = () => ({ status: 429 });
  await process().lichess.profile('Ada', ADA);
  doubles.lichess.inject = undefined;
  const retryAt = clock.time + MINUTE;
  clock.time = retryAt - 1;
  const other = process();
  expect(await other.lichess.profile('Ada', ADA)).toMatchObject({
    refusal: { code: 'site-limiting', retryAt },
  });
  expect(codeOf(await other.chesscom.profile('Ada', ADA))).toBe('ok');
  clock.time = retryAt;
  expect(codeOf(await other.lichess.profile('Ada', ADA))).toBe('ok');
  expect(doubles.lichess.requests).toHaveLength(2);
});

test('a turn that was held at a crash frees itself, also if the clock is then set back', async () => {
  const { clock, process, db } = await visitors();
  const sites = process({}, { ...PATIENCE, wait: 50 });
  await db.siteTurn.create({ data: { site: 'lichess', heldUntil: clock.time + 20 * SECOND } });
  expect(codeOf(await sites.lichess.profile('Ada', ADA))).toBe('site-slow');
  clock.time += 20 * SECOND;
  expect(codeOf(await process().lichess.profile('Ada', ADA))).toBe('ok');
  await db.siteTurn.updateMany({ data: { heldUntil: clock.time + 2 * HOUR } });
  expect(codeOf(await process().lichess.profile('Ada', ADA))).toBe('ok');
});

test("members take turns ahead of the bot's own work, and one who floods is refused at once", async () => {
  const { doubles, process } = await visitors();
  const { lichess } = process();
  const held = holdAnswers(doubles.lichess);
  const asked = [lichess.profile('first', 'background')];
  await held.reached;
  asked.push(lichess.profile('own', 'background'));
  for (let count = 0; count < 5; count++) asked.push(lichess.profile('flood', ADA));
  asked.push(lichess.profile('other', by('2')));
  expect(codeOf(await lichess.profile('flood', ADA))).toBe('site-crowded');
  held.release();
  await Promise.all(asked);
  expect(doubles.lichess.requests.slice(0, 3).map((line) => line.split('/').at(-1))).toEqual([
    'first',
    'flood',
    'other',
  ]);
});

test('a stop cuts off the request that is under way', async () => {
  const { doubles, process } = await visitors();
  const sites = process();
  const held = holdAnswers(doubles.lichess);
  const asked = sites.lichess.profile('Ada', ADA);
  await held.reached;
  sites.stop();
  expect(codeOf(await asked)).toBe('site-slow');
});

test('no redirect leads out of the base address, and one within it is followed', async () => {
  const { doubles, process } = await visitors();
  const reached: unknown[] = [];
  const port = await freePort();
  const elsewhere = createServer((request, response) => response.end(String(reached.push(request.url))));
  onTestFinished(() => void elsewhere.close());
  await new Promise<void>((resolve) => elsewhere.listen(Number(port), '127.0.0.1', resolve));
  const { chesscom } = process();
  const { origin } = doubles.chesscom;
  for (const status of [301, 302, 307, 308])
    for (const redirect of [
      `http://127.0.0.1:${port}/pub/player/ada`,
      `//127.0.0.1:${port}/pub/player/ada`,
      `${origin}/private`,
      `${origin}/pub/../private`,
      `${origin}/public`,
      `${origin}/pub/player/ada`,
    ]) {
      doubles.chesscom.inject = () => ({ redirect, status });
      expect(codeOf(await chesscom.profile('Ada', ADA))).toBe('site-unreadable');
    }
  expect([reached, new Set(doubles.chesscom.requests)]).toEqual([[], new Set(['GET /pub/player/ada'])]);
  doubles.chesscom.inject = undefined;
  doubles.chesscom.rename('Ada', 'Augusta');
  expect(await chesscom.profile('Ada', ADA)).toMatchObject({ value: { name: 'augusta' } });
});

test('a site that is off is never asked, and what is gone is never asked for again', async () => {
  const { doubles, process } = await visitors();
  const sites = process({ LICHESS_URL: 'off' });
  expect(codeOf(await sites.lichess.profile('Ada', ADA))).toBe('site-off');
  doubles.chesscom.gone.add('ada');
  for (const _ of [1, 2]) expect(codeOf(await sites.chesscom.profile('Ada', ADA))).toBe('site-gone');
  expect([doubles.lichess.requests.length, doubles.chesscom.requests.length]).toEqual([0, 1]);
});

test('doctor tries each site, and says what would mend it', async () => {
  const club = await emptyClub();
  const { lichess, chesscom } = club.sites;
  const tried = async (settings = {}) => {
    const lines: string[] = [];
    for await (const { subject, verdict, text } of examine({ ...club.settings, ...settings }))
      if (/Lichess|Chess\.com/.test(subject)) lines.push(`${verdict} ${subject}: ${text}`);
    return lines.join('\n');
  };
  lichess.addAccount('lichess');
  chesscom.addAccount('erik');
  expect(await tried()).toMatch(/^ok Lichess: It serves.*\nok Chess.com: It serves/);
  lichess.requiredToken = 'lip_secret';
  chesscom.inject = () => ({ status: 503, body: 'html' });
  expect(await tried()).toMatch(/^warn Lichess: .*LICHESS_TOKEN.*\nwarn Chess.com: It is down.*CHESSCOM_URL/);
  expect(await tried({ LICHESS_TOKEN: 'lip_secret', CHESSCOM_URL: 'off' })).toMatch(
    /^ok Chess.com: It is off.*\nok Lichess: It serves/,
  );
});
