import { describe, expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { everyRow } from '../../sandbox/rows.js';
import type { SiteFault } from '../../sandbox/sites/faults.js';
import type { GameGiven } from '../../sandbox/sites/model.js';
import { GAMES_AN_ACCOUNT } from '../../src/features/elsewhere/site-game-store.js';
import { SITES, type Site } from '../../src/sites/site.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { insightsOfFile, pgnGame } from '../helpers/insights.js';
import { passForLimits } from '../helpers/limits.js';
import { link } from '../helpers/linking.js';
import { tracesOf } from '../helpers/seasons.js';

/** Ada, with an account on a site, which shows in the server. */
async function linked(site: Site = 'lichess') {
  const club = await openClub();
  const table = club.table();
  const double = club.sites[site];
  const account = await link(club, table.white, table.channel, { site, name: 'AdaPlays' });
  double.requests.length = 0;
  let made = 0;
  return {
    club,
    table,
    double,
    ada: table.white,
    add: (moves: string, more: Partial<GameGiven> = {}) =>
      double.addGame({
        white: account,
        black: 'SecretRival',
        moves,
        endedAt: club.time - DAY + ++made * MINUTE,
        ...more,
      }),
    ask: async (command: string, options = {}, asker: Member = table.white) =>
      (await asker.slash(table.channel, command, options)).content,
  };
}

test('the games of a stranger who has taken the name on Chess.com are not stored', async () => {
  const { club, double, ask } = await linked('chesscom');
  double.rename('AdaPlays', 'Augusta');
  double.addGame({ white: double.addAccount('AdaPlays'), black: 'Other', moves: 'e4 e5' });
  expect(await ask('insights')).toMatch(/no finished game/);
  expect(await club.bot.db.siteGame.count()).toBe(0);
});

describe.each(SITES)('games on %s', (site) => {
  test('are fetched as their owner asks, only the new ones, and without the opponent', async () => {
    const { club, double, add, ask } = await linked(site);
    add('e4 c5 Nf3 d6', { ending: 'time' });
    add('e4 c5 Nf3 d6', { white: 'SecretRival', black: 'AdaPlays' });
    add('e4 c5 Nf3 d6', { variant: 'kingofthehill' });
    add('e4 c5 Nf3 d6', { result: '*' });
    await club.pass(HOUR);
    expect(double.requests).toEqual([]);
    expect(await ask('insights')).toMatch(
      /from 2 games on .*White 1 of 1 and Black 0 of 1.*\*\*Won\*\* 1 on time\. \*\*Lost\*\* 1 by resignation.*\*\*Time/s,
    );
    const asked = double.requests.length;
    await ask('insights');
    expect(double.requests).toHaveLength(asked);

    add('d4 d5', { endedAt: club.time });
    await club.restart(MINUTE);
    expect(await ask('insights')).toMatch(/from 3 games on/);
    expect(double.requests.at(-1)).toMatch(site === 'lichess' ? /since=17/ : /games\/2027\/01/);
    expect(JSON.stringify(await everyRow(club.bot.db))).not.toMatch(/SecretRival/i);
  });

  test('are bounded, the oldest making room', async () => {
    const { club, add, ask } = await linked(site);
    add('b4 e5');
    expect(await ask('insights')).toMatch(/Polish/);
    for (let count = 0; count < GAMES_AN_ACCOUNT + 5; count++) add('e4 c5');
    await club.pass(MINUTE);
    expect(await ask('insights')).not.toMatch(/Polish/);
    expect(await club.bot.db.siteGame.count()).toBe(GAMES_AN_ACCOUNT);
  });

  test('that are stored are used while the site fails, and the answer says so', async () => {
    const { club, double, ada, add, ask } = await linked(site);
    add('e4 c5');
    await ask('repertoire add', { color: 'white', pgn: '1. d4' });
    await ask('insights');
    await club.pass(MINUTE);
    double.inject = () => ({ status: 503, body: 'html' });
    expect(await ask('insights')).toMatch(/from 1 game on.*I could fetch no new games from .*\. .* is down/s);
    const asked = double.requests.length;
    expect(await ask('openings', { player: ada.user })).toMatch(/1\. e4.*could fetch no new games/s);
    expect(await ask('repertoire list')).toMatch(/I checked 1 game.*could fetch no new games/s);
    expect(double.requests).toHaveLength(asked);
  });

  test('are kept through each kind of failure, and those that were missed come after it', async () => {
    const { club, double, add, ask } = await linked(site);
    add('e4 c5');
    await ask('insights');
    add('d4 d5');
    const failures: [SiteFault, RegExp][] = [
      [{ status: 'closed' }, /is down/],
      [{ status: 'cut' }, /is down/],
      [{ status: 200, body: 'html' }, /cannot read/],
      [{ status: 200, body: 'malformed' }, /cannot read/],
      [{ status: 404, body: 'html' }, /cannot read/],
      [{ status: 200, body: 'endless' }, /more than I can take/],
      [{ status: 403 }, /does not let me/],
      [{ status: 404 }, /nothing by that name/],
      [{ status: 429 }, /asked me to wait/],
    ];
    for (const [fault, cause] of failures) {
      passForLimits(MINUTE);
      await club.pass(MINUTE);
      double.inject = () => fault;
      const answer = await ask('insights');
      expect(answer).toMatch(/from 1 game on/);
      expect(answer).toMatch(cause);
    }
    double.inject = undefined;
    await club.pass(MINUTE);
    expect(await ask('insights')).toMatch(/from 2 games on/);
  });

  test('go with the link', async () => {
    const { club, add, ask } = await linked(site);
    add('e4 c5');
    expect(await ask('insights')).toMatch(/from 1 game on/);
    await ask('link', { remove: true });
    expect(await ask('insights')).toMatch(/no finished game/);
    expect([await club.bot.db.siteGame.count(), await club.bot.db.siteFetch.count()]).toEqual([0, 0]);
  });
});

test('a daily game on Lichess is not lost for ending after later ones', async () => {
  const { club, add, ask } = await linked();
  const daily = add('b4 e5', { result: '*', clock: { days: 3 }, endedAt: club.time - 5 * DAY });
  add('e4 c5');
  expect(await ask('insights')).toMatch(/from 1 game on/);
  daily.result = '1-0';
  await club.pass(MINUTE);
  expect(await ask('insights')).toMatch(/from 2 games on.*Polish/s);
});

test('a site that is slow holds up nothing else of that member, and is asked no more after an unlinking', async () => {
  const { club, table, double, ada, add, ask } = await linked();
  add('e4 c5');
  let [arrive, answer] = [() => {}, () => {}];
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  double.inject = () =>
    new Promise((resolve) => {
      answer = () => resolve(undefined);
      arrive();
    });
  const waiting = [ask('insights'), ask('openings', { player: ada.user })];
  await arrived;
  expect(await ask('puzzle')).toMatch(/Find the best/);
  expect((await insightsOfFile(club, table, pgnGame('AdaPlays', 'Zed', '1-0'))).content).toMatch(
    /for \*\*AdaPlays/,
  );
  await ask('link', { remove: true });
  double.inject = undefined;
  answer();
  await Promise.all(waiting);
  expect([await club.bot.db.siteGame.count(), await club.bot.db.siteFetch.count()]).toEqual([0, 0]);
  // The two of the fetch that was under way.
  expect(double.requests).toHaveLength(2);
});

test("another member sees them only where the account is shown, and the server's totals never count them", async () => {
  const { club, table, double, ada, add, ask } = await linked();
  await ask('link', { show: false });
  add('e4 c5 Nf3');
  add('Nf3 c5 e4 d6', { result: '0-1' });
  add('d4 d5', { white: 'SecretRival', black: 'AdaPlays' });
  const theirs = (command: string) => ask(command, { player: ada.user }, table.black);
  expect(await theirs('insights')).toMatch(/has no finished game/);
  expect(double.requests).toEqual([]);

  const own = await ada.slash(table.channel, 'openings', { player: ada.user });
  expect(own.content).toMatch(/as White: 2 games.*1\. e4\*\*.*White won 1/s);
  expect(JSON.stringify(own.components)).not.toMatch(/Game 0/);
  expect((await ada.tap(own, /^Nf3/)).content).toMatch(/1\.\.\. c5\*\*.*Black won 1/);
  expect(await ask('openings', { color: 'black' })).toMatch(/as Black: 1 game.*1\. d4\*\*.*White won 1/s);
  expect(await theirs('insights')).toMatch(/has no finished game/);
  expect(await theirs('openings')).toMatch(/: 0 games/);

  await ask('link', { show: true });
  expect(await theirs('insights')).toMatch(/3 games on Lichess/);
  expect(await theirs('openings')).toMatch(/as White: 2 games/);
  add('c4 e5');
  await club.pass(MINUTE);
  expect(await theirs('insights')).toMatch(/4 games on Lichess/);
  expect(await ask('openings')).toMatch(/this server: 0 games/);
});

test('the repertoire is checked in one summary, and a move that was missed since its drill comes due once', async () => {
  const { club, add, ask } = await linked();
  await ask('repertoire add', { color: 'white', pgn: '1. e4 e5 2. Nf3' });
  const drill = async (...moves: string[]) => {
    for (const move of moves) {
      await ask('repertoire drill');
      await ask('solve', { move });
    }
  };
  await drill('e4', 'Nf3');
  add('e4 e5 Bc4 Nf6');
  add('e4 c5');
  add('e4 e5 Nf3 Nc6');
  const messages = club.world.messages.size;
  expect(await ask('repertoire list')).toMatch(
    /^Nothing is due.*checked 3 games.*You left your repertoire in 1, most often with \[2\. Bc4\]\(<https:\/\/lichess.org\/\w+>\)\. Opponents left it in 1, most often with \[1\.\.\. c5\]/s,
  );
  await club.pass(HOUR);
  expect(club.world.messages.size).toBe(messages + 1);

  add('e4 e5 Bc4 Nf6', { endedAt: club.time });
  expect(await ask('repertoire list')).toMatch(/^Due: 1 to review.*repertoire in 2/s);
  await drill('Nf3');
  expect(await ask('repertoire list')).toMatch(/^Nothing is due/);
});

test('they are in the export, and go with a deletion', async () => {
  const { club, table, ada, add, ask } = await linked();
  add('e4 c5');
  await ask('insights');
  const menu = await ada.slash(table.channel, 'privacy');
  const [file] = (await ada.tap(menu, /Export/)).attachments;
  expect(JSON.parse(String(file!.data)).siteGames).toMatchObject([{ site: 'lichess', moves: 'e2e4 c7c5' }]);
  await ada.tap(await ada.tap(menu, /Delete/), /Yes/);
  await club.bot.settle();
  expect((await tracesOf(club, ada)).join()).not.toMatch(/Site/);
  expect(await club.bot.db.siteGame.count()).toBe(0);
});
