import { describe, expect, test } from 'vitest';
import { askForLink, type LiveClient } from '../../sandbox/live-client.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { connect, type LiveGame, liveClub, liveGame, pageOf } from '../helpers/live.js';
import { OFFBEAT } from '../helpers/live-position.js';

const notesOn = (page: LiveClient) => page.game!.notes.map(({ text }) => text);

async function finished(given?: LiveGame) {
  const game = given ?? (await liveGame());
  await game.play('e4', 'e5');
  await game.white.do('resign');
  await game.black.sees(({ outcome }) => outcome);
  return game;
}

describe('a page is told', () => {
  test('why the computer waits, until it has moved', async () => {
    const engine = fakeEngine(...'e7e5 b8c6 f8c5 d7d6 h7h6 a7a6'.split(' '), 'hang');
    const club = await liveClub({ ENGINE_PATH: engine.path });
    const [game, relay] = [await club.game(), club.table()];
    await game.black.slash(relay.channel, 'computer', { level: 3, color: 'white' });
    await club.bot.settle();
    const page = await connect(await askForLink(game.black, relay.channel)).ready();
    for (const [ply, move] of OFFBEAT.slice(0, 9).entries()) {
      await game.play(move);
      await page.sees(() => page.moves.length >= ply);
      if (ply % 2 === 0) await page.type(move);
    }
    await page.sees(({ notes }) => notes.length > 0);
    expect(notesOn(page)).toEqual([expect.stringMatching(/^The computer is waiting: .* live game/)]);

    await game.white.tap(await game.white.slash(game.channel, 'resign'), /Resign|Yes/);
    await club.pass(MINUTE);
    await page.sees(() => page.moves.length === 10);
    expect(notesOn(page)).toEqual([]);
  });

  test.each([
    ['on the page', 'Boris declined the rematch.', ({ black }: LiveGame) => black.do('decline-rematch')],
    [
      'in chat',
      'Boris declined the rematch.',
      ({ table }: LiveGame) => table.black.slash(table.channel, 'decline'),
    ],
    [
      'by its maker',
      'Ada withdrew the offer of a rematch.',
      ({ white }: LiveGame) => white.do('cancel-rematch'),
    ],
  ])('that a rematch was turned down %s, until it is offered again', async (_where, text, end) => {
    const game = await finished();
    await game.white.do('rematch');
    await end(game);
    for (const page of [game.white, game.black]) {
      await page.sees(({ notes }) => notes.length > 0);
      expect(notesOn(page)).toEqual([text]);
    }
    await game.black.do('rematch');
    expect(notesOn(game.black)).toEqual([]);
  });

  test('that a sixth game of a day will not be rated, for as long as that is so, and that it was not', async () => {
    const club = await liveClub();
    const table = club.table();
    const begin = async () => {
      await table.start({ time: '3d' });
      await table.play('e4', 'e5');
      return pageOf(table, table.white);
    };
    for (let game = 1; game <= 5; game++) {
      const page = await begin();
      expect([notesOn(page), page.info?.terms]).toEqual([[], '3 days a move · rated']);
      await page.do('resign');
      await club.pass(HOUR);
    }
    const sixth = await begin();
    expect(notesOn(sixth)).toEqual([
      expect.stringMatching(/^Not rated, unless it lasts 19 hours more: only 5 games a day/),
    ]);
    expect(sixth.info?.terms).toBe('3 days a move · unrated');
    await sixth.do('resign');
    await sixth.sees(({ notes }) => notes[0]?.text.startsWith('Not rated: only 5 games a day'));

    const seventh = await begin();
    await club.pass(DAY - 4 * HOUR);
    await seventh.sees(({ notes }) => notes.length === 0);
    expect(seventh.info?.terms).toBe('3 days a move · rated');
  });

  test('how many moves a takeback would undo', async () => {
    const game = await liveGame();
    await game.play('e4', 'e5');
    await game.white.do('takeback');
    expect(game.white.game?.offers).toEqual([{ kind: 'takeback', by: 'white', plies: 2 }]);
    await game.play('Nf3');
    await game.white.do('takeback');
    expect(game.white.game?.offers).toEqual([{ kind: 'takeback', by: 'white', plies: 1 }]);
  });

  test('that a player who has left the page plays on in chat, and who has called a game off', async () => {
    const { table, white, black } = await liveGame();
    await white.leave();
    await black.sees(({ presence }) => presence.white === 'gone');
    await table.white.slash(table.channel, 'move', { move: 'e4' });
    expect((await black.sees(({ moves }) => moves === 'e2e4')).presence.white).toBe('chat');
    const again = await pageOf(table, table.white);
    await again.leave();
    await black.sees(({ presence }) => presence.white === 'gone');
    await black.do('abort');
    expect(black.game?.news?.text).toBe('Boris called it off.');
  });
});

describe('a stale tap does nothing', () => {
  test('on Accept, once the offer of a rematch is withdrawn', async () => {
    const { club, white, black } = await finished();
    await white.do('rematch');
    await white.do('cancel-rematch');
    expect(await black.do('accept-rematch')).toMatchObject({
      text: expect.stringContaining('no longer open'),
    });
    expect(await club.bot.db.challenge.count()).toBe(0);
    await white.do('rematch');
    await black.do('accept-rematch');
    expect(await club.bot.db.game.count()).toBe(2);
  });

  test("on Takeback, when it crosses the opponent's request", async () => {
    const game = await liveGame();
    await game.play('e4', 'e5');
    await game.white.do('takeback');
    expect(await game.black.do('takeback')).toMatchObject({ kind: 'refused' });
    expect(game.black.moves).toHaveLength(2);
  });
});

const ruling =
  (name: string, options = {}) =>
  (game: LiveGame) =>
    game.club.moderator().slash(game.table.channel, name, { game: '1', ...options });

test.each<[string, (game: LiveGame) => Promise<unknown>]>([
  ['a draw', async ({ white, black }) => [await white.do('draw'), await black.do('accept-draw')]],
  ['a resignation by the side to move', ({ white }) => white.do('resign')],
  ['a resignation by the other', ({ black }) => black.do('resign')],
  ['a ruling', ruling('club end', { result: 'draw' })],
  ['a void', ruling('club void')],
])('the clock stops where it stands at %s', async (_what, end) => {
  const game = await liveGame({ time: '1+0' });
  await game.play('e4', 'e5');
  await game.club.pass(20 * SECOND);
  await end(game);
  const { clock } = await game.white.sees(({ outcome }) => outcome);
  expect(clock).toMatchObject({ left: { white: 40 * SECOND, black: MINUTE }, running: null });
});

test('a slow clock stops at an abort, and a fallen flag stays down when the result is corrected', async () => {
  const slow = await liveGame({ time: '1d' });
  await slow.club.pass(HOUR);
  await slow.black.do('abort');
  expect(slow.black.game?.clock?.left.white).toBe(DAY - HOUR);

  const game = await liveGame({ time: '1+0' });
  await game.play('e4', 'e5');
  await game.club.runOut(MINUTE);
  await game.white.sees(({ outcome }) => outcome);
  await ruling('club result', { result: 'draw' })(game);
  const { clock } = await game.white.sees(({ outcome }) => outcome?.winner === null);
  expect(clock?.left.white).toBe(0);
});
