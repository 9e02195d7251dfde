import type { Color } from '../../chess/color.js';
import type { PgnFault } from '../../chess/notation/pgn-game.js';
import { isDiagram, treesIn } from '../../chess/notation/pgn-reader.js';
import { decodeInPieces } from '../../support/decode-text.js';
import { type Result, refuse } from '../../support/result.js';
import { type ContentFault, type Gathered, Gatherer } from './content.js';

export type RepertoireFault =
  | ContentFault
  | { readonly code: 'no-game-found' }
  | { readonly code: 'bad-pgn'; readonly index: number; readonly fault: PgnFault };

/** Every game of a PGN, with its variations. Any fault adds nothing. */
export default async function readRepertoire(job: {
  given: Uint8Array | string;
  color: Color;
}): Promise<Result<Gathered, RepertoireFault>> {
  const { given, color } = job;
  const gatherer = new Gatherer(color);
  let hasGame = false;
  for await (const entry of treesIn(typeof given === 'string' ? [given] : decodeInPieces(given))) {
    const read = entry.read();
    if (!read.ok && isDiagram(entry, read.refusal)) continue;
    if (!read.ok) return refuse({ code: 'bad-pgn', index: entry.index, fault: read.refusal });
    const fault = gatherer.add(read.value.tree);
    if (fault) return refuse(fault);
    hasGame = true;
  }
  return hasGame ? gatherer.finish() : refuse({ code: 'no-game-found' });
}
