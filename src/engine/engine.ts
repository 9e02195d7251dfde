import { setImmediate } from 'node:timers/promises';
import type { Variant } from '../chess/variant.js';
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
  /** The variants that each program has been found not to play. */
  private readonly unplayed = new Map<Program, Set<Variant>>();
  private analysing: Search['series'];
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

  isBundled(purpose: Purpose, variant: Variant): boolean {
    return this.programFor(purpose, variant) === BUNDLED;
  }

  /** The name that the engine gave itself, once it has run. */
  nameOf(purpose: Purpose, variant: Variant = 'standard'): string {
    return this.running.get(this.programFor(purpose, variant))?.process.name ?? 'an engine';
  }

  /** Starts the process ahead of its first search. */
  warmUp(purpose: Purpose, variant: Variant): void {
    if (!this.isStopped) this.processOf(this.programFor(purpose, variant));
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
      const job = purpose === 'play' ? this.queues.play.shift() : this.nextAnalysis();
      if (!job) break;
      await this.persist(purpose, job.search).then(job.resolve, job.reject);
      // Lets whoever has just been answered queue the next search of their series.
      await setImmediate();
    }
    this.isWorking = false;
    this.searching = undefined;
  }

  /** A series goes on to its end, since taking turns would clear the hash table at every search. */
  private nextAnalysis(): Job | undefined {
    const queue = this.queues.analysis;
    const inSeries = queue.findIndex(({ search }) => search.series && search.series === this.analysing);
    const [job] = queue.splice(Math.max(0, inSeries), 1);
    this.analysing = job?.search.series;
    return job;
  }

  /** Tries the engine, then a new process of it, then the bundled one. */
  private async persist(purpose: Purpose, search: Search): Promise<Lines> {
    for (let attempt = 1; ; attempt++) {
      if (this.isStopped) throw new Error('The engine has been stopped');
      const program = this.programFor(purpose, search.variant);
      this.searching = program;
      try {
        const process = this.processOf(program);
        if (program === BUNDLED || (await process.plays(search.variant))) return await process.search(search);
        this.unplayed.set(program, new Set(this.unplayed.get(program)).add(search.variant));
        return this.persist(purpose, search);
      } catch (error) {
        this.retire(program);
        if (!this.isStopped) this.options.onFailure?.(error);
        if (attempt >= 2 && program === BUNDLED) throw error;
        if (attempt >= 2) this.benchedUntil.set(program, Date.now() + BENCHED_MS);
      }
    }
  }

  private programFor(purpose: Purpose, variant: Variant): Program {
    const program = this.programs[purpose];
    const isBenched = Date.now() < (this.benchedUntil.get(program) ?? 0);
    return isBenched || this.unplayed.get(program)?.has(variant) ? BUNDLED : program;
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
