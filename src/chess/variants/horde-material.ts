// With no king to help, a small horde can mate only where Black's own men hem their king in.
import type { PlacedPiece, ReadonlyBoard } from '../board.js';
import { roleLetter } from '../role.js';
import { isLight } from '../square.js';

/**
 * For each army that cannot mate a bare king, the groups of Black's men of which any one is help enough.
 * L and D are bishops on light and dark squares, and a dot is any man. Colours may be swapped throughout.
 */
const HELP_NEEDED: Readonly<Record<string, readonly string[]>> = {
  '': [],
  Q: ['P', 'R', 'LL', 'DD'],
  R: ['PP', 'PR', 'PN', 'RN'],
  L: ['DD', 'DP', 'PP'],
  N: ['NN.', 'PP.', 'RN.', 'RP.', 'NP.', 'R[LD].', 'N[LD].', 'P[LD].'],
  NN: ['[PNLD]'],
  DL: ['[PLD]', 'N[RQ]'],
  LL: ['PP', 'PN', 'PD', 'NN', 'ND', 'DD'],
  LN: ['[PD]', '[^L][^L]'],
  LR: ['[^L]'],
  LLN: ['.'],
};

export function canHordeMate(board: ReadonlyBoard): boolean {
  const white = board.pieces('white');
  const black = board.pieces('black').filter(({ piece }) => piece.role !== 'king');
  // The table gives each army with its bishops on light squares.
  const isSwapped = !white.some(({ piece, square }) => piece.role === 'bishop' && isLight(square));
  const lettersOf = (men: readonly PlacedPiece[]): string =>
    men
      .map(({ piece: { role }, square }) =>
        role !== 'bishop' ? roleLetter(role) : isLight(square) === isSwapped ? 'D' : 'L',
      )
      .sort()
      .join('');

  // A third bishop of one colour adds nothing, and a lone pawn is whatever it promotes to.
  const army = lettersOf(white).replace(/L{3,}/, 'LL');
  return (army === 'P' ? ['Q', 'N'] : [army]).some((one) => {
    // Around a knight's mate there is room for one bishop of each colour.
    const helpers = one === 'N' ? lettersOf(black).replace(/([LD])\1+/g, '$1') : lettersOf(black);
    return HELP_NEEDED[one]?.some((group) => canFill(group.match(/\[.*?\]|./g)!, helpers)) ?? true;
  });
}

/** Whether each place can be given a man of its own. */
function canFill([place, ...rest]: readonly string[], men: string): boolean {
  if (place === undefined) return true;
  return [...new Set(men.match(new RegExp(place, 'g')))].some((man) => canFill(rest, men.replace(man, '')));
}
