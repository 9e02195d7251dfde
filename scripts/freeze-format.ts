// Stores a used database of each kind, for the test that every later version can open it:
// `TEST_POSTGRES_URL=... npm run freeze-format -- NUMBER`. Run it once for each release that adds a migration.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { pino } from 'pino';
import type { DiscordDouble } from '../sandbox/discord/double.js';
import { Member } from '../sandbox/discord/member.js';
import { createPostgresDatabase } from '../sandbox/postgres.js';
import { everyRow } from '../sandbox/rows.js';
import { Stage } from '../sandbox/stage.js';
import { Table } from '../sandbox/table.js';
import { startBot } from '../src/app/bot.js';
import { parseConfig } from '../src/app/config.js';
import { type Database, openDatabase } from '../src/db/database.js';
import { copySqlite } from '../src/db/sqlite-files.js';
import { transfer } from '../src/operations/transfer.js';
import { shardKeyOf } from '../src/support/shards.js';

const folder = `test/fixtures/formats/${process.argv[2]}`;
const server = process.env.TEST_POSTGRES_URL;
if (!/^\d+$/.test(process.argv[2] ?? '') || !server)
  throw new Error('Usage: TEST_POSTGRES_URL=... npm run freeze-format -- NUMBER');
if (existsSync(folder)) throw new Error(`${folder} exists, and a released format is never rewritten`);

/** Leaves something in every table, and returns the messages whose buttons must go on working. */
async function liveALittle(
  double: DiscordDouble,
  settle: () => Promise<void>,
  newTable: () => Table,
): Promise<object> {
  const finished = await newTable().start();
  const { white, black, channel } = finished;
  const seated = (): Table => new Table(double, newTable().channel, white, black);
  const moderator = new Member(double, double.world.addUser('Mod', { isModerator: true }));
  await white.slash(channel, 'settings', { words: true });
  await moderator.slash(channel, 'club settings', { time: '7d' });
  const result = await finished.play('e4', 'e5', 'Bc4', 'Nc6', 'Qh5', 'Nf6', 'Qxf7#');
  const review = await white.tap(result, /Review/);
  const live = await seated().start({ time: '10+5' });
  await live.play('d4', 'd5');
  const board = await black.slash(live.channel, 'draw');
  const challenge = await seated().challenge();
  const view = await white.slash(channel, 'view', { pgn: '1. c4 e5' });
  await moderator.slash(channel, 'club puzzle', { time: new Date(FROZEN_AT).toISOString().slice(11, 16) });
  await settle();
  await black.slash(channel, 'puzzle', { daily: true });
  const daily = await finished.post(/Daily puzzle/);
  const peeked = await white.tap(await white.tap(daily, /Solve/), /Solution/);
  await black.slash(channel, 'solve', { move: /`(.+)`/.exec(peeked.content)?.[1] ?? '' });
  const puzzle = await white.slash(channel, 'puzzle', { theme: 'club' });
  const leaver = newTable().white;
  await white.slash(channel, 'block', { player: leaver });
  await leaver.slash(channel, 'privacy', { action: 'delete', confirm: true });
  await settle();
  const messages = Object.entries({ result, review, board, challenge, view, daily, puzzle }).map(
    ([name, message]) => [name, { ...message, attachments: [] }],
  );
  return { white: white.user, black: black.user, messages: Object.fromEntries(messages) as object };
}

/** The starter puzzles would make the files large, and are loaded again when they are needed. */
async function dropUnusedPuzzles(db: Database): Promise<void> {
  const used = (await db.puzzleAttempt.findMany()).map(({ puzzleId }) => puzzleId);
  await db.puzzle.deleteMany({ where: { id: { notIn: used } } });
  await db.puzzleTag.deleteMany({ where: { puzzleId: { notIn: used } } });
}

/** A running bot would finish the recalculation at once, and a real restore would end the scene's buttons. */
async function addTransientRows(db: Database, guildId: string): Promise<void> {
  await db.recalculation.create({ data: { guildId, shardKey: shardKeyOf(guildId), version: 1, dueAt: 1 } });
  await db.restore.create({ data: { lostFrom: 1, lostUntil: 2 } });
}

const FROZEN_AT = Date.UTC(2027, 0, 4, 12);
const stage = await Stage.prepare();
const { double, guild } = stage;
const path = `${stage.folder}/frozen.db`;
const config = parseConfig({ ...double.environment, DATABASE_URL: `file:${path}` });
const bot = await startBot({
  config,
  log: pino({ level: 'warn' }),
  clocks: { now: () => FROZEN_AT, steady: () => FROZEN_AT },
});
const scene = await liveALittle(
  double,
  () => bot.settle(),
  () => Table.in(double, guild),
);
await dropUnusedPuzzles(bot.db);
await bot.stop();

const database = await openDatabase(config.DATABASE_URL, 'tool');
await addTransientRows(database.db, guild.id);
const rows = await everyRow(database.db);
await database.close();
const postgres = await createPostgresDatabase(server);
await transfer(config.DATABASE_URL, postgres.url);
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', postgres.url], {
  encoding: 'utf8',
});
await postgres.drop();

mkdirSync(folder, { recursive: true });
await copySqlite(path, `${folder}/sqlite.db`);
writeFileSync(`${folder}/postgresql.sql`, dump.replace(/^(--|\\).*\n/gm, '').replace(/\n{2,}/g, '\n'));
writeFileSync(`${folder}/scene.json`, JSON.stringify({ guildId: guild.id, ...scene, rows }, null, 1));
await stage.close();
