import type { Logger } from 'pino';
import type { Color } from '../chess/color.js';
import type { Move } from '../chess/move.js';
import type { PersonalTransaction, Transaction } from '../db/database.js';
import type { Action, GameRefusal } from '../game/action.js';
import { apply, flagFall } from '../game/apply.js';
import { release } from '../game/clock.js';
import type { Line } from '../game/conditional-lines.js';
import { colorOf, type Game, type GameTerms, isClockWaiting, newGame, turnOf } from '../game/game.js';
import { isMember, memberIds } from '../game/seat.js';
import { canBePaused } from '../game/time-off.js';
import { backgroundStep } from '../support/background-step.js';
import type { LoopBudget } from '../support/loop-budget.js';
import { nextTurn } from '../support/next-turn.js';
import { ok, type Result, refuse } from '../support/result.js';
import type { Shards } from '../support/shards.js';
import { NO_SERVER } from '../support/shards.js';
import { AT_ONCE, type Clocks, SECOND } from '../support/time.js';
import { Uptime } from '../work/uptime.js';
import { isAnyAway } from './absences.js';
import type { AwaitedTurn, GamePulse, GameRecord } from './game-record.js';
import { advance, homeOf, newRow } from './game-record.js';
import { type AwaitedGames, GameStore } from './game-store.js';
import { MemberData } from './member-data.js';
import type { Seating, Slot, Venue } from './outlets.js';
import { atEachOutlet, playsAt, seenBy } from './outlets.js';
import type { Presence } from './presence.js';
import { gameRuling, recordRuling } from './ruling-book.js';
import { Settlement } from './settlement.js';

/** A channel's ongoing game, or a game for as long as its position is the one that was seen. */
export type SeenGame =
  { readonly channelId: string } | { readonly id: number; readonly positionVersion: number };

export type GameTarget = SeenGame | { readonly id: number };

/** All that is agreed before a game. */
export interface Terms extends GameTerms {
  readonly isRated: boolean;
  readonly rematchOf?: number | null | undefined;
  /** Its first board calls both players. */
  readonly isPaired?: boolean | undefined;
}

export type ServiceRefusal =
  GameRefusal | RulingRefusal | { readonly code: 'no-game' | 'several-games' | 'stale' };

type RulingRefusal = { readonly code: 'own-game' | 'no-arbiters' };

export type StartRefusal =
  { readonly code: 'rematch-exists' } | { readonly code: 'channel-busy'; readonly channelId: string };

type Place = { readonly guildId: string } | { readonly channelId: string };

/** Told of each action once it is committed. */
export type Watcher = (record: GameRecord, action: Action) => void;

export interface GameServiceParts extends Clocks {
  readonly store: GameStore;
  readonly uptime: Uptime;
  readonly presence: Presence;
  readonly budget: LoopBudget;
  readonly settlement: Settlement;
  readonly memberData: MemberData;
  readonly log: Logger;
}

/** A game's arbiters are its club's, and none rules on a game of their own that counts for a rating or an event. */
export function whyNoRuling(
  { game, isRated, clubId }: GameRecord,
  action: Action,
): RulingRefusal | undefined {
  if (!('moderator' in action)) return undefined;
  if (clubId === NO_SERVER && !action.agreedFor) return { code: 'no-arbiters' };
  const side = colorOf(game, action.moderator.id);
  // All who have had their data deleted share one id, so that seat is nobody's own.
  return (isRated || game.isMandatory) && side && isMember(game.players[side])
    ? { code: 'own-game' }
    : undefined;
}

/** Slower than this, a write is not charged to the player who waited for it. */
const SLOW_WRITE = SECOND / 5;

/**
 * The one path by which a game starts or changes. It gives out a game only to someone who is at its board.
 * Any other look at one goes through `Archive`.
 */
export class GameService {
  private readonly watchers = new Set<Watcher>();
  /** Members' actions that are being decided, with when each was sent. */
  private readonly underWay = new Map<Promise<unknown>, number>();

  constructor(private readonly parts: GameServiceParts) {}

  /** Makes a game, whose first board is then owed. A `tx` comes from `MemberData`, for both players. */
  async start(
    terms: Terms,
    seating: Seating,
    tx?: PersonalTransaction,
  ): Promise<Result<GameRecord, StartRefusal>> {
    const { store, memberData, now, steady } = this.parts;
    const game = newGame(terms, steady());
    if (!tx) return memberData.storeAbout(memberIds(game.players), (own) => this.start(terms, seating, own));
    const { isRated, rematchOf, isPaired } = terms;
    if (rematchOf && (await store.hasRematch(rematchOf, tx))) return refuse({ code: 'rematch-exists' });
    const [busy] = await store.taken(tx, 'white' in seating ? [seating.white, seating.black] : [seating]);
    if (busy) return refuse({ code: 'channel-busy', channelId: busy.channelId });
    const awayOwedAt =
      canBePaused(game) && (await isAnyAway(tx, memberIds(game.players), steady())) ? AT_ONCE : null;
    return ok(
      await store.create(tx, { ...newRow(game, seating, now(), isPaired), isRated, rematchOf, awayOwedAt }),
    );
  }

  /** Has a game whose home outlet is gone go on in another, with its moves and clocks. Its board is then owed. */
  async revive(lost: GameRecord, venue: Venue): Promise<Result<GameRecord, ServiceRefusal | StartRefusal>> {
    const { id } = lost;
    const { store, now, steady } = this.parts;
    for (;;) {
      const stored = await store.byId(id);
      if (!stored) return refuse({ code: 'no-game' });
      const record = seenBy(stored, turnOf(stored.game));
      // The player has moved from the live page meanwhile.
      if (record.side !== lost.side) return refuse({ code: 'stale' });
      const step = apply(record.game, { type: 'revive' }, steady());
      if (!step.ok) return step;
      const next = { ...advance(record, step.value, now()), ...venue, boardMessageId: null };
      const saved = await store.saveRevived(next, record.channelId);
      if (saved === 'saved') return ok(next);
      if (saved === 'taken') return refuse({ code: 'channel-busy', channelId: venue.channelId });
    }
  }

  /**
   * Loads, decides and writes. After losing a race it decides again. What it returns is committed.
   * `sentAt` is when a member sent the action, by the steady clock, as far as their own clock allows for.
   * `loaded` is the target as the caller has just found it, which spares the first read.
   */
  act(
    target: GameTarget,
    action: Action,
    sentAt?: number,
    loaded?: GameRecord,
  ): Promise<Result<GameRecord, ServiceRefusal>> {
    return this.aheadOfFlags(sentAt, () => this.decideAndSave(target, action, sentAt, loaded));
  }

  /** For the work between an action's arrival and its commit. No flag that fell after `sentAt` is called meanwhile. */
  async aheadOfFlags<T>(sentAt: number | undefined, work: () => Promise<T>): Promise<T> {
    const done = work();
    if (sentAt !== undefined) this.underWay.set(done, sentAt);
    try {
      return await done;
    } catch (error) {
      // Before the member is told to try again, or an outage that ended meanwhile would be charged to them.
      await this.parts.uptime.checkDatabase();
      throw error;
    } finally {
      this.underWay.delete(done);
    }
  }

  private async decideAndSave(
    target: GameTarget,
    action: Action,
    sentAt: number | undefined,
    loaded: GameRecord | undefined,
  ): Promise<Result<GameRecord, ServiceRefusal>> {
    const { uptime, presence, now, steady } = this.parts;
    for (let hasYielded = false, known = loaded; ; known = undefined) {
      const found = known ? ok(known) : await this.find(target);
      if (!found.ok) return found;
      const { game } = found.value;
      const side =
        'by' in action
          ? colorOf(game, action.by)
          : ('agreedFor' in action && action.agreedFor) || turnOf(game);
      const before = seenBy(found.value, side);
      const forbidden = whyNoRuling(before, action);
      if (forbidden) return refuse(forbidden);
      const guildId = homeOf(before);
      const at = this.heldForMover(before, action, this.timeOf(before, sentAt));
      const fall = flagFall(game, action, at);
      if (fall !== undefined && !(hasYielded && uptime.isProven(guildId, fall))) {
        await uptime.account(guildId, fall);
        await this.yieldToEarlier(Math.min(fall, sentAt ?? fall));
        hasYielded = true;
        continue;
      }
      const step = apply(game, action, at);
      if (!step.ok) return step;
      const isSilent = 'moderator' in action && action.isOneOfMany && game.outcome !== undefined;
      const advanced = advance(before, step.value, now(), isSilent);
      const next = this.shownAtOnce(advanced);
      if (!(await this.save(before, next, action))) continue;
      if (next === advanced) return ok(await this.afterCommit(next, action));
      const isSlow = steady() - next.game.clock.turnStartedAt > SLOW_WRITE;
      const shown = await this.afterCommit(isSlow ? await this.startedAgain(advanced, next) : next, action);
      presence.noteHandedOver(shown);
      return ok(shown);
    }
  }

  /**
   * When an action counts as made. Only the home process knows how much of this turn was an outage, and whether a
   * move is on its way, so no other charges any of it or brings down a flag.
   */
  private timeOf(record: GameRecord, sentAt: number | undefined): number {
    const { uptime, presence, steady } = this.parts;
    const home = homeOf(record);
    if (!uptime.serves(home)) return record.game.clock.turnStartedAt;
    const at = sentAt === undefined ? steady() : uptime.afterDowntime(home, sentAt);
    return at - presence.handoverDelay(record);
  }

  /**
   * No flag overtakes a move that has arrived, however long the bot keeps that waiting. Until it is known what the
   * player to move has sent, whatever would bring down their flag counts as made no later. So no other game waits.
   */
  private heldForMover(record: GameRecord, action: Action, at: number): number {
    const { game } = record;
    const moverId = game.players[turnOf(game)].id;
    if (('by' in action && action.by === moverId) || flagFall(game, action, at) === undefined) return at;
    return Math.min(at, this.timeOf(record, this.parts.budget.earliestInHand(moverId)));
  }

  /** Actions that are already being decided go first, also those of the player to move. */
  private async yieldToEarlier(time: number): Promise<void> {
    await nextTurn();
    await Promise.allSettled(
      [...this.underWay].flatMap(([decided, sentAt]) => (sentAt < time ? [decided] : [])),
    );
  }

  /** Replaces a player's conditional lines with what `change` makes of the game. No watcher and no board hears of it. */
  async changeLines<Change extends { readonly lines: readonly Line[] }, Refusal>(
    target: GameTarget,
    memberId: string,
    change: (game: Game, color: Color) => Result<Change, Refusal>,
  ): Promise<Result<Change & { record: GameRecord; color: Color }, Refusal | ServiceRefusal>> {
    for (;;) {
      const found = await this.find(target);
      if (!found.ok) return found;
      const record = found.value;
      const color = colorOf(record.game, memberId);
      if (!color) return refuse({ code: 'not-a-player' });
      const changed = change(record.game, color);
      if (!changed.ok) return changed;
      if (await this.parts.store.saveLines(record, color, changed.value.lines))
        return ok({ ...changed.value, record, color });
    }
  }

  /** Returns the function that ends the watch. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Sees that ratings and the like are in line with the game's result. */
  async settle(record: GameRecord): Promise<GameRecord> {
    if (!record.isResultOwed) return record;
    await this.parts.settlement.settle(record.id, record.game.players);
    return { ...record, isResultOwed: false };
  }

  async find(target: GameTarget): Promise<Result<GameRecord, ServiceRefusal>> {
    const [record, another] =
      'id' in target ? [await this.forBoard(target.id)] : await this.allOngoing(target.channelId);
    if (!record || another) return refuse({ code: another ? 'several-games' : 'no-game' });
    if (!('positionVersion' in target)) return ok(record);
    if (record.game.outcome) return refuse({ code: 'game-over' });
    return target.positionVersion === record.positionVersion ? ok(record) : refuse({ code: 'stale' });
  }

  async ongoing(channelId: string): Promise<GameRecord | undefined> {
    return (await this.allOngoing(channelId))[0];
  }

  /** The one that changed last comes first. Only direct messages hold more than one. */
  async allOngoing(channelId: string): Promise<GameRecord[]> {
    const { store, uptime } = this.parts;
    const records = await store.ongoing(channelId);
    let isBehind = false;
    for (const record of records) isBehind = (await uptime.catchUp(homeOf(record))) || isBehind;
    return isBehind ? store.ongoing(channelId) : records;
  }

  /** The channel's ongoing game, or else its last one. */
  latest(channelId: string, playerId?: string): Promise<GameRecord | undefined> {
    return this.upToDate(() => this.parts.store.latest(channelId, playerId));
  }

  /** For a post in the game's own channel. */
  forBoard(id: number): Promise<GameRecord | undefined> {
    return this.upToDate(() => this.parts.store.byId(id));
  }

  /** The game at one outlet, if a board has still to be posted there. */
  async owedBoard(id: number, slot: Slot): Promise<GameRecord | undefined> {
    const found = await this.forBoard(id);
    const record = found && seenBy(found, slot === 'black' ? 'black' : 'white');
    return record?.isBoardOwed ? record : undefined;
  }

  /** A game whose board is still owed is left out, so that the channel shows moves in order, unless it is `quiet`. */
  awaitingComputer(shards: Shards, games: AwaitedGames): Promise<AwaitedTurn[]> {
    return this.parts.store.awaitingComputer(shards, games);
  }

  /** Keeps the first hint of the record's position, and says whether this is it. No watcher and no board hears of it. */
  keepHint(record: GameRecord, move: Move): Promise<boolean> {
    return this.parts.store.saveHint(record, move);
  }

  /** For a front end that shows many games, and has to learn of the changes that are no action. */
  pulses(ids: readonly number[]): Promise<GamePulse[]> {
    return this.parts.store.pulses(ids);
  }

  ongoingVenues(shards: Shards): Promise<Pick<Venue, 'guildId' | 'channelId'>[]> {
    return this.parts.store.ongoingVenues(shards);
  }

  /** 0 if there is no game yet. */
  newestId(): Promise<number> {
    return this.parts.store.newestId();
  }

  hasRematch(id: number, tx?: Transaction): Promise<boolean> {
    return this.parts.store.hasRematch(id, tx);
  }

  /** A player who has seen the position in private is thinking, whether or not its board could be posted. */
  async shownTo(memberId: string, record: GameRecord): Promise<void> {
    if (record.game.players[turnOf(record.game)].id === memberId) await this.startClock(record);
  }

  /** A player who gets no answer cannot tap their move, so a live clock stands from `since` until a new board is posted. */
  async unanswered(memberId: string, channelId: string, since: number): Promise<void> {
    const record = await this.ongoing(channelId);
    if (!record || record.isBoardOwed) return;
    const { id, positionVersion, game } = record;
    if (game.clock.control.kind === 'minutes' && game.players[turnOf(game)].id === memberId)
      await this.act({ id, positionVersion }, { type: 'hold' }, since);
  }

  /** At a start, pages have yet to find the bot. A live clock stands until its player's does, or a board calls them. */
  async holdClocksOfPages(shards: Shards): Promise<void> {
    const startedAt = this.parts.steady();
    for (const id of await this.parts.store.runningForLinkHolders(shards))
      await this.act({ id }, { type: 'hold' }, startedAt);
  }

  /** Starts the clock of this record's position, if it is still waiting. */
  async startClock(record: GameRecord): Promise<void> {
    const { store, steady } = this.parts;
    const { id, positionVersion } = record;
    let seen: GameRecord | undefined = record;
    while (seen?.positionVersion === positionVersion && isClockWaiting(seen.game)) {
      if (await store.startClock(seen, steady())) return;
      seen = await store.byId(id);
    }
  }

  /**
   * For a place that is deleted or locked. A game in a thread waits for another with its clock held: delivering its
   * board finds it one. So does a game whose players are apart, once it is the turn of the one who has lost their
   * place. Any other is abandoned.
   */
  async displace(channelId: string): Promise<void> {
    const record = await this.ongoing(channelId);
    if (!record || record.notice.kind === 'displaced' || !playsAt(record, turnOf(record.game))) return;
    const { id, positionVersion, parentChannelId, facing } = record;
    await this.act(facing ? { id, positionVersion } : { id }, {
      type: parentChannelId || facing ? 'displace' : 'abandon',
    });
  }

  /** Ends, without a result, the games of a place that is gone. Their moves are kept. */
  async abandon(place: Place): Promise<void> {
    for (const { id, facing } of await this.parts.store.ongoingIn(place))
      if (!facing) await backgroundStep(() => this.act({ id }, { type: 'abandon' }));
    await this.displaceApart(place);
  }

  /** One server must not be able to end or stall a game that is not its own, so its player goes on elsewhere. */
  async displaceApart(place: Place): Promise<void> {
    const lostId = 'guildId' in place ? place.guildId : place.channelId;
    for (const game of await this.parts.store.ongoingIn(place))
      for (const { facing, guildId, channelId, parentChannelId } of atEachOutlet(game))
        if (facing && [guildId, channelId, parentChannelId].includes(lostId))
          await backgroundStep(() => this.displace(channelId));
  }

  /** With any time in which the bot was away given back. */
  private async upToDate(read: () => Promise<GameRecord | undefined>): Promise<GameRecord | undefined> {
    const record = await read();
    const isOngoing = record && !record.game.outcome;
    return isOngoing && (await this.parts.uptime.catchUp(homeOf(record))) ? read() : record;
  }

  /** A player on the live page sees the position as soon as it is stored, so the same write starts their clock. */
  private shownAtOnce(record: GameRecord): GameRecord {
    const { presence, steady } = this.parts;
    const { game } = record;
    if (!isClockWaiting(game) || !presence.isPresent(record, game.players[turnOf(game)].id)) return record;
    return { ...record, game: { ...game, clock: release(game.clock, steady()) } };
  }

  /** Starts the clock that `stored` has started, as of now. The action stands whatever happens here. */
  private async startedAgain(waiting: GameRecord, stored: GameRecord): Promise<GameRecord> {
    const { store, steady } = this.parts;
    const at = steady();
    if (!(await store.startClock(waiting, at).catch(() => false))) return stored;
    const game = { ...waiting.game, clock: release(waiting.game.clock, at) };
    return { ...waiting, game, version: waiting.version + 1 };
  }

  private save(before: GameRecord, next: GameRecord, action: Action): Promise<boolean> {
    const { store, memberData } = this.parts;
    if (!('moderator' in action)) return store.save(next);
    return memberData.storeAbout([action.moderator.id], async (tx) => {
      const isSaved = await store.save(next, tx);
      if (isSaved) await recordRuling(tx, gameRuling(before, next, action));
      return isSaved;
    });
  }

  /** The action stands whatever happens here, so nothing is thrown. */
  private async afterCommit(committed: GameRecord, action: Action): Promise<GameRecord> {
    const { log } = this.parts;
    const record = await this.settle(committed).catch((error: unknown) => {
      log.warn({ err: error, game: committed.id }, 'A result stays owed');
      return committed;
    });
    for (const watcher of this.watchers) {
      try {
        watcher(record, action);
      } catch (error) {
        log.error({ err: error, game: record.id }, 'A watcher failed');
      }
    }
    return record;
  }
}
