import type { IllegalMove } from '../chess/illegal-move.js';
import { withoutCheckMark } from '../chess/notation/san.js';
import type { MoveRefusal } from '../chess/notation/typed-move.js';
import { columnOf, fileName, rankName, rowOf, type Square, squareName } from '../chess/square.js';
import { quoted, rolesText, sentences } from './phrases.js';
import type { Reader } from './reader.js';
import { spokenFacts } from './spoken-move.js';
import type { Wording } from './wording.js';

const MOST_LISTED = 4;

export const MOVE_REFUSALS: Wording<MoveRefusal> = {
  'not-a-move': (reader, { unknownWord, hasPockets }) =>
    sentences(
      unknownWord
        ? reader.say('move-unknown-word', { unknownWord: quoted(unknownWord) })
        : reader.say('move-unreadable'),
      reader.say('move-examples'),
      hasPockets && reader.say('move-drop-examples'),
    ),
  'move-too-long': (reader, { limit }) => reader.say('move-too-long', { limit }),
  'other-language': (reader, { languages }) =>
    reader.say('move-other-language', {
      languages: reader.list(
        languages.map((language) => reader.noun(language)),
        'or',
      ),
    }),
  'off-the-board': 'move-off-the-board',
  'not-a-line': (reader, { rest }) => reader.say('move-not-a-line', { rest: quoted(rest) }),
  'either-move': (reader, { word }) => reader.say('move-either-move', { word: quoted(word) }),
  ambiguous: (reader, { candidates }) => {
    const shown = candidates
      .slice(0, MOST_LISTED)
      .map((one) => `\`${withoutCheckMark(one.san)}\` (${spokenFacts(reader, one)})`);
    return reader.say('move-ambiguous', {
      shown: reader.list(
        candidates.length > MOST_LISTED ? [...shown, reader.say('move-others')] : shown,
        'or',
      ),
    });
  },
  'empty-square': (reader, { square }) =>
    reader.say('move-empty-square', { square: withIndices(reader, square) }),
  'not-your-piece': (reader, { piece }) =>
    reader.say('move-not-your-piece', { role: piece.role, square: withIndices(reader, piece.square) }),
  'other-piece-there': (reader, { role, square }) =>
    reader.say('move-other-piece-there', { square: squareName(square), role }),
  'no-such-piece': (reader, { role, row, column, isInPocket }) => {
    if (isInPocket) return reader.say('move-only-in-pocket', { role });
    if (column !== undefined) return reader.say('move-none-on-file', { role, file: fileName(column) });
    return row === undefined
      ? reader.say('move-no-such-piece', { role })
      : reader.say('move-none-on-rank', { role, rank: rankName(row) });
  },
  'none-can-reach': (reader, { role, to }) =>
    reader.say('move-none-can-reach', { role, to: squareName(to), rule: reader.say(`move-how-${role}`) }),
  'nothing-there': (reader, { square }) => reader.say('move-nothing-there', { square: squareName(square) }),
  'wrong-color': (reader, { color }) => reader.say('move-wrong-color', { color }),
  'wrong-number': (reader, { color, number }) => reader.say('move-wrong-number', { color, number }),
  'not-en-passant': 'move-not-en-passant',
  'no-such-promotion': 'move-no-such-promotion',
  'no-such-capture': 'move-no-such-capture',
  obstacle: (reader, fault) => obstacleText(reader, fault),
  pinned: (reader, { piece, attacker }) =>
    reader.say('move-pinned', {
      role: piece.role,
      square: squareName(piece.square),
      attackerRole: attacker.role,
      attackerSquare: squareName(attacker.square),
    }),
  'still-in-check': (reader, { attacker }) =>
    reader.say('move-still-in-check', { role: attacker.role, square: squareName(attacker.square) }),
  'into-check': (reader, { attacker }) =>
    reader.say('move-into-check', { role: attacker.role, square: squareName(attacker.square) }),
  'nothing-to-play': 'move-nothing-to-play',
  'must-capture': (reader, { captures }) => {
    // A promotion's five captures are one to the eye.
    const names = [
      ...new Set(
        captures.map((one) => spokenFacts(reader, { ...one, move: { ...one.move, promotion: undefined } })),
      ),
    ];
    const shown =
      names.length > MOST_LISTED ? [...names.slice(0, MOST_LISTED), reader.say('move-another')] : names;
    return reader.say('move-must-capture', { shown: reader.list(shown, 'or') });
  },
  'king-cannot-capture': 'move-king-cannot-capture',
  'blows-up-own-king': (reader, { square }) =>
    reader.say('move-blows-up-own-king', { square: squareName(square) }),
  'gives-check': 'move-gives-check',
  'no-castling': 'move-no-castling',
  'no-drops': 'move-no-drops',
  'empty-pocket': 'move-empty-pocket',
  'not-in-pocket': (reader, { role, pocket }) =>
    pocket.length > 0
      ? reader.say('move-not-in-pocket-holds', { role, roles: rolesText(reader, pocket) })
      : reader.say('move-not-in-pocket-empty', { role }),
  'drop-on-piece': (reader, { piece }) =>
    reader.say('move-drop-on-piece', { role: piece.role, square: squareName(piece.square) }),
  'pawn-dropped-on-edge': 'move-pawn-dropped-on-edge',
  'drop-in-check': (reader, { attacker }) =>
    reader.say('move-drop-in-check', { role: attacker.role, square: squareName(attacker.square) }),
  'bad-promotion': (reader, { roles: [best = 'queen', ...others] }) =>
    reader.say('move-bad-promotion', {
      best,
      others: reader.list(
        others.map((role) => reader.say('chess-a-piece', { role })),
        'or',
      ),
    }),
  'not-a-promotion': 'move-not-a-promotion',
  'castling-right-lost': (reader, { side, loss }) => reader.say('move-castling-right-lost', { side, loss }),
  'castling-out-of-check': 'move-castling-out-of-check',
  'castling-blocked': (reader, { square }) =>
    reader.say('move-castling-blocked', { square: squareName(square) }),
  'castling-through-attack': (reader, { square }) =>
    reader.say('move-castling-through-attack', { square: squareName(square) }),
};

function withIndices(reader: Reader, square: Square): string {
  return reader.say('move-square-with-indices', {
    square: squareName(square),
    row: rowOf(square),
    column: columnOf(square),
  });
}

function obstacleText(reader: Reader, { piece, to, obstacle }: IllegalMove & { code: 'obstacle' }): string {
  switch (obstacle.code) {
    case 'wrong-shape':
      return reader.say('move-wrong-shape', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
        rule: reader.say(`move-how-${piece.role}`),
      });
    case 'blocked':
      return reader.say('move-blocked', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
        obstacleRole: obstacle.role,
        obstacleSquare: squareName(obstacle.square),
      });
    case 'own-piece':
      return reader.say('move-own-piece', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
        obstacleRole: obstacle.role,
      });
    case 'nothing-to-capture':
      return reader.say('move-nothing-to-capture', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
      });
    case 'late-en-passant':
      return reader.say('move-late-en-passant', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
      });
    case 'too-far':
      return reader.say('move-too-far', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
      });
    case 'late-double-step':
      return reader.say('move-late-double-step', {
        role: piece.role,
        square: squareName(piece.square),
        to: squareName(to),
      });
  }
}
