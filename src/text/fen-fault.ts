import { CHECKS_TO_WIN } from '../chess/extras.js';
import { FEN_LENGTH_LIMIT, type FenFault } from '../chess/notation/fen.js';
import { rankName, squareName } from '../chess/square.js';
import { quoted, sentences } from './phrases.js';
import type { Wording } from './wording.js';

export const FEN_FAULTS: Wording<FenFault> = {
  'fen-too-long': (reader) => reader.say('fen-too-long', { limit: FEN_LENGTH_LIMIT }),
  'fen-rank-count': (reader, { count }) => reader.say('fen-rank-count', { count }),
  'fen-rank-width': (reader, { row, count }) => reader.say('fen-rank-width', { rank: rankName(row), count }),
  'fen-letter': (reader, { text }) => reader.say('fen-letter', { text: quoted(text) }),
  'fen-field': (reader, { field, text }) =>
    reader.say('fen-field', { field: reader.say(`fen-field-${field}`), text: quoted(text) }),
  'link-of-other-variant': (reader, { linked, asked }) =>
    reader.say('fen-link-of-other-variant', { linked, asked }),
  'fen-has-pockets': 'fen-has-pockets',
  'fen-has-checks': 'fen-has-checks',
  'fen-pocket': (reader, { text }) => reader.say('fen-pocket', { text: quoted(text) }),
  'fen-checks': (reader, { text }) => reader.say('fen-checks', { text: quoted(text), all: CHECKS_TO_WIN }),
  'overfull-pockets': 'fen-overfull-pockets',
  'never-promoted': (reader, { square }) => reader.say('fen-never-promoted', { square: squareName(square) }),
  'king-in-horde': 'fen-king-in-horde',
  'pawn-in-race': (reader, { square }) => reader.say('fen-pawn-in-race', { square: squareName(square) }),
  'check-in-race': (reader, { color }) => reader.say('fen-check-in-race', { color }),
  'ended-earlier': (reader, { winner }) => reader.say('fen-ended-earlier', { winner }),
  'king-count': (reader, { color, count }) =>
    sentences(
      reader.say('fen-king-count', { color, count }),
      count === 0 && color === 'white' && reader.say('fen-kingless-variants'),
    ),
  'pawn-on-edge': (reader, { square }) => reader.say('fen-pawn-on-edge', { square: squareName(square) }),
  'false-castling': (reader, { color }) => reader.say('fen-false-castling', { color }),
  'false-en-passant': (reader, { square }) =>
    reader.say('fen-false-en-passant', { square: squareName(square) }),
  'waiting-side-in-check': (reader, { color }) => reader.say('fen-waiting-side-in-check', { color }),
  'impossible-check': (reader, { color }) => reader.say('fen-impossible-check', { color }),
};
