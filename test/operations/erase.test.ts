import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePort } from '../../sandbox/free-port.js';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { liveALittle } from '../../scripts/frozen-scene.js';
import { openDatabase } from '../../src/db/database.js';
import { Prisma } from '../../src/db/generated/sqlite/client.js';
import { erase } from '../../src/operations/erase.js';
import { ID_COLUMNS, idsIn } from '../../src/service/known-ids.js';
import { shardKeyOf } from '../../src/support/shards.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { rookery } from '../helpers/cli.js';
import { type Club, openClub } from '../helpers/club.js';
import { scratchFolder } from '../helpers/scratch.js';
import { mate, tracesOf } from '../helpers/seasons.js';

/** A stopped bot's database, with something in every table. A new table fails here until the scene fills it. */
async function fullDatabase() {
  const club = await openClub({ PUBLIC_URL: `http://127.0.0.1:${await freePort()}` });
  await liveALittle(club.double, club.guild, () => club.bot.settle());
  await club.stop();
  const database = await openDatabase(club.settings.DATABASE_URL!, 'tool');
  const { db } = database;
  const [guildId, shardKey] = [club.guild.id, shardKeyOf(club.guild.id)];
  await db.recalculation.create({ data: { guildId, shardKey, version: 1, dueAt: 1 } });
  await db.bulletin.create({ data: { eventId: 1, shardKey, news: '{}', createdAt: 1, dueAt: 1 } });
  await db.restore.create({ data: { lostFrom: 1, lostUntil: 2 } });
  const before = await everyRow(db);
  expect(Object.keys(before).filter((table) => before[table]!.length === 0)).toEqual([]);
  return { club, database, before };
}

const run = (club: Club, args: string[], input = '') =>
  rookery(['erase', ...args], { env: club.settings, input });

test("erasing the only server leaves only members' own rows and the bot's, in every table", {
  timeout: 90_000,
}, async () => {
  const { club, database, before } = await fullDatabase();
  await erase(database, [{ kind: 'server', id: club.guild.id, requestId: '1' }]);
  const after = await everyRow(database.db);
  await database.close();
  const untouched = [
    'Absence',
    'Block',
    'Heartbeat',
    'LiveHost',
    'LiveKey',
    'MemberSettings',
    'PuzzleTheme',
    'Restore',
    'Solver',
  ];
  const shared = ['Erasure', 'Puzzle', 'PuzzleAttempt', 'PuzzleTag'];
  expect(
    Object.keys(after)
      .filter((table) => after[table]!.length > 0)
      .sort(),
  ).toEqual([...untouched, ...shared].sort());
  for (const table of untouched) expect(after[table]).toEqual(before[table]);
  expect(after.Puzzle!.length).toBe(before.Puzzle!.length - before.ClubPuzzle!.length);
  expect(JSON.stringify(after)).not.toMatch(
    new RegExp([club.guild.id, ...club.world.channels.keys()].join('|')),
  );
});

test('erasing every member leaves only a ban that stands, in every table', { timeout: 90_000 }, async () => {
  const { club, database, before } = await fullDatabase();
  const members = [...club.world.users.values()].filter(({ bot }) => !bot);
  const holding = (rows: typeof before, pattern: string) =>
    Object.keys(rows).filter((table) => new RegExp(pattern).test(JSON.stringify(rows[table])));
  const anyId = members.map(({ id }) => id).join('|');
  // A restore finds members by these columns, so one under another name would be passed over.
  const columns = Object.values(before).flatMap((rows) =>
    rows.flatMap((row) => Object.keys(row).filter((key) => members.some(({ id }) => id === row[key]))),
  );
  expect([...new Set(columns)].filter((key) => !ID_COLUMNS.member.includes(key)).sort()).toEqual([
    'awaitingId',
    'blockedId',
  ]);

  const ids = await idsIn(database.db, 'member');
  await erase(
    database,
    ids.map((id) => ({ kind: 'member', id, requestId: '1' })),
  );
  const after = await everyRow(database.db);
  await database.close();
  expect(holding(after, anyId)).toEqual(['Ban', 'Ruling']);
  expect(holding(after, `\\b(${members.map(({ global_name }) => global_name).join('|')})\\b`)).toEqual([]);
  expect(Object.keys(after)).toEqual(Object.values(Prisma.ModelName));
});

test('a member is erased beside a running bot, which shows the resignation and forgets their settings', async () => {
  const club = await openClub();
  const game = await club.game();
  const { white, channel } = game;
  await game.play('e4', 'e5');
  await white.slash(channel, 'settings', { theme: 'blue' });
  expect(await run(club, ['--member', white.id], 'yes\n')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/\[y\/N\] Erased member/),
  });
  await club.pass(MINUTE);
  expect(await tracesOf(club, white)).toEqual([]);
  expect(game.board.content).toMatch(/resign/);
  expect((await white.slash(channel, 'settings')).content).not.toMatch(/blue/);
});

test('with the bot stopped, the opponent wins though their clock would have run out meanwhile', async () => {
  const club = await openClub();
  club.time = Date.now() - DAY;
  const game = await club.game({ time: '3+0' });
  await game.play('e4', 'e5', 'Nf3');
  await club.stop();
  const { DATABASE_URL } = club.settings;
  expect(
    await rookery(['erase', '--member', game.white.id, '--yes'], { env: { DATABASE_URL } }),
  ).toMatchObject({ status: 0, stderr: '' });
  const database = await openDatabase(DATABASE_URL!, 'tool');
  const rows = await everyRow(database.db);
  await database.close();
  expect(JSON.stringify(rows)).not.toContain(game.white.id);
  expect(rows).toMatchObject({
    Game: [{ winner: 'black', reason: 'resignation' }],
    Rating: [{ userId: game.black.id, games: 1 }],
  });
  await club.restart(HOUR);
  expect(game.board.content).toMatch(/resign/);
});

test('a server is erased beside a running bot, and its neighbour loses nothing', async () => {
  const club = await openClub();
  const other = await Table.in(club.double, club.world.addGuild()).start();
  await other.play('d4');
  const view = await other.white.slash(other.channel, 'view', { pgn: '1. c4 e5' });
  const { channel } = await mate(club, other.white, other.black);
  await (await club.game()).play('e4');
  await club.moderator().slash(channel, 'club settings', { time: '7d' });
  expect(await run(club, ['--server', club.guild.id, '--yes'])).toMatchObject({ status: 0, stderr: '' });
  await club.pass(MINUTE);
  expect(JSON.stringify(await everyRow(club.bot.db))).not.toContain(`"${club.guild.id}"`);
  expect((await club.moderator().slash(channel, 'club settings')).content).not.toMatch(/7 days/);
  expect((await other.play('d5')).content).toMatch(/1\.\.\. d5/);
  expect((await other.white.tap(view, /Next/)).content).toMatch(/1\. c4/);
});

test('nothing is erased without a yes, for a wrong kind of id, or in the wrong folder', async () => {
  const club = await openClub();
  const { white } = await club.game();
  const cases = [
    [['--member', white.id], '', /Nothing was erased/],
    [['--member', white.id], 'no\n', /Nothing was erased/],
    [['--server', white.id, '--yes'], '', /is a member's id.*--member/],
    [['--member', 'Ada', '--yes'], '', /An id is/],
    [['--member', white.id, '--server', club.guild.id, '--yes'], '', /cannot be used with/],
    [['--yes'], '', /Say what to erase/],
  ] as const;
  for (const [args, input, refusal] of cases)
    expect(await run(club, [...args], input)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(refusal),
    });
  expect([
    await club.bot.db.erasure.count(),
    await club.bot.db.game.count({ where: { reason: null } }),
  ]).toEqual([0, 1]);

  const cwd = scratchFolder();
  for (const args of [['erase', '--member', white.id, '--yes'], ['restored']])
    expect((await rookery(args, { cwd })).stderr).toContain(`no Rookery database at ${join(cwd, 'data')}`);
  expect(existsSync(join(cwd, 'data'))).toBe(false);
});

test.each(['is lifted', 'ends'])("a ban's reason outlasts its member's deletion until it %s", async (how) => {
  const club = await openClub();
  const [arbiter, { white, channel }] = [club.moderator(), club.table()];
  const log = async () => (await arbiter.slash(channel, 'club log')).content;
  await arbiter.slash(channel, 'club ban', { player: white, reason: 'Rude once', time: '1h' });
  await club.pass(2 * HOUR);
  await arbiter.slash(channel, 'club ban', { player: white, reason: 'Used an engine', time: '1d' });
  await white.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await club.pass(HOUR);
  expect(await log()).toMatch(new RegExp(`banned <@${white.id}>.*Used an engine`));
  expect(await log()).not.toMatch(/Rude/);
  await (how === 'ends' ? club.pass(DAY) : arbiter.slash(channel, 'club unban', { player: white }));
  expect(await log()).not.toMatch(/engine/);
  if (how === 'ends') expect(await tracesOf(club, white)).toEqual([]);
});
