import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { LiveClient } from '../sandbox/live-client.js';
import type { Stage } from '../sandbox/stage.js';
import { SECOND } from '../src/support/time.js';
import type { GameUpdate } from '../src/web/page/wording/game.js';
import type { StudyUpdate } from '../src/web/page/wording/study.js';
import type { Ping } from '../src/web/protocol.js';

/** Each game is first played to a ply of its own below this, so that young and old games are measured together. */
const LONGEST_HEAD_START = 40;
const WARM_UP_SECONDS = 5;
const MEASURED_SECONDS = 30;
const AT_ONCE = 20;
/** A move that has not arrived this long after the last was due never does. */
const PATIENCE = 60 * SECOND;

export const MOST_PLIES = LONGEST_HEAD_START + WARM_UP_SECONDS + MEASURED_SECONDS;

export interface Traffic {
  /** One for each measured move, and infinite for one that never arrived. */
  readonly waits: readonly number[];
  /** How far behind its schedule this process was with each. */
  readonly slips: readonly number[];
  readonly cpuMsAMove: number;
  readonly peakMb: number;
}

/** Two sockets that play a script. */
export class Pair {
  /** The plies that have reached the opponent. */
  plies = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sockets: readonly LiveClient[],
    readonly script: readonly string[],
    private readonly holds: (message: GameUpdate | Ping | StudyUpdate, moves: string) => boolean,
  ) {}

  /** The wait for the next move. It counts from now, even if the move must first wait for the one before it. */
  move(): Promise<number> {
    const start = performance.now();
    const wait = this.last.then(() => this.deliver()).then((arrivedAt) => arrivedAt - start);
    this.last = wait;
    return wait;
  }

  private deliver(): Promise<number> {
    const [mover, opponent] = this.plies % 2 === 0 ? this.sockets : this.sockets.toReversed();
    const moves = this.script.slice(0, this.plies + 1).join(' ');
    return new Promise((resolve) => {
      opponent!.onMessage = (message) => {
        if (!this.holds(message, moves)) return;
        resolve(performance.now());
        opponent!.onMessage = () => {};
        this.plies++;
      };
      void mover!.move(this.script[this.plies]!).then((answer) => {
        if (answer?.kind !== 'done') resolve(Number.POSITIVE_INFINITY);
      });
    });
  }
}

/** For setting up, which would otherwise be a burst of its own. */
export function fewAtOnce<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  return new PQueue({ concurrency: AT_ONCE }).addAll(
    Array.from({ length: count }, (_, index) => () => work(index)),
  );
}

/** Every pair moves once a second, each at its own moment of the second. */
export async function playOnSchedule(stage: Stage, pairs: readonly Pair[]): Promise<Traffic> {
  await fewAtOnce(pairs.length, async (index) => {
    for (let ply = 0; ply < index % LONGEST_HEAD_START; ply++) await pairs[index]!.move();
  });

  const warmUpMoves = WARM_UP_SECONDS * pairs.length;
  const measuredMoves = MEASURED_SECONDS * pairs.length;
  const waits = Array.from({ length: measuredMoves }, () => Number.POSITIVE_INFINITY);
  const slips: number[] = [];
  const arrivals: Promise<unknown>[] = [];
  const start = performance.now();
  let cpuMsBefore = 0;
  for (let turn = 0; turn < warmUpMoves + measuredMoves; turn++) {
    const due = start + (turn * SECOND) / pairs.length;
    if (due > performance.now()) await sleep(due - performance.now());
    if (turn === warmUpMoves) cpuMsBefore = stage.usage().cpuMs;
    const wait = pairs[turn % pairs.length]!.move();
    if (turn < warmUpMoves) continue;
    slips.push(Math.max(0, performance.now() - due));
    arrivals.push(wait.then((length) => (waits[turn - warmUpMoves] = length)));
  }
  await Promise.race([Promise.all(arrivals), sleep(PATIENCE, undefined, { ref: false })]);
  const cpuMsAMove = (stage.usage().cpuMs - cpuMsBefore) / waits.filter(Number.isFinite).length;
  return { waits: [...waits], slips, cpuMsAMove, peakMb: stage.peakMb() };
}
