import { COLORS, type Color } from '../../chess/color.js';
import type { Ply } from '../../chess/history.js';
import type { Piece } from '../../chess/pieces/piece.js';
import { usualStart } from '../../chess/variant.js';
import { rolesText } from '../phrases.js';
import { leadText } from '../position.js';
import type { Reader } from '../reader.js';
import { pocketLines } from '../variant.js';
import type { Answerer } from './question.js';
import { OWNER } from './subject.js';

const FORMS = [
  new RegExp(
    `^(?:all |(?:${OWNER}) )?(?:captures|(?:captured|taken|lost)(?: pieces| material)?)(?: so far)?$`,
  ),
  new RegExp(
    `^(?:pieces )?(?:(?:was|were|are|ha(?:s|ve) been) )?(?:captured|taken)(?: by (?:me|${OWNER}))?(?: so far)?$`,
  ),
  new RegExp(`^(?:pieces )?(?:have|has|did) (?:i|they|${OWNER}) (?:captured?|taken?|lost|lose)$`),
  /^material(?: balance| count)?$/,
];

/** Counted from the moves, since the board cannot tell a promoted pawn, or one that never was, from a taken one. */
export const capturesAnswer: Answerer = (text, { reader, history }) => {
  if (!FORMS.some((form) => form.test(text))) return undefined;
  const { position } = history;
  const plies = history.plies();
  const blownUp = plies.flatMap(blownUpBy);
  const exploded = COLORS.flatMap((color) => {
    const roles = blownUp.filter((piece) => piece.color === color).map(({ role }) => role);
    return roles.length > 0
      ? reader.say('describe-pieces-of', { roles: rolesText(reader, roles), color })
      : [];
  });
  const isFullSet =
    history.start.board.pieces().length === usualStart(history.start.rules).board.pieces().length;
  return [
    ...COLORS.map((color) => gainsText(reader, plies, color)),
    ...(isFullSet ? [] : [reader.say('describe-from-set-position')]),
    ...(exploded.length > 0 ? [reader.say('describe-exploded', { exploded: reader.list(exploded) })] : []),
    ...pocketLines(reader, position),
    ...(position.rules.countsMaterial
      ? [leadText(reader, position) ?? reader.say('describe-material-level')]
      : []),
  ];
};

/** The capturer goes up with what stood around. */
function blownUpBy(ply: Ply): Piece[] {
  const { before, move } = ply;
  return before.rules
    .blast(ply)
    .map((square) => (square === move.to ? before.mover(move) : before.board.at(square)!));
}

function gainsText(reader: Reader, plies: readonly Ply[], color: Color): string {
  const own = plies.filter(({ before }) => before.turn === color);
  const taken = rolesText(
    reader,
    own.map(({ before, move }) => before.capturedBy(move)?.role),
  );
  const promoted = rolesText(
    reader,
    own.map(({ move }) => move.promotion),
  );
  return reader.say('describe-taken', {
    color,
    hasTaken: Boolean(taken),
    taken,
    hasPromoted: Boolean(promoted),
    promoted,
  });
}
