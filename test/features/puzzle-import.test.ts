import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Shelves } from '../../sandbox/puzzle-shelves.js';
import { openDatabase } from '../../src/db/database.js';
import { themesOf } from '../../src/features/puzzles/classify.js';
import { readPuzzleCsv } from '../../src/features/puzzles/csv.js';
import { unwrap } from '../../src/support/result.js';
import { launch, rookery } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';
import { BACK_RANK, HEADER, importText, TWO_MATES, zstd } from '../helpers/puzzles.js';
import { scratchDatabaseUrl, scratchFolder } from '../helpers/scratch.js';

const CSV = `${HEADER}\n${BACK_RANK}\n${TWO_MATES}\n`;
const eachLine = (change: (cells: string[]) => string) =>
  CSV.trim()
    .split('\n')
    .map((line) => change(line.split(',')))
    .join('\n');

async function open() {
  const database = await openDatabase(await scratchDatabaseUrl(), 'tool');
  onTestFinished(() => database.close());
  return database.db;
}

test.each([
  ['plain', CSV],
  ['with no header', `${BACK_RANK}\n${TWO_MATES}`],
  [
    'with semicolons and thousands',
    `sep=;\r\n${CSV.replaceAll(',', ';').replace('1200', '1.200').replace('2400', '2400,0').replaceAll('\n', '\r\n')}`,
  ],
  ['with tabs, in UTF-16', Buffer.from(`\ufeff${CSV.replaceAll(',', '\t')}`, 'utf16le')],
  [
    'quoted, with old line ends',
    eachLine((cells) => cells.map((cell) => `"${cell}"`).join(',')).replaceAll('\n', '\r'),
  ],
  ['with its columns reversed', eachLine((cells) => cells.reverse().join(', '))],
  [
    'with a title, empty rows and a repeated header',
    `Puzzles for the club,,\n,,,\n${HEADER}\n${BACK_RANK}\n\n,,,\n${HEADER}\n${TWO_MATES}`,
  ],
  ['with ids that a spreadsheet has spoilt', CSV.replace(/a000\d/g, '1.00E+05')],
  ['with other ways to write a number', CSV.replace('1200', '1.200E+03').replace('2400', '２４００')],
  [
    'with line breaks inside its cells',
    eachLine((cells) =>
      cells.map((cell) => `"${cell.includes('/') ? cell : cell.replaceAll(' ', '\n')}"`).join(','),
    ),
  ],
  ['compressed', zstd(CSV)],
])('a file %s imports the same', async (_how, text) => {
  const db = await open();
  expect(await importText(db, text)).toEqual({ added: 2, known: 0, bad: [] });
  expect(
    await db.puzzle.findMany({
      select: { moves: true, rating: true, themes: true, source: true },
      orderBy: { rating: 'asc' },
    }),
  ).toEqual([
    {
      moves: 'h7h6 e2e8 a8e8 e1e8',
      rating: 1200,
      themes: 'trial mateIn2',
      source: 'https://lichess.org/abcd1234#2',
    },
    { moves: 'h8g8 a1a8', rating: 2400, themes: 'trial mateIn1', source: null },
  ]);
});

test('bad rows are reported by line, the rest is imported, and a second run adds nothing', async () => {
  const db = await open();
  const spoilt = [
    BACK_RANK.replace('e2e8', 'e2a8'),
    BACK_RANK.replace('1200', 'hard'),
    BACK_RANK.replace(' e1e8', ''),
    'x,"unclosed,y',
  ];
  const text = [HEADER, ...spoilt, TWO_MATES].join('\n');
  expect(await importText(db, text)).toEqual({
    added: 1,
    known: 0,
    bad: [
      /^2: .*`e2a8` is not legal/,
      /^3: The rating `hard`/,
      /^4: The moves must/,
      /^5: A FEN has 8 ranks/,
    ].map((why) => expect.stringMatching(why)),
  });
  expect(await importText(db, text)).toMatchObject({ added: 0, known: 1 });
});

test.each([
  ['name,age\nAda,36', 'No puzzles were found'],
  ['FEN,Rating\n', 'no moves column'],
  [zstd(CSV).subarray(0, 100), 'damaged or cut short'],
])('a file that cannot be used says why', async (text, why) => {
  await expect(importText(await open(), text)).rejects.toThrow(why);
});

test('the command line imports beside a running bot, which serves the puzzles at once', async () => {
  const club = await emptyClub();
  await launch(club.settings).ready();
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'puzzles.csv'), CSV);
  expect(await rookery(['puzzles', 'import', 'puzzles.csv'], { cwd, env: club.settings })).toMatchObject({
    status: 0,
    stdout: '2 puzzles added, 0 there already, 0 bad rows\n',
    stderr: expect.stringContaining('100%'),
  });
  const { white, channel } = club.table();
  expect((await white.slash(channel, 'puzzle', { theme: 'Trial' })).content).toMatch(/1\.\.\. h6/);
});

test('the starter puzzles are sound, and no two are the same', async () => {
  const { known, bad } = await importText(await open(), readFileSync('assets/starter-puzzles.csv'));
  expect({ known, bad }).toEqual({ known: 0, bad: [] });
});

test('the starter puzzles have the themes that the miner would give them, and fill every rating and theme', async () => {
  const shelves = new Shelves();
  for await (const row of readPuzzleCsv(createReadStream('assets/starter-puzzles.csv', 'utf8'))) {
    const puzzle = unwrap(row.puzzle);
    expect(puzzle.themes).toEqual(themesOf(puzzle.line));
    shelves.add(puzzle);
  }
  expect(shelves.lacks()).toEqual([]);
});
