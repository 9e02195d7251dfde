import { describe, expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { controlsOf, Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { askForLink, linkIn } from '../../sandbox/live-client.js';
import { isBoard } from '../../sandbox/table.js';
import { THEMES } from '../../src/render/theme.js';
import { openClub } from '../helpers/club.js';
import { connect, liveClub, liveGame, pageOf } from '../helpers/live.js';

const labels = (message) => controlsOf(message).map(({ label }) => label);

describe('the way in', () => {
  test('Open board and /live give a private link, and a finished board has no button', async () => {
    const club = await liveClub();
    const table = await club.game({ time: '3+2' });
    const answer = await table.black.tap(table.board, /^Open board$/);
    expect(isPrivate(answer)).toBe(true);
    expect(answer.content).toContain('You play Black');
    const page = await connect(linkIn(answer)).ready();
    expect(page.info).toMatchObject({
      side: 'black',
      orientation: 'black',
      terms: '3+2 · rated',
      players: { white: { name: 'Ada', rating: '1500?' }, black: { name: 'Boris' } },
    });
    await page.do('abort');
    await table.post(/aborted/);
    expect(labels(table.board)).not.toContain('Open board');
  });

  test('with no PUBLIC_URL there is no button and no key, and /live says why', async () => {
    const club = await openClub();
    const table = await club.game();
    expect(labels(table.board)).not.toContain('Open board');
    expect((await table.white.slash(table.channel, 'live')).content).toContain('no live board');
    expect(await club.bot.db.liveKey.count()).toBe(0);
  });

  test('/help names it, and says what it does to the channel', async () => {
    const { white, channel } = (await liveClub()).table();
    expect((await white.slash(channel, 'help')).content).toMatch(/\/live.*drag the pieces/);
    expect((await white.slash(channel, 'help', { topic: 'live' })).content).toContain('stays quiet');
  });

  test('the fullest board still fits its buttons', async () => {
    const club = await liveClub();
    const fen = 'R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1';
    const table = await club.game({ fen });
    expect(labels(table.board)).toContain('Open board');
  });

  test("the page has the member's theme, orientation and piece letters", async () => {
    const club = await liveClub();
    const table = await club.game();
    await table.black.slash(table.channel, 'settings', {
      theme: 'green',
      orientation: 'white',
      notation: 'german',
    });
    const page = await pageOf(table, table.black);
    expect(page.info).toMatchObject({ theme: THEMES.green, orientation: 'white', language: 'german' });
  });
});

describe('moves', () => {
  test('are stored before they are confirmed, and reach the opponent', async () => {
    const { club, white, black } = await liveGame();
    expect(await white.move('e2e4')).toMatchObject({ kind: 'done' });
    expect(white.moves).toEqual(['e2e4']);
    expect((await club.bot.db.game.findFirstOrThrow()).moves).toBe('e2e4');
    await black.sees(({ moves }) => moves === 'e2e4');
  });

  test('one that is sent twice plays once, from two tabs too, and also when it would be legal again', async () => {
    const game = await liveGame();
    const { white } = game;
    const otherTab = await connect(white.link).ready();
    const { seen } = white.game!;
    const answers = await Promise.all([
      white.move('g1f3'),
      white.move('g1f3', seen),
      otherTab.type('Nf3', seen),
    ]);
    expect(answers.filter((answer) => answer?.kind === 'done')).toHaveLength(1);
    await game.inStep(white);
    await game.play('Nf6', 'Ng1', 'Ng8');
    expect(await white.move('g1f3', seen)).toMatchObject({ kind: 'refused' });
    expect(white.moves).toHaveLength(4);
  });

  test('one that was sent just before the page closed is played', async () => {
    const { white, black } = await liveGame();
    white.send({ type: 'visibility', isVisible: true });
    void white.move('e2e4');
    white.socket.close();
    expect((await black.sees(({ moves }) => moves !== '')).moves).toBe('e2e4');
  });

  test.each([
    ['6 4 4 4', 'e2e4'],
    ['knight to f3', 'g1f3'],
    ['1. d4!?', 'd2d4'],
    ['b1c3', 'b1c3'],
  ])('the Move field reads %s', async (text, played) => {
    const { white } = await liveGame();
    await white.type(text);
    expect(white.moves).toEqual([played]);
  });

  test("the field reads the language of the member's Discord", async () => {
    const club = await liveClub();
    const table = club.table();
    const german = new Member(club.double, club.world.addUser('Grete', { locale: 'de' }));
    const challenge = await german.slash(table.channel, 'challenge', { color: 'white' });
    await table.black.tap(challenge, /^Accept$/);
    const page = await pageOf(table, german);
    await page.type('Sf3');
    expect(page.moves).toEqual(['g1f3']);
  });

  test('a refusal names its cause, offers moves, and changes nothing', async () => {
    const { white, black } = await liveGame();
    const refusal = await white.type('Nf4');
    expect(refusal).toMatchObject({ kind: 'refused', text: expect.stringContaining('Did you mean') });
    expect(refusal).toHaveProperty(
      'moves',
      expect.arrayContaining([{ move: 'g1f3', label: 'Nf3 · knight to f3' }]),
    );
    for (const move of ['e2e5', 'e7e5', 'zzzz', '', 'e2e4q'])
      expect(await white.move(move)).toMatchObject({ text: 'That is not a legal move.' });
    expect(await black.type('e5')).toMatchObject({ text: expect.stringContaining('not your turn') });
    expect(await white.type('resign')).toMatchObject({ kind: 'refused' });
    expect(white.game).toMatchObject({ moves: '', outcome: null });
  });

  test('a member who is asked before each move is asked here too', async () => {
    const club = await liveClub();
    const table = await club.game();
    await table.white.slash(table.channel, 'settings', { confirm: 'slow' });
    const page = await pageOf(table, table.white);
    expect(page.info?.confirmsMoves).toBe(true);
    expect(await page.type('e4')).toMatchObject({ kind: 'proposed', move: 'e2e4' });
    expect(page.moves).toEqual([]);
  });

  test('a question is answered as /describe answers it', async () => {
    const { black } = await liveGame();
    expect(await black.type('? e2')).toMatchObject({ kind: 'told', text: expect.stringMatching(/pawn/) });
    expect(await black.type('?clocks')).toMatchObject({ text: expect.stringContaining('3 minutes each') });
  });

  test('either player may use either front end at any move', async () => {
    const game = await liveGame();
    await game.play('e4');
    const answer = await game.table.black.slash(game.table.channel, 'move', { move: 'e5' });
    expect([isPrivate(answer), isBoard(answer)]).toEqual([true, false]);
    expect(answer.content).toContain('e5');
    await game.white.sees(({ moves }) => moves.endsWith('e7e5'));
    await game.play('Nf3');
    expect(game.black.moves).toEqual(['e2e4', 'e7e5', 'g1f3']);
  });

  test('a /move that comes twice plays once, though the opponent has replied at once', async () => {
    const game = await liveGame({ fen: 'r2r2k1/5pp1/7p/8/8/7P/3R1PP1/3R2K1 w - - 0 1' });
    const { club, table, black } = game;
    const capture = () => table.white.slash(table.channel, 'move', { move: 'Rxd8' });
    await capture();
    await black.sees(({ moves }) => moves === 'd2d8');
    await black.type('Rxd8');
    expect(labels(await capture())).toContain('Cancel');
    expect(black.moves).toHaveLength(2);
    await club.pass(3001);
    await capture();
    await black.sees(({ moves }) => moves.endsWith('d1d8'));
  });

  test.each([100, 20_000])(
    'a /move that Discord holds up for %i ms is not played in a later position',
    async (delay) => {
      const game = await liveGame();
      const { club, table } = game;
      const letThrough = club.double.gateway.silence();
      const answer = table.white.slash(table.channel, 'move', { move: 'Nf3' });
      club.time += 50;
      await game.play('d4', 'e5');
      club.time += delay;
      letThrough();
      expect((await answer).content).toContain('The game went on while that was on its way');
      expect((await club.bot.db.game.findFirstOrThrow()).moves).toBe('d2d4 e7e5');
    },
  );

  test("an opponent's conditional lines stay secret, and play at once", async () => {
    const { club, table, white } = await liveGame({ time: '3d' });
    const received: string[] = [];
    white.onMessage = (message) => received.push(message.type);
    await table.black.slash(table.channel, 'premove', { line: 'e4 c5' });
    const { version } = await club.bot.db.game.findFirstOrThrow();
    white.send({ type: 'visibility', isVisible: true });
    await white.type('? e2');
    expect([version > 2, received.includes('game')]).toEqual([true, false]);
    await white.move('e2e4');
    expect(white.moves).toEqual(['e2e4', 'c7c5']);
  });
});

describe('offers and endings', () => {
  test('the page is told what its member may do', async () => {
    const game = await liveGame();
    const { white, black } = game;
    expect(white.game?.actions).toEqual(['abort']);
    await game.play('e4', 'e5');
    expect(white.game?.actions).toEqual(['draw', 'takeback', 'resign']);
    await white.do('draw');
    expect(white.game?.actions).toEqual(['takeback', 'resign']);
    await black.sees(({ actions }) => actions.includes('accept-draw'));
    await black.do('decline-draw');
    expect((await white.sees(({ news }) => news)).news?.text).toBe('Boris declined the draw.');
    await black.do('takeback');
    await white.sees(({ actions }) => actions.includes('accept-takeback'));
    await white.do('accept-takeback');
    await black.sees(({ moves }) => moves === 'e2e4');
  });

  test('a draw by repetition can be claimed', async () => {
    const game = await liveGame();
    await game.play('Nf3', 'Nf6', 'Ng1', 'Ng8', 'Nf3', 'Nf6', 'Ng1', 'Ng8');
    expect(game.white.game?.actions).toContain('claim-draw');
    await game.white.do('claim-draw');
    expect(game.white.game?.outcome).toEqual({
      score: '½-½',
      text: 'Draw by threefold repetition.',
      winner: null,
    });
  });

  test('an abort that comes too late does not resign', async () => {
    const game = await liveGame();
    await game.play('e4');
    const { seen } = game.white.game!;
    await game.play('e5');
    expect(await game.white.do('abort', seen)).toMatchObject({ kind: 'refused' });
    expect(game.white.game?.outcome).toBeNull();
  });

  test('the result is rated, and posted in the channel', async () => {
    const game = await liveGame();
    await game.play('f3', 'e5', 'g4', 'Qh4');
    const post = await game.table.post(/wins by checkmate/);
    expect([isBoard(post), post.content]).toEqual([true, expect.stringContaining('Ratings')]);
    await until('the new rating', () =>
      /^1[67]\d\d\? \(\+\d+\)$/.test(game.black.info?.players.black.rating ?? ''),
    );
  });

  test("a moderator's ruling reaches the page", async () => {
    const { club, table, white } = await liveGame();
    const moderator = club.moderator();
    await moderator.tap(await moderator.slash(table.channel, 'club extend', { time: '1m' }), /./);
    const { clock, news } = await white.sees((game) => game.news);
    expect([clock?.left.white, news?.text]).toEqual([240_000, 'Mod gave each side 1 minute more.']);
  });
});

describe('a rematch', () => {
  async function finished(options = {}) {
    const game = await liveGame(options);
    await game.play('e4', 'e5');
    await game.white.do('resign');
    await game.black.sees(({ outcome }) => outcome);
    return game;
  }

  test('takes both players and a spectator to the new game, with colours swapped', async () => {
    const { club, table, white, black } = await finished();
    const spectator = await pageOf(table, club.member('Chen'));
    await white.do('rematch');
    expect(white.game?.actions).toEqual(['cancel-rematch']);
    expect((await table.post(/offers you a rematch/)).notified).toEqual([]);
    await black.sees(({ actions }) => actions.includes('decline-rematch'));
    await black.do('rematch');
    const sides = [];
    for (const page of [white, black, spectator])
      sides.push((await connect(await until('the next game', () => page.nextLink)).ready()).info?.side);
    expect(sides).toEqual(['black', 'white', null]);
    await table.post(/rematch offer was accepted/);
  });

  test('is not followed by a link that was asked for afterwards', async () => {
    const { club, table, white, black } = await finished();
    for (const page of [white, black]) await page.do('rematch');
    await until('the next game', () => white.nextLink);
    const old = await connect(await askForLink(table.white, table.channel, 1)).ready();
    await club.pass(1000);
    expect([old.moves.length, old.nextLink, old.game?.news]).toEqual([2, undefined, null]);
  });

  test('asked for by both at once, twice each, starts one game', async () => {
    const { club, white, black } = await finished();
    const answers = await Promise.all([white, black, white, black].map((page) => page.do('rematch')));
    expect(answers.map((answer) => answer?.kind)).toEqual(['done', 'done', 'done', 'done']);
    expect([await club.bot.db.game.count(), await club.bot.db.challenge.count()]).toEqual([2, 0]);
  });

  test('offered on the page can be accepted in chat, and the other way round', async () => {
    const { table, white, black } = await finished();
    await black.leave();
    await white.sees(({ presence }) => presence.black === 'gone');
    await white.do('rematch');
    const offer = await table.post(/offers you a rematch/);
    expect(offer.notified).toEqual([table.black.user.id]);
    await table.black.tap(offer, /^Accept$/);
    const next = await connect(await until('the next game', () => white.nextLink)).ready();
    await next.do('abort');
    await table.black.slash(table.channel, 'rematch');
    await next.sees(({ offers }) => offers.some(({ kind }) => kind === 'rematch'));
    await next.do('decline-rematch');
    await table.post(/rematch offer was declined by/);
  });

  test('goes to a thread if the channel has a new game by then', async () => {
    const { club, table, white, black } = await finished();
    await club.member('Chen').slash(table.channel, 'computer', { color: 'white' });
    await white.do('rematch');
    await black.do('rematch');
    expect(await club.bot.db.game.findFirst({ where: { rematchOf: 1 } })).toMatchObject({
      parentChannelId: table.channel.id,
      ownsThread: true,
    });
  });

  test('respects a block and a ban, in words that need no Discord', async () => {
    const { club, table, white } = await finished();
    await table.black.slash(table.channel, 'block', { player: table.white });
    expect(await white.do('rematch')).toMatchObject({
      text: expect.stringContaining('chosen not to play you'),
    });
    await club.moderator().slash(table.channel, 'club ban', { player: table.white, time: '2d' });
    expect(await white.do('rematch')).toMatchObject({
      text: expect.stringContaining('The ban ends in 2 days.'),
    });
  });

  test('is not for one who has left the server', async () => {
    const { table, white } = await finished();
    table.white.user.hasLeft = true;
    expect(await white.do('rematch')).toMatchObject({ text: expect.stringContaining('no longer see') });
  });
});

test('the computer answers on the page with no board in the channel, and plays again at once', async () => {
  const club = await liveClub();
  const table = club.table();
  await table.white.slash(table.channel, 'computer', { color: 'white', level: 1 });
  await club.bot.settle();
  const page = await connect(await askForLink(table.white, table.channel)).ready();
  await page.type('e4');
  await page.sees(() => page.moves.length === 2);
  await club.pass(3000);
  expect(club.gameChanges).toBe(1);
  await page.do('resign');
  await page.do('rematch');
  const next = await connect(await until('the next game', () => page.nextLink)).ready();
  await next.sees(() => next.moves.length === 1);
  expect(next.info?.side).toBe('black');
});
