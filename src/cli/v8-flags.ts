import { setFlagsFromString } from 'node:v8';

/** On a machine with much memory V8 lets garbage pile up, and it spends 30 MB on optimising Prisma's query compiler. */
export function keepMemorySmall(): void {
  const set = (): void =>
    setFlagsFromString('--liftoff-only --heap-growing-percent=25 --semi-space-growth-factor=1');
  set();
  // V8 puts the growth factor back whenever a thread starts.
  process.on('worker', (worker) => worker.once('online', set));
}

/** A move runs much code a few times each. V8 would optimise it all, which costs more than it saves. */
export function optimiseOnlyHotCode(): void {
  setFlagsFromString('--interrupt-budget=1000000');
}
