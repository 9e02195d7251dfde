import type { Color } from '../chess/color.js';
import type { PgnRecord } from '../chess/notation/pgn-writer.js';
import { DAY, MINUTE, SECOND } from '../support/time.js';
import { type Clock, startingTime } from './clock.js';
import type { Game } from './game.js';
import { isForfeit, isRuling, type Outcome, resultOf } from './outcome.js';
import { ratingOf } from './seat.js';
import type { TimeControl } from './time-control.js';

/** A game as PGN, with each mover's clock as `%clk`. */
export function pgnRecordOf(game: Game, startedAt: number, extraTags: PgnRecord['tags'] = {}): PgnRecord {
  const { variant, history, players, clock, outcome, event } = game;
  const timed = clock.control.kind !== 'none';
  return {
    variant,
    history,
    result: resultOf(outcome),
    tags: {
      Event: event?.name ?? 'Rookery game',
      Site: 'Discord',
      Date: new Date(startedAt).toISOString().slice(0, 10).replaceAll('-', '.'),
      Round: event?.round ?? '-',
      Board: event?.board?.toString(),
      White: players.white.name,
      Black: players.black.name,
      WhiteElo: ratingOf(players.white)?.toString(),
      BlackElo: ratingOf(players.black)?.toString(),
      WhiteTeam: event?.teams?.white,
      BlackTeam: event?.teams?.black,
      TimeControl: timeControlTag(clock.control),
      ...(clock.extraTime && {
        WhiteTimeControl: ownTimeControlTag(clock, 'white'),
        BlackTimeControl: ownTimeControlTag(clock, 'black'),
      }),
      Termination: terminationTag(outcome),
      ...extraTags,
    },
    annotations: timed
      ? clock.afterPly.map((left) => ({ comment: `[%clk ${hoursMinutesSeconds(left)}]` }))
      : [],
  };
}

function timeControlTag(control: TimeControl): string {
  if (control.kind === 'minutes') return `${Math.round(control.minutes * 60)}+${control.incrementSeconds}`;
  return control.kind === 'days' ? `1/${(control.days * DAY) / SECOND}` : '-';
}

function ownTimeControlTag(clock: Clock, color: Color): string | undefined {
  const { control } = clock;
  if (control.kind !== 'minutes') return undefined;
  return timeControlTag({ ...control, minutes: startingTime(clock, color) / MINUTE });
}

function terminationTag(outcome: Outcome | undefined): string {
  if (!outcome) return 'unterminated';
  if (outcome.reason === 'timeout') return 'time forfeit';
  if (isRuling(outcome) && !isForfeit(outcome)) return 'adjudication';
  return resultOf(outcome) === '*' || isForfeit(outcome) ? 'abandoned' : 'normal';
}

function hoursMinutesSeconds(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / SECOND);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(Math.floor(seconds / 60))}:${twoDigits(seconds)}`;
}
