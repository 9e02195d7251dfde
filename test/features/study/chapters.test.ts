import { expect, test } from 'vitest';
import { controlsOf } from '../../../sandbox/discord/member.js';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { everyRow } from '../../../sandbox/rows.js';
import { readPgnTrees } from '../../../src/chess/notation/pgn-reader.js';
import { Studies } from '../../../src/features/study/studies.js';
import { StudyStore } from '../../../src/features/study/study-store.js';
import { UndoLog } from '../../../src/features/study/undo-log.js';
import { STUDY_LIMITS } from '../../../src/features/study/values.js';
import { unwrap } from '../../../src/support/result.js';
import { MINUTE } from '../../../src/support/time.js';
import { type Club, openClub } from '../../helpers/club.js';
import { Lesson } from '../../helpers/lesson.js';
import { liveClub } from '../../helpers/live.js';
import { movetextOf } from '../../helpers/pgn.js';
import { StudySocket } from '../../helpers/study-page.js';

const chapter = (name: string, tags: string, moves: string) =>
  `[Event "Club night: ${name}"]\n[StudyName "Club night"]\n[ChapterName "${name}"]\n[Annotator "https://lichess.org/@/ada"]\n${tags}\n${moves} *\n`;

const FROM_LICHESS = [
  chapter(
    'Open games',
    '',
    '{ Begin here } 1. e4 { [%csl Gd5] [%cal Rg1f3] } 1... e5 $1 ( 1... c5 $5 { Sharp } )',
  ),
  chapter('The Dutch', '[Orientation "black"]\n[ChapterMode "gamebook"]\n', '1. d4 f5 $1'),
  chapter('Back rank', '[SetUp "1"]\n[FEN "7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1"]\n', '1. Ra8#'),
].join('\n');

const fileOf = (club: Club, text: string) => club.world.addFile('study.pgn', Buffer.from(text));
const gamesOf = (pgn: string) => pgn.split(/\n(?=\[Event )/);
const movesOf = async (lesson: Lesson) => gamesOf(await lesson.pgn()).map(movetextOf);

async function threeChapters(open = openClub) {
  const club = await open();
  return Lesson.open(club, { file: fileOf(club, FROM_LICHESS) });
}

test('a Lichess study goes in and out whole, and again the same', async () => {
  const lesson = await threeChapters();
  expect(lesson.board.content).toMatch(
    /The start position[^]*Begin here[^]*Club night · Chapter 1: Open games/,
  );
  const pgn = await lesson.pgn();
  const [sent, given] = [gamesOf(FROM_LICHESS), gamesOf(pgn)];
  expect(given).toHaveLength(3);
  for (const [index, game] of sent.entries())
    for (const tag of game.match(/^\[.*\]$/gm)!) expect(given[index]).toContain(tag);
  expect(given.map(movetextOf)).toEqual([
    expect.stringMatching(/Begin here.*e4.*%csl Gd5.*%cal Rg1f3.*e5 \$1 \( 1\.\.\. c5 \$5 \{ ?Sharp/),
    '1. d4 f5 $1 *',
    '1. Ra8# 1-0',
  ]);
  expect(await (await Lesson.open(lesson.club, { pgn })).pgn()).toBe(pgn);
});

test('new names and a flip come back from an export', async () => {
  const lesson = await threeChapters();
  await lesson.send('studies rename', { name: 'Autumn' });
  await lesson.send('studies rename', { name: '**Stonewall**', chapter: 'dutch' });
  expect(lesson.board.content).toMatch(/which is now Chapter 2: \\\*\\\*Stonewall[^]*Chapter 1: Open/);
  await lesson.send('line flip');
  const copy = await Lesson.open(lesson.club, { pgn: await lesson.pgn() });
  expect(copy.board.content).toMatch(/Autumn · Chapter 1: Open games/);
  expect((await copy.send('study', { chapter: '2' })).content).toMatch(/Stonewall/);
  expect(gamesOf(await copy.pgn())[0]).toContain('[Orientation "black"]');
});

test('64 games are 64 chapters to choose from, and one more is refused either way', async () => {
  const club = await openClub();
  const many = (count: number) => ({ file: fileOf(club, '1. e4 *\n\n'.repeat(count)) });
  const { white, channel } = club.table();
  expect((await white.slash(channel, 'study', many(STUDY_LIMITS.chapters + 1))).content).toMatch(
    /more than 64 games/,
  );
  expect(await club.bot.db.study.count()).toBe(0);
  const lesson = await Lesson.open(club, many(STUDY_LIMITS.chapters));
  const list = await lesson.coach.tap(lesson.board, /^Chapters/);
  expect(controlsOf(list).filter(({ value }) => value)).toHaveLength(64);
  await lesson.coach.tap(list, /Chapter 64/);
  await club.bot.settle();
  expect(lesson.board.content).toMatch(/went to Chapter 64/);
  expect(await lesson.said('study', { chapter: 'new' })).toMatch(/at most 64 chapters/);
});

test('an introduction whose board is no position is left out, and that is said', async () => {
  const { white, channel } = (await openClub()).table();
  const pgn = `[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n\n{ Welcome } *\n\n${FROM_LICHESS}`;
  expect((await white.slash(channel, 'study', { pgn })).content).toMatch(/3 chapters[^]*Game 1 is left out/);
});

test('each chapter keeps its own place and its own undo, through a restart', async () => {
  const lesson = await threeChapters();
  await lesson.play('c4');
  await lesson.coach.tap(lesson.board, /next chapter/);
  await lesson.play('Nf3 d5');
  await lesson.club.restart();
  expect(await lesson.said('study', { chapter: 'open' })).toMatch(/\*\*1\. c4\*\*/);
  expect(await lesson.said('line undo')).toMatch(/took back 1\. c4/);
  await lesson.club.pass(MINUTE);
  expect(await lesson.said('line undo')).toMatch(/no edit left/);
  expect((await movesOf(lesson))[1]).toBe('1. d4 ( 1. Nf3 d5 ) 1... f5 $1 *');
});

test('no old button, suggested command or move that was being typed lands in another chapter', async () => {
  const lesson = await threeChapters();
  const { coach, pupil, club, thread } = lesson;
  await lesson.play('e4');
  await lesson.send('line comment', { text: 'First' });
  const board = structuredClone(lesson.board);
  const prompts = [
    await pupil.tap(board, /Knight g8/),
    await lesson.send('line delete'),
    await lesson.send('line uncomment'),
  ];
  const [, at] = /at:(#\S+)/.exec(prompts[1]!.content)!;
  await pupil.suggest(thread, 'line comment', { text: '' });
  await club.pass(MINUTE);
  await lesson.send('study', { chapter: '2' });
  const before = await lesson.pgn();

  expect(await lesson.said('move', { move: 'c4' }, pupil)).toMatch(/just gone to another chapter/);
  await club.pass(MINUTE);
  expect(await lesson.said('line comment', { text: 'Late' }, pupil)).toMatch(
    /chapter that the board is not at/,
  );
  expect(await lesson.said('line delete', { at: at!, confirm: true })).toMatch(/has no move/);
  const taps = [
    [prompts[0]!, /f6/],
    [prompts[1]!, /Delete/],
    [prompts[2]!, /Delete/],
    [board, /Undo/],
    [board, /Back/],
  ] as const;
  for (const [message, label] of taps)
    expect((await coach.tap(message, label)).content).toMatch(/chapter that the board is not at/);
  expect(await lesson.pgn()).toBe(before);
});

test("an editor adds, renames and removes their own chapter, and nobody's but that", async () => {
  const lesson = await threeChapters();
  const { pupil, coach, club } = lesson;
  const by = (path: string, options: object) => lesson.said(path, { ...options }, pupil);
  expect(await by('studies rename', { name: 'Mine', chapter: '1' })).toMatch(/only the study's owner/);
  expect(await by('studies delete', { chapter: '1' })).toMatch(/only the study's owner/);
  expect(await by('study', { chapter: 'new', pgn: '1. b3 { Larsen } e5', name: 'Mine' })).toMatch(
    /added Chapter 4: Mine/,
  );
  expect(await by('line delete', { at: 'e5', confirm: true })).toMatch(/deleted the line/);

  expect(await by('studies delete', { chapter: 'Chapter 4' })).toMatch(/^Remove Chapter 4/);
  // A place in the list is never taken as confirmed.
  const question = await lesson.send('studies delete', { chapter: '#4', confirm: true }, pupil);
  expect(question.content).toMatch(/cannot be undone/);
  await club.pass(MINUTE);
  await lesson.play('d5');
  expect((await pupil.tap(question, /Remove/)).content).toMatch(/others' work/);
  expect((await coach.tap(question, /Remove/)).content).toMatch(/edited since/);
  await lesson.send('line undo');
  expect(await by('studies delete', { chapter: 'id-4', confirm: true })).toMatch(
    /removed Chapter 4[^]*Chapter 3: Back rank/,
  );
  expect([await club.bot.db.studyTree.count(), await club.bot.db.studyUndo.count()]).toEqual([3, 0]);
  expect((await coach.tap(question, /Remove/)).content).toMatch(/no longer in the study/);

  for (const id of ['id-1', 'id-2']) await lesson.send('studies delete', { chapter: id, confirm: true });
  expect(await lesson.said('studies delete', { chapter: '1' })).toMatch(/only chapter/);
  expect(await movesOf(lesson)).toEqual(['1. Ra8# 1-0']);
});

test('a member who is no editor reads any chapter alone, in chat and on the page', async () => {
  const lesson = await threeChapters(liveClub);
  await lesson.send('studies editors', { who: 'only-me' });
  const copy = await lesson.send('study', { chapter: '2' }, lesson.pupil);
  expect([isPrivate(copy), (await lesson.pupil.tap(copy, /^Next$/)).content]).toEqual([
    true,
    expect.stringMatching(/1\. d4[^]*The Dutch/),
  ]);
  expect(await lesson.said('study', { chapter: 'new' }, lesson.pupil)).toMatch(/not made you an editor/);

  const [page, shared] = [
    await StudySocket.of(lesson, lesson.pupil),
    await StudySocket.of(lesson, lesson.coach),
  ];
  await page.client.ask({ type: 'browse', chapter: 3, at: 0 });
  await shared.type('c4');
  expect([page.view, page.idOf('Ra8#'), shared.view!.chapter]).toEqual([
    expect.objectContaining({ chapter: 3, sharedChapter: 1 }),
    1,
    1,
  ]);
  await lesson.send('studies delete', { chapter: 'id-3', confirm: true });
  await page.sees(({ view, node }) => view!.chapter === 1 && node.san === 'c4');
});

test('pages follow a change of chapter, and an edit for the one that was left is refused', async () => {
  const lesson = await threeChapters(liveClub);
  const [coach, pupil] = [
    await StudySocket.of(lesson, lesson.coach),
    await StudySocket.of(lesson, lesson.pupil),
  ];
  const editIn = (page: StudySocket, id: number, edit: object) =>
    page.client.ask({ type: 'edit', page: page.page, chapter: id, at: 0, edit });
  await editIn(coach, 3, { type: 'open-chapter' });
  await pupil.sees(({ view }) => view!.chapter === 3);
  expect([pupil.tree!.start.legalMoves().length, pupil.view!.news!.text]).toEqual([
    17,
    'Ada went to Chapter 3: Back rank.',
  ]);
  const before = await lesson.pgn();
  for (const edit of [
    { type: 'text', text: 'Ra2', isAside: false },
    { type: 'comment', text: 'Late' },
    { type: 'undo', seen: 1 },
  ])
    expect(await editIn(pupil, 1, edit)).toMatchObject({
      kind: 'refused',
      text: expect.stringMatching(/not at now/),
    });
  expect(await lesson.pgn()).toBe(before);

  await editIn(coach, 3, { type: 'add-chapter', name: 'Spare' });
  await coach.type('g3');
  await editIn(coach, 4, { type: 'rename-chapter', name: 'Flank' });
  await editIn(coach, 2, { type: 'remove-chapter', seen: 1 });
  expect(coach.view!.chapters.map(({ name }) => name)).toEqual(['Open games', 'Back rank', 'Flank']);
  expect((await movesOf(lesson))[2]).toBe('1. g3 *');
});

test("a member's part in every chapter is exported, and goes with their data", async () => {
  const lesson = await threeChapters();
  const { pupil, club, thread } = lesson;
  for (const id of ['1', '2', 'new']) {
    if (id !== '1') await lesson.send('study', { chapter: id }, pupil);
    await lesson.send('line comment', { text: `Secret ${id}` }, pupil);
    await lesson.play('h3', pupil);
  }
  const menu = await pupil.slash(thread, 'privacy');
  expect(String((await pupil.tap(menu, /Export/)).attachments[0]!.data)).toMatch(
    /Secret 1[^]*Secret 2[^]*Secret new/,
  );
  await pupil.tap(await pupil.tap(menu, /Delete/), /Yes/);
  await club.bot.settle();
  expect(JSON.stringify(await everyRow(club.bot.db))).not.toMatch(new RegExp(`Secret|Boris|${pupil.id}`));
  expect((await movesOf(lesson)).map((moves) => moves.includes('h3'))).toEqual([true, true, false, true]);
});

test('homework takes every chapter', async () => {
  const { coach, table } = await threeChapters();
  await coach.slash(table.channel, 'homework set', { study: '1' });
  expect((await table.post(/positions/)).content).toMatch(/3 positions/);
});

test("all chapters' trees are given to whoever may see the study, and to nobody else", async () => {
  const { club, table } = await threeChapters();
  const { db } = club.bot;
  const studies = new Studies({ store: new StudyStore(db), undoLog: new UndoLog(db) } as never);
  const audience = (isIn: boolean) => ({
    guildId: club.guild.id,
    canSee: async (id: string) => isIn && id === table.channel.id,
  });
  const pgn = await studies.pgnOf((await studies.readFor(audience(true), 1))!, '');
  const chapters = [...readPgnTrees(pgn)].map(({ read }) => unwrap(read()));
  expect(chapters.map(({ tags, tree }) => [tags.ChapterName, tree.nodes.size])).toEqual([
    ['Open games', 4],
    ['The Dutch', 3],
    ['Back rank', 2],
  ]);
  expect(await studies.readFor(audience(false), 1)).toBeUndefined();
});
