import { inHand } from '../../chess/extras.js';
import { squareName } from '../../chess/square.js';
import { sideName } from '../phrases.js';
import { piecesText } from '../position.js';
import { targetsFrom } from './legal-moves.js';
import type { Answerer } from './question.js';
import { namedKind, namedSquare, ONLOOKER } from './subject.js';

export const squareAnswer: Answerer = (text, { history: { position }, isOver }) => {
  const square = namedSquare(text.replace(/^(piece (is )?)?(on|at) /, ''));
  if (square === undefined) return undefined;
  const piece = position.board.at(square);
  if (!piece) return [`${squareName(square)} is empty.`];
  const occupant = `${squareName(square)}: ${piece.color} ${piece.role}${position.extras.promoted?.includes(square) ? ', promoted' : ''}.`;
  if (isOver || piece.color !== position.turn) return [occupant];
  const targets = targetsFrom(position, square);
  return [`${occupant} ${targets.length > 0 ? `Its moves: ${targets.join(', ')}.` : 'It cannot move.'}`];
};

export const piecesAnswer: Answerer = (text, { history: { position }, side }) => {
  const kind = namedKind(text, side);
  if (!kind) return undefined;
  const { colors, role } = kind;
  if (colors.length === 0) return [ONLOOKER];
  return colors.map((color) => {
    const pieces = position.board.pieces(color).filter(({ piece }) => !role || piece.role === role);
    const held = inHand(position.extras, color).filter((one) => !role || one === role).length;
    return `${sideName(color)}: ${piecesText(pieces) || `no ${role ?? 'pieces'}`}${held > 0 ? `; ${held} in the pocket` : ''}.`;
  });
};
