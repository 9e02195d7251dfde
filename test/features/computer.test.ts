import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { Member } from '../../sandbox/discord/member.js';
import { START } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { REAL_ENGINE } from '../helpers/real-engine.js';

test('the computer answers a move with a board that notifies, mates when it can, and plays a rematch', async () => {
  const table = (await openClub(REAL_ENGINE)).table();
  const { white: member, channel } = table;
  await member.slash(channel, 'computer', { level: 1, color: 'white', fen: 'k7/8/8/8/8/1r6/r7/7K w' });
  expect((await member.slash(channel, 'move', { move: 'Kg1' })).notified).toEqual([]);
  const last = await table.post(/Rb1#/);
  expect([last.content, last.notified]).toEqual([
    expect.stringMatching(/Computer, level 1\*\* wins by checkmate/),
    [member.id],
  ]);
  expect((await member.tap(last, /Rematch/)).content).toMatch(/White: \*\*Computer, level 1/);
  expect((await member.tap(last, /Rematch/)).content).toMatch(/started already/);
});

test('it opens a Chess960 game as White, in a thread if the channel is busy', async () => {
  const club = await openClub(REAL_ENGINE);
  const { white: member, channel } = await club.game();
  expect((await member.slash(channel, 'computer', { variant: 'chess960', color: 'black' })).content).toMatch(
    /Your game is in <#/,
  );
  const thread = club.world.threadsOf(channel)[0]!;
  const board = await until('its move', () =>
    club.world.visible(thread).find(({ content }) => content.startsWith('**1.')),
  );
  expect(board.notified).toEqual([member.id]);
});

test('its move comes after a restart in mid-thought', async () => {
  const fake = fakeEngine('wait e7e5', 'c7c5');
  const club = await openClub({ ENGINE_PATH: fake.path });
  const table = club.table();
  await table.white.slash(table.channel, 'computer', { level: 3, color: 'white' });
  await table.play('e4');
  await until('the thought', () => fake.heard(/^go/).length > 0);
  await club.restart();
  expect((await table.post(/1\.\.\. c5/)).notified).toEqual([table.white.id]);
});

test('a takeback is granted at once, and the move in thought is dropped', async () => {
  const fake = fakeEngine('wait e7e5', 'd7d5');
  const club = await openClub({ ENGINE_PATH: fake.path });
  const table = club.table();
  const { white: member, channel } = table;
  await member.slash(channel, 'computer', { level: 3, color: 'white' });
  await member.slash(channel, 'move', { move: 'e4' });
  await until('the thought', () => fake.heard(/^go/).length > 0);
  expect((await member.slash(channel, 'takeback')).content).toMatch(/taken back/);
  expect(await table.fen()).toBe(START);
  await member.slash(channel, 'move', { move: 'd4' });
  fake.release();
  await table.post(/1\.\.\. d5/);
  expect(await table.pgn()).toContain('1. d4 d5 *');
});

test.each([
  ['takes a draw when it is worse', '7k/7p/8/8/8/8/R6P/KR6 w', 'Draw by agreement'],
  ['declines one when it is better', '7k/rr5p/8/8/8/8/7P/6K1 w', 'declined the draw'],
])('it %s', async (_what, fen, answer) => {
  const club = await openClub(REAL_ENGINE);
  const table = club.table();
  const { white: member, channel } = table;
  await member.slash(channel, 'computer', { color: 'white', level: 3, fen });
  await member.slash(channel, 'move', { move: 'h3' });
  await table.post(/1\.\.\. /);
  await member.slash(channel, 'draw');
  expect((await table.post(/agreement|declined/)).content).toContain(answer);
});

test('it does not start from wild material', async () => {
  const { white, channel } = (await openClub()).table();
  const answer = await white.slash(channel, 'computer', { fen: '6bk/6pp/8/8/8/8/QQQQQQQQ/KQQQQQQQ w' });
  expect(answer.content).toMatch(/more material/);
});

test('challenging the bot points to /computer', async () => {
  const club = await openClub();
  expect(
    (await club.table().challenge({ opponent: new Member(club.double, club.world.bot) })).content,
  ).toContain('/computer');
});
