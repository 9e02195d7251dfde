// Two processes share a PostgreSQL database, with one shard each. Members in open servers and in direct messages seek
// and play each other while requests fail and either process is killed. It then checks that no move was lost or
// doubled, no flag was unfair and no seek was paired twice.
// `TEST_POSTGRES_URL=... npm run soak:shards -- --seconds 120 --players 36 --seed 1`
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Database, openDatabase } from '../../src/db/database.js';
import { NO_SERVER, shardOf } from '../../src/support/shards.js';
import { Member } from '../discord/member.js';
import { seeded } from '../random-games.js';
import { Stage } from '../stage.js';
import { Counts } from './counts.js';
import { requestFaults } from './faults.js';
import { guildOn, Half, SHARDS } from './half.js';
import { FLAGGING_TIME, Roamer } from './roamer.js';

const RECOVERY_LIMIT_MS = 120_000;

const { values } = parseArgs({
  options: {
    seconds: { type: 'string', default: '120' },
    players: { type: 'string', default: '36' },
    seed: { type: 'string', default: '1' },
  },
});
const pick = seeded(Number(values.seed));
const counts = new Counts();
const count = counts.add;

/** Half are on each shard, and of those on shard 0 half are in direct messages. Colours keep most games across the two processes. */
async function roamersOn({ double }: Stage, halves: readonly Half[], db: Database): Promise<Roamer[]> {
  const { world } = double;
  const roamers: Roamer[] = [];
  for (let index = 0; index < Number(values.players); index++) {
    const member = new Member(double, world.addUser(`Player${index}`));
    const place = index % 4;
    const shard = place % 2;
    const guild = place === 2 ? undefined : guildOn(world, shard, index);
    if (guild) await db.clubSettings.create({ data: { guildId: guild.id, isOpen: true } });
    const lane = Math.floor(index / 4) % 3;
    // Each lane is a pool of its own.
    const terms = {
      time: lane === 2 ? '10+5' : FLAGGING_TIME,
      rated: lane !== 1,
      color: shard === lane % 2 ? 'white' : 'black',
    };
    const channel = guild ? world.addChannel(guild) : world.directChannel(member);
    roamers.push(new Roamer(member, channel, terms, () => halves[shard]!.isReachable, pick));
  }
  const byChannel = new Map(roamers.map((roamer) => [roamer.channel.id, roamer]));
  world.on('message', (message) => byChannel.get(message.channel_id)?.notice(message));
  return roamers;
}

async function storm({ double }: Stage, [even, odd]: readonly Half[]): Promise<void> {
  const strikes = Object.entries({
    'kill -9 of shard 0': () => even!.restart('SIGKILL'),
    'kill -9 of shard 1': () => odd!.restart('SIGKILL'),
    'kill -9 of both': () => Promise.all([even!.restart('SIGKILL'), odd!.restart('SIGKILL')]),
    'SIGTERM of either': () => [even!, odd!][pick(2)]!.restart('SIGTERM'),
    'gateway cut': async () => double.gateway.drop(),
  });
  double.inject = requestFaults(pick, count);
  const end = Date.now() + Number(values.seconds) * 1000;
  for (let turn = 0; Date.now() < end || turn < strikes.length; turn++) {
    await sleep(2000 + pick(4000));
    const [name, strike] = strikes[turn % strikes.length]!;
    count(name);
    await strike();
  }
  double.inject = undefined;
}

async function unfinished(db: Database): Promise<number> {
  const isSet = { not: null };
  return db.game.count({
    where: {
      OR: [{ reason: null }, { boardOwedAt: isSet }, { blackBoardOwedAt: isSet }, { resultOwedAt: isSet }],
    },
  });
}

async function audit(db: Database, roamers: readonly Roamer[]): Promise<void> {
  const rows = await db.game.findMany({ orderBy: { id: 'asc' } });
  const entries = await db.ratingEntry.findMany();
  const failures: Record<string, number> = {
    'games unfinished or owed': await unfinished(db),
    'results not rated once': rows.filter(
      ({ id, isRated }) =>
        entries.filter(({ gameId, guildId }) => gameId === id && guildId === NO_SERVER).length !==
        (isRated ? 2 : 0),
    ).length,
  };
  for (const roamer of roamers) {
    const own = rows.filter(({ whiteId, blackId }) => [whiteId, blackId].includes(roamer.member.id));
    for (const [name, failed] of Object.entries(roamer.audit(own)))
      failures[name] = (failures[name] ?? 0) + failed;
    count('seeks sent', roamer.seeks);
    count('moves sent', roamer.sent);
  }
  for (const { whiteGuildId, blackGuildId, moves, reason } of rows) {
    const homes = [whiteGuildId!, blackGuildId!];
    count('games');
    count(
      'games across the processes',
      Number(new Set(homes.map((id) => shardOf(id, SHARDS.length))).size > 1),
    );
    count('games in direct messages', Number(homes.includes(NO_SERVER)));
    count('moves stored', moves.split(' ').filter(Boolean).length);
    count('flags', Number(reason === 'timeout'));
  }
  counts.report({ players: roamers.length }, { ...failures, 'no game played': Number(rows.length === 0) });
}

if (!process.env.TEST_POSTGRES_URL) throw new Error('Two processes need PostgreSQL: set TEST_POSTGRES_URL');
const stage = await Stage.prepare();
const halves = SHARDS.map((shard) => new Half(stage, shard, pick));
const database = await openDatabase(stage.databaseUrl, 'tool');
try {
  const roamers = await roamersOn(stage, halves, database.db);
  for (const half of halves) await half.start();
  let phase: 'storm' | 'calm' | 'over' = 'storm';
  const roaming = roamers.map((roamer) =>
    roamer.roam(
      () => phase === 'storm',
      () => phase !== 'over',
    ),
  );
  await storm(stage, halves).finally(() => {
    phase = 'calm';
  });
  const deadline = Date.now() + RECOVERY_LIMIT_MS;
  const isBusy = async (): Promise<boolean> =>
    (await unfinished(database.db)) +
      (await database.db.challenge.count({ where: { pairAt: { not: null } } })) >
    0;
  do await sleep(1000);
  while (Date.now() < deadline && (await isBusy()));
  phase = 'over';
  await Promise.all(roaming);
  await audit(database.db, roamers);
} finally {
  await Promise.all(halves.map((half) => half.kill()));
  await database.close();
  await stage.close();
}
process.exit();
