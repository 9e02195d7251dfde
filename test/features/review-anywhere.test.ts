import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { controlsOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { sansOf, unfinishedGame } from '../../sandbox/random-games.js';
import { buildQuickEngine } from '../../sandbox/simulation/build-engine.js';
import { DAY } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { OFFBEAT, offbeatGame } from '../helpers/live-position.js';
import { scratchFolder } from '../helpers/scratch.js';
import { storeReview } from '../helpers/stored-review.js';

const SCHOLARS_MATE =
  '[White "Ada @everyone"]\n[Black "Boris"]\n[Event "Open"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n';
const file = (club: Club, text: string) => club.world.addFile('games.pgn', Buffer.from(text));

test('an uploaded game is reviewed and explained, and its buttons outlast a restart', async () => {
  const club = await openClub();
  const { white, black, channel } = club.table();
  const review = await white.slash(channel, 'review', { file: file(club, SCHOLARS_MATE) });
  await club.bot.settle();
  const summary = club.world.visible(channel).at(-1)!;
  expect(summary.content).toMatch(
    /accuracy\n[^]*?\n\n\*\*3\.\.\. Nf6\?\?\*\* blunder · better: \w+\nThis allows mate in 1: Qxf7#\./,
  );
  expect([isPrivate(summary), summary.notified, review.notified]).toEqual([false, [], []]);

  const never = fakeEngine('hang');
  await club.restart(0, { ENGINE_PATH: never.path });
  expect((await black.tap(summary, /Turning/)).content).toMatch(
    /^\*\*3\.\.\. Nf6\?\?[^]*allows mate[^]*black is the reply/,
  );
  expect(String((await black.tap(summary, /PGN/)).attachments[0]?.data)).toMatch(
    /\[Event "Open"\][^]*\[Result "1-0"\][^]*Nf6 \$4/,
  );
  // The same moves from another member need no second search.
  const view = await black.slash(channel, 'view', { pgn: '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#' });
  expect((await black.tap(view, /Review/)).content).toMatch(/^\*\*Review of the imported game/);
  expect(never.heard(/./)).toEqual([]);
  expect(await club.bot.db.clubPuzzle.count()).toBe(0);

  await club.pass(31 * DAY);
  expect((await black.tap(summary, /Turning/)).content).toMatch(/no longer have that game/);
  expect(await club.bot.db.outsideReview.count()).toBe(0);
});

test('a review that a restart cut off leaves a button that asks for it again', async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('hang').path });
  const { white, channel } = club.table();
  void white.slash(channel, 'review', { file: file(club, SCHOLARS_MATE) });
  const stuck = {
    ...(await until('progress', () =>
      club.world.visible(channel).find(({ components }) => components.length > 0),
    )),
  };
  await club.restart(0, { ENGINE_PATH: await buildQuickEngine(scratchFolder()) });
  await white.tap(stuck, /Ask again/);
  await club.bot.settle();
  expect(club.world.visible(channel).at(-1)!.content).toMatch(/This allows mate in 1/);
});

test('a game of a file is chosen by its number, and what cannot be reviewed says why', async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('hang').path });
  const { white, channel } = club.table();
  const review = async (options: object) => (await white.slash(channel, 'review', { ...options })).content;
  expect(await review({ number: 1 })).toMatch(/no file open/);
  await storeReview(club, played('d4'), [0, 0], ['d2d4', 'd7d5']);
  const long = sansOf(unfinishedGame(3, 100)).join(' ');
  const games = `1. e5 *\n\n1. d4 *\n\n[Event "Long"]\n\n${'Nf3 Nf6 Ng1 Ng8 '.repeat(160)}${long} *\n\n[Event "Empty"]\n\n*`;
  expect(await review({ file: file(club, games) })).toMatch(/Review of imported game 2 of 4/);
  expect(await review({ number: 1 })).toMatch(/Game 1: Move 1\. `e5` cannot be played/);
  expect(await review({ number: 3 })).toMatch(/longer than the limit of 600 plies/);
  expect(await review({ number: 4 })).toMatch(/no moves/);
  expect(await review({ number: 5 })).toMatch(/only 4 games/);
  expect(await review({ number: 2, game: '1' })).toMatch(/only one game/);
  expect(await review({ file: file(club, 'Dear coach') })).toMatch(/No chess game was found/);
});

test('a live game gets no review by being uploaded, nor from one that was stored before', async () => {
  const engine = fakeEngine('hang');
  const club = await openClub({ ENGINE_PATH: engine.path });
  await storeReview(club, played(OFFBEAT.join(' ')), Array(15).fill(0), []);
  const { white, channel } = await offbeatGame(club);
  for (const moves of [OFFBEAT, [...OFFBEAT, 'Be3', 'Bxe3'], OFFBEAT.slice(0, -1)])
    expect((await white.slash(channel, 'review', { file: file(club, moves.join(' ')) })).content).toMatch(
      /no help in a live game/,
    );
  expect(engine.heard(/^go/)).toEqual([]);
});

test('a review leads with the three moves that mattered, whoever made them', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const moves = 'a4 h5 Ra3 Rh6 a5 h4 Rb3 Rg6 Ra3 Rh6';
  const lines = Array.from({ length: 11 }, (_, ply) => (ply % 2 ? 'd7d5' : 'd2d4'));
  await storeReview(club, played(moves), [0, 0, 0, -70, 0, -70, 400, -400, 0, -70, -70], lines);
  const summary = await white.tap(await white.slash(channel, 'view', { pgn: moves }), /Review/);
  expect(summary.content.match(/^\*\*\d.*?\*\*/gm)).toEqual([
    '**4. Rb3??**',
    '**3... h4??**',
    '**4... Rg6??**',
  ]);
  expect(summary.content).toContain(
    '4 more in the turning points and the PGN: 2. Ra3?!, 2... Rh6?!, 3. a5?!, 5. Ra3?!',
  );
  expect(controlsOf(summary).map(({ label }) => label)).toEqual([
    'Turning points',
    'Annotated PGN',
    'Retry as White',
    'Retry as Black',
  ]);
});

test('Explore on a viewed game keeps its variations and comments, or says why it cannot', async () => {
  const club = await openClub();
  const explored = async (pgn: string, game = 1) => {
    const { white, channel } = club.table();
    await white.tap(await white.slash(channel, 'view', { pgn, game }), /Explore/);
    await club.bot.settle();
    const thread = club.world.threadsOf(channel)[0]!;
    return String((await white.slash(thread, 'export', { format: 'pgn' })).attachments[0]?.data);
  };
  expect(await explored('1. e4! { Best by test } (1. d4 d5) e5 *')).toMatch(
    /1\. e4 \$1 \{ Best by test \} \( 1\. d4 d5 \)/,
  );
  expect(await explored('1. e4 (1. d4) *\n\n'.repeat(101), 101)).toContain('1. e4 *');
  expect(await explored('1. e4 (1. d5) e5 1-0')).toContain('1. e4 e5 1-0');
  expect([...club.world.messages.values()].map(({ content }) => content)).toEqual(
    expect.arrayContaining(
      [/`d5` cannot be played/, /first 100 games/].map((why) => expect.stringMatching(why)),
    ),
  );
});
