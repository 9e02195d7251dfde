import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { everyRow } from '../../sandbox/rows.js';
import { mistakeIn, type SolveClient, solutionOf } from '../../sandbox/solve-client.js';
import { IDLE_LOOK } from '../../src/features/puzzles/live/rooms.js';
import { COUNTDOWN, GRACE } from '../../src/features/puzzles/rush/rules.js';
import { RACE_WAITS } from '../../src/features/puzzles/rush/store.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { FINAL_CLOSES } from '../../src/web/protocol.js';
import { type Club, openClub } from '../helpers/club.js';
import { liveClub } from '../helpers/live.js';
import { playRight, solvingPage } from '../helpers/solving.js';

async function begin(club: Club, ...pages: SolveClient[]) {
  expect(await pages[0]!.do('start')).toBe('done');
  await countDown(club, ...pages);
}

async function countDown(club: Club, ...pages: SolveClient[]) {
  for (const page of pages) await page.sees(({ startsIn, task }) => startsIn === COUNTDOWN && !task);
  await club.pass(COUNTDOWN);
  for (const page of pages) await page.sees(({ task }) => task);
}

async function storm() {
  const club = await liveClub();
  const { white, channel } = club.table();
  const page = await solvingPage(await white.slash(channel, 'puzzle', { mode: 'storm' }));
  await begin(club, page);
  return { club, page };
}

async function race() {
  const club = await liveClub();
  const table = club.table();
  const ada = await solvingPage(await table.white.slash(table.channel, 'puzzle', { mode: 'race' }));
  const card = await table.post(/puzzle race/);
  const join = async (member: Member) => solvingPage(await member.tap(card, /Join/));
  const bo = await join(table.black);
  const posts = () =>
    [...club.world.messages.values()]
      .filter((one) => one.channel_id === table.channel.id && !isPrivate(one))
      .map(({ content }) => content);
  const finish = async (page: SolveClient) => {
    await club.pass(3 * MINUTE);
    await page.sees(({ phase }) => phase === 'over');
    await club.bot.settle();
  };
  return { club, table, card, ada, bo, join, posts, finish };
}

test('a Storm is timed and judged by the server, rises for one colour, and is unrated', async () => {
  const { club, page } = await storm();
  const { side } = page.state!.task!;
  await club.pass(20 * SECOND);
  await playRight(page, 5);
  expect(page.state).toMatchObject({ run: 5, bonus: 3, timeLeft: 163 * SECOND, task: { side } });
  const { score } = page.state!;
  expect(await page.type('Zz9')).not.toBe('done');
  expect(await page.move('a1a1')).toBe('not-legal');
  expect(await page.do('skip')).toBe('no-skip');
  while (!mistakeIn(page.state!.task!)) await playRight(page, 1);
  const { timeLeft } = page.state!;
  expect(await page.type(mistakeIn(page.state!.task!)!)).toBe('done');
  expect(page.state).toMatchObject({ run: 0, last: 'wrong', timeLeft: timeLeft - 10 * SECOND });

  const { db } = club.bot;
  const deck = (await db.rush.findFirstOrThrow()).deck.split(' ').map(Number);
  const puzzles = await db.puzzle.findMany({ where: { id: { in: deck } } });
  const ratings = deck.map((id) => puzzles.find((one) => one.id === id)!.rating);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  expect(new Set(deck).size).toBeGreaterThan(90);
  expect(new Set(puzzles.map(({ startFen }) => startFen.split(' ')[1])).size).toBe(1);

  const last = solutionOf(page.state!.task!)[0]!;
  club.time += page.state!.timeLeft;
  expect(await page.move(last)).toBe('time-up');
  await club.pass(SECOND);
  const end = await page.sees(({ phase }) => phase === 'over');
  expect(end.score).toBeGreaterThanOrEqual(Math.max(1, score));
  expect([await db.solver.count(), await db.puzzleAttempt.count()]).toEqual([0, 0]);

  // A worse Storm leaves the best score.
  await begin(club, page);
  expect(page.state).toMatchObject({ score: 0, timeLeft: 3 * MINUTE });
  await club.pass(4 * MINUTE);
  await page.sees(({ phase }) => phase === 'over');
  expect(await db.puzzleScore.findMany()).toMatchObject([{ storm: end.score, race: 0 }]);
});

test('nothing that crosses the socket holds a move that is still to be found, or a later puzzle', async () => {
  const { club, page } = await storm();
  const boards = new Set<string>();
  for (let moves = 0; moves < 12; moves++) {
    const task = page.state!.task!;
    boards.add(JSON.stringify(task.shown));
    const sent = page.received.join('\n');
    expect(new Set(sent.match(/\{"startFen".*?\}/g))).toEqual(boards);
    // Beside those boards there is no move, no position and no list of numbers.
    expect(sent.replace(/\{"startFen".*?\}|#[\da-f]{6}/gi, '')).not.toMatch(
      /[a-h][1-8][a-h][1-8]|\/8|\d[ ,]\d/,
    );
    expect(solutionOf(task).length % 2).toBe(1);
    await page.move((moves % 4 === 3 && mistakeIn(task)) || solutionOf(task)[0]!);
  }
  expect((await club.bot.db.rushPlayer.findFirstOrThrow()).puzzle).toBeGreaterThan(3);
});

test('a move that is doubled, or sent from a second tab, counts once', async () => {
  const { page } = await storm();
  const other = await solvingPage(page.link);
  const { task, seen } = page.state!;
  const move = solutionOf(task!)[0]!;
  const answers = await Promise.all([page.move(move, seen), page.move(move, seen), other.move(move, seen)]);
  expect(answers.map(String).toSorted()).toEqual(['done', 'stale', 'stale']);
  expect(await page.do('start')).toBe('stale');
  expect([page.state, other.state]).toMatchObject([{ run: 1 }, { run: 1 }]);
});

test('a race is joined from its card, gives all the same puzzles, and posts its result once', async () => {
  const { club, table, card, ada, bo, join, posts, finish } = await race();
  const quitter = await join(club.member('Di'));
  await quitter.do('leave');
  expect(await quitter.closed()).toBe(FINAL_CLOSES.hidden);
  const cy = await solvingPage(
    await club.member('*Cy* @everyone').slash(table.channel, 'puzzle', { mode: 'race' }),
  );
  await club.bot.settle();
  expect(card.content).toMatch(/3 of at most 10: \*\*Ada\*\*, \*\*Boris\*\* and \*\*\\\*Cy/);

  await begin(club, bo, ada, cy);
  expect([bo.state!.task, cy.state!.task]).toEqual([ada.state!.task, ada.state!.task]);
  await club.bot.settle();
  expect((await club.member('Late').tap(card, /Open board/)).content).toMatch(/has begun or ended/);
  await playRight(ada, 5);
  await playRight(bo, 2);
  expect([await cy.do('skip'), await cy.do('skip'), await cy.do('leave')]).toEqual([
    'done',
    'no-skip',
    'stale',
  ]);
  expect(cy.state!.standings.map(({ score }) => score)).toEqual([6, 2, 0]);

  await finish(ada);
  await club.restart();
  expect(posts()).toEqual([
    'The puzzle race is over.',
    '**Ada** wins the puzzle race.\n#1 **Ada** · 6 points\n#2 **Boris** · 2 points\n#3 **\\*Cy\\* @\u200beveryone** · 0 points',
  ]);
});

test('a restart and a stall are given back, and each clock waits for its own page', async () => {
  const { club, ada, bo } = await race();
  await begin(club, ada, bo);
  await club.pass(10 * SECOND);
  await playRight(ada, 2);
  const { task, seen } = ada.state!;
  await club.restart(HOUR);

  const back = await solvingPage(ada.link);
  expect(await back.move(solutionOf(task!)[0]!)).toBe('stale');
  await countDown(club, back);
  expect(back.state).toMatchObject({ task, seen, score: 2, timeLeft: 80 * SECOND });
  await club.pass(GRACE / 2);
  const slow = await solvingPage(bo.link);
  await countDown(club, slow);
  expect(slow.state!.timeLeft).toBe(80 * SECOND);

  const { timeLeft } = await back.sees((state) => state.timeLeft === 62 * SECOND);
  club.standStill(MINUTE);
  await countDown(club, back, slow);
  expect([back.state!.timeLeft, slow.state!.timeLeft]).toEqual([timeLeft, 80 * SECOND]);
});

test('a player who never opens the page holds up the result only for the grace', async () => {
  const { club, ada, bo, posts, finish } = await race();
  bo.socket.close();
  await ada.sees(({ standings }) => standings.length === 2);
  await bo.closed();
  await begin(club, ada);
  await finish(ada);
  expect(posts()[1]).toMatch(/^Nobody scored/);
});

test('a member who deletes their data in mid-race leaves no trace, and the race goes on', async () => {
  const { club, table, ada, bo, posts, finish } = await race();
  await begin(club, ada, bo);
  await playRight(ada, 1);
  await playRight(bo, 3);
  const question = await table.black.tap(await table.black.slash(table.channel, 'privacy'), /Delete/);
  await table.black.tap(question, /Yes/);
  await club.pass(SECOND);
  await bo.closed();
  await playRight(ada, 1);
  await finish(ada);
  expect(posts()).toEqual([
    'The puzzle race is over.',
    '**Ada** wins the puzzle race.\n#1 **Ada** · 2 points',
  ]);
  const rows = JSON.stringify(await everyRow(club.bot.db), (_, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );
  expect(rows).toContain(table.white.id);
  expect(rows).not.toContain(table.black.id);
});

test('a banned member can neither open, join nor stay in a race', async () => {
  const { club, table, card, ada, bo, join } = await race();
  const [moderator, cy] = [club.moderator(), club.member('Cy')];
  for (const player of [cy, table.black]) await moderator.slash(table.channel, 'club ban', { player });
  expect((await cy.tap(card, /Join/)).content).toMatch(/has banned you/);
  expect((await cy.slash(club.table().channel, 'puzzle', { mode: 'race' })).content).toMatch(
    /has banned you/,
  );
  expect([await bo.do('start'), await ada.do('start')]).toEqual(['banned', 'too-few-racers']);
  await begin(club, ada, await join(club.member('Di')));
  expect(await bo.closed()).toBe(FINAL_CLOSES.hidden);
});

test('a race whose channel is deleted is run to its end, and owes nothing', async () => {
  const { club, table, ada, bo, finish } = await race();
  await begin(club, ada, bo);
  await club.bot.settle();
  club.world.deleteChannel(table.channel);
  await expect.poll(() => club.bot.db.rush.count({ where: { hasCard: true } })).toBe(0);
  await playRight(ada, 1);
  await finish(ada);
  expect(await club.bot.db.rush.findMany()).toMatchObject([{ phase: 'over', cardOwedAt: null }]);
  expect(club.warnings).toEqual([]);
});

test('a race that nobody starts is called off, and later forgotten', async () => {
  const { club, ada, posts } = await race();
  await club.pass(RACE_WAITS);
  // The page's look at that moment may have come just before the race was called off.
  await club.pass(IDLE_LOOK);
  await ada.sees(({ phase }) => phase === 'off');
  await club.bot.settle();
  expect(posts()).toEqual([expect.stringMatching(/called off/)]);
  await club.pass(DAY);
  expect([await club.bot.db.rush.count(), await club.bot.db.rushPlayer.count()]).toEqual([0, 0]);
});

test('in direct messages a Storm works, and a race points to it', async () => {
  const club = await liveClub();
  const member = club.member('Ada');
  const channel = club.world.directChannel(member.user);
  expect((await member.slash(channel, 'puzzle', { mode: 'race' })).content).toMatch(/`\/puzzle mode:storm`/);
  const page = await solvingPage(await member.slash(channel, 'puzzle', { mode: 'storm' }));
  await begin(club, page);
  await playRight(page, 1);
  // A new link leads to the Storm that is under way.
  const again = await solvingPage(await member.slash(channel, 'puzzle', { mode: 'storm' }));
  expect([await page.closed(), again.state!.run]).toEqual([FINAL_CLOSES.revoked, 1]);
});

test('with no live board, or with other options, a mode is refused with what works', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const mixed = await white.slash(channel, 'puzzle', { mode: 'storm', rating: 900 });
  expect(mixed.content).toMatch(/`\/puzzle mode:storm` with no other option/);
  const refusal = await white.slash(channel, 'puzzle', { mode: 'race' });
  expect([isPrivate(refusal), refusal.content]).toEqual([true, expect.stringMatching(/this bot has none/)]);
  expect((await white.tap(refusal, /Puzzle/)).content).toMatch(/Find the best move/);
  expect(await club.bot.db.rush.count()).toBe(0);
});
