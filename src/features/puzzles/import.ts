import { Decompress } from 'fzstd';
import { inBatches } from '../../support/chunks.js';
import { decodeStream } from '../../support/decode-text.js';
import { nextTurn } from '../../support/next-turn.js';
import { messageOf, UserError } from '../../support/user-error.js';
import { type CsvRow, type RowFault, readPuzzleCsv } from './csv.js';
import type { Library } from './library.js';
import { type StoredPuzzle, storePuzzle } from './puzzle.js';
import { Sample } from './sample.js';

/** Small enough that a running bot waits only a moment for the database. */
const BATCH = 500;
/** A sample passes over rows far faster than any are stored. */
const ROWS_A_REPORT = 5000;

export interface ImportCounts {
  added: number;
  known: number;
  bad: number;
}

export interface ImportListener {
  badRow(line: number, why: RowFault): void;
  read?(rows: number): void;
  /** The file has been read, and what was chosen from it is about to be stored. */
  sampled?(sample: Sample, rows: number): void;
  stored?(puzzles: number): void;
}

/**
 * Streams a puzzle CSV, plain or zstd, into the library. It can be stopped and run again at any point. A sample is
 * stored only once the whole file is read, and the same file always gives the same one.
 */
export async function importPuzzles(
  library: Library,
  bytes: AsyncIterable<Buffer>,
  listener: ImportListener,
  sampleSize?: number,
): Promise<ImportCounts> {
  const counts = { added: 0, known: 0, bad: 0 };
  const checked = ({ line, puzzle }: CsvRow): StoredPuzzle | undefined => {
    if (puzzle.ok) return storePuzzle(puzzle.value);
    counts.bad++;
    listener.badRow(line, puzzle.refusal);
    return undefined;
  };

  async function* chosen(): AsyncGenerator<StoredPuzzle> {
    const sample = sampleSize === undefined ? undefined : new Sample(sampleSize);
    let rows = 0;
    for await (const row of readPuzzleCsv(decodeStream(decompressed(bytes)))) {
      if (++rows % ROWS_A_REPORT === 0) listener.read?.(rows);
      if (sample) {
        sample.offer(row, checked);
        continue;
      }
      const puzzle = checked(row);
      if (puzzle) yield puzzle;
    }
    listener.read?.(rows);
    if (!sample) return;
    listener.sampled?.(sample, rows);
    yield* sample.puzzles();
  }

  for await (const puzzles of inBatches(chosen(), BATCH)) {
    const added = await library.store(puzzles, 'imported');
    counts.added += added;
    counts.known += puzzles.length - added;
    listener.stored?.(counts.added + counts.known);
    // The SQLite driver frees its statements only between turns of the event loop.
    await nextTurn();
  }
  return counts;
}

/** The content decides, not the name. Lichess's files begin with a skippable frame. */
function isZstd(head: Buffer): boolean {
  return (
    head.length >= 4 && (head.readUInt32LE(0) === 0xfd2fb528 || head.readUInt32LE(0) >>> 4 === 0x184d2a5)
  );
}

async function* decompressed(bytes: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  let zstd: Decompress | false | undefined;
  const feed = (stream: Decompress, chunk: Uint8Array, isLast: boolean): void => {
    try {
      stream.push(chunk, isLast);
    } catch (error) {
      throw new UserError(
        `The compressed file is damaged or cut short (${messageOf(error)}). Download it again.`,
      );
    }
  };
  for await (const chunk of bytes) {
    zstd ??= isZstd(chunk) && new Decompress((part) => ready.push(part));
    if (zstd) feed(zstd, chunk, false);
    yield* zstd ? ready.splice(0) : [chunk];
  }
  if (zstd) feed(zstd, new Uint8Array(0), true);
  yield* ready;
}
