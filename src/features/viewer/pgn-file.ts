import { readPgn } from '../../chess/notation/pgn-reader.js';
import { chunks } from '../../support/chunks.js';
import type { ViewedGame } from './viewed-game.js';
import { viewedGame } from './viewed-game.js';

export const UPLOAD_LIMIT = 5 * 2 ** 20;
export const GAME_LIMIT = 10_000;
/** A menu holds a page, and an entry for the pages before and after it. */
export const GAMES_IN_A_PAGE = 23;

/** A file, read and ready to be stored. */
export interface PgnFile {
  /** Each is JSON already, so that the main thread has little to do. */
  readonly pages: readonly string[];
  readonly gameCount: number;
  /** The index of the first game that can be shown, or -1. */
  readonly firstSound: number;
  readonly errorCount: number;
  readonly firstError: string | undefined;
}

/** Undefined if there are too many games. */
export function readPgnFile(text: string): PgnFile | undefined {
  const games: ViewedGame[] = [];
  for (const entry of readPgn(text)) if (games.push(viewedGame(entry)) > GAME_LIMIT) return undefined;
  const errors = games.flatMap((game) => game.error ?? []);
  return {
    pages: chunks(games, GAMES_IN_A_PAGE).map((page) => JSON.stringify(page)),
    gameCount: games.length,
    firstSound: games.findIndex((game) => game.history),
    errorCount: errors.length,
    firstError: errors[0],
  };
}
