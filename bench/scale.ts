import { pino } from 'pino';
import { until } from '../sandbox/bot-process.js';
import { sansOf, unfinishedGame } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { isBoard, type Table } from '../sandbox/table.js';
import { startBot } from '../src/app/bot.js';
import { parseConfig } from '../src/app/config.js';
import { STANDARD_START } from '../src/chess/variant.js';
import type { Database, PersonalTransaction } from '../src/db/database.js';
import { newGame } from '../src/game/game.js';
import { newRow } from '../src/service/game-record.js';
import { alternate, type Finding, ms, times, wallMs } from './measure.js';
import { sampleGame } from './sample-games.js';

export async function burst(): Promise<Finding[]> {
  const stage = await (await Stage.prepare()).start();
  const tables: Table[] = [];
  while (tables.length < 200) tables.push(...(await stage.games(25)));
  const notified = new Set<string>();
  stage.double.world.on('message', (message) => isBoard(message) && notified.add(message.notified.join()));

  const waits = await Promise.all(
    tables.map(
      ({ white, channel }, seed) =>
        white.send(channel, 'move', { move: sansOf(unfinishedGame(seed, 1))[0]! }).acknowledged,
    ),
  );
  await until('every opponent to be notified', () => tables.every(({ black }) => notified.has(black.id)));
  await stage.close();
  return [
    {
      work: '200 moves at once, all notified: the slowest acknowledgement',
      rookery: ms(Math.max(...waits)),
      baseline: '',
      ratio: '',
      target: 'under 3000 ms',
    },
  ];
}

async function fill(db: Database): Promise<void> {
  const history = sampleGame(1, 80);
  const started = newGame(
    {
      variant: 'standard',
      start: STANDARD_START,
      timeControl: { kind: 'days', days: 3 },
      players: { white: { id: '1', name: 'Ada' }, black: { id: '2', name: 'Boris' } },
    },
    Date.now(),
  );
  const game = {
    ...started,
    history,
    clock: { ...started.clock, afterPly: history.moves.map(() => 259_200_000) },
  };
  const row = {
    ...newRow(game, { guildId: '1', channelId: '1', parentChannelId: null, ownsThread: false }, Date.now()),
    boardOwedAt: null,
  };
  for (let first = 0; first < 110_000; first += 1000) {
    const data = Array.from({ length: 1000 }, (_, offset) => {
      const id = String(10n ** 18n + BigInt((first + offset) * 7919));
      const state =
        offset % 11 === 0
          ? { activeChannelId: id }
          : { activeChannelId: null, dueAt: null, awaitingId: null, reason: 'agreement' };
      return {
        ...row,
        guildId: id.slice(0, -3),
        channelId: id,
        whiteId: `${id}1`,
        blackId: `${id}2`,
        ...state,
      };
    });
    await (db as unknown as PersonalTransaction).game.createMany({ data });
  }
}

/** Wall time, with the bots in this process, so that a database server's share counts too. */
export async function fullDatabase(): Promise<Finding[]> {
  const contenders = [];
  for (const isFull of [true, false]) {
    const stage = await Stage.prepare();
    const bot = await startBot({
      config: parseConfig({ ...stage.double.environment, DATABASE_URL: stage.databaseUrl }),
      log: pino({ level: 'silent' }),
    });
    if (isFull) await fill(bot.db);
    contenders.push({ stage, bot });
  }
  const script = sansOf(sampleGame(2, 40));
  const [fullMove = 0, emptyMove = 0] = await alternate(
    9,
    ...contenders.map(({ stage }) => async () => {
      const [table] = await stage.games(1);
      return (await wallMs(async () => table?.play(...script))) / script.length;
    }),
  );
  const [fullPoll = 0, emptyPoll = 0] = await alternate(
    301,
    ...contenders.map(
      ({ bot }) =>
        () =>
          wallMs(() => bot.settle()),
    ),
  );
  for (const { stage, bot } of contenders) await bot.stop().then(() => stage.close());
  const beside = 'with 10,000 live and 100,000 finished games, beside none';
  return [
    {
      work: `A move ${beside}`,
      rookery: ms(fullMove),
      baseline: ms(emptyMove),
      ratio: times(fullMove / emptyMove),
      target: 'at most 1.3x',
    },
    {
      work: `An idle poll ${beside}`,
      rookery: ms(fullPoll),
      baseline: ms(emptyPoll),
      ratio: times(fullPoll / emptyPoll),
      target: 'at most 1.3x',
    },
  ];
}

/** Each round has new members and new channels, so a cache that grew with them would show. */
export async function memory(): Promise<Finding[]> {
  const stage = await (await Stage.prepare()).start();
  const samples: number[] = [];
  for (let round = 0; round < 20; round++) {
    const tables = await stage.games(10);
    await Promise.all(
      tables.map((table, index) => table.play(...sansOf(unfinishedGame(round * 10 + index, 100)))),
    );
    samples.push(Math.round(stage.usage().residentMb));
    stage.double.world.messages.clear();
  }
  await stage.close();
  const quarters = [4, 9, 14, 19].map((round) => samples[round]).join(', ');
  return [
    {
      work: 'Memory after each 5,000 of 20,000 moves',
      rookery: `${quarters} MB (most: ${Math.max(...samples)})`,
      baseline: '',
      ratio: '',
      target: 'flat, under 300 MB',
    },
  ];
}
