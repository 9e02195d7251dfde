import { PermissionFlagsBits as Permission } from 'discord.js';
import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { CHANNEL_TYPES, USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { type Club, openClub } from '../helpers/club.js';

async function gameInThread(club: Club, parent: Table) {
  const asking = new Table(club.double, parent.channel);
  const accepted = await asking.black.tap(await asking.challenge(), /Accept/);
  await club.bot.settle();
  const thread = club.world.threadsOf(parent.channel).at(-1)!;
  expect(accepted.content).toContain(`<#${thread.id}>`);
  return new Table(club.double, thread, asking.white, asking.black);
}

const abandonedMoves = (club: Club, count: number) =>
  until('the games to end', async () => {
    const rows = await club.bot.db.game.findMany({
      where: { reason: 'abandoned', activeChannelId: null, dueAt: null },
      orderBy: { id: 'asc' },
    });
    return rows.length === count ? rows.map((row) => row.moves) : undefined;
  });

test("a busy channel's next game is in a public thread, which archives an hour after the end", async () => {
  const club = await openClub();
  const game = await gameInThread(club, await club.game());
  const lifetime = async () =>
    club.bot.settle().then(() => game.channel.thread_metadata?.auto_archive_duration);
  expect([game.channel.type, game.channel.name, await lifetime()]).toEqual([
    CHANNEL_TYPES.publicThread,
    'Ada v Boris',
    10080,
  ]);
  const last = await game.play('f3', 'e5', 'g4', 'Qh4');
  expect(await lifetime()).toBe(60);
  await game.black.tap(await game.white.tap(last, /Rematch/), /Accept/);
  expect(await lifetime()).toBe(10080);
});

test('a server can ask for a thread always', async () => {
  const club = await openClub();
  const table = club.table();
  await club.moderator().slash(table.channel, 'club settings', { 'always-thread': true });
  expect((await gameInThread(club, table)).board.content).toMatch(/game is on/);
});

test('where no thread can be made, the refusal says why', async () => {
  const club = await openClub();
  const voice = await club.table({ type: CHANNEL_TYPES.voice }).start();
  expect((await voice.challenge()).content).toMatch(
    new RegExp(`channels/\\d+/${voice.channel.id}.*no thread can be made`),
  );
  const strict = await club
    .table({ permissions: USUAL_PERMISSIONS & ~Permission.CreatePublicThreads })
    .start();
  expect((await strict.challenge()).content).toMatch(/lack the Create Public Threads permission/);

  const full = await club.game();
  const challenge = await full.challenge();
  club.double.inject = (line) => (line.endsWith('/threads') ? { status: 400, code: 160006 } : undefined);
  expect((await full.black.tap(challenge, /Accept/)).content).toMatch(/would not make one/);
  club.double.inject = undefined;
  expect((await full.black.tap(challenge, /Accept/)).content).toMatch(/The game is in/);
});

test('a clock needs permission to post, and a game without one does not', async () => {
  const table = (await openClub()).table({ permissions: Permission.ViewChannel | Permission.SendMessages });
  expect((await table.challenge()).content).toMatch(/lack the Attach Files permission/);
  await table.start({ time: 'none' });
  expect((await table.play('e4')).notified).toEqual([table.black.id]);
});

test("a deleted channel ends its games and its threads', and keeps their moves", async () => {
  const club = await openClub();
  const [game, elsewhere] = [await club.game(), await club.game()];
  await game.play('e4');
  await (await gameInThread(club, game)).play('d4');
  club.world.deleteChannel(game.channel);
  expect(await abandonedMoves(club, 2)).toEqual(['e2e4', 'd2d4']);
  await elsewhere.play('c4');
});

test('a channel that is deleted while the bot is down is noticed at the start', async () => {
  const club = await openClub();
  const game = await club.game({ time: 'none' });
  await game.play('e4', 'e5');
  await (await gameInThread(club, game)).play('d4');
  await club.stop();
  club.world.deleteChannel(game.channel);
  await club.start();
  expect(await abandonedMoves(club, 2)).toEqual(['e2e4 e7e5', 'd2d4']);
});
