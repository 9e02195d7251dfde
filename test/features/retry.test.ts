import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { REAL_ENGINE, REAL_REVIEW } from '../helpers/real-engine.js';
import { storeReview } from '../helpers/stored-review.js';

const WHITE_MATES = { mate: 1, winner: 'white' } as const;

/** White hangs the queen on g6, Black misses that, and then allows mate. */
async function reviewedGame(club: Club, channel = {}) {
  const game = await club.table(channel).start();
  await game.play(...'e4 e5 Bc4 Nc6 Qh5 a6 Qg6 a5 Qxf7#'.split(' '));
  const scores = [15, 15, 15, 15, 15, 0, WHITE_MATES, -900, WHITE_MATES, { ...WHITE_MATES, mate: 0 }];
  const lines = ['e2e4', 'e7e5', 'f1c4', 'b8c6', 'd1h5', 'g7g6 h5f3 g8f6', 'h5f7', 'h7g6 g1f3 g8f6', 'g6f7'];
  // Most people take the queen with one pawn or the other.
  const others = { 7: { f7g6: { cp: -900 } } };
  await storeReview(
    club,
    (await club.bot.db.game.findFirst({ orderBy: { id: 'desc' } }))!.id,
    scores,
    lines,
    others,
  );
  return game;
}

test(
  'a player retries their own mistakes, the worst first, and any good move will do',
  REAL_REVIEW,
  async () => {
    const club = await openClub(REAL_ENGINE);
    const { black, channel } = await reviewedGame(club);
    const solve = (move: string) => black.slash(channel, 'solve', { move });
    const first = await black.tap(await black.slash(channel, 'review'), /Retry my/);
    expect([isPrivate(first), first.content]).toEqual([
      true,
      expect.stringMatching(/Black went wrong here with \*\*a5\*\*[^]*4\. Qg6[^]*Position 1 of 2/),
    ]);
    expect((await solve('a5')).content).toMatch(/not it[^]*allows mate in 1: Qxf7#/);
    await club.restart();
    const solved = await solve('hxg6');
    expect(solved.content).toMatch(/Solved!/);
    expect((await black.tap(solved, /Forward/)).content).toMatch(/On the board: White played \*\*5\. Nf3/);

    expect((await black.tap(solved, /Next/)).content).toMatch(/\*\*a6\*\*[^]*Position 2 of 2/);
    expect((await black.tap(first, /Hint/)).content).toMatch(/did nothing/);
    expect((await solve('Qe7')).content).toMatch(/Solved!\*\* Qe7 is right too[^]*Solution: `3\.\.\. g6/);
    expect((await solve('next')).content).toMatch(/the last in this game/);
    expect((await club.bot.db.solver.findFirst())?.solved).toBe(0);
  },
);

test('far behind, a move that allows the same mate mends nothing', REAL_REVIEW, async () => {
  const club = await openClub(REAL_ENGINE);
  const game = await club.game();
  await game.play(...'e4 e5 Qg4 Nf6 Nc3 Nxg4 Ba6 Nxa6 a3 Bc5 b3 Qf6 Rb1 Qxf2+ Kd1 Qf1#'.split(' '));
  const mated = [2, 1, 1, 0].map((mate) => ({ mate, winner: 'black' }) as const);
  await storeReview(
    club,
    1,
    [...Array(13).fill(-1300), ...mated],
    [...Array(12).fill(''), 'g1h3', 'f6f2 e1d1 f2f1'],
  );
  const { white, channel } = game;
  const solve = async (move: string) => (await white.slash(channel, 'solve', { move })).content;
  expect((await white.slash(channel, 'review', { retry: 'mine' })).content).toMatch(/\*\*Rb1/);
  expect(await solve('a4')).toMatch(/\*\*a4\*\* is not it[^]*allows mate in 2/);
});

test('a missed mate is mended only by one as quick', REAL_REVIEW, async () => {
  const club = await openClub(REAL_ENGINE);
  const { white, channel } = club.table();
  const fen = '6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1';
  await storeReview(
    club,
    played('Rb8+ Kf7', fen),
    [{ mate: 2, winner: 'white' }, 600, 600],
    ['a2a7 g8f8 b1b8'],
  );
  const file = club.world.addFile('a.pgn', Buffer.from(`[FEN "${fen}"]\n\n1. Rb8+ Kf7 *`));
  await white.slash(channel, 'review', { file, retry: 'white' });
  const solve = async (move: string) => (await white.slash(channel, 'solve', { move })).content;
  expect(await solve('Ra6')).toMatch(/not it[^]*can still force a win/);
  expect(await solve('Rb7')).toMatch(/Solved!\*\* Rb7 is right too/);
});

test('an onlooker may retry either side, and a side with no mistake says so', async () => {
  const club = await openClub();
  const { channel } = await reviewedGame(club);
  const coach = club.member('Cleo');
  expect((await coach.slash(channel, 'review', { retry: 'mine' })).content).toMatch(/Position 1 of 3/);
  expect((await coach.slash(channel, 'review', { retry: 'white' })).content).toMatch(
    /\*\*Qg6\*\*[^]*Position 1 of 1/,
  );
  expect((await coach.slash(channel, 'describe')).content).toMatch(/^A mistake of game 1, tried again/);

  const clean = await club.game();
  await clean.play('f3', 'e5', 'g4', 'Qh4');
  await storeReview(club, 2, [0, 0, 0, 0, 0], ['f2f3', 'e7e5', 'g2g4', 'd8h4']);
  expect((await clean.black.slash(clean.channel, 'review', { retry: 'mine' })).content).toMatch(
    /no mistake by Black in game 2/,
  );
});

test("an onlooker retries the member's mistakes, and never the computer's", async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('e7e5', 'a7a6', 'd8h4').path });
  const { white, channel } = club.table();
  await white.slash(channel, 'computer', { level: 3, color: 'white' });
  for (const move of ['f3', 'g4', 'a3']) {
    await club.bot.settle();
    await white.slash(channel, 'move', { move });
  }
  await club.bot.settle();
  const mated = [1, 0].map((mate) => ({ mate, winner: 'black' }) as const);
  const lines = ['f2f3', 'e7e5', 'e2e4', 'd8h4', 'e2e4', 'd8h4'];
  await storeReview(club, 1, [0, 0, 0, mated[0]!, 0, ...mated], lines);
  const retry = async (side: string) =>
    (await club.member('Cleo').slash(channel, 'review', { retry: side })).content;
  expect(await retry('mine')).toMatch(/White went wrong[^]*Position 1 of 2/);
  expect(await retry('black')).toMatch(/\*\*a6\*\*[^]*Position 1 of 1/);
});

test("the graph's alt text names each swing by its move, and no flat stretch", async () => {
  const club = await openClub();
  const { white, channel } = await reviewedGame(club);
  const { attachments } = await white.slash(channel, 'review');
  expect(attachments[0]!.description).toContain(
    '51% at the start, 100% after 3... a6, 4% after 4. Qg6, 100% after 4... a5 and 100% at the end.',
  );
});

test("/profile names a member's costliest mistakes and openings, from the games that the channel may see", async () => {
  const club = await openClub();
  const { white, black, channel } = await reviewedGame(club);
  expect((await white.slash(channel, 'profile', { player: black })).content).toMatch(
    /Costliest mistakes, in 1 reviewed game: mating attacks \(2 moves\)\nCostliest openings, up to move 15: Bishop's Opening \(2 moves\)/,
  );
  expect((await white.slash(channel, 'profile')).content).toMatch(
    /game: (missed mates|hanging pieces) \(1 move\)\n/,
  );
  const elsewhere = Table.in(club.double, club.world.addGuild());
  expect((await black.slash(elsewhere.channel, 'profile')).content).not.toMatch(/Costliest/);
});
