import { expect, test } from 'vitest';
import { DAY } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';

test.each([
  ['white draw', '**Ada** offers a draw.'],
  ['white takeback', '**Ada** asks to take their last move back.'],
  ['black takeback', '**Boris** asks to take their last move back, and the reply to it.'],
  ['white draw, black decline', '**Boris** declined the draw.'],
  ['white draw, black accept', '½-½ · Draw by agreement. **Boris** accepted the offer.'],
  ['white takeback, black accept', 'The last move by **Ada** was taken back.'],
  ['white resign', '0-1 · **Boris** wins: **Ada** resigned.'],
  ['black move', '0-1 · **Boris** wins by checkmate.'],
  ['time passes', '1-0 · **Ada** wins: **Boris** ran out of time.'],
])('after %s, the board begins: %s', async (steps, news) => {
  const club = await openClub();
  const game = await club.game();
  await game.play('f3', 'e5', 'g4');
  for (const [who, name = ''] of steps.split(', ').map((step) => step.split(' '))) {
    const options = { resign: { confirm: true }, move: { move: 'Qh4' } }[name] ?? {};
    await (who === 'white' || who === 'black'
      ? game[who].slash(game.channel, name, options)
      : club.runOut(3 * DAY));
  }
  expect(game.board.content.split('\n')[0]).toBe(news);
});

test('the picture names the players, with ratings and the result, and a member can hide its indices', async () => {
  const club = await openClub();
  const game = await club.game();
  const picture = async () => (await game.white.slash(game.channel, 'board')).attachments[0]!;
  const usual = await picture();
  expect(usual.description).toMatch(/Ada \(1500\?\) plays White and Boris \(1500\?\) plays Black\.$/);
  await game.white.slash(game.channel, 'settings', { indices: false });
  expect((await picture()).size).toBeLessThan(usual.size);
  expect((await game.play('f3', 'e5', 'g4', 'Qh4')).attachments[0]?.description).toMatch(
    /Ada \(12\d\d\?\).*Result: 0-1\.$/,
  );
});

test('/help has a whole page for every topic and command that it suggests', async () => {
  const club = await openClub();
  const { white, channel } = club.table();
  const help = async (topic: string) => (await white.slash(channel, 'help', { topic })).content;
  const topics = (await white.suggest(channel, 'help', { topic: '' })).map(({ value }) => String(value));
  for (const topic of [
    ...topics,
    ...club.world
      .commandsIn(club.guild.id)
      .map(({ name }) => name)
      .filter((name) => name !== 'help'),
  ])
    expect(await help(topic)).not.toMatch(/…$|There is no help/);
  expect([await help('undo'), await help('engine')]).toEqual([
    await help('takeback'),
    await help('computer'),
  ]);
  expect(await help('Slow games')).toMatch(/<\/premove:\d+>/);
  expect(await help('quiet')).toMatch(/quiet hours/);
  expect(await help('blind')).toMatch(/^\*\*Without sight/);
  expect(await help('/vote start')).toMatch(/`window`/);
  expect(await help('@here')).toMatch(/There is no help on `@here`/);
});
