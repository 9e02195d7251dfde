import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { askForLink } from '../../sandbox/live-client.js';
import { Table } from '../../sandbox/table.js';
import { backUp, restore } from '../../src/operations/backup.js';
import { transfer } from '../../src/operations/transfer.js';
import { MINUTE } from '../../src/support/time.js';
import { LINK_LIFETIME } from '../../src/web/server/links.js';
import { Club, emptyClub } from '../helpers/club.js';
import { Lesson } from '../helpers/lesson.js';
import { closeOf, connect, liveClub } from '../helpers/live.js';
import { POSTGRES_URL, scratchDatabaseUrl, scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';
import { liveLesson, StudySocket } from '../helpers/study-page.js';

test('a link opens only its own study, as only its own member', async () => {
  const { lesson, pupil } = await liveLesson();
  await lesson.club.game();
  const changes = [
    ['.s1.', '.1.'],
    ['.s1.', '.s2.'],
    [lesson.pupil.id, lesson.coach.id],
  ] as const;
  for (const [from, to] of changes)
    expect(await closeOf(connect(pupil.link.replace(from, to)))).toBe('bad-link');
});

test('a link ends with a newer one, and after a day', async () => {
  const { lesson, coach, pupil } = await liveLesson();
  await askForLink(lesson.pupil, lesson.thread);
  expect([await closeOf(pupil.client), await closeOf(connect(pupil.link))]).toEqual(['revoked', 'revoked']);
  expect(await coach.type('Nf3')).toMatchObject({ kind: 'done' });
  await lesson.club.pass(LINK_LIFETIME);
  expect([
    await closeOf(coach.client),
    await lesson.club.bot.db.liveLink.count({ where: { kind: 'study' } }),
  ]).toEqual(['expired', 0]);
});

test('a link ends with its study', async () => {
  const { lesson, pupil } = await liveLesson();
  await lesson.send('studies delete', { confirm: true });
  expect([await closeOf(pupil.client), await closeOf(connect(pupil.link))]).toEqual(['hidden', 'revoked']);
  expect(await lesson.club.bot.db.liveLink.count({ where: { kind: 'study' } })).toBe(0);
});

test('a hidden channel shuts out all but the owner, and leaving the server shuts out anyone', async () => {
  const club = await liveClub();
  const lesson = await Lesson.open(club, {}, club.table({ isHidden: true }));
  const coach = await StudySocket.of(lesson, lesson.coach);
  const outsider = new StudySocket(await askForLink(club.member('Chen'), lesson.thread));
  expect([await closeOf(outsider.client), outsider.received]).toEqual(['hidden', []]);
  lesson.coach.user.hasLeft = true;
  await club.pass(5 * MINUTE);
  expect(await closeOf(coach.client)).toBe('hidden');
});

test("a link is in its member's export, and goes with their data, as their comments go from open pages", async () => {
  const { lesson, coach, pupil } = await liveLesson();
  await pupil.edit({ type: 'comment', text: 'Mine' });
  await coach.sees(({ view }) => view?.news?.text.includes('Boris'));
  const file = (await lesson.pupil.tap(await lesson.send('privacy', {}, lesson.pupil), /Export/))
    .attachments[0]!;
  expect(JSON.parse(String(file.data)).studyLinks).toEqual([
    { study: 1, name: 'Boris', locale: 'en-US', expiresAt: expect.any(String) },
  ]);
  await lesson.pupil.tap(await lesson.send('privacy', { action: 'delete' }, lesson.pupil), /Yes, delete/);
  expect(await closeOf(pupil.client)).toBe('revoked');
  await coach.sees(({ node, view }) => node.notes.comments.length === 0 && !view?.news);
  expect(await lesson.club.bot.db.liveLink.count({ where: { kind: 'study' } })).toBe(1);
});

test('a link ends with a restore', async () => {
  const url = scratchSqliteUrl();
  const { lesson, pupil } = await liveLesson(undefined, { DATABASE_URL: url });
  const file = join(scratchFolder(), 'backup.db');
  await backUp(url, file, () => lesson.club.time);
  await lesson.club.stop();
  await restore(url, file);
  await lesson.club.restart(MINUTE);
  expect(await closeOf(connect(pupil.link))).toBe('revoked');
});

test.runIf(POSTGRES_URL)('a link outlasts a move from SQLite to PostgreSQL', async () => {
  const [from, to] = [scratchSqliteUrl(), await scratchDatabaseUrl()];
  const { lesson, pupil } = await liveLesson(undefined, { DATABASE_URL: from });
  await lesson.club.stop();
  await transfer(from, to);
  await lesson.club.start({ DATABASE_URL: to });
  await (await new StudySocket(pupil.link).sees(() => true)).type('Nf3');
  expect(await lesson.moves()).toBe('1. e4 e5 2. Nf3 *');
});

test.runIf(POSTGRES_URL)(
  'a page is relayed to its own shard, and learns of a deletion made by another',
  async () => {
    const ports = [await freePort(), await freePort()];
    const shard = (id: number) => ({
      WEB_PORT: String(ports[id]),
      PUBLIC_URL: `http://127.0.0.1:${ports[0]}`,
      SHARD_COUNT: '2',
      SHARD_IDS: String(id),
    });
    const even = await emptyClub(shard(0));
    const odd = new Club(even.double, { ...even.settings, ...shard(1) });
    onTestFinished(() => odd.stop());
    const [there, here] = [2n, 3n].map((id) => Table.in(even.double, even.world.addGuild(String(id << 22n))));
    await Promise.all([even.start(), odd.start()]);
    const lesson = await Lesson.open(odd, {}, here);
    const page = await StudySocket.of(lesson, lesson.coach);
    await page.type('e4');
    await lesson.send('line comment', { text: 'Mine', at: 'e4' }, lesson.pupil);
    await page.sees(({ node }) => node.notes.comments.length === 1);
    await lesson.pupil.tap(
      await lesson.pupil.slash(there!.channel, 'privacy', { action: 'delete' }),
      /Yes, delete/,
    );
    await page.sees(({ node }) => node.notes.comments.length === 0);
    expect(page.node.san).toBe('e4');
  },
);
