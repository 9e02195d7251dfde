import { COLORS } from '../chess/color.js';
import { deadline, isRunning, pausedUntil, timeLeft, whenRunning } from '../game/clock.js';
import type { Game } from '../game/game.js';
import { turnOf } from '../game/game.js';
import { timeControlText } from './outcome.js';
import { capitalised, durationText, sideName } from './phrases.js';

export function clocksText(game: Game, now: number): string {
  const turn = turnOf(game);
  const clock = whenRunning(game.clock, turn, now);
  const due = deadline(clock, turn);
  const terms = `${capitalised(timeControlText(clock.control))}.`;
  const resumesAt = pausedUntil(game.clock);
  if (resumesAt !== undefined && !game.outcome)
    return `${terms} The game is paused for ${durationText(resumesAt - now)} more. ${sideName(turn)} then has ${durationText(clock.remaining[turn])} to move.`;
  if (due === undefined || game.outcome) return terms;
  if (!isRunning(clock))
    return `${terms} Clocks start once both sides have moved. ${sideName(turn)} has ${durationText(due - now)} for a first move.`;
  return [
    terms,
    ...COLORS.map(
      (color) =>
        `${sideName(color)} has ${durationText(timeLeft(clock, color, turn, now))} left${color === turn ? ', and is to move' : ''}.`,
    ),
  ].join('\n');
}
