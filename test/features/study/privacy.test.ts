import { expect, test } from 'vitest';
import type { Member } from '../../../sandbox/discord/member.js';
import type { Channel } from '../../../sandbox/discord/model.js';
import { everyRow } from '../../../sandbox/rows.js';
import { MINUTE } from '../../../src/support/time.js';
import { openClub } from '../../helpers/club.js';
import { Lesson } from '../../helpers/lesson.js';

const privacy = async (member: Member, channel: Channel, label: RegExp) =>
  member.tap(await member.slash(channel, 'privacy'), label);

test("a member's studies and their part in others' are exported, and deleted", async () => {
  const club = await openClub();
  const table = await club.game();
  await table.play('f3', 'e5', 'g4', 'Qh4');
  const lesson = await Lesson.open(club, { game: 1 }, table);
  const { pupil } = lesson;
  await lesson.send('studies editors', { add: pupil });
  await lesson.send('line comment', { text: 'Ouch' });
  await lesson.send('line comment', { text: 'Sorry about that' }, pupil);
  await pupil.slash(table.channel, 'study', { pgn: '1. b4 {My secret weapon}' });

  const file = (await privacy(pupil, table.channel, /Export/)).attachments[0]!;
  expect(JSON.parse(String(file.data))).toMatchObject({
    studies: [{ study: 2, pgn: expect.stringContaining('My secret weapon') }],
    partInStudies: [
      {
        study: 1,
        isNamedEditor: true,
        playedAs: 'black',
        comments: [{ on: '2... Qh4#', text: 'Sorry about that' }],
      },
    ],
  });

  await pupil.tap(await privacy(pupil, table.channel, /Delete/), /Yes/);
  await club.pass(MINUTE);
  const { Study, StudyTree, StudyMember } = await everyRow(club.bot.db);
  const stored = JSON.stringify([Study, StudyTree, StudyMember], (_key, value) =>
    typeof value === 'bigint' ? 0 : value,
  );
  const boards = club.world
    .threadsOf(table.channel)
    .map((thread) => club.world.visible(thread).at(-1)?.content);
  expect(`${stored} ${boards.join()}`).not.toMatch(new RegExp(`${pupil.id}|Boris|Sorry|secret`));
  expect(await lesson.pgn()).toMatch(
    /\[Black "Anonymous"\][^]*Qh4# \{ \[%anno "Ada"\]\sOuch\s\}\s\{\s\[%clk/,
  );
});
