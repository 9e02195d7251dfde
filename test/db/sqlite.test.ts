import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isDatabaseError, openDatabase } from '../../src/db/database.js';
import { migrateSqlite } from '../../src/db/migrate-sqlite.js';
import { connectSqlite } from '../../src/db/sqlite-adapter.js';
import { SqliteConnection } from '../../src/db/sqlite-connection.js';
import { scratchFolder } from '../helpers/scratch.js';

const migration = (name: string, sql: string) => ({ name, sql, checksum: `${sql.length}` });
const FAMILY = migration(
  '1_family',
  `CREATE TABLE parent (id INTEGER PRIMARY KEY); CREATE TABLE child (parent INTEGER REFERENCES parent (id) ON DELETE CASCADE);
   INSERT INTO parent VALUES (1); INSERT INTO child VALUES (1);`,
);

function scratch() {
  const url = `file:${join(scratchFolder(), 'test.db')}`;
  const other = connectSqlite(url);
  onTestFinished(() => other.close());
  const column = async (sql: string) => (await other.execute(sql)).rows.map((row) => row[0]);
  const open = async () => {
    const database = await openDatabase(url, 'bot');
    onTestFinished(() => database.close());
    return database.db;
  };
  return { url, other, column, open };
}

test("a write during another request's transaction survives that one's rollback", async () => {
  const { open, column } = scratch();
  const db = await open();
  const doomed = db.$transaction(async (tx) => {
    await tx.memberSettings.create({ data: { userId: 'doomed' } });
    await sleep(50);
    throw new Error('rolled back');
  });
  const plain = sleep(20).then(() => db.memberSettings.create({ data: { userId: 'plain' } }));
  await expect(doomed).rejects.toThrow('rolled back');
  await plain;
  expect(await column('SELECT userId FROM MemberSettings')).toEqual(['plain']);
});

test('a locked database refuses a write without stopping the event loop, and later writes are committed', async () => {
  const { open, other, column } = scratch();
  const db = await open();
  await other.execute('BEGIN IMMEDIATE');
  const refused = db.memberSettings.create({ data: { userId: 'refused' } }).catch((error: unknown) => error);
  expect(await Promise.race([refused, sleep(100, 'a timer ran first')])).toBe('a timer ran first');
  expect(isDatabaseError(await refused)).toBe(true);
  await other.execute('ROLLBACK');
  await db.memberSettings.create({ data: { userId: 'later' } });
  expect(await column('SELECT userId FROM MemberSettings')).toEqual(['later']);
});

test('a short lock is waited out', async () => {
  const { open, other, column } = scratch();
  const db = await open();
  await other.execute('BEGIN IMMEDIATE');
  await Promise.all([
    db.memberSettings.create({ data: { userId: 'patient' } }),
    sleep(100).then(() => other.execute('ROLLBACK')),
  ]);
  expect(await column('SELECT userId FROM MemberSettings')).toEqual(['patient']);
});

test.runIf(existsSync('/proc/self/fd'))('transactions leak no connections', async () => {
  const db = await scratch().open();
  const before = readdirSync('/proc/self/fd').length;
  for (let count = 0; count < 100; count++) await db.$transaction((tx) => tx.memberSettings.count());
  expect(readdirSync('/proc/self/fd').length - before).toBeLessThan(10);
});

test('commits are synced to disk, with foreign keys on', async () => {
  const db = await scratch().open();
  expect(
    await db.$queryRaw`SELECT * FROM pragma_synchronous, pragma_foreign_keys, pragma_journal_mode`,
  ).toEqual([{ synchronous: 2, foreign_keys: 1, journal_mode: 'wal' }]);
});

test('a write that need not wait for the disk leaves every other one synced', async () => {
  const { open, column } = scratch();
  const db = await open();
  const synchronous = 'SELECT * FROM pragma_synchronous';
  await db.clubSettings.create({ data: { guildId: '1' } });
  const write = { where: { guildId: '1', timeControl: null }, data: { keepBoards: true } };
  expect(await db.$plain.update('ClubSettings', write, { isDurable: false })).toBe(1);
  expect(await column('SELECT keepBoards FROM ClubSettings')).toEqual([1]);
  expect(await db.$plain.select(synchronous)).toEqual([{ synchronous: 2 }]);
  await db.$plain.update('ClubSettings', write, { isDurable: false });
  expect(await db.$transaction((tx) => tx.$queryRawUnsafe(synchronous))).toEqual([{ synchronous: 2 }]);
});

test("a plain write during another request's transaction survives that one's rollback", async () => {
  const { open, column } = scratch();
  const db = await open();
  await db.clubSettings.create({ data: { guildId: '1' } });
  let plain: Promise<number> | undefined;
  const doomed = db.$transaction(async (tx) => {
    plain = db.$plain.update('ClubSettings', { where: { guildId: '1' }, data: { keepBoards: true } });
    await tx.clubSettings.create({ data: { guildId: '2' } });
    throw new Error('rolled back');
  });
  await expect(doomed).rejects.toThrow('rolled back');
  expect(await plain).toBe(1);
  expect(await column('SELECT guildId || keepBoards FROM ClubSettings')).toEqual(['11']);
});

test('plain writes of one turn share a commit, each with its own count, and one that fails takes no other with it', async () => {
  const { open, column } = scratch();
  const db = await open();
  await db.clubSettings.createMany({ data: [{ guildId: '1' }, { guildId: '2' }] });
  const write = (guildId: string, data: object) =>
    db.$plain.update('ClubSettings', { where: { guildId, zone: null }, data });
  const executed = vi.spyOn(SqliteConnection.prototype, 'execute');
  onTestFinished(() => executed.mockRestore());
  expect(
    await Promise.all([write('1', { zone: 'a' }), write('1', { zone: 'b' }), write('3', { zone: 'c' })]),
  ).toEqual([1, 0, 0]);
  expect(executed.mock.calls.map(([sql]) => sql.split(' ')[0])).toEqual([
    'BEGIN',
    'UPDATE',
    'UPDATE',
    'UPDATE',
    'COMMIT',
  ]);

  const mixed = await Promise.allSettled([
    write('2', { keepBoards: true }),
    write('2', { guildId: '1' }),
    write('2', { zone: 'd' }),
  ]);
  expect(mixed.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await column('SELECT guildId || zone || keepBoards FROM ClubSettings')).toEqual(['1a0', '2d1']);
});

test('a table rebuild keeps the child rows', async () => {
  const { url, column } = scratch();
  const rebuild = migration(
    '2_rebuild',
    `PRAGMA foreign_keys=OFF; CREATE TABLE new_parent (id INTEGER PRIMARY KEY, name TEXT);
     INSERT INTO new_parent (id) SELECT id FROM parent; DROP TABLE parent; ALTER TABLE new_parent RENAME TO parent;`,
  );
  await migrateSqlite(url, [FAMILY]);
  expect(await migrateSqlite(url, [FAMILY, rebuild])).toEqual(['2_rebuild']);
  expect(await column('SELECT parent FROM child')).toEqual([1]);
});

test.each([
  ['fails', 'DELETE FROM child; NOT SQL', /syntax/],
  ['breaks a foreign key', 'DELETE FROM parent', /foreign key/],
])('a migration that %s changes nothing', async (_what, sql, message) => {
  const { url, column } = scratch();
  await migrateSqlite(url, [FAMILY]);
  await expect(migrateSqlite(url, [FAMILY, migration('2_bad', sql)])).rejects.toThrow(message);
  expect(await column('SELECT id FROM parent JOIN child')).toEqual([1]);
  expect(await migrateSqlite(url, [FAMILY])).toEqual([]);
});

test('a newer database, or an edited migration, is refused', async () => {
  const { url } = scratch();
  await migrateSqlite(url, [FAMILY]);
  await expect(migrateSqlite(url, [])).rejects.toThrow('newer than this version');
  await expect(migrateSqlite(url, [{ ...FAMILY, checksum: 'edited' }])).rejects.toThrow('differs');
});

test('a missing folder is made, even with odd characters in its name', async () => {
  const path = join(scratchFolder(), 'my club #1 100%', 'rookery.db');
  await (await openDatabase(`file:${path}`, 'bot')).close();
  expect(existsSync(path)).toBe(true);
});
