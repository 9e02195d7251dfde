import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { seeded } from '../../sandbox/random-games.js';
import { nextStart } from '../../src/features/events/seasons.js';
import { makeTimeControl } from '../../src/game/time-control.js';
import { parseDuration } from '../../src/support/parse-duration.js';
import { MINUTE } from '../../src/support/time.js';
import { readMoment } from '../../src/text/moment.js';
import { readTimeControl } from '../../src/text/typed-time-control.js';

/** A Monday, and 13:00 in Berlin. */
const NOW = Date.UTC(2027, 0, 4, 12);

async function read(typed: string, zone?: string, now = NOW, isDeadline = false) {
  const start = await readMoment(typed, zone, now, isDeadline);
  return start.ok ? new Date(start.value.at).toISOString().replace(/(:00)?\.000Z$/, '') : start.refusal.code;
}

test.each([
  ['in 2 hours', '2027-01-04T14:00'],
  ['20m', '2027-01-04T12:20'],
  ['in 20 min', '2027-01-04T12:20'],
  ['in 5s', '2027-01-04T12:00:05'],
  ['In an hour', '2027-01-04T13:00'],
  ['in 1h30m', '2027-01-04T13:30'],
  ['in 1.5 hours', '2027-01-04T13:30'],
  ['in 2 days', '2027-01-06T12:00'],
  ['1w', '2027-01-11T12:00'],
  ['<t:1799431200:F>', '2027-01-08T18:00'],
  ['2027-01-08T19:00:00Z', '2027-01-08T19:00'],
  ['2027-01-08T07:00+01:00', '2027-01-08T06:00'],
  ['2027-01-08 19:00 UTC', '2027-01-08T19:00'],
  ['2027-02-03 19:00 UTC', '2027-02-03T19:00'],
  ['friday 19:00 UTC+2', '2027-01-08T17:00'],
  ['friday 7pm GMT-5', '2027-01-09T00:00'],
  ['Friday 7pm Berlin', '2027-01-08T18:00'],
  ['friday at 7 p.m. New York time', '2027-01-09T00:00'],
  ['tomorrow 18:30 (Europe/London)', '2027-01-05T18:30'],
  ['2 July 7pm EST', '2027-07-02T23:00'],
  ['1h30m', '2027-01-04T13:30'],
  ['1h30', '2027-01-04T13:30'],
  ['2h', '2027-01-04T14:00'],
  ['24h', '2027-01-05T12:00'],
  ['in 20h', '2027-01-05T08:00'],
  ['half an hour from now', '2027-01-04T12:30'],
  ['1 month', '2027-02-04T12:00'],
  ['20h', 'moment-length-or-hour'],
  ['8h30', 'moment-length-or-hour'],
  ['20h Paris', '2027-01-04T19:00'],
  ['7pm Eastern', '2027-01-05T00:00'],
  ['tomorrow 7pm JST', '2027-01-05T10:00'],
  ['19:00 +02:00', '2027-01-04T17:00'],
  ['2027-01-08T19:00:00.000-05:00', '2027-01-09T00:00'],
  ['19:00', 'moment-needs-zone'],
  ['tomorrow 7pm', 'moment-needs-zone'],
  ['friday 7pm IST', 'moment-abbreviation'],
  ['friday 7pm CST', 'moment-abbreviation'],
])('with no usual zone, %s is %s', async (typed, expected) => {
  expect(await read(typed)).toBe(expected);
});

test.each([
  ['19:00', '2027-01-04T18:00'],
  ['12:30', '2027-01-05T11:30'],
  ['19h30', '2027-01-04T18:30'],
  ['19.30', '2027-01-04T18:30'],
  ['7.10pm', '2027-01-04T18:10'],
  ['07:30', '2027-01-05T06:30'],
  ['at 8pm', '2027-01-04T19:00'],
  ['8pm tomorrow', '2027-01-05T19:00'],
  ['tonight at 8', '2027-01-04T19:00'],
  ['tomorrow noon', '2027-01-05T11:00'],
  ['on Friday, 19:00', '2027-01-08T18:00'],
  ['monday 12:00', '2027-01-11T11:00'],
  ['ＦＲＩＤＡＹ\u00a019:00', '2027-01-08T18:00'],
  ['8 January 19:30', '2027-01-08T18:30'],
  ['Jan 8th 7:30pm', '2027-01-08T18:30'],
  ['2 July 19:00', '2027-07-02T17:00'],
  ['25/01/2027 19:00', '2027-01-25T18:00'],
  ['25.01.2027 19:00', '2027-01-25T18:00'],
  ['friday 20h', '2027-01-08T19:00'],
  ['midnight', '2027-01-04T23:00'],
  ['tonight at midnight', '2027-01-04T23:00'],
  ['friday midnight', '2027-01-08T23:00'],
  ['midnight on 8 January', '2027-01-08T23:00'],
  ['friday 24:00', '2027-01-08T23:00'],
  ['friday 00:00', '2027-01-07T23:00'],
  ['saturday night 12:30', '2027-01-09T23:30'],
  ['1am saturday night', '2027-01-10T00:00'],
  ['saturday night 10:30', '2027-01-09T21:30'],
  ['this evening at 7', '2027-01-04T18:00'],
  ["tomorrow at 8 o'clock in the morning", '2027-01-05T07:00'],
  ['the 8th of January at 19:30', '2027-01-08T18:30'],
  ['saturday night 12:30pm', 'moment-unread'],
  ['tomorrow morning 19:00', 'moment-unread'],
  ['tonight at 5', 'moment-am-or-pm'],
  ['friday at 10', 'moment-am-or-pm'],
  ['friday 15', 'moment-unread'],
  ['next week 19:00', 'moment-unread'],
  ['07:00-09:00', 'moment-unread'],
  ['Jan 8 2027', 'moment-needs-hour'],
  ['Jan 4 10am', 'moment-past'],
  ['Dec 31 8pm', 'moment-past'],
  ['31 October 02:30', 'moment-repeated'],
  ['01/02/2027 19:00', 'moment-day-or-month'],
  ['1.2.2027 19:00', 'moment-day-or-month'],
  ['3/4 19:00', 'moment-day-or-month'],
  ['friday 7:30', 'moment-am-or-pm'],
  ['friday at 7', 'moment-am-or-pm'],
  ['friday', 'moment-needs-hour'],
  ['tomorrow', 'moment-needs-hour'],
  ['tonight', 'moment-needs-hour'],
  ['thursday 8 January 19:00', 'moment-not-on-that-day'],
  ['next friday 19:00', 'moment-which-week'],
  ['next monday 12:00', '2027-01-11T11:00'],
  ['in 2 days at 19:00', '2027-01-06T18:00'],
  ['30 February 19:00', 'moment-unread'],
  ['28 March 02:30', 'moment-skipped'],
  ['today 09:00', 'moment-past'],
  ['now', 'moment-past'],
  ['2 hours ago', 'moment-past'],
  ['2029-01-01 19:00', 'moment-too-far'],
  ['not before friday 19:00', 'moment-unread'],
  ['friday 19:00 Atlantis', 'moment-unread'],
  ['19:00 to 21:00', 'moment-unread'],
  ['30', 'moment-unread'],
  ['', 'moment-unread'],
])('in Berlin, %s is %s', async (typed, expected) => {
  expect(await read(typed, 'Europe/Berlin')).toBe(expected);
});

test('a night that is not over is still tonight', async () => {
  const sundayAt10Past12 = Date.UTC(2027, 0, 10, 0, 10);
  for (const typed of ['saturday night 12:30', 'tonight at 12:30'])
    expect(await read(typed, 'UTC', sundayAt10Past12)).toBe('2027-01-10T00:30');
});

test.each([
  ['sunday', '2027-01-10T22:59'],
  ['sunday at midnight', '2027-01-10T23:00'],
  ['4 January', '2027-01-04T22:59'],
  ['3 January', 'moment-past'],
  ['in 3 days', '2027-01-07T12:00'],
])('as a deadline, %s is %s', async (typed, expected) => {
  expect(await read(typed, 'Europe/Berlin', NOW, true)).toBe(expected);
});

test.each(['90 min', '1h30m', '1h 30', '1,5 h', 'an hour and 30 minutes', '１h３０m'])(
  'every option takes %j for an hour and a half',
  async (typed) => {
    expect(parseDuration(typed)).toBe(90 * MINUTE);
    expect(await read(typed)).toBe('2027-01-04T13:30');
    expect(readTimeControl(`${typed}+30`)).toMatchObject({ value: { minutes: 90, incrementSeconds: 30 } });
  },
);

test.each([
  ['1 week', '7d'],
  ['24h', '1d'],
  ['30s', '0.5+0'],
  ['0,5', '0.5+0'],
  ['10,5', 'bad-time-control'],
  ['1 month', 'bad-time-control'],
])('the clock %j is %s', (typed, expected) => {
  const control = readTimeControl(typed);
  expect(control.ok ? makeTimeControl(control.value) : control.refusal.code).toBe(expected);
});

test('a moment that is written in a usual form, in any zone and season, is read back', async () => {
  const pick = seeded(12);
  const zones = ['Europe/Berlin', 'America/Los_Angeles', 'Asia/Kolkata', 'Pacific/Auckland', 'UTC'];
  const forms = [
    ['yyyy-MM-dd HH:mm', 300],
    ['d MMMM HH:mm', 300],
    ['MMM d h:mm a', 300],
    ["cccc d MMMM yyyy 'at' h:mma", 300],
    ['cccc HH:mm', 5],
    ['ccc h:mm a', 5],
    ['HH:mm', 0.9],
  ] as const;
  for (let count = 0; count < 700; count++) {
    const [zone, [form, days]] = [zones[pick(zones.length)]!, forms[count % forms.length]!];
    const now = NOW + pick(365 * 24 * 60) * MINUTE;
    const meant = DateTime.fromMillis(now + (1 + pick(days * 24 * 60)) * MINUTE, { zone, locale: 'en' });
    if (meant.getPossibleOffsets().length > 1) continue;
    const typed = meant.toFormat(form);
    expect(await read(typed, zone, now), `${typed} in ${zone} at ${new Date(now).toISOString()}`).toBe(
      meant.toUTC().toFormat("yyyy-MM-dd'T'HH:mm"),
    );
  }
});

test("a monthly event on the 31st takes a short month's last day, and then the 31st again", () => {
  const repeat = { interval: 'monthly', zone: 'UTC', firstStart: Date.UTC(2027, 0, 31, 19) } as const;
  const february = nextStart(repeat, repeat.firstStart);
  expect([february, nextStart(repeat, february)]).toEqual([
    Date.UTC(2027, 1, 28, 19),
    Date.UTC(2027, 2, 31, 19),
  ]);
});
