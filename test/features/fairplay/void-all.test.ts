import { expect, test } from 'vitest';
import { until } from '../../../sandbox/bot-process.js';
import { Member } from '../../../sandbox/discord/member.js';
import { isPrivate } from '../../../sandbox/discord/model.js';
import { storePastGames } from '../../../sandbox/past-games.js';
import { seeded } from '../../../sandbox/random-games.js';
import { Stage } from '../../../sandbox/stage.js';
import { Table } from '../../../sandbox/table.js';
import { type Database, openDatabase } from '../../../src/db/database.js';
import { MINUTE } from '../../../src/support/time.js';
import { arbitratedClub, type Meeting, ratedWins } from '../../helpers/arbitration.js';
import { played } from '../../helpers/chess.js';
import type { Club } from '../../helpers/club.js';
import { tourney } from '../../helpers/event.js';
import { mate, tracesOf } from '../../helpers/seasons.js';

const SHORT = played('e4 e5');

/** The voiding is paid at one poll, and the recalculation that it owes at the next. */
async function done(club: Club) {
  await until('the games to be voided', async () => {
    await club.pass(MINUTE);
    return (await club.bot.db.voiding.count()) + (await club.bot.db.recalculation.count()) === 0;
  });
}

const ratingsIn = (db: Database, guildId: string) =>
  db.rating.findMany({ where: { guildId }, omit: { guildId: true, name: true }, orderBy: { userId: 'asc' } });

const reasons = async ({ bot }: Club) =>
  (await bot.db.game.findMany({ orderBy: { id: 'asc' } })).map(({ reason }) => reason);

test('a victim who was 242 down is whole again, after a question, and no channel hears of it', async () => {
  const { club, channel, arbiter } = await arbitratedClub();
  const [cheat, victim] = [club.member('Carlos'), club.member('Vera')];
  await mate(club, cheat, victim);
  const ratingOf = async ({ id }: Member) =>
    (await club.bot.db.rating.findFirst({ where: { userId: id } }))?.rating;
  await club.bot.settle();
  expect(Math.round((await ratingOf(victim))!)).toBe(1500 - 242);
  await mate(club, cheat, victim);
  await mate(club, victim, cheat);
  await club.bot.settle();
  const boards = club.gameChanges;

  const question = await arbiter.slash(channel, 'club void', { player: cheat, reason: 'Engine use' });
  expect(question).toSatisfy(isPrivate);
  expect(question.content).toMatch(/^Void 3 games of/);
  await done(club);
  expect(await reasons(club)).not.toContain('voided');

  await club.restart();
  expect((await arbiter.tap(question, /^Void 3 games/)).content).toMatch(/^Voiding 3 games/);
  await done(club);
  expect(await club.bot.db.ratingEntry.count()).toBe(0);
  expect(club.gameChanges).toBe(boards);
  await mate(club, victim, club.member('Newcomer'));
  expect(await club.bot.db.ratingEntry.findFirst({ where: { userId: victim.id } })).toMatchObject({
    before: 1500,
  });

  const log = (await arbiter.slash(channel, 'club log')).content.split('\n');
  expect(log.slice(1)).toEqual([
    expect.stringMatching(`Zelda.* voided the games of <@${cheat.id}>.*\`Engine use\``),
  ]);
  expect((await arbiter.slash(channel, 'club log', { game: 2 })).content).toMatch(
    /voided game 2, which was 0-1.*rest of a member's/,
  );
  expect((await arbiter.slash(channel, 'club void', { player: cheat })).content).toMatch(/has no game here/);
});

test('through a kill -9, each game is voided once, and all ratings are as if the cheat had never come', {
  timeout: 120_000,
}, async ({ onTestFinished }) => {
  const stage = await Stage.prepare();
  const database = await openDatabase(stage.databaseUrl, 'tool');
  const { db } = database;
  onTestFinished(() => database.close().then(() => stage.close()));
  const { double, guild } = stage;
  const { channel } = Table.in(double, guild);
  const members = Array.from(
    { length: 9 },
    (_, index) => new Member(double, double.world.addUser(`M${index}`)),
  );
  const [cheat, pick] = [members[0]!, seeded(5)];
  const meetings = Array.from({ length: 300 * Number(process.env.PROPERTY_SCALE ?? 1) }, (): Meeting => {
    const winner = pick(2) ? 0 : pick(9);
    return [members[winner]!, members[(winner + 1 + pick(8)) % 9]!, SHORT, channel];
  });
  const season = ratedWins({ double, time: Date.now() }, meetings);
  const honest = season.filter(({ white, black }) => ![white.id, black.id].includes(cheat.id));
  await storePastGames(db, [
    ...season,
    ...honest.map((game) => ({ ...game, venue: { ...game.venue, guildId: '1' } })),
  ]);
  const voided = () => db.game.count({ where: { reason: 'voided' } });

  await stage.start();
  const moderator = new Member(double, double.world.addUser('Mod', { isModerator: true }));
  await moderator.tap(await moderator.slash(channel, 'club void', { player: cheat }), /^Void/);
  await until('some to be voided', async () => (await voided()) > 25);
  await stage.kill('SIGKILL');
  expect(await voided()).toBeLessThan(season.length - honest.length);
  await stage.start();
  await until(
    'the rest',
    async () =>
      (await db.voiding.count()) === 0 &&
      (await db.game.count({ where: { resultOwedAt: { gte: 0 } } })) === 0 &&
      (await db.recalculation.count()) === 0,
    100_000,
  );

  expect(await ratingsIn(db, guild.id)).toEqual(await ratingsIn(db, '1'));
  expect([await voided(), (await db.ruling.count()) - 1]).toEqual(
    Array(2).fill(season.length - honest.length),
  );
  expect(double.world.visible(channel)).toEqual([]);
});

test("an arbiter reaches neither hidden games nor their own, nor another server's, and a game in play ends with a board", async () => {
  const { club, channel, arbiter, moderator } = await arbitratedClub();
  const [cheat, victim] = [club.member('Carlos'), club.member('Vera')];
  await mate(club, cheat, victim, { isHidden: true });
  await mate(club, cheat, arbiter);
  const abroad = Table.in(club.double, club.world.addGuild()).channel;
  await (await new Table(club.double, abroad, victim, cheat).start()).play('f3', 'e5', 'g4', 'Qh4');
  const live = await new Table(club.double, club.table().channel, cheat, victim).start();
  await live.play('e4', 'e5');

  const question = await arbiter.slash(channel, 'club void', { player: cheat });
  expect(question.content).toMatch(
    /^Void 1 game of[^]*One of them is in play[^]*One game against you stays[^]*cannot see stay/,
  );
  await arbiter.tap(question, /^Void/);
  await done(club);
  expect(await reasons(club)).toEqual(['checkmate', 'checkmate', 'checkmate', 'voided']);
  expect(live.board.content).toMatch(/void/i);

  expect((await moderator.slash(channel, 'club void', { player: cheat, confirm: true })).content).toMatch(
    /^Voiding 2 games/,
  );
  await done(club);
  expect(await reasons(club)).toEqual(['voided', 'voided', 'checkmate', 'voided']);
});

test('a question is asked again once there is another game, and two answers make one ruling', async () => {
  const { club, channel, arbiter, moderator } = await arbitratedClub();
  const [cheat, victim] = [club.member('Carlos'), club.member('Vera')];
  await mate(club, cheat, victim);
  const old = await arbiter.slash(channel, 'club void', { player: cheat, reason: 'Engine' });
  await mate(club, cheat, victim);
  const again = await arbiter.tap(old, /^Void 1 game/);
  expect(again.content).toMatch(/nothing is voided yet.\nVoid 2 games[^]*`Engine`/);
  expect(await club.bot.db.ruling.count()).toBe(0);

  const other = await moderator.slash(channel, 'club void', { player: cheat });
  const answers = await Promise.all([arbiter.tap(again, /^Void 2/), moderator.tap(other, /^Void 2/)]);
  expect(answers.filter(({ content }) => content.startsWith('Voiding'))).toHaveLength(1);
  await done(club);
  expect(await club.bot.db.ruling.count()).toBe(3);
});

test('what is not meant, or not allowed, is refused', async () => {
  const { club, channel, arbiter } = await arbitratedClub();
  const cheat = club.member('Carlos');
  await mate(club, arbiter, cheat);
  const said = async (by: Member, options: object) =>
    (await by.slash(channel, 'club void', { ...options })).content;
  expect(await said(cheat, { player: arbiter, confirm: true })).toMatch(/That needs the/);
  expect(await said(arbiter, { player: arbiter, confirm: true })).toMatch(/your own games/);
  expect(await said(arbiter, { player: cheat, game: '1' })).toMatch(/not both/);
  expect(await said(arbiter, { confirm: true })).toMatch(/Name what to void/);
  expect(await said(arbiter, { player: cheat, confirm: true })).toMatch(/has no game[^]*against you stays/);
  expect(await club.bot.db.ruling.count()).toBe(0);
});

test.each(['cheat', 'arbiter', 'both'])(
  'it goes on to the end when %s delete their data meanwhile',
  async (who) => {
    const { club, channel, arbiter } = await arbitratedClub();
    const [cheat, victim] = [club.member('Carlos'), club.member('Vera')];
    await storePastGames(
      club.bot.db,
      ratedWins(club, Array<Meeting>(40).fill([cheat, victim, SHORT, channel])),
    );
    await arbiter.slash(channel, 'club void', { player: cheat, confirm: true, reason: 'Carlos cheats' });
    const leaving = { cheat: [cheat], arbiter: [arbiter], both: [cheat, arbiter] }[who]!;
    await Promise.all(
      leaving.map((member) => member.slash(channel, 'privacy', { action: 'delete', confirm: true })),
    );
    await done(club);
    expect(new Set(await reasons(club))).toEqual(new Set(['voided']));
    expect(await ratingsIn(club.bot.db, club.guild.id)).toEqual([]);
    for (const member of leaving) expect(await tracesOf(club, member)).toEqual([]);
  },
);

test("in an event's table every opponent has the point, also one who won it, and no such game is rated", async () => {
  const event = await (await tourney(['Ada', 'Boris', 'Chen'])).begin({ format: 'round-robin' });
  const { club } = event;
  const cheat = event.player('Ada');
  for (let round = 0; round < 3; round++) {
    const [table] = event.live;
    await table!.play('e4', 'e5');
    const pair = [table!.white, table!.black];
    // Ada beats Boris, Boris beats Chen, and Chen beats Ada.
    const loser = event.players.find(
      (one, index) => pair.includes(one) && pair.includes(event.players.at(index - 1)!),
    );
    await event.finish(table!, loser === table!.white ? 'black' : 'white');
    await event.calm();
  }
  const points = async () =>
    (await club.bot.db.entrant.findMany({ orderBy: { name: 'asc' } })).map((one) => one.points);
  expect(await points()).toEqual([1, 1, 1]);

  await club.moderator().slash(event.channel, 'club void', { player: cheat, confirm: true });
  await done(club);
  await event.calm();
  expect(await points()).toEqual([0, 2, 1]);
  expect(event.final?.content).toMatch(/^\*\*Boris\*\* wins/);
  const rated = await club.bot.db.ratingEntry.findMany({ orderBy: { score: 'desc' } });
  expect(rated).toMatchObject(
    ['Boris', 'Chen'].map((name) => ({ userId: event.player(name).id, before: 1500 })),
  );
});
