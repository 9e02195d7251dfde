import type { Logger } from 'pino';
import { notationFor } from '../../chess/notation/language.js';
import type { Settings } from '../../service/settings.js';
import type { LoopBudget } from '../../support/loop-budget.js';
import { RateLimit } from '../../support/rate-limit.js';
import { RequestEnded } from '../../support/refusals.js';
import type { Tasks } from '../../support/tasks.js';
import type { Clocks } from '../../support/time.js';
import type { Chat } from '../ports.js';
import type { PageMessage } from '../protocol.js';
import { ACCESS_HOLDS_FOR, AccessCache } from './access-cache.js';
import type { CloseReason, Connection } from './connection.js';
import { Headcount } from './headcount.js';
import type { LiveHosts } from './hosts.js';
import { LIMITS } from './limits.js';
import { LINK_LIFETIME, type LiveLinks } from './links.js';
import type { Incoming } from './messages.js';
import { relay } from './relay.js';
import { refused } from './replies.js';
import type { LiveTopic, Page, Session } from './topic.js';

/** Each is a request to Discord. */
const MOST_ACCESS_CHECKS = 5;

export interface SessionsParts extends Clocks {
  readonly publicUrl: string;
  readonly topics: readonly LiveTopic[];
  readonly links: LiveLinks;
  readonly hosts: LiveHosts;
  readonly settings: Settings;
  readonly chat: Chat;
  readonly budget: LoopBudget;
  readonly tasks: Tasks;
  readonly log: Logger;
}

type Hello = Extract<PageMessage, { type: 'hello' }>;
type Handler = (message: Incoming, arrivedAt: number) => Promise<void> | void;

/** Authenticates a socket by its link, gives its messages to its topic in order, and ends it when the link ends. */
export class Sessions {
  private readonly open = new Map<Session, Page<never>>();
  private readonly access: AccessCache;
  private readonly headcount = new Headcount();
  private readonly joins = new RateLimit({
    limit: LIMITS.joinsOfAMemberAMinute,
    what: 'connections',
    period: 'minute',
  });

  constructor(private readonly parts: SessionsParts) {
    this.access = new AccessCache(parts.chat, parts.steady);
  }

  get count(): number {
    return this.open.size;
  }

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

  /** Closes the pages whose links have ended: everyone's, or one member's. */
  async checkLinks(memberId?: string): Promise<void> {
    const { links, now } = this.parts;
    const sessions = [...this.open.keys()].filter(({ member }) => member.id === (memberId ?? member.id));
    if (sessions.length === 0) return;
    const standing = await links.standing(sessions.map(({ link }) => link));
    for (const { link, connection } of sessions) {
      if (now() >= link.expiresAt) connection.close('expired');
      else if (!standing.has(link)) connection.close('revoked');
    }
  }

  /** Has a few pages check that their members can still see their channels. */
  async checkAccess(): Promise<void> {
    const { steady } = this.parts;
    const due = [...this.open.values()]
      .flatMap(({ access }) => (access && steady() - access.checkedAt >= ACCESS_HOLDS_FOR ? access : []))
      .sort((one, other) => one.checkedAt - other.checkedAt);
    for (const access of due.slice(0, MOST_ACCESS_CHECKS)) {
      access.checkedAt = steady();
      await access.check();
    }
  }

  private async admit(
    connection: Connection,
    hello: Hello,
    isRelayed: boolean,
  ): Promise<Handler | CloseReason> {
    const { topics, links, hosts, settings, budget, publicUrl, now } = this.parts;
    const link = links.read(hello.token);
    const topic = topics.find(({ kind }) => kind === link?.kind);
    if (!link || !topic) return 'bad-link';
    const { memberId, guildId, expiresAt } = link;
    if (now() >= expiresAt) return 'expired';
    if (await this.joins.take(memberId)) return 'busy';
    const holder = (await links.standing([link])).get(link);
    if (!holder) return 'revoked';
    if (!this.headcount.addMember(connection, link)) return 'busy';
    if (topic.limits) connection.limits = topic.limits;

    if (!hosts.isOurs(guildId)) {
      const owner = isRelayed ? undefined : await hosts.of(guildId);
      return owner ? relay(connection, hello, owner, publicUrl) : 'busy';
    }
    const joined = await budget.run(memberId, async () => {
      const chosen = await settings.member(memberId);
      return this.join(topic, hello, {
        connection,
        link,
        member: { id: memberId, name: holder.name },
        channelId: holder.channelId ?? '',
        chosen,
        notation: notationFor(chosen.notation, holder.locale),
        linkAge: now() - (expiresAt - LINK_LIFETIME),
        accessTo: (placeId, tooOld) => this.access.of(link, placeId, tooOld),
      });
    });
    const handle = joined.ok ? joined.value : 'busy';
    return typeof handle === 'string' ? handle : this.withinBudget(connection, memberId, handle);
  }

  private async join(
    topic: LiveTopic,
    { isVisible }: Hello,
    session: Session,
  ): Promise<Handler | CloseReason> {
    const { connection } = session;
    const page = await topic.join(session, {
      isVisible,
      hasRoomForSpectator: this.headcount.hasRoomForSpectator,
    });
    if (typeof page === 'string') return page;
    this.open.set(session, page);
    connection.onClose(() => this.open.delete(session));
    return async (message, arrivedAt) => {
      if (message.type === 'pong' || message.type === 'visibility') return page.notice(message);
      const request = message.type === 'request' && topic.requests.safeParse(message.body).data;
      if (!request) return connection.close('misbehaved');
      const answered = this.answer(session, request.id, () => page.answer(request, arrivedAt));
      if (topic.isSlow?.(request)) this.parts.tasks.run("A page's slow request", answered);
      else await answered;
    };
  }

  /** What a member's own messages have kept waiting is timed from when its turn came. */
  private withinBudget(connection: Connection, memberId: string, handle: Handler): Handler {
    const { budget, steady } = this.parts;
    let throttledUntil = 0;
    return async (message, arrivedAt) => {
      const admit = async (throttled: number): Promise<void> => {
        if (throttled > 0) throttledUntil = steady();
        await handle(message, Math.max(arrivedAt, throttledUntil));
      };
      const ran = await budget.run(memberId, admit, Math.max(arrivedAt, throttledUntil));
      if (!ran.ok) connection.close('busy');
    };
  }

  private async answer(
    { connection, link }: Session,
    id: number,
    work: () => Promise<object>,
  ): Promise<void> {
    const { log, now } = this.parts;
    if (now() >= link.expiresAt) return connection.close('expired');
    const reply = await work().catch((error: unknown) => {
      if (error instanceof RequestEnded) return refused({ code: error.code });
      log.error({ err: error, [link.kind]: link.targetId }, 'A request from a live page failed');
      return refused({ code: 'failed' });
    });
    connection.send({ type: 'answer', id, ...reply });
  }
}
