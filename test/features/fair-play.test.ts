import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { MINUTE } from '../../src/support/time.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { Lesson } from '../helpers/lesson.js';
import { OFFBEAT, offbeatGame } from '../helpers/live-position.js';

const OWN = /no help in a live game.*a live game of yours/;
const OTHERS = /no help in a live game.*others are playing/;
const LIVE = 'r1bqk2r/1pp1npp1/p1np3p/2b1p3/2B1P3/P1NP1N1P/1PP2PP1/R1BQK2R w - - 2 8';

async function guardedClub(...answers: string[]) {
  const engine = fakeEngine(...answers, 'hang');
  return { engine, club: await openClub({ ENGINE_PATH: engine.path }) };
}

const elsewhere = (club: Club) => Table.in(club.double, club.world.addGuild());
const setUp = (member: Member, { channel }: Table, fen: string) =>
  member.slash(channel, 'computer', { fen, color: fen.includes(' b ') ? 'black' : 'white' });

async function resign({ white, channel }: Table) {
  await white.tap(await white.slash(channel, 'resign'), /Resign|Abort|Yes/);
}

test.each([
  ['as it is', LIVE],
  ['with the other side to move', LIVE.replace(' w ', ' b ')],
  ['with a pawn shifted', LIVE.replace('P3/P1NP', 'P3/2NP').replace('2B1P3', 'P1B1P3')],
  ['mirrored', 'r2kqb1r/1ppn1pp1/p3pn1p/3p1b2/3P1B2/P1N1PN1P/1PP2PP1/R2KQB1R w - - 2 8'],
  ['with the colours swapped', 'r1bqk2r/1pp2pp1/p1np1n1p/2b1p3/2B1P3/P1NP3P/1PP1NPP1/R1BQK2R b - - 2 8'],
  ['a move earlier', 'r1bqk1nr/1pp2pp1/p1np3p/2b1p3/2B1P3/P1NP1N1P/1PP2PP1/R1BQK2R b - - 1 7'],
  ['a move later', 'r1bqk2r/1pp1npp1/p1np3p/2b1p3/2B1P3/P1NPBN1P/1PP2PP1/R2QK2R b - - 3 8'],
])(
  'a live position is refused %s: to its players anywhere, and to a friend in its server',
  async (_how, fen) => {
    const { club, engine } = await guardedClub();
    const game = await offbeatGame(club);
    const friend = club.member('Cleo');
    expect((await setUp(game.white, club.table(), fen)).content).toMatch(OWN);
    expect((await setUp(game.black, elsewhere(club), fen)).content).toMatch(OWN);
    expect((await setUp(friend, club.table(), fen)).content).toMatch(OTHERS);
    expect((await friend.slash(club.table().channel, 'vote start', { fen })).content).toMatch(OTHERS);
    expect(engine.heard(/^go/)).toEqual([]);
    expect(await setUp(friend, elsewhere(club), fen)).not.toSatisfy(isPrivate);
  },
);

test('a common opening stays open, as does a game against the computer, and any position once its game is over', async () => {
  const { club } = await guardedClub();
  const theory = await club.game();
  await theory.play(...'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5'.split(' '));
  expect(await setUp(theory.white, club.table(), await theory.fen())).not.toSatisfy(isPrivate);
  const game = await offbeatGame(club);
  await resign(game);
  expect(await setUp(game.white, club.table(), LIVE)).not.toSatisfy(isPrivate);
  expect(await setUp(game.black, club.table(), LIVE)).not.toSatisfy(isPrivate);
});

test("the engine does not judge a study's candidate line, however much that changes the position", async () => {
  const { club, engine } = await guardedClub();
  const game = await offbeatGame(club);
  const pgn = `${OFFBEAT.join(' ')} Bxf7+ Kxf7 Nxe5+ Nxe5 Bxh6 Rxh6 Qh5+ Rxh5`;
  const lesson = await Lesson.open(club, { pgn });
  expect(await lesson.said('line engine', {}, game.white)).toMatch(OWN);
  expect(engine.heard(/^go/)).toEqual([]);
});

test('a game from a FEN is guarded from its first position', async () => {
  const { club } = await guardedClub();
  const game = await club.game({ fen: LIVE });
  expect((await setUp(game.white, club.table(), LIVE)).content).toMatch(OWN);
  await game.play('Be3', 'Bxe3');
  expect((await setUp(game.white, club.table(), await game.fen())).content).toMatch(OWN);
});

test('the computer stops answering moves that are relayed to it, says why once, and goes on after the game', async () => {
  const { club, engine } = await guardedClub(...'e7e5 b8c6 f8c5 d7d6 h7h6 a7a6'.split(' '));
  const game = await club.game();
  const relay = club.table();
  await game.black.slash(relay.channel, 'computer', { level: 3, color: 'white' });
  for (const [ply, move] of OFFBEAT.slice(0, 11).entries()) {
    await game.play(move);
    if (ply % 2 === 0) await game.black.slash(relay.channel, 'move', { move });
    await club.bot.settle();
  }
  await club.pass(MINUTE);
  expect(relay.posts().filter(({ content }) => content.startsWith('The computer is waiting'))).toHaveLength(
    1,
  );
  expect(engine.heard(/^go/)).toHaveLength(4);

  await resign(game);
  await club.pass(MINUTE);
  expect((await relay.post(/5\.\.\. h6/)).notified).toEqual([game.black.id]);
});

test('a copy that is resigned gets no review, even from a friend in another server', async () => {
  const { club, engine } = await guardedClub();
  const game = await offbeatGame(club);
  const friend = club.member('Cleo');
  const copy = new Table(club.double, elsewhere(club).channel, game.white, friend);
  await (await copy.start({ fen: LIVE })).play('Be3', 'Bxe3');
  await resign(copy);
  expect((await game.white.slash(copy.channel, 'review')).content).toMatch(OWN);
  expect((await friend.slash(copy.channel, 'review', { pgn: true })).content).toMatch(OTHERS);
  expect(engine.heard(/^go/)).toEqual([]);
});

test("a game's first moves out of the book are kept from its players, and from nobody else", async () => {
  const { club } = await guardedClub();
  const game = await club.game();
  await game.play(...'e4 e5 Nf3 Nc6 Bc4 Nd4 a3 h5 h4 a5'.split(' '));
  const pgn = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. a3 h5 5. h4 a5';
  const fen = await game.fen();
  for (const given of [fen, fen.replace('1ppp1pp1/8', '2pp1pp1/1p6')])
    expect((await setUp(game.white, club.table(), given)).content).toMatch(OWN);
  const { channel } = club.table();
  await game.white.slash(channel, 'study', { pgn });
  const thread = club.world.threadsOf(channel)[0]!;
  expect((await game.white.slash(thread, 'line engine', { at: 'a5' })).content).toMatch(OWN);
  expect(await setUp(club.member('Cleo'), club.table(), fen)).not.toSatisfy(isPrivate);
});
