import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { CHANNEL_TYPES, isPrivate, USUAL_PERMISSIONS } from '../../../sandbox/discord/model.js';
import { isBoard, Table } from '../../../sandbox/table.js';
import { makeTreePgn } from '../../../src/chess/notation/pgn-tree-writer.js';
import { nodeAt } from '../../../src/chess/tree/move-tree.js';
import { seedOfHistory } from '../../../src/features/study/seeds.js';
import { STUDY_LIMITS } from '../../../src/features/study/values.js';
import { MINUTE, SECOND } from '../../../src/support/time.js';
import { played } from '../../helpers/chess.js';
import { openClub } from '../../helpers/club.js';
import { Lesson, threadNamedIn } from '../../helpers/lesson.js';
import { passForLimits } from '../../helpers/limits.js';
import { movetextOf } from '../../helpers/pgn.js';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4'];
const ANNOTATED =
  '{ Intro } 1. e4 $1 { Best by test } { [%csl Rd5] [%cal Gg1f3] [%clk 0:05:00] } ( { Or } 1. d4 d5 ( 1... -- 2. e4 ) ) 1... e5 1-0';

test('a pasted or uploaded PGN comes out whole, after a restart too', async () => {
  const club = await openClub();
  const text = `[White "Réti"]\r\n[Black "Euwe"]\r\n[Annotator "Ann"]\r\n\r\n${ANNOTATED}`;
  const pasted = await Lesson.open(club, { pgn: text.replace(/\s+/g, ' ') });
  const uploaded = await Lesson.open(club, {
    file: club.world.addFile('a.pgn', Buffer.from(`\ufeff${text}`, 'utf16le')),
  });
  await club.restart();
  for (const lesson of [pasted, uploaded]) {
    expect([lesson.thread.name, lesson.board.notified]).toEqual(['Study: Réti v Euwe', [lesson.coach.id]]);
    expect(await lesson.moves()).toBe(ANNOTATED);
    expect(await lesson.pgn()).toContain('[Annotator "Ann"]');
    expect(lesson.table.posts()).toEqual([]);
  }
});

test('a study is found by its name, which its PGN keeps', async () => {
  const club = await openClub();
  const { coach, table } = await Lesson.open(club, { pgn: '1. e4', name: 'Fried Liver' });
  const exported = () => coach.slash(table.channel, 'studies export', { study: ' fried liver' });
  const again = await Lesson.open(club, { pgn: String((await exported()).attachments[0]?.data) }, table);
  expect(again.thread.name).toBe('Study: Fried Liver');
  expect((await exported()).content).toMatch(/More than one study[^]*`study:#2`[^]*`study:#1`/);
});

test("a course's file opens from its author's side, with its arrows and without its markers", async () => {
  const club = await openClub();
  const comment = 'Solid @@StartBracket@@and old@@EndBracket@@. [%cal Gd7d5,Og8f6]';
  const lesson = await Lesson.open(club, { pgn: `[Orientation "Black"] 1. e4 c6 { ${comment} } *` });
  expect(lesson.board.content).toMatch(
    /> Solid \\?\(and old\\?\)\.\nDrawn: a green arrow from d7 to d5 and a yellow arrow from g8 to f6/,
  );
  const isFlipped = async () => (await club.bot.db.study.findMany()).map((study) => study.isFlipped);
  expect(await isFlipped()).toEqual([true]);

  await lesson.send('line flip');
  await Lesson.open(club, { pgn: await lesson.pgn() });
  expect(await isFlipped()).toEqual([false, false]);
});

test('an export has the result of the mate that its main line ends in, however that came about', async () => {
  const club = await openClub();
  const lesson = await Lesson.open(club, { pgn: '[Result "1-0"] 1. f3 e5 2. g4 1-0' });
  await lesson.play('Qh4');
  expect(await lesson.pgn()).toMatch(/Result "0-1"[^]*Qh4# 0-1/);

  const { white, channel } = club.table();
  expect((await white.slash(channel, 'study', { pgn: '1. f3 e5 2. g4 Qh4# 1-0' })).content).toMatch(
    /gives the result as 1-0, but its last move ends the game 0-1/,
  );
});

test('a FEN opens from the side to move, and says what it dropped', async () => {
  const club = await openClub();
  const table = club.table();
  const { content } = await table.white.slash(table.channel, 'study', {
    fen: '4k3/8/8/8/8/8/4P3/4K3 b K - 0 9',
  });
  expect(content).toMatch(/dropped/);
  const lesson = new Lesson(club, table, threadNamedIn(club, content));
  await lesson.play('Kd7 e4');
  expect(await lesson.pgn()).toMatch(/\[FEN "4k3.* b - - 0 9"\][^]*9\.\.\. Kd7 10\. e4 \*/);
});

test('a viewed game opens at its ply, with its tags and result', () => {
  const { name, cursor, game } = seedOfHistory(
    played('e4 e5 Nf3'),
    { White: 'Ann', Black: 'Bo', Result: '1-0' },
    2,
  );
  expect([name, nodeAt(game.tree, cursor).san, movetextOf(makeTreePgn(game))]).toEqual([
    'Ann v Bo',
    'e5',
    '1. e4 e5 2. Nf3 1-0',
  ]);
});

test('of many games none is opened if one is unreadable, unless a sound one is named', async () => {
  const club = await openClub();
  const table = club.table();
  const file = club.world.addFile('many.pgn', Buffer.from('1. e4 *\n\n1. d4 (1. e5) *\n\n1. c4 (1. g3) *'));
  const said = async (options = {}) =>
    (await table.white.slash(table.channel, 'study', { file, ...options })).content;
  expect(await said()).toMatch(/^Game 2, in the variation[^]*number as `game`/);
  expect(await said({ game: 2 })).toMatch(/^Game 2, in the variation to 1\. d4: Move 1\. `e5`/);
  expect(await said({ game: 4 })).toMatch(/only 3 games/);
  expect(await (await Lesson.open(club, { file, game: 3 })).moves()).toBe('1. c4 ( 1. g3 ) *');
});

test('bad input is refused privately, and leaves no thread and no study', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const file = (text: string) => ({ file: club.world.addFile('a.pgn', Buffer.from(text)) });
  const cases = [
    [{ fen: 'chess' }, /FEN/],
    [{ pgn: 'hello' }, /No chess game/],
    [{ pgn: '1. e4', fen: '8/8' }, /just one/],
    [{ pgn: '1. e4', game: 'last' }, /place in it/],
    [{ game: 7 }, /no game `7`/],
    [file(`1. e4 ${'(1. d4) '.repeat(STUDY_LIMITS.moves)}`), /at most 3000 half-moves/],
    [file(`1. e4 {${'long '.repeat(110_000)}}`), /at most 500 kB/],
    [file(' '.repeat(5 * 2 ** 20 + 1)), /limit is 5 MB/],
  ] as const;
  for (const [options, cause] of cases) {
    const answer = await white.slash(channel, 'study', options);
    expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(cause)]);
  }
  expect([club.world.threadsOf(channel), await club.bot.db.study.count()]).toEqual([[], 0]);
});

test('a game is studied once it is over, and both players meet at one board', async () => {
  const club = await openClub();
  const table = await club.game({ time: '5+0' });
  await table.play('f3', 'e5', 'g4');
  expect((await table.white.slash(table.channel, 'study', { game: 1 })).content).toMatch(
    /still being played/,
  );
  const board = await table.play('Qh4');
  const answers = await Promise.all([table.white.tap(board, /Explore/), table.black.tap(board, /Explore/)]);
  const [first, second] = answers.map(({ content }) => threadNamedIn(club, content));
  expect(first).toBe(second);
  expect(await new Lesson(club, table, first!).pgn()).toMatch(
    /\[White "Ada"\][^]*1\. f3 \{ \[%clk 0:05:00\] \}[^]*Qh4#[^]*0-1/,
  );
});

test('a hidden game, and its study, stay hidden', async () => {
  const club = await openClub();
  const hidden = await club.table({ isHidden: true }).start();
  await hidden.play(...FOOLS_MATE);
  const open = club.table();
  expect((await hidden.white.slash(open.channel, 'study', { game: 1 })).content).toMatch(
    /not everyone here can see/,
  );
  expect((await open.white.slash(open.channel, 'study', { game: 1 })).content).toMatch(/no game `1`/);

  const { thread } = await Lesson.open(club, { game: 1 }, hidden);
  await Lesson.open(club, { name: 'Endings' }, open);
  expect((await open.black.slash(open.channel, 'studies export', { study: 1 })).content).toMatch(
    /no study `1`/,
  );
  expect(await open.black.suggest(open.channel, 'studies export', { study: '' })).toEqual([
    { name: '2 · Endings', value: '#2' },
  ]);
  club.world.deleteChannel(thread);
  expect((await hidden.white.slash(open.channel, 'studies open', { study: 1 })).content).toMatch(
    /not everyone here/,
  );
});

test("a member's free thread is taken, and beside any other a new one is made", async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const own = club.world.addThread(channel);
  expect(await white.slash(own, 'study', { pgn: '1. e4' })).toSatisfy(isBoard);
  expect((await white.slash(own, 'study')).content).toMatch(/1\. e4[^]*Study 1/);
  expect(threadNamedIn(club, (await white.slash(own, 'study', { pgn: '1. d4' })).content).parent_id).toBe(
    channel.id,
  );

  const secret = club.world.addThread(channel, { type: CHANNEL_TYPES.privateThread });
  expect(await white.slash(secret, 'study')).toSatisfy(isBoard);
  expect((await white.slash(secret, 'study', { pgn: '1. d4' })).content).toMatch(/cannot make one here/);
});

test("a live game in a study's thread has /move until it ends", async () => {
  const club = await openClub();
  const lesson = await Lesson.open(club, { pgn: '1. d4' });
  const table = await new Table(club.double, lesson.thread).start();
  expect((await table.play(...FOOLS_MATE)).content).toMatch(/checkmate/i);
  await lesson.play('d5');
  expect(await lesson.moves()).toBe('1. d4 d5 *');
});

test('without a thread there is no study, and the cause is named', async () => {
  const club = await openClub();
  const said = async ({ white, channel }: Table) => (await white.slash(channel, 'study')).content;
  expect(
    await said(club.table({ permissions: USUAL_PERMISSIONS & ~Permission.CreatePublicThreads })),
  ).toMatch(/Create Public Threads/);
  expect(await said(club.table({ type: CHANNEL_TYPES.voice }))).toMatch(/Use a text channel/);
  club.double.inject = (request) =>
    request.endsWith('/threads') ? { status: 400, code: 160006 } : undefined;
  expect(await said(club.table())).toMatch(/Discord would not make one/);
  expect(await club.bot.db.study.count()).toBe(0);
});

test.each(['up', 'down'])('a study outlasts a thread that is deleted while the bot is %s', async (state) => {
  const club = await openClub();
  const { table, thread, coach, pupil } = await Lesson.open(club, { pgn: '1. e4 (1. d4)' });
  if (state === 'down') await club.stop();
  club.world.deleteChannel(thread);
  await (state === 'down' ? club.start() : club.pass(SECOND));
  expect((await pupil.slash(table.channel, 'studies open', { study: 1 })).content).toMatch(/only its owner/);
  const { content } = await coach.slash(table.channel, 'studies open', { study: 1 });
  const again = new Lesson(club, table, threadNamedIn(club, content));
  expect([again.board.content, await again.moves()]).toEqual([
    expect.stringMatching(/1\. e4/),
    '1. e4 ( 1. d4 ) *',
  ]);
});

test('a member has so many studies, and deletes one to make room', async () => {
  const club = await openClub();
  const table = club.table();
  const { white, black, channel } = table;
  const lessons = [];
  for (let count = 0; count < STUDY_LIMITS.studies; count++) {
    passForLimits(MINUTE);
    lessons.push(await Lesson.open(club, { name: `${count}_`.repeat(25) }, table));
  }
  expect((await white.slash(channel, 'study')).content).toMatch(/25 studies/);
  expect((await white.slash(channel, 'studies list')).content).toMatch(/25 of at most 25[^]*removes it\.$/);
  expect((await black.slash(channel, 'studies delete', { study: 1, confirm: true })).content).toMatch(
    /owner/,
  );

  const { board } = lessons[0]!;
  const question = await white.slash(channel, 'studies delete', { study: 1 });
  expect(await club.bot.db.study.count()).toBe(25);
  await white.tap(question, /Delete/);
  await club.pass(0);
  expect(board).toMatchObject({ content: 'This study has been deleted.', components: [], attachments: [] });
  expect((await white.slash(channel, 'study')).content).toMatch(/Study 26.* is open/);
});
