import { COLORS } from '../chess/color.js';
import { deadline, isRunning, pausedUntil, timeLeft, whenRunning } from '../game/clock.js';
import type { Game } from '../game/game.js';
import { turnOf } from '../game/game.js';
import { timeControlText } from './outcome.js';
import { capitalised } from './phrases.js';
import type { Reader } from './reader.js';

export function clocksText(reader: Reader, game: Game, now: number): string {
  const turn = turnOf(game);
  const clock = whenRunning(game.clock, turn, now);
  const due = deadline(clock, turn);
  const terms = `${capitalised(timeControlText(reader, clock.control))}.`;
  const resumesAt = pausedUntil(game.clock);
  if (resumesAt !== undefined && !game.outcome)
    return reader.say('describe-game-paused-more', {
      terms,
      duration: reader.duration(resumesAt - now),
      turn,
      duration2: reader.duration(clock.remaining[turn]),
    });
  if (due === undefined || game.outcome) return terms;
  if (!isRunning(clock))
    return reader.say('describe-clocks-start-once', { terms, turn, duration: reader.duration(due - now) });
  return [
    terms,
    ...COLORS.map((color) =>
      color === turn
        ? reader.say('describe-left-move', {
            color,
            duration: reader.duration(timeLeft(clock, color, turn, now)),
          })
        : reader.say('describe-left', {
            color,
            duration: reader.duration(timeLeft(clock, color, turn, now)),
          }),
    ),
  ].join('\n');
}
