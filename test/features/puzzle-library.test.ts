import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { controlOf } from '../../sandbox/discord/member.js';
import { drawnOutGame, seeded } from '../../sandbox/random-games.js';
import { storeHistory } from '../../src/chess/notation/stored-history.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { type Database, openDatabase } from '../../src/db/database.js';
import { readPuzzleCsv } from '../../src/features/puzzles/csv.js';
import { Library } from '../../src/features/puzzles/library.js';
import { storePuzzle } from '../../src/features/puzzles/puzzle.js';
import { afterAttempt, DEVIATIONS, type PuzzleRating } from '../../src/features/puzzles/puzzle-rating.js';
import { readStarter, Starters } from '../../src/features/puzzles/starters.js';
import { unwrap } from '../../src/support/result.js';
import { type Club, openClub } from '../helpers/club.js';
import { BACK_RANK, importText } from '../helpers/puzzles.js';
import { restoreRelease } from '../helpers/releases.js';
import { scratchDatabaseUrl, scratchFolder } from '../helpers/scratch.js';

const SHIPPED = 'assets/starter-puzzles.csv';
const HEADER = 'FEN,Moves,Rating,Themes';

async function open(url?: string) {
  const database = await openDatabase(url ?? (await scratchDatabaseUrl()), 'tool');
  onTestFinished(() => database.close());
  return database.db;
}

/** Lines that differ, of which the first few are the same for any count. */
function rowsOf(count: number, ratingOf: (index: number) => number, themes = 'short') {
  return Array.from({ length: count }, (_, index) => {
    const { startFen, moves } = storeHistory(drawnOutGame(index, 6, STANDARD_START));
    return [startFen, moves, ratingOf(index), themes].join();
  });
}

function fileOf(rows: string[]) {
  const path = join(scratchFolder(), 'starters.csv');
  writeFileSync(path, [HEADER, ...rows, ''].join('\n'));
  return path;
}

/** Each puzzle is in the index once under each of its themes, at its rating. */
async function expectIndexed(db: Database) {
  const own = new Map((await db.clubPuzzle.findMany()).map(({ puzzleId, guildId }) => [puzzleId, guildId]));
  const wanted = (await db.puzzle.findMany()).flatMap(({ id, rating, themes }) =>
    `any ${themes}`
      .trim()
      .toLowerCase()
      .split(' ')
      .map((theme) => [own.get(id) ?? '', theme, Math.round(rating / 100), id].join()),
  );
  const found = (await db.puzzleTag.findMany()).map((tag) =>
    [tag.scope, tag.theme, tag.band, tag.puzzleId].join(),
  );
  expect(found.sort().join('\n')).toBe(wanted.sort().join('\n'));
}

describe('the starter puzzles', () => {
  test('are read quickly just as the full reader has them, with castling and en passant too', async () => {
    const rows = [
      ...readFileSync(SHIPPED, 'utf8').trim().split('\n').slice(1),
      'r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1,e1g1 e8c8,900,short',
      '4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1,e8e7 e1e2,900,',
    ];
    const read = [];
    for await (const { puzzle } of readPuzzleCsv(createReadStream(fileOf(rows), 'utf8')))
      read.push(storePuzzle(unwrap(puzzle)));
    expect(readFileSync(SHIPPED, 'utf8').startsWith(`${HEADER}\n`)).toBe(true);
    expect(rows.map(readStarter)).toEqual(read);
  });

  test("reach an earlier release's library at its start, with all that points at them kept", async () => {
    const club = await openClub();
    const [fen, moves, rating] = readFileSync(SHIPPED, 'utf8').split('\n')[1]!.split(',');
    await importText(club.bot.db, `${HEADER}\n${fen},${moves},3900,old`);
    await club.bot.db.puzzle.updateMany({ data: { deviation: null } });
    await club.bot.db
      .$executeRaw`INSERT INTO "PuzzleAttempt" ("userId", "puzzleId") SELECT '1', "id" FROM "Puzzle"`;
    await club.restart();
    const { db } = club.bot;
    const { puzzleId } = await db.puzzleAttempt.findFirstOrThrow();
    expect(await db.puzzle.findUnique({ where: { id: puzzleId } })).toMatchObject({
      rating: Number(rating),
      deviation: DEVIATIONS.estimated,
      themes: expect.stringMatching(/^old \w/),
    });
    expect(await db.puzzle.count()).toBe(readFileSync(SHIPPED, 'utf8').trim().split('\n').length - 1);
    await expectIndexed(db);
  });

  test('cost an empty library nothing at a start, and are not read into a full one again', async () => {
    const db = await open();
    const path = fileOf(rowsOf(5, () => 1000));
    await new Starters(db, path).run();
    expect(await db.puzzle.count()).toBe(0);
    await new Starters(db, path).ready();
    await db.puzzle.deleteMany({ where: { id: 1 } });
    await new Starters(db, path).run();
    expect(await db.puzzle.count()).toBe(4);
  });

  test('come to the same after a load that was cut short, and by two processes at once', async () => {
    const url = await scratchDatabaseUrl();
    const [db, other] = [await open(url), await open(url)];
    await new Starters(db, fileOf(rowsOf(150, () => 1500))).ready();
    const ids = await db.puzzle.findMany({ select: { id: true, moves: true }, orderBy: { id: 'asc' } });
    const rows = rowsOf(350, (index) => 500 + 5 * index, 'short fork');
    await expect(new Starters(db, fileOf(rows.with(120, 'broken e1g1'))).ready()).rejects.toThrow();
    const path = fileOf(rows);
    await Promise.all([db, other].map((one) => new Starters(one, path).run()));
    const stored = await db.puzzle.findMany({ orderBy: { id: 'asc' } });
    expect(stored.slice(0, ids.length)).toMatchObject(ids);
    expect(stored.map((one) => [one.startFen, one.moves, one.rating, one.themes].join()).sort()).toEqual(
      rows.sort(),
    );
    await expectIndexed(db);
  });

  test('replace neither an imported rating nor a corrected one', async () => {
    const db = await open();
    await importText(db, `${HEADER}\n${rowsOf(1, () => 1111).join()}`);
    await new Starters(db, fileOf(rowsOf(3, () => 1500))).ready();
    await db.puzzle.updateMany({
      where: { moves: rowsOf(2, () => 0)[1]!.split(',')[1]! },
      data: { isCorrected: true },
    });
    await new Starters(db, fileOf(rowsOf(3, () => 1900))).ready();
    await importText(db, [HEADER, ...rowsOf(3, () => 700)].join('\n'));
    expect((await db.puzzle.findMany({ orderBy: { id: 'asc' } })).map(({ rating }) => rating)).toEqual([
      1111, 1500, 1900,
    ]);
    await expectIndexed(db);
  });

  test.each([500, 2200])('give a member of %i all the near ones before any other', async (rating) => {
    const db = await open();
    await new Starters(db, fileOf(rowsOf(200, (index) => 500 + 100 * (index % 20)))).ready();
    const distances: number[] = [];
    for (const except: number[] = []; except.length < 30; ) {
      const puzzle = (await new Library(db).choose({ theme: 'any', rating, unseenBy: '', except }))!;
      except.push(puzzle.id);
      distances.push(Math.abs(puzzle.rating - rating));
    }
    expect(distances).toEqual(distances.toSorted((a, b) => a - b));
    expect([distances[9], distances[19]]).toEqual([0, 100]);
  });
});

describe("a puzzle's rating", () => {
  async function trial() {
    const club = await openClub();
    await importText(club.bot.db, BACK_RANK);
    await club.bot.db.puzzle.updateMany({ data: { deviation: DEVIATIONS.estimated } });
    const stored = () => club.bot.db.puzzle.findFirstOrThrow({ where: { source: { not: null } } });
    return { club, stored };
  }

  async function solverIn(club: Club, deviation?: number) {
    const { white: member, channel } = club.table();
    const puzzle = await member.slash(channel, 'puzzle', { theme: 'trial' });
    if (deviation) await club.bot.db.solver.update({ where: { userId: member.id }, data: { deviation } });
    return { member, puzzle, solve: (move: string) => member.slash(channel, 'solve', { move }) };
  }

  test("is moved by a member's first attempt, once, and stays through a restart and an import", async () => {
    const { club, stored } = await trial();
    const { member, puzzle, solve } = await solverIn(club, 60);
    const giveUp = controlOf(puzzle, /Solution/);
    await Promise.all([solve('h3'), solve('g3'), member.press(puzzle, giveUp).acknowledged]);
    await club.bot.settle();
    const after = await stored();
    expect(after).toMatchObject({ rating: 1275, isCorrected: true });
    expect(after.deviation).toBeLessThan(DEVIATIONS.estimated);
    await solve('Re8+ Rxe8 Rxe8#');
    const hinted = await solverIn(club, 60);
    await hinted.solve('hint');
    await hinted.solve('h3');
    await club.restart();
    await importText(club.bot.db, BACK_RANK);
    expect(await stored()).toEqual(after);
    await expectIndexed(club.bot.db);
  });

  test("takes in every member's result when they come at once, and a newcomer's only a little", async () => {
    const { club, stored } = await trial();
    const solvers = [await solverIn(club), await solverIn(club), await solverIn(club), await solverIn(club)];
    await Promise.all(solvers.map(({ solve }) => solve('h3')));
    expect((await stored()).rating).toBe(1260);
    await expectIndexed(club.bot.db);
  });

  test("is corrected within its server, for a server's own", async () => {
    const club = await openClub();
    const { white, channel } = club.table();
    const venue = { guildId: club.guild.id, channelId: channel.id, parentChannelId: null, ownsThread: false };
    const line = drawnOutGame(1, 2, STANDARD_START);
    await new Library(club.bot.db).add([{ line, rating: 1249, themes: ['trial'], source: 'here' }], venue);
    await white.tap(await white.slash(channel, 'puzzle', { theme: 'club' }), /Solution/);
    expect((await club.bot.db.puzzle.findFirstOrThrow({ where: { source: 'here' } })).rating).toBe(1264);
    await expectIndexed(club.bot.db);
  });

  test("is an estimate for a server's own of an earlier release, and unknown for any other", async () => {
    const url = await scratchDatabaseUrl();
    await restoreRelease(2, url, 'SELECT 1');
    const puzzles = await (await open(url)).puzzle.findMany();
    const kinds = new Set(
      puzzles.map(({ source, deviation }) => `${source ? 'own' : 'starter'} ${deviation}`),
    );
    expect(kinds).toEqual(new Set([`own ${DEVIATIONS.estimated}`, 'starter null']));
  });

  test('goes the way of each result by a bounded step, and a narrow one by less', () => {
    const pick = seeded(1);
    for (let cases = 0; cases < 2000; cases++) {
      const [rating, isSolved] = [100 + pick(3900), pick(2) === 0];
      const solver = { rating: 400 + pick(3000), deviation: 45 + pick(2) * pick(455) };
      const [wide = NaN, narrow = NaN] = [DEVIATIONS.estimated, DEVIATIONS.imported].map(
        (deviation) =>
          (afterAttempt({ rating, deviation }, solver, isSolved).rating - rating) * (isSolved ? -1 : 1),
      );
      const longest = solver.deviation >= 110 ? 15 : 75;
      expect(0 <= narrow && narrow <= wide && wide <= longest, JSON.stringify({ rating, solver })).toBe(true);
    }
  });

  test('comes near the truth from an estimate that is 400 off', () => {
    const errors = Array.from({ length: 100 }, (_, seed) => {
      const pick = seeded(seed);
      const truth = 900 + pick(1100);
      let puzzle: PuzzleRating = { rating: truth + (pick(2) ? 400 : -400), deviation: DEVIATIONS.estimated };
      for (let tries = 0; tries < 30; tries++) {
        const rating = puzzle.rating - 150 + pick(300);
        puzzle = afterAttempt(
          puzzle,
          { rating, deviation: 85 },
          pick(1000) < 1000 / (1 + 10 ** ((truth - rating) / 400)),
        );
      }
      return (puzzle.rating - truth) ** 2;
    });
    expect(Math.sqrt(errors.reduce((sum, one) => sum + one) / errors.length)).toBeLessThan(110);
  });
});
