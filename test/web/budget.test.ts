import { expect, test, vi } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { connect, liveGame } from '../helpers/live.js';

test("what a member spends on their pages holds up their own chat, on their own clock, and nobody else's", async () => {
  const game = await liveGame({ time: '1+0' });
  const { club, table } = game;
  const other = await club.game();
  await game.play('e4', 'e5');
  const pages = await Promise.all([1, 2, 3].map(() => connect(game.white.link).ready()));
  await club.bot.settle();

  // Each of these messages reads the game, which is made to cost a fifth of a second.
  let busy = 0;
  let reads = 0;
  club.stopwatch = () => busy;
  const { $plain } = club.bot.db;
  const select = $plain.select.bind($plain);
  const spy = vi.spyOn($plain, 'select').mockImplementation((sql, ...values) => {
    if (sql.startsWith('SELECT * FROM "Game" WHERE "id"') && reads++ < 6) busy += 200;
    return select(sql, ...values);
  });
  for (const page of [...pages, ...pages]) page.send({ type: 'visibility', isVisible: true });
  await until('the reads', () => reads >= 6);
  spy.mockRestore();

  table.white.send(table.channel, 'move', { move: 'Nf3' });
  await other.play('d4', 'd5');
  expect(game.black.moves).toHaveLength(2);
  busy += 3 * SECOND;
  club.time += 3 * SECOND;
  const { clock } = await game.black.sees(() => game.black.moves.length === 3);
  expect(clock?.left.white).toBe(MINUTE - 3 * SECOND);
});
