import { expect, onTestFinished } from 'vitest';
import { DiscordDouble } from '../../sandbox/discord/double.js';
import { Member } from '../../sandbox/discord/member.js';
import type { Channel } from '../../sandbox/discord/model.js';
import { buildQuickEngine } from '../../sandbox/simulation/build-engine.js';
import { SiteDoubles } from '../../sandbox/sites/doubles.js';
import { isBoard, Table } from '../../sandbox/table.js';
import { type Bot, startBot } from '../../src/app/bot.js';
import { parseConfig } from '../../src/app/config.js';
import { createLogger } from '../../src/app/log.js';
import { TRANSIT_ALLOWANCE } from '../../src/game/clock.js';
import { clocksOf } from '../../src/support/time.js';
import { english } from '../../src/text/english.js';
import { migratedDatabaseUrl, scratchDatabaseUrl, scratchFolder } from './scratch.js';
import { shareWorkerThreads } from './shared-threads.js';

shareWorkerThreads();

/** Real time, without what this process has spent waiting for a core: a busy machine is not a slow bot. */
function ownTime() {
  const { user, system } = process.cpuUsage();
  return performance.eventLoopUtilization().idle + (user + system) / 1000;
}

/** The real bot, on a real database, in one server of the double, with a clock that only the test moves. */
export class Club {
  reader = english;
  time = Date.UTC(2027, 0, 4, 12);
  /** How far the clock of the bot's machine is ahead of the true time. */
  systemClockError = 0;
  /** The bot's measure of its own work and stalls. Unless a test moves it, both take no time. */
  stopwatch = () => this.stoodStill;
  private stoodStill = 0;
  bot!: Bot;
  /** A second process of the same club reaches the first's, through its settings. */
  sites!: SiteDoubles;
  /** What was logged as an error. A test that expects some must take them. */
  errors: string[] = [];
  readonly warnings: string[] = [];
  readonly guild;
  private isRunning = false;

  constructor(
    readonly double: DiscordDouble,
    readonly settings: Record<string, string>,
  ) {
    double.world.now = () => this.time;
    double.interactions.stopwatch = ownTime;
    this.guild = double.world.addGuild();
  }

  get world() {
    return this.double.world;
  }

  async start(settings = {}) {
    const config = parseConfig({ ...this.settings, ...settings, LOG_LEVEL: 'warn' });
    const log = createLogger(config, {
      write: (line) => (line.startsWith('{"level":"warn"') ? this.warnings : this.errors).push(line),
    });
    this.bot = await startBot({
      config,
      log,
      clocks: clocksOf(
        () => this.time + this.systemClockError,
        () => this.time,
      ),
      stopwatch: () => this.stopwatch(),
      reader: this.reader,
    });
    this.isRunning = true;
    await this.bot.settle();
    return this;
  }

  async stop() {
    if (this.isRunning) await this.bot.stop();
    this.isRunning = false;
  }

  /** Stops the bot, lets time go by, and starts it again. */
  async restart(downtime = 0, settings = {}) {
    await this.stop();
    this.time += downtime;
    await this.start(settings);
  }

  /** Lets time go by with the bot up, and has it do what is due. */
  async pass(milliseconds: number) {
    await this.bot.settle();
    this.time += milliseconds;
    await this.bot.settle();
  }

  /** Time in which the bot's process does nothing. */
  standStill(milliseconds: number) {
    this.time += milliseconds;
    this.stoodStill += milliseconds;
  }

  /** Lets a clock that has this much left run out, and its flag fall. */
  runOut(milliseconds: number) {
    return this.pass(milliseconds + TRANSIT_ALLOWANCE);
  }

  /** How many changes all games have had: each posts a board, which stays here though it is deleted. */
  get gameChanges() {
    return [...this.world.messages.values()].filter((one) => isBoard(one) && /Game \d+ ·/.test(one.content))
      .length;
  }

  member(name: string, traits = {}) {
    return new Member(this.double, this.world.addUser(name, traits));
  }

  moderator() {
    return this.member('Mod', { isModerator: true });
  }

  table(channel: Partial<Channel> = {}) {
    return Table.in(this.double, this.guild, channel);
  }

  game(options = {}) {
    return this.table().start(options);
  }
}

/** The double and an empty database, with no bot started yet. Its engine is the quick one: see `REAL_ENGINE`. */
export async function emptyClub(settings: Record<string, string> = {}) {
  const DATABASE_URL = settings.DATABASE_URL ?? (await scratchDatabaseUrl());
  const ENGINE_PATH = settings.ENGINE_PATH ?? (await buildQuickEngine(scratchFolder()));
  const double = await DiscordDouble.start();
  const sites = await SiteDoubles.start(() => club.time);
  const club: Club = new Club(double, {
    ...double.environment,
    ...sites.environment,
    DATABASE_URL,
    ENGINE_PATH,
    ...settings,
  });
  club.sites = sites;
  onTestFinished(async () => {
    await club.stop();
    double.close();
    sites.close();
    expect([...double.violations, ...sites.violations]).toEqual([]);
    expect(club.errors).toEqual([]);
  });
  return club;
}

export async function openClub(settings: Record<string, string> = {}, reader = english) {
  const DATABASE_URL = settings.DATABASE_URL ?? (await migratedDatabaseUrl());
  return Object.assign(await emptyClub({ ...settings, DATABASE_URL }), { reader }).start();
}
