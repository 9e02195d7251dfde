import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Tasks } from '../../src/support/tasks.js';
import { Poller } from '../../src/work/poller.js';

test('a poll after the stop starts no chore', async () => {
  const log = pino({ level: 'silent' });
  const tasks = new Tasks(log);
  let runs = 0;
  const chore = {
    name: 'counting',
    run: async () => {
      runs++;
    },
  };
  const poller = new Poller([chore], async () => ({ count: 1, ids: [0] }), tasks, log);
  poller.poll();
  await tasks.settled();
  poller.stop();
  poller.poll();
  await tasks.settled();
  expect(runs).toBe(1);
});
