import { expect, test } from 'vitest';
import { COLORS } from '../../../src/chess/color.js';
import { boardEnding, canWin, drawClaim } from '../../../src/chess/ending.js';
import { makeFen } from '../../../src/chess/notation/fen.js';
import { at, played, sansOf } from '../../helpers/chess.js';

test.each([
  ['atomic start', 'Nf3 a6 Ne5 a5 Nxd7', 'king-exploded white'],
  // An explosion wins even from check.
  ['atomic 4k3/8/8/8/8/8/8/r2QK3 b', 'Rxd1', 'king-exploded black'],
  ['atomic 3qk3/4r3/8/8/8/8/8/3QK3 w', 'Qxd8', 'king-exploded white'],
  ['atomic 4k3/8/8/8/8/8/8/R3K3 w', '', 'insufficient-material'],
  ['atomic 4k3/8/8/8/8/8/8/NN2K3 w', '', 'insufficient-material'],
  ['atomic 2b1k3/8/8/8/8/8/8/2B1K3 w', '', 'insufficient-material'],
  ['atomic 3bk3/8/8/8/8/8/8/2B1K3 w', '', ''],
  ['atomic 4k3/8/8/8/8/8/8/Q3K3 w', '', ''],
  ['atomic 4k3/8/8/8/8/8/8/RN2K3 w', '', ''],
  ['atomic 4k3/8/8/p6p/P6P/8/8/4K3 w', '', 'locked-position'],
  ['atomic 4k3/8/8/p7/P7/8/8/3BK3 w', '', 'locked-position'],
  ['atomic 4k3/8/8/p7/P7/8/8/2B1K3 w', '', ''],
  ['atomic 4k3/8/8/pp6/PP6/8/8/4K3 w', '', ''],
  ['antichess 8/8/8/8/8/8/r7/R7 w', 'Rxa2', 'out-of-pieces black'],
  ['antichess 8/8/8/8/8/p7/P7/7r b', 'Rh2', 'out-of-moves white'],
  ['antichess 2b5/8/8/8/8/8/8/2B5 w', '', 'locked-position'],
  ['antichess 3b4/8/8/8/8/8/8/2B5 w', '', ''],
  ['antichess 2b5/8/8/1p6/1P6/8/8/2B5 w', '', 'locked-position'],
  ['antichess 2b5/8/8/p7/P7/8/8/2B5 w', '', ''],
  ['horde 4k2r/8/8/8/8/8/8/7P b', 'Rxh1', 'horde-taken black'],
  ['horde 7k/6pp/8/8/8/8/8/R7 w', 'Ra8', 'checkmate white'],
  ['horde 7k/8/8/p7/P7/8/8/8 w', '', 'stalemate'],
  ['horde 7k/8/8/p7/P7/8/8/8 b', '', 'locked-position'],
  ['horde 8/8/8/pk6/P7/8/8/8 b', '', ''],
  ['kingofthehill 4k3/8/8/8/8/4K3/8/8 w', '', ''],
  ['kingofthehill 4k3/8/8/8/8/4K3/8/8 w', 'Ke4', 'king-on-hill white'],
  ['kingofthehill start', 'f3 e5 g4 Qh4', 'checkmate black'],
  ['threecheck start', 'e4 e5 Bc4 a6 Bxf7 Kxf7 Qh5 Ke7 Qxe5', 'third-check white'],
  // A double check counts once.
  ['threecheck 4k3/8/8/8/4N3/8/8/4RK2 w - - 0 1 +1+0', 'Nf6', ''],
  ['threecheck 4k3/8/8/8/8/8/8/4K3 w', '', 'insufficient-material'],
  ['threecheck 4k3/8/8/8/8/8/8/4KN2 w', '', ''],
  ['racingkings 8/7K/8/k7/8/8/8/8 w', 'Kh8', 'race-won white'],
  ['racingkings 8/k6K/8/8/8/8/8/8 w', 'Kh8', ''],
  ['racingkings 8/k6K/8/8/8/8/8/8 w', 'Kh8 Ka8', 'race-tied'],
  ['racingkings 8/k6K/8/8/8/8/8/8 w', 'Kh8 Ka6', 'race-won white'],
  ['racingkings 2R5/k6K/8/8/8/8/8/8 w', 'Kh8', 'race-won white'],
  ['racingkings 8/k6K/8/8/8/8/8/8 b', 'Ka8', 'race-won black'],
  ['crazyhouse 4k3/8/8/8/8/8/8/4KN2/ w - - 300 200', '', ''],
  ['crazyhouse 7k/6pp/8/8/8/8/8/4K3/R w', 'R@a8', 'checkmate white'],
  ['crazyhouse 7k/6pp/8/8/8/8/8/4K3/Rp w', 'R@a8', 'checkmate white'],
  ['crazyhouse 7k/6pp/8/8/8/8/8/4K3/Rn w', 'R@a8', ''],
])('%s after "%s" is: %s', (fen, moves, expected) => {
  const history = played(moves, fen);
  const ending = boardEnding(history);
  expect([ending?.reason, ending?.winner].join(' ').trim()).toBe(expected);
  expect(sansOf(history).at(-1)?.endsWith('#') ?? false).toBe(ending?.winner !== undefined);
});

test.each([
  ['atomic 4k3/8/8/8/8/8/P7/4K3 w', 'white'],
  ['threecheck 4k3/8/8/8/8/8/8/4KN2 w', 'white'],
  ['antichess n7/8/8/8/8/8/8/7N w', 'white'],
  ['antichess n7/8/8/8/8/8/8/7N b', 'black'],
  ['antichess n7/8/8/8/8/8/8/N7 w', 'black'],
  ['horde 4k3/8/8/8/8/8/8/Q7 w', 'black'],
  ['horde 4k2r/8/8/8/8/8/8/Q7 w', 'white black'],
  ['crazyhouse 4k3/8/8/8/8/8/8/4K3/ w', 'white black'],
  ['racingkings 8/8/8/8/8/8/8/k6K w', 'white black'],
])('in %s a win is open to: %s', (fen, sides) => {
  expect(COLORS.filter((color) => canWin(at(fen), color)).join(' ')).toBe(sides);
});

test('a Crazyhouse position repeats across captures, and only with the same pockets', () => {
  const start = 'crazyhouse 4k3/8/8/8/8/8/8/4K3/Nn w';
  const round = 'N@d7 Kxd7 Kf1 N@f2 Kxf2 Ke8 Kf1 Kd8 Kf2 Kd7 Ke1 Ke8 ';
  expect(played(round, start).repetitions()).toBe(2);
  expect(drawClaim(played(round.repeat(2), start))).toBe('threefold');
  expect(at(start).repeats(at(start.replace('Nn', 'NN')))).toBe(false);
  expect(at('crazyhouse 4k3/8/8/8/8/8/8/R~3K3/ w').repeats(at('crazyhouse 4k3/8/8/8/8/8/8/R3K3/ w'))).toBe(
    false,
  );
});

test('the checks given, and the rules, tell positions apart', () => {
  expect(played('Ra8 Ke7 Ra1 Ke8', 'threecheck 4k3/8/8/8/8/8/8/R3K3 w').repetitions()).toBe(1);
  expect(at('kingofthehill start').repeats(at('start'))).toBe(false);
});

test.each([
  ['crazyhouse r3k3/1P6/8/8/8/8/8/4K3/ w', 'bxa8=Q', 'Q~3k3/8/8/8/8/8/8/4K3/R b - - 0 1'],
  ['crazyhouse 1Q~r1k3/8/8/8/8/8/8/4K3/ b', 'Rxb8', '1r2k3/8/8/8/8/8/8/4K3/p w - - 0 2'],
  ['crazyhouse 4k3/8/8/8/8/8/8/4K3/PR w - - 7 9', 'R@h1 Kd8 @a2 Ke8 a4', '4k3/8/8/8/P7/8/8/4K2R/ b - - 0 11'],
  ['atomic r3k2r/6p1/8/8/8/8/1B6/4K3 w kq', 'Bxg7', 'r3k3/8/8/8/8/8/8/4K3 b q - 0 1'],
  ['atomic 4k3/2n5/8/3pP3/2n5/8/8/4K3 w - d6', 'exd6', '4k3/8/8/8/2n5/8/8/4K3 b - - 0 1'],
  ['horde 4k3/8/8/8/8/1p6/8/P7 w', 'a3', '4k3/8/8/8/8/Pp6/8/8 b - - 0 1'],
  ['antichess 8/P7/8/8/8/8/7p/8 w', 'a8=K', 'K7/8/8/8/8/8/7p/8 b - - 0 1'],
])('%s after "%s" is %s', (fen, moves, expected) => {
  expect(makeFen(played(moves, fen).position)).toBe(expected);
});
