import type { Piscina } from 'piscina';
import { packageFile } from './package-file.js';

const JOB_TIMEOUT_MS = 60_000;
const IDLE_MS = 15_000;

/** One thread for all long computing, since each costs tens of megabytes. It starts on demand and stops when idle. */
export class WorkerThread {
  private pool: Promise<Piscina> | undefined;

  /** `module` is a built file of the package, whose default export is `Work`. */
  async run<Work extends (job: never) => unknown>(
    module: string,
    job: Parameters<Work>[0],
  ): Promise<Awaited<ReturnType<Work>>> {
    this.pool ??= import('piscina').then(
      ({ Piscina }) =>
        new Piscina({
          minThreads: 0,
          maxThreads: 1,
          idleTimeout: IDLE_MS,
          execArgv: [],
          atomics: 'disabled',
          recordTiming: false,
        }),
    );
    const options = { filename: packageFile(module), signal: AbortSignal.timeout(JOB_TIMEOUT_MS) };
    return (await (await this.pool).run(job, options)) as Awaited<ReturnType<Work>>;
  }

  async stop(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}
