import { expect, test } from 'vitest';
import { until } from '../../../sandbox/bot-process.js';
import { controlOf, controlsOf } from '../../../sandbox/discord/member.js';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { isBoard } from '../../../sandbox/table.js';
import { MINUTE, SECOND } from '../../../src/support/time.js';
import { openClub } from '../../helpers/club.js';
import { fakeEngine } from '../../helpers/fake-engine.js';
import { Lesson } from '../../helpers/lesson.js';

const lessonOf = async (pgn?: string) => Lesson.open(await openClub(), pgn ? { pgn } : {});

test('either side is played, and another move at an earlier point is a variation', async () => {
  const lesson = await lessonOf();
  const { club, coach, thread } = lesson;
  await lesson.play('e4 e5');
  await lesson.send('move', { move: '7 6 5 5' });
  const { id } = lesson.board;
  await coach.tap(lesson.board, /Back/);
  await club.restart();
  expect(await coach.tap(lesson.board, /Back/)).toMatchObject({
    id,
    content: expect.stringMatching(/Next: 1\.\.\. e5/),
  });
  expect(await lesson.said('move', { move: 'pawn to c5' })).toMatch(
    /^\*\*Ada\*\* played 1\.\.\. c5, a new variation/,
  );
  await coach.tap(await coach.tap(lesson.board, /Knight b1/), /c3/);
  await club.pass(0);
  await lesson.play('--');
  expect(await lesson.moves()).toBe('1. e4 e5 ( 1... c5 2. Nc3 -- ) 2. Nf3 *');
  expect(await lesson.said('moves')).toMatch(
    /1\\\. e4 e5\n\(1\.\.\. c5 2\. Nc3 \*\*2\.\.\. --\*\*\)\n2\\\. Nf3/,
  );
  expect(await lesson.said('export', { format: 'fen' })).toMatch(/2N5\/PPPP1PPP\/R1BQKBNR w/);
  await until('one board', () =>
    club.world
      .visible(thread)
      .filter(isBoard)
      .every((one) => one === lesson.board || one.id <= id),
  );
  expect(club.world.visible(thread).flatMap(({ notified }) => notified)).toEqual([]);
});

test('a move is refused, offered and suggested as in a game', async () => {
  const lesson = await lessonOf('1. Nf3 d5 2. d3 e6');
  const refusal = await lesson.send('move', { move: 'Nd2' });
  expect([isPrivate(refusal), controlsOf(refusal).length]).toEqual([true, 2]);
  await lesson.coach.tap(refusal, /Nbd2/);
  await lesson.club.pass(0);
  expect(await lesson.coach.suggest(lesson.thread, 'move', { move: 'Nf' })).toMatchObject([{ value: 'Nf6' }]);
  expect(await lesson.moves()).toBe('1. Nf3 d5 2. d3 e6 3. Nbd2 *');
});

test('comments, marks and arrows are shown, said in words, and exported', async () => {
  const lesson = await lessonOf('1. e4 e5');
  await lesson.send('line comment', { text: '@everyone **look** } [Event "x"]' });
  for (const mark of ['!', '?!', 'White is better']) await lesson.send('line mark', { mark });
  await lesson.send('line arrow', { from: 'G1', to: 'f3' });
  const board = await lesson.send('line circle', { square: 'e5', color: 'red' });
  const drawn = 'Drawn: a green arrow from g1 to f3 and a red circle on e5.';
  expect(board.content).toContain('**1... e5?!** · pawn to e5 · dubious move · White is better');
  expect(board.content).toContain('> **Ada**: @\u200beveryone \\*\\*look');
  for (const text of [
    board.content,
    board.attachments[0]?.description,
    await lesson.said('describe'),
    await lesson.said('board', { view: 'text' }),
  ])
    expect(text).toContain(drawn);
  expect(await lesson.moves()).toBe(
    '1. e4 e5 $6 $16 { [%anno "Ada"] @everyone **look** ｝ [Event "x"] } { [%csl Re5] [%cal Gg1f3] } *',
  );

  const plain = await lesson.send('line clear');
  expect(plain.attachments[0]?.data.equals(board.attachments[0]!.data)).toBe(false);
  await lesson.send('line mark', { mark: 'none' });
  await lesson.coach.tap(await lesson.send('line uncomment'), /Delete/);
  await lesson.club.pass(0);
  expect(await lesson.moves()).toBe('1. e4 e5 *');
});

test('a command that cannot be carried out says why, and changes nothing', async () => {
  const lesson = await lessonOf('1. e4 (1. d4 Nf6) (1. c4 Nf6) f6 2. Qh5+');
  const before = await lesson.moves();
  const cases = [
    ['line mark', { mark: 'wow' }, /not a mark/],
    ['line mark', { mark: '!', at: 'start' }, /needs a move/],
    ['line arrow', { from: 'e2', to: 'e9' }, /`e9` is not a square/],
    ['line comment', { text: 'x'.repeat(1001) }, /at most 1000/],
    ['line go', { to: 'Nf6' }, /several moves.*variation 1\. d4.*variation 1\. c4/],
    ['line go', { to: '9. Qh8' }, /no move/],
    ['line promote', {}, /main line already/],
    ['line delete', { at: 'start' }, /needs a move/],
    ['move', { move: '--' }, /cannot be played/],
    ['export', { format: 'gif' }, /no replay/],
  ] as const;
  for (const [path, options, cause] of cases) {
    const answer = await lesson.send(path, options);
    expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(cause)]);
  }
  expect(await lesson.moves()).toBe(before);
  expect((await lesson.coach.slash(lesson.table.channel, 'line clear')).content).toMatch(/study's thread/);

  const [, second] = await lesson.coach.suggest(lesson.thread, 'line go', { to: 'nf6' });
  expect(await lesson.said('line go', { to: second!.name })).toMatch(/1\. c4 Nf6/);
});

test('the longest comments leave the board whole, and can be read in full', async () => {
  const words = Array.from({ length: 700 }, (_, index) => `w${index}`);
  const lesson = await lessonOf(`1. e4 {${words.join(' ')}}`);
  expect(lesson.board.content).toMatch(/Black to move[^]*Study 1 · Analysis$/);
  const page = await lesson.pupil.tap(lesson.board, /Read all/);
  const first = page.content;
  expect(`${first} ${(await lesson.pupil.tap(page, /Next/)).content}`.match(/\bw\d+/g)).toEqual(words);
});

test('a line is promoted by a step or to the main line', async () => {
  const lesson = await lessonOf('1. e4 (1. d4 d5 (1... Nf6 2. c4) (1... f5))');
  await lesson.coach.tap(await lesson.send('line go', { to: '2. c4' }), /Promote/);
  expect(await lesson.moves()).toBe('1. e4 ( 1. d4 Nf6 ( 1... d5 ) ( 1... f5 ) 2. c4 ) *');
  await lesson.send('line promote', { at: 'f5', main: true });
  expect(await lesson.moves()).toBe('1. d4 ( 1. e4 ) 1... f5 ( 1... Nf6 2. c4 ) ( 1... d5 ) *');
});

test('deleting asks first, and spares a line that has grown since', async () => {
  const lesson = await lessonOf('1. e4 e5 (1... c5) 2. Nf3 {Good}');
  const { coach, pupil, club } = lesson;
  const question = await lesson.send('line delete', { at: 'e5' });
  expect(question.content).toMatch(/1\.\.\. e5\*\* and the 1 move after it, with 1 comment/);
  await lesson.play('Nc6', pupil);
  const stale = { ...lesson.board };
  expect((await coach.tap(question, /Delete/)).content).toMatch(/has added to that line/);
  await coach.tap(await lesson.send('line delete', { at: '1... e5' }), /Delete/);
  await club.pass(0);
  expect([lesson.board.content, await lesson.moves()]).toEqual([
    expect.stringMatching(/\*\*1\. e4\*\*/),
    '1. e4 c5 *',
  ]);
  expect((await pupil.tap(stale, /Back/)).content).toMatch(/no longer in the study/);
});

test('the owner says who may edit, and others step through a copy of their own', async () => {
  const lesson = await lessonOf('1. e4 e5');
  const { club, pupil } = lesson;
  const role = club.world.addRole(club.guild, 'Coaches');
  const helper = club.member('Cy', { roles: [role.id] });
  const mayEdit = async () => {
    const text = String(club.world.messages.size);
    return [
      !isPrivate(await lesson.send('line comment', { text }, pupil)),
      !isPrivate(await lesson.send('line comment', { text }, helper)),
    ];
  };
  expect(await lesson.said('studies editors', { who: 'only-me' }, pupil)).toMatch(/Only the study's owner/);
  const steps = [
    [{}, [true, true]],
    [{ role }, [false, true]],
    [{ add: pupil }, [true, true]],
    [{ remove: pupil }, [false, true]],
    [{ who: 'everyone' }, [true, true]],
    [{ who: 'only-me' }, [false, false]],
  ] as const;
  for (const [options, allowed] of steps) {
    await lesson.send('studies editors', options);
    expect(await mayEdit()).toEqual(allowed);
  }

  expect(await lesson.said('move', { move: 'Nf3' }, pupil)).toMatch(/not made you an editor/);
  const copy = await pupil.tap(lesson.board, /Back/);
  expect([isPrivate(copy), lesson.board.content]).toEqual([true, expect.stringMatching(/\*\*1\.\.\. e5/)]);
  expect(await lesson.said('describe', { what: 'e7' }, pupil)).toMatch(/own copy[^]*pawn/i);
  expect(await pupil.tap(copy, /Start/)).toMatchObject({
    id: copy.id,
    content: expect.stringMatching(/start position/),
  });

  const own = await lesson.send('line uncomment', {}, pupil);
  const all = await lesson.send('line uncomment');
  expect([controlsOf(own).length, controlsOf(all).length]).toEqual([3, 8]);
  expect((await helper.tap(own, /Delete/)).content).toMatch(/Only its author/);
});

test('two moves at once are both played from the position that their senders saw', async () => {
  const lesson = await lessonOf('1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5');
  // Any may be first, and the later of the two castlings changes nothing.
  await Promise.all([
    Promise.allSettled([lesson.play('O-O'), lesson.play('O-O', lesson.club.member('Cy'))]),
    lesson.play('d3', lesson.pupil),
  ]);
  expect(await lesson.moves()).toMatch(/Bc5 4\. (O-O \( 4\. d3|d3 \( 4\. O-O) \) \*$/);
});

test('a move that was sent before a step was shown is not played from that step', async () => {
  const lesson = await lessonOf('1. e4 e5');
  const both = Promise.all([lesson.coach.tap(lesson.board, /Start/), lesson.play('d4', lesson.pupil)]);
  lesson.club.time += SECOND / 10;
  await both;
  expect(await lesson.moves()).toBe('1. e4 e5 2. d4 *');
});

test('a move that fits a position which someone has only just left is asked about', async () => {
  const lesson = await lessonOf('1. e4 e5');
  const { club, coach, pupil, thread } = lesson;
  const offered = async (move: string) =>
    controlsOf(await lesson.send('move', { move }, pupil)).map(({ label }) => label);
  await coach.tap(lesson.board, /Start/);
  await club.pass(SECOND);
  expect(await offered('d4')).toEqual(['2. d4 after 1... e5', '1. d4 after the start']);

  await club.pass(MINUTE);
  await pupil.suggest(thread, 'move', { move: '' });
  await club.pass(SECOND);
  await coach.tap(lesson.board, /End/);
  await club.pass(20 * SECOND);
  const question = await lesson.send('move', { move: 'c4' }, pupil);
  await pupil.tap(question, controlOf(question, /^1\. c4/));
  await club.pass(MINUTE);
  await lesson.play('g6');
  expect(await lesson.moves()).toBe('1. e4 ( 1. c4 g6 ) 1... e5 *');
});

test('a comment goes on the move that was shown when its writer began, unless they have stepped on themselves', async () => {
  const lesson = await lessonOf('1. e4');
  const { club, pupil, thread } = lesson;
  const write = async (text: string, meanwhile: () => Promise<unknown>) => {
    await pupil.suggest(thread, 'line comment', { text: '' });
    await club.pass(MINUTE);
    await meanwhile();
    await pupil.suggest(thread, 'line comment', { text });
    await club.pass(MINUTE);
    return lesson.said('line comment', { text }, pupil);
  };
  expect(await write('Best by test', () => lesson.play('e5'))).toMatch(/commented on 1\. e4/);
  expect(await write('Natural', () => lesson.play('Nf3', pupil))).toMatch(/commented on 2\. Nf3/);
});

test('comments at once are all kept, on the move that their writers saw', async () => {
  const lesson = await lessonOf('1. e4');
  const writers = ['One', 'Two', 'Three'].map((name) => [name, lesson.club.member(name)] as const);
  await Promise.all([
    lesson.play('e5'),
    ...writers.map(([text, member]) => lesson.send('line comment', { text }, member)),
  ]);
  expect((await lesson.moves()).split(/ [{}] (?:\{ )?(?:\[%anno "\w+"\] )?/).sort()).toEqual([
    '1. e4',
    '1... e5 *',
    'One',
    'Three',
    'Two',
  ]);
});

test('of two taps on one board the second does nothing', async () => {
  const lesson = await lessonOf('1. e4 e5 2. Nf3');
  const { board, coach, pupil } = lesson;
  const answers = await Promise.all([coach.tap(board, /Back/), pupil.tap(board, /Start/)]);
  expect(answers.filter(isPrivate).map(({ content }) => content)).toEqual([
    expect.stringMatching(/moved on/),
  ]);
});

test('an edit from elsewhere changes the board where it is, or posts it if that is gone', async () => {
  const lesson = await lessonOf('1. e4');
  const { club, coach, table, board } = lesson;
  const rename = async (name: string) => {
    await coach.slash(table.channel, 'studies rename', { study: 1, name });
    await club.pass(2 * SECOND);
    return [lesson.board.id === board.id, lesson.board.content.split(' · ').at(-1)];
  };
  expect(await rename('Open games')).toEqual([true, 'Open games']);
  club.world.delete(board);
  expect(await rename('King pawn')).toEqual([false, 'King pawn']);
});

test('a full study takes no more, and loses nothing', async () => {
  const club = await openClub();
  const upload = (pgn: string) => Lesson.open(club, { file: club.world.addFile('a.pgn', Buffer.from(pgn)) });
  const wide = await upload(`1. e4 ${'(1. d4) '.repeat(2999)}`);
  expect(await wide.said('move', { move: 'e5' })).toMatch(/at most 3000 half-moves/);

  const wordy = await upload(`1. e4 {${'x'.repeat(499_000)}}`);
  expect(await wordy.said('line comment', { text: 'y'.repeat(1000) })).toMatch(/at most 500 kB/);
  expect((await wordy.moves()).match(/x|y/g)).toHaveLength(499_000);

  const shuffle = (ply: number) => ['Nf3', 'Nf6', 'Ng1', 'Ng8'][ply % 4];
  const levels = Array.from({ length: 100 }, (_, ply) => `${ply % 2 ? 'a6' : 'a3'} (${shuffle(ply)}`);
  const deep = await upload(`${levels.join(' ')} b3${')'.repeat(100)}`);
  await deep.send('line go', { to: 'b3' });
  await deep.send('line go', { to: 'back' });
  expect(await deep.said('move', { move: 'c3' })).toMatch(/nested 100 deep/);
});

test('a board that cannot be delivered stays owed, through a restart', async () => {
  const lesson = await lessonOf('1. e4');
  const { club, coach, thread } = lesson;
  club.double.inject = (request) => (/callback|messages/.test(request) ? { status: 500 } : undefined);
  coach.send(thread, 'move', { move: 'c5' });
  await until('the edit', async () => (await club.bot.db.study.count({ where: { version: 2 } })) > 0);
  await club.stop();
  club.double.inject = undefined;
  expect(lesson.board.content).not.toMatch(/c5/);
  await club.restart(MINUTE);
  expect(lesson.board.content).toMatch(/1\.\.\. c5/);
});

test.each([
  ['a permission is missing', 50013],
  ['the bot is out of the server', 50001],
])('a board that is refused while %s is shown once that is mended', async (_cause, code) => {
  const lesson = await lessonOf('1. e4');
  const { club, coach, table } = lesson;
  let refusals = 0;
  club.double.inject = (request) => {
    if (!/channels.*messages/.test(request)) return undefined;
    refusals++;
    return { status: 403, code };
  };
  await coach.slash(table.channel, 'studies rename', { study: 1, name: 'Open games' });
  await club.pass(2 * SECOND);
  expect(refusals).toBe(1);
  club.double.inject = undefined;
  await club.pass(MINUTE);
  expect(lesson.board.content).toMatch(/Open games/);
});

test('a move is not played from a step whose board never arrived', async () => {
  const lesson = await lessonOf('1. e4 e5');
  const { club, coach, pupil } = lesson;
  club.double.inject = (request) => (/callback|messages/.test(request) ? { status: 500 } : undefined);
  coach.press(lesson.board, /Start/);
  await until('the step', async () => (await club.bot.db.study.count({ where: { version: 2 } })) > 0);
  await club.pass(MINUTE);
  club.double.inject = (request) => (/channels.*messages/.test(request) ? { status: 500 } : undefined);
  await lesson.play('d4', pupil);
  expect(await lesson.moves()).toBe('1. e4 e5 2. d4 *');
});

test('the engine answers privately, so often, and never about a live game', async () => {
  const engine = fakeEngine('a2a3');
  const club = await openClub({ ENGINE_PATH: engine.path });
  const fen = 'r4rk1/1pp2ppp/p1n2n2/3q4/3P4/2P2N2/P4PPP/R1BQR1K1 w - - 0 15';
  const lesson = await Lesson.open(club, { fen });
  const answer = await lesson.pupil.tap(lesson.board, /Engine/);
  expect([isPrivate(answer), answer.content]).toEqual([true, expect.stringMatching(/\+0\.10\*\* 15\. a3/)]);

  const game = await club.game({ fen });
  expect(await lesson.said('line engine')).toMatch(/no help in a live game/);
  expect(engine.heard(/^go/)).toHaveLength(1);
  await game.white.slash(game.channel, 'resign', { confirm: true });

  const answers = [];
  for (let asked = 0; asked < 10; asked++) {
    await club.pass(5 * SECOND);
    answers.push(await lesson.said('line engine', {}, lesson.pupil));
  }
  expect(answers.slice(-2)).toEqual([
    expect.stringMatching(/a3/),
    expect.stringMatching(/10 engine questions/),
  ]);
  await lesson.pupil.tap(answer, /Play a3/);
  await club.pass(0);
  expect(await lesson.moves()).toBe('15. a3 *');
});
