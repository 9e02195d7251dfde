import type { Ply } from '../chess/history.js';
import { localSan } from '../chess/notation/language.js';
import { lineSan, makeSan } from '../chess/notation/san.js';
import type { PlyWriter } from './cause.js';
import type { Reader } from './reader.js';
import { spokenMove } from './spoken-move.js';

/** For a move within a sentence. */
export function plyWriter(reader: Reader): PlyWriter {
  return (ply) =>
    reader.words ? `“${spokenMove(reader, ply)}”` : localSan(makeSan(ply.before, ply.move), reader.notation);
}

export function lineText(reader: Reader, plies: readonly Ply[]): string {
  const san = localSan(lineSan(plies), reader.notation);
  return `\`${san}\`${reader.words ? ` (${plies.map((ply) => spokenMove(reader, ply)).join('; ')})` : ''}`;
}
