// Two servers on two processes play a match while requests fail and the processes are killed, in turn and together.
// It then checks every board, and each server's last message, against what the members did.
// `TEST_POSTGRES_URL=... npm run soak:match -- --boards 8 --seed 1`. `--kills-only` leaves out the other faults.
import { parseArgs } from 'node:util';
import { seeded } from '../random-games.js';
import { Stage } from '../stage.js';
import { Counts } from './counts.js';
import { stormOnTwo } from './event-storm.js';
import { Half, SHARDS } from './half.js';
import { MatchField } from './match-field.js';

const { values } = parseArgs({
  options: {
    boards: { type: 'string', default: '8' },
    seed: { type: 'string', default: '1' },
    'kills-only': { type: 'boolean', default: false },
  },
});
const pick = seeded(Number(values.seed));
const counts = new Counts();

if (!process.env.TEST_POSTGRES_URL) throw new Error('Two processes need PostgreSQL: set TEST_POSTGRES_URL');
const stage = await Stage.prepare();
const halves = SHARDS.map((shard) => new Half(stage, shard, pick));
try {
  stage.double.world.keepsFiles = true;
  const field = new MatchField(stage, Number(values.boards), pick);
  for (const half of halves) await half.start();
  await field.begin();
  await stormOnTwo(stage, halves, field, { pick, counts, isKillsOnly: values['kills-only'] });
  const { done, failures } = await field.audit();
  counts.report(done, failures);
} finally {
  await Promise.all(halves.map((half) => half.kill()));
  await stage.close();
}
