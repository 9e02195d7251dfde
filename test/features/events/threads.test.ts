import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../../../sandbox/bot-process.js';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { Table } from '../../../sandbox/table.js';
import { backUp, restore } from '../../../src/operations/backup.js';
import { HOUR, MINUTE, SECOND } from '../../../src/support/time.js';
import { openClub } from '../../helpers/club.js';
import { NAMES, Tourney, tourney } from '../../helpers/event.js';
import { scratchFolder, scratchSqliteUrl } from '../../helpers/scratch.js';

const threadsOf = ({ club, channel }: Tourney) => club.world.threadsOf(channel);
const threadNames = (event: Tourney) => threadsOf(event).map(({ name }) => name);

async function limitedTo(count: number, players: number) {
  const event = await tourney(players);
  event.club.double.limits.threads = { count, within: 5 * MINUTE };
  return event;
}

test("a board's thread serves every round, and commands there mean its present game", async () => {
  const event = await (await tourney(4)).begin({ rounds: 3 });
  const [first] = event.live;
  await first!.play('d4', 'd5');
  await event.playRound();
  const next = event.live[0]!;
  expect(next.channel).toBe(first!.channel);
  expect(next.channel.thread_metadata?.auto_archive_duration).toBe(10_080);
  const gone = [first!.white, first!.black].find(({ id }) => id !== next.white.id && id !== next.black.id)!;
  expect((await gone.slash(next.channel, 'move', { move: 'e4' })).content).toContain(
    `Your game is in <#${event.live[1]!.channel.id}>`,
  );
  expect((await next.play('e4')).content).toMatch(/1\. e4[^]*Game 3 /);
  expect((await event.organiser.slash(next.channel, 'event result', { result: 'draw' })).content).toMatch(
    /round 2.*still being played/,
  );
  await event.club.moderator().slash(event.channel, 'club void', { game: '1' });
  await next.play('e5');
  while (!event.final) await event.playRound();
  expect([event.tables.length, threadNames(event)]).toEqual([
    6,
    ['Board 1 · Club night', 'Board 2 · Club night'],
  ]);
});

test('those whose thread has gone on to the next game can still review theirs, and have a rematch beside it', async () => {
  const event = await (await limitedTo(1, 4)).begin();
  const { club, channel } = event;
  const first = event.live[0]!;
  await first.play('f3', 'e5', 'g4', 'Qh4');
  await event.pass(5 * SECOND);
  expect(event.live.map((table) => table.channel)).toEqual([first.channel]);
  await event.live[0]!.play('e4', 'e5');
  await event.pass(5 * MINUTE);
  const review = first.white.send(first.channel, 'review');
  await review.acknowledged;
  await until('the review', () =>
    [...club.world.messages.values()].some(({ content }) => /[Rr]eview.* game 1\b/.test(content)),
  );
  const offer = await first.white.slash(first.channel, 'rematch');
  await first.black.tap(offer, /Accept/);
  await event.calm();
  expect(await club.bot.db.game.findFirst({ where: { rematchOf: 1 } })).toMatchObject({
    parentChannelId: channel.id,
    channelId: threadsOf(event).at(-1)!.id,
  });
  expect(threadsOf(event)).toHaveLength(2);
});

test("an arena's games take whichever thread is free", async () => {
  const event = await (await tourney(4)).begin({ format: 'arena', minutes: 30 });
  for (let games = 0; games < 3; games++) await event.playRound();
  expect([event.tables.length, threadsOf(event).length]).toEqual([8, 2]);
});

test('threads are made during check-in, and the first round then makes none', async () => {
  const event = await limitedTo(2, 6);
  await event.announce({ start: 'in 10 minutes' });
  await event.pass(5 * SECOND);
  expect(threadsOf(event)).toHaveLength(2);
  await event.pass(5 * MINUTE);
  expect(threadsOf(event)).toHaveLength(3);
  await event.pass(5 * MINUTE);
  expect([event.live.length, threadsOf(event).length, event.posts(/waiting/)]).toEqual([3, 3, []]);
});

test('a game that waits for a thread is announced once, runs no clock, and begins when Discord allows', async () => {
  const event = await limitedTo(2, 6);
  await event.begin({ time: '1+0' });
  expect(event.boards).toEqual(['Ada-Dara', 'Emil-Boris']);
  for (const table of event.live) await table.white.slash(table.channel, 'move', { move: 'e4' });
  await event.pass(20 * SECOND);
  const told = event.posts(/^Some games are waiting for a thread/);
  expect(told.map(({ notified }) => notified)).toEqual([
    [event.organiser, event.player('Chen'), event.player('Farah')].map(({ id }) => id),
  ]);
  expect(await event.club.bot.db.game.count()).toBe(2);
  expect(event.posts(/its games are played in this thread/)).toHaveLength(2);
  await event.pass(280 * SECOND);
  expect(event.boards).toContain('Chen-Farah');
  expect(event.live.at(-1)?.board.content).toMatch(/1m 00s[^]*1m 00s/);
  expect([await event.say('pairings'), event.club.double.limits.refused]).toEqual([
    expect.not.stringContaining('waiting'),
    [],
  ]);
});

test('a game that waits takes the thread of one that ends, also after a restart', async () => {
  const event = await limitedTo(1, 4);
  await event.begin({ rounds: 1 });
  await event.club.restart();
  await event.calm();
  await event.playRound();
  await event.pass(SECOND);
  expect([event.boards, threadsOf(event).length]).toEqual([['Dara-Boris'], 1]);
  expect(event.club.double.limits.refused).toHaveLength(1);
});

test("an arena's time stands still while its games wait, and through a restart", async () => {
  const event = await limitedTo(0, 2);
  await event.begin({ format: 'arena', minutes: 1, time: '30+0' });
  await event.pass(2 * MINUTE);
  await event.club.restart(MINUTE);
  event.club.double.limits.threads = undefined;
  await event.pass(5 * MINUTE);
  expect(event.boards).toHaveLength(1);
  await event.pass(59 * SECOND);
  expect(event.final).toBeUndefined();
  await event.playRound();
  await event.pass(SECOND);
  expect(event.final?.content).toMatch(/Ada\*\*, 2 points/);
});

test('a large event leaves threads for friendlies, and an Accept beyond those is answered at once', async () => {
  const event = await tourney(Array.from({ length: 92 }, (_, index) => `Player ${index}`));
  const { club } = event;
  club.double.limits.global = undefined;
  await event.begin();
  expect(event.live).toHaveLength(45);
  const { channel } = await club.game();
  const accept = async () => {
    const table = new Table(club.double, channel);
    const challenge = await table.challenge();
    return {
      answer: await table.black.tap(challenge, /^Accept$/),
      again: () => table.black.tap(challenge, /^Accept$/),
    };
  };
  for (let games = 0; games < 5; games++) expect((await accept()).answer.content).toMatch(/The game is in/);
  const { answer, again } = await accept();
  expect([isPrivate(answer), answer.content]).toEqual([
    true,
    expect.stringMatching(/no more here for 5 minutes/),
  ]);
  await event.pass(5 * MINUTE);
  expect((await again()).content).toMatch(/The game is in/);
}, 60_000);

test('a game that the organiser has ruled on keeps its thread, and its board gets another', async () => {
  const event = await (await tourney(4)).begin({ rounds: 2 });
  const [ruled, other] = event.live;
  await event.send('result', { result: 'white', game: '1' });
  await event.finish(other!, 'white');
  await event.calm();
  expect(threadNames(event).map((name) => name.slice(0, 7))).toEqual(['Board 1', 'Board 2', 'Board 1']);
  expect((await ruled!.play('e4')).content).toMatch(/Game 1 /);
});

test.each(['deleted', 'locked', 'deleted unseen'])(
  'a thread that is %s between rounds is replaced',
  async (loss) => {
    const event = await (await tourney(4)).begin({ rounds: 3, pause: '1m' });
    const { world } = event.club;
    const lost = event.live[0]!.channel;
    await event.playRound();
    if (loss === 'deleted') world.deleteChannel(lost);
    else if (loss === 'locked') world.lockThread(lost);
    else world.channels.delete(lost.id);
    for (const round of [2, 3]) {
      await event.pass(MINUTE);
      await event.pass(10 * SECOND);
      expect([round, event.live.length]).toEqual([round, 2]);
      for (const { channel } of event.live) expect(await event.say('pairings')).toContain(channel.id);
      await event.playRound();
    }
    expect(event.final).toBeDefined();
  },
);

test('every game in a thread of a hidden channel stays hidden', async () => {
  const event = await tourney(2);
  Object.assign(event.channel, { isHidden: true });
  event.club.world.addChannel(event.club.guild, event.channel);
  await event.begin({ format: 'round-robin', double: true });
  await event.playRound();
  await event.live[0]!.play('e4');
  const { channel, white: outsider } = event.club.table();
  for (const game of [1, 2])
    expect((await outsider.slash(channel, 'export', { format: 'fen', game })).content).toMatch(/no game/);
});

test("a player's deletion frees their thread, whose name and message never named them", async () => {
  const event = await (await tourney(4)).begin({ rounds: 2 });
  await event.player('Ada').slash(event.channel, 'privacy', { action: 'delete', confirm: true });
  await event.calm();
  await event.playRound();
  expect([event.live.length, threadsOf(event).length]).toEqual([1, 2]);
  expect([...threadNames(event), ...event.posts(/^Board/).map(({ content }) => content)].join()).not.toMatch(
    /Ada/,
  );
});

test('a backup keeps the threads, so the next round after a restore is played in them', async () => {
  const [url, file] = [scratchSqliteUrl(), join(scratchFolder(), 'backup.db')];
  const club = await openClub({ DATABASE_URL: url });
  const event = await new Tourney(club, NAMES.slice(0, 4)).begin({ rounds: 2, pause: '1m' });
  await event.playRound();
  await backUp(url, file, () => club.time);
  await club.stop();
  club.time += HOUR;
  await restore(url, file);
  await club.start();
  await event.pass(MINUTE);
  expect([event.live.length, threadsOf(event).length]).toEqual([2, 2]);
});

test("edits of old standings keep to Discord's limit on those, and the last result is shown", async () => {
  const event = await (await tourney(8)).begin({ rounds: 1, time: '3d' });
  await event.pass(2 * HOUR);
  const [standings] = event.standings;
  for (const table of event.live.slice(0, 3)) {
    await event.finish(table, 'white');
    await event.calm();
  }
  expect(event.club.double.limits.refused).toHaveLength(1);
  await event.pass(6 * SECOND);
  expect([event.standings, standings?.content.match(/· 1 point/g)?.length]).toEqual([[standings], 3]);
});

test('a TRF that is exported in mid-round comes with a warning', async () => {
  const event = await (await tourney(4)).begin({ pause: '1m' });
  expect(await event.say('export', { format: 'trf' })).toMatch(/bbpPairings will refuse/);
  await event.playRound();
  expect(await event.say('export', { format: 'trf' })).not.toMatch(/refuse/);
});
