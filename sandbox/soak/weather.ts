import { setTimeout as sleep } from 'node:timers/promises';
import type { DiscordDouble, Fault } from '../discord/double.js';

const SPELL_MS = 8000;
const SLOW_REQUEST_MS = 1200;

type Inject = (request: string) => Fault | undefined | Promise<Fault | undefined>;

/** Spells in which all of Discord is slow, failing, silent or closed to the bot, or one server is out. Between them, requests meet the everyday faults. */
export class Weather {
  private isOut = false;
  private isInSpell = false;

  constructor(
    private readonly double: DiscordDouble,
    private everyday: Inject | undefined,
  ) {
    double.inject = everyday;
  }

  /** Whether a move could be sent and answered just now. */
  get isPlayable(): boolean {
    return !this.isOut && this.double.gateway.connectedShards.length > 0;
  }

  /** Whether the bot or its database is down. Discord's own outages do not stop a game on the live board. */
  get isRestarting(): boolean {
    return this.isOut && !this.isInSpell;
  }

  slow(): Promise<void> {
    return this.spell((request) => sleep(SLOW_REQUEST_MS).then(() => this.everyday?.(request)));
  }

  failing(): Promise<void> {
    return this.outage(() => this.spell(() => ({ status: 503 })));
  }

  /** The bot's address is banned. */
  banned(): Promise<void> {
    const end = Date.now() + SPELL_MS;
    const ban = (): Fault => ({ status: 429, retryAfter: Math.ceil((end - Date.now()) / 1000) });
    return this.outage(() => this.spell(ban));
  }

  /** `begin` takes a server out, and returns what brings it back. */
  serverOut(begin: () => () => void): Promise<void> {
    return this.outage(async () => {
      const end = begin();
      await this.spell((request) => this.everyday?.(request));
      end();
    });
  }

  silent(): Promise<void> {
    return this.outage(async () => {
      const letThrough = this.double.gateway.silence();
      const over = sleep(SPELL_MS);
      await this.spell(() => over.then(() => undefined));
      letThrough();
    });
  }

  /** Counts the time that this takes as time in which nobody could play. */
  async outage(cause: () => Promise<unknown>): Promise<void> {
    this.isOut = true;
    await cause();
    this.isOut = false;
  }

  clear(): void {
    this.everyday = undefined;
    this.double.inject = undefined;
  }

  private async spell(inject: Inject): Promise<void> {
    this.double.inject = inject;
    this.isInSpell = true;
    await sleep(SPELL_MS);
    this.isInSpell = false;
    this.double.inject = this.everyday;
  }
}
