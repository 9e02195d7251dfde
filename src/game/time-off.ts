import { byColor, COLORS, type Color, opposite } from '../chess/color.js';
import { ok, refuse } from '../support/result.js';
import { DAY, HOUR } from '../support/time.js';
import type { Decision } from './action.js';
import { type AwayUntil, extend, NOBODY_AWAY, setAway, timeLeft } from './clock.js';
import { type Game, hasTeam, turnOf } from './game.js';

/** The most that gifts can bring a clock to. */
export const MOST_ON_A_CLOCK = { days: 30 * DAY, minutes: 6 * HOUR } as const;

/** Whether a player's absence stops its clocks. */
export function canBePaused(game: Game): boolean {
  return game.clock.control.kind === 'days' && !game.event?.forbidsAway && !hasTeam(game);
}

/** Brings the game in line with when each player is back. */
export function takeUpAbsences(game: Game, until: AwayUntil, now: number): Decision {
  const { clock } = game;
  const stillAway = (times: AwayUntil, color: Color): number | undefined =>
    (times[color] ?? now) > now ? times[color] : undefined;
  const away = byColor((color) => stillAway(until, color));
  const changed = COLORS.filter((color) => away[color] !== stillAway(clock.away, color));
  const by = changed.find((color) => away[color] !== undefined) ?? changed[0];
  if (!by || !canBePaused(game)) return refuse({ code: 'nothing-due' });
  return ok({
    game: { ...game, clock: setAway(clock, turnOf(game), away, now) },
    notice: { kind: away[by] === undefined ? 'back' : 'away', by },
  });
}

export function endPause(game: Game, now: number): Decision {
  return ok({
    game: { ...game, clock: setAway(game.clock, turnOf(game), NOBODY_AWAY, now) },
    notice: { kind: 'unpaused' },
  });
}

export function giveTime(game: Game, by: Color, extra: number, now: number): Decision {
  const { clock } = game;
  const to = opposite(by);
  if (clock.control.kind === 'none') return refuse({ code: 'no-clock' });
  if (game.isMandatory || hasTeam(game)) return refuse({ code: 'no-gifts' });
  const room = MOST_ON_A_CLOCK[clock.control.kind] - timeLeft(clock, to, turnOf(game), now);
  if (extra > room) return refuse({ code: 'gift-too-large', room: Math.max(0, room) });
  return ok({
    game: { ...game, clock: extend(clock, extra, turnOf(game), [to]) },
    notice: { kind: 'gave', by, extra },
  });
}
