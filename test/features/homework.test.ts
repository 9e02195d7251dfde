import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import type { Member, OptionValues } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { DAY, HOUR } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { offbeatGame } from '../helpers/live-position.js';
import { REAL_ENGINE, REAL_REVIEW } from '../helpers/real-engine.js';
import { tracesOf } from '../helpers/seasons.js';

const LADDER = '6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1';
const TWO_POSITIONS = `[FEN "${LADDER}"]\n\n{ Mate in two, @everyone } 1. Ra7 (1. Rb7!) Kf8 2. Rb8# *\n\n[FEN "7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n\n1. Ra8# *`;

async function school(answer = 'g8f8') {
  const engine = fakeEngine(answer);
  const club = await openClub({ ENGINE_PATH: engine.path });
  const { channel } = club.table();
  const role = club.world.addRole(club.guild, 'Juniors');
  const coach = club.member('Cleo');
  const pupil = (name: string) => club.member(name, { roles: [role.id] });
  const ask = async (member: Member, command: string, options: OptionValues = {}) => {
    await club.pass(HOUR / 60);
    const answered = await member.slash(channel, command, options);
    await club.bot.settle();
    return answered;
  };
  const set = async (options: OptionValues) => {
    const answered = await ask(coach, 'homework set', { role, ...options });
    return answered.content.startsWith('Done.') ? club.world.visible(channel).at(-1)! : answered;
  };
  const solve = async (member: Member, move: string) => (await ask(member, 'solve', { move })).content;
  const told = () => [...club.world.messages.values()].at(-1)!;
  return { club, engine, channel, role, coach, pupil, ask, set, solve, told };
}

test('a lesson: it is set for a role, solved privately across a restart, and reported in chat and as CSV', async () => {
  const { club, role, coach, pupil, ask, set, solve, told } = await school();
  const card = await set({ name: 'Rook mates', pgn: TWO_POSITIONS, due: '2d' });
  expect([isPrivate(card), card.content]).toEqual([
    false,
    expect.stringMatching(
      new RegExp(`^Homework for <@&${role.id}>: \\*\\*Rook mates\\*\\*\n2 positions, due`),
    ),
  ]);
  expect([isPrivate(told()), told().content]).toEqual([
    true,
    expect.stringContaining('White: `1. Ra7 Kf8 2. Rb8#`'),
  ]);

  const [ada, boris] = [pupil('=Ada'), pupil('Boris')];
  const first = await ada.tap(card, /Solve/);
  expect([isPrivate(first), first.content]).toEqual([
    true,
    expect.stringMatching(
      /position 1 of 2\n> Mate in two, @\u200beveryone\nFind the best move for \*\*White/,
    ),
  ]);
  expect(await solve(ada, 'Ra9')).toMatch(/does not count as a try/);
  expect(await solve(ada, 'Ra3')).toMatch(/not it[^]*Black answers `1\.\.\. Kf8`/);
  await solve(ada, 'Ra3');
  await solve(ada, 'Ra7');
  await club.restart();
  expect(await solve(ada, 'Rb8')).toMatch(/Solved!/);
  expect(await solve(ada, 'next')).toMatch(/position 2 of 2/);
  await solve(ada, 'hint');
  await club.pass(2 * DAY);
  await solve(ada, 'Ra8');
  expect((await ada.tap(card, /Solve/)).content).toMatch(/you solved 2 of 2/);

  await ask(boris, 'homework solve');
  await solve(boris, 'Ra3');
  await solve(boris, 'Kg2');
  expect(await solve(boris, 'Rb7')).toMatch(/Solved!\*\* Rb7 is right too[^]*1\. Ra7/);
  await ask(boris, 'homework solve', { position: 2 });
  expect(await solve(boris, 'solution')).not.toContain('Ra8');
  expect(await solve(boris, 'give up')).toContain('Ra8');

  const report = await ask(coach, 'homework report');
  expect([isPrivate(report), ...report.content.split('\n').slice(1, -1)]).toEqual([
    true,
    '2 pupils have begun.',
    '**=Ada**: 2 of 2 · hints in #2 · late in #2 · tried 1. Ra3 in #1',
    '**Boris**: 1 of 2 · solved #1 · gave up #2 · late in #1, #2 · tried 1. Ra3, 1. Kg2 in #1',
    'Position #1: solved by 2 of 2 · wrong moves: 1. Ra3 (2), 1. Kg2 (1)',
    'Position #2: solved by 1 of 2',
  ]);
  expect(parse(report.attachments[0]!.data, { bom: true }).map((row) => row.slice(0, 6))).toEqual([
    ['Pupil', 'Position', 'Result', 'Wrong moves', 'Hints', 'Late'],
    ["'=Ada", '1', 'solved', '1. Ra3', '0', ''],
    ["'=Ada", '2', 'solved', '', '1', 'late'],
    ['Boris', '1', 'solved', '1. Ra3, 1. Kg2', '0', 'late'],
    ['Boris', '2', 'gave up', '', '0', 'late'],
  ]);
  expect(await club.bot.db.solver.findMany({ select: { rating: true } })).toEqual([
    { rating: 1500 },
    { rating: 1500 },
  ]);
});

test('only its role solves it, and only its coach and the arbiters see the answers or cancel it', async () => {
  const { club, coach, pupil, ask, set, solve } = await school();
  const card = await set({ fen: LADDER, solution: 'rook a7, then Kf8, Rb8' });
  const [ada, outsider] = [pupil('Ada'), club.member('Olga')];
  expect((await outsider.tap(card, /Solve/)).content).toMatch(/do not have that role/);
  expect((await ask(outsider, 'homework list')).content).toMatch(/no homework for you/);
  expect((await ask(ada, 'homework list')).content).toMatch(/\*\*1\*\* · .*by \*\*Cleo.*you solved 0 of 1/);
  for (const command of ['homework report', 'homework cancel'])
    expect((await ask(ada, command, { homework: '1' })).content).toMatch(/Only the coach/);
  expect((await ask(club.moderator(), 'homework report')).content).toMatch(/0 pupils have begun/);

  await ada.tap(card, /Solve/);
  const question = await ask(coach, 'homework cancel');
  expect(await solve(ada, 'Ra7')).toMatch(/Keep going/);
  await coach.tap(question, /Delete/);
  expect(await solve(ada, 'Rb8')).toMatch(/not there any more/);
  await club.pass(0);
  expect([await club.bot.db.homework.count(), await club.bot.db.homeworkAnswer.count()]).toEqual([0, 0]);
});

test('it is set from puzzles by theme and rating, from a file and from a study', async () => {
  const { club, channel, coach, ask, set, told } = await school();
  expect((await set({ theme: 'mate in 1', rating: 800, count: 4 })).content).toMatch(/4 positions/);
  expect(new Set(told().content.match(/`[^`]*#`/g)).size).toBe(4);
  const file = club.world.addFile('lesson.pgn', Buffer.from(`\ufeff${TWO_POSITIONS}`, 'utf16le'));
  expect((await set({ file })).content).toMatch(/2 positions/);
  await ask(coach, 'study', { pgn: '1. e4 e5 2. Nf3! Nc6 3. Bc4 (3. Bb5!) *' });
  const [study] = await coach.suggest(channel, 'homework set', { study: '' });
  expect((await set({ study: String(study!.value) })).content).toMatch(/2 positions/);
});

test("pupils read the note and the PGN's comment, and the coach's own tries are no pupil's", async () => {
  const { coach, pupil, ask, set, solve, told } = await school();
  const card = await set({
    pgn: `[Event "Welcome"] { Hello } * [Event "One"] ${TWO_POSITIONS}`,
    note: 'No engines',
  });
  expect(told().content).toMatch(/^Game 1: left out, with no moves\.\n[^]*\*\*2\*\* White/);
  expect((await pupil('Ada').tap(card, /Solve/)).content).toContain('> No engines · Mate in two');
  expect((await coach.tap(card, /Solve/)).content).toMatch(/your own tries are not in its report/);
  await solve(coach, 'Ra3');
  const { content, attachments } = await ask(coach, 'homework report');
  expect(content).toMatch(/1 pupil has begun[^]*Position #1: solved by 0 of 1\n/);
  expect(String(attachments[0]?.data)).not.toContain('Cleo');
});

test('a set by theme repeats no puzzle of the earlier ones until they run out, and then says so', async () => {
  const { club, set, told } = await school();
  const distinct = async () =>
    new Set((await club.bot.db.homeworkPosition.findMany()).map(({ task }) => task)).size;
  for (const total of [10, 20, 30]) {
    await set({ theme: 'trappedPiece', count: 10 });
    expect([await distinct(), told().content]).toEqual([total, expect.stringMatching(/^Only you/)]);
  }
  await set({ theme: 'trappedPiece', count: 30 });
  expect(told().content).toMatch(
    new RegExp(`^${60 - (await distinct())} puzzles were in an earlier homework`),
  );
});

test.each([
  [{}, /one of these ways/],
  [{ pgn: TWO_POSITIONS, theme: 'fork' }, /one of these ways/],
  [{ fen: LADDER }, /both `fen` and `solution`/],
  [{ fen: '8/8/8/8/8/8/8/8 w', solution: 'e4' }, /king/],
  [{ fen: LADDER, solution: 'Ra7 Rb8' }, /Move 1\.\.\. of the solution.*both sides' moves/],
  [{ fen: LADDER, solution: 'Ra7 Kf8 Rb8 Kg8' }, /after the game is over/],
  [{ fen: LADDER, solution: '1. Ra3?? Kf8' }, /`1\. Ra3\?\?` is marked as a mistake/],
  [{ fen: '6k1/R7/8/8/8/8/8/1R4K1 b', solution: 'Kf8 Rb8#' }, /side to move loses/],
  [{ theme: 'knitting' }, /no theme `knitting`/],
  [{ pgn: TWO_POSITIONS, due: 'yesterday 19:00 UTC' }, /not in the future/],
  [{ pgn: TWO_POSITIONS, due: '3/4' }, /either way round/],
  [{ pgn: TWO_POSITIONS, due: 'friday 19:00' }, /due date depends on a time zone/],
])('%j is refused, and nothing is set', async (options, why) => {
  const { club, set } = await school();
  const answer = await set(options);
  expect([isPrivate(answer), answer.content, await club.bot.db.homework.count()]).toEqual([
    true,
    expect.stringMatching(why),
    0,
  ]);
});

test('a mate as quick as the solution is right, though the coach did not give it', REAL_REVIEW, async () => {
  const { white: coach, black: pupil, channel } = (await openClub(REAL_ENGINE)).table();
  await coach.slash(channel, 'homework set', { fen: LADDER, solution: 'Ra7 Kf8 Rb8' });
  await pupil.slash(channel, 'homework solve');
  expect((await pupil.slash(channel, 'solve', { move: 'Ra6' })).content).toMatch(/not it/);
  expect((await pupil.slash(channel, 'solve', { move: 'Rb7' })).content).toMatch(/Rb7 is right too/);
});

test('a bare day is due at its end', async () => {
  const { set } = await school();
  const card = await set({ pgn: TWO_POSITIONS, due: 'friday', zone: 'Berlin' });
  expect(card.content).toContain(`<t:${Date.UTC(2027, 0, 8, 22, 59) / 1000}:`);
});

test("a live game's position, set as homework, gets no refutation from the engine", async () => {
  const { club, engine, ask, solve } = await school();
  const game = await offbeatGame(club);
  await ask(game.white, 'homework set', { fen: await game.fen(), solution: 'Kf1' });
  await ask(game.white, 'homework solve');
  expect(await solve(game.white, 'Nxe5')).toMatch(/not it[^]*no help in a live game/);
  expect(engine.heard(/^go/)).toEqual([]);
});

test('/privacy gives and deletes the work of a pupil and of a coach, and the rest expires', async () => {
  const { club, coach, pupil, ask, set, solve } = await school();
  const card = await set({ pgn: TWO_POSITIONS });
  const [ada, boris] = [pupil('Ada'), pupil('Boris')];
  for (const one of [ada, boris]) await one.tap(card, /Solve/).then(() => solve(one, 'Ra3'));
  const erase = async (member: Member) => {
    await member.tap(await member.tap(await ask(member, 'privacy'), /Delete/), /Yes/);
    await club.bot.settle();
    expect(await tracesOf(club, member)).toEqual([]);
  };
  const exported = async (member: Member) => {
    await member.tap(await ask(member, 'privacy'), /Download|Export|Get/);
    await club.bot.settle();
    return [...club.world.messages.values()]
      .flatMap(({ attachments }) => attachments)
      .findLast(({ filename }) => filename.endsWith('.json'))!
      .data.toString();
  };
  expect(JSON.parse(await exported(ada)).homeworkAnswers).toMatchObject([{ number: 1, wrong: '1. Ra3' }]);
  expect(JSON.parse(await exported(coach)).homeworkSet[0].positions).toHaveLength(2);
  await erase(ada);
  expect((await ask(coach, 'homework report')).content).toMatch(/1 pupil has begun/);
  await erase(coach);
  expect(await club.bot.db.homeworkAnswer.count()).toBe(0);

  await ask(boris, 'homework set', { pgn: TWO_POSITIONS });
  await club.pass(98 * DAY);
  expect([await club.bot.db.homework.count(), await club.bot.db.homeworkPosition.count()]).toEqual([0, 0]);
});

test('a solution that walks into mate is refused, and a sound gambit is not called a loss', async () => {
  // A real search is cut off by the clock, so on a busy machine it misjudges the gambit.
  const club = await openClub({ ENGINE_PATH: fakeEngine('e5d4,e1g1,c8e6=-40', 'c8g4,b1c3,d5c3=900').path });
  const { white: coach, black: pupil, channel } = club.table();
  const fen = 'r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 1';
  const set = async (solution: string) =>
    (await coach.slash(channel, 'homework set', { fen, solution })).content;
  expect(await set('Rb7')).toMatch(/`1\. Rb7` allows a mate/);
  for (const text of ['h3 or g3', 'h3 (g3)'])
    expect(await set(text)).toMatch(/^I cannot read the line from `.*g3/);
  const friedLiver = 'r1bqkb1r/ppp2ppp/2n5/3np1N1/2B5/8/PPPP1PPP/RNBQK2R w KQkq - 0 6';
  await coach.slash(channel, 'homework set', { fen: friedLiver, solution: 'Nxf7' });
  await pupil.slash(channel, 'homework solve');
  const tried = async (move: string) => (await pupil.slash(channel, 'solve', { move })).content;
  expect(await tried('d4')).toMatch(/Try again\.\nBlack answers/);
  expect(await tried('Qg4')).toMatch(/queen/);
  await tried('Nxf7');
  expect(await tried('g3')).toMatch(/That one is finished/);
});

test('the answer to a wrong move stops short of the move that is sought', async () => {
  const engine = fakeEngine('g7g5,e7e8,a8e8');
  const club = await openClub({ ENGINE_PATH: engine.path });
  const { white: coach, black: pupil, channel } = club.table();
  const fen = 'r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1';
  await coach.slash(channel, 'homework set', { fen, solution: 'Re8+ Rxe8 Rxe8#' });
  await pupil.slash(channel, 'homework solve');
  expect((await pupil.slash(channel, 'solve', { move: 'Re7' })).content).toMatch(
    /Black answers `1\.\.\. g5`/,
  );
});
