import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { Table } from '../../sandbox/table.js';
import { VARIANT_NAMES, VARIANTS, type Variant } from '../../src/chess/variant.js';
import type { PersonalTransaction } from '../../src/db/database.js';
import { RATING_KINDS } from '../../src/features/ratings/rating-kind.js';
import { type Club, openClub } from '../helpers/club.js';
import { tourney } from '../helpers/event.js';
import { tracesOf } from '../helpers/seasons.js';

const OWN_RULES = VARIANTS.slice(2);
const OPENINGS: Partial<Record<Variant, string[]>> = { horde: ['a5', 'a6'], racingkings: ['Kh3', 'Ka3'] };

/** By resignation. Returns the last board. */
async function win(club: Club, winner: Member, loser: Member, variant: Variant, time = '3d') {
  const table = await new Table(club.double, club.table().channel, winner, loser).start({ variant, time });
  await table.play(...(OPENINGS[variant] ?? ['e3', 'e6']));
  await loser.slash(table.channel, 'resign', { confirm: true });
  await club.bot.settle();
  return table.board;
}

async function opened() {
  const club = await openClub();
  const { white: ada, black: boris, channel } = club.table();
  const ratings = async ({ id }: Member) => {
    await club.bot.settle();
    const rows = await club.bot.db.rating.findMany({ where: { userId: id } });
    return Object.fromEntries(rows.map((row) => [row.kind, `${Math.round(row.rating)} in ${row.games}`]));
  };
  return { club, ada, boris, channel, ratings };
}

test('each variant has a rating that starts afresh, and leaves the standard ones alone', async () => {
  const { club, ada, boris, ratings } = await opened();
  await win(club, ada, boris, 'standard');
  await win(club, ada, boris, 'chess960', '3+2');
  const standard = await ratings(ada);
  expect(Object.keys(standard).sort()).toEqual(['correspondence', 'live']);
  for (const variant of OWN_RULES) {
    const { content } = await win(club, ada, boris, variant);
    expect(content).toContain(`**Ada** 1742? (+242) · **Boris** 1258? (−242) · in ${VARIANT_NAMES[variant]}`);
  }
  expect(await ratings(ada)).toEqual({
    ...standard,
    ...Object.fromEntries(OWN_RULES.map((variant) => [variant, '1742 in 1'])),
  });
});

test("all clocks share a variant's rating, which its boards show and standard boards do not", async () => {
  const { club, ada, boris, ratings } = await opened();
  await win(club, ada, boris, 'atomic', '3+2');
  const pictured = async (variant: Variant) => {
    const table = new Table(club.double, club.table().channel, ada, club.member('Cleo'));
    const { board } = await table.start({ variant, time: '3d' });
    return /Ada \((.*?)\)/.exec(board.attachments[0]!.description!)?.[1];
  };
  expect([await pictured('atomic'), await pictured('horde'), await pictured('standard')]).toEqual([
    '1742?',
    '1500?',
    '1500?',
  ]);
  await win(club, ada, boris, 'atomic', 'none');
  expect(await ratings(ada)).toEqual({ atomic: expect.stringMatching(/^18\d\d in 2$/) });
});

test("a void, its undoing and a correction work out a variant's rating again, and no other", async () => {
  const { club, ada, boris, channel, ratings } = await opened();
  for (const variant of ['crazyhouse', 'standard', 'crazyhouse'] as const)
    await win(club, ada, boris, variant);
  const before = await ratings(ada);
  const rule = async (name: string, options: object) => {
    await club.moderator().slash(channel, `club ${name}`, { game: '1', ...options });
    return ratings(ada);
  };
  expect(await rule('void', {})).toEqual({ correspondence: '1742 in 1', crazyhouse: '1742 in 1' });
  expect(await rule('result', { result: 'white' })).toEqual(before);
  expect(await rule('result', { result: 'black' })).toEqual({
    correspondence: '1742 in 1',
    crazyhouse: expect.stringMatching(/^16\d\d in 2$/),
  });
});

test('each variant has its leaderboard, with a button on the others once somebody is on it', async () => {
  const { club, ada, boris, channel } = await opened();
  expect((await ada.slash(channel, 'leaderboard', { rating: 'horde' })).content).toMatch(/rated Horde game/);
  await win(club, boris, ada, 'kingofthehill');
  expect((await ada.slash(channel, 'leaderboard')).content).toMatch(
    /King of the Hill ratings[^]*1\. \*\*Boris/,
  );
  await win(club, ada, boris, 'standard');
  const board = await ada.slash(channel, 'leaderboard');
  expect(board.content).toMatch(/correspondence ratings[^]*1\. \*\*Ada[^]*rating:kingofthehill/);
  expect((await ada.tap(board, /King of the Hill/)).content).toMatch(/1\. \*\*Boris[^]*number 2 of 2/);
});

test('/profile has the most played variant in full until there is a standard rating, or the one asked for', async () => {
  const { club, ada, boris, channel } = await opened();
  for (const variant of ['atomic', 'threecheck', 'threecheck'] as const) await win(club, ada, boris, variant);
  const profile = async (options = {}) => {
    const { content, attachments } = await ada.slash(channel, 'profile', options);
    return [content, attachments.map(({ filename }) => filename).join()];
  };
  expect(await profile()).toEqual([
    expect.stringMatching(/Three-check rating [^]*Best win[^]*\nAtomic \*\*1742\?\*\* · number 1 · 1 win, /),
    'threecheck-rating.png',
  ]);
  await win(club, ada, boris, 'standard');
  expect(await profile()).toEqual([
    expect.stringMatching(/correspondence rating [^]*\nAtomic .*\nThree-check .*2 wins/),
    'correspondence-rating.png',
  ]);
  expect(await profile({ rating: 'atomic' })).toEqual([
    expect.not.stringContaining('Three-check'),
    'atomic-rating.png',
  ]);
  expect(await profile({ rating: 'horde' })).toEqual([expect.stringContaining('no rated Horde game'), '']);
});

test('/profile and /leaderboard fit in a message with every rating and the longest names', async () => {
  const { club, channel } = await opened();
  const [first, second] = [club.member('_'.repeat(32)), club.member('*'.repeat(32))];
  await win(club, first, second, 'standard', '3+2');
  for (const variant of ['standard', ...OWN_RULES] as const) await win(club, first, second, variant);
  const leader = { name: '_'.repeat(32), rating: 2500, deviation: 50, volatility: 0.06, games: 12_345 };
  await (club.bot.db as unknown as PersonalTransaction).rating.createMany({
    data: RATING_KINDS.flatMap((kind) =>
      Array.from({ length: 10 }, (_, index) => ({
        ...leader,
        guildId: club.guild.id,
        userId: String(index),
        kind,
        ratedAt: club.time,
      })),
    ),
  });
  const profile = await first.slash(channel, 'profile');
  for (const variant of OWN_RULES) expect(profile.content).toContain(`\n${VARIANT_NAMES[variant]} **1742?**`);
  // The rest is left for longer counts, and for the lines on puzzles and reviews.
  expect(profile.content.length).toBeLessThan(1300);
  const board = await first.slash(channel, 'leaderboard', { rating: 'kingofthehill' });
  expect(board.content).toMatch(/page 1 of 2$/);
  expect((await first.tap(board, /Racing Kings/)).content).toContain('Racing Kings ratings');
});

test("an export has a variant's rating, and a deletion takes it and leaves the opponent theirs", async () => {
  const { club, ada, channel, ratings } = await opened();
  const zelda = club.member('Zelda');
  await win(club, ada, zelda, 'antichess');
  const file = (await zelda.slash(channel, 'privacy', { action: 'export' })).attachments[0]!;
  const kinds = [{ kind: 'antichess' }];
  expect(JSON.parse(String(file.data))).toMatchObject({ ratings: kinds, ratedGames: kinds });
  await zelda.slash(channel, 'privacy', { action: 'delete', confirm: true });
  expect([await ratings(ada), await tracesOf(club, zelda)]).toEqual([{ antichess: '1742 in 1' }, []]);
});

test("a variant's event admits by that variant's rating, and seeds by it as it is at the start", async () => {
  const event = await tourney(4);
  const { club } = event;
  await win(club, event.player('Ada'), event.player('Boris'), 'standard', '3+2');
  await win(club, event.player('Boris'), event.player('Ada'), 'atomic');
  await event.announce({ variant: 'atomic', time: '3+2', 'min-rating': 1400 }, 0);
  expect(await event.say('join', {}, 'Ada')).toContain('yours in this server is 1258');
  for (const name of ['Boris', 'Chen', 'Dara']) await event.send('join', {}, name);
  await win(club, event.player('Dara'), event.player('Chen'), 'atomic');
  await event.send('start');
  const field = await club.bot.db.entrant.findMany({ orderBy: { id: 'asc' } });
  expect(field.map(({ name, rating }) => `${name} ${rating}`)).toEqual([
    'Boris 1742',
    'Chen 1258',
    'Dara 1742',
  ]);
});
