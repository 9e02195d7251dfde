import { expect, test } from 'vitest';
import { chunks } from '../../src/support/chunks.js';
import type { BoardResult } from '../../src/tournament/board-result.js';
import { bracket, firstGame, knockoutRounds, matchState } from '../../src/tournament/knockout.js';

test('in any field the best seeds have the byes, and meet as late as they can', () => {
  for (let players = 2; players <= 300; players++) {
    let places = bracket(players);
    const byes = chunks(places, 2).filter((pair) => pair.includes(undefined));
    expect(new Set(byes.map(([seed]) => seed))).toEqual(new Set(byes.map((_, index) => index + 1)));
    for (let round = 0; round < knockoutRounds(players); round++) {
      places = chunks(places, 2).map((pair) => Math.min(...pair.filter((seed) => seed !== undefined)));
      expect(Math.max(...(places as number[]))).toBe(places.length);
    }
    expect(places).toEqual([1]);
  }
});

test.each([
  [1, '1-0', 1, '1v2'],
  [1, '1/2-1/2 1-0', 2, '1v2 2v1'],
  [1, '1/2-1/2 1/2-1/2 1/2-1/2', 1, '1v2 2v1 2v1'],
  [1, '1/2-1/2 1/2-1/2 1-0', 2, '1v2 2v1 2v1'],
  [1, 'void 1/2-1/2 void 0-1', 1, '1v2 1v2 2v1 2v1'],
  [1, '--', undefined, '1v2'],
  [2, '1-0 1/2-1/2', 1, '1v2 2v1'],
  [2, '1-0 1-0 void 1/2-1/2', 1, '1v2 2v1 2v1 2v1'],
  [2, '1-0 +-', 2, '1v2 2v1'],
  [2, '-+', 2, '1v2'],
] as const)('a match of %d with the results %s is won by seed %s', (regular, results, winner, colors) => {
  const games = [];
  let state: ReturnType<typeof matchState> = { kind: 'level', next: firstGame(2, 1, 1) };
  for (const result of results.split(' ') as BoardResult[]) {
    if (state.kind !== 'level') throw new Error('The match ended early');
    expect(matchState([...games, { ...state.next, result: undefined }], regular)).toEqual({
      kind: 'playing',
    });
    games.push({ ...state.next, result });
    state = matchState(games, regular);
  }
  expect(state).toEqual({ kind: 'over', winner });
  expect(games.map(({ white, black }) => `${white}v${black}`).join(' ')).toBe(colors);
});
