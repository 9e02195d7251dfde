// Plays many games through the double while everything around the bot fails, then checks that nothing was lost
// (no move, conditional move, ballot, study edit, Storm move, try at an exercise or linked account), and that no flag was unfair, no rating or role wrong and no deletion left unfinished.
// Some games are played on the live board's sockets, and two against the computer. It goes on past its time until every kind of disaster has struck.
// `npm run soak -- --seconds 120 --games 40 --seed 1`. With TEST_POSTGRES_URL set it runs on that server, and
// `--restart-database COMMAND` says how to restart it.

import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Database, openDatabase } from '../../src/db/database.js';
import { MOST_VOTE_GAMES } from '../../src/features/vote/vote-store.js';
import { freePort } from '../free-port.js';
import { OTHER_RULES } from '../other-rules.js';
import { seeded } from '../random-games.js';
import { SiteDoubles } from '../sites/doubles.js';
import { Stage } from '../stage.js';
import { Table } from '../table.js';
import { BLITZ_TIME, BlitzGame } from './blitz-game.js';
import { ComputerGame } from './computer-game.js';
import { disasters, requestFaults } from './faults.js';
import { OldClub } from './old-club.js';
import { PlanningGame } from './planning-game.js';
import { SoakGame } from './soak-game.js';
import { SoakHomework } from './soak-homework.js';
import { SoakLearner } from './soak-learner.js';
import { SoakLinker } from './soak-linker.js';
import { SoakStorm } from './soak-storm.js';
import { SoakStudy } from './soak-study.js';
import { SOCKET_TIME, SocketGame } from './socket-game.js';
import { VotingGame } from './voting-game.js';
import { Weather } from './weather.js';

const RECOVERY_LIMIT_MS = 90_000;
/** A lane is a series of blitz games. One of them lasts about this long, or longer through outages. */
const BLITZ_SECONDS = 30;
const STUDIES = 3;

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
const sites = await SiteDoubles.start();
// An empty `BACKUP_DIR` is the default, under which a start makes a backup.
const settings = { ...sites.environment, BACKUP_DIR: '', PUBLIC_URL: `http://127.0.0.1:${await freePort()}` };
const counts: Record<string, number> = {};
const count = (name: string, by = 1): void => {
  counts[name] = (counts[name] ?? 0) + by;
};

async function storm(
  stage: Stage,
  club: OldClub,
  games: readonly Pick<SoakGame, 'play'>[],
  lanes: readonly BlitzGame[][],
  onSockets: readonly SocketGame[],
  againstComputer: readonly ComputerGame[],
): Promise<void> {
  const end = Date.now() + Number(values.seconds) * 1000;
  const weather = new Weather(stage.double, requestFaults(pick, count));
  const strikes = Object.entries(disasters(stage, weather, values['restart-database'], settings));
  let calmAt = Number.POSITIVE_INFINITY;
  const goesOn = (): boolean => Date.now() < calmAt;
  const waits = (): boolean => Date.now() < calmAt + RECOVERY_LIMIT_MS;
  const playing = Promise.all([
    club.churn(goesOn),
    ...games.map((game) => game.play(goesOn)),
    ...lanes.map(async (lane) => {
      for (const game of lane) if (goesOn()) await game.playToTheFlag(weather, goesOn, waits);
    }),
    ...againstComputer.map((game) => game.playToTheCalm(weather, goesOn, waits)),
    ...onSockets.map((game, index) => {
      // Every other one ends in the thick of it, so that its result has to get through.
      const endsAt = index % 2 === 0 ? Number.POSITIVE_INFINITY : end - pick(Number(values.seconds) * 750);
      return game.playToTheEnd(weather, () => goesOn() && Date.now() < endsAt, waits);
    }),
  ]);
  for (let turn = 0; Date.now() < end || turn < strikes.length; turn++) {
    await sleep(1000 + pick(2500));
    if (stage.hasExited) throw new Error(`The bot exited by itself: ${stage.output.slice(-2000)}`);
    const [name, strike] = strikes[turn % strikes.length]!;
    count(name);
    console.log(new Date().toISOString(), name);
    await strike();
  }
  calmAt = Date.now();
  weather.clear();
  await playing;
}

/** The rows themselves, so that a failure can show them. */
async function owedWork(db: Database): Promise<object[]> {
  const isSet = { not: null };
  return [
    ...(await db.game.findMany({ where: { OR: [{ boardOwedAt: isSet }, { resultOwedAt: isSet }] } })),
    ...(await db.study.findMany({ where: { boardOwedAt: isSet } })),
    ...(await db.recalculation.findMany()),
    ...(await db.openingDebt.findMany({ take: 5 })),
    ...(await db.erasure.findMany({ where: { userId: isSet } })),
  ];
}

function totals(
  tables: readonly Record<string, number>[],
  combine = (a: number, b: number): number => a + b,
): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const [name, value] of tables.flatMap((table) => Object.entries(table)))
    sums[name] = combine(sums[name] ?? 0, value);
  return sums;
}

/** Returns the number of failures. */
async function audit(
  stage: Stage,
  club: OldClub,
  games: readonly SoakGame[],
  blitz: readonly BlitzGame[],
  votes: readonly VotingGame[],
  onSockets: readonly SocketGame[],
  againstComputer: readonly ComputerGame[],
  lessons: readonly (SoakStudy | SoakHomework | SoakLearner | SoakStorm | SoakLinker)[],
): Promise<number> {
  const deadline = Date.now() + RECOVERY_LIMIT_MS;
  const inTime = (): boolean => Date.now() < deadline;
  const wentOn = await Promise.all(games.map((game) => game.advance(inTime)));
  await Promise.all(votes.map((vote) => vote.audit(inTime)));
  const database = await openDatabase(stage.databaseUrl, 'tool');
  let owed = await owedWork(database.db);
  for (; inTime() && owed.length > 0; owed = await owedWork(database.db)) await sleep(200);
  if (owed.length > 0) console.error(`Work is still owed at ${Date.now()}:`, owed);
  const { done, failures: clubFailures } = await club.audit(database.db);
  const entries = await database.db.ratingEntry.findMany({ select: { gameId: true } });
  const rows = await database.db.game.findMany();
  const taught = await Promise.all(lessons.map((lesson) => lesson.audit(database.db)));
  await database.close();

  const rowOf = ({ table }: { table: Table }) => rows.find(({ channelId }) => channelId === table.channel.id);
  const live = onSockets.map((game) => game.audit(rowOf(game)!));
  const sparred = againstComputer.map((game) => game.audit(rowOf(game)!));
  const failures = {
    'moves lost': 0,
    'games with a doubled or wrong move': 0,
    'boards never posted': 0,
    'games stuck': 0,
    'unfair flags': 0,
    'flags that never fell': 0,
    'flags not rated once': 0,
    'conditional moves lost': 0,
    'conditional moves unasked': 0,
    ...totals(votes.map((vote) => vote.failures)),
    ...totals([...live, ...sparred].map((game) => game.failures)),
    ...totals(taught.map((lesson) => lesson.failures)),
    ...clubFailures,
    'work still owed': owed.length,
  };
  const overcharges = [0];
  for (const [index, game] of [...games, ...blitz].entries()) {
    const row = rowOf(game);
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
    if (game instanceof PlanningGame) {
      count('conditional moves played', game.conditionalMoves);
      failures['conditional moves lost'] += game.lost(plies);
      failures['conditional moves unasked'] += game.unasked;
    }
    if (game instanceof BlitzGame) {
      count('flags', Number(game.isFlagged));
      if (row) overcharges.push(game.overcharge(plies, [row.whiteLeft, row.blackLeft]));
      failures['unfair flags'] += Number(game.isUnfair(plies));
      failures['flags that never fell'] += Number(game.sent > 0 && row?.reason !== 'timeout');
      if (row?.reason === 'timeout')
        failures['flags not rated once'] += Number(
          entries.filter(({ gameId }) => gameId === row.id).length !== 2,
        );
      continue;
    }
    failures['games stuck'] += Number(!wentOn[index]);
    if (!wentOn[index]) {
      const board = stage.double.world.messages.get(row?.boardMessageId ?? '');
      console.error('A game is stuck. Its row, and the message recorded as its board:', row, board);
    }
  }
  count('most ms overcharged in a game', Math.max(...overcharges));
  console.table({
    games: games.length,
    ...counts,
    ...totals(votes.map((vote) => vote.done)),
    ...totals([...live, ...sparred].map((game) => game.done)),
    ...totals(
      live.map((game) => game.worst),
      Math.max,
    ),
    ...totals(taught.map((lesson) => lesson.done)),
    ...done,
    ...failures,
  });
  return Object.values(failures).reduce((sum, failed) => sum + failed);
}

const stage = await Stage.prepare();
try {
  const club = new OldClub(stage.double, seeded(seed));
  const empty = await openDatabase(stage.databaseUrl, 'tool');
  await club.storePast(empty.db);
  await empty.close();
  await stage.start(settings);
  const games = (await stage.games(Number(values.games))).map(
    (table, index) => new (index % 2 === 0 ? SoakGame : PlanningGame)(table, seed * 1000 + index, pick),
  );
  for (const [index, rules] of OTHER_RULES.entries()) {
    const [table] = await stage.games(1, { variant: rules.name });
    games.push(new ((seed + index) % 2 === 0 ? SoakGame : PlanningGame)(table!, seed, pick, rules));
  }
  const votes = await Promise.all(
    Array.from({ length: MOST_VOTE_GAMES }, () =>
      new VotingGame(stage.double, Table.in(stage.double, stage.guild), pick).start(),
    ),
  );
  const studies = await Promise.all(
    Array.from({ length: STUDIES }, () =>
      new SoakStudy(stage.double, Table.in(stage.double, stage.guild), pick).start(),
    ),
  );
  const homework = await new SoakHomework(stage.double, Table.in(stage.double, stage.guild), pick).start();
  const lessons = [
    ...studies,
    homework,
    new SoakLearner(stage.double, Table.in(stage.double, stage.guild), pick),
    await new SoakStorm(Table.in(stage.double, stage.guild), pick).start(),
    await new SoakLinker(stage.double, sites, Table.in(stage.double, stage.guild), pick).start(),
  ];
  const lanes: BlitzGame[][] = [];
  while (lanes.length < Number(values.games) / 2) {
    const tables = await stage.games(Math.ceil(Number(values.seconds) / BLITZ_SECONDS) + 1, {
      time: BLITZ_TIME,
    });
    lanes.push(tables.map((table) => new BlitzGame(table, pick(1_000_000), pick)));
  }
  const onSockets = await Promise.all(
    (await stage.games(Math.ceil(Number(values.games) / 2), { time: SOCKET_TIME })).map((table) =>
      new SocketGame(table, pick(1_000_000), pick).askForLinks(),
    ),
  );
  const againstComputer = await Promise.all(
    [true, false].map((isTimed) =>
      new ComputerGame(Table.in(stage.double, stage.guild), pick, isTimed).start(),
    ),
  );
  const byChannel = new Map(
    [...games, ...votes, ...lanes.flat(), ...onSockets, ...againstComputer].map((game) => [
      game.table.channel.id,
      game,
    ]),
  );
  stage.double.world.on('message', (message) => byChannel.get(message.channel_id)?.notice(message));
  await storm(stage, club, [...games, ...votes, ...lessons], lanes, onSockets, againstComputer);
  const failures = await audit(stage, club, games, lanes.flat(), votes, onSockets, againstComputer, lessons);
  process.exitCode = failures > 0 ? 1 : 0;
} finally {
  await stage.close();
  sites.close();
}
