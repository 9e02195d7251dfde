// A Swiss at its limit opens its rounds, while members of another server move.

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
    for (let round = 1; round <= ROUNDS; round++) {
      yield await measure(`round ${round} is paired and opens ${BOARDS} threads`, async () => {
        await organiser.slash(channel, 'event start');
        await until('the threads', () => hall.live.length === BOARDS, 5 * MINUTE);
      });
      yield await measure(`its ${BOARDS} games end`, async () => {
        for (const { white, channel: thread } of hall.live)
          await Promise.all([white.slash(thread, 'resign', { confirm: true }), sleep(100)]);
        await until('the standings', () => hall.posts(/Next: round|share first/).length > 0, MINUTE);
      });
    }
    if (double.violations.length > 0) throw new Error(double.violations.join('\n'));
  } finally {
    await stage.close();
  }
}
