import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { parseConfig } from '../../src/app/config.js';
import { createLogger } from '../../src/app/log.js';
import { openDatabase } from '../../src/db/database.js';
import { copySqlite, sqliteHistory, withSqlite } from '../../src/db/sqlite-files.js';
import { BackupFolder } from '../../src/operations/backup-folder.js';
import { BackupSchedule } from '../../src/operations/backup-schedule.js';
import { examine } from '../../src/operations/doctor.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { launch } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';

async function scene() {
  const url = scratchSqliteUrl();
  await (await openDatabase(url, 'tool')).close();
  const folder = new BackupFolder(url, join(scratchFolder(), 'backups'));
  mkdirSync(folder.path);
  const clock = { time: Date.UTC(2027, 0, 4, 12) };
  const now = () => clock.time;
  const lines: { level: string; msg: string; reason?: string }[] = [];
  const log = createLogger(parseConfig({}), { write: (line) => lines.push(JSON.parse(line)) });
  const schedule = () => {
    const made = new BackupSchedule(url, folder.path, log, { now, steady: now });
    onTestFinished(() => made.stop());
    return made;
  };
  const lay = (days: number[]) =>
    days.map((day) => {
      const file = folder.fileFor(now() + day * DAY);
      writeFileSync(file, 'an earlier backup');
      return file;
    });
  return { url, folder, clock, lines, schedule, lay, names: () => readdirSync(folder.path) };
}

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

test('one backup a day, however often the bot restarts', async () => {
  const { folder, clock, lines, schedule, names } = await scene();
  const first = schedule();
  await Promise.all([first.check(), first.check()]);
  expect(await sqliteHistory(folder.fileFor(clock.time))).not.toEqual([]);
  clock.time += DAY - MINUTE;
  await schedule().check();
  expect(names()).toEqual([expect.stringMatching(/^rookery-\w{6}-20270104T120000Z\.db$/)]);
  clock.time += MINUTE;
  await schedule().check();
  expect(names()).toHaveLength(2);
  expect(lines.map(({ msg }) => msg)).toEqual(['Backed up', 'Backed up']);
});

test("the newest 14 are kept, a crash's leftovers go, and nobody else's file is touched", async () => {
  const { folder, clock, schedule, lay, names } = await scene();
  const earlier = lay(upTo(16).map((day) => -day));
  const others = [
    join(folder.path, 'monday.db'),
    join(folder.path, 'monday.db.partial'),
    `${earlier[15]}.gz`,
    new BackupFolder(scratchSqliteUrl(), folder.path).fileFor(clock.time),
  ];
  const unfinished = `${folder.fileFor(clock.time - MINUTE)}.partial`;
  for (const file of [...others, unfinished, `${unfinished}-journal`]) writeFileSync(file, 'x');
  await schedule().check();
  const kept = [folder.fileFor(clock.time), ...earlier.slice(0, 13), ...others];
  expect(names().sort()).toEqual(kept.map((file) => basename(file)).sort());
});

test('the copy from before an upgrade goes once 14 backups are newer, and a replaced database stays', async () => {
  const { url, clock, schedule, lay } = await scene();
  lay(upTo(14).map((day) => -day));
  const copies = Object.entries({
    'before-20260101000000_old': 20,
    'before-20260102000000_new': 5,
    'replaced-1': 20,
  }).map(([ending, age]) => {
    const [file, madeAt] = [`${url.slice(5)}.${ending}`, new Date(clock.time - age * DAY)];
    writeFileSync(file, 'x');
    utimesSync(file, madeAt, madeAt);
    return file;
  });
  await schedule().check();
  expect(copies.map((file) => existsSync(file))).toEqual([false, true, true]);
});

test('backups dated ahead by a wrong clock neither put off a new one nor crowd it out', async () => {
  const { folder, clock, schedule, lay } = await scene();
  const [yesterday] = lay([-1, ...upTo(14).map((day) => 400 + day)]);
  await schedule().check();
  expect([existsSync(folder.fileFor(clock.time)), existsSync(yesterday!)]).toEqual([true, true]);
});

test('a failure prunes nothing, and is tried again only after an hour', async () => {
  const { url, clock, lines, schedule, lay, names } = await scene();
  lay(upTo(15).map((day) => -day));
  rmSync(url.slice(5));
  const backups = schedule();
  await backups.check();
  await (await openDatabase(url, 'tool')).close();
  clock.time += HOUR - MINUTE;
  await backups.check();
  expect(lines).toMatchObject([{ level: 'error', reason: expect.stringContaining('no database') }]);
  expect(names()).toHaveLength(15);
  clock.time += MINUTE;
  await backups.check();
  expect(lines.slice(1).map(({ msg }) => msg)).toEqual(['Backed up', 'Removed old backups']);
});

test('a stop in the middle of a copy ends it, and leaves nothing', async () => {
  const { url, lines, schedule, names } = await scene();
  await withSqlite(url.slice(5), (client) =>
    client.execute('CREATE TABLE ballast AS SELECT zeroblob(80000000)'),
  );
  const backups = schedule();
  backups.start();
  await until('the copy to begin', () => names().length > 0);
  await backups.stop();
  expect([names(), lines]).toEqual([[], []]);
});

test('a copy that is cleared away before its check never appears', async () => {
  const { url, folder, names } = await scene();
  const copying = copySqlite(url.slice(5), join(folder.path, 'copy.db'), async (copy) => {
    rmSync(copy);
    await withSqlite(copy, (client) => client.execute('PRAGMA quick_check'));
  });
  await expect(copying).rejects.toThrow('removed while');
  expect(names()).toEqual([]);
});

test('the bot backs up when it starts, and the doctor reports on the folder', async () => {
  const BACKUP_DIR = join(scratchFolder(), 'new/backups');
  const ENGINE_PATH = fakeEngine('e2e4').path;
  const { settings } = await emptyClub({ DATABASE_URL: scratchSqliteUrl(), BACKUP_DIR, ENGINE_PATH });
  const finding = async (changes = {}) => {
    for await (const found of examine({ ...settings, ...changes }))
      if (found.subject === 'backups') return found;
  };
  expect(await finding()).toMatchObject({ verdict: 'ok', text: expect.stringContaining('none yet') });
  const bot = await launch(settings).ready();
  await until('a backup', () => bot.output.includes('"Backed up"'));
  expect(await bot.kill('SIGTERM')).toBe(0);
  expect((await finding())?.text).toContain('It has 1,');
  expect(await finding({ BACKUP_DIR: join(BACKUP_DIR, readdirSync(BACKUP_DIR)[0]!) })).toMatchObject({
    verdict: 'FAIL',
    text: expect.stringContaining('Set BACKUP_DIR to a folder'),
  });
});
