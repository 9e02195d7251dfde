import { BUNDLED, type Program, type Programs } from './programs.js';
import { type Lines, type Search, UciProcess } from './uci-process.js';
import { isFitForEngine } from './uci-text.js';

export type Purpose = keyof Programs;

export interface EngineOptions {
  /** Told of each failure, before the engine is replaced. */
  readonly onFailure?: (error: unknown) => void;
  readonly idleMs?: number;
}

interface Job {
  readonly search: Search;
  readonly resolve: (lines: Lines) => void;
  readonly reject: (error: unknown) => void;
}

interface Running {
  readonly process: UciProcess;
  readonly idle: NodeJS.Timeout;
}

export const ENGINE_QUEUE_LIMIT = 100;
const IDLE_MS = 180_000;
/** How long the bundled engine stands in for one that has failed twice running. */
const BENCHED_MS = 60_000;

/** Runs one search at a time, so engines take one core at most. Game moves go before analysis. */
export class Engine {
  private readonly queues: Record<Purpose, Job[]> = { play: [], analysis: [] };
  private readonly running = new Map<Program, Running>();
  private readonly benchedUntil = new Map<Program, number>();
  private searching: Program | undefined;
  private isWorking = false;
  private isStopped = false;

  constructor(
    private readonly programs: Programs,
    private readonly options: EngineOptions = {},
  ) {}

  get waitingMoves(): number {
    return this.queues.play.length;
  }

  get processCount(): number {
    return this.running.size;
  }

  isBundled(purpose: Purpose): boolean {
    return this.programs[purpose] === BUNDLED;
  }

  /** The name that the engine gave itself, once it has run. */
  nameOf(purpose: Purpose): string {
    return this.running.get(this.programFor(purpose))?.process.name ?? 'an engine';
  }

  /** Starts the process ahead of its first search. */
  warmUp(purpose: Purpose): void {
    if (!this.isStopped) this.processOf(this.programFor(purpose));
  }

  search(purpose: Purpose, search: Search): Promise<Lines> {
    return new Promise((resolve, reject) => {
      if (!isFitForEngine(search.history.position)) throw new Error('That position is not fit for an engine');
      if (this.queues[purpose].length >= ENGINE_QUEUE_LIMIT) throw new Error('The engine queue is full');
      this.queues[purpose].push({ search, resolve, reject });
      if (!this.isWorking) void this.work();
    });
  }

  /** Fails the searches that are under way or waiting. */
  stop(): void {
    this.isStopped = true;
    for (const program of this.running.keys()) this.retire(program);
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (;;) {
      const purpose = this.queues.play.length > 0 ? 'play' : 'analysis';
      const job = this.queues[purpose].shift();
      if (!job) break;
      await this.persist(purpose, job.search).then(job.resolve, job.reject);
    }
    this.isWorking = false;
    this.searching = undefined;
  }

  /** Tries the engine, then a new process of it, then the bundled one. */
  private async persist(purpose: Purpose, search: Search): Promise<Lines> {
    for (let attempt = 1; ; attempt++) {
      if (this.isStopped) throw new Error('The engine has been stopped');
      const program = this.programFor(purpose);
      this.searching = program;
      try {
        return await this.processOf(program).search(search);
      } catch (error) {
        this.retire(program);
        if (!this.isStopped) this.options.onFailure?.(error);
        if (attempt >= 2 && program === BUNDLED) throw error;
        if (attempt >= 2) this.benchedUntil.set(program, Date.now() + BENCHED_MS);
      }
    }
  }

  private programFor(purpose: Purpose): Program {
    const program = this.programs[purpose];
    return Date.now() < (this.benchedUntil.get(program) ?? 0) ? BUNDLED : program;
  }

  private processOf(program: Program): UciProcess {
    if (this.running.get(program)?.process.isDead) this.retire(program);
    const entry: Running = this.running.get(program) ?? {
      process: new UciProcess(program),
      idle: setTimeout(
        () => (program === this.searching ? entry.idle.refresh() : this.retire(program)),
        this.options.idleMs ?? IDLE_MS,
      ),
    };
    this.running.set(program, entry);
    entry.idle.refresh();
    return entry.process;
  }

  private retire(program: Program): void {
    const entry = this.running.get(program);
    clearTimeout(entry?.idle);
    entry?.process.stop();
    this.running.delete(program);
  }
}
