import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import { seeded } from '../../sandbox/random-games.js';
import { nextRating } from '../../src/features/computer/own-strength.js';
import type { DecidedGame } from '../../src/service/own-games.js';
import { SECOND } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { inDirect, labelsOf } from '../helpers/seekers.js';
import { Sparring } from '../helpers/sparring.js';

const sparring = async () => new Sparring(await openClub());

test.each(['standard', 'chess960'])('a rating plays %s, and is in its name and its PGN', async (variant) => {
  const ada = await sparring();
  await ada.start({ rating: 1234, variant });
  await ada.move();
  expect((await ada.game()).history).toHaveLength(2);
  expect(ada.at.board.content).toContain('Black: **Computer, rated 1234**');
  const pgn = String((await ada.at.send('export', { format: 'pgn' })).attachments[0]?.data);
  expect(pgn.match(/\[\w+Elo.*/g)).toEqual(['[BlackElo "1234"]']);
});

test('a variant is played at a level, and a rating that cannot be had is refused with what would work', async () => {
  const ada = await sparring();
  const both = await ada.at.send('computer', { rating: 1200, level: 2 });
  expect([isPrivate(both), both.content]).toEqual([
    true,
    expect.stringMatching(/just one of `rating`.*`level`/),
  ]);
  expect(labelsOf(await ada.at.send('computer', { rating: 1200, variant: 'atomic', time: '3d' }))).toEqual(
    [],
  );
  const refusal = await ada.at.send('computer', { rating: 1200, variant: 'atomic' });
  expect(refusal.content).toMatch(/only in standard chess and Chess960/);
  expect(await ada.club.bot.db.game.count()).toBe(0);
  await ada.at.tap(refusal, /Play level 3/);
  expect(ada.at.board.content).toMatch(/Computer, level 3[^]*Atomic/);
  await ada.start({ variant: 'horde' });
  expect(ada.at.board.content).toMatch(/Computer, level 3[^]*Horde/);
});

test.each([
  ['takes a draw when it is far behind', '7k/7p/8/8/8/8/R6P/KR6 w', /Draw by agreement/],
  ['declines one when it is far ahead', 'rr5k/rr5p/8/8/8/8/5PPP/5BKN w', /declined the draw/],
  ['plays on from a level start', '4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w', /declined the draw/],
])('at a rating it %s, on either turn', async (_what, fen, answer) => {
  for (const moves of [1, 2]) {
    const ada = await sparring();
    await ada.start({ rating: 1500, fen, time: '10+0' });
    for (let move = 0; move < moves; move++) await ada.move();
    expect((await ada.game()).history).toHaveLength(moves + 1);
    await ada.at.send('draw');
    expect(ada.at.board.content).toMatch(answer);
  }
});

test('left to itself it follows the results, says so, and a rematch does the same anywhere', async () => {
  const ada = await sparring();
  expect(await ada.start()).toBe(800);
  expect(ada.at.board.content).toMatch(/follows your results/);
  expect(await ada.end('white')).toMatch(/plays stronger, at 1000/);
  await ada.club.restart();
  await ada.at.tap(ada.at.board, /Rematch/);
  expect([await ada.rating(), (await ada.game()).players.black.id]).toEqual([1000, ada.at.id]);
  expect(await ada.end('black')).toMatch(/plays stronger, at 1200/);
  expect(await ada.start()).toBe(1200);
  await ada.move();
  expect((await ada.at.send('resign', { confirm: true })).content).toMatch(/plays weaker, at 1050/);
  expect(await new Sparring(ada.club, inDirect(ada.club, ada.at.member)).start()).toBe(1050);
  expect(await new Sparring(ada.club).start()).toBe(800);
});

test('only losses and unaided wins from the usual start move it', async () => {
  const ada = await sparring();
  const HELPED = /hint or a takeback does not[^]*at 800 again/;
  await ada.start();
  await ada.at.send('computer', { hint: true });
  expect(await ada.end('white')).toMatch(HELPED);
  await ada.start();
  await ada.move();
  await ada.at.send('takeback');
  expect(await ada.end('white')).toMatch(HELPED);
  await ada.start();
  expect(await ada.end('draw')).toMatch(/at 800 again/);
  await ada.start();
  expect((await ada.at.send('resign')).content).toMatch(/aborted/);
  for (const options of [{ fen: '7k/7p/8/8/8/8/R6P/KR6 w' }, { rating: 2000 }, { level: 1 }]) {
    await ada.start(options);
    const { black } = (await ada.game()).players;
    expect(await ada.end('white')).not.toMatch(/Next time/);
    await ada.at.tap(ada.at.board, /Rematch/);
    expect((await ada.game()).players.white).toEqual(black);
    await ada.at.send('resign');
  }
  expect(await ada.start()).toBe(800);
  await ada.at.send('computer', { hint: true });
  expect(await ada.end('black')).toMatch(/weaker, at 600/);
});

test('a voided win is forgotten, and so is everything once the member deletes their data', async () => {
  const ada = await sparring();
  for (let wins = 0; wins < 2; wins++) {
    await ada.start();
    await ada.end('white');
  }
  const game = String((await ada.record()).id);
  await ada.club.moderator().slash(ada.at.channel, 'club void', { game });
  expect(await ada.start({ time: '5+0' })).toBe(1000);
  await ada.at.send('computer', { hint: true });
  const exported = await ada.at.send('privacy', { action: 'export' });
  expect(String(exported.attachments[0]?.data).match(/hadHintOrTakeback/g)).toHaveLength(1);
  await ada.at.send('privacy', { action: 'delete', confirm: true });
  await ada.club.pass(10 * SECOND);
  expect(await ada.club.bot.db.game.count()).toBe(0);
  expect(await ada.start()).toBe(800);
});

test.each([
  [1640, 90, 1650],
  [1640, 350, 800],
  [2600, 90, 2200],
])('a rating here of %i with a deviation of %i starts it at %i', async (rating, deviation, first) => {
  const ada = await sparring();
  const table = await ada.club.game();
  await table.play('f3', 'e5', 'g4', 'Qh4#');
  await ada.club.bot.db.rating.updateMany({
    where: { userId: table.white.id },
    data: { userId: ada.at.id, rating, deviation },
  });
  expect(await ada.start()).toBe(first);
});

test('for any strength it goes the way of each result, and comes to an even match in smaller steps', () => {
  for (let seed = 0; seed < 50; seed++) {
    const pick = seeded(seed);
    const truth = 700 + pick(1400);
    const results: DecidedGame[] = [];
    while (results.length < 60) {
      const [rating, last] = [nextRating(results, undefined), results[0]];
      const goesItsWay = !last || (last.isWon ? rating > last.rating : rating < last.rating);
      expect(goesItsWay || rating === (last?.isWon ? 2200 : 600), `seed ${seed}`).toBe(true);
      results.unshift({ rating, isWon: pick(1000) < 1000 / (1 + 10 ** ((rating - truth) / 400)) });
    }
    const late = results.slice(0, 40).map(({ rating }) => rating);
    const mean = (values: number[]) => values.reduce((sum, one) => sum + one) / values.length;
    expect(Math.abs(mean(late) - truth), `seed ${seed}`).toBeLessThan(200);
    expect(mean(late.slice(1).map((rating, index) => Math.abs(rating - late[index]!)))).toBeLessThan(100);
  }
});
