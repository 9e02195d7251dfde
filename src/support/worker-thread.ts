import type { Piscina } from 'piscina';
import { packageFile } from './package-file.js';

const JOB_TIMEOUT_MS = 60_000;
const IDLE_MS = 5000;

/** Left alone, the thread's garbage would take as much room as the whole bot. */
const HEAP = { maxYoungGenerationSizeMb: 6 };

/** For long computing that cannot go in steps. It is one thread, which runs only while it is needed: each costs tens of megabytes. */
export class WorkerThread {
  private pool: Promise<Piscina> | undefined;

  constructor(private readonly idleMs = IDLE_MS) {}

  /** `module` is a built file of the package, whose default export is `Work`. What is transferred is not copied. */
  async run<Work extends (job: never) => unknown>(
    module: string,
    job: Parameters<Work>[0],
    transferList: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<Work>>> {
    this.pool ??= import('piscina').then(
      ({ Piscina }) =>
        new Piscina({
          minThreads: 0,
          maxThreads: 1,
          idleTimeout: this.idleMs,
          resourceLimits: HEAP,
          execArgv: [],
          atomics: 'disabled',
          recordTiming: false,
        }),
    );
    const options = {
      filename: packageFile(module),
      transferList,
      signal: AbortSignal.timeout(JOB_TIMEOUT_MS),
    };
    return (await (await this.pool).run(job, options)) as Awaited<ReturnType<Work>>;
  }

  async stop(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}
