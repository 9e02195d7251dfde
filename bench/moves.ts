import { until } from '../sandbox/bot-process.js';
import { sansOf, unfinishedGame } from '../sandbox/random-games.js';
import { Stage } from '../sandbox/stage.js';
import { isBoard, type Table } from '../sandbox/table.js';
import { packageFile } from '../src/support/package-file.js';
import { alternate, type Finding, ms, times } from './measure.js';
import { sampleGame } from './sample-games.js';

const GAMES = 10;

/** Plays the same stretch of each game at once, and returns the bot's CPU time for one move. */
export async function costOfMove(
  stage: Stage,
  tables: readonly Table[],
  scripts: readonly string[][],
  from: number,
  to: number,
  andThen?: () => Promise<unknown>,
): Promise<number> {
  const cost = await stage.cpuMs(async () => {
    await Promise.all(tables.map((table, index) => table.play(...(scripts[index] ?? []).slice(from, to))));
    await andThen?.();
  });
  return cost / (tables.length * (to - from));
}

/** The CPU time of a whole `/move` in each of these bots. Rookery is the one without a command. */
export async function moveCosts(commands: readonly (string[] | undefined)[]): Promise<number[]> {
  const scripts = Array.from({ length: GAMES }, (_, seed) => sansOf(sampleGame(seed, 60)));
  const contenders = [];
  for (const command of commands) {
    const stage = await (await Stage.prepare()).start({}, command);
    const tables = await stage.games(GAMES);
    // Deleting the old boards is part of Rookery's cost, so it is waited for.
    const swept = command
      ? undefined
      : () =>
          until(
            'the sweep',
            () => tables.every((table) => table.posts().filter(isBoard).length === 1),
            60_000,
          );
    let ply = 0;
    const round = (): Promise<number> => costOfMove(stage, tables, scripts, ply, (ply += 15), swept);
    await round();
    contenders.push({ stage, round });
  }
  const costs = await alternate(3, ...contenders.map(({ round }) => round));
  for (const { stage } of contenders) await stage.close();
  return costs;
}

export async function wholeMove(): Promise<Finding[]> {
  const ordinaryBot = [
    process.execPath,
    '--import',
    import.meta.resolve('tsx'),
    packageFile('bench/ordinary-bot.ts'),
  ];
  const [ours = 0, theirs = 0] = await moveCosts([undefined, ordinaryBot]);
  return [
    {
      work: 'A whole /move, with its delete',
      rookery: ms(ours),
      baseline: ms(theirs),
      ratio: times(theirs / ours),
      target: '5x less CPU',
    },
  ];
}

export async function lateMove(): Promise<Finding[]> {
  const scripts = Array.from({ length: GAMES }, (_, seed) => sansOf(unfinishedGame(seed, 315)));
  const stage = await (await Stage.prepare()).start();
  const old = await stage.games(GAMES);
  await costOfMove(stage, old, scripts, 0, 285);
  let ply = 285;
  const early = async (): Promise<number> => {
    const young = await stage.games(GAMES);
    const fresh = young.map((_, index) => sansOf(unfinishedGame(ply + index, 15)));
    await costOfMove(stage, young, fresh, 0, 5);
    return costOfMove(stage, young, fresh, 5, 15);
  };
  const [atTen = 0, late = 0] = await alternate(3, early, () =>
    costOfMove(stage, old, scripts, ply, (ply += 10)),
  );
  await stage.close();
  return [
    {
      work: 'A move at ply 300, beside one at ply 10',
      rookery: ms(late),
      baseline: ms(atTen),
      ratio: times(late / atTen),
      target: 'at most 1.5x',
    },
  ];
}
