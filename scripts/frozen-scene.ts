// A day in a club that leaves something in every table, and messages whose buttons must go on working.
import { until } from '../sandbox/bot-process.js';
import type { DiscordDouble } from '../sandbox/discord/double.js';
import { Member } from '../sandbox/discord/member.js';
import type { Guild, Message } from '../sandbox/discord/model.js';
import { Hall } from '../sandbox/hall.js';
import { isBoard, Table } from '../sandbox/table.js';

export const FROZEN_AT = Date.UTC(2027, 0, 4, 12);

interface Club {
  readonly double: DiscordDouble;
  readonly guild: Guild;
  readonly settle: () => Promise<void>;
  readonly white: Member;
  readonly black: Member;
  readonly moderator: Member;
  /** A new channel, with the same two players. */
  readonly newTable: () => Table;
}

type Messages = Record<string, Message>;

export async function liveALittle(
  double: DiscordDouble,
  guild: Guild,
  settle: () => Promise<void>,
): Promise<object> {
  double.world.now = (): number => FROZEN_AT;
  const { white, black } = Table.in(double, guild);
  const moderator = new Member(double, double.world.addUser('Mod', { isModerator: true }));
  const newTable = (): Table => new Table(double, double.world.addChannel(guild), white, black);
  const club = { double, guild, settle, white, black, moderator, newTable };
  const messages: Messages = {};
  for (const part of [playing, puzzling, learning, together, abroad, housekeeping]) {
    Object.assign(messages, await part(club));
    await settle();
  }
  const bare = Object.entries(messages).map(([name, message]) => [name, { ...message, attachments: [] }]);
  return { white: white.user, black: black.user, messages: Object.fromEntries(bare) as object };
}

async function playing({ white, black, moderator, newTable }: Club): Promise<Messages> {
  const finished = await newTable().start();
  await white.slash(finished.channel, 'settings', { words: true });
  await moderator.slash(finished.channel, 'club settings', { time: '7d' });
  const result = await finished.play('e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#');
  const review = await white.tap(result, /Review/);
  await finished.post(/^\*\*Review of/);

  const live = await newTable().start({ time: '10+5' });
  await live.play('d4', 'd5');
  const board = await black.slash(live.channel, 'draw');
  await white.slash(live.channel, 'live');

  await (await newTable().start({ variant: 'atomic' })).play('Nf3', 'a6', 'Ne5', 'a5', 'Nxd7');
  const crazyhouse = await newTable().start({ variant: 'crazyhouse' });
  const pockets = await crazyhouse.play('e4', 'd5', 'exd5', 'Qxd5');
  await black.slash(crazyhouse.channel, 'premove', { line: 'P@e6 Bxe6' });
  return { result, review, board, pockets, challenge: await newTable().challenge() };
}

async function puzzling({ white, black, moderator, newTable, settle }: Club): Promise<Messages> {
  const table = newTable();
  const { channel } = table;
  await moderator.slash(channel, 'club puzzle', { time: new Date(FROZEN_AT).toISOString().slice(11, 16) });
  await settle();
  await black.slash(channel, 'puzzle', { daily: true });
  const daily = await table.post(/Daily puzzle/);
  const peeked = await white.tap(await white.tap(daily, /Solve/), /Solution/);
  await black.slash(channel, 'solve', { move: /`(.+)`/.exec(peeked.content)?.[1] ?? '' });
  return { daily, puzzle: await white.slash(channel, 'puzzle', { theme: 'club' }) };
}

async function learning({ double, white, black, moderator, newTable }: Club): Promise<Messages> {
  const table = newTable();
  const { channel } = table;
  const view = await white.slash(channel, 'view', { pgn: '1. c4 e5' });
  await black.tap(await black.slash(channel, 'view', { pgn: '1. f3 e5 2. g4 Qh4#' }), /Review/);
  await black.tap(await table.post(/^\*\*Review of/), /Retry as White/);

  await moderator.slash(channel, 'homework set', { fen: '7k/5ppp/8/8/8/8/8/R5K1 w', solution: 'Ra8#' });
  const homework = await table.post(/^Homework/);
  await black.tap(await black.tap(homework, /Solve/), /Hint/);

  await white.slash(channel, 'study', {
    pgn: '[Variant "Three-check"] 1. e4 (1. d4 { solid }) f6 2. Qh5+ *',
  });
  const thread = double.world.threadsOf(channel)[0]!;
  await black.slash(thread, 'line comment', { text: 'One of three' });
  await white.slash(thread, 'live');
  return { view, homework, study: double.world.visible(thread).findLast(isBoard)! };
}

async function together({ double, guild, white, black, newTable, settle }: Club): Promise<Messages> {
  const voting = newTable();
  await white.slash(voting.channel, 'vote start', { opponent: black, color: 'white', window: '3d' });
  await settle();
  await white.slash(voting.channel, 'move', { move: 'e4' });

  const hall = new Hall(double, guild, ['Chen', 'Dara']);
  const terms = { name: 'Club night', format: 'swiss', time: '3d', rounds: 1 };
  const event = await hall.organiser.slash(hall.channel, 'event create', terms);
  for (const player of hall.players) await player.tap(event, /^Join$/);
  await hall.organiser.slash(hall.channel, 'event start');
  await until("the event's game", async () => {
    await settle();
    return hall.live.length > 0;
  });
  return {
    vote: voting.board,
    round: hall.posts(/Round 1/i).findLast(({ components }) => components.length > 0)!,
  };
}

async function abroad({ double, white, black, moderator, newTable, settle }: Club): Promise<Messages> {
  const { world } = double;
  const { guild, general } = world.addServerWithoutBot();
  world.inviteBot(guild);
  const { channel } = newTable();
  for (const place of [channel, general]) await moderator.slash(place, 'club settings', { open: true });
  await black.slash(channel, 'play', { ping: true });
  await white.slash(channel, 'challenge', { time: '2d', color: 'white' });
  const stranger = new Member(double, world.addUser('Emil', { hasInstalled: true }));
  await stranger.slash(general, 'settings', { dm: 'turns', quiet: '10-14', zone: 'UTC' });
  await stranger.slash(general, 'challenge', { time: '2d' });
  await settle();
  const apart = await white.slash(channel, 'move', { move: 'e4' });
  const conversation = world.conversation(stranger, white);
  await stranger.slash(conversation, 'computer', { color: 'white' });
  await stranger.slash(conversation, 'computer', { hint: true });
  return { apart, seek: await black.slash(newTable().channel, 'play', { time: 'daily' }) };
}

async function housekeeping({ double, guild, white, moderator }: Club): Promise<Messages> {
  const voided = await Table.in(double, guild).start();
  await voided.play('f3', 'e5', 'g4', 'Qh4#');
  await moderator.slash(voided.channel, 'club void', { game: /Game (\d+)/.exec(voided.board.content)![1]! });

  const asleep = await Table.in(double, guild).start();
  await asleep.black.slash(asleep.channel, 'settings', { quiet: '10-14', zone: 'UTC' });
  await asleep.play('e4');

  double.world.removeBot(double.world.addGuild());

  const { channel, white: leaver, black: banned } = Table.in(double, guild);
  await banned.slash(channel, 'away', { days: 2 });
  await moderator.slash(channel, 'club ban', { player: banned, reason: 'Engine use' });
  await white.slash(channel, 'block', { player: leaver });
  await leaver.slash(channel, 'privacy', { action: 'delete', confirm: true });
  return {};
}
