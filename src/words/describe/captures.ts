import { COLORS, type Color } from '../../chess/color.js';
import type { Ply } from '../../chess/history.js';
import { ROLES, type Role } from '../../chess/role.js';
import { counted, listed, sideName } from '../phrases.js';
import { leadText } from '../position.js';
import type { Answerer } from './question.js';
import { OWNER } from './subject.js';

const FULL_SET = 32;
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
export const capturesAnswer: Answerer = (text, { history }) => {
  if (!FORMS.some((form) => form.test(text))) return undefined;
  const plies = history.plies();
  const isFullSet = history.start.board.pieces().length === FULL_SET;
  return [
    ...COLORS.map((color) => gainsText(plies, color)),
    ...(isFullSet ? [] : ['That counts only the moves from the set-up position.']),
    leadText(history.position) ?? 'Material is level.',
  ];
};

function gainsText(plies: readonly Ply[], color: Color): string {
  const own = plies.filter(({ before }) => before.turn === color);
  const taken = rolesText(own.map(({ before, move }) => before.capturedBy(move)?.role));
  const promoted = rolesText(own.map(({ move }) => move.promotion));
  return `${sideName(color)} has taken ${taken || 'nothing'}${promoted && `, and has promoted to ${promoted}`}.`;
}

/** `1 queen and 2 pawns`. */
function rolesText(roles: readonly (Role | undefined)[]): string {
  return listed(
    ROLES.flatMap((role) => {
      const count = roles.filter((one) => one === role).length;
      return count > 0 ? counted(count, role) : [];
    }),
  );
}
