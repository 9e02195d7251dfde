import type { Ply } from '../../chess/history.js';
import { localSan, notationFor } from '../../chess/notation/language.js';
import { lineSan, makeSan } from '../../chess/notation/san.js';
import type { MemberSettings } from '../../service/settings.js';
import type { PlyWriter } from '../../text/cause.js';
import { spokenMove } from '../../text/spoken-move.js';

/** How a member has chosen to read moves. What is posted for all has the `notation` auto, which writes English. */
export type Reading = Pick<MemberSettings, 'words' | 'notation'>;

/** For a move within a sentence. */
export function plyWriter({ words, notation }: Reading): PlyWriter {
  return (ply) =>
    words ? `“${spokenMove(ply)}”` : localSan(makeSan(ply.before, ply.move), notationFor(notation));
}

export function lineText(plies: readonly Ply[], { words, notation }: Reading): string {
  const san = localSan(lineSan(plies), notationFor(notation));
  return `\`${san}\`${words ? ` (${plies.map(spokenMove).join('; ')})` : ''}`;
}
