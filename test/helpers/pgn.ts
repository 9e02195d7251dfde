import { readPgn } from '../../src/chess/notation/pgn-reader.js';
import { pgnFaultText } from '../../src/words/pgn-fault.js';
import { sansOf } from './chess.js';

/** Each game of a text, as its moves or as its error. */
export const gamesOf = (text: string) =>
  [...readPgn(text)].map(({ index, game }) =>
    game.ok ? sansOf(game.value.history).join(' ') : pgnFaultText(index, game.refusal),
  );
