import { describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { askForLink, linkIn } from '../../sandbox/live-client.js';
import { Table } from '../../sandbox/table.js';
import { transfer } from '../../src/operations/transfer.js';
import { SECOND } from '../../src/support/time.js';
import { FINAL_CLOSES } from '../../src/web/protocol.js';
import { Club, emptyClub } from '../helpers/club.js';
import { connect, LiveGame, liveClub, liveGame } from '../helpers/live.js';
import { POSTGRES_URL, scratchDatabaseUrl, scratchSqliteUrl } from '../helpers/scratch.js';
import { playRight, solvingPage } from '../helpers/solving.js';

describe.runIf(POSTGRES_URL).each(['an address each', 'one address'])('two processes with %s', (kind) => {
  async function twoProcesses() {
    const ports = [await freePort(), await freePort()];
    const [first, second] = ports.map((WEB_PORT, shard) => ({
      WEB_PORT,
      PUBLIC_URL: `http://127.0.0.1:${kind === 'one address' ? ports[0] : WEB_PORT}`,
      SHARD_COUNT: '2',
      SHARD_IDS: String(shard),
    }));
    const even = await emptyClub(first);
    const odd = new Club(even.double, { ...even.settings, ...second });
    onTestFinished(() => odd.stop());
    const table = Table.in(even.double, even.world.addGuild(String(3n << 22n)));
    await Promise.all([even.start(), odd.start()]);
    await table.start({ time: '3+0' });
    await odd.bot.settle();
    /** As a link that was made before the servers were shared out anew. */
    const atEven = (link: string) => `${first!.PUBLIC_URL}/live/${new URL(link).hash}`;
    const [white, black] = [
      await askForLink(table.white, table.channel),
      await askForLink(table.black, table.channel),
    ];
    const game = new LiveGame(odd, table, await connect(atEven(white)).ready(), await connect(black).ready());
    return { even, odd, game, atEven };
  }

  test('share one key, and a socket reaches the one that serves its game', async () => {
    const { even, odd, game } = await twoProcesses();
    await game.play('e4', 'e5');
    await game.table.white.slash(game.table.channel, 'move', { move: 'Nf3' });
    await game.white.sees(({ moves }) => moves.endsWith('g1f3'));
    await Promise.all([even.pass(20 * SECOND), odd.pass(20 * SECOND)]);
    expect([odd.gameChanges, await odd.bot.db.liveKey.count()]).toEqual([1, 1]);
    await askForLink(game.table.white, game.table.channel);
    expect(await game.white.closed()).toBe(FINAL_CLOSES.revoked);
  });

  test("run a race in its server's process, whichever one a socket reaches", async () => {
    const { even, odd, game, atEven } = await twoProcesses();
    const { white, black, channel } = game.table;
    const ada = await solvingPage(atEven(linkIn(await white.slash(channel, 'puzzle', { mode: 'race' }))));
    const bo = await solvingPage(await black.slash(channel, 'puzzle', { mode: 'race' }));
    await ada.do('start');
    await odd.pass(3 * SECOND);
    await playRight(ada, 2);
    await bo.sees(({ standings }) => standings[0]!.score === 2);
    await Promise.all([even.pass(100 * SECOND), odd.pass(100 * SECOND)]);
    expect((await game.table.post(/wins the puzzle race/)).content).toMatch(/2 points/);
  });

  test('have a page try again while that one is down', async () => {
    const { odd, game } = await twoProcesses();
    await game.play('e4');
    await odd.stop();
    expect([await game.white.closed(), await connect(game.white.link).closed()]).toEqual([1013, 1013]);
    await odd.start();
    expect((await connect(game.white.link).ready()).moves).toEqual(['e2e4']);
  });
});

test.runIf(POSTGRES_URL)('a link outlasts a move from SQLite to PostgreSQL', async () => {
  const [from, to] = [scratchSqliteUrl(), await scratchDatabaseUrl()];
  const game = await liveGame({}, await liveClub({ DATABASE_URL: from }));
  await game.play('e4');
  await game.club.stop();
  await transfer(from, to);
  await game.club.start({ DATABASE_URL: to });
  const page = await connect(game.black.link).ready();
  await page.type('c5');
  expect(page.moves).toEqual(['e2e4', 'c7c5']);
});
