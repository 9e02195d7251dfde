import { type ByColor, byColor, COLORS, type Color } from '../../chess/color.js';
import { computerSeat, type Player, type Seat, seatOf, teamSeat } from '../../game/seat.js';
import { parseDuration } from '../../support/parse-duration.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { HOUR } from '../../support/time.js';
import { WINDOW_LIMITS } from './window.js';

export interface TeamRole extends Player {
  readonly isMentionable: boolean;
}

/** The options of `/vote start` that say who plays, and how fast. */
export interface AskedVote {
  readonly team?: TeamRole | undefined;
  readonly opponent?: (Player & { readonly isBot: boolean }) | undefined;
  readonly 'opponent-role'?: TeamRole | undefined;
  readonly level?: number | undefined;
  readonly window?: string | undefined;
}

export interface VoteSetUp {
  readonly players: ByColor<Seat>;
  readonly window: number;
  readonly notified: readonly Color[];
}

export type SetUpFault = {
  readonly code:
    | 'bad-window'
    | 'two-opponents'
    | 'bot-opponent'
    | 'same-team'
    | 'not-the-starter'
    | 'too-many-votes';
};

/** With a shorter window the voters are present, and a mention a move would only pester the rest. */
const LEAST_WINDOW_TO_NOTIFY = HOUR;

/** `server` stands for all of its members, and `color` is the team's side. */
export function setUpOf(
  asked: AskedVote,
  server: Player,
  color: Color,
  usualLevel: number,
): Result<VoteSetUp, SetUpFault> {
  const { opponent, 'opponent-role': rivals, level } = asked;
  const window = asked.window === undefined ? WINDOW_LIMITS.usual : parseDuration(asked.window);
  if (!window || window < WINDOW_LIMITS.least || window > WINDOW_LIMITS.most)
    return refuse({ code: 'bad-window' });
  if ([opponent, rivals, level].filter(Boolean).length > 1) return refuse({ code: 'two-opponents' });
  if (opponent?.isBot) return refuse({ code: 'bot-opponent' });
  const everyone = { ...server, isMentionable: false };
  const named = (role: TeamRole): TeamRole => (role.id === server.id ? everyone : role);
  const team = named(asked.team ?? everyone);
  if (rivals?.id === team.id) return refuse({ code: 'same-team' });

  const roles = byColor((side) => (side === color ? team : rivals && named(rivals)));
  const other = opponent ? seatOf(opponent) : computerSeat({ level: level ?? usualLevel });
  return ok({
    window,
    players: byColor((side) => (roles[side] ? teamSeat(roles[side]) : other)),
    notified: COLORS.filter((side) => window >= LEAST_WINDOW_TO_NOTIFY && roles[side]?.isMentionable),
  });
}
