import { expect, test } from 'vitest';
import { seeded } from '../../../sandbox/random-games.js';
import { everyRow } from '../../../sandbox/rows.js';
import { RULED_RESULTS } from '../../../src/game/outcome.js';
import { HOUR, MINUTE } from '../../../src/support/time.js';
import { openClub } from '../../helpers/club.js';
import { type Tourney, tourney } from '../../helpers/event.js';
import { suggested, typed } from '../../helpers/suggested.js';

const FOOLS_MATE = ['f3', 'e5', 'g4', 'Qh4'];

const ratings = async ({ club }: Pick<Tourney, 'club'>) => {
  await club.bot.settle();
  return club.bot.db.rating.findMany({ orderBy: { name: 'asc' } });
};

async function rule(event: Tourney, name: string, options: object) {
  const answer = await event.club.moderator().slash(event.channel, name, { ...options });
  await event.calm();
  return answer.content;
}

/** Boris has mated Ada in the only game. */
async function mated(options = {}) {
  const event = await (await tourney(2)).begin(options);
  const [table] = event.live;
  await table!.play(...FOOLS_MATE);
  await event.calm();
  return { event, table: table! };
}

test("an organiser's ruling changes the table and the winner, says whose it is, and leaves game and ratings", async () => {
  const { event, table } = await mated();
  const earned = await ratings(event);
  expect(earned).toHaveLength(2);
  expect(await event.say('result', { result: 'white', game: '1' })).toMatch(/now 1-0[^]*table only/);

  expect([await table.result(), await ratings(event)]).toEqual(['0-1', earned]);
  expect(event.final?.content).toMatch(
    /^\*\*Ada\*\* wins[^]*beat Boris \(ruled by the organiser, Organiser\)/,
  );
  expect(await event.say('pairings')).toMatch(/1-0 \(ruled by the organiser, Organiser\)/);
  expect(await event.say('standings')).toMatch(/1 result ruled by the organiser/);
  const both = event.players.map(({ id }) => id);
  expect(event.posts(/^The organiser, \*\*Organiser\*\*, has ruled/)).toMatchObject([{ notified: both }]);
  expect(event.posts(/result has changed: \*\*Ada\*\* wins/)).toMatchObject([{ notified: both }]);

  await event.club.restart();
  await event.send('result', { result: 'black', game: '1' });
  expect(event.final?.content).toMatch(/^\*\*Boris\*\* wins[^]*beat Ada\./);
  expect(event.posts(/result has changed/)).toHaveLength(2);
});

test('a game that the organiser has ruled on is played out for its ratings alone', async () => {
  const event = await (await tourney(2)).begin();
  const [table] = event.live;
  await table!.play('f3', 'e5');
  const asked = await event.send('result', { result: 'white', board: 1 });
  const ruled = await typed(event.club, event.organiser, event.channel, suggested(asked, 'event result'));
  expect(ruled.content).toMatch(/game 1 goes on/);
  expect((await table!.play('g4', 'Qh4')).content).toMatch(/checkmate[^]*In the event's table it is 1-0/);
  await event.calm();
  expect(event.final?.content).toMatch(/^\*\*Ada\*\* wins/);
  expect((await ratings(event))[1]).toMatchObject({
    name: 'Boris',
    rating: expect.toSatisfy((r) => r > 1500),
  });
});

test.each([
  ['event result', 'black', /Boris\*\* wins/],
  ['club result', 'draw', /share first place/],
])("an arbiter's /%s overrules an organiser for good", async (name, result, winner) => {
  const { event } = await mated();
  await event.send('result', { result: 'white', game: '1' });
  await rule(event, name, { result, game: '1' });
  expect(event.final?.content).toMatch(winner);
  expect(await event.say('result', { result: 'white', game: '1' })).toMatch(/An arbiter has ruled/);
});

test("an organiser undoes neither an arbiter's removal, nor a return, nor a result on a walkover", async () => {
  const event = await (await tourney(4)).begin({ format: 'round-robin' });
  const [chen, dara] = [event.player('Chen'), event.player('Dara')];
  await event.send('remove', { player: dara });
  await rule(event, 'event remove', { player: dara });
  expect(await event.say('remove', { player: dara, undo: true })).toMatch(/An arbiter has ruled/);
  await event.playRound();
  const walkover = { board: 1, round: 2 };
  expect(await rule(event, 'event result', { ...walkover, result: 'both-forfeit' })).toMatch(
    /forfeited by both/,
  );
  expect(await event.say('result', { ...walkover, result: 'black' })).toMatch(/An arbiter has ruled/);

  await event.send('remove', { player: chen });
  await rule(event, 'event remove', { player: chen, undo: true });
  expect(await event.say('remove', { player: chen })).toMatch(/An arbiter has ruled/);
});

test('nobody is withdrawn for missing a game that the organiser has ruled on', async () => {
  const event = await (await tourney(2)).begin({ format: 'round-robin', double: true, pause: '10m' });
  const [first] = event.live;
  await event.send('result', { result: 'draw', game: '1' });
  await event.pass(6 * MINUTE);
  expect(first!.board.content).toMatch(/^(?![^]*withdrawn)[^]*In the event's table it is ½-½/);
  await event.pass(4 * MINUTE);
  expect(event.boards).toEqual(['Boris-Ada']);
});

test('an organiser who plays can remove no rival, and make no ruling that lifts her', async () => {
  const event = await tourney(3);
  await event.announce({ format: 'round-robin' });
  await event.send('join');
  await event.send('start');
  expect(event.boards).toEqual(['Ada-Organiser', 'Boris-Chen']);
  await event.finish(event.live[0]!, 'draw');
  await event.playRound();
  expect(await event.say('remove', { player: event.player('Boris') })).toMatch(/could help you/);
  expect(await event.say('result', { result: 'both-forfeit', game: '2' })).toMatch(/could help you/);
  await rule(event, 'event remove', { player: event.player('Boris') });
  expect(event.posts(/has been removed from/)).toMatchObject([{ notified: [event.player('Boris').id] }]);
});

test("an organiser takes no point from rivals' games, and cannot rule first and enter afterwards", async () => {
  const playing = await tourney(3);
  await playing.announce({ format: 'knockout' });
  await playing.send('join');
  await playing.send('start');
  expect(await playing.say('result', { result: 'both-forfeit', game: '2' })).toMatch(/could help you/);

  const event = await (await tourney(4)).begin({ rounds: 3 });
  await event.send('remove', { player: event.player('Ada') });
  expect(await event.say('join')).toMatch(/cannot enter it now/);
});

test('a banned arbiter cannot rule, and the role is no way to ban a moderator', async () => {
  const { event } = await mated();
  const { club, channel } = event;
  const role = club.world.addRole(club.guild, 'Arbiter');
  const [moderator, arbiter] = [club.moderator(), club.member('Ari', { roles: [role.id] })];
  await moderator.slash(channel, 'club settings', { 'arbiter-role': role });
  expect((await arbiter.slash(channel, 'club ban', { player: moderator })).content).toMatch(/only another/);
  const question = await arbiter.slash(event.tables[0]!.channel, 'club void');
  await moderator.slash(channel, 'club ban', { player: arbiter, time: '1h' });

  const tries = [
    () => arbiter.tap(question, /Void/),
    () => arbiter.slash(channel, 'club result', { result: 'white', game: '1' }),
    () => arbiter.slash(channel, 'club unban', { player: arbiter }),
    () => arbiter.slash(channel, 'event result', { result: 'white', game: '1' }),
    () => arbiter.slash(channel, 'event remove', { player: event.player('Boris') }),
  ];
  for (const attempt of tries) expect((await attempt()).content).toMatch(/banned/);
  await event.pass(HOUR);
  expect((await arbiter.slash(channel, 'club void', { game: '1' })).content).toMatch(/Done/);
});

test('whatever is ruled, and in whatever order, a game is rated just when it was played and is no forfeit', async () => {
  const pick = seeded(25);
  const club = await openClub();
  const moderator = club.moderator();
  const rulings = [...RULED_RESULTS, 'void'];
  let rated = 0;
  for (let game = 1; game <= 12; game++) {
    const plies = game % 3;
    const table = await club.game();
    await table.play(...FOOLS_MATE.slice(0, plies));
    if (plies < 2 && pick(2)) await table.white.slash(table.channel, 'resign');
    for (let count = 0; count < 4; count++) {
      const result = rulings[pick(rulings.length)]!;
      const isVoid = result === 'void';
      await moderator.slash(table.channel, isVoid ? 'club void' : 'club result', {
        game,
        ...(!isVoid && { result }),
      });
      await club.bot.settle();
      const isRated = plies === 2 && !/void|forfeit/.test(result);
      expect(await club.bot.db.ratingEntry.count({ where: { gameId: game } }), result).toBe(isRated ? 2 : 0);
      rated += Number(isRated);
    }
  }
  expect(rated).toBeGreaterThan(2);
});

test('a no-show stays a forfeit when it is ended early, or voided and restored, and a resignation at once is unrated', async () => {
  const event = await (await tourney(6)).begin({ rounds: 1 });
  const [, , third] = event.live;
  await rule(event, 'club end', { result: 'black', game: '1' });
  await third!.black.slash(third!.channel, 'resign', { confirm: true });
  await event.pass(6 * MINUTE);
  await rule(event, 'club void', { game: '2' });
  await rule(event, 'club result', { result: 'black', game: '2' });
  expect(await event.say('pairings')).toMatch(/1: .*0-1 by forfeit[^]*2: .*0-1 by forfeit[^]*3: .*1-0 ·/);
  expect(await rule(event, 'club log', {})).toMatch(/ended game 1 as 0-1 by forfeit/);
  expect(await ratings(event)).toEqual([]);
  const games = await event.player('Dara').slash(event.channel, 'games');
  expect(games.content).toMatch(/0-1 by forfeit/);
  expect(games.content).not.toMatch(/1 win/);
});

test('a removed player has no place and no season, also if that is ruled afterwards or they delete their data', async () => {
  const event = await tourney(4);
  await event.announce({ rounds: 2, repeat: 'weekly', start: 'in 1 hour' });
  await event.send('start');
  await event.playRound();
  await event.playRound();
  const ada = event.player('Ada');
  expect(event.final?.content).toMatch(/^\*\*Ada\*\* wins/);
  await rule(event, 'event remove', { player: ada, reason: 'Engine' });
  expect(event.final?.content).toMatch(
    /^(?!.*Ada)[^]*Unplaced: \*\*Ada\*\*, 2 points \(removed by an arbiter\)/,
  );
  expect(event.final?.attachments[0]?.description).not.toMatch(/Ada/);
  expect(event.posts(/result has changed/)[0]?.notified).toContain(ada.id);
  expect(await event.say('standings', { season: true })).not.toMatch(/Ada/);

  const winners = event.final?.content.split('\n')[0];
  await ada.slash(event.channel, 'privacy', { action: 'delete', confirm: true });
  expect(await event.say('standings', { event: '1' })).toMatch(/Unplaced: \*\*Anonymous/);
  expect(event.final?.content.split('\n')[0]).toBe(winners);
});

test('a winner who deletes their data stays the winner', async () => {
  const { event } = await mated();
  await event.player('Boris').slash(event.channel, 'privacy', { action: 'delete', confirm: true });
  expect(await event.say('standings')).toMatch(/1st \*\*Anonymous[^]*2nd \*\*Ada/);
});

test.each([
  ['both finalists forfeit', 'event result', /2nd \*\*Ada[^]*2nd \*\*Boris[^]*3rd/],
  ['its champion is removed', 'event remove', /2nd \*\*Boris[^]*3rd[^]*3rd[^]*Unplaced: \*\*Ada/],
])('a knockout in which %s has no first place and no season win', async (_what, name, places) => {
  const event = await tourney(4);
  await event.announce({ format: 'knockout', repeat: 'weekly', start: 'in 1 hour' });
  await event.send('start');
  await event.playRound();
  await event.playRound();
  await rule(
    event,
    name,
    name === 'event result' ? { result: 'both-forfeit', game: '3' } : { player: event.player('Ada') },
  );
  expect(event.final?.content).toMatch(/with no winner/);
  expect(event.final?.content).toMatch(places);
  expect(await event.say('standings', { season: true })).not.toMatch(/1 won/);
});

test('an event in which nobody scores has no winner', async () => {
  const event = await (await tourney(2)).begin();
  await rule(event, 'club void', { game: '1' });
  expect(event.final?.content).toMatch(/no winner[^]*Unplaced[^]*Unplaced/);
});

test('deleting data is no way round a loss or a removal, and leaves no trace once the event is over', async () => {
  const event = await tourney(6);
  await event.announce({ rounds: 4 }, 5);
  await event.send('remove', { player: event.player('Emil') });
  await event.send('start');
  await event.playRound();
  for (const name of ['Dara', 'Emil']) {
    await event.player(name).slash(event.channel, 'privacy', { action: 'delete', confirm: true });
    expect(await event.say('join', {}, name)).toMatch(/cannot enter again/);
    expect(JSON.stringify(await everyRow(event.club.bot.db))).not.toContain(event.player(name).id);
  }
  expect(await event.say('join', {}, 'Farah')).toMatch(/with half a point/);
  await event.send('cancel', { confirm: true });
  expect(await event.club.bot.db.entrant.count({ where: { formerHash: { not: null } } })).toBe(0);
});

test('the half point passes to a later bye, and a withdrawal says which byes lapse', async () => {
  const event = await tourney(4);
  await event.announce({ rounds: 5 });
  const first = await event.send('bye', { round: 2 }, 'Ada');
  for (const round of [5, 3]) expect(await event.say('bye', { round }, 'Ada')).toMatch(/for no point/);
  const undone = await typed(event.club, event.player('Ada'), event.channel, suggested(first, 'event bye'));
  expect(undone.content).toMatch(/you play round 2.*round 3 is now worth half/);
  expect(await event.club.bot.db.pairing.findMany({ where: { bye: 'half' } })).toMatchObject([{ round: 3 }]);
  expect(await event.say('withdraw', {}, 'Ada')).toMatch(/no longer have a bye in round 3 and round 5/);
});

test("the card keeps its start through check-in, though Discord's clock is a little behind", async () => {
  const event = await tourney(2);
  const card = await event.announce({ start: 'in 1 hour' });
  const start = /<t:\d+:F>|<t:\d+:f>/.exec(card.content)![0];
  event.club.world.now = () => event.club.time - 300;
  await event.pass(46 * MINUTE);
  await event.send('join', {}, 'Ada');
  expect(card.content).toMatch(/Check-in is open/);
  expect(card.content).toContain(start);
});
