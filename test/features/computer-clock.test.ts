import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { askForLink } from '../../sandbox/live-client.js';
import { seeded, unfinishedGame } from '../../sandbox/random-games.js';
import { Table } from '../../sandbox/table.js';
import type { History } from '../../src/chess/history.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { thinkingTime } from '../../src/features/computer/thinking-time.js';
import { newClock } from '../../src/game/clock.js';
import { backUp, restore } from '../../src/operations/backup.js';
import { clockOf } from '../../src/service/game-record.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';
import { Club, emptyClub, openClub } from '../helpers/club.js';
import { fakeEngine } from '../helpers/fake-engine.js';
import { connect, liveClub } from '../helpers/live.js';
import { OFFBEAT } from '../helpers/live-position.js';
import { POSTGRES_URL, scratchFolder, scratchSqliteUrl } from '../helpers/scratch.js';
import { inDirect, Spot, spot } from '../helpers/seekers.js';
import { Sparring } from '../helpers/sparring.js';

/** Longer than any move of the opening takes it. */
const A_THOUGHT = 10 * SECOND;

/** Clocks are running, and the computer has chosen its second move. */
async function inThought(club: Club, options = {}, at?: Spot) {
  const ada = new Sparring(club, at);
  await ada.start({ time: '3+0', ...options });
  await ada.move();
  await ada.move();
  expect((await ada.game()).history).toHaveLength(3);
  return ada;
}

async function expectMovedInItsOwnTime(ada: Sparring) {
  const { history, clock, outcome } = await ada.game();
  expect([history.length, outcome, clock.isHeld, clock.remaining.white]).toEqual([
    4,
    undefined,
    false,
    3 * MINUTE,
  ]);
  expect(clock.remaining.black).toBeLessThan(3 * MINUTE);
  expect(clock.remaining.black).toBeGreaterThan(3 * MINUTE - A_THOUGHT);
}

test.each([{ rating: 1200 }, { level: 2 }])('%o waits for as long as it is charged', async (strength) => {
  const ada = await inThought(await openClub(), strength);
  expect(ada.at.board.content).not.toMatch(/<t:/);
  let waited = 0;
  for (; (await ada.game()).history.length === 3; waited += 100) await ada.club.pass(100);
  await expectMovedInItsOwnTime(ada);
  const charged = 3 * MINUTE - (await ada.game()).clock.remaining.black;
  expect(Math.ceil(charged / 100) * 100).toBe(waited);
});

test.each<[string, (club: Club) => Promise<unknown>]>([
  ['a late poll', (club) => club.pass(HOUR)],
  ['a stall', async (club) => club.standStill(HOUR)],
  ['a restart', (club) => club.restart(HOUR)],
  ['a clock that is set back', (club) => club.restart(-HOUR).then(() => club.pass(A_THOUGHT))],
])('%s costs neither side any time', async (_what, strike) => {
  const ada = await inThought(await openClub());
  await strike(ada.club);
  await ada.club.pass(0);
  expect(ada.at.board.notified).toEqual([ada.at.id]);
  await expectMovedInItsOwnTime(ada);
});

test('a restore from a backup made in mid-thought costs neither side any time', async () => {
  const [url, file] = [scratchSqliteUrl(), join(scratchFolder(), 'backup.db')];
  const ada = await inThought(await openClub({ DATABASE_URL: url }));
  const { club } = ada;
  await backUp(url, file, () => club.time);
  await club.pass(A_THOUGHT);
  await ada.move();
  await club.stop();
  await restore(url, file);
  await club.restart(HOUR);
  await club.pass(0);
  expect(ada.at.board.notified).toEqual([ada.at.id]);
  await expectMovedInItsOwnTime(ada);
});

test.runIf(POSTGRES_URL)("of two processes, only its server's answers", async () => {
  const even = await emptyClub({ SHARD_COUNT: '2', SHARD_IDS: '0' });
  const odd = new Club(even.double, { ...even.settings, SHARD_IDS: '1' });
  onTestFinished(() => odd.stop());
  const channel = odd.world.addChannel(odd.world.addGuild(String(3n << 22n)));
  await Promise.all([even.start(), odd.start()]);
  const ada = await inThought(odd, {}, spot(odd, 'Ada', channel));
  await even.pass(HOUR);
  expect((await ada.game()).history).toHaveLength(3);
  await Promise.all([even.pass(A_THOUGHT), odd.pass(A_THOUGHT)]);
  await expectMovedInItsOwnTime(ada);
});

test("an outage while a draw offer awaits it leaves the member's thought on the member's clock", async () => {
  const club = await openClub();
  const ada = new Sparring(club);
  await ada.start({ fen: 'r3k3/pp6/8/8/8/8/6PP/4K2R w - - 0 1', time: '3+0' });
  await ada.move();
  await club.pass(MINUTE);
  // The guard keeps it from answering, as the member now has this position in a game with a person.
  const { id, game } = await ada.record();
  const fen = makeFen(game.history.position);
  await new Table(club.double, club.table().channel, ada.at.member).start({ fen });
  await ada.at.send('draw');
  expect(ada.at.last(/The computer is waiting/)).toBeDefined();
  await club.restart(HOUR);
  const { remaining } = clockOf(await club.bot.db.game.findUniqueOrThrow({ where: { id } }));
  expect(remaining).toEqual({ white: 2 * MINUTE, black: 3 * MINUTE });
});

test('it does not lose on time while the fair-play guard has it wait', async () => {
  const club = await openClub({ ENGINE_PATH: fakeEngine(...'e7e5 b8c6 f8c5 d7d6 h7h6'.split(' ')).path });
  const game = await club.game();
  const relay = new Sparring(club, new Spot(club, game.black, club.table().channel));
  await relay.start({ level: 3, time: '3+0' });
  for (const [ply, move] of OFFBEAT.slice(0, 9).entries()) {
    await game.play(move);
    await (ply % 2 === 0 ? relay.at.move(move) : club.pass(A_THOUGHT));
  }
  const { white } = (await relay.game()).clock.remaining;
  await club.pass(HOUR);
  expect(relay.at.last(/The computer is waiting/)).toBeDefined();
  await game.white.slash(game.channel, 'resign', { confirm: true });
  await club.pass(MINUTE);
  const { history, clock, outcome } = await relay.game();
  expect([history.length, outcome, clock.remaining.white]).toEqual([10, undefined, white]);
  expect(clock.remaining.black).toBeGreaterThan(2.5 * MINUTE);
});

test("the member's flag falls, and a rematch has the same clock", async () => {
  const ada = await inThought(await openClub());
  await ada.club.pass(A_THOUGHT);
  await ada.club.runOut(3 * MINUTE);
  expect(ada.at.board.content).toMatch(/ran out of time[^]*weaker, at 600/);
  expect((await ada.at.tap(ada.at.board, /Rematch/)).content).toContain('3+0');
});

test('a takeback drops the move that was waiting', async () => {
  const ada = await inThought(await openClub());
  await ada.at.send('takeback');
  await ada.club.pass(A_THOUGHT);
  const { history, clock } = await ada.game();
  expect([history.length, clock.remaining.black]).toEqual([2, 3 * MINUTE]);
});

test("moves that wait hold up no other game, even their member's own", async () => {
  const club = await openClub();
  const ada = new Sparring(club);
  for (let games = 0; games < 5; games++) {
    const one = new Sparring(
      club,
      new Spot(club, ada.at.member, club.world.addChannel(club.world.addGuild())),
    );
    await one.at.send('computer', { color: 'white', time: '3+0' });
    await one.move();
    await one.move();
  }
  await ada.at.send('computer', { color: 'black' });
  expect((await ada.game()).history).toHaveLength(1);
  expect(await club.bot.db.game.count({ where: { awaitingId: { startsWith: 'engine' } } })).toBe(5);
});

test('with days it answers at once, and the reminder comes by direct message to one who has asked', async () => {
  const ada = new Sparring(await openClub());
  await ada.at.send('settings', { dm: 'turns' });
  await ada.start({ time: 'daily' });
  await ada.move();
  await ada.move();
  expect((await ada.game()).history).toHaveLength(4);
  const direct = inDirect(ada.club, ada.at.member);
  expect(direct.seen).toEqual([]);
  await ada.club.pass(0.9 * DAY);
  await ada.club.pass(SECOND);
  expect(direct.seen).toHaveLength(1);
});

test('a guest keeps no live clock, a direct message does, and a time that is none is refused', async () => {
  const club = await openClub();
  const channel = club.world.addChannel(club.world.addGuild(undefined, { isForeign: true }));
  const guest = spot(club, 'Boris', channel, { hasInstalled: true });
  expect((await guest.send('computer', { time: 'blitz' })).content).toMatch(
    /could not keep a clock of minutes/,
  );
  expect(await club.bot.db.game.count()).toBe(0);
  expect((await guest.send('computer', { time: '2 days' })).content).toMatch(/game is on/);
  const ada = await inThought(club, {}, inDirect(club, 'Ada'));
  await club.pass(A_THOUGHT);
  await expectMovedInItsOwnTime(ada);
  expect((await ada.at.send('computer', { time: 'soon' })).content).toMatch(/10\+5/);
});

test('the live page shows its clock running, and then the member’s', async () => {
  const ada = await inThought(await liveClub());
  const page = await connect(await askForLink(ada.at.member, ada.at.channel)).ready();
  expect(page.game?.clock?.running).toBe('black');
  await ada.club.pass(A_THOUGHT);
  await page.sees(({ clock }) => clock?.running === 'white');
  await expectMovedInItsOwnTime(ada);
});

describe('its thinking time', () => {
  const middle = unfinishedGame(1, 30);
  const quiet = middle.position.legalMoves().find(({ to }) => to !== middle.lastPly!.move.to)!;
  const usual = { history: middle, move: quiet, doubt: 1.3, left: 5 * MINUTE, increment: 0 };

  function times({ history, move, doubt, left, increment }: typeof usual, count = 200) {
    const pick = seeded(left);
    const fresh = newClock({ kind: 'minutes', minutes: 5, incrementSeconds: increment }, 0);
    const clock = {
      ...fresh,
      remaining: { white: left, black: left },
      afterPly: history.moves.map(() => left),
    };
    return Array.from({ length: count }, () =>
      thinkingTime({ clock, history }, { move, doubt }, () => pick(1000) / 1000),
    ).sort((a, b) => a - b);
  }
  const median = (change: Partial<typeof usual>) => times({ ...usual, ...change })[100]!;
  const lastOf = (line: History) => ({ history: line.upTo(line.length - 1), move: line.lastPly!.move });

  test('is short in the opening, when forced, for a recapture and when time is short, and grows with doubt', () => {
    expect(median(lastOf(played('e4 e5 Nf3 Nc6')))).toBeLessThan(median({}) / 4);
    expect(median({ doubt: 0 })).toBeLessThan(SECOND / 2);
    expect(median({ left: 20 * SECOND })).toBeLessThan(SECOND);
    expect(median({ doubt: 2.5 })).toBeGreaterThan(1.5 * median({}));
    const exchange = 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Bxc6';
    expect(median(lastOf(played(`${exchange} dxc6`)))).toBeLessThan(
      median(lastOf(played(`${exchange} h6`))) / 2,
    );
    expect(times(usual)[180]).toBeGreaterThan(2 * times(usual)[20]!);
  });

  test('never uses up a clock, however long the game', () => {
    for (let seed = 0; seed < 100; seed++) {
      const pick = seeded(seed);
      const increment = pick(2) * pick(181);
      let left = 15 * SECOND * (1 + pick(1 + pick(720)));
      let least = left;
      for (let moves = 0; moves < 300; moves++) {
        const [took = NaN] = times({ ...usual, doubt: pick(40) / 10, left, increment }, 1);
        least = Math.min(least, left - took);
        left += increment * SECOND - took;
      }
      expect(least, `seed ${seed}`).toBeGreaterThanOrEqual(2 * SECOND);
    }
  });
});
