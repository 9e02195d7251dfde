import { expect, test } from 'vitest';
import { controlsOf } from '../../sandbox/discord/member.js';
import { freePort } from '../../sandbox/free-port.js';
import { isBoard } from '../../sandbox/table.js';
import { LEAVING_TAKES, RETURNING_TAKES } from '../../src/service/presence.js';
import { DAY, MINUTE, SECOND } from '../../src/support/time.js';
import { connect, LiveGame, liveClub, liveGame, pageOf } from '../helpers/live.js';

/** Every board that the channel has had after the first, with whom it notified. */
const laterBoards = ({ club, table }: LiveGame) =>
  [...club.world.messages.values()]
    .filter((message) => message.channel_id === table.channel.id && isBoard(message))
    .slice(1)
    .map(({ notified }) => notified.map((id) => club.world.users.get(id)?.global_name));

test('while both are on the page there is no ping and no picture, and one edit says where the game is', async () => {
  const game = await liveGame();
  const { club, table } = game;
  const requests = club.double.requests.length;
  for (const move of ['e4', 'e5', 'Nf3', 'Nc6']) {
    await game.play(move);
    await club.pass(20 * SECOND);
  }
  await game.white.do('draw');
  await game.black.do('decline-draw');
  await club.pass(20 * SECOND);
  expect(club.double.requests.slice(requests).filter((line) => line.includes('/channels/'))).toEqual([
    expect.stringMatching(/^PATCH/),
  ]);
  expect(table.board.content).toContain('is being played on the live board');
  expect(controlsOf(table.board).map(({ label }) => label)).toEqual(['Open board', 'Moves']);

  await game.black.do('resign');
  expect((await table.post(/Boris\*\* resigned/)).content).toContain('2... Nc6');
  expect(laterBoards(game)).toHaveLength(1);
});

test.each([
  ['closes the page', (game: LiveGame) => game.black.leave()],
  [
    'switches to another app',
    async (game: LiveGame) => game.black.send({ type: 'visibility', isVisible: false }),
  ],
])('a player who %s is called in chat, and plays on there', async (_how, leave) => {
  const game = await liveGame();
  await game.play('e4', 'e5', 'Nf3');
  await leave(game);
  await game.white.sees(({ presence }) => presence.black === 'gone');
  await game.club.pass(LEAVING_TAKES - 1);
  expect(laterBoards(game)).toEqual([]);
  await game.club.pass(1);
  expect(laterBoards(game)).toEqual([['Boris']]);
  expect(game.table.board.content).toContain('2. Nf3');

  await game.table.black.slash(game.table.channel, 'move', { move: 'Nc6' });
  await game.white.sees(({ moves }) => moves.endsWith('b8c6'));
  await game.white.type('Bb5');
  await game.club.pass(MINUTE);
  expect(laterBoards(game)).toEqual([['Boris'], [], ['Boris']]);
});

test('a reload is not leaving', async () => {
  const game = await liveGame();
  await game.play('e4');
  await game.black.leave();
  await game.white.sees(({ presence }) => presence.black === 'gone');
  await game.club.pass(2 * SECOND);
  await connect(game.black.link).ready();
  await game.club.pass(MINUTE);
  expect(laterBoards(game)).toEqual([]);
});

test('one who is alone on the page is not pinged until they leave it', async () => {
  const club = await liveClub();
  const table = await club.game({ time: '10+0' });
  const black = await pageOf(table, table.black);
  const game = new LiveGame(club, table, black, black);
  expect(black.game?.presence).toEqual({ white: 'chat', black: 'here' });
  await table.play('e4');
  await club.pass(MINUTE);
  expect(laterBoards(game)).toEqual([[]]);
  const spectator = await pageOf(table, club.member('Chen'));
  await black.leave();
  await spectator.sees(({ presence }) => presence.black === 'gone');
  await club.pass(LEAVING_TAKES);
  await club.pass(MINUTE);
  expect(laterBoards(game)).toEqual([[], ['Boris']]);
});

test('a spectator does not stand in for a player', async () => {
  const club = await liveClub();
  const table = await club.game({ time: '10+0' });
  const [white, spectator] = [await pageOf(table, table.white), await pageOf(table, club.member('Chen'))];
  await white.type('e4');
  await club.bot.settle();
  expect(laterBoards(new LiveGame(club, table, white, spectator))).toEqual([['Boris']]);
});

test('in a slow game, a page that is left open on a desk does not silence its turn or its reminder', async () => {
  const game = await liveGame({ time: '1d' });
  await game.play('e4');
  await game.club.pass(9 * MINUTE);
  expect(laterBoards(game)).toEqual([]);
  await game.club.pass(MINUTE);
  await game.club.pass(0.8 * DAY);
  expect(laterBoards(game)).toEqual([['Boris'], ['Boris']]);
});

test('a restart keeps the channel quiet for those who come back, and calls one who does not', async () => {
  const game = await liveGame();
  const { club } = game;
  await game.play('e4', 'e5');
  await club.restart(MINUTE);
  await club.pass(RETURNING_TAKES - SECOND);
  game.white = await connect(game.white.link).ready();
  game.black = await connect(game.black.link).ready();
  await game.play('Nf3');
  await club.pass(30 * SECOND);
  expect(laterBoards(game)).toEqual([]);

  await club.restart(MINUTE);
  await connect(game.white.link).ready();
  await club.pass(RETURNING_TAKES);
  expect(laterBoards(game)).toEqual([['Boris']]);
});

test('a restart with the live board turned off posts the board at once', async () => {
  const game = await liveGame();
  await game.play('e4');
  await game.club.restart(SECOND, { PUBLIC_URL: '' });
  expect(laterBoards(game)).toEqual([['Boris']]);
});

test('a quiet game does not raise the alarm for owed boards', async () => {
  const HEALTH_PORT = await freePort();
  const game = await liveGame({}, await liveClub({ HEALTH_PORT }));
  await game.play('e4');
  const metrics = await (await fetch(`http://127.0.0.1:${HEALTH_PORT}/metrics`)).text();
  expect(metrics.match(/^rookery_(boards_owed|live_pages) .*/gm)).toEqual([
    'rookery_boards_owed 0',
    'rookery_live_pages 2',
  ]);
});

test('when both leave, the one to move is called once, with the first board', async () => {
  const game = await liveGame();
  const spectator = await pageOf(game.table, game.club.member('Chen'));
  await game.play('e4', 'e5');
  for (const color of ['black', 'white'] as const) {
    await game[color].leave();
    await spectator.sees(({ presence }) => presence[color] === 'gone');
    await game.club.pass(SECOND);
  }
  await game.club.pass(LEAVING_TAKES - 2 * SECOND);
  expect(laterBoards(game)).toEqual([['Ada']]);
  await game.club.pass(MINUTE);
  expect(laterBoards(game)).toEqual([['Ada']]);
});

test('one who leaves after their board has been posted is called five seconds later, whenever that is', async () => {
  const game = await liveGame();
  const spectator = await pageOf(game.table, game.club.member('Chen'));
  await game.play('e4', 'e5');
  await game.black.leave();
  await spectator.sees(({ presence }) => presence.black === 'gone');
  await game.club.pass(LEAVING_TAKES);
  await game.club.pass(SECOND);
  await game.white.leave();
  await spectator.sees(({ presence }) => presence.white === 'gone');
  await game.club.pass(LEAVING_TAKES - 1);
  expect(laterBoards(game)).toEqual([[]]);
  await game.club.pass(1);
  expect(laterBoards(game)).toEqual([[], ['Ada']]);
});

test('a call that Discord refuses is made again within seconds', async () => {
  const club = await liveClub();
  const table = await club.game({ time: '10+0' });
  const [black, spectator] = [await pageOf(table, table.black), await pageOf(table, club.member('Chen'))];
  const game = new LiveGame(club, table, black, black);
  await table.play('e4');
  await black.leave();
  await spectator.sees(({ presence }) => presence.black === 'gone');
  club.double.inject = (line) => (line.endsWith('/messages') ? { status: 403, code: 50013 } : undefined);
  await club.pass(LEAVING_TAKES);
  expect(laterBoards(game)).toEqual([[]]);
  club.double.inject = undefined;
  await club.pass(5 * SECOND);
  expect(laterBoards(game)).toEqual([[], ['Boris']]);
});
