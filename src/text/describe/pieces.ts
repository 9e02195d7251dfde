import { inHand } from '../../chess/extras.js';
import { squareName } from '../../chess/square.js';
import { piecesText } from '../position.js';
import { targetsFrom } from './legal-moves.js';
import type { Answerer } from './question.js';
import { namedKind, namedSquare } from './subject.js';

export const squareAnswer: Answerer = (text, { reader, history: { position }, isOver }) => {
  const square = namedSquare(text.replace(/^(piece (is )?)?(on|at) /, ''));
  if (square === undefined) return undefined;
  const piece = position.board.at(square);
  if (!piece) return [reader.say('describe-empty', { square: squareName(square) })];
  const occupant = reader.say('describe-occupant', {
    square: squareName(square),
    color: piece.color,
    role: piece.role,
    isPromoted: position.extras.promoted?.includes(square) ?? false,
  });
  if (isOver || piece.color !== position.turn) return [occupant];
  const targets = targetsFrom(reader, position, square);
  return [
    `${occupant} ${targets.length > 0 ? reader.say('describe-its-moves', { targets: targets.join(', ') }) : reader.say('describe-it-cannot-move')}`,
  ];
};

export const piecesAnswer: Answerer = (text, { reader, history: { position }, side }) => {
  const kind = namedKind(text, side);
  if (!kind) return undefined;
  const { colors, role } = kind;
  if (colors.length === 0) return [reader.say('describe-onlooker')];
  return colors.map((color) => {
    const pieces = position.board.pieces(color).filter(({ piece }) => !role || piece.role === role);
    const held = inHand(position.extras, color).filter((one) => !role || one === role).length;
    const onBoard =
      piecesText(reader, pieces) ||
      (role ? reader.say('describe-none-of-role', { role }) : reader.say('describe-no-pieces'));
    return held > 0
      ? reader.say('describe-pocket', { color, onBoard, held })
      : `${reader.side(color)}: ${onBoard}.`;
  });
};
