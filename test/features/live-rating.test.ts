import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import type { PersonalTransaction } from '../../src/db/database.js';
import { NEWCOMER, rate } from '../../src/support/glicko.js';
import { type Club, openClub } from '../helpers/club.js';
import { tourney } from '../helpers/event.js';
import { tracesOf } from '../helpers/seasons.js';

const MATE = ['f3', 'e5', 'g4', 'Qh4'];

/** Returns the last board. */
async function beat(club: Club, winner: Member, loser: Member, time: string) {
  const table = await new Table(club.double, club.table().channel, loser, winner).start({ time });
  return table.play(...MATE);
}

async function clubOfTwo() {
  const club = await openClub();
  const { white: ada, black: boris, channel } = club.table();
  return { club, ada, boris, channel };
}

async function ratingsOf(club: Club, { id }: Member) {
  await club.bot.settle();
  const rows = await club.bot.db.rating.findMany({ where: { userId: id } });
  return Object.fromEntries(rows.map(({ kind, rating, games }) => [kind, [Math.round(rating), games]]));
}

test.each([
  ['3+2', 'live'],
  ['180+180', 'live'],
  ['1d', 'correspondence'],
  ['none', 'correspondence'],
])("newcomers' game at %s counts for their %s ratings alone", async (time, kind) => {
  const { club, ada, boris } = await clubOfTwo();
  expect((await beat(club, ada, boris, time)).content).toContain(`**Ada** 1742? (+242) · in ${kind} chess`);
  expect(await ratingsOf(club, ada)).toEqual({ [kind]: [1742, 1] });
});

test('a live rating starts, provisional, from an established one, and then the two go their own ways', async () => {
  const { club, ada, boris } = await clubOfTwo();
  const established = { rating: 1900, deviation: 50, volatility: 0.06 };
  await (club.bot.db as unknown as PersonalTransaction).rating.create({
    data: {
      ...established,
      guildId: club.guild.id,
      userId: ada.id,
      name: 'Ada',
      games: 80,
      ratedAt: club.time,
    },
  });
  const pictured = async (time: string) => {
    const table = await new Table(club.double, club.table().channel, ada, club.member('Cleo')).start({
      time,
    });
    return /Ada \((.*?)\)/.exec(table.board.attachments[0]!.description!)?.[1];
  };
  expect([await pictured('3d'), await pictured('3+2')]).toEqual(['1900', '1900?']);

  await beat(club, boris, ada, '3+2');
  const live = Math.round(
    rate({ ...established, deviation: 150 }, [{ opponent: NEWCOMER, score: 0 }]).rating,
  );
  expect(await ratingsOf(club, ada)).toEqual({ correspondence: [1900, 80], live: [live, 1] });
  expect([await pictured('3d'), await pictured('3+2')]).toEqual(['1900', `${live}?`]);

  await beat(club, ada, boris, '3d');
  expect(await ratingsOf(club, ada)).toEqual({ correspondence: [expect.any(Number), 81], live: [live, 1] });
  expect((await ratingsOf(club, boris)).correspondence![0]).toBeLessThan(1500);
});

test('voiding the game that a live rating started from moves its start, and voiding its only game removes it', async () => {
  const { club, ada, boris, channel } = await clubOfTwo();
  await beat(club, ada, club.member('Cleo'), '3d');
  await beat(club, ada, boris, '3+2');
  expect((await ratingsOf(club, ada)).live![0]).toBeGreaterThan(1800);
  await club.moderator().slash(channel, 'club void', { game: '1' });
  expect(await ratingsOf(club, ada)).toEqual({ live: [1742, 1] });
  await club.moderator().slash(channel, 'club result', { game: '1', result: 'black' });
  await club.moderator().slash(channel, 'club void', { game: '2' });
  expect(await ratingsOf(club, ada)).toEqual({ correspondence: [1742, 1] });
});

test("a pair's evening of blitz leaves their slow game rated", async () => {
  const { club, ada, boris } = await clubOfTwo();
  for (let count = 0; count < 5; count++) await beat(club, ada, boris, '3+2');
  expect((await beat(club, ada, boris, '3+2')).content).toMatch(/Not rated: only 5 .* their live ratings/);
  expect((await beat(club, ada, boris, '3d')).content).toContain('1742? (+242)');
});

test('/profile has a record and a graph for each rating', async () => {
  const { club, ada, boris, channel } = await clubOfTwo();
  await beat(club, ada, boris, '3d');
  await beat(club, boris, ada, '3+2');
  const { content, attachments } = await ada.slash(channel, 'profile');
  expect(content.split('\n\n')).toEqual([
    expect.stringMatching(
      /correspondence rating \*\*1742\?\*\* · number 1 .*\n.* 1 win, 0 draws, 0 losses\nBest win/,
    ),
    expect.stringMatching(/live rating \*\*1\d+\?\*\* · number 2 .*\n.* 0 wins, 0 draws, 1 loss\n-# /),
  ]);
  expect(attachments.map(({ description }) => description)).toEqual([
    expect.stringMatching(/correspondence rating .*from 1500 to 1742/),
    expect.stringMatching(/live rating .*from 1742 to/),
  ]);
});

test('/leaderboard shows the live ratings while there are no others, and then points from each board to the other', async () => {
  const { club, ada, boris, channel } = await clubOfTwo();
  await beat(club, ada, boris, '3+2');
  const onlyLive = await ada.slash(channel, 'leaderboard');
  expect(onlyLive.content).toMatch(/live ratings[^]*1\. \*\*Ada/);
  expect(onlyLive.content).not.toMatch(/correspondence/i);
  expect((await ada.slash(channel, 'leaderboard', { rating: 'correspondence' })).content).toMatch(
    /Nobody has finished a rated correspondence game[^]*rating:live/,
  );

  await beat(club, club.member('Cleo'), boris, '3d');
  const board = await ada.slash(channel, 'leaderboard');
  expect(board.content).toMatch(/1\. \*\*Cleo[^]*you have no rated correspondence game[^]*rating:live/);
  expect(await boris.tap(board, /Live ratings/)).toSatisfy(isPrivate);
  expect((await ada.tap(board, /Live ratings/)).content).toMatch(/number 1 of 2[^]*rating:correspondence/);
});

test('an export names both ratings, and a deletion takes both and leaves the opponent theirs', async () => {
  const { club, ada, channel } = await clubOfTwo();
  const zelda = club.member('Zelda');
  await beat(club, ada, zelda, '3d');
  await beat(club, zelda, ada, '3+2');
  const kinds = [{ kind: 'correspondence' }, { kind: 'live' }];
  const { attachments } = await zelda.slash(channel, 'privacy', { action: 'export' });
  expect(JSON.parse(String(attachments[0]?.data))).toMatchObject({ ratings: kinds, ratedGames: kinds });

  const before = await ratingsOf(club, ada);
  await beat(club, ada, club.member('Cleo'), '3+2');
  await zelda.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await club.moderator().slash(channel, 'club void', { game: '3' });
  expect(await ratingsOf(club, ada)).toEqual(before);
  expect(await tracesOf(club, zelda)).toEqual([]);
});

test.each([
  ['3+2', { Ada: 1258, Boris: 1742, Chen: 1742, Dara: 1258 }],
  ['3d', { Ada: 1500, Boris: 1500, Chen: 1742, Dara: 1258 }],
])('an event at %s admits and seeds by the ratings that its games start from', async (time, seeds) => {
  const event = await tourney(4);
  const { club } = event;
  await beat(club, event.player('Boris'), event.player('Ada'), '3+2');
  await beat(club, event.player('Chen'), event.player('Dara'), '3d');
  const entered = async () =>
    Object.fromEntries((await club.bot.db.entrant.findMany()).map(({ name, rating }) => [name, rating]));
  await event.announce({ time });
  expect(await entered()).toEqual(seeds);
  await event.send('start');
  expect([await entered(), event.boards.length]).toEqual([seeds, 2]);
});
