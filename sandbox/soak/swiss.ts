// Plays a Swiss through the double while everything around the bot fails, with a kill -9 straight after some of the
// event's own posts. It then checks that no round was paired twice, no game made twice and no result counted twice.
// `npm run soak:swiss -- --players 41 --rounds 5 --seed 1`. It takes TEST_POSTGRES_URL and `--restart-database` as the
// other soak does.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { until } from '../bot-process.js';
import { Hall } from '../hall.js';
import { seeded } from '../random-games.js';
import { Stage } from '../stage.js';
import { disasters, requestFaults } from './faults.js';
import { SwissField } from './swiss-field.js';
import { Weather } from './weather.js';

const LONGEST_MS = 20 * 60_000;
const AWAIT_POST_MS = 6000;

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '41' },
    rounds: { type: 'string', default: '5' },
    seed: { type: 'string', default: '1' },
    'restart-database': { type: 'string' },
  },
});
const pick = seeded(Number(values.seed));
const counts: Record<string, number> = {};
const count = (name: string): void => {
  counts[name] = (counts[name] ?? 0) + 1;
};

/** Resolves within the request of one of the next few changes, so that the bot never hears its answer. */
function someChange({ double: { world } }: Stage, strike: () => Promise<unknown>): Promise<unknown> {
  let left = 1 + pick(12);
  return new Promise((resolve) => {
    const timer = setTimeout(fire, AWAIT_POST_MS);
    function onChange(): void {
      if (--left === 0) fire();
    }
    function fire(): void {
      clearTimeout(timer);
      world.off('change', onChange);
      resolve(strike());
    }
    world.on('change', onChange);
  });
}

async function storm(stage: Stage, field: SwissField): Promise<void> {
  const faultFor = requestFaults(pick, count);
  // To say that a message is gone, and to keep it, would be a lie that no bot could get round.
  const weather = new Weather(stage.double, (request) => {
    const fault = request.startsWith('DELETE') ? undefined : faultFor(request);
    const { world } = stage.double;
    const message = fault?.code === 10008 && world.messages.get(/messages\/(\d+)/.exec(request)?.[1] ?? '');
    if (message) world.delete(message);
    return fault;
  });
  const { 'kill -9': kill, ...others } = disasters(stage, weather, values['restart-database']);
  const strikes = Object.entries(others);
  const end = Date.now() + LONGEST_MS;
  const goesOn = (): boolean => !field.isOver && Date.now() < end;
  const playing = field.play(goesOn);
  for (let turn = 0; goesOn(); turn++) {
    count('kill -9');
    await someChange(stage, kill!);
    await sleep(1000 + pick(2500));
    if (stage.hasExited) throw new Error(`The bot exited by itself: ${stage.output.slice(-2000)}`);
    if (turn % 2 === 1) continue;
    const [name, strike] = strikes[(turn / 2) % strikes.length]!;
    count(name);
    await strike();
  }
  weather.clear();
  await playing;
}

const stage = await Stage.prepare();
try {
  stage.double.world.keepsFiles = true;
  const names = Array.from({ length: Number(values.players) }, (_, index) => `Player ${index + 1}`);
  const hall = new Hall(stage.double, stage.guild, names);
  const field = new SwissField(stage, hall, Number(values.rounds), pick);
  await stage.start();
  await field.begin();
  await storm(stage, field);
  await until('the gateway', () => stage.double.gateway.connectedShards.length > 0);
  const { done, failures } = await field.audit();
  console.table({ players: names.length, ...counts, ...done, ...failures });
  process.exitCode = Object.values(failures).some((failed) => failed !== 0) ? 1 : 0;
} finally {
  await stage.close();
}
