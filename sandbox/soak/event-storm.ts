// What is done to the bot while an event is played: requests fail, and a kill -9 follows some of its own posts.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../bot-process.js';
import type { Stage } from '../stage.js';
import type { Counts } from './counts.js';
import { disasters, requestFaults } from './faults.js';
import { type Half, SHARDS } from './half.js';
import { Weather } from './weather.js';

const LONGEST_MS = 20 * 60_000;
const AWAIT_POST_MS = 6000;
const LONGEST_DOWN_MS = 2000;

/** An event's members. */
export interface Field {
  readonly isOver: boolean;
  play(goesOn: () => boolean): Promise<void>;
}

interface Storm {
  readonly pick: (bound: number) => number;
  readonly counts: Counts;
  /** Nothing but the kills, which makes a run short. */
  readonly isKillsOnly?: boolean;
}

/** On the stage's own process. Every other kill is followed by another disaster. */
export async function stormOnOne(
  stage: Stage,
  field: Field,
  storm: Storm & { restartCommand: string | undefined },
): Promise<void> {
  const { pick, counts } = storm;
  const weather = weatherOf(stage, storm);
  const { 'kill -9': kill, ...others } = disasters(stage, weather, storm.restartCommand);
  const strikes = Object.entries(others);
  await whilePlaying(field, weather, async (turn) => {
    counts.add('kill -9');
    await someChange(stage, pick, kill!);
    await sleep(1000 + pick(2500));
    if (stage.hasExited) throw new Error(`The bot exited by itself: ${stage.output.slice(-2000)}`);
    if (turn % 2 === 1 || storm.isKillsOnly) return;
    const [name, strike] = strikes[(turn / 2) % strikes.length]!;
    counts.add(name);
    await strike();
  });
  await until('the gateway', () => stage.double.gateway.connectedShards.length > 0);
}

/** The two processes are killed in turn, and then together. */
export async function stormOnTwo(
  stage: Stage,
  halves: readonly Half[],
  field: Field,
  storm: Storm,
): Promise<void> {
  const { pick, counts } = storm;
  const strikes = Object.entries({
    'kill -9 of shard 0': halves.slice(0, 1),
    'kill -9 of shard 1': halves.slice(1),
    'kill -9 of both': halves,
  });
  await whilePlaying(field, weatherOf(stage, storm), async (turn) => {
    const [name, struck] = strikes[turn % strikes.length]!;
    counts.add(name);
    await someChange(stage, pick, () =>
      Promise.all(struck.map((half) => half.restart('SIGKILL', LONGEST_DOWN_MS))),
    );
    await sleep(1000 + pick(2500));
  });
  await until('the gateway', () => stage.double.gateway.connectedShards.length === SHARDS.length);
}

async function whilePlaying(
  field: Field,
  weather: Weather,
  strike: (turn: number) => Promise<void>,
): Promise<void> {
  const end = Date.now() + LONGEST_MS;
  let hasFailed = false;
  const goesOn = (): boolean => !field.isOver && !hasFailed && Date.now() < end;
  const striking = async (): Promise<void> => {
    for (let turn = 0; goesOn(); turn++) await strike(turn);
    weather.clear();
  };
  // Each has to stop before a failure is thrown, or a restart would leave a process behind.
  const ends = await Promise.allSettled(
    [field.play(goesOn), striking()].map((work) =>
      work.catch((error: unknown) => {
        hasFailed = true;
        throw error;
      }),
    ),
  );
  for (const ended of ends) if (ended.status === 'rejected') throw ended.reason;
}

function weatherOf({ double }: Stage, { pick, counts, isKillsOnly }: Storm): Weather {
  if (isKillsOnly) return new Weather(double, undefined);
  const faultFor = requestFaults(pick, counts.add);
  // To say that a message is gone, and to keep it, would be a lie that no bot could get round.
  return new Weather(double, (request) => {
    const fault = request.startsWith('DELETE') ? undefined : faultFor(request);
    const { world } = double;
    const message = fault?.code === 10008 && world.messages.get(/messages\/(\d+)/.exec(request)?.[1] ?? '');
    if (message) world.delete(message);
    return fault;
  });
}

/** Resolves within the request of one of the next few changes, so that the bot never hears its answer. */
function someChange(
  { double: { world } }: Stage,
  pick: (bound: number) => number,
  strike: () => Promise<unknown>,
): Promise<unknown> {
  let left = 1 + pick(12);
  return new Promise((resolve) => {
    const timer = setTimeout(fire, AWAIT_POST_MS);
    function onChange(): void {
      if (--left === 0) fire();
    }
    function fire(): void {
      clearTimeout(timer);
      world.off('change', onChange);
      resolve(strike());
    }
    world.on('change', onChange);
  });
}
