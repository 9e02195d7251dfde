import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { WebSocket } from 'ws';
import { FINAL_CLOSES, PING_INTERVAL } from '../../src/web/protocol.js';
import { Connection } from '../../src/web/server/connection.js';
import { Headcount } from '../../src/web/server/headcount.js';
import { LIMITS } from '../../src/web/server/limits.js';
import { LoopDelay } from '../../src/web/server/loop-delay.js';

/** Stands in for a socket, since these limits take thousands. */
class Line extends EventEmitter {
  bufferedAmount = 0;
  closedWith: number | undefined;
  readonly connection = new Connection(this as unknown as WebSocket, () => 0, new LoopDelay(() => 0));

  close(code: number) {
    this.closedWith = code;
  }

  send() {}
  terminate() {}
}

function join(headcount: Headcount, member: number, gameId = 1) {
  const line = new Line();
  const pass = {
    guildId: '1',
    kind: 'game',
    targetId: gameId,
    memberId: String(member),
    expiresAt: 1,
    nonce: '',
  };
  return { line, isIn: headcount.addMember(line.connection, pass) };
}

test("a member's oldest page makes way, whatever its game", () => {
  const headcount = new Headcount();
  const pages = Array.from({ length: LIMITS.socketsOfAMember + 2 }, (_, game) => join(headcount, 7, game));
  expect(
    pages.flatMap(({ line }, index) => (line.closedWith === FINAL_CLOSES.displaced ? index : [])),
  ).toEqual([0, 1]);
});

test('a full process first turns spectators away, then everyone, until someone leaves', () => {
  const headcount = new Headcount();
  const pages = Array.from({ length: LIMITS.sockets + 1 }, (_, member) => ({
    ...join(headcount, member),
    mayWatch: headcount.hasRoomForSpectator,
  }));
  expect(pages.filter(({ mayWatch }) => mayWatch)).toHaveLength(LIMITS.socketsForSpectators);
  expect(pages.filter(({ isIn }) => isIn)).toHaveLength(LIMITS.sockets);
  pages[0]!.line.emit('close');
  expect([join(headcount, -1).isIn, join(headcount, -2).isIn]).toEqual([true, false]);
});

test('a socket that takes nothing of what it is sent is closed', () => {
  const line = Object.assign(new Line(), { bufferedAmount: LIMITS.backlogBytes + 1 });
  line.connection.send({ type: 'ping', id: 1, lag: 0 });
  expect(line.closedWith).toBe(1013);
});

test('a socket that is still reading a long message outlasts its unanswered pings, and then no longer', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const line = new Line();
  line.connection.startPinging();
  for (let pings = 0; pings < 10; pings++) {
    vi.advanceTimersByTime(PING_INTERVAL);
    line.connection.forgivePings();
  }
  expect(line.closedWith).toBeUndefined();
  vi.advanceTimersByTime(4 * PING_INTERVAL);
  expect(line.closedWith).toBe(1013);
});
