import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { restoreMove } from '../../src/chess/notation/stored-history.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { openDatabase } from '../../src/db/database.js';
import { settleRatings } from '../../src/features/ratings/ledger.js';
import { GameService } from '../../src/service/game-service.js';
import { GameStore } from '../../src/service/game-store.js';
import { holdInterruptedClocks } from '../../src/service/interrupted-clocks.js';
import { MemberData } from '../../src/service/member-data.js';
import { Presence } from '../../src/service/presence.js';
import { Settlement } from '../../src/service/settlement.js';
import { LoopBudget } from '../../src/support/loop-budget.js';
import { unwrap } from '../../src/support/result.js';
import { Tasks } from '../../src/support/tasks.js';
import { HOUR, MINUTE } from '../../src/support/time.js';
import { ServerOutages } from '../../src/work/server-outages.js';
import { Uptime } from '../../src/work/uptime.js';
import { scratchDatabaseUrl } from '../helpers/scratch.js';

/** The service alone, on a real database, with no Discord. */
async function service() {
  const database = await openDatabase(await scratchDatabaseUrl(), 'bot');
  onTestFinished(() => database.close());
  const { db } = database;
  const time = { now: Date.UTC(2027, 0, 4) };
  const now = () => time.now;
  const log = pino({ level: 'silent' });
  const shards = { count: 1, ids: [0] };
  const memberData = new MemberData(database, now);
  const settlement = new Settlement({ db, memberData, now });
  const outages = { holdClocks: holdInterruptedClocks, onRecovery() {} };
  const servers = new ServerOutages({
    db,
    shards,
    presenceOf: () => 'here',
    log,
    ...outages,
    now,
    steady: now,
  });
  const uptime = new Uptime({
    db,
    shards,
    servers,
    stopwatch: () => 0,
    steady: now,
    tasks: new Tasks(log),
    log,
    ...outages,
    probe: async () => [0],
  });
  uptime.setConnected(0, true);
  const games = new GameService({
    budget: new LoopBudget(() => 0),
    presence: new Presence(Date.now),
    store: new GameStore(database),
    uptime,
    settlement,
    memberData,
    log,
    now,
    steady: now,
  });
  const start = (channelId: string, terms = {}) =>
    games.start(
      {
        variant: 'standard',
        start: STANDARD_START,
        players: { white: { id: '1', name: 'Ada' }, black: { id: '2', name: 'Boris' } },
        timeControl: { kind: 'minutes', minutes: 5, incrementSeconds: 0 },
        isRated: true,
        ...terms,
      },
      { guildId: '1', channelId, parentChannelId: null, ownsThread: false },
    );
  return { db, time, shards, games, settlement, uptime, start };
}

test('a game starts with no interaction, once a channel and once a rematch', async () => {
  const { start } = await service();
  expect(await start('10', { isMandatory: true })).toMatchObject({
    value: { isRated: true, isBoardOwed: true, game: { isMandatory: true } },
  });
  expect(await start('10')).toMatchObject({ refusal: { code: 'channel-busy' } });
  expect(await start('11', { rematchOf: 1 })).toMatchObject({ ok: true });
  expect(await start('12', { rematchOf: 1 })).toMatchObject({ refusal: { code: 'rematch-exists' } });
});

test('an action gives back downtime and tells the watchers by itself, whatever one of them does', async () => {
  const { games, uptime, time, start } = await service();
  const seen: string[] = [];
  games.watch(() => {
    throw new Error('A faulty watcher');
  });
  const unwatch = games.watch(({ version }, { type }) => seen.push(`${type} ${version}`));
  await games.startClock(unwrap(await start('10')));
  await uptime.beat();
  uptime.setConnected(0, false);
  time.now += HOUR;
  uptime.setConnected(0, true);
  const moved = unwrap(
    await games.act({ channelId: '10' }, { type: 'move', by: '1', move: restoreMove('e2e4') }),
  );
  expect([moved.game.outcome, seen]).toEqual([undefined, [`move ${moved.version}`]]);
  unwatch();
  await games.act({ channelId: '10' }, { type: 'move', by: '2', move: restoreMove('e7e5') });
  expect(seen).toHaveLength(1);
});

test('a result stays owed, with nothing half settled, until every settler has taken it', async () => {
  const { db, games, settlement, time, start } = await service();
  const taken: string[] = [];
  let isBroken = true;
  settlement.register(settleRatings);
  settlement.register(async (_tx, { outcome }) => {
    if (isBroken) throw new Error('A faulty settler');
    taken.push(outcome.reason);
  });
  const { id } = unwrap(await start('10'));
  const moderator = { id: '3', name: 'Mod' };
  for (const [by, text] of [
    ['1', 'e2e4'],
    ['2', 'e7e5'],
  ] as const)
    await games.act({ id }, { type: 'move', by, move: restoreMove(text) });
  expect(await games.act({ id }, { type: 'adjudicate', result: 'white', moderator })).toMatchObject({
    value: { isResultOwed: true },
  });
  expect(await db.rating.count()).toBe(0);
  isBroken = false;
  time.now += MINUTE;
  await Promise.all([1, 2, 3].map(() => settlement.debt.pay(id, new AbortController().signal)));
  expect(await db.rating.findMany()).toMatchObject([{ games: 1 }, { games: 1 }]);
  await games.act({ id }, { type: 'void', moderator });
  expect([taken, await db.rating.count()]).toEqual([['adjudication', 'voided'], 0]);
});

test('a stored value that is not known is an error, and not a guess', async () => {
  const { db, games, start } = await service();
  await start('10');
  await db.game.updateMany({ data: { variant: 'shogi' } });
  await expect(games.ongoing('10')).rejects.toThrow(/standard/);
});
