import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { packageFile } from '../support/package-file.js';

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
  readonly startTimeoutMs: number;
}

/** Fairy-Stockfish as WebAssembly, which is there after `npm ci`. */
export const BUNDLED: Program = {
  command: process.execPath,
  args: [packageFile('dist/engine/bundled-engine.js')],
  // It is compiled at each start, which takes seconds on a busy machine.
  startTimeoutMs: 40_000,
};

export interface Programs {
  readonly play: Program;
  readonly analysis: Program;
}

/**
 * ENGINE_PATH does everything. Without it the bundled engine plays, and a native Stockfish analyses if there is one.
 * Else one process does both, to save its 270 MB, though a move then clears a review's hash table.
 */
export function choosePrograms(
  enginePath: string | undefined,
  searchPath = process.env.PATH ?? '',
): Programs {
  const program = (command: string): Program => ({ command, args: [], startTimeoutMs: 8000 });
  // Two programs are two processes, so that a move does not clear a review's hash table.
  if (enginePath) return { play: program(enginePath), analysis: program(enginePath) };
  const name = process.platform === 'win32' ? 'stockfish.exe' : 'stockfish';
  const native = [...searchPath.split(delimiter).filter(Boolean), '/usr/games']
    .map((folder) => join(folder, name))
    .find(isProgram);
  return { play: BUNDLED, analysis: native ? program(native) : BUNDLED };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
