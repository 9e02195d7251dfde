import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import type { OptionValues } from '../../sandbox/discord/member.js';
import { DAY, HOUR } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { REAL_ENGINE, REAL_REVIEW } from '../helpers/real-engine.js';
import { tracesOf } from '../helpers/seasons.js';
import { Solver } from '../helpers/solver.js';

const WEEK = 7 * DAY;
const MATE = { fen: '7k/5ppp/8/8/8/8/8/R5K1 w', solution: 'Ra8' };

async function school(settings = {}) {
  const club = await openClub(settings);
  const { channel } = club.table();
  const role = club.world.addRole(club.guild, 'Juniors');
  const coach = new Solver(club, club.member('Cleo'), channel);
  const pupil = (name: string) => new Solver(club, club.member(name, { roles: [role.id] }), channel);
  const cards = () => club.world.visible(channel).filter(({ content }) => content.startsWith('Homework for'));
  const set = async (options: OptionValues) => {
    await coach.send('homework set', { role, ...options });
    await club.bot.settle();
    return [...club.world.messages.values()].at(-1)!.content;
  };
  return { club, channel, role, coach, pupil, cards, set };
}

test('a lesson is homework: its own words, several moves across a restart, and the report', async () => {
  const { club, coach, pupil, cards, set } = await school();
  expect(await set({ lesson: 'rook' })).toMatch(/^It is set/);
  expect(cards()[0]!.content).toMatch(/\*\*The rook\*\*\nThe lesson \*\*The rook\*\*\.\n6 positions/);
  const ada = pupil('Ada');
  expect(await ada.tap(/Solve/, cards()[0])).toMatch(/position 1 of 6\nThe rook moves/);
  await ada.tap(/^c7$/);
  await club.restart();
  expect(await ada.tap(/^g7$/)).toMatch(/Solved![^]*You took 2 moves/);
  expect(await ada.solve('restart')).toMatch(/You took 2 moves/);
  await ada.solve('next');
  await ada.tap(/Give up/);
  expect(await ada.tap(/Give up/)).toMatch(/You gave this one up/);
  expect(await coach.send('homework report')).toMatch(/Ada\*\*: 1 of 6 · solved #1 · gave up #2/);
});

test(
  'a goal is played out against the engine, and one that cannot be reached is refused',
  REAL_REVIEW,
  async () => {
    const { club, coach, pupil, cards, set } = await school(REAL_ENGINE);
    const [won, drawn] = ['7k/8/5K2/8/8/8/8/R7 w', '8/8/8/8/4k3/4p3/8/4K3 w'];
    expect(await set({ fen: drawn, goal: 'mate' })).toMatch(/no clear win/);
    expect(await set({ fen: won.replace(' w', ' b'), goal: 'draw' })).toMatch(/too far behind/);
    expect(await set({ fen: won, goal: 'promote' })).toMatch(/no pawn/);
    expect(await set({ fen: won, moves: 3 })).toMatch(/needs `fen` and `goal`/);
    expect(cards()).toEqual([]);

    await set({ fen: won, goal: 'mate', moves: 2 });
    const ada = pupil('Ada');
    expect(await ada.send('homework solve')).toMatch(/Play White against the engine, and win within 2 moves/);
    await ada.solve('Ra2');
    expect(await ada.solve('Ra3')).toMatch(/last of your 2 moves, so the position is set up again/);
    expect(await ada.send('computer', { fen: won })).toMatch(/homework/);
    await ada.solve('Kg6');
    expect(await ada.solve('Ra8')).toMatch(/Solved!/);
    expect(await coach.send('homework report')).toMatch(/Ada\*\*: 1 of 1 · tried 2\. Ra3/);

    await set({ fen: drawn, goal: 'draw', moves: 1, name: 'Hold' });
    await ada.send('homework solve');
    expect(await ada.solve('Kf1')).toMatch(/go on to win/);
    expect(await ada.solve('Ke2')).toMatch(/Solved!/);
    expect(await club.bot.db.homeworkAnswer.count({ where: { outcome: 'solved' } })).toBe(2);
  },
);

test("a repertoire is learnt by heart, and can go into a pupil's own", async () => {
  const { pupil, cards, set } = await school();
  expect(await set({ repertoire: 'black', theme: 'fork' })).toMatch(/goes with `pgn`/);
  await set({ repertoire: 'black', pgn: '1. e4 (1. d4 d5) c6 { Solid } 2. d4 d5 3. e5 Bf5' });
  expect(cards()[0]!.content).toMatch(/2 lines of openings, to learn by heart as Black/);
  const ada = pupil('Ada');
  await ada.send('homework solve');
  expect(await ada.solve('c5')).toMatch(/the move is \*\*c6\*\*.*\n> Solid/);
  expect(await ada.solve('c6 d4 d5 e5 Bf5')).toMatch(/^\*\*Right/);
  expect(await ada.solve('next')).toMatch(/White played \*\*1\. d4/);
  expect(await ada.tap(/Add to my repertoire/, cards()[0])).toMatch(/4 moves to learn as Black/);
  expect(await ada.send('homework solve', { keep: true })).toMatch(/already/);
  await ada.send('repertoire drill');
  expect(await ada.solve('e5')).toMatch(/> Solid/);
});

test('weekly puzzles are new each week, once, through an outage, and the report follows a pupil', async () => {
  const { club, role, coach, pupil, cards, set } = await school();
  expect(await set({ theme: 'mateIn1', count: 2, repeat: true, name: 'Mates' })).toMatch(
    /I set new puzzles for the next week/,
  );
  const [ada, boris] = [pupil('Ada'), pupil('Boris')];
  const solveOne = async (one: Solver) => {
    await one.send('homework solve');
    for (let hints = 0; hints < 3; hints++) await one.solve('hint');
    return one.solve(/play \*\*(.+?)\*\*/.exec(one.last.content)![1]!);
  };
  for (const one of [ada, ada, boris]) expect(await solveOne(one)).toMatch(/Solved!/);
  await club.pass(WEEK);
  await club.restart();
  expect(cards().map(({ notified }) => notified)).toEqual([[role.id], [role.id]]);
  await solveOne(ada);
  expect(await coach.send('homework report')).toMatch(
    /1 pupil has begun\.\n\*\*Ada\*\*: 1 of 2 · weeks before: 2\/2.*\n\*\*Boris\*\*: 0 of 2 · not begun · weeks before: 1\/2/,
  );
  expect(parse(coach.last.attachments[0]!.data, { bom: true })).toHaveLength(5);
  expect(await coach.tap(/Boris/)).toMatch(
    /^\*\*Boris\*\* has solved 1 of 4.*\n.*Mates\*\* · not begun\n.*1 of 2 · wrong moves: 0 · hints: 3/,
  );
  expect(await boris.send('homework report', { pupil: ada.member })).toMatch(/begun none/);

  await club.restart(3 * WEEK);
  await club.bot.settle();
  expect(cards()).toHaveLength(3);
  const tasks = await club.bot.db.homeworkPosition.findMany();
  expect(new Set(tasks.map(({ task }) => task)).size).toBe(6);
  await coach.send('homework cancel', { homework: 'Mates' });
  expect(await coach.tap(/Stop repeating/)).toMatch(/will not be set again/);
  await club.pass(2 * WEEK);
  expect(cards()).toHaveLength(3);
  expect(await coach.send('homework report', { pupil: ada.member })).toMatch(/has solved 3 of 6/);
});

test('weekly lessons go on through the course, at the same hour when the clocks change', async () => {
  const { club, cards, set } = await school();
  club.time = Date.UTC(2027, 2, 20);
  await set({ lesson: 'rook', repeat: true, due: '26 March 18:00', zone: 'Europe/Berlin' });
  await club.pass(WEEK);
  await club.bot.settle();
  expect(cards()[1]!.content).toContain(
    `The lesson **The bishop**.\n6 positions, due <t:${Date.UTC(2027, 3, 2, 16) / 1000}`,
  );
});

test.each([
  ['no pupil for four weeks', 4, async () => {}],
  ['its coach leaving', 1, async ({ coach }) => void (coach.member.user.hasLeft = true)],
  ['its being cancelled', 1, ({ coach }) => coach.send('homework cancel', { confirm: true })],
  ['its channel being deleted', 1, async ({ club, channel }) => club.world.deleteChannel(channel)],
] satisfies [string, number, (scene: Awaited<ReturnType<typeof school>>) => Promise<unknown>][])(
  'a series ends by %s',
  async (_why, weeks, end) => {
    const scene = await school();
    await scene.set({ ...MATE, repeat: true });
    await end(scene);
    for (let week = 0; week < 6; week++) await scene.club.pass(WEEK);
    expect(scene.cards()).toHaveLength(weeks);
    expect(await scene.club.bot.db.homework.count({ where: { repeatAt: { not: null } } })).toBe(0);
  },
);

test('a reminder goes once to each who has begun and not finished, who can solve it there', async () => {
  const { club, coach, pupil, set } = await school();
  await set({ ...MATE, repeat: true, remind: true, name: 'Mate' });
  const [ada, boris, chen, dara, emil] = [
    pupil('Ada'),
    pupil('Boris'),
    pupil('Chen'),
    pupil('Dara'),
    pupil('Emil'),
  ];
  for (const one of [ada, boris, chen, dara, coach]) await one.send('homework solve');
  await boris.solve('Ra8');
  await chen.send('settings', { dm: 'never' });
  dara.member.user.hasLeft = true;
  await club.pass(6 * DAY - HOUR);
  expect(ada.inbox).toEqual([]);
  await club.restart(2 * HOUR);
  await club.pass(HOUR);
  const counts = () => [ada, boris, chen, dara, emil, coach].map(({ inbox }) => inbox.length);
  expect(counts()).toEqual([1, 0, 0, 0, 0, 0]);
  expect(ada.inbox[0]!.content).toMatch(/^\*\*Mate\*\* by \*\*Cleo\*\* is due .*finished 0 of 1/);
  await ada.tap(/Solve/, ada.inbox[0]);
  await ada.tap(/Rook a1/);
  expect(await ada.tap(/^a8$/)).toMatch(/Solved!/);

  await ada.send('privacy');
  await ada.tap(/Delete/);
  await ada.tap(/Yes/);
  await club.pass(DAY);
  await club.pass(6 * DAY);
  await club.bot.settle();
  // Last week's pupils have begun the series.
  expect(counts().slice(1)).toEqual([1, 0, 0, 0, 0]);
  expect(await tracesOf(club, ada.member)).toEqual([]);
  boris.member.user.hasLeft = true;
  expect(await boris.tap(/Solve/, boris.inbox[0])).toMatch(/cannot open that homework from here/);
});
