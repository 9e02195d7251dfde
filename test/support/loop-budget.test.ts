import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { backgroundStep } from '../../src/support/background-step.js';
import { FairQueue } from '../../src/support/fair-queue.js';
import { BUDGET, LoopBudget } from '../../src/support/loop-budget.js';

function budgeted() {
  const time = { now: 0 };
  const budget = new LoopBudget(() => time.now);
  onTestFinished(() => budget.stop());
  /** Holds the event loop for so long, a tenth of a second in each turn. */
  const spend = async (milliseconds: number) => {
    for (let spent = 0; spent < milliseconds; spent += 100) {
      await setImmediate();
      time.now += 100;
    }
  };
  const isLetIn = async (memberId: string) => {
    let isIn = false;
    void budget.run(memberId, async () => (isIn = true));
    for (let turn = 0; turn < 10; turn++) await setImmediate();
    return isIn;
  };
  return { time, budget, spend, isLetIn };
}

test('a member who has overspent, across any awaits, waits until that is paid off, and nobody else does', async () => {
  const { time, budget, spend, isLetIn } = budgeted();
  await budget.run('ada', () => spend(2000));
  let throttled: number | undefined;
  void budget.run('ada', async (waited) => (throttled = waited));
  expect([await isLetIn('boris'), throttled]).toEqual([true, undefined]);
  time.now += 8100;
  expect(await until('the request', () => throttled)).toBe(8100);
});

test('a request is in hand from its arrival until it is done, and the wait that its member causes makes it later', async () => {
  const { time, budget, spend } = budgeted();
  await budget.run('ada', () => spend(2000));
  const requests = [500, 700].map((sentAt) =>
    budget.run('ada', async () => budget.earliestInHand('ada'), sentAt),
  );
  expect([budget.earliestInHand('ada'), budget.earliestInHand('boris')]).toEqual([500, Infinity]);
  await setImmediate();
  time.now += 8100;
  expect(await Promise.all(requests)).toMatchObject([{ value: 8600 }, { value: 8800 }]);
  expect(budget.earliestInHand('ada')).toBe(Infinity);
});

test("nobody pays for waiting, for another's job in their queue, for background steps or for a stall", async () => {
  const { time, budget, spend, isLetIn } = budgeted();
  const queue = new FairQueue(1);
  const inQueue = (id: string, work: () => Promise<void>) =>
    budget.run(id, () => queue.add({ guildId: '1', member: { id } }, work));
  await Promise.all([
    inQueue('ada', () => spend(100)),
    inQueue('boris', () => spend(3000)),
    inQueue('chen', async () => {}),
    budget.run('dara', () => backgroundStep(() => spend(3000))),
  ]);
  expect(await isLetIn('boris')).toBe(false);
  await budget.run('emil', async () => (time.now += 4000));
  for (const id of ['ada', 'chen', 'dara', 'emil']) expect([id, await isLetIn(id)]).toEqual([id, true]);
});

test('requests start in order, and past the limit they are refused at once', async () => {
  const { budget } = budgeted();
  const started: number[] = [];
  const results = await Promise.all(
    Array.from({ length: BUDGET.waiting + 5 }, (_, index) =>
      budget.run('ada', async () => started.push(index)),
    ),
  );
  expect(started).toEqual([...Array(BUDGET.waiting).keys()]);
  expect(results.filter(({ ok }) => !ok)).toHaveLength(5);
});
