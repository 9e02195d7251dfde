import { WorkerThread } from '../../src/support/worker-thread.js';

/**
 * Starting a thread and loading its module costs more than most tests, and a job leaves nothing behind in it. So the
 * bots of one process share a thread for each kind of job. A bot that is `launch`ed has its own.
 */
export function shareWorkerThreads() {
  const run = Reflect.get(WorkerThread.prototype, 'run');
  const threads = new Map<string, WorkerThread>();
  WorkerThread.prototype.run = (module, ...job) => {
    if (!threads.has(module)) threads.set(module, new WorkerThread());
    return run.call(threads.get(module), module, ...job) as never;
  };
}
