import { COLORS, type Color, opposite } from '../../chess/color.js';
import { turnOf } from '../../game/game.js';
import type { GameRecord } from '../../service/game-record.js';

export type TeamRefusal = { readonly code: 'not-in-team' | 'other-side' | 'not-teams-turn' | 'plays-alone' };

/** Whether a member holds a role. */
export type Holds = (roleId: string) => boolean;

/**
 * Why this member has no vote in this position, if they have none. Whoever holds a team's role is not part of "the
 * server" that plays against it. One who holds both teams' roles is bound to the side of their first ballot.
 */
export function whyNoVote(
  { guildId, game }: GameRecord,
  holds: Holds,
  boundTo: Color | undefined,
): TeamRefusal | undefined {
  const sidesWhere = (fits: (roleId: string) => boolean): Color[] =>
    COLORS.filter((color) => {
      const seat = game.players[color];
      return seat.kind === 'team' && fits(seat.roleId);
    });
  const byRole = sidesWhere((roleId) => roleId !== guildId && holds(roleId));
  const sides = byRole.length > 0 ? byRole : sidesWhere((roleId) => roleId === guildId);
  const turn = turnOf(game);
  if (sides.length === 0) return { code: 'not-in-team' };
  if (!sides.includes(turn)) return { code: 'not-teams-turn' };
  return boundTo === opposite(turn) ? { code: 'other-side' } : undefined;
}
