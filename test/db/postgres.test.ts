import { describe, expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { runSql } from '../../sandbox/postgres.js';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { openDatabase } from '../../src/db/database.js';
import { migrationsFor } from '../../src/db/migrations.js';
import { migratePostgres } from '../../src/db/postgres.js';
import { transfer } from '../../src/operations/transfer.js';
import { HOUR, MINUTE } from '../../src/support/time.js';
import { Club, emptyClub, openClub } from '../helpers/club.js';
import { NAMES, Tourney } from '../helpers/event.js';
import { Lesson } from '../helpers/lesson.js';
import { POSTGRES_URL, scratchDatabaseUrl, scratchSqliteUrl } from '../helpers/scratch.js';

async function beginOutage(club: Club) {
  const name = new URL(club.settings.DATABASE_URL!).pathname.slice(1);
  await runSql(POSTGRES_URL!, `ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await runSql(
    POSTGRES_URL!,
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
  return () => runSql(POSTGRES_URL!, `ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
}

describe.runIf(POSTGRES_URL)('on PostgreSQL', () => {
  test('simultaneous starts migrate once, a bad migration changes nothing, and a newer database is refused', async () => {
    const location = { provider: 'postgresql', url: await scratchDatabaseUrl() } as const;
    const migrations = migrationsFor('postgresql');
    const runs = await Promise.all([1, 2, 3, 4].map(() => migratePostgres(location, migrations)));
    expect(runs.flat()).toEqual(migrations.map(({ name }) => name));
    await expect(
      migratePostgres(location, [
        ...migrations,
        { name: 'z', sql: 'DROP TABLE "Game"; NOT SQL', checksum: '' },
      ]),
    ).rejects.toThrow('syntax');
    expect(await runSql(location.url, 'SELECT * FROM "Game"')).toEqual([]);
    await expect(migratePostgres(location, [])).rejects.toThrow('newer than this version');
  });

  test('a schema can be named in the URL', async () => {
    const url = await scratchDatabaseUrl();
    await runSql(url, 'CREATE SCHEMA chess');
    await (await (await openClub({ DATABASE_URL: `${url}?schema=chess` })).game()).play('e4');
    expect(await runSql(url, 'SELECT moves FROM chess."Game"')).toEqual([{ moves: 'e2e4' }]);
  });

  test('an outage gets "not saved", is ridden out, and costs no time on the clock', async () => {
    const club = await openClub();
    const game = await club.game({ time: '1+0' });
    await game.play('e4', 'e5');
    const waiting = club.table();
    const challenge = await waiting.challenge();
    await club.bot.settle();
    const endOutage = await beginOutage(club);
    expect((await game.white.slash(game.channel, 'move', { move: 'Nf3' })).content).toMatch(/not saved/);
    await club.pass(HOUR);
    expect((await waiting.black.tap(challenge, /Accept/)).content).toMatch(/not saved/);
    await endOutage();
    expect((await game.play('Nf3')).content).toMatch(/2\. Nf3[^]*Ada\*\* · 1m 00s/);
    club.errors.length = 0;
  });

  test('an outage between two heartbeats is given back too, if it has cost a move', async () => {
    const club = await openClub();
    const game = await club.game({ time: '1+0' });
    await game.play('e4', 'e5');
    await club.bot.settle();
    const endOutage = await beginOutage(club);
    club.time += 600;
    expect((await game.white.slash(game.channel, 'move', { move: 'Nf3' })).content).toMatch(/not saved/);
    await endOutage();
    expect((await game.play('Nf3')).content).toMatch(/2\. Nf3[^]*Ada\*\* · 1m 00s/);
    club.errors.length = 0;
  });

  test("each process keeps only its own servers' time, one registers, and a new shard count loses no downtime", async () => {
    const even = await emptyClub({ SHARD_COUNT: '2', SHARD_IDS: '0' });
    const odd = new Club(even.double, { ...even.settings, SHARD_IDS: '1' });
    const tables = [2n, 3n].map((key) => Table.in(even.double, even.world.addGuild(String(key << 22n))));
    await Promise.all([even.start(), odd.start()]);
    expect(even.double.requests.filter((line) => line.startsWith('PUT'))).toHaveLength(1);
    for (const table of tables) await (await table.start({ time: '1+0' })).play('e4', 'e5');

    await odd.stop();
    await even.pass(HOUR);
    expect(tables.map((table) => table.board.content.includes('0-1'))).toEqual([true, false]);
    await even.restart(0, { SHARD_COUNT: '1' });
    await even.runOut(MINUTE - 1);
    expect(await tables[1]!.result()).toBe('*');
    await even.pass(1);
    await until('the flag', () => tables[1]!.board.content.includes('0-1'));
  });

  test("a member's setting, changed through one process, holds at once in another", async () => {
    const even = await emptyClub({ SHARD_COUNT: '2', SHARD_IDS: '0' });
    const odd = new Club(even.double, { ...even.settings, SHARD_IDS: '1' });
    const [here, there] = [2n, 3n].map((key) =>
      even.world.addChannel(even.world.addGuild(String(key << 22n))),
    );
    await Promise.all([even.start(), odd.start()]);
    const member = even.member('Ada');
    expect((await member.slash(there!, 'settings')).content).toMatch(/Theme: \*\*brown/);
    await member.slash(here!, 'settings', { theme: 'green' });
    expect((await member.slash(there!, 'settings')).content).toMatch(/Theme: \*\*green/);
    await odd.stop();
  });

  test('a club moves from SQLite with every row, and plays on', async () => {
    const [from, to] = [scratchSqliteUrl(), await scratchDatabaseUrl()];
    const club = await openClub({ DATABASE_URL: from });
    const finished = await club.game();
    await finished.white.tap(await finished.play('f3', 'e5', 'g4', 'Qh4'), /Review/);
    await club.bot.settle();
    const game = await club.game({ time: '5+3' });
    await game.white.slash(game.channel, 'settings', { words: true });
    await game.white.slash(game.channel, 'view', { pgn: '[White "Réti \\"R\\""] 1. Nf3' });
    await game.white.slash(game.channel, 'puzzle');
    await club.moderator().slash(game.channel, 'club puzzle');
    const lesson = await Lesson.open(club, { pgn: '1. d4' });
    await lesson.play('d5', lesson.pupil);
    const board = await game.play('e4', 'e5');
    await expect(transfer(from, to)).rejects.toThrow('Stop it first');
    await club.stop();

    expect((await transfer(from, to)).get('Game')).toBe(2);
    const [source, target] = [await openDatabase(from, 'tool'), await openDatabase(to, 'tool')];
    expect(await everyRow(target.db)).toEqual(await everyRow(source.db));
    await Promise.all([source.close(), target.close()]);
    await expect(transfer(from, to)).rejects.toThrow('already has rows');

    await club.start({ DATABASE_URL: to });
    await game.white.tap(await game.white.tap(board, /g1/), /f3/);
    expect((await game.post(/2\. Nf3/)).content).toContain('knight to f3');
    expect((await club.game()).board.content).toMatch(/Game 3/);
    expect(await lesson.said('line undo', {}, lesson.pupil)).toMatch(/took back 1\.\.\. d5/);
  });

  test('an event moves from SQLite in the middle of a round, and finishes', async () => {
    const [from, to] = [scratchSqliteUrl(), await scratchDatabaseUrl()];
    const club = await openClub({ DATABASE_URL: from });
    const event = await new Tourney(club, NAMES.slice(0, 5)).begin({ rounds: 2 });
    await event.finish(event.live[0]!, 'draw');
    await event.send('result', { result: 'white', game: '1' });
    await club.stop();
    await transfer(from, to);
    await club.start({ DATABASE_URL: to });
    await event.playRound();
    await event.playRound();
    expect(event.final?.content).toMatch(
      /^1st \*\*Ada\*\*, 2 points: beat Chen \(ruled by the organiser.*, beat Emil/m,
    );
  });
});
