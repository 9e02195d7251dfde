import { copyFileSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { everyRow } from '../../sandbox/rows.js';
import { Table } from '../../sandbox/table.js';
import { openDatabase } from '../../src/db/database.js';
import { backUp, restore } from '../../src/operations/backup.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { rookery } from '../helpers/cli.js';
import { openClub } from '../helpers/club.js';
import { NAMES, Tourney } from '../helpers/event.js';
import { scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';
import { mate } from '../helpers/seasons.js';

/** A live game that was backed up after 1... e5, and went on. Another began after the backup. */
async function lostTime() {
  const url = scratchSqliteUrl();
  const club = await openClub({ DATABASE_URL: url });
  const file = join(scratchFolder(), 'backup.db');
  const old = await mate(club, club.member('Olga'), club.member('Otto'));
  const game = await club.game({ time: '10+0' });
  await game.play('e4', 'e5');
  await club.pass(SECOND);
  await backUp(url, file, () => club.time);
  await club.pass(SECOND);
  const lostBoard = await game.play('Nf3', 'Nc6');
  const later = await club.game();
  const laterPrompt = await later.white.tap(later.board, /Pawn e2/);
  const question = await old.white.slash(old.channel, 'privacy', { action: 'delete' });
  await club.stop();
  club.time += HOUR;
  const start = async () => {
    await club.start();
    await club.pass(SECOND);
  };
  return { club, url, file, old, game, lostBoard, later, laterPrompt, question, start };
}

test('after a restore a live game gets one fresh board that says why, and its clock starts from there', async () => {
  const { club, url, file, game, start } = await lostTime();
  await restore(url, file);
  expect(readdirSync(dirname(url.slice(5))).filter((name) => name.includes('restoring'))).toEqual([]);
  await start();
  const { board } = game;
  expect(board.content).toMatch(/^I was restored from a backup[^]*1\.\.\. e5/);
  expect(board.notified).toEqual([game.white.id, game.black.id]);
  expect((await game.white.slash(game.channel, 'describe', { what: 'clocks' })).content).toMatch(
    /White has 9 minutes 59 seconds/,
  );
  await club.restart();
  expect(game.board.id).toBe(board.id);
  await game.white.tap(await game.white.tap(board, /Pawn d2/), /d4/);
  expect(await game.fen()).toMatch(/3PP3/);
});

test.each(['by rookery restore', 'by a plain copy onto a new disk'])(
  'put back %s, no button of the lost time does anything',
  async (how) => {
    const { club, url, file, old, game, lostBoard, later, laterPrompt, question, start } = await lostTime();
    if (how.includes('restore')) await restore(url, file);
    else {
      for (const suffix of ['', '-wal', '-shm']) rmSync(url.slice(5) + suffix, { force: true });
      copyFileSync(file, url.slice(5));
    }
    await start();
    await game.play('Bc4', 'Nf6');
    const next = await new Table(club.double, club.table().channel, later.white).start();
    expect(next.board.content).toMatch(how.includes('restore') ? /Game 4 / : /Game 10003 /);
    await club.bot.settle();

    const before = await everyRow(club.bot.db);
    const taps = [
      [game.white, lostBoard],
      [later.white, later.board],
      [later.white, laterPrompt],
      [old.white, question],
    ] as const;
    for (const [member, message] of taps) {
      for (const control of controlsOf(message))
        expect((await member.tap(message, control)).content).toMatch(/restored from a backup/);
    }
    expect({ ...(await everyRow(club.bot.db)), Heartbeat: [] }).toEqual({ ...before, Heartbeat: [] });
    expect((await old.white.tap(old.board, /Rematch/)).content).toMatch(/offers you a rematch/);
  },
);

test("a game's lost buttons are dead even if the machine's clock says that no time was lost", async () => {
  const { club, url, file, game, lostBoard, later, laterPrompt, start } = await lostTime();
  await restore(url, file);
  club.systemClockError = -DAY;
  await start();
  await game.play('Nf3', 'Nc6');
  await new Table(club.double, club.table().channel, later.white).start();
  expect((await game.white.tap(lostBoard, /Resign/)).content).toMatch(/position has changed/);
  expect((await later.white.tap(laterPrompt, /e4/)).content).toMatch(/no live game/);
});

test('a backup of the first release is restored in the same way', async () => {
  const url = scratchSqliteUrl();
  const file = join(scratchFolder(), 'old.db');
  copyFileSync('test/fixtures/formats/1/sqlite.db', file);
  await restore(url, file);
  const database = await openDatabase(url, 'tool');
  onTestFinished(() => database.close());
  expect(await database.db.restore.findMany()).toMatchObject([
    { lostFrom: BigInt(Date.UTC(2027, 0, 4, 12)), lostUntil: null },
  ]);
});

test('`rookery restored` does the same for a database that was put back by other means', async () => {
  const club = await openClub();
  const game = await club.game();
  await game.play('e4');
  await club.stop();
  expect(await rookery(['restored'], { env: club.settings })).toMatchObject({ status: 0 });
  await club.restart(MINUTE);
  expect(game.board.content).toMatch(/^I was restored/);
  expect((await club.game()).board.content).toMatch(/Game 10002 /);
});

test('after a clean stop the database is whole in its one file, and a backup can be moved over it', async () => {
  const { club, url, file, game, start } = await lostTime();
  const copy = scratchSqliteUrl();
  copyFileSync(url.slice(5), copy.slice(5));
  const database = await openDatabase(copy, 'tool');
  onTestFinished(() => database.close());
  expect(await database.db.game.count()).toBe(3);
  // A file can be moved only within its own file system.
  copyFileSync(file, `${url.slice(5)}.moved`);
  renameSync(`${url.slice(5)}.moved`, url.slice(5));
  await start();
  expect([game.board.content, await club.bot.db.game.count()]).toEqual([
    expect.stringMatching(/^I was restored/),
    2,
  ]);
});

test("a backup that lies beside a crashed bot's log is refused, and is not harmed", async () => {
  const [url, target] = [scratchSqliteUrl(), scratchSqliteUrl()];
  const club = await openClub({ DATABASE_URL: url });
  await backUp(url, target.slice(5));
  await club.game();
  copyFileSync(`${url.slice(5)}-wal`, `${target.slice(5)}-wal`);
  const before = readFileSync(target.slice(5));
  await expect(openDatabase(target, 'bot')).rejects.toThrow(/is a backup.*Move those two away/);
  expect(readFileSync(target.slice(5)).equals(before)).toBe(true);
});

test('a restored event shows itself as it was backed up, and is played on from there', async () => {
  const [url, file] = [scratchSqliteUrl(), join(scratchFolder(), 'backup.db')];
  const club = await openClub({ DATABASE_URL: url });
  const event = new Tourney(club, NAMES.slice(0, 3));
  const card = await event.announce({ rounds: 1 }, 2);
  await backUp(url, file, () => club.time);
  await club.pass(SECOND);
  await event.send('join', {}, 'Chen');
  await club.stop();
  club.time += HOUR;
  await restore(url, file);
  await club.start();
  await event.calm();
  expect(card.content).toMatch(/2 players: Ada, Boris\n/);
  await event.send('start');
  await event.playRound();
  // The card is over an hour old, so its edits are limited.
  await event.pass(6 * SECOND);
  expect(event.final?.content).toMatch(/^\*\*Ada\*\* wins/);
});
