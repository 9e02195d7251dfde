import { setFlagsFromString } from 'node:v8';

/** On a machine with much memory V8 lets garbage pile up, and it spends 30 MB on optimising Prisma's query compiler. */
export function keepMemorySmall(): void {
  for (const flag of ['--liftoff-only', '--heap-growing-percent=25', '--semi-space-growth-factor=1'])
    setFlagsFromString(flag);
}
