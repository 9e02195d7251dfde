import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { parseFen } from '../../chess/notation/fen.js';
import { storeHistory } from '../../chess/notation/stored-history.js';
import type { Database } from '../../db/database.js';
import { chunks } from '../../support/chunks.js';
import { nextTurn } from '../../support/next-turn.js';
import { packageFile } from '../../support/package-file.js';
import { unwrap } from '../../support/result.js';
import type { Chore } from '../../work/poller.js';
import { lineOf } from './csv.js';
import { Library } from './library.js';
import type { StoredPuzzle } from './puzzle.js';

/** They are loaded on the bot's own event loop. */
const BATCH = 100;
const ROW = 'starters';

/** Only the board can say how castling, or an en passant square, is stored. */
const NEEDS_A_BOARD = / [a-h][36] |e1[cg]1|e8[cg]8/;

/**
 * Keeps the library in step with the puzzles that come with Rookery. Each batch is safe to repeat, and the file's digest
 * is stored last, so a load that is cut short, or that another process makes too, comes to the same.
 */
export class Starters implements Chore {
  readonly name = 'starter puzzles';
  private loading: Promise<void> | undefined;
  private hasLooked = false;

  constructor(
    private readonly db: Database,
    private readonly path = packageFile('assets/starter-puzzles.csv'),
  ) {}

  /** A library that is in use is brought up to date at the start. An empty one waits to be asked, and may never be. */
  async run(): Promise<void> {
    if (this.hasLooked) return;
    this.hasLooked = true;
    if (await this.db.puzzle.findFirst({ select: { id: true } })) await this.ready();
  }

  ready(): Promise<void> {
    this.loading ??= this.load().catch((error: unknown) => {
      this.loading = undefined;
      throw error;
    });
    return this.loading;
  }

  private async load(): Promise<void> {
    const { db } = this;
    const file = await readFile(this.path, 'utf8');
    const digest = createHash('sha256').update(file).digest('base64url');
    if ((await db.starterPuzzles.findUnique({ where: { id: ROW } }))?.digest === digest) return;
    const library = new Library(db);
    for (const rows of chunks(file.trim().split(/\r?\n/).slice(1), BATCH)) {
      await library.store(rows.map(readStarter), 'estimated');
      await nextTurn();
    }
    await db.$executeRaw`
      INSERT INTO "StarterPuzzles" ("id", "digest") VALUES (${ROW}, ${digest})
      ON CONFLICT ("id") DO UPDATE SET "digest" = ${digest}`;
  }
}

/** A test checks the file against the full reader, which would take a second to play through every line. */
export function readStarter(row: string): StoredPuzzle {
  const [startFen = '', moves = '', rating, themes = ''] = row.split(',');
  return {
    ...(NEEDS_A_BOARD.test(row)
      ? storeHistory(unwrap(lineOf(unwrap(parseFen(startFen)), moves.split(' '))))
      : { startFen, moves }),
    rating: Number(rating),
    themes: themes.split(' ').filter(Boolean),
    source: null,
  };
}
