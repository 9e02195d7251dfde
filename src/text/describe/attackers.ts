import { COLORS, type Color, opposite } from '../../chess/color.js';
import { directionBetween } from '../../chess/geometry.js';
import type { Position } from '../../chess/position.js';
import { type Square, squareName } from '../../chess/square.js';
import { threatsTo } from '../../chess/threats.js';
import { listed, sideName } from '../phrases.js';
import { type Answerer, firstMatch } from './question.js';
import { aboutSubject, OWNER } from './subject.js';

const OWNER_ALONE = new RegExp(`^(?:${OWNER})$`);
const NOUN = '(?:attackers?|defenders?|protectors?)';
const NOUNS = `${NOUN}(?: (?:and |or )?${NOUN})?`;
/** "What does e4 attack" and "attacks from e4" ask the opposite, and must not fit. */
const FORMS = [
  new RegExp(`^${NOUNS} (?:of |on |for |to |at )?(.+)$`),
  new RegExp(`^(.+?) ${NOUNS}$`),
  /^(?:attacks?|threats?) (?:on|to|against) (.+)$/,
  /^(?:pieces? (?:is |are |that )?)?(?:attack|defend|protect|guard|cover|control|controll|threaten)(?:s|ing)? (.+)$/,
  /^(.+) (?:attacked|defended|protected|guarded|under attack)$/,
];

/** Either question gets both sides, since one count means little without the other. */
export const attackersAnswer: Answerer = (text, scene) => {
  const [subject] = firstMatch(text, FORMS) ?? [];
  // "White attackers" and "my defenders" name no target.
  if (!subject || OWNER_ALONE.test(subject)) return undefined;
  return aboutSubject(subject, scene, (square) => contestText(scene.history.position, square));
};

function contestText(position: Position, target: Square): string {
  const piece = position.board.at(target);
  if (!piece) {
    const sides = COLORS.map((color) => {
      const pieces = bearingOn(position, target, color);
      return `${sideName(color)} ${pieces.length > 0 ? `attacks it with ${listed(pieces)}` : 'does not attack it'}.`;
    });
    return [`${squareName(target)} is empty.`, ...sides].join('\n');
  }
  const enemy = opposite(piece.color);
  const sentence = (verb: string, color: Color, pieces: readonly string[]): string =>
    pieces.length > 0 ? `It is ${verb} by ${sideName(color)}'s ${listed(pieces)}.` : `It is not ${verb}.`;
  return [
    `${squareName(target)}: ${piece.color} ${piece.role}.`,
    sentence('attacked', enemy, [
      ...bearingOn(position, target, enemy),
      ...takingEnPassant(position, target),
    ]),
    sentence('defended', piece.color, bearingOn(position, target, piece.color)),
  ].join('\n');
}

/** The pieces of one colour with an open line to a square. A pinned piece still attacks, and is marked. */
function bearingOn(position: Position, target: Square, color: Color): string[] {
  const { board } = position;
  const king = position.kingSquare(color);
  const pinned = king === undefined ? [] : threatsTo(board, king, color).pinned;
  const attackers =
    target === position.kingSquare(opposite(color))
      ? position.attackersOfKing(opposite(color))
      : threatsTo(board, target, opposite(color)).attackers;
  return attackers
    .filter((square) => square !== king || position.rules.kingsCapture)
    .map((square) => {
      const name = `${board.at(square)!.role} ${squareName(square)}`;
      if (king === undefined || !pinned.includes(square)) return name;
      const staysInLine =
        target === king || directionBetween(king, target) === directionBetween(king, square);
      return `${name} (${staysInLine ? 'pinned along this line' : 'pinned'})`;
    });
}

function takingEnPassant(position: Position, target: Square): string[] {
  return position
    .legalMoves()
    .filter(
      (move) => move.to !== target && position.mover(move).captureSquare(position.board, move) === target,
    )
    .map(({ from }) => `pawn ${squareName(from)} (en passant)`);
}
