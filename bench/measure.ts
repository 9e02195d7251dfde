export interface Finding {
  readonly work: string;
  readonly rookery: string;
  readonly baseline: string;
  readonly ratio: string;
  readonly target: string;
}

/** CPU time on all of this process's threads, in milliseconds. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function wallMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The least value that this percentage of them does not exceed. */
export function percentile(values: readonly number[], percentage: number): number {
  return (
    Float64Array.from(values).toSorted()[Math.ceil((values.length * percentage) / 100) - 1] ?? Number.NaN
  );
}

/** Runs the contenders in turn, round after round, so that a busy moment hurts all alike. Returns their medians. */
export async function alternate(rounds: number, ...contenders: (() => Promise<number>)[]): Promise<number[]> {
  const samples = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) samples[index]?.push(await contender());
  }
  return samples.map(median);
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const kib = (bytes: number): string => `${(bytes / 1024).toFixed(1)} KiB`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;
