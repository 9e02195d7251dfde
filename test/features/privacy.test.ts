import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { openClub } from '../helpers/club.js';
import { rowTexts } from '../helpers/seasons.js';

/** A member who has left a trace in every table that can hold one. */
async function busyMember() {
  const club = await openClub();
  const member = club.member('Zelda', { isModerator: true });
  const table = () => new Table(club.double, club.table().channel, member);
  const finished = await table().start();
  await finished.play('f3', 'e5', 'g4', 'Qh4');
  const live = await table().start();
  await live.play('e4', 'e5');
  await table().challenge();
  await member.slash(live.channel, 'settings', { theme: 'green' });
  await member.slash(live.channel, 'puzzle');
  await club.bot.db.dailySolve.create({ data: { guildId: club.guild.id, userId: member.id } });
  await member.slash(live.channel, 'view', { pgn: '1. d4' });
  await member.slash(live.channel, 'premove', { line: 'Nf3 Nc6 Bb5' });
  await live.black.slash(live.channel, 'premove', { line: 'd4 exd4' });
  await member.slash(live.channel, 'away', { days: 2 });
  await member.tap(await member.slash((await club.game()).channel, 'club void'), /Void/);
  const voting = club.table();
  await member.slash(voting.channel, 'vote start', { color: 'white' });
  await member.slash(voting.channel, 'move', { move: 'c4' });
  await club.bot.settle();
  return { club, member, finished, live };
}

test("the export is a private file of the member's own data", async () => {
  const { member, live } = await busyMember();
  const answer = await member.tap(await member.slash(live.channel, 'privacy'), /Export/);
  expect(answer).toSatisfy(isPrivate);
  expect(String(answer.attachments[0]?.data)).not.toContain('exd4');
  expect(JSON.parse(String(answer.attachments[0]?.data))).toMatchObject({
    userId: member.id,
    settings: { theme: 'green' },
    challenges: [{ challengerName: 'Zelda' }],
    games: [
      { pgn: expect.stringContaining('Qh4#') },
      { side: 'white', conditionalLines: ['2. Nf3 Nc6 3. Bb5'] },
    ],
    timeAway: { daysUsed: 2 },
    votes: [{ move: 'c2c4' }],
    positionsOpen: [expect.anything(), expect.anything()],
    gamesRuledOn: [3],
    ratings: [{ games: 1 }],
    ratedGames: [{ score: 0 }],
    puzzleRating: { rating: 1500 },
    puzzlesSeen: [{ isOver: false }],
    viewedGames: [{ history: { moves: 'd2d4' } }],
  });
});

test('deleting asks first, leaves no trace in any table, and leaves opponents their games', async () => {
  const { club, member, finished, live } = await busyMember();
  const traces = async () =>
    (await rowTexts(club)).filter((row) => row.includes(member.id) || row.includes('Zelda'));
  const question = await member.slash(live.channel, 'privacy', { action: 'delete' });
  expect(await traces()).not.toEqual([]);
  expect((await member.tap(question, /Yes, delete/)).content).toMatch(/is deleted/);
  await club.bot.settle();
  expect(await traces()).toEqual([]);
  expect((await member.slash(live.channel, 'settings')).content).toMatch(/Theme: \*\*brown/);
  expect(live.board).toMatchObject({
    content: expect.stringMatching(/0-1.*resigned/),
    notified: [live.black.id],
  });

  const kept = await finished.black.slash(finished.channel, 'export', { format: 'pgn' });
  expect(String(kept.attachments[0]?.data)).toMatch(/\[White "Anonymous"\]\n\[Black "Boris"\][^]*Qh4#/);
  await finished.black.slash(finished.channel, 'privacy', { action: 'delete', confirm: true });
  expect(await club.bot.db.game.findUnique({ where: { id: 1 } })).toBeNull();
});
