import { stat } from 'node:fs/promises';
import { explainingFailure, openDatabase } from '../db/database.js';
import { locate, nameOf } from '../db/location.js';
import { type ImportListener, importPuzzles } from '../features/puzzles/import.js';
import { Library } from '../features/puzzles/library.js';
import { download, isAddress, type Source } from './download.js';
import { bytesOf, fileError } from './files.js';
import { databaseUrl } from './operator.js';
import { ProgressBar } from './progress-bar.js';
import { rowFaultText } from './row-fault.js';
import { keepMemorySmall } from './v8-flags.js';

const MOST_ROWS_REPORTED = 100;

export async function importPuzzleFile(given: string, sampleSize?: number): Promise<void> {
  keepMemorySmall();
  const { size, bytes } = await (isAddress(given) ? download(given) : opened(given));
  let read = 0;
  async function* counted(): AsyncGenerator<Buffer> {
    for await (const chunk of bytes) {
      read += chunk.length;
      yield chunk;
    }
  }

  const url = await databaseUrl();
  const database = await openDatabase(url, 'tool');
  if (database.isNew) console.error(`Made a new, empty database at ${nameOf(locate(url))}.`);
  const [reading, storing] = [new ProgressBar('rows'), new ProgressBar('stored')];
  let [reported, chosen, stored] = [0, 0, 0];
  const listener: ImportListener = {
    badRow(line, why) {
      if (++reported > MOST_ROWS_REPORTED) return;
      reading.clear();
      console.error(
        `Line ${line}: ${rowFaultText(why)}${reported === MOST_ROWS_REPORTED ? '\nFurther bad rows are only counted.' : ''}`,
      );
    },
    read: (rows) => reading.show(rows, size ? read / size : undefined),
    sampled(sample, rows) {
      chosen = sample.size;
      reading.clear();
      const lesser = chosen - sample.goodCount;
      console.error(
        `Chose ${chosen} of ${rows} rows.${lesser > 0 ? ` To make up the number, ${lesser} of them are little played or little liked.` : ''}`,
      );
    },
    stored(puzzles) {
      stored = puzzles;
      if (chosen > 0) storing.show(stored, stored / chosen);
    },
  };
  try {
    const { added, known, bad } = await explainingFailure(locate(url), () =>
      importPuzzles(new Library(database.db), counted(), listener, sampleSize),
    ).finally(() => reading.clear());
    console.log(`${added} puzzles added, ${known} there already, ${bad} bad rows`);
    if (added + known === 0) process.exitCode = 1;
  } catch (error) {
    console.error(
      stored > 0
        ? `The import stopped after ${stored} puzzles, which are kept. The same command adds the rest.`
        : 'The import stopped, and the library is as it was.',
    );
    throw error;
  } finally {
    await database.close();
  }
}

async function opened(path: string): Promise<Source> {
  if (path === '-') return { size: undefined, bytes: bytesOf(path) };
  const { size } = await stat(path).catch((error: unknown) => Promise.reject(fileError('read', path, error)));
  return { size, bytes: bytesOf(path) };
}
