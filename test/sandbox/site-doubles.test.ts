import { expect, onTestFinished, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { SiteDoubles } from '../../sandbox/sites/doubles.js';
import { HOUR, MINUTE } from '../../src/support/time.js';

async function open() {
  const clock = { time: Date.UTC(2027, 0, 4) };
  const sites = await SiteDoubles.start(() => clock.time);
  onTestFinished(() => sites.close());
  const ask = (path: string, headers = {}, init: RequestInit = {}) =>
    fetch(`${(path.startsWith('/pub') ? sites.chesscom : sites.lichess).origin}${path}`, {
      headers: { 'user-agent': 'Test (test@example.org)', ...headers },
      redirect: 'manual',
      ...init,
    });
  const broken = () => sites.violations.splice(0).join('\n');
  return { lichess: sites.lichess, chesscom: sites.chesscom, clock, ask, broken };
}

test('Lichess keeps back the last moves of a game in play, and exports newest first', async () => {
  const { lichess, ask, broken, clock } = await open();
  lichess.addAccount('Sample', { ratings: { blitz: 1900 } });
  const old = lichess.addGame({
    white: 'Sample',
    black: { aiLevel: 3 },
    moves: 'd4',
    endedAt: clock.time - HOUR,
  });
  const game = lichess.addGame({
    white: 'Other',
    black: 'Sample',
    moves: 'e4 e5 Nf3 Nc6 d4 exd4',
    result: '*',
  });
  const exported = async (query: string) => {
    const response = await ask(`/api/games/user/sample?max=5&${query}`, { accept: 'application/x-ndjson' });
    return (await response.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  expect(await exported('')).toMatchObject([{ id: old.id, players: { black: { aiLevel: 3 } } }]);
  expect(await exported('ongoing=true&finished=false')).toMatchObject([
    { status: 'started', moves: 'e4 e5 Nf3 Nc6 d4' },
  ]);
  game.play('Nxd4 Nf6 Nc3');
  expect(await exported('ongoing=true&finished=false')).toMatchObject([{ moves: 'e4 e5 Nf3 Nc6 d4 exd4' }]);
  game.finish('0-1', 'time');
  expect(await exported('')).toMatchObject([
    { status: 'outoftime', moves: 'e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nc3' },
    { id: old.id },
  ]);
  expect(await (await ask(`/game/export/${game.id}`)).text()).toMatch(/BlackElo "1900".*%clk 0:05:00.*0-1/s);
  lichess.requiredToken = 'secret';
  expect((await ask('/api/games/user/sample?max=1')).status).toBe(401);
  expect(broken()).toBe('');
});

test('each rule of the sites is a violation when it is broken', async () => {
  const { lichess, chesscom, ask, broken, clock } = await open();
  const users = (count: number) =>
    ask('/api/users', {}, { method: 'POST', body: Array(count).fill('a').join() });
  await ask('/api/user/a', { 'user-agent': 'node' });
  await ask('/api/games/user/a');
  await ask('/api/nothing');
  await users(301);
  expect(broken()).toMatch(/User-Agent.*\n.*`max`\n.*no such route\n.*301 ids/);
  for (let batch = 0; batch < 26; batch++) await users(300);
  await ask('/api/user/a');
  expect(broken()).toMatch(/^.*8,000 users.*\n.*minute of a 429$/);
  clock.time += MINUTE;

  lichess.inject = (request) => (request.endsWith('slow') ? new Promise(() => {}) : undefined);
  const impatience = new AbortController();
  const slow = ask('/api/user/slow', {}, { signal: impatience.signal }).catch(() => {});
  await until('the request', () => lichess.requests.at(-1)?.endsWith('slow'));
  await ask('/api/user/a');
  expect(broken()).toMatch(/another request was open/);
  impatience.abort();
  await Promise.all([slow, ask('/api/user/a')]);
  expect(broken()).toBe('');

  chesscom.gone.add('a');
  expect((await ask('/pub/player/a')).status).toBe(410);
  await ask('/pub/player/a');
  expect(broken()).toMatch(/after a 410/);
});

test('Chess.com redirects names, honours ETags, lags, and files games by month', async () => {
  const { chesscom, ask, clock } = await open();
  const account = chesscom.addAccount('Sample');
  const { url } = chesscom.addGame({ white: 'Sample', black: 'Other', moves: 'e4' });
  chesscom.addGame({ white: 'Sample', black: 'Other', moves: 'd4', result: '*' });
  chesscom.rename(account, 'Renamed');
  chesscom.lag = HOUR;
  for (const name of ['sample', 'Renamed'])
    expect((await ask(`/pub/player/${name}/stats`)).headers.get('location')).toMatch(/\/renamed\/stats$/);
  const known = { 'if-none-match': (await ask('/pub/player/renamed')).headers.get('etag') };
  account.location = 'Here';
  expect((await ask('/pub/player/renamed', known)).status).toBe(304);
  clock.time += HOUR;
  expect(await (await ask('/pub/player/renamed', known)).json()).toMatchObject({ location: 'Here' });
  const games = async (rest: string) => (await ask(`/pub/player/renamed/games${rest}`)).json();
  expect(await games('/archives')).toEqual({ archives: [expect.stringMatching(/2027\/01$/)] });
  expect(await games('/2027/01')).toMatchObject({
    games: [{ url, white: { username: 'Renamed', result: 'win' } }],
  });
  expect(await games('')).toMatchObject({ games: [{ turn: 'black', time_class: 'daily' }] });
});
