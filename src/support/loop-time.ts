// Counts the event loop's time to whoever it is spent for, across every `await` of their work.

import { promiseHooks } from 'node:v8';
import type { Now } from './time.js';

export interface Payer {
  readonly stopwatch: Now;
  /** For one stretch in which the event loop did nothing else. */
  charge(milliseconds: number): void;
}

const PAYER = Symbol('payer');
type Tagged = Promise<unknown> & { [PAYER]?: Payer };

let current: Payer | undefined;
let since = 0;
let isHooked = false;

/** The work's promises are the payer's. A timer's or a socket's callback is nobody's, so no charge outlives the work. */
export function atCostOf<T>(payer: Payer | undefined, work: () => T): T {
  if (payer) hook();
  const outer = current;
  switchTo(payer);
  try {
    return work();
  } finally {
    switchTo(outer);
  }
}

/** For a queue, which would else start a job at the cost of whoever's has just ended. */
export function keepingPayer<T>(work: () => T): () => T {
  const payer = current;
  return () => atCostOf(payer, work);
}

function hook(): void {
  if (isHooked) return;
  isHooked = true;
  promiseHooks.createHook({
    init(promise: Tagged) {
      if (current) promise[PAYER] = current;
    },
    before: (promise: Tagged) => switchTo(promise[PAYER]),
    after: () => switchTo(undefined),
  });
}

function switchTo(payer: Payer | undefined): void {
  if (payer === current) return;
  current?.charge(current.stopwatch() - since);
  current = payer;
  if (payer) since = payer.stopwatch();
}
