// A Swiss at its limit plays its rounds under Discord's limit on new threads, while members of another server move.

import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../sandbox/bot-process.js';
import { Hall } from '../sandbox/hall.js';
import { Stage } from '../sandbox/stage.js';
import { swiss } from '../src/features/events/formats/swiss.js';
import { chunks } from '../src/support/chunks.js';
import { MINUTE, SECOND } from '../src/support/time.js';
import { type Finding, median, ms, times, wallMs } from './measure.js';
import { waitsDuring } from './neighbours/main.js';

const PLAYERS = swiss.mostPlayers;
const BOARDS = PLAYERS / 2;
const ROUNDS = 2;

async function resignAll({ live }: Hall): Promise<void> {
  await sleep(100);
  for (const { white, channel } of live)
    await Promise.all([white.slash(channel, 'resign', { confirm: true }), sleep(100)]);
}

export async function* largeEvent(): AsyncGenerator<Finding> {
  const stage = await Stage.prepare();
  try {
    const { double } = stage;
    const names = Array.from({ length: PLAYERS }, (_, index) => `Player ${index + 1}`);
    const hall = new Hall(double, double.world.addGuild(), names);
    const { organiser, channel } = hall;
    await stage.start();
    await waitsDuring(stage, () => sleep(2 * SECOND));
    const calm = await waitsDuring(stage, () => sleep(15 * SECOND));

    /** When each request came that counts towards Discord's 50 a second. The neighbours' deletions are left out. */
    let requests: number[] = [];
    double.inject = (request) => {
      const place = double.world.channels.get(/^\w+ \/channels\/(\d+)/.exec(request)?.[1] ?? '');
      if (place?.guild_id === channel.guild_id) requests.push(performance.now());
      return undefined;
    };
    const measure = async (what: string, work: () => Promise<unknown>): Promise<Finding> => {
      requests = [];
      let took = 0;
      const waits = await waitsDuring(stage, async () => (took = await wallMs(work)));
      const busiest = Math.max(
        0,
        ...requests.map((at) => requests.filter((other) => other >= at && other < at + SECOND).length),
      );
      return {
        work: `A move's median wait while ${what}, in ${(took / SECOND).toFixed(0)} s and at most ${busiest} requests a second`,
        rookery: `${ms(median(waits))} (longest ${ms(Math.max(...waits))}), peak ${Math.round(stage.peakMb())} MB`,
        baseline: `${ms(median(calm))} (longest ${ms(Math.max(...calm))})`,
        ratio: times(median(waits) / median(calm)),
        target: 'at most 250 ms, and 50 requests',
      };
    };

    const terms = { name: 'Open', format: 'swiss', rounds: ROUNDS, time: '30+0', pause: '1h' };
    const card = await organiser.slash(channel, 'event create', terms);
    yield await measure(`${PLAYERS} members join`, async () => {
      for (const some of chunks(hall.players, 5))
        await Promise.all(some.map((player) => player.tap(card, /^Join$/)));
    });
    const made = (): number => double.world.threadsOf(channel).length;
    for (let round = 1; round <= ROUNDS; round++) {
      const opening = await measure(
        `round ${round} is paired and opens the games that have a thread`,
        async () => {
          const told = hall.posts(/^Some games are waiting/).length;
          await organiser.slash(channel, 'event start');
          await until('the wait', () => hall.posts(/^Some games are waiting/).length > told, 5 * MINUTE);
        },
      );
      yield { ...opening, work: `${opening.work} (${hall.live.length} of ${BOARDS})` };
      const playing = await measure(
        `its ${BOARDS} games end, and those that wait take their threads`,
        async () => {
          while (hall.tables.length < round * BOARDS || hall.live.length > 0) await resignAll(hall);
          await until('the standings', () => hall.posts(/Next: round|share first/).length > 0, MINUTE);
        },
      );
      yield {
        ...playing,
        work: `${playing.work} (${made()} threads, ${double.limits.refused.length} requests refused)`,
      };
    }
    if (double.violations.length > 0) throw new Error(double.violations.join('\n'));
  } finally {
    await stage.close();
  }
}
