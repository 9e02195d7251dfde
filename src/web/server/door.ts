import type { Logger } from 'pino';
import { notationFor } from '../../chess/notation/language.js';
import { colorOf } from '../../game/game.js';
import type { GameService } from '../../service/game-service.js';
import type { AnyPass, Pass, StudyPass } from '../../service/link-token.js';
import type { LiveHosts } from '../../service/live-hosts.js';
import { LINK_LIFETIME, type LiveLinks } from '../../service/live-links.js';
import type { Settings } from '../../service/settings.js';
import type { LoopBudget } from '../../support/loop-budget.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { Tasks } from '../../support/tasks.js';
import type { Clocks } from '../../support/time.js';
import { RequestEnded } from '../../support/user-error.js';
import type { PageMessage } from '../protocol.js';
import type { CloseReason, Connection } from './connection.js';
import { Headcount } from './headcount.js';
import { LIMITS } from './limits.js';
import type { Incoming } from './messages.js';
import { relay } from './relay.js';
import { type Reply, refused, refusedWith } from './replies.js';
import type { Requests } from './requests.js';
import type { Rooms } from './rooms.js';
import { SIGHT_HOLDS_FOR, type Sight } from './sight.js';
import type { Following } from './study/following.js';
import type { StudyRequests } from './study/requests.js';
import { Visitor } from './visitor.js';

export interface DoorParts extends Clocks {
  readonly publicUrl: string;
  readonly links: LiveLinks;
  readonly hosts: LiveHosts;
  readonly games: GameService;
  readonly settings: Settings;
  readonly rooms: Rooms;
  readonly requests: Requests;
  readonly following: Following;
  readonly studyRequests: StudyRequests;
  readonly sight: Sight;
  readonly budget: LoopBudget;
  readonly tasks: Tasks;
  readonly log: Logger;
}

type Hello = Extract<PageMessage, { type: 'hello' }>;
type Handler = (message: Incoming, arrivedAt: number) => Promise<void> | void;

/** Lets a socket in by its link, and then takes its messages in order. */
export class Door {
  private readonly headcount = new Headcount();
  private readonly joins = new RateLimit({
    limit: LIMITS.joinsOfAMemberAMinute,
    what: 'connections',
    period: 'minute',
  });

  constructor(private readonly parts: DoorParts) {}

  receive(connection: Connection, isRelayed: boolean): void {
    const { tasks, log } = this.parts;
    this.headcount.addStranger(connection);
    let handle: Handler = async (message) => {
      const admitted =
        message.type === 'hello' ? await this.admit(connection, message, isRelayed) : 'misbehaved';
      handle = typeof admitted === 'string' ? () => {} : admitted;
      if (typeof admitted === 'string') connection.close(admitted);
    };
    let last = Promise.resolve();
    let waiting = 0;
    connection.listen((message, arrivedAt) => {
      if (++waiting > LIMITS.messages.most) return connection.close('misbehaved');
      last = last
        // A move that has arrived is played, though its sender has closed the page since.
        .then(() => (connection.isOpen || connection.hasPeerLeft ? handle(message, arrivedAt) : undefined))
        .catch((error: unknown) => {
          log.warn({ err: error }, 'A live page could not be served');
          connection.close('failed');
        })
        .finally(() => waiting--);
      tasks.run('A live page', last);
    });
  }

  closeAll(): void {
    this.headcount.closeAll();
  }

  private async admit(
    connection: Connection,
    hello: Hello,
    isRelayed: boolean,
  ): Promise<Handler | CloseReason> {
    const { links, hosts, budget, publicUrl, now } = this.parts;
    const pass = links.read(hello.token);
    if (!pass) return 'bad-link';
    if (now() >= pass.expiresAt) return 'expired';
    if (await this.joins.take(pass.memberId)) return 'busy';
    const locale = (await links.standing([pass])).get(pass);
    if (locale === undefined) return 'revoked';
    if (!this.headcount.addMember(connection, pass)) return 'busy';
    if ('studyId' in pass) connection.mostBacklog = LIMITS.studyBacklogBytes;
    if (!hosts.isOurs(pass.guildId)) {
      const owner = isRelayed ? undefined : await hosts.of(pass.guildId);
      return owner ? relay(connection, hello, owner, publicUrl) : 'busy';
    }
    const seated = await budget.run(pass.memberId, () =>
      'studyId' in pass
        ? this.seatAtStudy(connection, pass, locale)
        : this.seat(connection, pass, locale, hello.isVisible),
    );
    const handle = seated.ok ? seated.value : 'busy';
    return typeof handle === 'string' ? handle : this.withinBudget(connection, pass.memberId, handle);
  }

  /** What a member's own messages have kept waiting is timed from when its turn came. */
  private withinBudget(connection: Connection, memberId: string, handle: Handler): Handler {
    const { budget, steady } = this.parts;
    let throttledUntil = 0;
    return async (message, arrivedAt) => {
      const ran = await budget.run(memberId, async (throttled) => {
        if (throttled > 0) throttledUntil = steady();
        await handle(message, Math.max(arrivedAt, throttledUntil));
      });
      if (!ran.ok) connection.close('busy');
    };
  }

  private async seat(
    connection: Connection,
    pass: Pass,
    locale: string,
    isVisible: boolean,
  ): Promise<Handler | CloseReason> {
    const { games, settings, rooms, requests, sight, now, steady } = this.parts;
    const { gameId, memberId } = pass;
    const record = await games.forBoard(gameId);
    if (record?.guildId !== pass.guildId) return 'hidden';
    const side = colorOf(record.game, memberId);
    if (!side) {
      if (this.isFull(gameId) || !this.headcount.hasRoomForSpectator) return 'busy';
      const canSee = await sight.canSee(memberId, record);
      // It was checked when the link was made.
      const isFresh = now() - (pass.expiresAt - LINK_LIFETIME) < SIGHT_HOLDS_FOR;
      if (!(canSee ?? isFresh)) return canSee === false ? 'hidden' : 'busy';
    }
    const chosen = await settings.member(memberId);
    // Others may have come in while Discord was being asked.
    if (!side && this.isFull(gameId)) return 'busy';
    const visitor = new Visitor(
      connection,
      pass,
      side,
      chosen,
      notationFor(chosen.notation, locale),
      steady(),
    );
    connection.startPinging();
    const room = await rooms.enter(record, visitor, isVisible);
    return async (message, arrivedAt) => {
      if (message.type === 'hello' || 'at' in message) connection.close('misbehaved');
      else if (message.type === 'visibility') await rooms.setVisible(room, visitor, message.isVisible);
      else if (message.type !== 'pong')
        await this.answer(visitor, message.id, () => requests.answer(room, visitor, message, arrivedAt));
    };
  }

  private async seatAtStudy(
    connection: Connection,
    pass: StudyPass,
    locale: string,
  ): Promise<Handler | CloseReason> {
    const { following, studyRequests, tasks } = this.parts;
    const follower = this.headcount.hasRoomForSpectator
      ? await following.admit(connection, pass, locale)
      : 'busy';
    if (typeof follower === 'string') return follower;
    return async (message) => {
      if (message.type === 'hello' || 'seen' in message) connection.close('misbehaved');
      else if (message.type === 'pong') connection.forgivePings();
      else if (message.type === 'edit')
        await this.answer(follower, message.id, () => studyRequests.edit(follower, message));
      // A search takes a second, which the member's next step does not wait for.
      else if (message.type === 'engine')
        tasks.run(
          'An engine question',
          this.answer(follower, message.id, () => studyRequests.analyse(follower, message.at)),
        );
    };
  }

  private isFull(gameId: number): boolean {
    const spectators = this.parts.rooms.visitorsOf(gameId).filter(({ side }) => !side);
    return spectators.length >= LIMITS.spectatorsOfAGame;
  }

  private async answer(
    { connection, pass }: { connection: Connection; pass: AnyPass },
    id: number,
    work: () => Promise<Reply>,
  ): Promise<void> {
    const { log, now } = this.parts;
    if (now() >= pass.expiresAt) return connection.close('expired');
    const reply = await work().catch((error: unknown) => {
      if (error instanceof RequestEnded) return refusedWith(error.message);
      const about = 'studyId' in pass ? { study: pass.studyId } : { game: pass.gameId };
      log.error({ err: error, ...about }, 'A request from a live page failed');
      return refused({ code: 'failed' });
    });
    connection.send({ type: 'answer', id, ...reply });
  }
}
