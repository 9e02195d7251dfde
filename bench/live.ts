import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Channel } from '../sandbox/discord/model.js';
import { freePort } from '../sandbox/free-port.js';
import { askForLink, LiveClient } from '../sandbox/live-client.js';
import { Stage } from '../sandbox/stage.js';
import { isBoard, Table } from '../sandbox/table.js';
import { makeCoordinates } from '../src/chess/notation/uci.js';
import { openDatabase } from '../src/db/database.js';
import { packageFile } from '../src/support/package-file.js';
import { fewAtOnce, MOST_PLIES, Pair, playOnSchedule, type Traffic } from './live-traffic.js';
import { type Finding, ms, percentile, times } from './measure.js';
import { sampleGame } from './sample-games.js';

const GAMES = Number(process.env.LIVE_GAMES ?? 200);
const QUICK_GAMES = 180;
/** No flag falls, however long the setting up takes. */
const TIME = '60+0';

type Scripts = readonly (readonly string[])[];

interface Faults {
  readonly unstored: number;
  readonly boards: number;
}

function scriptsOf(games: number): Scripts {
  return Array.from({ length: games }, (_, seed) => sampleGame(seed, MOST_PLIES).moves.map(makeCoordinates));
}

/** Every player answers at once, so the bot always has a queue, and all that a clock loses is an overcharge. */
export function quickGames(): Promise<Finding[]> {
  return onStage(async (stage) => {
    const games = await seated(stage, scriptsOf(QUICK_GAMES));
    const waits: number[] = [];
    await Promise.all(
      games.map(async ({ pair }) => {
        while (pair.plies < MOST_PLIES) waits.push(await pair.move());
      }),
    );
    const database = await openDatabase(stage.databaseUrl, 'tool');
    const rows = await database.db.game.findMany({ select: { clockTimes: true } });
    await database.close();
    const charges = rows.flatMap(({ clockTimes }) =>
      clockTimes
        .split(' ')
        .flatMap((left, ply, all) => (ply < 2 ? [] : [Number(all[ply - 2]) - Number(left)])),
    );
    const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
    return [
      {
        work: `The mean charge for a move in ${QUICK_GAMES} games with no thinking (the most is ${ms(Math.max(...charges))})`,
        rookery: ms(mean(charges)),
        baseline: `${ms(mean(waits))} of waiting`,
        ratio: times(mean(charges) / mean(waits)),
        target: 'under 10 ms',
      },
    ];
  });
}

export async function liveMoves(): Promise<Finding[]> {
  const scripts = scriptsOf(GAMES);
  const ours = await onStage((stage) => throughRookery(stage, scripts));
  const bare = await onStage((stage) => throughRelay(stage, scripts));
  const beside = (work: string, figure: (traffic: Traffic) => number, target = '', unit = ms): Finding => ({
    work,
    rookery: unit(figure(ours)),
    baseline: unit(figure(bare)),
    ratio: times(figure(ours) / figure(bare)),
    target,
  });
  const neverArrived = ours.waits.filter((wait) => !Number.isFinite(wait)).length;
  if (neverArrived + ours.unstored + ours.boards > 0) process.exitCode = 1;
  return [
    beside(`A move to the opponent's socket in ${GAMES} games: median`, ({ waits }) => percentile(waits, 50)),
    beside('The 99th percentile', ({ waits }) => percentile(waits, 99), 'under 100 ms'),
    beside('The longest', ({ waits }) => percentile(waits, 100)),
    beside('CPU for a move', ({ cpuMsAMove }) => cpuMsAMove),
    beside(
      'Peak memory',
      ({ peakMb }) => peakMb,
      '',
      (size) => `${size.toFixed(0)} MB`,
    ),
    beside("The sender's own lateness: 99th percentile", ({ slips }) => percentile(slips, 99)),
    alone(`Of ${ours.waits.length} measured moves, those that never arrived`, String(neverArrived), '0'),
    alone('Games that are not stored as they were shown', String(ours.unstored), '0'),
    alone('Boards posted meanwhile', String(ours.boards), '0'),
    alone('The page with its pieces, gzipped', `${(pageBytes() / 1000).toFixed(1)} KB`, 'under 150 KB'),
  ];
}

async function seated(stage: Stage, scripts: Scripts): Promise<{ channel: Channel; pair: Pair }[]> {
  await stage.start({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}` });
  return fewAtOnce(scripts.length, async (index) => {
    const { channel, white, black } = await Table.in(stage.double, stage.guild).start({ time: TIME });
    const sockets = await Promise.all(
      [white, black].map(async (member) =>
        new LiveClient(await askForLink(member, channel), { isWorded: false }).ready(),
      ),
    );
    const pair = new Pair(
      sockets,
      scripts[index]!,
      (message, moves) => message.type === 'game' && message.moves === moves,
    );
    return { channel, pair };
  });
}

async function throughRookery(stage: Stage, scripts: Scripts): Promise<Traffic & Faults> {
  const games = await seated(stage, scripts);
  let boards = 0;
  stage.double.world.on('message', (message) => (boards += Number(isBoard(message))));
  const pairs = games.map(({ pair }) => pair);
  const traffic = await playOnSchedule(stage, pairs);

  // With no chance to tidy up, so that only what was stored already counts.
  await stage.kill();
  const database = await openDatabase(stage.databaseUrl, 'tool');
  const rows = await database.db.game.findMany({ select: { channelId: true, moves: true } });
  await database.close();
  const stored = new Map(rows.map(({ channelId, moves }) => [channelId, moves]));
  const unstored = games.filter(
    ({ channel, pair }) => !stored.get(channel.id)?.startsWith(pair.script.slice(0, pair.plies).join(' ')),
  ).length;
  return { ...traffic, unstored, boards };
}

async function throughRelay(stage: Stage, scripts: Scripts): Promise<Traffic> {
  const WEB_PORT = await freePort();
  const relay = fileURLToPath(import.meta.resolve('./live-relay.js'));
  await stage.start({ WEB_PORT }, [process.execPath, '--import', import.meta.resolve('tsx'), relay]);
  const pairs = await fewAtOnce(scripts.length, async (index) => {
    const open = (): Promise<LiveClient> =>
      new LiveClient(`http://127.0.0.1:${WEB_PORT}/#${index}`, { isWorded: false }).ready();
    return new Pair(await Promise.all([open(), open()]), scripts[index]!, () => true);
  });
  return playOnSchedule(stage, pairs);
}

async function onStage<T>(work: (stage: Stage) => Promise<T>): Promise<T> {
  const stage = await Stage.prepare();
  try {
    return await work(stage);
  } finally {
    await stage.close();
  }
}

function pageBytes(): number {
  const folder = packageFile('dist/web/public');
  return readdirSync(folder).reduce(
    (sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`)).length,
    0,
  );
}

function alone(work: string, rookery: string, target: string): Finding {
  return { work, rookery, baseline: '', ratio: '', target };
}
