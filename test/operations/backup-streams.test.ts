import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { openDatabase } from '../../src/db/database.js';
import { withSqlite } from '../../src/db/sqlite-files.js';
import { ROOKERY } from '../helpers/cli.js';
import { scratchFolder } from '../helpers/scratch.js';

async function scene() {
  const cwd = scratchFolder();
  const path = join(cwd, 'data/rookery.db');
  await (await openDatabase(`file:${path}`, 'tool')).close();
  await withSqlite(path, (client) =>
    client.execute("CREATE TABLE note AS SELECT 'kept' AS text, zeroblob(300000)"),
  );
  const options = {
    cwd,
    env: { PATH: process.env.PATH, ROOKERY: `${process.execPath} ${ROOKERY.join(' ')}` },
  };
  const shell = (command: string) =>
    spawnSync('bash', ['--norc', '-o', 'pipefail', '-c', command], { ...options, encoding: 'utf8' });
  const leftovers = () =>
    readdirSync(join(cwd, 'data')).filter((name) => /piping|partial|replaced/.test(name));
  return { cwd, path, options, shell, leftovers };
}

test('a backup goes through a pipe into a new database, and leaves no file behind', async () => {
  const { cwd, path, shell, leftovers } = await scene();
  mkdirSync(`${path}.piping-killed`);
  utimesSync(`${path}.piping-killed`, 0, 0);
  expect(shell('$ROOKERY backup - | DATABASE_URL=file:new/club.db $ROOKERY restore -')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Restored from standard input\.\nNo database could be read at .*club\.db/),
    stderr: '',
  });
  expect([leftovers(), readdirSync(join(cwd, 'new')).sort()]).toEqual([[], ['club.db', 'club.db.lock']]);
  const { rows } = await withSqlite(join(cwd, 'new/club.db'), (client) =>
    client.execute('SELECT text FROM note'),
  );
  expect(rows[0]?.text).toBe('kept');
});

test.each(['| head -c 10', '> /dev/full'])('a backup that is cut short by %s fails', async (ending) => {
  const { shell, leftovers } = await scene();
  expect(shell(`$ROOKERY backup - ${ending}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The backup was not written in full.*\n$/),
  });
  expect(leftovers()).toEqual([]);
});

test('input that is empty, foreign or cut short changes nothing', async () => {
  const { cwd, path, shell, leftovers } = await scene();
  expect(shell('$ROOKERY backup - > copy.db').status).toBe(0);
  expect(statSync(join(cwd, 'copy.db')).size % 4096).toBe(0);
  const before = readFileSync(path);
  for (const source of ['true', 'gzip < copy.db', 'head -c -4096 copy.db', 'head -c -1 copy.db']) {
    expect(shell(`${source} | $ROOKERY restore -`), source).toMatchObject({
      status: 1,
      stderr: 'The input is not a whole Rookery backup. Nothing was changed.\n',
    });
  }
  expect([readFileSync(path).equals(before), leftovers()]).toEqual([true, []]);
});

test('an interrupted restore leaves no file behind', async () => {
  const { options, leftovers } = await scene();
  const child = spawn(process.execPath, [...ROOKERY, 'restore', '-'], options);
  await until('the restore to begin', () => leftovers().length > 0);
  child.kill('SIGINT');
  expect([(await once(child, 'close'))[0], leftovers()]).toEqual([130, []]);
});

test.runIf(process.platform === 'linux').each(['backup', 'restore'])(
  '%s refuses a terminal',
  async (command) => {
    const { shell } = await scene();
    expect(shell(`script -qec "$ROOKERY ${command} -" /dev/null`)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^A backup cannot be .* a terminal/),
    });
  },
);
