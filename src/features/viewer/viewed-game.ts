import { type PgnEntry, readPgn } from '../../chess/notation/pgn-reader.js';
import { type StoredHistory, storeHistory } from '../../chess/notation/stored-history.js';
import { castlingNoteText } from '../../words/castling-note.js';
import { pgnFaultText } from '../../words/pgn-fault.js';
import { shortened } from '../../words/phrases.js';

export const UPLOAD_LIMIT = 5 * 2 ** 20;
export const GAME_LIMIT = 10_000;

/** What the viewer keeps of a game. Its texts are as the file gave them. */
export interface ViewedGame {
  readonly white: string;
  readonly black: string;
  /** Event, date and result. */
  readonly details: string;
  readonly history?: StoredHistory;
  readonly error?: string;
  /** What was mended to read it. */
  readonly note?: string;
}

/** A file's games, or undefined if there are too many. */
export function readGames(text: string): ViewedGame[] | undefined {
  const games: ViewedGame[] = [];
  for (const entry of readPgn(text)) {
    if (games.push(viewedGame(entry)) > GAME_LIMIT) return undefined;
  }
  return games;
}

function viewedGame({ index, tags, game }: PgnEntry): ViewedGame {
  const known = (text = ''): string =>
    shortened(
      text
        .replace(/\p{Cc}/gu, ' ')
        .replace(/\.?\?+/g, '')
        .trim(),
      45,
    );
  const result = game.ok && game.value.result !== '*' ? game.value.result.replaceAll('1/2', '½') : '';
  return {
    white: known(tags.White) || 'White',
    black: known(tags.Black) || 'Black',
    details: [known(tags.Event), known(tags.Date), result].filter(Boolean).join(' · '),
    ...(game.ok
      ? { history: storeHistory(game.value.history) }
      : { error: pgnFaultText(index, game.refusal) }),
    ...(game.ok && game.value.castlingNote && { note: castlingNoteText(game.value.castlingNote) }),
  };
}
