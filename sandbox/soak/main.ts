// Plays many games through the double while everything around the bot fails, then checks that nothing was lost.
// `npm run soak -- --seconds 120 --games 40 --seed 1`. With TEST_POSTGRES_URL set it runs on that server, and
// `--restart-database COMMAND` says how to restart it.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openDatabase } from '../../src/db/database.js';
import { seeded } from '../random-games.js';
import { Stage } from '../stage.js';
import { disasters, requestFaults } from './faults.js';
import { SoakGame } from './soak-game.js';

const RECOVERY_LIMIT_MS = 90_000;

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '120' },
    games: { type: 'string', default: '40' },
    seed: { type: 'string', default: '1' },
    'restart-database': { type: 'string' },
  },
});
const seed = Number(values.seed);
const pick = seeded(seed);
const counts: Record<string, number> = {};
const count = (name: string, by = 1): void => {
  counts[name] = (counts[name] ?? 0) + by;
};

async function storm(stage: Stage, games: readonly SoakGame[]): Promise<void> {
  const end = Date.now() + Number(values.seconds) * 1000;
  const goesOn = (): boolean => Date.now() < end;
  stage.double.inject = requestFaults(pick, count);
  const playing = Promise.all(games.map((game) => game.play(goesOn)));
  const strikes = Object.entries(disasters(stage, values['restart-database']));
  for (let turn = 0; goesOn(); turn++) {
    await sleep(1000 + pick(2500));
    if (stage.hasExited) throw new Error(`The bot exited by itself: ${stage.output.slice(-2000)}`);
    const [name, strike] = strikes[turn % strikes.length]!;
    count(name);
    await strike();
  }
  await playing;
  stage.double.inject = undefined;
}

/** Returns the number of failures. */
async function audit(stage: Stage, games: readonly SoakGame[]): Promise<number> {
  const deadline = Date.now() + RECOVERY_LIMIT_MS;
  const inTime = (): boolean => Date.now() < deadline;
  const wentOn = await Promise.all(games.map((game) => game.advance(inTime)));
  const database = await openDatabase(stage.databaseUrl, 'tool');
  while (inTime() && (await database.db.game.count({ where: { boardOwedAt: { not: null } } })) > 0)
    await sleep(200);
  const rows = await database.db.game.findMany();
  await database.close();

  const failures = {
    'moves lost': 0,
    'games with a doubled or wrong move': 0,
    'boards never posted': 0,
    'games stuck': 0,
  };
  for (const [index, game] of games.entries()) {
    const row = rows.find(({ channelId }) => channelId === game.table.channel.id);
    const moves = row?.moves ?? '';
    const plies = moves.split(' ').filter(Boolean).length;
    count('moves sent', game.sent);
    count('moves stored', plies);
    count(
      'boards posted again',
      [...game.boards.values()].reduce((sum, times) => sum + times - 1, 0),
    );
    failures['moves lost'] += Math.max(0, game.seen - plies);
    failures['games with a doubled or wrong move'] += Number(moves !== game.stored(plies));
    for (let ply = 1; ply <= plies; ply++) failures['boards never posted'] += Number(!game.boards.has(ply));
    failures['games stuck'] += Number(!wentOn[index]);
    if (!wentOn[index]) {
      const board = stage.double.world.messages.get(row?.boardMessageId ?? '');
      console.error('A game is stuck. Its row, and the message recorded as its board:', row, board);
    }
  }
  console.table({ games: games.length, ...counts, ...failures });
  return Object.values(failures).reduce((sum, failed) => sum + failed);
}

const stage = await Stage.prepare();
try {
  await stage.start();
  const games = (await stage.games(Number(values.games))).map(
    (table, index) => new SoakGame(table, seed * 1000 + index, pick),
  );
  const byChannel = new Map(games.map((game) => [game.table.channel.id, game]));
  stage.double.world.on('message', (message) => byChannel.get(message.channel_id)?.notice(message));
  await storm(stage, games);
  process.exitCode = (await audit(stage, games)) > 0 ? 1 : 0;
} finally {
  await stage.close();
}
