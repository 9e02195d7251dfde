import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { backupPathOf, parseConfig } from '../../src/app/config.js';
import { openDatabase } from '../../src/db/database.js';
import { fetchApplication } from '../../src/discord/kit/application.js';
import { BackupFolder } from '../../src/operations/backup-folder.js';
import { tryChannel } from '../../src/operations/channel-trial.js';
import { examine, type Finding } from '../../src/operations/doctor.js';
import { DAY } from '../../src/support/time.js';
import { launch, rookery } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';

const openToOthers = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => statSync(join(folder, name)).mode & 0o077,
  );

async function finding(subject: string, settings: Record<string, string>) {
  for await (const found of examine(settings)) if (found.subject === subject) return found;
}

test('with only a token the bot says where its new database is, backs it up, and keeps all of it private', {
  timeout: 90_000,
}, async () => {
  const club = await emptyClub();
  const cwd = scratchFolder();
  const path = join(cwd, 'data/rookery.db');
  const start = () => launch({ ...club.double.environment, BACKUP_DIR: '' }, cwd).ready();
  const first = await start();
  await until('a backup', () => first.output.includes('"Backed up"'));
  expect(first.output).toContain(`Made a new, empty database at ${path}. If you expected`);
  await (await club.game()).play('e4');
  await first.kill();
  const [backup] = readdirSync(join(cwd, 'data/backups'));
  expect((await rookery(['restore', `data/backups/${backup}`], { cwd })).status).toBe(0);

  const second = await start();
  expect(second.output).toContain(`The database is ${path}`);
  expect(second.output).not.toContain('new, empty');
  expect(readdirSync(join(cwd, 'data'))).toContain('rookery.db-wal');
  expect(openToOthers(cwd)).toEqual([]);
  await second.kill('SIGTERM');

  for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
  expect((await start()).output).toContain(`rookery restore ${join(cwd, 'data/backups', backup!)}`);
  expect(readdirSync(join(cwd, 'data/backups'))).toEqual([backup]);
});

test("an earlier release's files are named by the doctor, and closed at the next start, and no other file is", async () => {
  const DATABASE_URL = scratchSqliteUrl();
  const path = DATABASE_URL.slice(5);
  copyFileSync('test/fixtures/formats/1/sqlite.db', path);
  for (const ending of ['.lock', '.before-x', '.replaced-1', '.replaced-1-wal', '.notes'])
    writeFileSync(path + ending, '');
  for (const name of readdirSync(dirname(path))) chmodSync(join(dirname(path), name), 0o644);
  expect(await finding('database', { DATABASE_URL })).toMatchObject({
    verdict: 'warn',
    text: expect.stringContaining(`${path}.before-x`),
  });
  const database = await openDatabase(DATABASE_URL, 'bot');
  await database.db.game.count();
  expect(openToOthers(dirname(path))).toEqual(['rookery.db.notes']);
  await database.close();
  expect(await finding('database', { DATABASE_URL })).toMatchObject({ verdict: 'ok' });
});

test('the doctor calls backups ok only if there is a fresh one, or nothing to back up yet', async () => {
  const DATABASE_URL = scratchSqliteUrl();
  const verdict = async (settings = {}) => (await finding('backups', { DATABASE_URL, ...settings }))?.verdict;
  expect([await verdict(), await verdict({ BACKUP_DIR: 'Off' })]).toEqual(['ok', 'warn']);
  await (await openDatabase(DATABASE_URL, 'tool')).close();
  const folder = new BackupFolder(DATABASE_URL, backupPathOf(parseConfig({ DATABASE_URL }))!);
  mkdirSync(folder.path);
  writeFileSync(folder.fileFor(Date.now() - 3 * DAY), '');
  expect(await verdict()).toBe('warn');
  writeFileSync(folder.fileFor(Date.now()), '');
  expect(await verdict()).toBe('ok');
  expect(await verdict({ DATABASE_URL: 'postgresql://127.0.0.1:1/chess', BACKUP_DIR: 'off' })).toBe('warn');
});

async function trial(permissions: bigint) {
  const club = await emptyClub();
  const { channel } = club.table({ permissions });
  const findings: Finding[] = [];
  const application = await fetchApplication(club.double.token, club.settings.DISCORD_API_URL);
  for await (const found of tryChannel(parseConfig(club.settings), application, channel.id))
    findings.push(found);
  const failures = findings.filter(({ verdict }) => verdict !== 'ok').map(({ text }) => text);
  const left = [...club.world.messages.values()].filter(({ isDeleted }) => !isDeleted);
  return { failures, left, threads: club.world.threadsOf(channel), sent: club.world.messages.size };
}

test('a trial in a channel leaves no message, and its thread is archived or, if that is allowed, deleted', async () => {
  expect(await trial(USUAL_PERMISSIONS)).toMatchObject({
    failures: [],
    sent: 2,
    left: [],
    threads: [{ thread_metadata: { archived: true } }],
  });
  expect(await trial(USUAL_PERMISSIONS | Permission.ManageThreads)).toMatchObject({
    failures: [],
    left: [],
    threads: [],
  });
});

test.each([
  ['ViewChannel', 'View Channel'],
  ['SendMessages', 'Send Messages and'],
  ['CreatePrivateThreads', 'Create Private Threads'],
  ['AttachFiles', 'Attach Files'],
  ['CreatePublicThreads', 'Create Public Threads'],
  ['SendMessagesInThreads', 'Send Messages in Threads'],
] as const)('a trial without %s names it, and still clears up', async (bit, name) => {
  const { failures, left } = await trial(USUAL_PERMISSIONS & ~Permission[bit]);
  expect([failures[0], left]).toEqual([expect.stringContaining(name), []]);
});

test("`rookery doctor --channel` ends with 1 only if a request fails, and gives each step's time and limits", async () => {
  const club = await emptyClub();
  const env = { ...club.settings, ENGINE_PATH: fakeEngine('e2e4').path };
  expect(await rookery(['doctor', '--channel', club.table().channel.id], { env })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /Logging in works \(\d+ ms\)[^]*probe.* works[^]*Opening a thread works \(\d+ ms; limit 50, 49 left, renewed in 300.0 s\)[^]*Archiving the thread works/,
    ),
  });
  expect(await rookery(['doctor', '--channel', '5'], { env })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +channel: .*no channel with that id/),
  });
  expect(club.double.gateway.identifiesLeft).toBe(999);
});
