import { expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { controlsOf, type Member } from '../../sandbox/discord/member.js';
import { type Channel, isPrivate, type Message } from '../../sandbox/discord/model.js';
import { bookishGame, oweAllGames } from '../../sandbox/opening-games.js';
import { type PastGame, storePastGames } from '../../sandbox/past-games.js';
import { randomGame, seeded } from '../../sandbox/random-games.js';
import { Stage } from '../../sandbox/stage.js';
import { Table } from '../../sandbox/table.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { makeSan } from '../../src/chess/notation/san.js';
import type { Position } from '../../src/chess/position.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { openDatabase } from '../../src/db/database.js';
import { CROWDED_FROM } from '../../src/features/openings/index-writes.js';
import { Trails, writeTrail } from '../../src/features/openings/trail.js';
import { Archive } from '../../src/service/archive.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';
import { Lesson } from '../helpers/lesson.js';
import { liveClub } from '../helpers/live.js';
import { pastGame } from '../helpers/past-game.js';
import { StudySocket } from '../helpers/study-page.js';

async function counted(club: Club) {
  do await club.bot.settle();
  while ((await club.bot.db.openingDebt.count()) > 0);
}

async function store(club: Club, games: readonly PastGame[]) {
  await storePastGames(club.bot.db, games);
  await oweAllGames(club.bot.db);
  await counted(club);
}

async function rule(moderator: Member, channel: Channel, game: number, result: string) {
  const answer = await (result === 'void'
    ? moderator.slash(channel, 'club void', { game })
    : moderator.slash(channel, 'club result', { game, result }));
  expect(answer.content).toMatch(/^Done|voided|changed|corrected/);
}

/** Each move's wins for White, draws, wins for Black, and game. */
function listOf(message: Message) {
  const rows = message.content.matchAll(
    /^\*\*\d+\.+ (\S+)\*\*.*White won (\d+), drawn (\d+), Black won (\d+)/gm,
  );
  const gameOf = (san: string) => controlsOf(message).find(({ label }) => label.endsWith(`(${san})`))!.label;
  return Object.fromEntries(
    [...rows].map(([, san, ...results]) => [
      san!,
      [...results.map(Number), Number(gameOf(san!).split(' ')[1])],
    ]),
  );
}

test('a finished game is counted, walked by taps and opened, and follows a ruling and a void', async () => {
  const club = await openClub();
  const table = await club.game();
  const { white, channel } = table;
  const ask = async () => (await counted(club), white.slash(channel, 'openings'));
  await table.play('f3', 'e5', 'g4');
  expect((await ask()).content).toMatch(/0 games[^]*No finished game/);
  await table.play('Qh4');

  const start = await ask();
  expect([isPrivate(start), listOf(start)]).toEqual([true, { f3: [0, 0, 1, 1] }]);
  expect(start.content).toMatch(/1\. f3\*\* · Barnes Opening · 1 game/);
  const second = await white.tap(await white.tap(start, /^f3$/), /^e5$/);
  expect([second.content, listOf(second)]).toEqual([
    expect.stringMatching(/After 1\. f3 e5/),
    { g4: [0, 0, 1, 1] },
  ]);
  expect((await white.slash(channel, 'describe', { what: 'e5' })).content).toMatch(/[Bb]lack pawn/);
  await club.restart();
  expect(listOf(await white.tap(second, /Back/))).toEqual({ e5: [0, 0, 1, 1] });
  expect((await white.tap(second, /Game 1/)).content).toMatch(/Ply 4 of 4/);

  const moderator = club.moderator();
  await rule(moderator, channel, 1, 'draw');
  expect(listOf(await ask())).toEqual({ f3: [0, 1, 0, 1] });
  await rule(moderator, channel, 1, 'void');
  expect(listOf(await ask())).toEqual({});
  expect(await club.bot.db.openingMove.count()).toBe(0);
});

test('transpositions meet, a repetition counts once, and a walk from a FEN goes back the way that it came', async () => {
  const club = await openClub();
  const table = club.table();
  await store(club, [
    pastGame(table, played('d4 Nf6 c4 e6 Nc3'), 'white'),
    pastGame(table, played('c4 e6 d4 Nf6 g3')),
    pastGame(table, played('Nf3 Nf6 Ng1 Ng8 e4 e5'), 'black'),
  ]);
  const { white, channel } = table;
  expect(listOf(await white.slash(channel, 'openings'))).toEqual({
    d4: [1, 0, 0, 1],
    c4: [0, 1, 0, 2],
    Nf3: [0, 0, 1, 3],
  });
  const first = await white.slash(channel, 'openings', { fen: makeFen(played('d4 Nf6 c4').position) });
  const met = await white.tap(first, /^e6$/);
  expect(listOf(met)).toEqual({ Nc3: [1, 0, 0, 1], g3: [0, 1, 0, 2] });
  expect(listOf(await white.tap(met, /Back/))).toEqual({ e6: [1, 0, 0, 1] });
  expect((await white.slash(channel, 'openings', { fen: 'nonsense' })).content).toMatch(/FEN/);
});

test('any line of 50 half-moves fits a button, and is read back', async () => {
  const trails = new Trails(new Archive((await openClub()).bot.db));
  const nobody = { guildId: '1', canSee: async () => false };
  for (let seed = 0; seed < 20; seed++) {
    const line = randomGame(seed, 50);
    const trail = await trails.along(nobody, { line }, undefined);
    expect((await trails.read(nobody, writeTrail(trail!)))?.line.moves).toEqual(line.moves);
  }
  expect(await trails.read(nobody, '0.0.l')).toBeUndefined();
});

test('every list agrees with a recount of what the asker may see, also after voids, rulings and deletions', async () => {
  const club = await openClub();
  const pick = seeded(7);
  const members = ['Ada', 'Boris', 'Chen', 'Dara'].map((name) => club.member(name));
  const [open, hidden] = [club.table().channel, club.table({ isHidden: true }).channel];
  const moderator = club.moderator();
  const all = Array.from({ length: 2 * CROWDED_FROM + 60 }, () => {
    const white = pick(4);
    const table = new Table(
      club.double,
      pick(3) ? open : hidden,
      members[white],
      members[(white + 1 + pick(3)) % 4],
    );
    const history = bookishGame(pick, { plies: 2 + pick(7), bookPlies: 8, loyalty: 3 });
    return pastGame(table, history, (['white', 'black', undefined] as const)[pick(3)]);
  });
  await store(club, all);
  expect(await club.bot.db.openingTally.groupBy({ by: ['position'] })).toHaveLength(2);
  const games = new Map(all.map((game, index) => [index + 1, game]));

  function recount(asker: Member, position: Position, seat?: { player: Member; color: 'white' | 'black' }) {
    const list: Record<string, number[]> = {};
    for (const [id, game] of games) {
      const isSeen =
        game.venue.channelId === open.id ||
        asker === moderator ||
        [game.white.id, game.black.id].includes(asker.id);
      const ply = game.history.plies().find(({ before }) => before.repeats(position));
      if (!isSeen || !ply || (seat && game[seat.color].id !== seat.player.id)) continue;
      const row = (list[makeSan(position, ply.move)] ??= [0, 0, 0, 0]);
      row[['white', undefined, 'black'].indexOf(game.winner)]!++;
      row[3] = id;
    }
    return list;
  }
  async function compare() {
    await counted(club);
    for (const asker of [members[0]!, club.member('Outsider'), moderator])
      for (const ply of [0, 1, 2, 3, 5])
        for (const seat of [
          undefined,
          { player: members[1]!, color: pick(2) ? 'white' : 'black' } as const,
        ]) {
          const position = all[pick(all.length)]!.history.positions[ply] ?? STANDARD_START;
          await club.pass(4000);
          const answer = await asker.slash(open, 'openings', { fen: makeFen(position), ...seat });
          expect(listOf(answer)).toEqual(recount(asker, position, seat));
        }
  }
  await compare();

  // The latest games are those that the totals name.
  for (let id = all.length; id > all.length - 12; id--) {
    const winner = all[id - 1]!.winner === 'white' ? 'black' : 'white';
    await rule(moderator, open, id, id % 2 ? 'void' : winner);
    if (id % 2) games.delete(id);
    else games.set(id, { ...all[id - 1]!, winner });
  }
  const gone = members.slice(2);
  for (const member of gone) {
    await member.tap(await member.tap(await member.slash(open, 'privacy'), /Delete/), /Yes/);
    await club.bot.settle();
  }
  for (const [id, { white, black }] of games)
    if ([white, black].every((player) => gone.some((member) => member.id === player.id))) games.delete(id);
  expect(await club.bot.db.openingGame.count()).toBe(games.size);
  await compare();
});

test("a member's list is of the side to move, or of the other if they never had that, and many moves come in pages", async () => {
  const club = await openClub();
  const table = club.table();
  const firsts = 'a3 a4 b3 b4 c3 c4 d3 d4 e3 e4'.split(' ');
  await store(
    club,
    firsts.map((first) => pastGame(table, played(`${first} e5`))),
  );
  const { white, black, channel } = table;
  const list = await white.slash(channel, 'openings', { player: black });
  expect(list.content).toMatch(/as Black: 10 games/);
  expect(Object.keys(listOf(await white.tap(list, /More moves/)))).toEqual(['a4', 'a3']);
  expect((await white.tap(list, /As White/)).content).toMatch(/as White: 0 games/);
});

test('nothing is told of a position near a live game, in chat or on the page, but for its named opening', async () => {
  const club = await liveClub();
  const line = 'a4 h5 Ra3 Rh6 Rg3 Rb6 b3 g6 Bb2 Bh6 Bd4 Bf4';
  const table = club.table();
  await store(club, [pastGame(table, played(`${line} Bxb6`), 'white')]);
  const lesson = await Lesson.open(club, { pgn: line });
  const page = await StudySocket.of(lesson, lesson.pupil);
  const onPage = async () => {
    await page.client.ask({ type: 'openings', chapter: 1, at: page.view!.cursor });
    return page.received.findLast(({ type }) => type === 'answer');
  };
  expect(listOf(await lesson.pupil.tap(lesson.board, /Openings/))).toEqual({ Bxb6: [1, 0, 0, 1] });
  expect(await onPage()).toMatchObject({
    found: { value: { moves: [{ move: 'd4b6', games: 1, gameId: 1 }] } },
  });

  await (await table.start()).play(...line.split(' '));
  const fen = makeFen(played(line).position);
  expect((await table.white.slash(table.channel, 'openings', { fen })).content).toMatch(/live game of yours/);
  expect(await lesson.said('line openings')).toMatch(/game that others are playing/);
  expect(await onPage()).toMatchObject({ found: { refusal: { code: 'ongoing-game-help' } } });
  expect(listOf(await table.white.slash(table.channel, 'openings'))).toEqual({ a4: [1, 0, 0, 1] });
});

test("a study's page counts no game of a hidden channel", async () => {
  const club = await liveClub();
  await store(club, [
    pastGame(club.table({ isHidden: true }), played('b4 e5')),
    pastGame(club.table(), played('e4 e5')),
  ]);
  const lesson = await Lesson.open(club);
  const page = await StudySocket.of(lesson, lesson.pupil);
  await page.client.ask({ type: 'openings', chapter: 1, at: 0 });
  expect(page.received.findLast(({ type }) => type === 'answer')).toMatchObject({
    found: { value: { moves: [{ move: 'e2e4' }] } },
  });
});

test('old games are counted in the background, which the answer says, and once each through a kill -9', async ({
  onTestFinished,
}) => {
  const stage = await Stage.prepare();
  const database = await openDatabase(stage.databaseUrl, 'tool');
  const { db } = database;
  onTestFinished(() => database.close().then(() => stage.close()));
  const table = Table.in(stage.double, stage.guild);
  const total = 2 * CROWDED_FROM;
  await storePastGames(db, Array<PastGame>(total).fill(pastGame(table, played('e4 e5 Nf3'), 'white')));
  await oweAllGames(db);
  const ask = () => table.white.slash(table.channel, 'openings');
  const owes = async (isSo: (debts: number) => boolean) => isSo(await db.openingDebt.count()) || undefined;

  await stage.start();
  await until('the count to begin', () => owes((debts) => debts < total));
  expect((await ask()).content).toMatch(/still counting/);
  await stage.kill('SIGKILL');
  expect(await db.openingDebt.count()).toBeGreaterThan(0);
  await stage.start();
  await until('the count to end', () => owes((debts) => debts === 0));
  const answer = await ask();
  expect([listOf(answer), answer.content]).toEqual([
    { e4: [total, 0, 0, total] },
    expect.not.stringMatching(/still/),
  ]);
});
