// Plays a Swiss through the double while everything around the bot fails, with a kill -9 straight after some of the
// event's own posts. It then checks that no round was paired twice, no game made twice and no result counted twice.
// `npm run soak:swiss -- --players 41 --rounds 5 --seed 1`. It takes TEST_POSTGRES_URL and `--restart-database` as the
// other soak does.
import { parseArgs } from 'node:util';
import { Hall } from '../hall.js';
import { seeded } from '../random-games.js';
import { Stage } from '../stage.js';
import { Counts } from './counts.js';
import { stormOnOne } from './event-storm.js';
import { SwissField } from './swiss-field.js';

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '41' },
    rounds: { type: 'string', default: '5' },
    seed: { type: 'string', default: '1' },
    'restart-database': { type: 'string' },
  },
});
const pick = seeded(Number(values.seed));
const counts = new Counts();

const stage = await Stage.prepare();
try {
  stage.double.world.keepsFiles = true;
  const names = Array.from({ length: Number(values.players) }, (_, index) => `Player ${index + 1}`);
  const hall = new Hall(stage.double, stage.guild, names);
  const field = new SwissField(stage, hall, Number(values.rounds), pick);
  await stage.start();
  await field.begin();
  await stormOnOne(stage, field, { pick, counts, restartCommand: values['restart-database'] });
  const { done, failures } = await field.audit();
  counts.report({ players: names.length, ...done }, failures);
} finally {
  await stage.close();
}
