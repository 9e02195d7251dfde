import type { Bot } from '../../src/app/bot.js';
import type { Game } from '../../src/db/generated/sqlite/client.js';
import type { DiscordDouble } from '../discord/double.js';
import type { Exchange } from '../discord/interactions.js';
import type { Control, Member, OptionValues } from '../discord/member.js';
import type { Channel, Choice, Guild, Message } from '../discord/model.js';
import type { SiteDoubles } from '../sites/doubles.js';
import { Cast } from './cast.js';
import { Dice } from './dice.js';
import { MESSAGE_CHECKS } from './message-checks.js';
import { RECORD_CHECKS } from './record-checks.js';
import { isRefused } from './refusals.js';
import type { Check, Step } from './step.js';
import { changedTables, readTables, type Tables } from './tables.js';

/** The real bot against the double, with a clock that moves only when it is told to. */
export interface Premises {
  readonly bot: Bot;
  readonly double: DiscordDouble;
  readonly sites: SiteDoubles;
  readonly guild: Guild;
  readonly errors: string[];
  time: number;
  restart(downtime: number): Promise<void>;
}

export const CHECKS = { ...MESSAGE_CHECKS, ...RECORD_CHECKS };

const STEPS_RECALLED = 25;
const MOST_POLLS = 50;

/** Takes one step at a time, lets the bot come to rest, and then checks every rule. A breach is thrown. */
export class Simulation {
  readonly dice: Dice;
  readonly cast: Cast;
  steps = 0;
  /** How often each thing has happened. */
  readonly counts = new Map<string, number>();
  private readonly checks: Record<string, Check> = { ...CHECKS };
  private lastGameId = 0;
  private tables: Tables = new Map();
  private readonly seen = new WeakMap<Message, Pick<Message, 'content' | 'components'>>();
  private readonly journal: string[] = [];

  constructor(
    readonly premises: Premises,
    private readonly seed: number,
  ) {
    this.dice = new Dice(seed);
    this.cast = new Cast(premises.double, premises.guild);
  }

  alsoCheck(check: Check): void {
    this.checks['the further check'] = check;
  }

  count(kind: string): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
  }

  /** Each of these gives the messages that the step made or changed. */
  send(
    member: Member,
    channel: Channel,
    path: string,
    values: OptionValues = {},
  ): Promise<readonly Message[]> {
    return this.gesture(member, channel, `/${path}`, shown(values), () => [
      member.send(channel, path, values),
    ]);
  }

  tap(member: Member, message: Message, control: Control, times = 1): Promise<readonly Message[]> {
    const channel = this.premises.double.world.channels.get(message.channel_id)!;
    return this.gesture(member, channel, 'tap', `${control.label} (${control.customId}) ×${times}`, () =>
      Array.from({ length: times }, () => member.press(message, control)),
    );
  }

  useOn(member: Member, message: Message, name: string): Promise<readonly Message[]> {
    const channel = this.premises.double.world.channels.get(message.channel_id)!;
    return this.gesture(member, channel, name, JSON.stringify(message.content.slice(0, 200)), () => [
      member.sendOn(message, name),
    ]);
  }

  async suggest(
    member: Member,
    channel: Channel,
    path: string,
    values: OptionValues,
  ): Promise<readonly Choice[]> {
    const what = `${this.who(member, channel)} types /${path} ${shown(values)}`;
    return (await this.step('autocomplete', what, member, () => member.suggest(channel, path, values)))
      .suggested;
  }

  async pass(milliseconds: number): Promise<void> {
    await this.step('time', `${milliseconds} ms pass`, undefined, async () => {
      this.premises.time += milliseconds;
    });
  }

  async restart(downtime: number): Promise<void> {
    await this.step('restart', `a restart of ${downtime} ms`, undefined, () =>
      this.premises.restart(downtime),
    );
  }

  /** `act` may give the suggestions that it was offered. */
  async step(
    kind: string,
    what: string,
    member: Member | undefined,
    act: () => Promise<readonly Choice[] | void>,
  ): Promise<Step> {
    const { double, errors } = this.premises;
    const before = this.tables;
    let suggested: readonly Choice[] = [];
    this.journal.push(`${++this.steps}. ${what}`);
    const wasRefused = await isRefused(async () => {
      suggested = (await act().catch((error: unknown) => void errors.push(String(error)))) ?? [];
      await this.comeToRest();
    });
    const step: Step = {
      db: this.premises.bot.db,
      world: double.world,
      cast: this.cast,
      memberId: member?.id,
      isRefused: wasRefused,
      changed: changedTables(before, this.tables),
      newGames: await this.newGames(),
      now: this.premises.time,
      said: this.news(),
      suggested,
      errors: [...errors.splice(0), ...double.violations.splice(0)],
    };
    for (const { content } of step.said) this.journal.push(`     ${JSON.stringify(content.slice(0, 200))}`);
    this.count(wasRefused ? `${kind} refused` : kind);
    await this.check(step);
    return step;
  }

  private async gesture(
    member: Member,
    channel: Channel,
    kind: string,
    details: string,
    send: () => readonly Exchange[],
  ): Promise<readonly Message[]> {
    const what = `${this.who(member, channel)}: ${kind} ${details}`;
    const step = await this.step(kind, what, member, async () => {
      await Promise.all(send().map(({ acknowledged }) => acknowledged));
    });
    return step.said;
  }

  private who({ user }: Member, channel: Channel): string {
    return `${JSON.stringify(user.global_name)} in ${this.cast.isHidden(channel) ? 'hidden' : 'open'} ${channel.id}`;
  }

  /** One piece of owed work leads to another, so the bot is polled until a poll changes nothing. */
  private async comeToRest(): Promise<void> {
    const { bot, errors } = this.premises;
    for (let polls = 0; polls < MOST_POLLS; polls++) {
      await bot.settle();
      const before = this.tables;
      this.tables = await readTables(bot.db);
      if (changedTables(before, this.tables).length === 0) return;
    }
    errors.push(`The bot was still writing after ${MOST_POLLS} polls`);
  }

  private async newGames(): Promise<Game[]> {
    const games = await this.premises.bot.db.game.findMany({ where: { id: { gt: this.lastGameId } } });
    this.lastGameId = Math.max(this.lastGameId, ...games.map(({ id }) => id));
    return games;
  }

  private news(): Message[] {
    return [...this.premises.double.world.messages.values()].filter((message) => {
      const { content, components, author } = message;
      if (author) return false;
      const was = this.seen.get(message);
      this.seen.set(message, { content, components });
      return was?.content !== content || was.components !== components;
    });
  }

  private async check(step: Step): Promise<void> {
    const breaches: string[] = [];
    for (const [rule, check] of Object.entries(this.checks))
      breaches.push(...(await check(step)).map((breach) => `Broken: ${rule}: ${breach}`));
    this.journal.splice(0, this.journal.length - STEPS_RECALLED);
    if (breaches.length > 0)
      throw new Error([...breaches, `Seed ${this.seed}, after:`, ...this.journal].join('\n'));
  }
}

function shown(values: OptionValues): string {
  return Object.entries(values)
    .map(
      ([name, value]) =>
        `${name}:${JSON.stringify(typeof value !== 'object' ? value : 'user' in value ? value.user.global_name : value.id)}`,
    )
    .join(' ');
}
