import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { openDatabase } from '../../src/db/database.js';
import { OpeningIndexer } from '../../src/features/openings/indexer.js';
import { join as joinRace } from '../../src/features/puzzles/rush/rules.js';
import { RushStore } from '../../src/features/puzzles/rush/store.js';
import { recordScore } from '../../src/features/puzzles/scores.js';
import { countThemes } from '../../src/features/puzzles/theme-scores.js';
import { storeRule } from '../../src/features/roles/rules.js';
import { erase } from '../../src/operations/erase.js';
import { ID_COLUMNS, idsIn } from '../../src/operations/known-ids.js';
import { MemberData } from '../../src/service/member-data.js';
import { unwrap } from '../../src/support/result.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { rookery } from '../helpers/cli.js';
import { type Club, emptyClub, openClub } from '../helpers/club.js';
import { restoreRelease } from '../helpers/releases.js';
import { scratchDatabaseUrl, scratchFolder } from '../helpers/scratch.js';
import { mate, tracesOf } from '../helpers/seasons.js';

/** The last released format, which has something in every table. A table that is newer fails here until it has a row. */
async function fullDatabase() {
  const format = Math.max(...readdirSync('test/fixtures/formats').map(Number));
  const url = await scratchDatabaseUrl();
  await restoreRelease(format, url, 'SELECT 1');
  const database = await openDatabase(url, 'tool');
  onTestFinished(() => database.close());
  const { userId } = await database.db.studyMember.findFirstOrThrow();
  const change = JSON.stringify({
    added: [],
    removed: [],
    reordered: [],
    nextId: 1,
    credits: {},
    cursors: [0, 0],
  });
  const memberData = new MemberData(database, Date.now);
  const owed = await database.db.openingDebt.findFirstOrThrow();
  await new OpeningIndexer({ db: database.db, memberData }).step(owed.guildId, 100);
  await memberData.storeAbout([], async (tx) => {
    await tx.openingDebt.create({ data: owed });
    const counted = { ...(await tx.openingMove.findFirstOrThrow()), placeId: '1', won: 'draw', games: 1 };
    await tx.openingTally.create({ data: counted });
    await tx.studyUndo.create({ data: { studyId: 1, version: 99, userId, change } });
    const { id, guildId, channelId } = await tx.game.findFirstOrThrow();
    await tx.serverOutage.create({ data: { guildId, seenAt: 1 } });
    await tx.directNotice.create({
      data: { gameId: id, color: 'white', shardKey: 0, noticeVersion: 1, dueAt: 1 },
    });
    await tx.ping.create({ data: { guildId, userId, placeId: channelId } });
    const member = { id: userId, name: 'Ada' };
    const race = unwrap(
      joinRace({ mode: 'race', phase: 'waiting', deck: [], elapsed: 0, players: [] }, member),
    );
    await new RushStore(database.db, Date.now).create(tx, { guildId, channelId }, race);
    await recordScore(tx, guildId, member, 'storm', 1);
    await countThemes(tx, userId, ['fork'], { isSolved: true, lead: 0 });
    await tx.streak.create({
      data: { userId, guildId, score: 0, hasSkip: true, dealt: '1', puzzleId: 1, plies: 1 },
    });
    const asked = { userId, color: 'white', position: 'w' };
    await tx.lessonAttempt.create({ data: { userId, exerciseId: 101 } });
    await tx.repertoire.create({ data: { userId, color: 'white', name: 'Mine', size: 0, content: '{}' } });
    await tx.repertoireCard.create({ data: { ...asked, dueAt: 1, memory: '{}' } });
    await tx.drill.create({ data: asked });
    await tx.siteFetch.create({ data: { userId, site: 'lichess', since: 1, fetchedAt: 1 } });
    await tx.siteGame.create({
      data: { userId, site: 'lichess', url: '', playedAt: 1, color: 'white', outline: '{}' },
    });
    await tx.outboxEntry.create({
      data: { userId, kind: 'departure', aboutId: id, shardKey: 0, dueAt: 1 },
    });
    const site = 'lichess';
    await tx.siteTurn.create({ data: { site } });
    await tx.linkedAccount.create({ data: { userId, site, accountId: 'ada', name: 'Ada' } });
    await tx.shownAccount.create({ data: { guildId, userId, site } });
    await tx.accountClaim.create({
      data: { userId, site, guildId, name: 'Ada', code: 'code', shardKey: 0, lookAt: 1, expiresAt: 1 },
    });
    await storeRule(tx, guildId, { roleId: '1', basis: 'live', least: null, most: null });
    await tx.roleHolder.create({ data: { guildId, userId, roleIds: '1', lookedAt: 1 } });
    const inPlay = {
      site: 'lichess',
      gameId: 'abcd1234',
      playerName: '',
      startFen: '',
      moves: '',
      shardKey: 0,
    };
    await tx.gameInPlay.create({
      data: { ...inPlay, userId, guildId, via: 'link', notedAt: 1, expiresAt: 1 },
    });
    await tx.starterPuzzles.create({ data: { id: 'starters', digest: '' } });
    await tx.knownArbiter.create({ data: { guildId, userId, seenAt: 1 } });
    const report = await tx.report.create({
      data: {
        guildId,
        userId,
        userName: 'Ada',
        subjectId: '7',
        subjectName: 'Bo',
        reason: 'Why',
        placeId: channelId,
        madeAt: 1,
      },
    });
    await tx.outboxEntry.create({
      data: { userId, kind: 'report', aboutId: report.id, shardKey: 0, dueAt: 1 },
    });
    await tx.voiding.create({
      data: {
        guildId,
        shardKey: 0,
        ownerId: userId,
        ownerName: 'Ada',
        subjectId: '7',
        games: '[]',
        dueAt: 1,
      },
    });
    await tx.welcome.create({ data: { guildId, joinedAt: 1 } });
    await tx.replyToken.create({ data: { channelId: '1', token: 'token', expiresAt: 1 } });
    await tx.eventThread.create({ data: { eventId: 1, board: 1, threadId: channelId } });
    const { id: entrant, eventId } = await tx.entrant.findFirstOrThrow({
      where: { userId: { not: null }, isInField: true },
    });
    await tx.team.create({ data: { eventId, name: 'Reds' } });
    await tx.availability.create({ data: { eventId, entrant, round: 1, answer: 'out', givenAt: 1 } });
    await tx.effort.create({
      data: { eventId, entrant, pairingId: 1, kind: 'ready', time: 1, madeAt: 1, elapsed: 0 },
    });
    await tx.lastReview.upsert({
      where: { userId },
      create: { userId, reviewed: String(id), channelId, seenAt: 1 },
      update: {},
    });
  });
  const before = await everyRow(database.db);
  expect(tablesOf(before, (rows) => rows.length === 0)).toEqual([]);
  const eraseAll = async (kind: 'member' | 'server') => {
    const ids = await idsIn(database.db, kind);
    await erase(
      database,
      ids.map((id) => ({ kind, id })),
    );
    return { ids, after: await everyRow(database.db) };
  };
  return { before, eraseAll };
}

type Rows = Awaited<ReturnType<typeof everyRow>>;

const tablesOf = (all: Rows, isSo: (rows: Rows[string]) => boolean) =>
  Object.keys(all)
    .filter((table) => isSo(all[table]!))
    .sort();
const holding = (all: Rows, texts: readonly unknown[]) =>
  tablesOf(all, (rows) => new RegExp(`\\b(${texts.join('|')})\\b`).test(JSON.stringify(rows)));

const run = (club: Club, args: string[], input = '') =>
  rookery(['erase', ...args], { env: club.settings, input });

test("erasing the only server leaves only members' own rows and the bot's, in every table", async () => {
  const { before, eraseAll } = await fullDatabase();
  const { ids, after } = await eraseAll('server');
  const untouched = [
    'Absence',
    'Block',
    'Drill',
    'Heartbeat',
    'LessonAttempt',
    'LinkedAccount',
    'LiveHost',
    'LiveKey',
    'MemberSettings',
    'PuzzleTheme',
    'Repertoire',
    'RepertoireCard',
    'ReplyToken',
    'Restore',
    'SiteFetch',
    'SiteGame',
    'SiteTurn',
    'Solver',
    'StarterPuzzles',
    'ThemeScore',
  ];
  const shared = ['Erasure', 'Puzzle', 'PuzzleAttempt', 'PuzzleTag'];
  expect(tablesOf(after, (rows) => rows.length > 0)).toEqual([...untouched, ...shared].sort());
  for (const table of untouched) expect(after[table]).toEqual(before[table]);
  const mined = before.ClubPuzzle!.map(({ puzzleId }) => puzzleId);
  expect(after.Puzzle).toEqual(before.Puzzle!.filter(({ id }) => !mined.includes(id)));
  expect(holding(after, [...ids, ...before.Game!.map(({ channelId }) => channelId)])).toEqual([]);
});

test('erasing every member leaves only a ban that stands and its ruling, in every table', async () => {
  const { before, eraseAll } = await fullDatabase();
  const { ids, after } = await eraseAll('member');
  expect(holding(before, ids).length).toBeGreaterThan(20);
  expect(holding(after, ids)).toEqual(['Ban', 'Ruling']);
  expect(holding(after, ['Ada', 'Boris', 'Chen', 'Dara', 'Mod'])).toEqual([]);
});

test('each column that holds a Discord id is one in which a restore looks for members, or is known not to be', async () => {
  const { before } = await fullDatabase();
  const columns = Object.values(before)
    .flat()
    .flatMap((row) =>
      Object.keys(row).filter((key) => typeof row[key] === 'string' && /^\d{17,}$/.test(row[key])),
    );
  const placesAndMessages =
    /(channel|thread|place|message|role|card|standings|request|view|shown|cast|move)Id$|^(id|scope)$/i;
  const others = [...new Set(columns)].filter(
    (key) => !Object.values(ID_COLUMNS).flat().includes(key) && !placesAndMessages.test(key),
  );
  // One repeats a seat of its game, and the other is the blocker's, which outlasts a deletion.
  expect(others.sort()).toEqual(['awaitingId', 'blockedId']);
});

test('a member is erased beside a running bot, which shows the resignation and forgets their settings', async () => {
  const club = await emptyClub();
  // The command reads the machine's clock, and dates what it owes the bot by that.
  club.time = Date.now();
  await club.start();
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
  const club = await emptyClub();
  club.time = Date.now() - DAY;
  await club.start();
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
  // The lifting is a new ruling about them.
  expect(await tracesOf(club, white)).toHaveLength(how === 'ends' ? 0 : 1);
});
