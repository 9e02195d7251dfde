import { parentPort, Worker } from 'node:worker_threads';

const QUEUE_LIMIT = 20;
const JOB_TIMEOUT_MS = 60_000;
const IDLE_MS = 15_000;

/** Runs jobs one at a time in a worker thread, which starts on demand and stops when idle. */
export class WorkerQueue<Job, Outcome> {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  /** `path` is a built module that calls `serveJobs`. */
  constructor(private readonly path: string) {}

  /** Undefined, at once, if too many jobs wait already. */
  submit(job: Job): Promise<Outcome> | undefined {
    if (this.waiting >= QUEUE_LIMIT) return undefined;
    this.waiting++;
    clearTimeout(this.idleTimer);
    const outcome = this.last.then(() => this.run(job));
    this.last = outcome
      .catch(() => this.stop())
      .finally(() => {
        if (--this.waiting === 0) this.idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
      });
    return outcome;
  }

  async stop(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private run(job: Job): Promise<Outcome> {
    this.worker ??= new Worker(this.path, { execArgv: [] });
    const { worker } = this;
    return new Promise<Outcome>((resolve, reject) => {
      const settle = (finish: () => void): void => {
        clearTimeout(timer);
        worker.off('message', onMessage).off('error', onError).off('exit', onExit);
        finish();
      };
      const onMessage = (outcome: Outcome): void => settle(() => resolve(outcome));
      const onError = (error: Error): void => settle(() => reject(error));
      const onExit = (): void => onError(new Error('The worker stopped'));
      const timer = setTimeout(() => onError(new Error('The worker took too long')), JOB_TIMEOUT_MS);
      worker.on('message', onMessage).on('error', onError).on('exit', onExit).postMessage(job);
    });
  }
}

/** The worker's side. A job that throws ends the worker, and the queue starts another. */
export function serveJobs(work: (job: never) => unknown): void {
  parentPort?.on('message', (job: unknown) => {
    void Promise.resolve(work(job as never)).then((outcome) => parentPort?.postMessage(outcome));
  });
}
