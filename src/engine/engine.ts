import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Variant } from '../chess/variant.js';
import { FairQueue, type Requester } from '../support/fair-queue.js';
import { HumanModel } from './human-model.js';
import { BUNDLED, type Program, type Programs } from './programs.js';
import { type Lines, type Search, UciProcess } from './uci-process.js';
import { isFitForEngine } from './uci-text.js';

export type Purpose = keyof Programs;

export interface EngineOptions {
  /** Told of each failure, before the engine is replaced. */
  readonly onFailure?: (error: unknown) => void;
  readonly idleMs?: number;
}

interface Running {
  readonly process: UciProcess;
  readonly idle: NodeJS.Timeout;
}

export const ENGINE_QUEUE_LIMIT = 100;
const IDLE_MS = 180_000;
/** How long the bundled engine stands in for one that has failed twice running. */
const BENCHED_MS = 60_000;

const PRIORITIES = { play: 2, series: 1, analysis: 0 };

/** For searches that are on no member's behalf, as at the command line. */
const NOBODY: Requester = { guildId: '', member: { id: '' } };

/** Runs one search at a time, so engines take one core at most. Game moves take turns, and go before analysis. */
export class Engine {
  /** It is had with the engine, since what people would play is help too. */
  readonly human = new HumanModel(IDLE_MS);
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly moves = new FairQueue(1);
  private readonly running = new Map<Program, Running>();
  private readonly benchedUntil = new Map<Program, number>();
  /** The variants that each program has been found not to play. */
  private readonly unplayed = new Map<Program, Set<Variant>>();
  private analysing: Search['series'];
  private searching: Program | undefined;

  private isStopped = false;

  constructor(
    private readonly programs: Programs,
    private readonly options: EngineOptions = {},
  ) {}

  /** How many moves stand between this member and their last reply: their own, and one of each other member. */
  movesAhead(requester: Requester = NOBODY): number {
    const own = this.moves.load(requester).member;
    return own + this.moves.busyMembers - Math.min(own, 1);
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

  async search(purpose: Purpose, search: Search, requester: Requester = NOBODY): Promise<Lines> {
    if (!isFitForEngine(search.history.position)) throw new Error('That position is not fit for an engine');
    const waiting = purpose === 'play' ? this.moves.load(requester).all : this.queue.size;
    if (waiting >= ENGINE_QUEUE_LIMIT) throw new Error('The engine queue is full');
    if (purpose === 'play')
      return this.moves.add(requester, () => this.enqueue('play', search, PRIORITIES.play));
    // A series goes on to its end, since taking turns would clear the hash table at every search.
    return this.enqueue(
      'analysis',
      search,
      search.series && search.series === this.analysing ? PRIORITIES.series : PRIORITIES.analysis,
    );
  }

  /** Fails the searches that are under way or waiting. */
  stop(): void {
    this.isStopped = true;
    void this.human.stop();
    for (const program of this.running.keys()) this.retire(program);
  }

  private enqueue(purpose: Purpose, search: Search, priority: number): Promise<Lines> {
    return new Promise((resolve, reject) => {
      const job = async (): Promise<void> => {
        if (purpose === 'analysis') this.analysing = search.series;
        await this.persist(purpose, search).then(resolve, reject);
        this.searching = undefined;
        // Lets whoever has just been answered queue their next search.
        await setImmediate();
      };
      void this.queue.add(job, { priority });
    });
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
