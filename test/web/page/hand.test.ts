import { expect, test } from 'vitest';
import { seat } from './seat.js';

test.each([
  ['two squares', '4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1', 'e1 g1', ['e1h1']],
  ['onto the rook', '4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1', 'e1 a1', ['e1a1']],
  ['not by three squares', '4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1', 'e1 b1', []],
  ['not by a step in Chess960', '4k3/8/8/8/8/8/8/5K1R w H - 0 1', 'f1 g1', ['f1g1']],
  ['onto the rook in Chess960', '4k3/8/8/8/8/8/8/5K1R w H - 0 1', 'f1 h1', ['f1h1']],
  ['not by tapping a king that would stay put', '4k3/8/8/8/8/8/8/6KR w H - 0 1', 'g1 g1', []],
])('castling: %s', (_, startFen, taps, moves) => {
  const { tap, sent } = seat({ startFen });
  tap(...taps.split(' '));
  expect(sent()).toEqual(moves);
});

test('a promotion waits for its piece, and can be called off', () => {
  const { tap, hand, sent } = seat({ startFen: '4k3/P7/8/8/8/8/8/4K3 w - - 0 1' });
  tap('a7', 'a8');
  hand.release();
  hand.promote('queen');
  expect(sent()).toEqual([]);
  tap('a7', 'a8');
  hand.promote('knight');
  expect(sent()).toEqual(['a7a8n']);
});

test("a piece stays in hand through the opponent's move, unless it is taken", () => {
  const kept = seat({ moves: 'e2e4 d7d5 g1f3' });
  kept.tap('e4');
  kept.receive('e2e4 d7d5 g1f3 e7e5');
  expect(kept.targets()).toEqual(['d5']);

  const taken = seat({ moves: 'e2e4 d7d5 g1f3' });
  taken.tap('e4');
  taken.receive('e2e4 d7d5 g1f3 d5e4');
  taken.tap('e5');
  expect([taken.hand.selected, taken.sent()]).toEqual([undefined, []]);
});

test("a premove may aim at one's own piece only where it could be a recapture", () => {
  const { tap, targets } = seat({ moves: 'e2e4 d7d5 b1c3' });
  tap('c3');
  expect(targets()).toContain('e4');
  expect(targets()).not.toContain('a2');
});

test('a premove to castle never becomes a capture on the same squares', () => {
  const { tap, receive, play, sent } = seat({ startFen: '4k2r/8/8/8/8/8/8/6KR b H - 0 1' });
  tap('g1', 'h1');
  expect(play.premove).toBeDefined();
  receive('h8h1');
  expect(sent()).toEqual([]);
});

test('nothing is moved by a spectator, or from an earlier position', () => {
  const watcher = seat({}, { side: null });
  watcher.tap('e2', 'e4');
  const player = seat({ moves: 'e2e4 e7e5' });
  player.play.stepTo(0);
  player.tap('d2', 'd4');
  player.play.stepTo(0);
  player.play.type('d4');
  expect([...watcher.requests, ...player.requests]).toEqual([]);
  expect(player.play.isSteppedBack).toBe(false);
});
