import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { type PgnEntry, PgnReader } from '../chess/notation/pgn-reader.js';
import { decodeStream } from '../support/decode-text.js';
import { codeOf, messageOf, UserError } from '../support/user-error.js';
import { english } from '../text/english.js';
import { warnOfCastling } from './accepted.js';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function fileError(verb: 'read' | 'write', path: string, error: unknown): UserError {
  return new UserError(`Cannot ${verb} ${path}: ${FILE_FAULTS[String(codeOf(error))] ?? messageOf(error)}.`);
}

/** A file's bytes, or standard input's for `-`. */
export async function* bytesOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* (
      path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 32_768 })
    ) as AsyncIterable<Buffer>;
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Streams a PGN file's games. A file with none is an error. */
export async function* gamesIn(path: string): AsyncGenerator<PgnEntry> {
  const games = new PgnReader();
  let count = 0;
  for await (const text of decodeStream(bytesOf(path))) {
    const entries = games.push(text);
    count += entries.length;
    yield* withWarnings(entries);
  }
  const rest = games.end();
  if (count + rest.length === 0) throw new UserError(english.say('pgn-no-game-found'));
  yield* withWarnings(rest);
}

function* withWarnings(entries: readonly PgnEntry[]): Generator<PgnEntry> {
  for (const entry of entries) {
    if (entry.game.ok) warnOfCastling(entry.game.value.castlingNote, entry.index);
    yield entry;
  }
}

/** Waits for a slow reader, so that output does not pile up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
