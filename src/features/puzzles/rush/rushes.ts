import { isDeepStrictEqual } from 'node:util';
import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import type { Actor } from '../../../service/audience.js';
import { bannedIn, whyBanned } from '../../../service/bans.js';
import { KeyedQueues } from '../../../support/keyed-queues.js';
import { recent } from '../../../support/recent.js';
import { ok, type Result, refuse, unwrap } from '../../../support/result.js';
import type { Shards } from '../../../support/shards.js';
import type { Core } from '../../core-parts.js';
import type { Library } from '../library.js';
import type { Picker } from '../picker.js';
import type { RushMode, RushRefusal } from '../values.js';
import {
  arrive,
  hold,
  join,
  leave,
  onTurn,
  pass,
  play,
  playerOf,
  type Rush,
  type Rusher,
  skip,
  start,
  type Turn,
} from './rules.js';
import type { RushPlace, RushRecord, RushStore } from './store.js';
import { Timekeeper } from './timekeeper.js';

/** How many puzzles there are at each hundred points of rating. A race is half as long, and rises twice as fast. */
const PUZZLES_A_BAND: Record<RushMode, number> = { storm: 6, race: 3 };

export interface RushesParts extends Core<'db' | 'memberData' | 'now' | 'steady' | 'stopwatch'> {
  readonly store: RushStore;
  readonly library: Library;
  readonly picker: Picker;
}

/** The live pages of the rushes. */
export interface RushWatcher {
  present(id: number): readonly string[];
  /** Called after every look at a rush, in order. It has no record once it has been deleted. */
  changed(id: number, record: RushRecord | undefined): Promise<void>;
}

/** A `Turn` as it arrives: `arrivedAt` is by the steady clock. */
export type TurnRequest = Omit<Turn, 'time'> & { readonly arrivedAt: number };

type Changed<Refusal = never> = Result<Rush, RushRefusal | Refusal>;

/** Storms and races. All of one's changes run in its server's process, one at a time. */
export class Rushes {
  private readonly queues = new KeyedQueues();
  private readonly timekeeper: Timekeeper;
  private readonly lines = recent<number, History>(500);
  private watcher: RushWatcher | undefined;

  constructor(private readonly parts: RushesParts) {
    this.timekeeper = new Timekeeper(parts.steady, parts.stopwatch);
  }

  /** From now on it keeps the time of these shards' rushes. */
  async serve(shards: Shards, watcher: RushWatcher): Promise<void> {
    this.watcher = watcher;
    for (const id of await this.parts.store.running(shards)) this.timekeeper.adopt(id);
  }

  /** The running rushes that should be looked at now. */
  get due(): number[] {
    return this.timekeeper.due;
  }

  /** Gives the member their Storm, or a place in the channel's race. Either is made if there is none. */
  enter(actor: Actor, mode: RushMode, place: RushPlace): Promise<Result<number, RushRefusal>> {
    const { store, memberData } = this.parts;
    const { member } = actor;
    return this.queues.add(`${mode} ${mode === 'race' ? place.channelId : member.id}`, async () => {
      const found = await store.find(mode, place, member.id);
      if (found !== undefined && mode === 'storm')
        return store.renew(found, place.channelId).then(() => ok(found));
      const joined = found === undefined ? undefined : await this.join(actor, found);
      if (joined && (joined.ok || joined.refusal.code === 'banned')) return joined;
      const ban = mode === 'race' && (await this.banOf(place.guildId, member.id));
      if (ban) return refuse(ban);
      const rush = unwrap(join({ mode, phase: 'waiting', deck: [], elapsed: 0, players: [] }, member));
      return ok(await memberData.storeFor(actor, (tx) => store.create(tx, place, rush)));
    });
  }

  /** A member who is in the race already is let through at any time. */
  async join(actor: Actor, id: number): Promise<Result<number, RushRefusal>> {
    const { member } = actor;
    const joined = await this.change(
      id,
      async (rush, { guildId }) => {
        if (rush.mode !== 'race' || guildId !== actor.guildId) return refuse({ code: 'race-closed' });
        const ban = !playerOf(rush, member.id) && (await this.banOf(guildId, member.id));
        return ban ? refuse(ban) : join(rush, member);
      },
      actor,
    );
    return joined.ok ? ok(id) : joined;
  }

  leave(id: number, userId: string): Promise<Changed> {
    return this.change(id, (rush) => leave(rush, userId));
  }

  /** Any player may start a race. Those who have been banned since they joined are left out. */
  start(id: number, { userId, turn }: TurnRequest): Promise<Changed> {
    const { db, picker, now } = this.parts;
    return this.change(id, async (rush, { guildId }) => {
      if (playerOf(rush, userId)?.turn !== turn) return refuse({ code: 'stale' });
      const isRace = rush.mode === 'race';
      const ban = isRace && (await this.banOf(guildId, userId));
      if (ban) return refuse(ban);
      const banned = isRace ? await bannedIn(db, guildId, now()) : [];
      const entered = { ...rush, players: rush.players.filter((one) => !banned.includes(one.userId)) };
      const allowed = start(entered, []);
      return allowed.ok ? start(entered, await picker.rising(PUZZLES_A_BAND[rush.mode])) : allowed;
    });
  }

  /** `read` finds the move on the player's board, or says why there is none, which costs nothing. */
  play<Refusal>(
    id: number,
    request: TurnRequest,
    read: (board: History) => Result<Move, Refusal>,
  ): Promise<Changed<Refusal>> {
    return this.change<Refusal>(id, async (rush, _record, now) => {
      const turn = turnOf(rush, request, now);
      const mover = onTurn(rush, turn);
      if (!mover.ok) return mover;
      const line = await this.lineOf(rush, mover.value);
      const move = read(line.upTo(mover.value.plies));
      return move.ok ? play(rush, turn, line, move.value) : move;
    });
  }

  skip(id: number, request: TurnRequest): Promise<Changed> {
    return this.change(id, (rush, _record, now) => skip(rush, turnOf(rush, request, now)));
  }

  /** Stores the time that has passed, and shows the watcher whatever has changed. */
  async look(id: number): Promise<void> {
    await this.change(id, ok);
  }

  /** As much of a player's puzzle as has been played. */
  async boardOf(rush: Rush, player: Rusher): Promise<History> {
    return (await this.lineOf(rush, player)).upTo(player.plies);
  }

  private async lineOf({ deck }: Rush, { puzzle }: Rusher): Promise<History> {
    const id = deck[puzzle]!;
    const line = this.lines.get(id) ?? (await this.parts.library.byId(id))?.line;
    if (!line) throw new Error(`Puzzle ${id} is missing from the library`);
    this.lines.set(id, line);
    return line;
  }

  private banOf(guildId: string, memberId: string): Promise<RushRefusal | undefined> {
    return whyBanned(this.parts.db, { guildId, memberId }, this.parts.now());
  }

  /** `decide` is given the rush as it stands `now`. It is asked again if a deletion has changed the rush meanwhile. */
  private change<Refusal = never>(
    id: number,
    decide: (rush: Rush, record: RushRecord, now: number) => Changed<Refusal> | Promise<Changed<Refusal>>,
    joiner?: Actor,
  ): Promise<Changed<Refusal>> {
    const { store, steady } = this.parts;
    const { timekeeper, watcher } = this;
    return this.queues.add(String(id), async () => {
      for (;;) {
        const record = await store.read(id);
        if (!record) {
          timekeeper.drop(id);
          await watcher?.changed(id, undefined);
          return refuse({ code: 'race-closed' });
        }
        const now = steady();
        const passed = timekeeper.since(id, now);
        const present = passed === undefined ? hold(record.rush) : pass(record.rush, passed);
        const decided = await decide(present, record, now);
        const rush = arrive(pass(decided.ok ? decided.value : present, 0), watcher?.present(id) ?? []);
        if (!(await this.commit(record, rush, joiner))) continue;
        if (rush.phase !== 'running') timekeeper.drop(id);
        // Dealing the puzzles is no part of the countdown.
        else timekeeper.mark(id, present.phase === 'running' ? now : steady());
        await watcher?.changed(id, { ...record, rush });
        return decided;
      }
    });
  }

  private async commit(record: RushRecord, rush: Rush, joiner: Actor | undefined): Promise<boolean> {
    const { store, memberData } = this.parts;
    if (isDeepStrictEqual(rush, record.rush)) return true;
    if (joiner && !playerOf(record.rush, joiner.member.id) && playerOf(rush, joiner.member.id))
      return memberData.storeFor(joiner, (tx) => store.write(tx, record, rush));
    // The scores that the end records follow from the players' rows, whose deletion changes the version.
    const userIds = rush.players.map(({ userId }) => userId);
    return memberData.whileLocked(userIds, (tx) => store.write(tx, record, rush));
  }
}

/** A request is timed by its arrival, and not by when its turn came. */
function turnOf({ elapsed }: Rush, { arrivedAt, ...request }: TurnRequest, now: number): Turn {
  return { ...request, time: elapsed - (now - arrivedAt) };
}
