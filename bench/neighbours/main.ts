// One member runs each heavy command at its limit, while members of another server move.
// NEIGHBOURS_SCALE multiplies the database, and NEIGHBOURS_ONLY picks the commands whose row matches it.

import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../sandbox/free-port.js';
import { sansOf, unfinishedGame } from '../../sandbox/random-games.js';
import { Stage } from '../../sandbox/stage.js';
import { Table } from '../../sandbox/table.js';
import { SECOND } from '../../src/support/time.js';
import type { Finding } from '../measure.js';
import { median, ms, wallMs } from '../measure.js';
import { burdensOf } from './burdens.js';
import { crowdedClub } from './crowded-club.js';
import { pairingBesideUploads } from './pairing.js';

const TABLES = 3;
const THINKING_MS = 100;
const PLIES = 120;

/** Plays game after game until the work is done, and returns each wait from sending a move to seeing its board. */
export async function waitsDuring(stage: Stage, work: () => Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  const state = { isDone: false };
  const play = async (first: Table, seed: number): Promise<void> => {
    const script = sansOf(unfinishedGame(seed, PLIES));
    for (let table = first; !state.isDone; table = await Table.in(stage.double, stage.guild).start()) {
      for (const move of script) {
        if (state.isDone) return;
        waits.push(await wallMs(() => table.play(move)));
        await sleep(THINKING_MS + seed);
      }
    }
  };
  const playing = (await stage.games(TABLES)).map(play);
  // What the work leaves running, such as a rewritten message, counts too.
  const working = work()
    .then(() => sleep(500))
    .finally(() => (state.isDone = true));
  await Promise.all([working, ...playing]);
  return waits;
}

export async function* neighbours(): AsyncGenerator<Finding> {
  const stage = await Stage.prepare();
  try {
    const club = await crowdedClub(stage);
    const burdens = Object.entries(burdensOf(stage, club));
    await stage.start({ BACKUP_DIR: '', PUBLIC_URL: `http://127.0.0.1:${await freePort()}` });
    await waitsDuring(stage, () => sleep(2 * SECOND));

    const chosen = new RegExp(process.env.NEIGHBOURS_ONLY ?? '');
    if (chosen.test('pairing')) yield await pairingBesideUploads(stage);
    for (const [name, work] of burdens.filter(([row]) => chosen.test(row))) {
      let took = 0;
      const waits = await waitsDuring(stage, async () => (took = await wallMs(work)));
      yield {
        work: `The longest wait beside ${name}, which took ${(took / SECOND).toFixed(1)} s`,
        rookery: `${ms(Math.max(...waits))} (median ${ms(median(waits))}), peak ${Math.round(stage.peakMb())} MB`,
        baseline: '',
        ratio: '',
        target: 'at most 250 ms, under 300 MB',
      };
    }
    if (stage.double.violations.length > 0) throw new Error(stage.double.violations.join('\n'));
  } finally {
    await stage.close();
  }
}
