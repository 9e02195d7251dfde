import { COLORS, type Color, opposite } from '../../chess/color.js';
import { directionBetween } from '../../chess/geometry.js';
import type { Position } from '../../chess/position.js';
import { type Square, squareName } from '../../chess/square.js';
import { threatsTo } from '../../chess/threats.js';
import type { Reader } from '../reader.js';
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
  return aboutSubject(subject, scene, (square) => contestText(scene.reader, scene.history.position, square));
};

function contestText(reader: Reader, position: Position, target: Square): string {
  const piece = position.board.at(target);
  if (!piece) {
    const sides = COLORS.map((color) => {
      const pieces = bearingOn(reader, position, target, color);
      return pieces.length > 0
        ? reader.say('describe-attacks', { color, pieces: reader.list(pieces) })
        : reader.say('describe-does-not-attack', { color });
    });
    return [reader.say('describe-empty', { square: squareName(target) }), ...sides].join('\n');
  }
  const enemy = opposite(piece.color);
  const attackers = [
    ...bearingOn(reader, position, target, enemy),
    ...takingEnPassant(reader, position, target),
  ];
  const defenders = bearingOn(reader, position, target, piece.color);
  return [
    reader.say('describe-occupant', {
      square: squareName(target),
      color: piece.color,
      role: piece.role,
      isPromoted: false,
    }),
    attackers.length > 0
      ? reader.say('describe-attacked', { enemy, attackers: reader.list(attackers) })
      : reader.say('describe-not-attacked'),
    defenders.length > 0
      ? reader.say('describe-defended', { color: piece.color, defenders: reader.list(defenders) })
      : reader.say('describe-not-defended'),
  ].join('\n');
}

/** The pieces of one colour with an open line to a square. A pinned piece still attacks, and is marked. */
function bearingOn(reader: Reader, position: Position, target: Square, color: Color): string[] {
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
      const name = `${reader.noun(board.at(square)!.role)} ${squareName(square)}`;
      if (king === undefined || !pinned.includes(square)) return name;
      const staysInLine =
        target === king || directionBetween(king, target) === directionBetween(king, square);
      return reader.say(staysInLine ? 'describe-pinned-along' : 'describe-pinned', { name });
    });
}

function takingEnPassant(reader: Reader, position: Position, target: Square): string[] {
  return position
    .legalMoves()
    .filter(
      (move) => move.to !== target && position.mover(move).captureSquare(position.board, move) === target,
    )
    .map(({ from }) => reader.say('describe-pawn-en-passant', { from: squareName(from) }));
}
