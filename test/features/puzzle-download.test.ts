import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { download } from '../../src/cli/download.js';
import { openDatabase } from '../../src/db/database.js';
import { rookery } from '../helpers/cli.js';
import { HEADER, importText, zstd } from '../helpers/puzzles.js';
import { scratchDatabaseUrl } from '../helpers/scratch.js';

/** The move number makes each one another puzzle. */
const row = (number: number, rating: number, themes: string, reception = '75,95,5000') =>
  `id,7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 ${number + 1},h8g8 a1a8,${rating},${reception},${themes},,`;
const csv = (rows: readonly string[]) => `${[HEADER, ...rows].join('\n')}\n`;
const many = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));
const PLAIN = csv(many(1500, (index) => row(index, 1000 + (index % 10) * 100, 'mateIn1')));

async function library() {
  const DATABASE_URL = await scratchDatabaseUrl();
  const database = await openDatabase(DATABASE_URL, 'tool');
  onTestFinished(() => database.close());
  const run = (...args: string[]) => rookery(['puzzles', 'import', ...args], { env: { DATABASE_URL } });
  return { db: database.db, run };
}

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe('an address', () => {
  test('is followed through a redirect, unpacked and sampled, with its progress', async () => {
    const base = await serve(({ url }, response) =>
      url === '/latest' ? response.writeHead(302, { location: '/file' }).end() : response.end(zstd(PLAIN)),
    );
    const { db, run } = await library();
    expect(await run(`${base}/latest`, '--sample', '200')).toMatchObject({
      status: 0,
      stdout: '200 puzzles added, 0 there already, 0 bad rows\n',
      stderr: expect.stringMatching(/100% {2}1500 rows\nChose 200 of 1500 rows\.\n.*100% {2}200 stored/),
    });
    const bands = await db.puzzle.groupBy({ by: ['rating'], _count: true });
    expect(bands.map(({ _count }) => _count)).toEqual(Array(10).fill(20));
  });

  test('that is cut short stores no sample, and the same command later gets it all', async () => {
    let isCut = true;
    const base = await serve((_request, response) => {
      response.setHeader('content-length', PLAIN.length);
      if (isCut) response.write(PLAIN.slice(0, -40), () => response.destroy());
      else response.end(PLAIN);
    });
    const { db, run } = await library();
    expect(await run(`${base}/file?signature=secret`, '--sample', '200')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/the library is as it was.*\/file: it was cut short/s),
    });
    expect(await db.puzzle.count()).toBe(0);
    expect((await run(base)).status).toBe(1);
    isCut = false;
    expect((await run(base)).status).toBe(0);
    expect(await db.puzzle.count({ where: { themes: 'mateIn1' } })).toBe(1500);
    expect(await db.puzzle.count()).toBe(1500);
  });

  test.each<[string, RequestListener]>([
    ['answered 404 Not Found', (_request, response) => response.writeHead(404).end(PLAIN)],
    ['a web page', (_request, response) => response.end('\n<!DOCTYPE html><title>Sign in</title>')],
    ['sent nothing for 0.3 seconds', () => {}],
    ['sent nothing for 0.3 seconds', (_request, response) => response.write(HEADER)],
  ])('says why it cannot be read: %s', async (why, listener) => {
    const reading = download(await serve(listener), 300).then(({ bytes }) => text(bytes));
    await expect(reading).rejects.toThrow(why);
  });
});

describe('a sample', () => {
  test('is level across ratings and themes, however lopsided and sorted the file, and is the same again', async () => {
    const file = csv([
      ...many(2000, (index) => row(index, 1500, 'short fork')),
      ...many(100, (index) => row(2000 + index, 1500, 'short pin')),
      ...many(5, (index) => row(2100 + index, 1500, 'short skewer')),
      ...many(300, (index) => row(2200 + index, 800, 'fork')),
      ...many(10, (index) => row(2500 + index, 2900, 'fork')),
    ]);
    const { db } = await library();
    expect(await importText(db, file, 130)).toEqual({ added: 130, known: 0, bad: [] });
    const count = (rating: number, contains = '') =>
      db.puzzle.count({ where: { rating, themes: { contains } } });
    expect([await count(800), await count(1500), await count(2900)]).toEqual([60, 60, 10]);
    expect(await count(1500, 'skewer')).toBe(5);
    expect(await count(1500, 'pin')).toBeGreaterThanOrEqual(18);
    expect(await count(1500, 'fork')).toBeGreaterThanOrEqual(18);
    expect(await importText(db, file, 130)).toMatchObject({ added: 0, known: 130 });
  });

  test('takes the best liked, and a doubtful puzzle only to make up the number', async () => {
    const file = csv([
      row(0, 500, 'disliked', '75,20,5000'),
      row(1, 600, 'unplayed', '75,100,4'),
      row(2, 700, 'unsure', '200,95,5000'),
      row(3, 1500, 'fork', '75,85,5000'),
      row(4, 1501, 'fork', '75,99,5000'),
    ]);
    const kept = async (size: number) => {
      const { db } = await library();
      await importText(db, file, size);
      return (await db.puzzle.findMany({ orderBy: { rating: 'desc' } })).map(({ rating }) => rating);
    };
    expect(await kept(1)).toEqual([1501]);
    expect(await kept(2)).toEqual([1501, 1500]);
    expect(await kept(9)).toEqual([1501, 1500, 700, 600, 500]);
  });

  test('gives no place to a bad row or a repeated one', async () => {
    const best = row(0, 1500, 'fork', '75,100,9000');
    const rest = many(5, (index) => row(index + 1, 1500, 'fork'));
    const file = csv([best, best, best.replace('a1a8', 'a1h8'), ...rest]);
    expect(await importText((await library()).db, file, 3)).toEqual({
      added: 3,
      known: 0,
      bad: [expect.stringMatching(/^4: /)],
    });
  });

  test.each(['0', '1.5', 'many'])('of %s is refused', async (size) => {
    const { status, stderr } = await rookery(['puzzles', 'import', '-', '--sample', size]);
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining('Give a whole number')]);
  });
});
