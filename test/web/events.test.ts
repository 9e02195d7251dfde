import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { askForLink } from '../../sandbox/live-client.js';
import { MINUTE } from '../../src/support/time.js';
import { NAMES, nameOf, Tourney } from '../helpers/event.js';
import { connect, liveClub, pageOf } from '../helpers/live.js';

async function liveEvent(players: number, options: object) {
  return new Tourney(await liveClub(), NAMES.slice(0, players)).begin({ time: '3+0', ...options });
}

test("a Swiss's page shows the standings, and goes on to each round by itself", async () => {
  const event = await liveEvent(4, { rounds: 2, pause: '1m' });
  const [table] = event.live;
  const page = await pageOf(table!, table!.white);
  const spectator = await pageOf(table!, event.organiser);
  await until('the standings', () => page.event);
  expect(page.event).toMatchObject({
    name: 'Club night',
    progress: 'Round 1 of 2, with 2 games to finish',
    expectsGame: true,
  });
  expect(page.event?.standings.filter(({ side }) => side).map(({ name }) => name)).toContain(
    nameOf(table!.white),
  );

  await event.playRound(() => 'white');
  await until('the pause', () => page.event?.countdown);
  expect(page.event).toMatchObject({ countdown: { label: 'Next round in', left: MINUTE } });
  expect(page.event?.standings.find(({ side }) => side === 'white')).toMatchObject({
    rank: 1,
    score: '1 point',
  });
  expect(page.game?.actions).toEqual([]);
  expect(await page.do('rematch')).toMatchObject({ kind: 'refused' });

  await event.pass(MINUTE);
  const next = await connect(await until('the next game', () => page.nextLink)).ready();
  expect(next.info?.players[next.info.side!].name).toBe(nameOf(table!.white));
  expect([next.game?.outcome, spectator.nextLink]).toEqual([null, undefined]);

  await event.playRound();
  await until('the end', () => next.event?.progress === 'Finished.');
  expect(next.event).toMatchObject({
    expectsGame: false,
    remark: expect.stringMatching(/You finished \d\w\w of 4: /),
  });
  await next.sees(({ actions }) => actions.includes('rematch'));
});

test('a page that has slept through a round goes to the present game, unless a newer link has been asked for', async () => {
  const event = await liveEvent(4, { format: 'round-robin' });
  const [table] = event.live;
  const { white, black, channel } = table!;
  const links = [await askForLink(white, channel), await askForLink(black, channel)];
  await event.playRound();
  const second = event.live.find((one) => [one.white.id, one.black.id].includes(black.id))!;
  await askForLink(black, second.channel);
  await event.playRound();

  const [slept, replaced] = links.map((link) => connect(link));
  const next = await connect(await until('the next game', () => slept!.nextLink)).ready();
  expect([next.info?.gameId, next.game?.outcome]).toEqual([expect.toSatisfy((id) => id > 4), null]);
  await replaced!.sees(({ news }) => news?.text.includes('newer link'));
  expect(replaced!.nextLink).toBeUndefined();
});

test("an arena's page has berserk and the time that is left", async () => {
  const event = await liveEvent(2, { format: 'arena', minutes: 30 });
  const [table] = event.live;
  const page = await pageOf(table!, table!.white);
  expect(page.game?.actions).toEqual(['resign', 'berserk']);
  await page.do('berserk');
  expect(page.game?.clock?.left).toEqual({ white: 1.5 * MINUTE, black: 3 * MINUTE });
  expect((await until('the standings', () => page.event)).countdown).toEqual({
    label: 'Ends in',
    left: 30 * MINUTE,
  });
});

test('a vote game can be watched, and its lone member can play it, while the channel goes on as usual', async () => {
  const club = await liveClub();
  const table = club.table();
  await table.white.slash(table.channel, 'vote start', { opponent: table.black, color: 'black' });
  await club.bot.settle();
  const [voter, member] = [await pageOf(table, table.white), await pageOf(table, table.black)];
  expect([voter.info?.side, member.info?.side]).toEqual([null, 'white']);
  await member.type('e4');
  await table.post(/1\. e4/);
  expect(await voter.type('e5')).toMatchObject({ kind: 'refused' });
});

test("/live in the event's channel finds the member's game, and the page tells of a bye", async () => {
  const event = await liveEvent(3, { format: 'round-robin' });
  const [table] = event.live;
  const pages = [];
  for (const member of [table!.white, table!.black])
    pages.push(await connect(await askForLink(member, event.channel)).ready());
  expect(pages.map((page) => page.info?.side)).toEqual(['white', 'black']);
  await event.playRound();
  const resting = await until('a bye', () => pages.find((page) => page.event?.remark));
  expect(resting.event).toMatchObject({ remark: 'You have a bye in round 2 of 3.', expectsGame: true });
});
