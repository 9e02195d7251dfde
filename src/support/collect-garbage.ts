import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Smaller files can wait for the collector. */
const LARGE_FILE = 2 ** 20;

let collect: (() => void) | undefined;

/**
 * Fetching or sending a file leaves several copies of it outside the heap, and V8 lets 64 MB of those pile up.
 * Collecting them at once stops the event loop for some tens of milliseconds.
 */
export function collectGarbageOf(fileSize: number): void {
  if (fileSize < LARGE_FILE) return;
  setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc') as () => void;
  // By then the caller has let go of the file.
  setImmediate(collect);
}
