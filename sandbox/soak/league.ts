// Plays a league through the double while everything around the bot fails, as the Swiss's soak does. Players miss rounds,
// reserves are asked and times are agreed. It then checks every board and the table against what the members did.
// `npm run soak:league -- --teams 6 --boards 4 --seed 1`. `--kills-only` leaves out the other faults.
import { parseArgs } from 'node:util';
import { seeded } from '../random-games.js';
import { Stage } from '../stage.js';
import { Counts } from './counts.js';
import { stormOnOne } from './event-storm.js';
import { LeagueField } from './league-field.js';

const { values } = parseArgs({
  options: {
    teams: { type: 'string', default: '6' },
    boards: { type: 'string', default: '4' },
    seed: { type: 'string', default: '1' },
    'kills-only': { type: 'boolean', default: false },
    'restart-database': { type: 'string' },
  },
});
if (Number(values.teams) % 2 !== 0) throw new Error('Give an even number of teams, so that none rests');
const pick = seeded(Number(values.seed));
const counts = new Counts();

const stage = await Stage.prepare();
try {
  stage.double.world.keepsFiles = true;
  const field = new LeagueField(stage, Number(values.teams), Number(values.boards), pick);
  await stage.start();
  await field.begin();
  await stormOnOne(stage, field, {
    pick,
    counts,
    isKillsOnly: values['kills-only'],
    restartCommand: values['restart-database'],
  });
  const { done, failures } = await field.audit();
  counts.report(done, failures);
} finally {
  await stage.close();
}
