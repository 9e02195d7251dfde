import { stat } from 'node:fs/promises';
import { explainingFailure, openDatabase } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { type ImportCounts, importPuzzles } from '../features/puzzles/import.js';
import { Library } from '../features/puzzles/library.js';
import { bytesOf, fileError } from './files.js';
import { databaseUrl } from './operator.js';
import { rowFaultText } from './row-fault.js';
import { keepMemorySmall } from './v8-flags.js';

const MOST_ROWS_REPORTED = 100;
const BAR_WIDTH = 30;

export async function importPuzzleFile(path: string): Promise<void> {
  keepMemorySmall();
  const size =
    path === '-'
      ? 0
      : await stat(path).then(
          ({ size: bytes }) => bytes,
          (error: unknown) => Promise.reject(fileError('read', path, error)),
        );
  let read = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of bytesOf(path)) {
      read += chunk.length;
      yield chunk;
    }
  }

  const url = await databaseUrl();
  const database = await openDatabase(url, 'tool');
  if (database.isNew) console.error(`Made a new, empty database at ${nameOf(locate(url))}.`);
  const bar = new ProgressBar();
  let reported = 0;
  try {
    const { added, known, bad } = await explainingFailure(locate(url), () =>
      importPuzzles(new Library(database.db), counted(), {
        badRow(line, why) {
          if (++reported > MOST_ROWS_REPORTED) return;
          bar.clear();
          console.error(
            `Line ${line}: ${rowFaultText(why)}${reported === MOST_ROWS_REPORTED ? '\nFurther bad rows are only counted.' : ''}`,
          );
        },
        progress: (counts) => bar.show(size > 0 ? read / size : 0, counts),
      }),
    );
    bar.clear();
    console.log(`${added} puzzles added, ${known} there already, ${bad} bad rows`);
    if (added + known === 0) process.exitCode = 1;
  } finally {
    await database.close();
  }
}

/** Redrawn in place on a terminal. In a log it takes a line for each tenth. */
class ProgressBar {
  private tenths = 0;

  show(share: number, { added, known, bad }: ImportCounts): void {
    const filled = Math.floor(share * BAR_WIDTH);
    const text = `[${'#'.repeat(filled)}${'.'.repeat(BAR_WIDTH - filled)}] ${Math.floor(share * 100)}%  ${added + known + bad} rows`;
    if (process.stderr.isTTY) process.stderr.write(`\r${text}`);
    else if (Math.floor(share * 10) > this.tenths) console.error(text);
    this.tenths = Math.floor(share * 10);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
