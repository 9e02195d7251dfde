import type { PgnFault, ReadGame } from '../../chess/notation/pgn-game.js';
import { readPgn } from '../../chess/notation/pgn-reader.js';
import { backgroundStep } from '../../support/background-step.js';
import { type Result, refuse } from '../../support/result.js';

/** Several times the longest game that a site allows, with its clocks. More could hold up moves. */
const LONGEST = 100_000;

export type FetchedFault = PgnFault | { readonly code: 'not-one-game' };

/** The main line of a game, or of a chapter, that a site has sent. */
export async function readFetched(pgn: string): Promise<Result<ReadGame, FetchedFault>> {
  if (pgn.match(/^\[Event /gm)?.[1]) return refuse({ code: 'not-one-game' });
  if (pgn.length > LONGEST) return refuse({ code: 'too-large' });
  const [entry] = await backgroundStep(() => [...readPgn(pgn)]);
  return entry?.game ?? refuse({ code: 'not-one-game' });
}
