import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { setPriority } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import type { History } from '../chess/history.js';
import { sameMove } from '../chess/move.js';
import { parseUci } from '../chess/notation/uci.js';
import { castlesAsInChess960, type Variant } from '../chess/variant.js';
import type { Program } from './programs.js';
import { type Line, parseInfo, positionCommand, uciVariant, withKnownTail } from './uci-text.js';

export interface Search {
  /** Its last position must have a legal move. */
  readonly history: History;
  readonly variant: Variant;
  /** The search ends at the first of these limits. */
  readonly milliseconds: number;
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  /** How many of the best moves to report: one by default. */
  readonly lines?: number | undefined;
  /** Searches of one game at one strength share this, and the hash table with it. Any other starts afresh. */
  readonly series?: string | symbol | undefined;
}

/** Best first. */
export type Lines = readonly [Line, ...Line[]];

/** How far past its time a search may run before the engine counts as hung. */
const GRACE_MS = 3000;
const LONGEST_MESSAGE = 65_536;
const LOW_PRIORITY = 5;

/** One engine process. After any failure it is dead, and every later call fails at once. */
export class UciProcess {
  name = 'an unnamed engine';
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly startTimeoutMs: number;
  private readonly started: Promise<void>;
  private readonly options = new Map<string, string | undefined>();
  /** It ignores any other name, and goes on with the variant that it had. */
  private variants: readonly string[] = ['chess'];
  private mostLines = 1;
  private series: Search['series'];
  private waiter: { onLine(line: string): void; onFailure(error: Error): void } | undefined;
  private failure: Error | undefined;

  constructor({ command, args, startTimeoutMs }: Program) {
    // The engine is given no settings: it has no use for the token.
    const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot };
    this.child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'], env });
    this.child.on('error', (error) => this.fail(`it cannot be run (${error.message})`));
    this.child.on('close', (code, signal) => this.fail(`it exited (${signal ?? code})`));
    this.child.stdin.on('error', () => {});
    this.child.once('spawn', () => this.yieldToTheBot());
    let partial = '';
    this.child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = (partial + chunk).split('\n');
      partial = lines.pop() ?? '';
      if (partial.length > LONGEST_MESSAGE) this.fail('it sent an endless line');
      for (const line of lines) this.waiter?.onLine(line.trim());
    });
    this.startTimeoutMs = startTimeoutMs;
    this.started = this.handshake(startTimeoutMs);
    this.started.catch(() => {});
  }

  get isDead(): boolean {
    return this.failure !== undefined;
  }

  async plays(variant: Variant): Promise<boolean> {
    await this.started;
    return variant === 'chess960'
      ? this.options.has('UCI_Chess960')
      : this.variants.includes(uciVariant(variant));
  }

  async search({ history, variant, milliseconds, depth, nodes, lines = 1, series }: Search): Promise<Lines> {
    await this.started;
    const isChess960 = variant === 'chess960' || castlesAsInChess960(history.start);
    this.setOption('UCI_Variant', uciVariant(variant));
    this.setOption('UCI_Chess960', String(isChess960));
    this.setOption('MultiPV', String(Math.min(lines, this.mostLines)));
    if (series === undefined || series !== this.series)
      await this.ask(['ucinewgame', 'isready'], 'readyok', this.startTimeoutMs);
    this.series = series;
    const limits = `movetime ${Math.round(milliseconds)}${depth ? ` depth ${depth}` : ''}${nodes ? ` nodes ${nodes}` : ''}`;
    const latest = new Map<number, string>();
    const answer = await this.ask(
      [positionCommand(history, isChess960), `go ${limits}`],
      'bestmove',
      milliseconds + GRACE_MS,
      (line) => {
        const rank = Number(/ multipv (\d{1,3}) /.exec(line)?.[1] ?? 1);
        // A bound comes from an unfinished pass, so the last whole pass is the better witness.
        if (rank <= lines && line.includes(' pv ') && !(latest.has(rank) && line.includes('bound ')))
          latest.set(rank, withKnownTail(line, latest.get(rank)));
      },
    );

    const { position } = history;
    const best = parseUci(position, answer.split(/\s+/)[1] ?? '');
    if (!best) throw this.fail('its move is not legal');
    const found = [...latest]
      .sort(([a], [b]) => a - b)
      .flatMap(([, line]) => parseInfo(line, position) ?? []);
    const first =
      found.find((line) => sameMove(line.moves[0]!, best)) ??
      (found[0] && { score: found[0].score, moves: [best] });
    if (!first) throw this.fail('it gave no evaluation');
    return [first, ...found.filter((line) => !sameMove(line.moves[0]!, best))];
  }

  stop(): void {
    this.fail('it was stopped');
  }

  private async handshake(timeoutMs: number): Promise<void> {
    await this.ask(['uci'], 'uciok', timeoutMs, (line) => {
      this.name = /^id name ([\w .-]{1,40})/.exec(line)?.[1]?.trim() ?? this.name;
      const option = /^option name (MultiPV|UCI_Chess960|UCI_Variant) /.exec(line)?.[1];
      if (option) this.options.set(option, undefined);
      if (option === 'UCI_Variant') this.variants = ['chess', ...line.split(' var ').slice(1)];
      if (option === 'MultiPV')
        this.mostLines = Number(/ max ([1-9]\d*)/.exec(line)?.[1] ?? Number.POSITIVE_INFINITY);
    });
    await this.ask(['isready'], 'readyok', timeoutMs);
  }

  private setOption(name: string, value: string): void {
    if (!this.options.has(name) || this.options.get(name) === value) return;
    this.options.set(name, value);
    this.child.stdin.write(`setoption name ${name} value ${value}\n`);
  }

  /** Sends commands, and resolves with the first line that begins with `awaited`. */
  private ask(
    commands: readonly string[],
    awaited: string,
    timeoutMs: number,
    onOther?: (line: string) => void,
  ): Promise<string> {
    if (this.failure) return Promise.reject(this.failure);
    const timer = setTimeout(() => this.fail(`it sent no ${awaited} in time`), timeoutMs);
    return new Promise<string>((resolve, reject) => {
      this.waiter = {
        onLine: (line) => (line.startsWith(awaited) ? resolve(line) : onOther?.(line)),
        onFailure: reject,
      };
      this.child.stdin.write(`${commands.join('\n')}\n`);
    }).finally(() => {
      clearTimeout(timer);
      this.waiter = undefined;
    });
  }

  private fail(reason: string): Error {
    this.failure ??= new Error(`The engine failed: ${reason}`);
    this.child.kill('SIGKILL');
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.waiter?.onFailure(this.failure);
    return this.failure;
  }

  private yieldToTheBot(): void {
    try {
      if (this.child.pid) setPriority(this.child.pid, LOW_PRIORITY);
    } catch {
      // It has exited already, or the system forbids it. Either way there is nothing to do.
    }
  }
}
