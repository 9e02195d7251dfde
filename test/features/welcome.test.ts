import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { isPrivate, USUAL_PERMISSIONS } from '../../sandbox/discord/model.js';
import { isBoard, Table } from '../../sandbox/table.js';
import { DAY, HOUR, MINUTE } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { labelsOf, pairs, Spot, spot } from '../helpers/seekers.js';

const MUTED = { permissions: USUAL_PERMISSIONS & ~PermissionFlagsBits.SendMessages };
const HOME = ['Quick game', 'Daily game', 'Computer', 'Puzzle', 'Learn', 'My games', 'Ping me'];

async function invited(club: Club) {
  const { guild, general } = club.world.addServerWithoutBot();
  club.world.inviteBot(guild);
  await spot(club, 'Somebody').send('play');
  return { guild, general, welcome: club.world.visible(general)[0]! };
}

test('a new server gets one welcome, whatever restarts and outages follow', async () => {
  const club = await openClub();
  const { guild, general, welcome } = await invited(club);
  expect([labelsOf(welcome), welcome.notified]).toEqual([HOME, []]);
  const requests = () =>
    club.double.requests.filter((line) => line === `POST /channels/${general.id}/messages`);
  club.world.makeUnavailable(guild)();
  await club.restart(HOUR);
  expect(requests()).toHaveLength(1);
});

test('one that invited the bot while it was down is welcomed within a day, and none that has played', async () => {
  const club = await openClub();
  const [late, recent, playing] = [0, 1, 2].map(() => club.world.addServerWithoutBot());
  playing!.guild.hasBot = true;
  await club.restart();
  await new Table(club.double, playing!.general).start();
  await club.stop();
  club.world.inviteBot(late!.guild);
  club.time += DAY;
  for (const { guild } of [recent!, playing!]) club.world.inviteBot(guild);
  await club.restart(MINUTE);
  const welcomes = [late, recent, playing].map(
    (one) => club.world.visible(one!.general).filter(({ content }) => content.startsWith('Hello')).length,
  );
  expect(welcomes).toEqual([0, 1, 0]);
});

test('where the bot may not post in the system channel, it takes an open one, and with none it asks for nothing', async () => {
  const club = await openClub();
  const [some, none] = [0, 1].map(() => club.world.addServerWithoutBot(undefined, MUTED));
  const [hidden, open] = [
    club.world.addChannel(some!.guild, { isHidden: true }),
    club.world.addChannel(some!.guild),
  ];
  for (const { guild } of [some!, none!]) club.world.inviteBot(guild);
  await spot(club, 'Somebody').send('play');
  expect(club.double.requests.filter((line) => line.startsWith('POST /channels'))).toEqual([
    `POST /channels/${open.id}/messages`,
  ]);
  expect(club.world.visible(hidden)).toEqual([]);
});

test('from the welcome, a game, the computer and a puzzle are each one tap away', async () => {
  const club = await openClub();
  const { general, welcome } = await invited(club);
  const [ada, boris, chen, dara] = ['Ada', 'Boris', 'Chen', 'Dara'].map((name) => spot(club, name, general));
  expect((await ada!.tap(welcome, /Quick game/)).content).toMatch(/looking for a game[^]*10 min/);
  expect(await boris!.tap(welcome, /Quick game/)).toSatisfy(isBoard);
  await chen!.tap(welcome, /Computer/);
  await chen!.moveByTaps(/Pawn e2/, /e4/);
  expect(await dara!.tap(welcome, /Puzzle/)).toSatisfy((one) => isBoard(one) && isPrivate(one));
  expect((await ada!.tap(welcome, /My games/)).content).toMatch(/Boris/);
  expect([(await pairs(club))[1], labelsOf(welcome)]).toEqual(['Chen Computer, rated 800', HOME]);
});

test('/play is private, and begins with the games that wait', async () => {
  const club = await openClub();
  const table = await club.game();
  const [ada, boris] = [table.white, table.black].map((member) => new Spot(club, member, table.channel));
  const home = await ada!.send('play');
  expect([isPrivate(home), home.content.split('\n')[0]]).toEqual([
    true,
    'A game is waiting for you, against **Boris**.',
  ]);
  expect(home.components[0]!.components[0]!.url).toContain(`${table.channel.id}/${table.board.id}`);
  expect(labelsOf(await boris!.send('play'))).toEqual(HOME);
});

test("/play with only a variant gives the home's buttons that variant", async () => {
  const club = await openClub();
  const ada = spot(club, 'Ada');
  await ada.tap(await ada.send('play', { variant: 'horde' }), /Daily game/);
  await spot(club, 'Boris').send('play', { time: 'daily', variant: 'horde' });
  expect(await club.bot.db.game.findMany()).toMatchObject([{ variant: 'horde', timeControl: '1d' }]);
});
