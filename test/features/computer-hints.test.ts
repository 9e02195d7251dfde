import { describe, expect, test } from 'vitest';
import { until } from '../../sandbox/bot-process.js';
import { controlOf } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { askForLink } from '../../sandbox/live-client.js';
import { SECOND } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { connect, liveClub, liveGame } from '../helpers/live.js';
import { offbeatGame } from '../helpers/live-position.js';
import { REAL_ENGINE } from '../helpers/real-engine.js';
import { inDirect, labelsOf, Spot } from '../helpers/seekers.js';
import { Sparring } from '../helpers/sparring.js';

const LIVE = 'r1bqk2r/1pp1npp1/p1np3p/2b1p3/2B1P3/P1NP1N1P/1PP2PP1/R1BQK2R w - - 2 8';
const FORK = 'r3k3/8/8/1N6/8/8/7P/4K3 w - - 0 1';

async function withHints(...answers: string[]) {
  const engine = fakeEngine(...answers);
  const club = await openClub({ ENGINE_PATH: engine.path });
  return {
    club,
    ada: new Sparring(club),
    searches: () => engine.heard(/^go/).length,
    release: engine.release,
  };
}

const hint = (at: Spot) => at.send('computer', { hint: true });

test('the first hint names a piece and the second its move, also after a restart, in private and in words', async () => {
  const { club, ada, searches } = await withHints('g1f3', 'e2e4');
  await ada.start();
  const changes = club.gameChanges;
  const first = await ada.at.tap(ada.at.board, /Hint/);
  expect([isPrivate(first), first.content]).toEqual([
    true,
    expect.stringMatching(/^Hint: move the knight on g1\.\n.*stronger/),
  ]);
  await club.restart();
  expect((await ada.at.tap(ada.at.board, /Hint/)).content).toBe('Hint: play **Nf3**.');
  await ada.at.send('settings', { words: true });
  const spoken = await hint(ada.at);
  expect([isPrivate(spoken), spoken.content]).toEqual([true, expect.stringMatching(/knight to f3/i)]);
  expect([searches(), club.gameChanges]).toEqual([1, changes]);
  await ada.at.move('Nf3');
  expect((await hint(ada.at)).content).toMatch(/^Hint: move the pawn on e2/);
});

test('only the player gets one, on their turn, in the position that they saw', async () => {
  const { club, ada, searches } = await withHints('e2e4');
  expect((await hint(ada.at)).content).toMatch(/there is none here/);
  await ada.start({ time: '5+0' });
  const old = controlOf(ada.at.board, /Hint/);
  expect((await club.member('Boris').tap(ada.at.board, old)).content).toMatch(/not (a )?play/);
  expect((await ada.at.send('computer', { hint: true, rating: 900 })).content).toMatch(/alone/);
  await ada.move();
  expect((await ada.at.member.tap(ada.at.board, old)).content).toMatch(/did nothing/);
  expect(labelsOf(await ada.move())).not.toContain('Hint');
  expect((await hint(ada.at)).content).toMatch(/not your (turn|move)/);

  const people = await club.game();
  expect(labelsOf(people.board)).not.toContain('Hint');
  expect((await people.white.slash(people.channel, 'computer', { hint: true })).content).toMatch(/none here/);
  expect([searches(), (await ada.record()).wasHelped]).toEqual([0, false]);
});

test('a hint that is overtaken by a move is not given, and does not count', async () => {
  const { ada, searches, release } = await withHints('wait e2e4');
  await ada.start();
  const asked = ada.at.member.tap(ada.at.board, /Hint/);
  await until('the search', () => searches() === 1);
  await ada.at.member.slash(ada.at.channel, 'move', { move: 'd4' });
  release();
  expect([(await asked).content, (await ada.record()).wasHelped]).toEqual([
    expect.stringMatching(/did nothing/),
    false,
  ]);
});

test('there is none for a position that a live game has come to, even if it was found before', async () => {
  const { club, ada } = await withHints('c1e3');
  await ada.start({ fen: LIVE });
  const first = await hint(ada.at);
  await offbeatGame(club);
  expect((await ada.at.tap(first, /Show the move/)).content).toMatch(/no help in a live game/);
});

test("there is none for a position of the member's homework", async () => {
  const { club, ada, searches } = await withHints('b5c7');
  await ada.start({ fen: FORK });
  await club
    .moderator()
    .slash(club.table().channel, 'homework set', { fen: FORK, solution: 'Nc7+ Kd7 Nxa8' });
  expect([(await hint(ada.at)).content, searches()]).toEqual([expect.stringMatching(/homework/), 0]);
});

test('of several games in direct messages, it asks which', async () => {
  const { club } = await withHints('g1f3');
  const ada = new Sparring(club, inDirect(club, 'Ada'));
  await ada.start({ rating: 900 });
  await ada.start({ rating: 1900 });
  const question = await hint(ada.at);
  expect(labelsOf(question)).toHaveLength(2);
  expect((await ada.at.tap(question, /1900/)).content).toMatch(/knight on g1/);
  expect((await ada.record()).wasHelped).toBe(true);
});

test("it is the engine's move under a variant's rules", async () => {
  const club = await openClub(REAL_ENGINE);
  const ada = new Sparring(club, new Spot(club, club.member('Ada'), club.table().channel));
  await ada.start({ variant: 'crazyhouse', fen: '6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1' });
  expect((await hint(ada.at)).content).toBe('Hint: drop a knight.');
  await club.pass(3 * SECOND);
  expect((await hint(ada.at)).content).toBe('Hint: play **N@f7#**.');
});

describe('on the live page', () => {
  async function atPage(options: Record<string, string>, ...answers: string[]) {
    const engine = fakeEngine(...answers);
    const ada = new Sparring(await liveClub({ ENGINE_PATH: engine.path }));
    await ada.start(options);
    const page = await connect(await askForLink(ada.at.member, ada.at.channel)).ready();
    return { ada, page, engine };
  }

  test("it is chat's hint, and its move can be played with one tap", async () => {
    const { ada, page, engine } = await atPage({ time: '3+0' }, 'g1f3');
    expect(page.game?.actions).toContain('hint');
    expect(await page.do('hint')).toMatchObject({
      text: expect.stringMatching(/^Hint: move the knight on g1\. .*stronger/),
      moves: [],
    });
    expect((await hint(ada.at)).content).toBe('Hint: play **Nf3**.');
    expect(await page.do('hint')).toMatchObject({ text: 'Hint: play `Nf3`.', moves: [{ move: 'g1f3' }] });
    expect([engine.heard(/^go/).length, (await ada.record()).wasHelped]).toEqual([1, true]);

    await page.move('g1f3');
    await page.sees(() => page.moves.length === 2);
    await page.type('Nc3');
    expect(page.game?.actions).not.toContain('hint');
    expect(await page.do('hint')).toMatchObject({ text: expect.stringMatching(/not your (turn|move)/) });
  });

  test('a move does not wait for it', async () => {
    const { ada, page, engine } = await atPage({}, 'wait e2e4');
    const asked = page.do('hint');
    await until('the search', () => engine.heard(/^go/).length === 1);
    expect(await page.type('d4')).toMatchObject({ kind: 'done' });
    engine.release();
    expect([(await asked)?.kind, (await ada.record()).wasHelped]).toEqual(['refused', false]);
  });

  test('a spectator, a guarded position and a game between people get none', async () => {
    const { ada, page, engine } = await atPage({ fen: LIVE }, 'c1e3');
    const { club } = ada;
    const watcher = await connect(await askForLink(club.member('Chen'), ada.at.channel)).ready();
    expect(await watcher.do('hint')).toMatchObject({ text: expect.stringMatching(/watching/) });
    await offbeatGame(club);
    expect(await page.do('hint')).toMatchObject({ text: expect.stringMatching(/no help in a live game/) });
    const { white } = await liveGame({}, club);
    expect(white.game?.actions).not.toContain('hint');
    expect(await white.do('hint')).toMatchObject({ text: expect.stringMatching(/against the computer/) });
    expect(engine.heard(/^go/)).toEqual([]);
  });
});
