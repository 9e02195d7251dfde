import { describe, expect, test } from 'vitest';
import { controlOf, type Member, type OptionValues } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import type { Table } from '../../sandbox/table.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { passForLimits } from '../helpers/limits.js';
import { BACK_RANK, importText } from '../helpers/puzzles.js';

type Scene = (club: Club, table: Table) => Promise<readonly [Member, string, OptionValues?]>;

const openWithEngine = () => openClub({ ENGINE_PATH: fakeEngine('a7a6', 'a6a5').path });

const twoChallenges =
  (by: 'white' | 'black', name: string): Scene =>
  async (_club, table) => {
    for (const time of ['1d', '2d']) await table.challenge({ time });
    return [table[by], name];
  };
const inGame =
  (name: string, asked?: 'asked'): Scene =>
  async (_club, table) => {
    await (await table.start()).play('e4', 'e5', 'Nf3', 'Nc6');
    if (asked) await table.white.slash(table.channel, name);
    return [table.black, name];
  };
const afterGame =
  (offered?: 'offered'): Scene =>
  async (_club, table) => {
    await (await table.start()).play('f3', 'e5', 'g4', 'Qh4');
    if (offered) await table.white.slash(table.channel, 'rematch');
    return [table.black, 'rematch'];
  };
const againstComputer =
  (name: string): Scene =>
  async (club, { white, channel }) => {
    await white.slash(channel, 'computer', { level: 3, color: 'white' });
    for (const move of ['e4', 'd4']) {
      await white.slash(channel, 'move', { move });
      await club.pass(SECOND);
    }
    return [white, name];
  };
const extension =
  (isElsewhere: boolean): Scene =>
  async (club, table) => {
    await (isElsewhere ? club.table() : table).start();
    return [club.moderator(), 'club extend', { time: '1h', game: '1' }];
  };
const solving: Scene = async (club, { white, channel }) => {
  await importText(club.bot.db, BACK_RANK);
  await white.slash(channel, 'puzzle', { theme: 'trial' });
  return [white, 'solve', { move: 'Re8+' }];
};

/** The counts that one command changes, and by how much. A game's start counts as a change. */
const COMMANDS: readonly (readonly [string, Scene, object])[] = [
  ['/accept', twoChallenges('black', 'accept'), { challenges: -1, games: 1, changes: 1 }],
  ['/decline', twoChallenges('black', 'decline'), { challenges: -1 }],
  ['/cancel', twoChallenges('white', 'cancel'), { challenges: -1 }],
  [
    '/computer',
    async (_club, { white }) => [white, 'computer', { color: 'white' }],
    { games: 1, changes: 1 },
  ],
  [
    '/computer in a busy channel',
    async (_club, table) => [(await table.start()).white, 'computer', { color: 'white' }],
    { games: 1, changes: 1, channels: 1 },
  ],
  ['/rematch, as an offer', afterGame(), { challenges: 1 }],
  ['/rematch, as an answer', afterGame('offered'), { challenges: -1, games: 1, changes: 1 }],
  ['/takeback, as a request', inGame('takeback'), { changes: 1 }],
  ['/takeback, as a grant', inGame('takeback', 'asked'), { changes: 1 }],
  ['/takeback against the computer', againstComputer('takeback'), { changes: 1 }],
  ['/draw, as an offer', inGame('draw'), { changes: 1 }],
  ['/draw, as an answer', inGame('draw', 'asked'), { changes: 1 }],
  ['/club extend', extension(false), { changes: 1 }],
  ['/club extend from another channel', extension(true), { changes: 1 }],
  ['/solve', solving, { puzzlePlies: 2 }],
];

async function countsOf(club: Club): Promise<Record<string, number>> {
  await club.bot.settle();
  const { db } = club.bot;
  return {
    challenges: await db.challenge.count(),
    games: await db.game.count(),
    changes: club.gameChanges,
    puzzlePlies: (await db.puzzleAttempt.aggregate({ _sum: { plies: true } }))._sum.plies ?? 0,
    puzzlesOver: await db.puzzleAttempt.count({ where: { isOver: true } }),
    channels: club.world.channels.size,
  };
}

describe.each(COMMANDS)('%s', (_name, scene, effect) => {
  test('sent twice at once, and again a moment later, works once', async () => {
    const club = await openWithEngine();
    const table = club.table();
    const [member, name, options] = await scene(club, table);
    const send = () => member.slash(table.channel, name, options);
    const before = await countsOf(club);
    await Promise.all([send(), send()]);
    await club.pass(SECOND);
    expect(await send()).toSatisfy(isPrivate);
    const changed = Object.entries(await countsOf(club)).map(([key, count]) => [key, count - before[key]!]);
    expect(Object.fromEntries(changed.filter(([, change]) => change !== 0))).toEqual(effect);
  });
});

test('a second takeback from the computer waits a moment, even across a restart, and then works', async () => {
  const club = await openWithEngine();
  const table = club.table();
  await againstComputer('takeback')(club, table);
  const takeBack = async () => (await table.white.slash(table.channel, 'takeback')).content;
  await takeBack();
  await club.restart(SECOND);
  expect(await takeBack()).toMatch(/only just/);
  await club.pass(2 * SECOND);
  expect(await takeBack()).toMatch(/was taken back/);
});

test('a tap works again after a moment, after another tap, and for another member', async () => {
  const club = await openClub();
  const game = await club.game();
  const last = await game.play('f3', 'e5', 'g4', 'Qh4');
  await game.white.tap(last, /Replay/);
  await club.pass(3 * SECOND);
  await game.white.tap(last, /Replay/);
  await game.black.tap(last, /Replay/);
  expect(game.posts().filter(({ content }) => content.startsWith('Replay'))).toHaveLength(3);

  const view = await game.white.slash(game.channel, 'view', { pgn: '1. e4 e5' });
  for (const label of [/Next/, /Back/, /Next/]) await game.white.tap(view, label);
  expect(view.content).toMatch(/Ply 1 of/);
});

test('a tap works again at once after a failure or a refusal', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const overview = await white.slash(channel, 'privacy');
  const tap = async () => (await white.tap(overview, controlOf(overview, /Export/))).content;
  const faults = [{ status: 403, code: 50013 }];
  club.double.inject = (line) => (line.endsWith('/callback') ? faults.pop() : undefined);
  expect(await tap()).toMatch(/went wrong/);
  expect(await tap()).toMatch(/all that I store/);

  for (let count = 0; count < 8; count++) await white.slash(channel, 'profile');
  await club.pass(MINUTE - SECOND);
  expect(await tap()).toMatch(/limit of 10/);
  passForLimits(MINUTE);
  expect(await tap()).toMatch(/all that I store/);
});
