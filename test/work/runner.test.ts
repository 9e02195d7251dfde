import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Tasks } from '../../src/support/tasks.js';
import { SECOND } from '../../src/support/time.js';
import { type Debt, Work } from '../../src/work/runner.js';

function owing(ids: number[], pay: (id: number) => Promise<unknown>, more: Partial<Debt<number>> = {}) {
  const log = pino({ level: 'silent' });
  const tasks = new Tasks(log);
  const owed = new Set(ids);
  const tries: [id: number, second: number][] = [];
  let now = 0;
  const work = new Work({ tasks, log, steady: () => now });
  const runner = work.runner<number>({
    name: 'test',
    due: async (_shards, except) => [...owed].filter((id) => !except.includes(id)),
    async pay(id) {
      tries.push([id, now / SECOND]);
      await pay(id);
      owed.delete(id);
    },
    ...more,
  });
  const poll = () => runner.run({ count: 1, ids: [0] }, new AbortController().signal);
  const pollFor = async (seconds: number) => {
    for (const end = now + seconds * SECOND; now < end; now += SECOND)
      await poll().then(() => tasks.settled());
  };
  return { work, tasks, tries, owed, poll, pollFor };
}

const fail = () => Promise.reject(new Error('No'));

test('a row that fails backs off from its first failure, holds up no other, and is hurried', async () => {
  const { work, tries, owed, pollFor } = owing([1, 2], async (id) => id === 1 && fail(), { mostAtOnce: 1 });
  await pollFor(20);
  work.hurry();
  await pollFor(1);
  expect(tries.filter(([id]) => id === 1).map(([, second]) => second)).toEqual([0, 1, 2, 4, 8, 16, 20]);
  expect([...owed]).toEqual([1]);
});

test('a pause that the other side asks for is kept', async () => {
  const { tries, pollFor } = owing([1], fail, {
    judge: () => ({ isRefusal: false, retryAfter: 7 * SECOND }),
  });
  await pollFor(15);
  expect(tries.map(([, second]) => second)).toEqual([0, 7, 14]);
});

test('a row that is under way is not started again', async () => {
  let finish = () => {};
  const { tasks, tries, owed, poll } = owing([1], () => new Promise<void>((resolve) => (finish = resolve)));
  await Promise.all([poll(), poll()]);
  await poll();
  finish();
  await tasks.settled();
  expect([tries.length, owed.size]).toEqual([1, 0]);
});
