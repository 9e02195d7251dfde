import { expect, test } from 'vitest';
import { customId } from '../../src/discord/kit/custom-id.js';
import { parseDuration } from '../../src/support/parse-duration.js';
import { RateLimit } from '../../src/support/rate-limit.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { WorkQueue } from '../../src/support/work-queue.js';

test.each([
  ['5m', 5 * MINUTE],
  [' 12 Hours ', 12 * HOUR],
  ['2d', 2 * DAY],
  ['30 secs', 30 * SECOND],
  ['1.5h', 90 * MINUTE],
  ['1w', 7 * DAY],
  ['an hour and a half', 90 * MINUTE],
  ['6M', undefined],
  ['1M 2d', undefined],
  ['1H30M', 90 * MINUTE],
  ['5', undefined],
  ['0m', undefined],
  ['-5m', undefined],
  ['5ms', undefined],
  ['1,5h', 90 * MINUTE],
  ['1,500h', undefined],
  ['1h 30m', 90 * MINUTE],
  ['1h30', 90 * MINUTE],
  ['1h 3 moons', undefined],
  ['2 months', 60 * DAY],
  ['', undefined],
])('the length "%s" is %s', (typed, length) => {
  expect(parseDuration(typed)).toBe(length);
});

test('a button with other fields than its kind has now is not read', () => {
  const id = customId('page', { game: 'number', size: 'number' });
  expect(['page:7', 'page:7:3', 'page', 'page:7:x', 'page:7:3:1'].map((text) => id.parse(text))).toEqual([
    undefined,
    { game: 7, size: 3 },
    undefined,
    undefined,
    undefined,
  ]);
});

test('a work queue bounds each member, each server and the whole, and a refusal costs no allowance', async () => {
  const rate = new RateLimit({ limit: 3, what: 'jobs', period: 'minute' });
  const queue = new WorkQueue({ rate, concurrency: 1, most: { member: 2, server: 3, all: 4 } });
  let open = () => {};
  const gate = new Promise<void>((resolve) => {
    open = resolve;
  });
  const jobs: Promise<void>[] = [];
  const ask = async (guildId: string, id: string) => {
    const taken = await queue.add({ guildId, member: { id } }, () => gate);
    if (taken.ok) jobs.push(taken.value.done);
    return taken.ok ? 'taken' : taken.refusal.code;
  };
  const answers = [];
  for (const who of ['Aa', 'Aa', 'Aa', 'Ab', 'Ac', 'Bd', 'Ce']) answers.push(await ask(who[0]!, who[1]!));
  expect(answers).toEqual(['taken', 'taken', 'own-queue-full', 'taken', 'queue-full', 'taken', 'queue-full']);
  open();
  await Promise.all(jobs);
  expect([await ask('A', 'a'), await ask('A', 'a')]).toEqual(['taken', 'too-many-requests']);
});
