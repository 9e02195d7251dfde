import { expect, test } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { SECOND } from '../../src/support/time.js';
import { liveClub } from '../helpers/live.js';
import { simulBoards } from '../helpers/simul-boards.js';
import { browser } from './live-seat.js';
import { LiveTab, PHONE } from './live-tab.js';

test("a simul's host is taken from board to board, but not in the middle of a move", async () => {
  const club = await liveClub();
  const { host, tables } = await simulBoards(club, 2);
  const [first, second] = [tables[0]!, tables[1]!];
  let offers = 0;
  const tab = await LiveTab.open(browser, await askForLink(host, first.channel), PHONE, async (page) =>
    page.on('websocket', (socket) =>
      socket.on(
        'framereceived',
        ({ payload }) => (offers += Number(String(payload).includes('"type":"next"'))),
      ),
    ),
  );
  const hears = (line: string) =>
    expect.poll(() => club.pass(SECOND).then(() => tab.announced()), { timeout: 10_000 }).toContain(line);

  await tab.says('Your move');
  await tab.tap('e2', 'e4');
  await hears('Next board: your move against Guest 2.');
  await tab.shows('e4, empty');
  await tab.tap('d2', 'd4');
  await expect.poll(() => second.board.content).toContain('d4');

  await tab.field.fill('c');
  await first.black.slash(first.channel, 'move', { move: 'e5' });
  await expect.poll(() => club.pass(SECOND).then(() => offers)).toBe(2);
  await second.black.slash(second.channel, 'move', { move: 'd5' });
  await tab.shows('d5, black pawn');
  await tab.tap('c2');
  await tab.field.fill('');
  await tab.shows('c4, empty, target');
  await tab.tap('c4');
  await hears('Next board: your move against Guest 1.');
  await tab.shows('e5, black pawn');
  expect(await second.pgn()).toContain('2. c4');
  expect(await tab.axeViolations()).toEqual([]);
});
