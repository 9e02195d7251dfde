import { COLORS, type Color } from '../chess/color.js';
import { type Clock, deadline, isRunning, pausedUntil, timeLeft, whenRunning } from '../game/clock.js';
import { timeControlText } from './outcome.js';
import { capitalised } from './phrases.js';
import type { Reader } from './reader.js';

interface ClockQuestion {
  readonly clock: Clock;
  readonly turn: Color;
  readonly isOver: boolean;
}

export function clocksText(
  reader: Reader,
  { clock: stored, turn, isOver }: ClockQuestion,
  now: number,
): string {
  const clock = whenRunning(stored, turn, now);
  const due = deadline(clock, turn);
  const terms = `${capitalised(timeControlText(reader, clock.control))}.`;
  const resumesAt = pausedUntil(stored);
  if (resumesAt !== undefined && !isOver)
    return reader.say('describe-clocks-paused', {
      terms,
      duration: reader.duration(resumesAt - now),
      turn,
      left: reader.duration(clock.remaining[turn]),
    });
  if (due === undefined || isOver) return terms;
  if (!isRunning(clock, turn))
    return reader.say('describe-clocks-not-started', { terms, turn, duration: reader.duration(due - now) });
  return [
    terms,
    ...COLORS.map((color) =>
      reader.say(color === turn ? 'describe-time-left-to-move' : 'describe-time-left', {
        color,
        duration: reader.duration(timeLeft(clock, color, turn, now)),
      }),
    ),
  ].join('\n');
}
