import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { afterIdling, rate, ratingText } from '../../src/support/glicko.js';
import { DAY, MINUTE } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';

/** Black mates in two. Returns the last board's text. */
async function beat(club: Club, winner: Member, loser: Member, options = {}) {
  const table = await new Table(club.double, club.table().channel, loser, winner).start(options);
  return (await table.play('f3', 'e5', 'g4', 'Qh4')).content;
}

const members = (club: Club, ...names: string[]) =>
  names.map((name) => club.member(name)) as [Member, Member, Member];
const standings = (club: Club) =>
  club.bot.db.rating.findMany({
    select: { name: true, rating: true, deviation: true, volatility: true, games: true },
    orderBy: { name: 'asc' },
  });

test("Glickman's worked example", () => {
  const encounters = [
    [1400, 30, 1],
    [1550, 100, 0],
    [1700, 300, 0],
  ].map(([rating, deviation, score]) => ({ opponent: { rating, deviation }, score }));
  const { rating, deviation, volatility } = rate(
    { rating: 1500, deviation: 200, volatility: 0.06 },
    encounters,
    0.5,
  );
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.02);
  expect(deviation).toBeCloseTo(151.52, 2);
  expect(volatility).toBeCloseTo(0.05999, 4);
});

test('an idle year takes the deviation from 60 to 110, where a rating is provisional', () => {
  expect(afterIdling({ rating: 1600, deviation: 60, volatility: 0.06 }, 365 * DAY).deviation).toBeCloseTo(
    110,
    0,
  );
  expect([109, 110].map((deviation) => ratingText({ rating: 1600, deviation }))).toEqual(['1600', '1600?']);
});

test('a result shows both changes, but not for an unrated, custom or aborted game', async () => {
  const club = await openClub();
  const [ada, boris] = members(club, 'Ada', 'Boris');
  expect(await beat(club, ada, boris, { rated: false })).not.toMatch(/Ratings/);
  expect(
    await beat(club, ada, boris, {
      fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1',
      rated: true,
    }),
  ).not.toMatch(/Ratings/);
  const aborted = await club.game();
  await aborted.white.slash(aborted.channel, 'resign');
  expect(await standings(club)).toEqual([]);
  expect(await beat(club, ada, boris)).toContain('Ratings: **Boris** 1258? (−242) · **Ada** 1742? (+242)');
});

test('a game is settled once, through a lost board, a restart and a race', async () => {
  const club = await openClub();
  const game = await club.game();
  await game.play('f3', 'e5', 'g4');
  await club.restart();
  // As a crash would leave it: the result is committed, and nothing after that has happened.
  await club.bot.db.game.updateMany({
    data: {
      reason: 'checkmate',
      winner: 'black',
      activeChannelId: null,
      dueAt: null,
      resultOwedAt: club.time + MINUTE,
      boardOwedAt: club.time + MINUTE,
      noticeVersion: 9,
    },
  });
  // The poll's two chores, for the result and for the board, both settle it.
  await club.pass(MINUTE);
  await club.bot.db.game.updateMany({ data: { resultOwedAt: 1 } });
  await club.bot.settle();
  expect(game.board.content).toContain('(+242)');
  expect((await standings(club)).map(({ games }) => games)).toEqual([1, 1]);
});

test("one member's games that end at once all count", async () => {
  const club = await openClub();
  const ada = club.member('Ada');
  await Promise.all(['B', 'C', 'D', 'E'].map((name) => beat(club, ada, club.member(name))));
  expect((await standings(club))[0]).toMatchObject({ name: 'Ada', games: 4 });
});

test('five games a day count between one pair', async () => {
  const club = await openClub();
  const [ada, boris] = members(club, 'Ada', 'Boris');
  for (let count = 0; count < 5; count++) await (count % 2 ? beat(club, ada, boris) : beat(club, boris, ada));
  expect(await beat(club, ada, boris)).toMatch(/Not rated: only 5 games a day/);
  await club.pass(DAY);
  expect(await beat(club, ada, boris)).toMatch(/Ratings:/);
});

test('voiding a game leaves the ratings as if it had not been played', async () => {
  const season = async (withFirst: boolean) => {
    const club = await openClub();
    const [ada, boris, cleo] = members(club, 'Ada', 'Boris', 'Cleo');
    if (withFirst) await beat(club, club.member('Cheat'), ada);
    await club.pass(DAY);
    await beat(club, ada, boris);
    await club.pass(DAY);
    await beat(club, cleo, boris);
    if (withFirst) await club.moderator().slash(club.table().channel, 'club void', { game: '1' });
    await club.bot.settle();
    return standings(club);
  };
  expect(await season(true)).toEqual(await season(false));
});

test("a deleted opponent's game still counts after a recomputation", async () => {
  const club = await openClub();
  const [ada, boris, cleo] = members(club, 'Ada', 'Boris', 'Cleo');
  const { channel } = club.table();
  await beat(club, ada, boris);
  const [before] = await standings(club);
  await beat(club, ada, cleo);
  await boris.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await club.moderator().slash(channel, 'club void', { game: '2' });
  await club.bot.settle();
  expect(await standings(club)).toEqual([before]);
  expect((await ada.slash(channel, 'profile')).content).toMatch(/Best win: against \*\*Anonymous/);
});

test('/profile and /leaderboard are for one server, paged, and notify nobody', async () => {
  const club = await openClub();
  const losers = Array.from({ length: 11 }, (_, index) => club.member(`Loser ${index}`));
  const ada = club.member('Ada');
  for (const loser of losers) await beat(club, ada, loser);
  const { channel } = club.table();

  const profile = await losers[0]!.slash(channel, 'profile', { player: ada });
  expect(profile.content).toMatch(
    /number 1 .*\nRated games: 11 wins, 0 draws, 0 losses\nBest win: against \*\*Loser/,
  );
  expect(profile.attachments[0]?.description).toMatch(/last 11 games: from 1500 to \d{4}/);
  const board = await losers[0]!.slash(channel, 'leaderboard');
  expect(board.content).toMatch(
    /\n1\. \*\*Ada\*\* · \d{4}\? · 11 games[^]*you are number 12 of 12 \(1258\?\)/,
  );
  expect([profile.notified, board.notified]).toEqual([[], []]);
  expect(await ada.tap(board, /Next/)).toSatisfy(isPrivate);
  expect((await losers[0]!.tap(board, /Next/)).content).toMatch(/\n12\. \*\*Loser 0/);
  expect(
    (await ada.slash(Table.in(club.double, club.world.addGuild()).channel, 'leaderboard')).content,
  ).toMatch(/Nobody/);
});
