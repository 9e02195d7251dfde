import { expect, test } from 'vitest';
import { COLORS } from '../../src/chess/color.js';
import { unwrap } from '../../src/support/result.js';
import { allocatedColor, COLOR_FAULT, colorFaults, colorRecord } from '../../src/tournament/swiss/colors.js';
import { entrantsOf } from '../../src/tournament/swiss/entrants.js';
import { pairSwiss } from '../../src/tournament/swiss/pair.js';
import { crosstable } from './crosstable.js';

function paired(round: number, players: readonly string[], ...settings: string[]): string {
  const pairing = pairSwiss(crosstable(players, ...settings), round);
  if (!pairing.ok) return pairing.refusal.code;
  const { pairs, bye } = pairing.value;
  return [...pairs.map((pair) => pair.join('-')), ...(bye ? [`bye ${bye}`] : [])].join(' ');
}

const record = (colors: string) =>
  colorRecord(
    colors.split('').map((letter) => (letter === 'w' ? 'white' : 'black')),
    'white',
  );

test('in round 1 the top half meets the bottom half, in alternate colours, and the last has the bye', () => {
  expect(paired(1, Array(7).fill(''))).toBe('1-4 5-2 3-6 bye 7');
  expect(paired(1, Array(4).fill(''), 'XXC black1')).toBe('3-1 2-4');
});

test('those with a bye marked are left out, and do not count for the colours', () => {
  expect(paired(1, ['', 'H', '', 'Z', '', 'F', ''])).toBe('1-5 7-3');
});

test('a field of one has the bye, and an empty one has no pairs', () => {
  expect([paired(1, ['']), paired(1, ['Z', 'Z'])]).toEqual(['bye 1', '']);
});

test('winners meet winners, and the boards go by score', () => {
  expect(paired(2, ['3 w 0', '4 b 0', '1 b 1', '2 w 1'])).toBe('3-4 2-1');
});

test('a transposition gives everybody their colour', () => {
  const draws = ['5 w =', '6 b =', '7 w =', '8 b =', '1 b =', '2 w =', '3 b =', '4 w ='];
  expect(paired(2, draws)).toBe('7-1 2-8 5-3 4-6');
});

/** The pairs of one score group in which only these may still meet, and no colour is better than another. */
function pairedAmong(count: number, open: string): string {
  const numbers = Array.from({ length: count }, (_, index) => index + 1);
  const isOpen = (a: number, b: number) => open.split(' ').includes(`${Math.min(a, b)}-${Math.max(a, b)}`);
  const players = numbers.map((number) => {
    const met = numbers.filter((other) => other !== number && !isOpen(number, other));
    const rounds = numbers.map(
      (_, index) =>
        ({
          kind: 'game',
          opponent: met[index % met.length]!,
          color: COLORS[index % 2]!,
          points: 0.5,
        }) as const,
    );
    return { number, name: '', rating: undefined, rounds };
  });
  const { pairs } = unwrap(pairSwiss({ ...crosstable(['']), players }, count + 1));
  return pairs.map((pair) => pair.join('-')).join(' ');
}

test.each([
  ['a transposition comes before an exchange', 4, '1-2 3-4 1-4 2-3', '1-4 2-3'],
  ['the exchange nearest the border comes first', 6, '1-2 3-6 4-5 1-6 2-3', '1-6 2-3 4-5'],
  ['then the latest of S1 goes down', 8, '1-3 2-8 4-7 5-6 1-4 2-5 3-8 6-7', '1-4 2-5 3-8 6-7'],
  [
    'then the earliest of S2 goes up',
    12,
    '1-5 2-6 3-9 4-12 7-8 10-11 3-7 4-10 8-11 9-12',
    '1-5 2-6 3-9 4-12 7-8 10-11',
  ],
])('%s', (_, count, open, pairs) => {
  expect(pairedAmong(count, open)).toBe(pairs);
});

test('a pair may meet again after a forfeit, but not after a game', () => {
  expect(paired(2, ['2 w +', '1 b -'])).toBe('1-2');
  expect(paired(2, ['2 w 1', '1 b 0'])).toBe('no-legal-pairing');
});

test('the bye passes over whoever has had a point without playing', () => {
  expect(paired(2, ['2 w 1', '1 b 0', 'U'])).toBe('3-1 bye 2');
  expect(paired(2, ['2 w +', '1 b -, Z', 'F', 'U'])).toBe('no-legal-pairing');
});

test('two who must both have Black meet only as topscorers in the last round', () => {
  const players = ['3 w 1, 4 w 1', '4 w 1, 3 w 1', '1 b 0, 2 b 0, Z', '2 b 0, 1 b 0, Z'];
  expect(paired(3, players, 'XXR 4')).toBe('no-legal-pairing');
  expect(paired(3, players, 'XXR 3')).toBe('2-1');
});

test('a game between unequal scores is a float, and so is scoring without playing', () => {
  const tournament = crosstable(['2 w 1, 3 b =', '1 b 0, Z', 'H, 1 w =']);
  expect(entrantsOf(tournament, 3).map(({ number, floats }) => [number, ...floats])).toEqual([
    [1, 'down', undefined],
    [3, 'up', 'down'],
    [2, undefined, undefined],
  ]);
});

test.each([
  ['both are satisfied', 'b', 'w', 'white'],
  ['only the lower has a preference', '', 'b', 'black'],
  ['strong comes before mild', 'wb', 'b', 'black'],
  ['absolute comes before strong', 'b', 'wbb', 'black'],
  ['of two absolute, the wider difference', 'wwbb', 'bwbb', 'black'],
  ['the latest difference is swapped', 'bwwb', 'wbwb', 'black'],
  ['the games are lined up from the end', 'wb', 'bwwb', 'white'],
  ['at last the better-ranked decides', 'bw', 'bw', 'black'],
])('colours: %s', (_, higher, lower, color) => {
  expect(allocatedColor(record(higher), record(lower))).toBe(color);
});

test.each([
  ['wb', 'bw', 0],
  ['wb', 'bb', COLOR_FAULT.denied],
  ['b', 'bb', COLOR_FAULT.denied + COLOR_FAULT.strongDenied],
  ['wwbb', 'bb', COLOR_FAULT.denied + COLOR_FAULT.thriceRunning],
  ['bbwb', 'wbbwbb', COLOR_FAULT.denied + COLOR_FAULT.beyondTwo],
])('the faults of %s against %s', (higher, lower, faults) => {
  expect(colorFaults(record(higher), record(lower))).toBe(faults);
});
