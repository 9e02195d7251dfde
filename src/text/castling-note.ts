import { COLORS } from '../chess/color.js';
import type { CastlingNote, CastlingRight } from '../chess/notation/castling-rights.js';
import { listed, sideName } from './phrases.js';
import { type Wording, word } from './wording.js';

const CASTLING_NOTES: Wording<CastlingNote> = {
  'rights-dropped': ({ rights }) =>
    `The FEN's castling rights were dropped where the king or rook is out of place: ${listed(rightNames(rights))}.`,
  'no-castling': () => "The FEN's castling rights were dropped, since this variant has no castling.",
  'taken-for-chess960': () =>
    "The FEN's castling rights fit only Chess960, so it is read as that. Write `-` for no castling.",
};

/** What was done with the castling rights of a FEN that a person gave. */
export function castlingNoteText(note: CastlingNote): string {
  return word(CASTLING_NOTES, note);
}

function rightNames(rights: readonly CastlingRight[]): string[] {
  return COLORS.flatMap((color) => {
    const sides = [...new Set(rights.filter((right) => right.color === color).map(({ side }) => side))];
    return sides.length === 0 ? [] : `${sideName(color)} ${sides.length > 1 ? 'on both sides' : sides[0]}`;
  });
}
