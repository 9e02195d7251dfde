import type { PgnFault } from '../../chess/notation/pgn-game.js';
import { treesIn } from '../../chess/notation/pgn-reader.js';
import { inBatches } from '../../support/chunks.js';
import type { ViewedGame } from './stored-page.js';
import { viewedGame } from './viewed-game.js';

export const GAME_LIMIT = 10_000;
/** A menu holds a page, and an entry for the pages before and after it. */
export const GAMES_IN_A_PAGE = 23;

/** In characters, after which a page takes no more: all of it is read for every step through a game. */
const ANNOTATIONS_IN_A_PAGE = 500_000;

/** A file, read and ready to be stored. */
export interface PgnFile {
  /** Each is JSON already, so that the main thread has little to do. */
  readonly pages: readonly string[];
  readonly gameCount: number;
  /** The index of the first game that can be shown, or -1. */
  readonly firstSound: number;
  readonly errorCount: number;
  readonly firstFault: { readonly index: number; readonly fault: PgnFault } | undefined;
}

/** Undefined if there are too many games. It holds one page of them at a time, besides the JSON. */
export async function readPgnFile(
  text: AsyncIterable<string> | Iterable<string>,
): Promise<PgnFile | undefined> {
  const pages: string[] = [];
  let [gameCount, firstSound, errorCount] = [0, -1, 0];
  let firstFault: PgnFile['firstFault'];
  for await (const games of inBatches(gamesIn(text), GAMES_IN_A_PAGE)) {
    for (const { history, fault } of games) {
      if (history && firstSound < 0) firstSound = gameCount;
      if (fault) errorCount++;
      firstFault ??= fault && { index: gameCount, fault };
      if (++gameCount > GAME_LIMIT) return undefined;
    }
    pages.push(JSON.stringify(games));
  }
  return { pages, gameCount, firstSound, errorCount, firstFault };
}

async function* gamesIn(text: AsyncIterable<string> | Iterable<string>): AsyncGenerator<ViewedGame> {
  let room = 0;
  for await (const entry of treesIn(text)) {
    if (entry.index % GAMES_IN_A_PAGE === 0) room = ANNOTATIONS_IN_A_PAGE;
    const game = viewedGame(entry, room > 0);
    room -= game.annotated?.length ?? 0;
    yield game;
  }
}
