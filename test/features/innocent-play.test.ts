import { expect, test } from 'vitest';
import type { Member } from '../../sandbox/discord/member.js';
import { type Channel, isPrivate } from '../../sandbox/discord/model.js';
import { Table } from '../../sandbox/table.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { DAY, MINUTE } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { type Club, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { Lesson } from '../helpers/lesson.js';
import { OFFBEAT, offbeatGame } from '../helpers/live-position.js';
import { storeReview } from '../helpers/stored-review.js';

const WHOLE = `${OFFBEAT.join(' ')} Bxf7+ Kxf7 Nxe5+ Nxe5 Bxh6 Rxh6 Qh5+ Rxh5 g4 Nxg4 hxg4 Rxh1+ Kd2 Rxa1 b3 Rxa3 b4 Rxc3`;
const fenAfter = (plies: number) => makeFen(played(WHOLE).positions[plies]!);

/** White goes wrong with 8. Bxf7+, at the position that `OFFBEAT` ends in, and again with 16. b4. */
function reviewWhole(club: Club, game: number | ReturnType<typeof played>) {
  const scores = played(WHOLE).positions.map((_, ply) => (ply > 30 ? -900 : ply > 14 ? -250 : 0));
  return storeReview(club, game, scores, Object.assign([], { 14: 'c1e3', 30: 'c3d5' }));
}

async function finishedGame(club: Club) {
  const game = await club.game();
  await game.play(...WHOLE.split(' '));
  await game.white.tap(await game.white.slash(game.channel, 'resign'), /Resign|Yes/);
  await reviewWhole(club, 1);
  return game;
}

async function setPosition(club: Club, fen: string, member = club.member('Mallory')) {
  const { channel } = club.table();
  const color = fen.includes(' w ') ? 'black' : 'white';
  expect(await member.slash(channel, 'vote start', { opponent: member, fen, color })).not.toSatisfy(
    isPrivate,
  );
  return { member, channel };
}

const pgnOf = async (member: Member, channel: Channel, options = {}) =>
  String((await member.slash(channel, 'review', { pgn: true, ...options })).attachments[0]?.data);

test("a position that is set from another's game takes nothing from its review or its retry", async () => {
  const club = await openClub();
  const { white, black, channel } = await finishedGame(club);
  // Even by the member who lost it, and has made a move there.
  await black.slash((await setPosition(club, fenAfter(14), black)).channel, 'move', { move: 'Bxf7+' });
  const review = await white.slash(channel, 'review');
  expect(review.content).toMatch(/8\. Bxf7\+.*better: Be3/);
  expect(review.content).not.toMatch(/left out/);
  expect((await white.slash(channel, 'review', { retry: 'mine' })).content).toMatch(/went wrong here/);
  expect((await white.slash(channel, 'solve', { move: 'Be3' })).content).toMatch(/Solved!/);
  // Whoever plays the set position learns nothing of it.
  expect(await pgnOf(black, channel)).toSatisfy((pgn: string) => /Nd5/.test(pgn) && !/Be3/.test(pgn));
});

test('a member who has voted in a game from a set position is one of its players, in any server', async () => {
  const club = await openClub();
  const { member, channel } = await setPosition(club, fenAfter(14));
  await member.slash(channel, 'move', { move: 'Be3' });
  const voter = club.member('Vera');
  await voter.slash(channel, 'move', { move: 'Bxe3' });
  const away = Table.in(club.double, club.world.addGuild()).channel;
  expect((await voter.slash(away, 'computer', { fen: fenAfter(14) })).content).toMatch(/game of yours/);
});

test.each([
  ['the usual start', 0, 'e5 Nc6 Bc5 d6 h6 a6 Nge7 Kxf7', 'e7e5 b8c6 f8c5 d7d6 h7h6 a7a6 g8e7 e8f7'],
  ['a FEN', 12, 'Nge7 Kxf7', 'g8e7 e8f7'],
])(
  'a set position does not stop a game against the computer from %s',
  async (_from, ply, replies, answers) => {
    const club = await openClub({ ENGINE_PATH: fakeEngine(...answers.split(' ')).path });
    const table = club.table();
    await table.white.slash(table.channel, 'computer', { level: 3, color: 'white', fen: fenAfter(ply) });
    const { member, channel } = await setPosition(club, fenAfter(14));
    await member.slash(channel, 'move', { move: 'Bxf7+' });
    for (const [index, reply] of replies.split(' ').entries()) {
      await table.white.slash(table.channel, 'move', { move: WHOLE.split(' ')[ply + 2 * index]! });
      await club.pass(MINUTE);
      expect(table.board.content).toContain(reply);
    }
  },
);

test("a friend's older game against the computer is stopped once it follows a set game's moves", async () => {
  const engine = fakeEngine('e8f7');
  const club = await openClub({ ENGINE_PATH: engine.path });
  const relay = club.table();
  await relay.white.slash(relay.channel, 'computer', { level: 3, color: 'white', fen: fenAfter(14) });
  await (await club.game({ fen: fenAfter(14) })).play('Bxf7+');
  await relay.white.slash(relay.channel, 'move', { move: 'Bxf7+' });
  await relay.post(/The computer is waiting/);
  expect(engine.heard(/^go/)).toEqual([]);
});

test('a chance meeting leaves out only its own moves, in every part of the review, and only while it lasts', async () => {
  const club = await openClub();
  const { white, channel } = await finishedGame(club);
  const live = await offbeatGame(club);
  const review = await white.slash(channel, 'review');
  expect(review.content).toMatch(/16\. b4.*better: Nd5[^]*Moves left out for now: 6–8\./);
  expect(review.content + review.attachments[0]?.description).not.toMatch(/Be3|Bxf7/);
  const pgn = (await pgnOf(white, channel)).replaceAll('\n', ' ');
  expect(/6\. a3.*Kxf7/.exec(pgn)![0]).not.toMatch(/eval|Be3|\$/);
  expect(pgn).toMatch(/b4 \$\d .*%eval/);
  expect((await white.slash(channel, 'review', { point: 2 })).content).toMatch(/b4[^]*point 1 of 1/);
  expect((await white.slash(channel, 'review', { retry: 'mine' })).content).toMatch(/\*\*b4[^]*1 of 1/);

  await live.white.tap(await live.white.slash(live.channel, 'resign'), /Resign|Yes/);
  expect((await white.slash(channel, 'review')).content).toMatch(/better: Be3/);
});

test('an upload gets nothing of a live game, nor of the line that it tries from there', async () => {
  const club = await openClub();
  const { white } = await offbeatGame(club);
  const { channel } = club.table();
  await reviewWhole(club, played(WHOLE));
  const sent = (plies: number) => white.slash(channel, 'review', { pgn: WHOLE.split(' ', plies).join(' ') });
  for (const plies of [14, 24]) expect((await sent(plies)).content).toMatch(/no help in a live game/);
  expect((await sent(32)).content).toMatch(/Moves left out for now: 4–14\./);
});

const FORK = 'r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1';
const MIRRORED = '3k3r/ppp3pp/8/4N3/8/8/PPP3PP/3K4 w - - 0 1';
const NO_HELP = /no help with homework.*`\/homework solve homework:#1 position:1`/;

async function school(place: Partial<Channel> = {}) {
  const club = await openClub({ ENGINE_PATH: fakeEngine('e1e2').path });
  const role = club.world.addRole(club.guild, 'Juniors');
  const { white: coach, channel } = club.table(place);
  await coach.slash(channel, 'homework set', { role, fen: FORK, solution: 'Nc7+ Kd7 Nxa8' });
  const lesson = await Lesson.open(club, { fen: FORK });
  const asked = (member: Member) => lesson.said('line engine', {}, member);
  return { club, coach, channel, asked, pupil: club.member('Pia', { roles: [role.id] }) };
}

test('a pupil gets no answer to open homework through any door, and everyone else does', async () => {
  const { club, coach, channel, asked, pupil } = await school();
  expect(await asked(pupil)).toMatch(NO_HELP);
  for (const [command, options] of [
    ['computer', { fen: FORK }],
    ['computer', { fen: MIRRORED }],
    ['vote start', { fen: FORK }],
    ['review', { pgn: `[FEN "${FORK}"]\n\n1. h3 Kd7 *` }],
  ] as const)
    expect((await pupil.slash(club.table().channel, command, options)).content).toMatch(NO_HELP);
  for (const member of [coach, club.member('Olga')]) expect(await asked(member)).toMatch(/Ke2/);

  await pupil.slash(channel, 'homework set', { fen: FORK, solution: 'h3' });
  await pupil.slash(channel, 'homework solve', { homework: '#2' });
  expect((await pupil.slash(channel, 'solve', { move: 'Nc7+' })).content).toMatch(NO_HELP);

  await pupil.slash(channel, 'homework solve', { homework: '#1' });
  const away = Table.in(club.double, club.world.addGuild()).channel;
  expect((await pupil.slash(away, 'computer', { fen: FORK })).content).toMatch(NO_HELP);
  await pupil.slash(channel, 'solve', { move: 'Nc7+ Kd7 Nxa8' });
  expect(await asked(pupil)).toMatch(/Ke2/);
});

test('homework that is past its date binds only a pupil who has begun it', async () => {
  const { club, channel, asked, pupil } = await school();
  await club.pass(8 * DAY);
  expect(await asked(pupil)).toMatch(/Ke2/);
  await pupil.slash(channel, 'homework solve');
  expect(await asked(pupil)).toMatch(NO_HELP);
});

test('homework in a hidden channel neither binds an outsider nor shows in a refusal', async () => {
  const { asked, pupil } = await school({ isHidden: true });
  expect(await asked(pupil)).toMatch(/Ke2/);
});

test("homework that is set from another's game against the computer does not stop it", async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('e8d7').path });
  const table = club.table();
  await table.white.slash(table.channel, 'computer', { level: 3, color: 'white', fen: FORK });
  await table.black.slash(club.table().channel, 'homework set', { fen: FORK, solution: 'Nc7+ Kd7 Nxa8' });
  await table.white.slash(table.channel, 'move', { move: 'Nc7+' });
  expect((await table.post(/Kd7|waiting/)).content).toMatch(/Kd7/);
});

test('a set position that keeps the engine from an exercise does not make a right move wrong', async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine('hang').path });
  const { white: coach, black: pupil, channel } = club.table();
  const fen = '6k1/8/8/8/8/8/R7/1R4K1 w - - 0 1';
  await setPosition(club, fen);
  const tried = async (solution: string, ...moves: string[]) => {
    const card = await coach.slash(channel, 'homework set', { fen, solution });
    await pupil.tap(card, /Solve/);
    const answers = [];
    for (const move of moves) answers.push((await pupil.slash(channel, 'solve', { move })).content);
    return answers.join('\n');
  };
  expect(await tried('Ra7 Kf8 Rb8', 'Kh1', 'Rb7')).toMatch(
    /Kh1\*\* is not it[^]*Solved!\*\* Rb7 is right too/,
  );
  expect(await tried('Ra3 Kh8 Ra7 Kg8 Rb8', 'Rb7')).toMatch(/I cannot tell whether \*\*Rb7/);
});
