import { expect, test } from 'vitest';
import { CHANNEL_TYPES, isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { Library } from '../../src/features/puzzles/library.js';
import { played } from '../helpers/chess.js';
import type { Club } from '../helpers/club.js';
import { openClub } from '../helpers/club.js';
import { mate } from '../helpers/seasons.js';

/** Ada's best win was in a hidden channel. Another of her games is in a thread under one, and game 1 in the open. */
async function secretGames() {
  const club = await openClub();
  const [ada, boris, cleo, outsider] = ['Ada', 'Boris', 'Cleo', 'Olga'].map((name) => club.member(name));
  const open = await mate(club, ada!, boris!);
  const busy = await club.table({ isHidden: true }).start();
  await new Table(club.double, busy.channel, cleo, ada)
    .challenge()
    .then((challenge) => ada!.tap(challenge, /Accept/));
  await mate(club, cleo!, boris!);
  const hidden = await mate(club, ada!, cleo!, { isHidden: true });
  await club.bot.settle();
  // PostgreSQL spends a number on the try in the busy channel.
  const ids = (await club.bot.db.game.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id);
  return { club, ada: ada!, cleo: cleo!, outsider: outsider!, open, hidden, inThread: ids[2], best: ids[4] };
}

const numbersIn = ({ content }: { content: string }) =>
  [...content.matchAll(/Game (\d+)/g)].map(([, id]) => Number(id));

test("/games lists another's games only where the asker could see them, or played in them", async () => {
  const { club, ada, cleo, outsider, open, inThread, best } = await secretGames();
  const all = [inThread, best, 1];
  const seenBy = async (member: typeof ada) =>
    numbersIn(await member.slash(open.channel, 'games', { player: ada }));
  expect([
    await seenBy(outsider),
    await seenBy(cleo),
    await seenBy(ada),
    await seenBy(club.moderator()),
  ]).toEqual([[1], all, all, all]);
  for (const game of [inThread, best].map(String))
    expect((await outsider.slash(open.channel, 'export', { format: 'pgn', game })).content).toMatch(
      /no game/,
    );
});

test('what is posted for a whole channel holds no game that some of its readers cannot see', async () => {
  const { club, ada, outsider, open, hidden, best } = await secretGames();
  for (const member of [outsider, ada, club.moderator()]) {
    expect((await member.slash(open.channel, 'profile', { player: ada })).content).toMatch(
      /Best win: against \*\*Boris.*game 1/,
    );
  }
  expect((await ada.slash(hidden.channel, 'profile')).content).toMatch(
    new RegExp(`Best win: against \\*\\*Cleo.*game ${best}`),
  );
  const replay = (channel: typeof open.channel, game: string) =>
    ada.slash(channel, 'export', { format: 'gif', game });
  expect(
    [
      await replay(open.channel, String(best)),
      await replay(hidden.channel, String(best)),
      await replay(hidden.channel, '1'),
    ].map(isPrivate),
  ).toEqual([true, false, false]);
});

test('a game in a private thread, or in a channel that is gone, is for its players', async () => {
  const club = await openClub();
  const [ada, { channel }] = [club.member('Ada'), club.table()];
  await mate(club, ada, club.member('Boris'), {
    type: CHANNEL_TYPES.privateThread,
    parent_id: channel.id,
    hasBot: true,
    thread_metadata: { archived: false, locked: false, auto_archive_duration: 60 },
  });
  const gone = await mate(club, ada, club.member('Cleo'));
  club.world.deleteChannel(gone.channel);
  await club.bot.settle();
  expect((await club.member('Olga').slash(channel, 'games', { player: ada })).content).toMatch(
    /no games .* that you can see/,
  );
  expect(numbersIn(await ada.slash(channel, 'games'))).toEqual([2, 1]);
});

async function addClubPuzzle(club: Club, channelId: string) {
  const venue = { guildId: club.guild.id, channelId, parentChannelId: null, ownsThread: false };
  const line = played('Kg8 Ra8', '7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1');
  await new Library(club.bot.db).add(
    [{ line, rating: 1500, themes: ['mate'], source: 'https://discord.com/channels/1/2' }],
    venue,
  );
}

test("a club puzzle goes only to those who can see its game's channel", async () => {
  const club = await openClub();
  const [hidden, open] = [club.table({ isHidden: true }), club.table()];
  await addClubPuzzle(club, hidden.channel.id);
  expect((await open.white.slash(open.channel, 'puzzle', { theme: 'club' })).content).toMatch(
    /no puzzle of that kind/,
  );
  await open.white.slash(open.channel, 'puzzle');
  expect((await open.white.slash(open.channel, 'solve', { move: 'solution' })).content).not.toContain(
    'discord.com',
  );
  expect((await hidden.white.slash(hidden.channel, 'puzzle', { theme: 'club' })).content).toMatch(
    /Find the best move/,
  );
});
