// Members' data is for the user who runs Rookery, and for no other user of the machine.

import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { codeOf } from '../support/user-error.js';

const OWNER = 0o700;
const OTHERS = 0o077;

/** What follows the database's name in the files that SQLite and Rookery put beside it. */
const OWN_ENDING = /^(-(wal|shm|journal)|\.(lock|restoring|before-|replaced-|piping-).*)?$/;

/** One that is there already is left as it is, since it may hold more than Rookery's files. */
export function makePrivateFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: OWNER });
}

/** SQLite would make it readable by all, and gives its log the mode of the file. One that exists is not opened. */
export function makePrivateFile(path: string): void {
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
}

/** The database, its log, and the copies beside it. */
export function filesOfDatabase(path: string): string[] {
  const names = new Set([path, existsSync(path) ? realpathSync(path) : path]);
  return [...names].flatMap((name) => {
    const [folder, stem] = [dirname(name), basename(name)];
    return (existsSync(folder) ? readdirSync(folder) : [])
      .filter((file) => file.startsWith(stem) && OWN_ENDING.test(file.slice(stem.length)))
      .map((file) => join(folder, file));
  });
}

/** Windows has no such modes: there a file has the rights of its folder. */
export function isOpenToOthers(file: string): boolean {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode ?? 0;
  return process.platform !== 'win32' && (mode & OTHERS) !== 0;
}

/** For files that an earlier release made, or an operator's `cp`. `rookery doctor` names any that cannot be changed. */
export function closeToOthers(files: readonly string[]): void {
  for (const file of files.filter(isOpenToOthers)) {
    try {
      chmodSync(file, statSync(file).mode & OWNER);
    } catch (error) {
      if (!['ENOENT', 'EPERM', 'EROFS', 'ENOTSUP'].includes(String(codeOf(error)))) throw error;
    }
  }
}
