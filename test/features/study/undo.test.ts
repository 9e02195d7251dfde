import { expect, test } from 'vitest';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { everyRow } from '../../../sandbox/rows.js';
import { UNDO_DEPTH } from '../../../src/features/study/values.js';
import { MINUTE, SECOND } from '../../../src/support/time.js';
import { openClub } from '../../helpers/club.js';
import { Lesson } from '../../helpers/lesson.js';
import { tracesOf } from '../../helpers/seasons.js';
import { liveLesson, StudySocket } from '../../helpers/study-page.js';

const lessonOf = async (pgn: string) => Lesson.open(await openClub(), { pgn });

/** Late enough to be no double of the last. */
async function undo(lesson: Awaited<ReturnType<typeof lessonOf>>, member = lesson.coach) {
  await lesson.club.pass(3 * SECOND);
  return lesson.said('line undo', {}, member);
}

test('an undo that is sent twice takes back one edit', async () => {
  const lesson = await lessonOf('1. e4');
  await lesson.send('line go', { to: 'end' });
  await lesson.play('e5 Nf3');
  for (let times = 0; times < 2; times++) await lesson.coach.send(lesson.thread, 'line undo').acknowledged;
  await lesson.club.bot.settle();
  expect(await lesson.moves()).toMatch(/^1\. e4 e5( \*)?$/);
});

test("a pupil can delete, replace or push aside nothing of the coach's, and a refusal changes nothing", async () => {
  const lesson = await lessonOf('1. e4! {[%cal Ge2e4]} e5 (1... c5) 2. Nf3');
  const { club, pupil } = lesson;
  await lesson.send('line go', { to: 'e4' }, pupil);
  await lesson.play('e6', pupil);
  await lesson.play('d4');
  await club.bot.settle();
  const before = await everyRow(club.bot.db);
  for (const [path, options] of [
    ['line delete', { at: 'e4' }],
    ['line delete', { at: 'Nf3', confirm: true }],
    ['line delete', { at: 'e6', confirm: true }],
    ['line promote', { at: 'e6' }],
    ['line mark', { at: 'e4', mark: '??' }],
    ['line mark', { at: 'e4', mark: 'none' }],
    ['line arrow', { at: 'e4', from: 'e2', to: 'e4', color: 'red' }],
    ['line clear', { at: 'e4' }],
    ['line undo', {}],
  ] as const) {
    const answer = await lesson.send(path, options, pupil);
    expect([path, isPrivate(answer), answer.content]).toEqual([
      path,
      true,
      expect.stringMatching(/study's owner/),
    ]);
  }
  expect({ ...(await everyRow(club.bot.db)), Heartbeat: [] }).toEqual({ ...before, Heartbeat: [] });
});

test('what a pupil added is theirs to clear, reorder and delete, also after a restart', async () => {
  const lesson = await lessonOf('1. e4! {[%cal Ge2e4]} *');
  const { club, pupil } = lesson;
  const original = await lesson.moves();
  await lesson.send('line mark', { mark: '+-' }, pupil);
  await lesson.send('line circle', { square: 'd5' }, pupil);
  await lesson.play('e5 Nf3', pupil);
  await lesson.send('line go', { to: 'e4' }, pupil);
  await lesson.play('c5', pupil);
  await club.restart();
  expect(await lesson.said('line promote', { at: 'c5' }, pupil)).toMatch(/promoted 1\.\.\. c5/);
  expect(await lesson.said('line clear', { at: 'e4' }, pupil)).toMatch(/cleared a green circle on d5 at/);
  await lesson.send('line mark', { at: 'e4', mark: 'none' }, pupil);
  for (const at of ['e5', 'c5']) await lesson.send('line delete', { at, confirm: true }, pupil);
  expect(await lesson.moves()).toBe(original);
});

test("the owner takes back anyone's edits, last first, through a restart", async () => {
  const lesson = await lessonOf('1. e4 {Best} e5 (1... c5 2. Nf3) 2. Nf3');
  const { club, coach, pupil } = lesson;
  const steps = [
    [pupil, 'move', { move: 'Nc6' }, 'took back 2... Nc6'],
    [pupil, 'line comment', { text: 'Why?' }, 'took back a comment on 2... Nc6'],
    [coach, 'line mark', { mark: '?' }, 'took back a mark on 2... Nc6?'],
    [pupil, 'line circle', { square: 'e5' }, 'took back a drawing at 2... Nc6?'],
    [coach, 'line promote', { at: 'c5' }, 'took back the promotion of a line'],
    [coach, 'line delete', { at: 'e4', confirm: true }, 'brought back the line from 1. e4'],
  ] as const;
  const states: string[] = [];
  for (const [member, path, options] of steps) {
    states.push(await lesson.moves());
    await lesson.send(path, options, member);
  }
  await club.restart();
  for (const [, , , news] of steps.toReversed()) {
    expect(await undo(lesson)).toContain(news);
    expect(await lesson.moves()).toBe(states.pop());
  }
  expect(lesson.board.content).toContain('**2. Nf3**');
  expect(await undo(lesson)).toMatch(/no edit left/);
});

test("a pupil takes back their own edit from under the coach's later one, while they may edit", async () => {
  const lesson = await lessonOf('1. e4');
  const { pupil } = lesson;
  await lesson.play('e5 Nf3', pupil);
  await lesson.send('line comment', { at: 'e4', text: 'Good' });
  await lesson.send('line delete', { at: 'Nf3', confirm: true });
  await lesson.send('line undo');
  await lesson.send('studies editors', { who: 'only-me' });
  expect(await undo(lesson, pupil)).toMatch(/not made you an editor/);
  await lesson.send('studies editors', { who: 'everyone' });
  for (const move of ['2. Nf3', '1... e5']) expect(await undo(lesson, pupil)).toContain(`took back ${move}`);
  expect(await undo(lesson, pupil)).toMatch(/no edit left.*Only the study's owner/);
  expect(await lesson.moves()).toBe('1. e4 { [%anno "Ada"] Good } *');
});

test("a line that a pupil brings back does not displace the coach's newer one", async () => {
  const lesson = await lessonOf('1. e4');
  await lesson.play('h5', lesson.pupil);
  await lesson.send('line delete', { at: 'h5', confirm: true }, lesson.pupil);
  await lesson.play('e5');
  await lesson.send('line undo', {}, lesson.pupil);
  expect(await lesson.moves()).toBe('1. e4 e5 ( 1... h5 ) *');
});

test('Undo works once, however often and however late it is tapped', async () => {
  const lesson = await lessonOf('1. e4');
  const { club, coach } = lesson;
  await lesson.play('e5 Nf3 Nc6');
  const board = structuredClone(lesson.board);
  await club.restart();
  await Promise.all([coach.tap(lesson.board, /^Undo$/), coach.tap(lesson.board, /^Undo$/)]);
  expect((await coach.tap(board, /^Undo$/)).content).toMatch(/edited since then/);
  expect(await lesson.moves()).toBe('1. e4 e5 2. Nf3 *');
});

test('on the page an undo is applied once, is told to all, and is refused if the tree has changed', async () => {
  const { lesson, coach, pupil } = await liveLesson();
  await pupil.type('Nf3');
  await pupil.type('Nc6');
  const request = { type: 'undo', seen: pupil.view!.treeVersion } as const;
  await pupil.edit(request, 0, 77);
  expect(
    await (await new StudySocket(pupil.link, pupil.page).sees(() => true)).edit(request, 0, 77),
  ).toMatchObject({ kind: 'done' });
  await coach.sees(({ view }) => view?.news?.text === 'Boris took back 2... Nc6.');
  expect(await coach.edit(request)).toMatchObject({ kind: 'refused' });
  expect(await lesson.moves()).toBe('1. e4 e5 2. Nf3 *');
});

test("a pupil's many edits do not push the coach's out of reach", async () => {
  const { lesson, coach, pupil } = await liveLesson();
  await coach.edit({ type: 'delete', seenNextId: 99 }, coach.idOf('e5'));
  for (let count = 0; count < UNDO_DEPTH + 5; count++)
    await pupil.edit({ type: 'mark', nag: 1 + (count % 2) }, 1);
  expect(await lesson.club.bot.db.studyUndo.count()).toBe(UNDO_DEPTH + 1);
  for (let count = 0; count <= UNDO_DEPTH; count++)
    await coach.edit({
      type: 'undo',
      seen: (await coach.sees(({ view }) => view!.treeVersion === UNDO_DEPTH + 7 + count)).view!.treeVersion,
    });
  expect(await lesson.moves()).toMatch(/e5 \*$/);
});

test("a member's deleted comments are in their export, and after their deletion no undo brings them back", async () => {
  const lesson = await lessonOf('1. e4');
  const { club, pupil } = lesson;
  await lesson.play('e5', pupil);
  await lesson.send('line comment', { text: 'My secret' }, pupil);
  await lesson.send('line mark', { at: 'e4', mark: '!' }, pupil);
  await lesson.send('line delete', { at: 'e5', confirm: true });
  const file = (await lesson.send('privacy', { action: 'export' }, pupil)).attachments[0]!;
  expect(JSON.parse(String(file.data)).partInStudies).toMatchObject([
    { deletedComments: ['My secret'], added: [{ on: '1. e4!', kind: 'mark' }] },
  ]);
  await lesson.send('privacy', { action: 'delete', confirm: true }, pupil);
  await club.pass(MINUTE);
  expect(await tracesOf(club, pupil)).toEqual([]);
  expect(JSON.stringify(await everyRow(club.bot.db))).not.toContain('secret');
  await lesson.send('line undo');
  expect(await lesson.moves()).toBe('1. e4 $1 e5 *');
  await lesson.send('studies delete', { confirm: true });
  expect(await club.bot.db.studyUndo.count()).toBe(0);
});

test('an export that is opened again shows who wrote each comment, and gives them no hold on it', async () => {
  const lesson = await lessonOf('1. e4');
  await lesson.send('line comment', { text: 'Bold' }, lesson.pupil);
  const copy = await Lesson.open(lesson.club, { pgn: await lesson.pgn() }, lesson.table);
  expect(copy.board.content).toMatch(/> \W*Boris\W*: Bold/);
  expect(await copy.said('line uncomment', {}, lesson.pupil)).toMatch(/Only its author/);
});
