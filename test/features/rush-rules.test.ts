import { expect, test } from 'vitest';
import { restoreMove } from '../../src/chess/notation/stored-history.js';
import {
  arrive,
  COUNTDOWN,
  hold,
  join,
  LAST_CALL,
  pass,
  play,
  type Rush,
  skip,
  standingsOf,
  start,
  timeLeftAt,
} from '../../src/features/puzzles/rush/rules.js';
import type { RushMode } from '../../src/features/puzzles/values.js';
import { unwrap } from '../../src/support/result.js';
import { SECOND } from '../../src/support/time.js';
import { played } from '../helpers/chess.js';

/** After 1. f3, Black plays 1... e5 2. g4 Qh4#. */
const LINE = played('f3 e5 g4 Qh4');
const DECK = Array.from({ length: 60 }, (_, index) => index + 1);

function lobby(mode: RushMode, ids: readonly string[]) {
  const empty: Rush = { mode, phase: 'waiting', deck: [], elapsed: 0, players: [] };
  return ids.reduce((rush, id) => unwrap(join(rush, { id, name: id })), empty);
}

function running(mode: RushMode, deck = DECK) {
  const ids = mode === 'race' ? ['a', 'b'] : ['a'];
  return pass(arrive(unwrap(start(lobby(mode, ids), deck)), ids), COUNTDOWN);
}

const turnOf = (rush: Rush) => ({ userId: 'a', turn: rush.players[0]!.turn, time: rush.elapsed, lag: 0 });
const right = (rush: Rush) => unwrap(play(rush, turnOf(rush), LINE, LINE.moves[rush.players[0]!.plies]!));
const wrong = (rush: Rush) => unwrap(play(rush, turnOf(rush), LINE, restoreMove('a7a6')));
const secondsOf = (rush: Rush) => timeLeftAt(rush.players[0]!, rush.elapsed) / SECOND;

/** What each of 52 right moves in a row adds, where that is not `usual`. */
function gains(mode: RushMode, measure: (rush: Rush) => number, usual: number) {
  const found: Record<number, number> = {};
  for (let run = 1, rush = running(mode); run <= 52; run++) {
    const before = measure(rush);
    rush = right(rush);
    if (measure(rush) - before !== usual) found[run] = measure(rush) - before;
  }
  return found;
}

test('a Storm adds time for a run, and a race adds points', () => {
  expect(gains('storm', secondsOf, 0)).toEqual({ 5: 3, 12: 5, 20: 7, 30: 10, 40: 10, 50: 10 });
  expect(gains('race', ({ players }) => players[0]!.score, 1)).toEqual({ 5: 2, 12: 3, 20: 4, 30: 5 });
  expect(gains('race', secondsOf, 0)).toEqual({});
});

test('a Storm scores whole puzzles, and a wrong move costs ten seconds and the run', () => {
  const rush = right(right(right(running('storm'))));
  expect(rush.players[0]).toMatchObject({ score: 1, run: 3, puzzle: 1, plies: 3 });
  expect(wrong(rush).players[0]).toMatchObject({ score: 1, run: 0, puzzle: 2, plies: 1 });
  expect([secondsOf(rush), secondsOf(wrong(rush))]).toEqual([180, 170]);
});

test("a race's wrong move costs only the run, and its one skip keeps the run", () => {
  const rush = right(running('race'));
  expect([secondsOf(wrong(rush)), wrong(rush).players[0]]).toMatchObject([
    90,
    { score: 1, run: 0, puzzle: 1 },
  ]);
  const skipped = unwrap(skip(rush, turnOf(rush)));
  expect(skipped.players[0]).toMatchObject({ score: 1, run: 1, puzzle: 1, plies: 1 });
  expect(skip(skipped, turnOf(skipped))).toMatchObject({ refusal: { code: 'no-skip' } });
});

test('a move counts by when it was made, less its lag, and the end waits for one', () => {
  const late = pass(running('race'), 90 * SECOND + 200);
  const made = (time: number, lag = 0) => play(late, { ...turnOf(late), time, lag }, LINE, LINE.moves[1]!).ok;
  expect([made(late.elapsed - 201), made(late.elapsed - 200), made(late.elapsed, 300)]).toEqual([
    true,
    false,
    true,
  ]);
  expect([late.phase, pass(late, LAST_CALL).phase]).toEqual(['running', 'over']);
});

test('any number of outages costs nothing, and revives no clock that has run out', () => {
  let rush = running('race');
  for (let outages = 0; outages < 8; outages++)
    rush = pass(arrive(pass(hold(rush), outages * SECOND), ['a', 'b']), COUNTDOWN + 10 * SECOND);
  expect(secondsOf(rush)).toBe(10);
  expect(pass(hold(pass(rush, 10 * SECOND)), LAST_CALL).phase).toBe('over');
});

test('it ends with its last puzzle', () => {
  expect(pass(right(right(running('storm', [1]))), 0).phase).toBe('over');
});

test('a race takes two to ten, and equal scores share a rank', () => {
  expect(start(lobby('race', ['a']), DECK)).toMatchObject({ refusal: { code: 'too-few-racers' } });
  const full = lobby('race', 'abcdefghij'.split(''));
  expect(join(full, { id: 'k', name: 'k' })).toMatchObject({ refusal: { code: 'race-full' } });
  const players = full.players.slice(0, 4).map((one, index) => ({ ...one, score: [1, 5, 5, 0][index]! }));
  const ranks = standingsOf({ ...full, players }).map(({ userId, rank }) => userId + rank);
  expect(ranks).toEqual(['b1', 'c1', 'a3', 'd4']);
});
