import { COLORS } from '../chess/color.js';
import type { CastlingNote, CastlingRight } from '../chess/notation/castling-rights.js';
import type { Reader } from './reader.js';
import { type Wording, word } from './wording.js';

const CASTLING_NOTES: Wording<CastlingNote> = {
  'rights-dropped': (reader, { rights }) =>
    reader.say('fen-rights-dropped', { rights: reader.list(rightNames(reader, rights)) }),
  'no-castling': 'fen-no-castling',
  'taken-for-chess960': 'fen-taken-for-chess960',
};

/** What was done with the castling rights of a FEN that a person gave. */
export function castlingNoteText(reader: Reader, note: CastlingNote): string {
  return word(reader, CASTLING_NOTES, note);
}

function rightNames(reader: Reader, rights: readonly CastlingRight[]): string[] {
  return COLORS.flatMap((color) => {
    const sides = [...new Set(rights.filter((right) => right.color === color).map(({ side }) => side))];
    return sides.length === 0
      ? []
      : sides.length > 1
        ? reader.say('fen-both-sides', { color })
        : `${reader.side(color)} ${sides[0]}`;
  });
}
