import { REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { freePort } from '../../sandbox/free-port.js';
import { Table } from '../../sandbox/table.js';
import { briefRest } from '../../src/discord/kit/application.js';
import { HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { launch, rookery } from '../helpers/cli.js';
import { emptyClub, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';

const doctor = (settings: Record<string, string>, ...args: string[]) =>
  rookery(['doctor', ...args], { env: { ...settings, ENGINE_PATH: fakeEngine('e2e4').path } });

test('a burst of requests keeps under the global limit, which a client with no pacing runs into', async () => {
  const club = await emptyClub();
  const { token, limits, environment } = club.double;
  const burst = (rest: REST) =>
    Promise.all(Array.from({ length: 70 }, () => rest.get(Routes.channel(club.table().channel.id))));
  await burst(briefRest(token, environment.DISCORD_API_URL));
  // A busy machine can bunch a few.
  expect(limits.refused.splice(0).length).toBeLessThan(10);
  const unpaced = { api: environment.DISCORD_API_URL, globalRequestsPerSecond: 1000 };
  limits.global = { count: 30, within: SECOND };
  await burst(new REST(unpaced).setToken(token));
  expect(limits.refused.length).toBeGreaterThan(20);
});

test('a board that meets a long limit is not sent again before Retry-After, and its clock waits', async () => {
  const club = await openClub();
  const game = await club.game({ time: '1+0' });
  await game.play('e4', 'e5');
  const tries = () => club.double.requests.filter((line) => line.endsWith('/messages')).length;
  club.double.inject = (line) => (line.startsWith('POST') ? { status: 429, retryAfter: 90 } : undefined);
  game.white.send(game.channel, 'move', { move: 'Nf3' });
  await until('a try', tries);
  await club.pass(89 * SECOND);
  club.double.inject = undefined;
  expect(tries()).toBe(1);
  await club.pass(SECOND);
  expect(game.board.content).toMatch(new RegExp(`Nf3[^]*<t:${(club.time + MINUTE) / SECOND}:R>`));
});

test.each([
  [true, /for 60 more minutes/],
  [false, /does not say for how long/],
])('under a ban (timed: %s), start and doctor say so after one request each', async (isTimed, length) => {
  const club = await emptyClub();
  club.double.limits.ban(HOUR, isTimed);
  const bot = launch(club.settings);
  await until('the warning', () => length.test(bot.output));
  expect(await doctor(club.settings, '--channel', club.table().channel.id)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +token: Discord is refusing requests from this address/),
  });
  expect(club.double.requests).toHaveLength(2);
  expect(await bot.kill('SIGTERM')).toBe(0);
});

test('a start under a ban goes on by itself once that is over', async () => {
  const club = await emptyClub();
  club.double.limits.ban(3 * SECOND);
  const bot = launch(club.settings);
  await until('the warning', () => bot.output.includes('for 1 more minute.'));
  club.time += 3 * SECOND;
  await until('the start', () => bot.output.includes('Ready'));
  expect(club.double.limits.refused).toHaveLength(1);
});

test('a study that finds no thread is told how long to wait', async () => {
  const club = await openClub();
  club.double.limits.threads = { count: 1, within: 2 * MINUTE };
  const { white, channel } = club.table();
  await white.slash(channel, 'study');
  expect((await white.slash(channel, 'study', { name: 'Another' })).content).toContain(
    'no more here for 2 minutes.',
  );
});

test('a gateway that keeps refusing is tried at growing pauses, is logged, and fails the doctor', async () => {
  const club = await emptyClub();
  const { gateway } = club.double;
  gateway.isDown = true;
  const bot = launch(club.settings);
  await until('four tries', () => gateway.handshakes.length >= 4);
  const [, , third, fourth] = gateway.handshakes;
  expect(fourth! - third!).toBeGreaterThan(1400);
  expect(bot.output).toMatch(/close code 4000.*gateway refuses the connection/);
  expect(await doctor(club.settings)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/FAIL +gateway: .*close code 4000/),
  });
  gateway.isDown = false;
  await bot.ready();
});

test('a 502 at the first handshake is tried again', async () => {
  const club = await emptyClub();
  club.double.gateway.badHandshakes = 1;
  await club.start();
  expect((await (await club.game()).play('e4')).content).toMatch(/1\. e4/);
  expect(club.double.gateway.handshakes).toHaveLength(2);
});

test('a live link to localhost is given as text, since Discord refuses it in a button', async () => {
  const PUBLIC_URL = `http://localhost:${await freePort()}`;
  const club = await openClub({ PUBLIC_URL });
  const { white, channel } = await club.game();
  expect(await white.slash(channel, 'live')).toMatchObject({
    content: expect.stringContaining(PUBLIC_URL),
    components: [],
  });
});

test('a team in a thread is told that only 250 of its role are called, and in a channel all are', async () => {
  const club = await openClub();
  const team = club.world.addRole(club.guild, 'Juniors');
  for (let count = 0; count < 260; count++) club.member('Junior', { roles: [team.id] });
  const { channel, black: opponent } = club.table();
  const boardIn = async (table: Table) => {
    await club
      .moderator()
      .slash(table.channel, 'vote start', { team, opponent, color: 'white', window: '1d' });
    const board = await table.post(/it is your turn/);
    return [
      club.world.reached(board).filter(({ roles }) => roles).length,
      board.content.includes('at most 250'),
    ];
  };
  expect(await boardIn(new Table(club.double, club.world.addThread(channel)))).toEqual([250, true]);
  expect(await boardIn(club.table())).toEqual([260, false]);
});
