import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { freePort } from '../../sandbox/free-port.js';
import { withSqlite } from '../../src/db/sqlite-files.js';
import { identifyDelay } from '../../src/discord/kit/identify-budget.js';
import { launch, rookery } from '../helpers/cli.js';
import { emptyClub, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';

const health = async (port: string) => {
  const response = await fetch(`http://127.0.0.1:${port}/healthz`);
  return { status: response.status, ...(await response.json()) };
};

test('a second bot on one SQLite file is refused, while the command line works beside the first', async () => {
  const club = await emptyClub({ DATABASE_URL: scratchSqliteUrl() });
  await launch(club.settings).ready();
  const second = launch(club.settings);
  expect([await second.exited, second.output]).toEqual([
    1,
    expect.stringMatching(/^Another Rookery is already running.*PostgreSQL/m),
  ]);
  expect(
    await rookery(['doctor'], { env: { ...club.settings, ENGINE_PATH: fakeEngine('e2e4').path } }),
  ).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok +database: .* up to date/),
  });
  expect(club.double.gateway.identifiesLeft).toBe(999);
});

test('SIGTERM finishes the move that is under way', async () => {
  const club = await emptyClub();
  const bot = await launch(club.settings).ready();
  const game = await club.game();
  club.double.inject = async (line) => {
    if (!line.endsWith('/callback')) return undefined;
    void bot.kill('SIGTERM');
    await until('the bot to begin stopping', () => bot.output.includes('Stopping'));
    return { status: 404, code: 10062 };
  };
  game.white.send(game.channel, 'move', { move: 'e4' });
  expect(await bot.exited).toBe(0);
  expect(game.board.content).toMatch(/1\. e4/);
});

test('a fatal gateway close exits with its reason', async () => {
  const club = await emptyClub();
  const bot = await launch(club.settings).ready();
  club.double.gateway.drop(4011);
  expect(await bot.exited).toBe(1);
  expect(bot.output).toMatch(/Discord needs more shards.*4011\)\.\n$/);
});

test('a start waits when, and only when, few identifies are left', async () => {
  expect(
    [1000, 60, 31, 11, 0].map((remaining) => identifyDelay({ remaining, reset_after: 1000 }, 1)),
  ).toEqual([0, 0, 50, 1000, 1000]);
  const club = await emptyClub();
  club.double.gateway.identifiesLeft = 3;
  const bot = launch(club.settings);
  await until('the warning', () => bot.output.includes('this start waits'));
  await sleep(300);
  expect([club.double.gateway.identifiesLeft, await bot.kill('SIGTERM')]).toEqual([3, 0]);
});

test('a locked database gets "not saved", /healthz says so, and the move can be sent again', async () => {
  const HEALTH_PORT = await freePort();
  const club = await openClub({ DATABASE_URL: scratchSqliteUrl(), HEALTH_PORT });
  const game = await club.game();
  await club.bot.settle();
  await withSqlite(club.settings.DATABASE_URL!.slice(5), async (client) => {
    await client.execute('BEGIN IMMEDIATE');
    const answer = await game.white.slash(game.channel, 'move', { move: 'e4' });
    expect([isPrivate(answer), answer.content]).toEqual([
      true,
      expect.stringMatching(/not saved.*try again/),
    ]);
    await club.pass(1000);
    expect(await health(HEALTH_PORT)).toMatchObject({
      status: 503,
      ok: false,
      gateway: true,
      database: false,
    });
    await client.execute('ROLLBACK');
  });
  await game.play('e4');
  await club.bot.settle();
  expect((await health(HEALTH_PORT)).status).toBe(200);
  expect(club.errors.splice(0)).not.toEqual([]);
});

test.runIf(!spawnSync('prlimit', ['--version']).error)(
  'a disk that takes no more gets "not saved", never a false success',
  async () => {
    const club = await emptyClub({ DATABASE_URL: scratchSqliteUrl() });
    const bot = await launch(club.settings).ready();
    const limitFiles = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${bot.child.pid}`, `--fsize=${bytes}:`]);
    const game = await club.game();
    const waiting = club.table();
    const challenge = await waiting.challenge();

    limitFiles('1');
    const answers = [
      await game.white.slash(game.channel, 'move', { move: 'd4' }),
      await club.table().challenge(),
      await waiting.black.tap(challenge, /Accept/),
      await game.white.slash(game.channel, 'settings', { words: true }),
    ];
    expect(answers.map(({ content }) => content)).toEqual(Array(4).fill(expect.stringMatching(/not saved/)));
    limitFiles('unlimited');
    await game.play('e4');
    await bot.kill();
    await launch(club.settings).ready();
    expect(await game.fen()).toMatch(/4P3.* b /);
  },
);

test('/healthz follows the gateway, and /metrics counts games and commands', async () => {
  const HEALTH_PORT = await freePort();
  const club = await openClub({ HEALTH_PORT });
  await (await club.game()).play('e4');
  await club.bot.settle();
  const metrics = await (await fetch(`http://127.0.0.1:${HEALTH_PORT}/metrics`)).text();
  expect(metrics).toContain('rookery_live_games 1\n');
  expect(metrics).toContain('rookery_interactions_total{name="/move",outcome="ok"} 1\n');

  club.double.gateway.isDown = true;
  club.double.gateway.drop(4000);
  await until('the bot to notice', () => !club.bot.isConnected());
  expect(await health(HEALTH_PORT)).toMatchObject({ status: 503, ok: false, gateway: false, database: true });
  club.double.gateway.isDown = false;
  await until('the bot to resume', async () => (await health(HEALTH_PORT)).ok);
});

test('/healthz tells of a server that is unavailable and of a ban, and not of a server that has removed the bot', async () => {
  const HEALTH_PORT = await freePort();
  const club = await openClub({ HEALTH_PORT });
  const becomes = async (ok: boolean) => {
    await until('the health check', async () => {
      await club.pass(20_000);
      return (await health(HEALTH_PORT)).ok === ok;
    });
    return health(HEALTH_PORT);
  };
  club.world.makeUnavailable(club.guild);
  expect(await becomes(false)).toEqual({
    status: 503,
    ok: false,
    gateway: true,
    database: true,
    unavailableServers: 1,
  });
  club.world.removeBot(club.guild);
  await becomes(true);
  club.double.inject = () => ({ status: 429, retryAfter: 3600 });
  expect(await becomes(false)).toMatchObject({ status: 503, gateway: false });
  club.double.inject = undefined;
  await becomes(true);
});

test('doctor reads a .env from Notepad, and gives a fix for each failure', async () => {
  const club = await emptyClub();
  const cwd = scratchFolder();
  const save = (text: string) =>
    writeFileSync(
      join(cwd, '.env'),
      `\ufeffDISCORD_API_URL=${club.settings.DISCORD_API_URL}\r\n${text}\r\n`,
      'utf16le',
    );
  save(`DISCORD_TOKEN = " Bot ${club.double.token} "`);
  const env = { ENGINE_PATH: fakeEngine('e2e4').path };
  expect(await rookery(['doctor'], { cwd, env })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/ok +token: It is Rookery's/),
  });

  save('DISCORD_TOKEN=wrong\r\nDATABASE_URL=postgresql://club:hunter2@127.0.0.1:1/chess');
  const { status, stdout } = await rookery(['doctor'], { cwd, env });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/FAIL +token: .*Reset Token.*\nFAIL +database: .*Check that the server is running/),
  ]);
  expect(stdout).not.toContain('hunter2');
});
