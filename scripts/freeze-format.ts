// Stores a used database of each kind, for the test that every later version can open it:
// `TEST_POSTGRES_URL=... npm run freeze-format -- NUMBER`. Run it once for each release that adds a migration.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { pino } from 'pino';
import { freePort } from '../sandbox/free-port.js';
import { createPostgresDatabase } from '../sandbox/postgres.js';
import { everyRow } from '../sandbox/rows.js';
import { Stage } from '../sandbox/stage.js';
import { startBot } from '../src/app/bot.js';
import { parseConfig } from '../src/app/config.js';
import { type Database, openDatabase } from '../src/db/database.js';
import { copySqlite } from '../src/db/sqlite-files.js';
import type { News } from '../src/features/events/news.js';
import { transfer } from '../src/operations/transfer.js';
import { shardKeyOf } from '../src/support/shards.js';
import { FROZEN_AT, liveALittle } from './frozen-scene.js';

const folder = `test/fixtures/formats/${process.argv[2]}`;
const server = process.env.TEST_POSTGRES_URL;
if (!/^\d+$/.test(process.argv[2] ?? '') || !server)
  throw new Error('Usage: TEST_POSTGRES_URL=... npm run freeze-format -- NUMBER');
if (existsSync(folder)) throw new Error(`${folder} exists, and a released format is never rewritten`);

/** The starter puzzles would make the files large, and are loaded again when they are needed. */
async function dropUnusedPuzzles(db: Database): Promise<void> {
  const used = (await db.puzzleAttempt.findMany()).map(({ puzzleId }) => puzzleId);
  await db.puzzle.deleteMany({ where: { id: { notIn: used } } });
  await db.puzzleTag.deleteMany({ where: { puzzleId: { notIn: used } } });
  await db.starterPuzzles.updateMany({ data: { digest: '' } });
}

/** A running bot would finish a recalculation or post a bulletin at once, and a real restore would end the scene's buttons. */
async function addTransientRows(db: Database, guildId: string): Promise<void> {
  await db.recalculation.create({ data: { guildId, shardKey: shardKeyOf(guildId), version: 1, dueAt: 1 } });
  const { id: eventId, shardKey } = await db.event.findFirstOrThrow();
  await db.bulletin.create({
    data: {
      eventId,
      shardKey,
      news: JSON.stringify({ kind: 'round', round: 1 } satisfies News),
      createdAt: FROZEN_AT,
      dueAt: FROZEN_AT,
    },
  });
  await db.restore.create({ data: { lostFrom: 1, lostUntil: 2 } });
}

const stage = await Stage.prepare();
const { double, guild } = stage;
const path = `${stage.folder}/frozen.db`;
const PUBLIC_URL = `http://127.0.0.1:${await freePort()}`;
const config = parseConfig({ ...double.environment, DATABASE_URL: `file:${path}`, PUBLIC_URL });
const bot = await startBot({
  config,
  log: pino({ level: 'warn' }),
  clocks: { now: () => FROZEN_AT, steady: () => FROZEN_AT },
});
const scene = await liveALittle(double, guild, () => bot.settle());
await dropUnusedPuzzles(bot.db);
await bot.stop();

const database = await openDatabase(config.DATABASE_URL, 'tool');
await addTransientRows(database.db, guild.id);
const rows = await everyRow(database.db);
await database.close();
const unused = Object.keys(rows).filter((table) => rows[table]!.length === 0);
if (unused.length > 0) throw new Error(`The scene leaves these tables empty: ${unused.join(', ')}`);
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
