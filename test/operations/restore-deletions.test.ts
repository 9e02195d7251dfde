import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, rmSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { withSqlite } from '../../src/db/sqlite-files.js';
import { backUp, restore } from '../../src/operations/backup.js';
import { BackupFolder } from '../../src/operations/backup-folder.js';
import { transfer } from '../../src/operations/transfer.js';
import { DAY, MINUTE } from '../../src/support/time.js';
import { ROOKERY, rookery } from '../helpers/cli.js';
import { openClub } from '../helpers/club.js';
import { Lesson } from '../helpers/lesson.js';
import { POSTGRES_URL, scratchDatabaseUrl, scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';
import { mate, tracesOf } from '../helpers/seasons.js';

/** Zelda is in the backup, with a finished game, a live one and a comment, and deleted her data days before the stop. */
async function deletedSinceBackup() {
  const url = scratchSqliteUrl();
  const club = await openClub({ DATABASE_URL: url });
  const [zelda, otto] = [club.member('Zelda'), club.member('Otto')];
  const { channel } = await mate(club, otto, zelda);
  const live = await new Table(club.double, club.table().channel, zelda, otto).start({ time: '7d' });
  await live.play('e4', 'e5');
  const lesson = await Lesson.open(club, { pgn: '1. e4' });
  await lesson.send('line comment', { text: 'Mine' }, zelda);
  await lesson.play('e5');
  const file = join(scratchFolder(), 'backup.db');
  await backUp(url, file, () => club.time);
  await club.pass(MINUTE);
  await zelda.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await club.pass(3 * DAY);
  return { club, url, path: url.slice(5), file, zelda, otto, channel, lesson };
}

const names = (path: string) =>
  withSqlite(path, async (client) =>
    (await client.execute('SELECT whiteName FROM Game ORDER BY id')).rows.map((row) => row.whiteName),
  );

test('a restore leaves out a member who has deleted their data since, and keeps all else', async () => {
  const { club, url, path, file, zelda, otto, lesson } = await deletedSinceBackup();
  await club.stop();
  expect(await restore(url, file)).toMatchObject({ erased: 1, wasReplacedRead: true });
  expect(await names(path)).toEqual(['Anonymous', 'Anonymous']);
  await club.start();
  expect(await tracesOf(club, zelda)).toEqual([]);
  expect(await club.bot.db.rating.findMany()).toMatchObject([{ userId: otto.id, games: 2 }]);
  await lesson.send('line undo');
  expect(await lesson.moves()).toBe('1. e4 *');
});

test('a fresh start after the deletion is kept, whichever backups are restored before it', async () => {
  const { club, url, path, file, zelda, otto } = await deletedSinceBackup();
  await mate(club, otto, zelda);
  await club.stop();
  await backUp(url, `${file}.later`);
  await restore(url, file);
  expect(await restore(url, `${file}.later`)).toMatchObject({ erased: 0 });
  expect(await names(path)).toEqual(['Anonymous', 'Anonymous', 'Zelda']);
  await restore(url, file);
  expect(await names(path)).toEqual(['Anonymous', 'Anonymous']);
});

test('a server that the operator has erased stays erased', async () => {
  const { club, url, file } = await deletedSinceBackup();
  await club.stop();
  await rookery(['erase', '--server', club.guild.id, '--yes'], { env: club.settings });
  await restore(url, file);
  await club.start();
  expect(JSON.stringify(await everyRow(club.bot.db))).not.toContain(club.guild.id);
});

test.each(['is damaged', 'is overwritten by hand'])(
  'if the database %s, its daily backups say who was erased',
  async (how) => {
    const { club, url, path, file, zelda } = await deletedSinceBackup();
    await club.stop();
    await backUp(url, new BackupFolder(url, join(dirname(path), 'backups')).fileFor(club.time));
    for (const suffix of ['', '-wal', '-shm']) rmSync(path + suffix, { force: true });
    if (how === 'is damaged') {
      writeFileSync(path, 'rubbish'.repeat(999));
      await rookery(['restore', file], { env: club.settings });
    } else copyFileSync(file, path);
    await club.start();
    expect(await tracesOf(club, zelda)).toEqual([]);
  },
);

test('`rookery restored` repeats the deletions of the database that it is given', async () => {
  const { club, url, file, zelda } = await deletedSinceBackup();
  await club.stop();
  let [replaced, DATABASE_URL] = [url.slice(5), `file:${file}`];
  if (POSTGRES_URL) {
    [replaced, DATABASE_URL] = [await scratchDatabaseUrl(), await scratchDatabaseUrl()];
    await transfer(url, replaced);
    await transfer(`file:${file}`, DATABASE_URL);
  }
  const env = { DATABASE_URL };
  expect(await rookery(['restored', 'nowhere.db'], { env })).toMatchObject({ status: 1 });
  expect((await rookery(['restored', replaced], { env })).stdout).toMatch(/Repeated 1 deletion/);
  await club.start(env);
  expect(await tracesOf(club, zelda)).toEqual([]);
  await club.stop();
});

test.each(['.restoring.partial-wal', '.restoring', '.replaced-'])(
  'a restore that is killed as it makes %s leaves a database without her, and can be run again',
  async (stage) => {
    const { club, url, path, file } = await deletedSinceBackup();
    await club.stop();
    const child = spawn(process.execPath, [...ROOKERY, 'restore', file], {
      env: { DATABASE_URL: url },
      cwd: dirname(file),
    });
    const watcher = watch(
      dirname(path),
      (_event, name) => name?.replace(/\d+$/, '').endsWith(stage) && child.kill('SIGKILL'),
    );
    await once(child, 'close');
    watcher.close();
    expect([existsSync(path), await names(path)]).toEqual([true, ['Anonymous', 'Anonymous']]);
    await restore(url, file);
    expect(await names(path)).toEqual(['Anonymous', 'Anonymous']);
    expect(readdirSync(dirname(path)).filter((name) => name.includes('restoring'))).toEqual([]);
  },
);
