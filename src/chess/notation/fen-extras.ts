// The parts of a FEN that only some variants have.
import { ok, type Result, refuse } from '../../support/result.js';
import { byColor, COLORS } from '../color.js';
import { CHECKS_TO_WIN, type Extras, inHand, POCKET_ROLES, withPocketed } from '../extras.js';
import { pieceOf, pieceOfLetter } from '../pieces/index.js';
import type { Rules } from '../variants/rules.js';

export type ExtrasFault =
  | { readonly code: 'fen-has-pockets' | 'fen-has-checks' }
  | { readonly code: 'fen-pocket' | 'fen-checks'; readonly text: string };

const BRACKETED_POCKETS = /^(.*?)\/?\[(.*)\]$/;
const NINTH_RANK = /^((?:[^/]*\/){7}[^/]*)\/(\D*)$/;
const CHECKS_GIVEN = /^\+(\d+)\+(\d+)$/;
const CHECKS_REMAINING = /^(\d+)\+(\d+)$/;

/** Pockets follow the board as a ninth rank, or in brackets. */
export function splitPockets(
  placement: string,
  rules: Rules,
): Result<{ ranks: string; pockets: Extras['pockets'] }, ExtrasFault> {
  const [, ranks = placement, letters] =
    BRACKETED_POCKETS.exec(placement) ?? NINTH_RANK.exec(placement) ?? [];
  let { pockets } = rules.startExtras;
  if (!pockets) {
    const hasPockets = ranks.includes('~') || (letters !== undefined && /^[pnbrq-]*$/i.test(letters));
    return hasPockets ? refuse({ code: 'fen-has-pockets' }) : ok({ ranks: placement, pockets });
  }
  for (const letter of (letters ?? '').replace(/^-$/, '')) {
    const piece = pieceOfLetter(letter);
    if (!piece || !POCKET_ROLES.includes(piece.role)) return refuse({ code: 'fen-pocket', text: letter });
    pockets = withPocketed(pockets, piece.color, piece.role, 1);
  }
  return ok({ ranks, pockets });
}

export function isChecksField(field: string): boolean {
  return CHECKS_GIVEN.test(field) || CHECKS_REMAINING.test(field);
}

/** `+2+0` gives the checks that White and Black have given, and `1+3` those that they still need. */
export function parseChecks(fields: readonly string[], rules: Rules): Result<Extras['checks'], ExtrasFault> {
  const [field, second] = fields;
  if (field === undefined) return ok(rules.startExtras.checks);
  if (!rules.startExtras.checks) return refuse({ code: 'fen-has-checks' });
  const [white = 0, black = 0] = field.match(/\d+/g)!.map(Number);
  if (second !== undefined || Math.max(white, black) > CHECKS_TO_WIN)
    return refuse({ code: 'fen-checks', text: fields.join(' ') });
  const counts = { white, black };
  return ok(CHECKS_GIVEN.test(field) ? counts : byColor((color) => CHECKS_TO_WIN - counts[color]));
}

/** With the slash before them. */
export function makePockets(extras: Extras): string {
  if (!extras.pockets) return '';
  return `/${COLORS.flatMap((color) => inHand(extras, color).map((role) => pieceOf(color, role).letter)).join('')}`;
}

/** With the space before it. A FEN ends with the checks given, and EPD with those that remain. */
export function makeChecks({ checks }: Extras, kind: 'given' | 'remaining'): string {
  if (!checks) return '';
  const { white, black } = checks;
  return kind === 'given' ? ` +${white}+${black}` : ` ${CHECKS_TO_WIN - white}+${CHECKS_TO_WIN - black}`;
}
