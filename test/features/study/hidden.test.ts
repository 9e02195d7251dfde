import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { controlsOf } from '../../../sandbox/discord/member.js';
import { Table } from '../../../sandbox/table.js';
import { openClub } from '../../helpers/club.js';
import { Lesson, threadNamedIn } from '../../helpers/lesson.js';
import { closeOf, liveClub } from '../../helpers/live.js';
import { StudySocket } from '../../helpers/study-page.js';

const SECRET = { name: 'Zugzwang prep', pgn: '1. b4! {Surprise} e5' };
const LEAK = /Zugzwang prep|Surprise|b4/;

test('no command names, lists or opens a hidden study for an outsider', async () => {
  const club = await openClub();
  await Lesson.open(club, SECRET, club.table({ isHidden: true }));
  const { channel, white: outsider } = club.table();
  const withStudy = club.world.commands.flatMap(({ name, options = [] }) =>
    options
      .filter((one) => one.options?.some((option) => option.name === 'study'))
      .map((one) => `${name} ${one.name}`),
  );
  expect(withStudy).toEqual(expect.arrayContaining(['studies export', 'homework set']));
  for (const path of withStudy) {
    for (const study of ['1', 'Zugz']) {
      const answer = await outsider.slash(channel, path, {
        study,
        ...(path.endsWith('rename') && { name: 'x' }),
        ...(path === 'repertoire add' && { color: 'white' }),
      });
      expect([path, answer.content, answer.attachments]).toEqual([
        path,
        expect.stringMatching(/There is no study/),
        [],
      ]);
    }
    expect(await outsider.suggest(channel, path, { study: '' })).toEqual([]);
  }
});

test('once a study has moved to a hidden channel, its old buttons and open pages show nothing of it', async () => {
  const club = await liveClub();
  const lesson = await Lesson.open(club, { pgn: '1. e4 (1. d4) e5' });
  const { coach, pupil, thread } = lesson;
  await lesson.play('Nf3');
  const boards = [structuredClone(lesson.board), await lesson.send('board', {}, pupil)];
  const page = await StudySocket.of(lesson, pupil);
  club.world.lockThread(thread);
  const hidden = club.table({ isHidden: true });
  const moved = new Lesson(
    club,
    lesson.table,
    threadNamedIn(club, (await coach.slash(hidden.channel, 'studies open', { study: 1 })).content),
  );
  await moved.send('line comment', { text: 'Surprise' });
  await closeOf(page.client);
  expect(JSON.stringify(page.received)).not.toMatch(/Surprise/);
  expect(await closeOf(new StudySocket(page.link).client)).toBe('hidden');

  thread.thread_metadata!.locked = false;
  for (const board of boards)
    for (const control of controlsOf(board).filter(({ disabled }) => !disabled))
      expect((await pupil.tap(board, control)).content).toMatch(/channel that you cannot see/);
});

test('a hidden study is not reopened in the open, and only its owner sets it as homework there', async () => {
  const club = await openClub();
  const lesson = await Lesson.open(club, SECRET, club.table({ isHidden: true }));
  const { channel } = club.table();
  club.world.deleteChannel(lesson.thread);
  await club.bot.settle();
  expect((await lesson.coach.slash(channel, 'studies open', { study: 1 })).content).toMatch(/stays there/);
  expect((await club.moderator().slash(channel, 'homework set', { study: 1 })).content).toMatch(
    /stays there/,
  );
  expect(JSON.stringify(club.world.visible(channel))).not.toMatch(LEAK);
  await lesson.coach.slash(channel, 'homework set', { study: 1 });
  expect(await club.bot.db.homework.count()).toBe(1);
});

test("from a deleted channel the owner can bring their own work, and nobody else's", async () => {
  const club = await openClub();
  const table = club.table({ isHidden: true });
  await Lesson.open(club, SECRET, table);
  await (await Lesson.open(club, { pgn: '1. g4' }, table)).send(
    'line comment',
    { text: 'Between us' },
    table.black,
  );
  club.world.deleteChannel(table.channel);
  await club.bot.settle();
  const { channel, white } = new Table(club.double, club.table().channel, table.white);
  expect((await white.slash(channel, 'studies open', { study: 1 })).content).toMatch(/is open in/);
  expect((await white.slash(channel, 'studies open', { study: 2 })).content).toMatch(/stays there/);
});

test('no command reads a study from its store, and so round the audience', () => {
  const files = ['src/features/study/chat', 'src/features/live/chat'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => `${folder}/${name}`),
  );
  expect(files.filter((file) => /(store|studies)\.(read|heads)\(/.test(readFileSync(file, 'utf8')))).toEqual(
    [],
  );
});
