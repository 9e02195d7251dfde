// A time in three taps: the day, the hour and the minutes. A menu cannot show a reader's own zone, so the last step does.

import { DateTime } from 'luxon';
import { button, buttonRows, MENU_LIMIT, menuRow } from '../../../../discord/kit/components.js';
import { lines, localTime, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { HOUR, MINUTE } from '../../../../support/time.js';
import type { Reader } from '../../../../text/reader.js';
import type { Pairing } from '../../event.js';
import { ARRANGE } from './ids.js';

const QUARTER = HOUR / 4;

export interface Picker {
  readonly pairing: Pairing;
  readonly zone: string;
  /** The times that can be proposed lie between these. */
  readonly now: number;
  readonly playBy: number;
}

/** `from` is the day, or the hour, that has been chosen. Undefined if no time is left in it. */
export function pickerMessage(
  reader: Reader,
  picker: Picker,
  step: 'days' | 'hours' | 'minutes',
  from: number,
): Message | undefined {
  const { pairing, zone, now, playBy } = picker;
  const idOf = (next: 'days' | 'hours' | 'minutes' | 'propose', time = 0): string =>
    ARRANGE.make({ event: pairing.eventId, pairing: pairing.id, step: next, minute: time / MINUTE });
  const wall = (time: number): DateTime => DateTime.fromMillis(time, { zone, locale: reader.language.tag });
  const isOpen = (start: number, end: number): boolean => end - QUARTER > now && start <= playBy;
  const back = button(reader.say('agree-other-day-button'), idOf('days'));
  const foot = smallPrint(reader.say('agree-zone-note', { zone }));
  const menu = (
    times: readonly number[],
    label: (time: DateTime) => string,
  ): { label: string; value: string }[] =>
    times.slice(0, MENU_LIMIT).map((time) => ({ label: label(wall(time)), value: String(time / MINUTE) }));

  if (step === 'days') {
    const dayStart = (days: number): number => wall(now).startOf('day').plus({ days }).toMillis();
    const days = Array.from({ length: MENU_LIMIT + 1 }, (_, index) => index).filter((index) =>
      isOpen(dayStart(index), dayStart(index + 1)),
    );
    const options = menu(days.map(dayStart), (day) =>
      day.toLocaleString({ weekday: 'long', day: 'numeric', month: 'long' }),
    );
    const content = lines(reader.say('agree-pick-day'), foot);
    return days.length > 0
      ? { content, rows: [menuRow(reader.say('agree-day-menu'), idOf('hours'), options)] }
      : undefined;
  }
  const clock = (time: DateTime): string => time.toFormat('HH:mm');
  if (step === 'hours') {
    const hours = Array.from({ length: MENU_LIMIT }, (_, index) => from + index * HOUR).filter(
      (hour) => wall(hour).hasSame(wall(from), 'day') && isOpen(hour, hour + HOUR),
    );
    const content = lines(
      reader.say('agree-pick-hour', {
        day: wall(from).toLocaleString({ weekday: 'long', day: 'numeric', month: 'long' }),
      }),
      foot,
    );
    const rows = [
      menuRow(reader.say('agree-hour-menu'), idOf('minutes'), menu(hours, clock)),
      ...buttonRows([back]),
    ];
    return hours.length > 0 ? { content, rows } : undefined;
  }
  const times = [0, 1, 2, 3]
    .map((index) => from + index * QUARTER)
    .filter((time) => time > now && time <= playBy);
  if (times.length === 0) return undefined;
  return {
    content: reader.say('agree-pick-minutes', { clock: clock(wall(from)), zone, local: localTime(from) }),
    rows: buttonRows([
      ...times.map((time) => button(clock(wall(time)), idOf('propose', time), 'primary')),
      back,
    ]),
  };
}
