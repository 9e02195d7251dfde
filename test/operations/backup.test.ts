import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/db/database.js';
import { migrateSqlite } from '../../src/db/migrate-sqlite.js';
import { migrationsFor } from '../../src/db/migrations.js';
import { sqliteHistory, withSqlite } from '../../src/db/sqlite-files.js';
import { backUp, restore } from '../../src/operations/backup.js';
import { launch, rookery } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';
import { scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';

test('a backup of a running bot is restored after a crash, and the game goes on from it', async () => {
  const club = await emptyClub({ DATABASE_URL: scratchSqliteUrl() });
  const options = { env: club.settings, cwd: scratchFolder() };
  const bot = await launch(club.settings).ready();
  const game = await club.game();
  await game.play('e4', 'e5');
  expect((await rookery(['backup', 'nightly/club.db'], options)).status).toBe(0);
  await game.play('Nf3', 'Nc6');
  expect((await rookery(['restore', 'nightly/club.db'], options)).stderr).toMatch(
    /already running.*Stop it before restoring/,
  );

  await bot.kill();
  const { stdout } = await rookery(['restore', 'nightly/club.db'], options);
  const replaced = /is now (.+)\.$/m.exec(stdout)![1]!;
  expect(
    (await withSqlite(replaced, (client) => client.execute('SELECT moves FROM Game'))).rows[0]?.moves,
  ).toBe('e2e4 e7e5 g1f3 b8c6');
  await launch(club.settings).ready();
  await game.play('f4');
  expect(await game.fen()).toMatch(/^rnbqkbnr\/pppp1ppp\/8\/4p3\/4PP2\//);
});

test('neither backup nor restore destroys anything', async () => {
  const url = scratchSqliteUrl();
  const notes = join(scratchFolder(), 'notes.txt');
  writeFileSync(notes, 'precious');
  await expect(backUp(url, `${notes}.db`)).rejects.toThrow('no database');
  await (await openDatabase(url, 'tool')).close();
  await expect(backUp(url, url.slice(5))).rejects.toThrow('the database itself');
  await expect(backUp(url, notes)).rejects.toThrow('not a Rookery backup');
  await expect(restore(url, notes)).rejects.toThrow('not a Rookery database');
  await expect(backUp('postgresql://127.0.0.1/x', notes)).rejects.toThrow('pg_dump');
  expect(readFileSync(notes, 'utf8')).toBe('precious');
});

test('a copy is made before a migration runs, and only then', async () => {
  const url = scratchSqliteUrl();
  const [first, ...later] = migrationsFor('sqlite');
  await migrateSqlite(url, [first!]);
  const upgraded = await openDatabase(url, 'bot');
  await upgraded.close();
  expect([upgraded.migrated, await sqliteHistory(upgraded.copy!)]).toMatchObject([
    later.map(({ name }) => name),
    [{ migration_name: first!.name }],
  ]);

  const again = await openDatabase(url, 'bot');
  await again.close();
  expect(readdirSync(dirname(url.slice(5))).filter((name) => /before.*[a-z]$/.test(name))).toHaveLength(1);
});

test('a newer database is neither opened nor restored', async () => {
  const [url, other] = [scratchSqliteUrl(), scratchSqliteUrl()];
  await migrateSqlite(url, [
    ...migrationsFor('sqlite'),
    { name: '99990101_future', sql: 'SELECT 1', checksum: 'x' },
  ]);
  await expect(openDatabase(url, 'bot')).rejects.toThrow('newer than this version');
  await expect(restore(other, url.slice(5))).rejects.toThrow('newer than this version');
  expect(existsSync(other.slice(5))).toBe(false);
});
