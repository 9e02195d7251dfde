import { type Color, opposite } from '../chess/color.js';
import { markOf, type Outcome, resultOf } from '../game/outcome.js';
import type { TimeControl } from '../game/time-control.js';
import { dotted } from './phrases.js';
import type { PlainKey, Reader } from './reader.js';

export function scoreText(reader: Reader, outcome: Outcome): string {
  return resultText(reader, resultOf(outcome));
}

/** For a list, which has no room for the reason, and must not show a forfeit as a game that was played. */
export function markText(reader: Reader, outcome: Outcome): string {
  return resultText(reader, markOf(outcome));
}

const UNPLAYED: Readonly<Record<string, PlainKey>> = {
  '*': 'chess-no-result',
  void: 'chess-void',
  '+-': 'chess-white-by-forfeit',
  '-+': 'chess-black-by-forfeit',
  '--': 'chess-both-forfeit',
};

/** `1-0`, `½-½`, `0-1 by forfeit` or `no result`, for a result as PGN or an event's table writes it. */
export function resultText(reader: Reader, result: string): string {
  const key = UNPLAYED[result];
  return key ? reader.say(key) : result.replaceAll('1/2', '½');
}

/** `1-0 · White wins by checkmate.` */
export function outcomeText(
  reader: Reader,
  outcome: Outcome,
  nameOf = (color: Color): string => reader.side(color),
): string {
  return dotted(resultOf(outcome) !== '*' && scoreText(reader, outcome), endingText(reader, outcome, nameOf));
}

/** `White wins by checkmate.` */
export function endingText(reader: Reader, outcome: Outcome, nameOf: (color: Color) => string): string {
  const { reason, winner } = outcome;
  if (resultOf(outcome) === '*') return reader.say('chess-ended-without-result', { reason });
  return winner
    ? reader.say('chess-won', { reason, winner: nameOf(winner), loser: nameOf(opposite(winner)) })
    : reader.say('chess-drawn', { reason });
}

export function timeControlText(reader: Reader, control: TimeControl): string {
  if (control.kind === 'none') return reader.say('chess-no-clock');
  if (control.kind === 'days') return reader.say('chess-days-a-move', { days: control.days });
  return control.incrementSeconds > 0
    ? reader.say('chess-minutes-with-increment', {
        minutes: control.minutes,
        incrementSeconds: control.incrementSeconds,
      })
    : reader.say('chess-minutes-each', { minutes: control.minutes });
}

export function tallyText(
  reader: Reader,
  { wins, draws, losses }: { wins: number; draws: number; losses: number },
): string {
  return `${reader.count(wins, 'win')}, ${reader.count(draws, 'draw')}, ${reader.count(losses, 'loss')}`;
}
