import type { Logger } from 'pino';
import { notationFor } from '../../chess/notation/language.js';
import { colorOf } from '../../game/game.js';
import type { GameService } from '../../service/game-service.js';
import type { Pass } from '../../service/link-token.js';
import type { LiveHosts } from '../../service/live-hosts.js';
import { LINK_LIFETIME, type LiveLinks } from '../../service/live-links.js';
import type { Settings } from '../../service/settings.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { Tasks } from '../../support/tasks.js';
import type { Clocks } from '../../support/time.js';
import { RequestEnded } from '../../support/user-error.js';
import type { PageMessage, Request } from '../protocol.js';
import type { CloseReason, Connection } from './connection.js';
import { Headcount } from './headcount.js';
import { LIMITS } from './limits.js';
import { relay } from './relay.js';
import { type Reply, refused } from './replies.js';
import type { Requests } from './requests.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { SIGHT_HOLDS_FOR, type Sight } from './sight.js';
import { Visitor } from './visitor.js';

export interface DoorParts extends Clocks {
  readonly publicUrl: string;
  readonly links: LiveLinks;
  readonly hosts: LiveHosts;
  readonly games: GameService;
  readonly settings: Settings;
  readonly rooms: Rooms;
  readonly requests: Requests;
  readonly sight: Sight;
  readonly tasks: Tasks;
  readonly log: Logger;
}

type Hello = Extract<PageMessage, { type: 'hello' }>;
type Handler = (message: PageMessage, arrivedAt: number) => Promise<void> | void;

/** Lets a socket in by its link, and then takes its messages in order. */
export class Door {
  private readonly headcount = new Headcount();
  private readonly joins = new RateLimit({
    limit: LIMITS.joinsOfAMemberAMinute,
    what: 'connections',
    period: 'a minute',
  });

  constructor(private readonly parts: DoorParts) {}

  receive(connection: Connection, isRelayed: boolean): void {
    const { tasks, log, steady } = this.parts;
    this.headcount.addStranger(connection);
    let handle: Handler = async (message) => {
      const admitted =
        message.type === 'hello' ? await this.admit(connection, message, isRelayed) : 'misbehaved';
      handle = typeof admitted === 'string' ? () => {} : admitted;
      if (typeof admitted === 'string') connection.close(admitted);
    };
    let last = Promise.resolve();
    connection.listen((message) => {
      const arrivedAt = steady();
      last = last
        // A move that has arrived is played, though its sender has closed the page since.
        .then(() => (connection.isOpen || connection.hasPeerLeft ? handle(message, arrivedAt) : undefined))
        .catch((error: unknown) => {
          log.warn({ err: error }, 'A live page could not be served');
          connection.close('failed');
        });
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
    const { links, hosts, publicUrl, now } = this.parts;
    const pass = links.read(hello.token);
    if (!pass) return 'bad-link';
    if (now() >= pass.expiresAt) return 'expired';
    if (await this.joins.take(pass.memberId)) return 'busy';
    const locale = (await links.standing([pass])).get(pass);
    if (locale === undefined) return 'revoked';
    if (!this.headcount.addMember(connection, pass)) return 'busy';
    if (hosts.isOurs(pass.guildId)) return this.seat(connection, pass, locale, hello.isVisible);
    const owner = isRelayed ? undefined : await hosts.of(pass.guildId);
    return owner ? relay(connection, hello, owner, publicUrl) : 'busy';
  }

  private async seat(
    connection: Connection,
    pass: Pass,
    locale: string,
    isVisible: boolean,
  ): Promise<Handler | CloseReason> {
    const { games, settings, rooms, sight, now, steady } = this.parts;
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
      if (message.type === 'hello') connection.close('misbehaved');
      else if (message.type === 'visibility') await rooms.setVisible(room, visitor, message.isVisible);
      else if (message.type !== 'pong')
        connection.send({
          type: 'answer',
          id: message.id,
          ...(await this.reply(room, visitor, message, arrivedAt)),
        });
    };
  }

  private isFull(gameId: number): boolean {
    const spectators = this.parts.rooms.visitorsOf(gameId).filter(({ side }) => !side);
    return spectators.length >= LIMITS.spectatorsOfAGame;
  }

  private async reply(room: Room, visitor: Visitor, request: Request, arrivedAt: number): Promise<Reply> {
    const { requests, log, now } = this.parts;
    if (now() >= visitor.pass.expiresAt) {
      visitor.connection.close('expired');
      return refused({ code: 'stale' });
    }
    try {
      return await requests.answer(room, visitor, request, arrivedAt);
    } catch (error) {
      if (error instanceof RequestEnded) return { kind: 'refused', text: error.message, moves: [] };
      log.error({ err: error, game: room.record.id }, 'A request from a live page failed');
      return refused({ code: 'failed' });
    }
  }
}
