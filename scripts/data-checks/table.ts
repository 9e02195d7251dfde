import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** The rows under the heading of a file of tab-separated values, which may be gzipped. */
export function rowsOf(path: string): string[][] {
  const bytes = readFileSync(path);
  const [, ...lines] = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .split(/\r?\n/)
    .filter(Boolean);
  return lines.map((line) => line.split('\t'));
}
