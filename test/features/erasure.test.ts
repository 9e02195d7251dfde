import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import type { Channel } from '../../sandbox/discord/model.js';
import { storePastGames } from '../../sandbox/past-games.js';
import { Table } from '../../sandbox/table.js';
import { openDatabase } from '../../src/db/database.js';
import { exportFiles } from '../../src/features/privacy/export-files.js';
import { computerSeat } from '../../src/game/seat.js';
import { MemberData } from '../../src/service/member-data.js';
import { inSteps } from '../../src/service/personal-data.js';
import { HOUR, MINUTE } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { openClub } from '../helpers/club.js';
import { scratchSqliteUrl } from '../helpers/scratch.js';
import { holdRequests, mate, tracesOf } from '../helpers/seasons.js';

const erase = async (member: Member, channel: Channel) =>
  (await member.slash(channel, 'privacy', { action: 'delete', confirm: true })).content;

test('an upload that is under way when its member is deleted is not kept, and a later one is', async () => {
  const club = await openClub();
  const [zelda, { channel }] = [club.member('Zelda'), club.table()];
  const file = club.world.addFile('games.pgn', Buffer.from('1. e4 e5 *'));
  const download = holdRequests(club, /attachments/);
  const upload = zelda.slash(channel, 'view', { file });
  await download.reached;
  expect(await erase(zelda, channel)).toMatch(/is deleted/);
  download.release();
  expect((await upload).content).toMatch(/deleted since you sent that/);
  expect(await tracesOf(club, zelda)).toEqual([]);
  expect((await zelda.slash(channel, 'view', { file })).content).toMatch(/Ply 0 of 2/);
});

test('a deletion beside the end of a game, an accept and a ruling leaves no trace, whichever comes first', async () => {
  const club = await openClub();
  for (let round = 0; round < 8; round++) {
    const zelda = club.member(`Zelda ${round}`, { isModerator: true });
    const table = () => new Table(club.double, club.table().channel, zelda);
    const [game, waiting, other] = [await table().start(), table(), await club.game()];
    const challenge = await waiting.challenge();
    await game.play('f3', 'e5', 'g4');
    const acts = [
      () => game.black.slash(game.channel, 'move', { move: 'Qh4' }),
      () => waiting.black.tap(challenge, /Accept/),
      () =>
        zelda.slash(other.channel, 'club extend', {
          time: '1d',
          game: /Game (\d+)/.exec(other.board.content)![1]!,
        }),
    ];
    const sent = acts.slice(0, round % 4).map((act) => act());
    // Her own command always precedes her deletion: one that followed it would be a fresh start.
    const ruling = round % 4 < 3 ? acts[2]!() : undefined;
    await Promise.all([
      ...sent,
      ruling,
      erase(zelda, game.channel),
      ...acts.slice(round % 4, 2).map((act) => act()),
    ]);
    await club.bot.settle();
    expect(await tracesOf(club, zelda)).toEqual([]);
    expect(await club.bot.db.rating.findMany({ where: { userId: game.black.id } })).toMatchObject([
      { games: 1 },
    ]);
  }
});

test('a deletion that a crash cut off is finished by the poll, keeps new data out meanwhile, and leaves only a hash', async () => {
  const club = await openClub();
  const zelda = club.member('Zelda');
  const { channel, black } = await mate(club, club.member('Boris'), zelda);
  const history = played('e4 e5');
  const venue = { guildId: club.guild.id, channelId: channel.id, parentChannelId: null, ownsThread: false };
  await storePastGames(
    club.bot.db,
    Array.from({ length: 450 }, (_, index) => ({
      venue,
      history,
      playedAt: club.time,
      isRated: false,
      black: { id: zelda.id, name: 'Zelda' },
      white: index % 2 ? computerSeat({ level: 3 }) : { id: black.id, name: 'Boris' },
    })),
  );
  await club.stop();
  const database = await openDatabase(club.settings.DATABASE_URL!, 'tool');
  await new MemberData(database, () => club.time).beginErasure(
    { member: zelda, requestId: '1' },
    club.guild.id,
  );
  await database.close();
  await club.start();
  expect((await zelda.slash(channel, 'settings', { words: true })).content).toMatch(/being deleted/);
  expect((await black.slash(channel, 'challenge', { opponent: zelda })).content).toMatch(/being deleted/);
  await club.pass(MINUTE);
  expect([await tracesOf(club, zelda), await club.bot.db.game.count()]).toEqual([[], 226]);
  await club.pass(HOUR);
  expect(await club.bot.db.erasure.findMany()).toMatchObject([{ userId: null, shardKey: 0n, dueAt: null }]);
});

test('deletions are limited, and a flood of them is refused at once', async () => {
  const { white, channel } = (await openClub()).table();
  const answers = await Promise.all(Array.from({ length: 15 }, () => erase(white, channel)));
  expect(answers.filter((text) => text.includes('is deleted')).length).toBeLessThanOrEqual(10);
  expect(answers.filter((text) => !/is deleted|limit/.test(text))).toEqual([]);
});

test.each([
  [3, ['rookery-data.json']],
  [400, ['rookery-data-1.json.gz', 'rookery-data-2.json.gz']],
])('an export of %i items comes as whole documents that hold each item once', async (count, firstNames) => {
  const items = Array.from({ length: count }, (_, index) => ({
    index,
    noise: randomBytes(500).toString('base64'),
  }));
  const holder = {
    export: async () => ({
      before: { big: 1n },
      items: inSteps(async (last) => (last ? [] : items)),
      none: inSteps(async () => []),
      after: null,
    }),
    eraseSome: async () => 0,
  };
  const files = [];
  for await (const file of exportFiles('7', [holder], 50_000)) files.push(file);
  const documents = files.map(({ name, data }) =>
    JSON.parse(String(name.endsWith('.gz') ? gunzipSync(data) : data)),
  );
  expect(files.slice(0, 2).map(({ name }) => name)).toEqual(firstNames);
  expect(Math.max(...files.map(({ data }) => data.length))).toBeLessThan(120_000);
  expect(documents.flatMap((one) => one.items)).toEqual(items);
  expect(Object.assign({}, ...documents)).toMatchObject({
    userId: '7',
    before: { big: 1 },
    none: [],
    after: null,
  });
});

test("a deleted member cannot be read from SQLite's files", async () => {
  const url = scratchSqliteUrl();
  const club = await openClub({ DATABASE_URL: url });
  const zelda = club.member('Zelda');
  const { channel } = await mate(club, zelda, club.member('Boris'));
  await club.bot.settle();
  const stored = () => ['', '-wal'].map((suffix) => readFileSync(url.slice(5) + suffix, 'latin1')).join('');
  expect(stored()).toContain('Zelda');
  await erase(zelda, channel);
  expect(['Zelda', zelda.id].filter((trace) => stored().includes(trace))).toEqual([]);
});

test.each([MINUTE, 2 * HOUR])(
  'a question from before a deletion is asked again, %i ms later',
  async (wait) => {
    const club = await openClub();
    const game = club.table();
    const { white, channel } = game;
    const old = await white.slash(channel, 'privacy', { action: 'delete' });
    await erase(white, channel);
    await club.restart(wait);
    await game.start();
    const again = await white.tap(old, /Yes, delete/);
    expect(again.content).toMatch(/out of date/);
    expect(await tracesOf(club, white)).not.toEqual([]);
    expect((await white.tap(again, /Yes, delete/)).content).toMatch(/is deleted/);
  },
);

test("a deleted member's challenges, and those to them, no longer look open", async () => {
  const club = await openClub();
  const { white, black, channel } = club.table();
  const posted = [
    await white.slash(channel, 'challenge'),
    await black.slash(channel, 'challenge', { opponent: white }),
  ];
  await erase(white, channel);
  await club.bot.settle();
  for (const { content } of posted) expect(content).toMatch(/no longer open/);
});
