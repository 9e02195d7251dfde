import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Member } from '../../sandbox/discord/member.js';
import type { Message } from '../../sandbox/discord/model.js';
import { runSql } from '../../sandbox/postgres.js';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { openDatabase } from '../../src/db/database.js';
import { rookery } from '../helpers/cli.js';
import { emptyClub } from '../helpers/club.js';
import { POSTGRES_URL, scratchFolder } from '../helpers/scratch.js';
import { openServer, playOut, Spot, spot } from '../helpers/seekers.js';

// Each folder was written by `npm run freeze-format` at a release. An edited migration fails here on its checksum.
const FORMATS = 'test/fixtures/formats';

/** A club on that format's database, once every row has been found as it was stored. */
async function reopened(format: string) {
  const scene = JSON.parse(readFileSync(`${FORMATS}/${format}/scene.json`, 'utf8'));
  const club = await emptyClub();
  const url = club.settings.DATABASE_URL!;
  if (POSTGRES_URL) await runSql(url, readFileSync(`${FORMATS}/${format}/postgresql.sql`, 'utf8'));
  else copyFileSync(`${FORMATS}/${format}/sqlite.db`, url.slice('file:'.length));

  const database = await openDatabase(url, 'tool');
  const rows = await everyRow(database.db);
  await database.close();
  // These were dropped when a board's thread came to serve many games.
  for (const pairing of scene.rows.Pairing ?? [])
    for (const column of ['messageId', 'reopened']) delete pairing[column];
  // The two tables of links have become one.
  const { LiveLink: ofGames, StudyLink: ofStudies, ...others } = scene.rows;
  if (ofStudies)
    scene.rows = {
      ...others,
      LiveLink: [
        ...ofGames.map(({ gameId, ...link }) => ({ ...link, kind: 'game', targetId: gameId })),
        ...ofStudies.map(({ studyId, ...link }) => ({ ...link, kind: 'study', targetId: studyId })),
      ],
    };
  expect(rows).toMatchObject(scene.rows);
  expect(Object.entries<object[]>(scene.rows).filter(([, stored]) => stored.length === 0)).toEqual([]);

  const guild = club.world.addGuild(scene.guildId);
  for (const message of Object.values<Message>(scene.messages)) {
    club.world.addChannel(guild, { id: message.channel_id });
    club.world.messages.set(message.id, message);
  }
  const [white, black] = [new Member(club.double, scene.white), new Member(club.double, scene.black)];
  await club.start();
  return { club, white, black, ...scene.messages };
}

test.each(readdirSync(FORMATS))(
  'a database of format %s opens whole, and the buttons posted from it work',
  async (format) => {
    const { club, white, black, result, review, board, challenge, view, daily, puzzle } =
      await reopened(format);
    expect((await white.tap(board, /Accept draw/)).content).toMatch(/Draw by agreement[^]*d5[^]*[Rr]atings:/);
    expect((await black.tap(challenge, /Accept/)).content).toMatch(/accepted/);
    expect((await black.tap(result, /Rematch/)).content).toMatch(/rematch/);
    expect((await black.tap(review, /PGN/)).attachments[0]?.data.toString()).toMatch(/Nf6 \$4/);
    expect((await white.tap(view, /Next/)).content).toMatch(/1\. c4/);
    // An exercise's buttons have other fields now, and the exercise itself goes on.
    expect((await white.tap(puzzle, /Queen h5/)).content).toMatch(/not one that this version/);
    const channel = club.world.channels.get(puzzle.channel_id)!;
    expect((await white.slash(channel, 'solve', { move: 'Qxf7' })).content).toMatch(/Solved!/);
    expect((await black.tap(daily, /Solve/)).content).toMatch(/Find the best move/);
  },
);

test.each(readdirSync(FORMATS))('the finished games of format %s come into the explorer', async (format) => {
  const { club, white, result } = await reopened(format);
  await club.bot.settle();
  const { content } = await white.slash(club.world.channels.get(result.channel_id)!, 'openings');
  expect(content).toMatch(/\*\*1\. \w+\*\*.*White won/);
  expect(content).not.toMatch(/still counting/);
});

test.each(readdirSync(FORMATS))(
  'a live game of format %s is played on, beside a new variant',
  async (format) => {
    const { club, white, black, board } = await reopened(format);
    const table = new Table(club.double, club.world.channels.get(board.channel_id)!, white, black);
    await table.play('c4', 'dxc4');
    expect(await table.fen()).toBe('rnbqkbnr/ppp1pppp/8/8/2pP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3');
    const atomic = await club.game({ variant: 'atomic' });
    expect((await atomic.play('Nf3', 'a6', 'Ne5', 'a5', 'Nxd7')).content).toMatch(/blowing up the king/);
  },
);

test.each(readdirSync(FORMATS).filter((format) => Number(format) >= 2))(
  'the variants, votes, events, studies and homework of format %s go on',
  async (format) => {
    const { club, white, black, pockets, vote, round, study, homework } = await reopened(format);
    await white.tap(await white.tap(pockets, /Drop a pawn/), /^e6$/);
    await club.bot.settle();
    expect(club.world.visible(club.world.channels.get(pockets.channel_id)!).at(-1)?.content).toContain(
      '3. P@e6 Bxe6',
    );
    expect((await white.tap(vote, /My vote/)).content).toMatch(/e4/);
    expect((await white.tap(round, /Standings/)).content).toMatch(/Chen/);
    expect((await white.tap(study, /Moves/)).content).toMatch(/Three-check[^]*d4[^]*Qh5\+/);
    expect(
      (await black.tap(await black.tap(await black.tap(homework, /Solve/), /Rook a1/), /^a8$/)).content,
    ).toMatch(/Solved!/);
  },
);

test('rows that held a sentence open without it', async () => {
  const { club, white, black, puzzle, view } = await reopened('2');
  const { db } = club.bot;
  const described = await white.slash(club.world.channels.get(puzzle.channel_id)!, 'describe', {
    what: 'h5',
  });
  expect(described.content).toMatch(/queen/);

  const { id } = await db.retry.findFirstOrThrow();
  await db.solver.updateMany({ where: { userId: black.id }, data: { kind: 'retry', puzzleId: id } });
  expect(
    (await black.slash(club.world.channels.get(view.channel_id)!, 'solve', { move: 'hint' })).content,
  ).toMatch(/the imported game/);

  const games = JSON.stringify([{ white: 'Ada', black: 'Boris', details: '', error: 'Game 1: a sentence.' }]);
  await db.viewedPage.updateMany({ data: { games } });
  expect((await white.tap(view, /Next/)).content).toMatch(/Ada.*Boris.*\n.*cannot be read/i);
});

test.each(readdirSync(FORMATS))(
  'format %s can be backed up before its first start, and restored',
  async (format) => {
    const folder = scratchFolder();
    const env = { DATABASE_URL: `file:${folder}/rookery.db` };
    copyFileSync(`${FORMATS}/${format}/sqlite.db`, `${folder}/rookery.db`);
    expect((await rookery(['backup', `${folder}/copy.db`], { env })).stdout).toMatch(/^Backed up/);
    expect((await rookery(['restore', `${folder}/copy.db`], { env })).stdout).toMatch(/^Restored/);
  },
);

test.each(readdirSync(FORMATS))(
  "a live game of format %s keeps its channel and its clock, beside its player's game in another server",
  async (format) => {
    const { club, white, black, board } = await reopened(format);
    const channel = club.world.channels.get(board.channel_id)!;
    const clock = () =>
      club.bot.db.game.findFirstOrThrow({ where: { channelId: channel.id }, omit: { version: true } });
    const before = await clock();
    await club.moderator().slash(channel, 'club settings', { open: true });
    const [own, stranger] = [new Spot(club, white, channel), spot(club, 'Chen', await openServer(club))];
    await own.seek('4d', { color: 'black' });
    await stranger.seek('4d');
    await playOut(stranger, own, 'e4', 'c5');
    expect([own.table.parent_id, await clock()]).toEqual([channel.id, before]);
    await new Table(club.double, channel, white, black).play('2. c4', '1 4 2 4');
    expect((await clock()).moves).toBe('d2d4 d7d5 c2c4 e7e6');
  },
);
