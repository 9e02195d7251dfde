import { Decompress } from 'fzstd';
import { decodeStream } from '../../support/decode-text.js';
import { nextTurn } from '../../support/next-turn.js';
import { messageOf, UserError } from '../../support/user-error.js';
import { type RowFault, readPuzzleCsv } from './csv.js';
import type { Library } from './library.js';
import { type PuzzleData, storePuzzle } from './puzzle.js';

/** Small enough that a running bot waits only a moment for the database. */
const BATCH = 500;

export interface ImportCounts {
  added: number;
  known: number;
  bad: number;
}

export interface ImportListener {
  badRow(line: number, why: RowFault): void;
  progress?(counts: Readonly<ImportCounts>): void;
}

/** Streams a puzzle CSV, plain or zstd, into the library. It can be stopped and run again at any point. */
export async function importPuzzles(
  library: Library,
  bytes: AsyncIterable<Buffer>,
  listener: ImportListener,
): Promise<ImportCounts> {
  const counts = { added: 0, known: 0, bad: 0 };
  const batch: PuzzleData[] = [];
  const store = async (): Promise<void> => {
    const puzzles = batch.splice(0);
    const added = await library.store(puzzles.map(storePuzzle), 'imported');
    counts.added += added;
    counts.known += puzzles.length - added;
    listener.progress?.(counts);
    // The SQLite driver frees its statements only between turns of the event loop.
    await nextTurn();
  };

  for await (const { line, puzzle } of readPuzzleCsv(decodeStream(decompressed(bytes)))) {
    if (!puzzle.ok) {
      counts.bad++;
      listener.badRow(line, puzzle.refusal);
    } else if (batch.push(puzzle.value) === BATCH) {
      await store();
    }
  }
  await store();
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
        `The compressed file is damaged or cut short (${messageOf(error)}). Download it again. What was imported is kept.`,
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
