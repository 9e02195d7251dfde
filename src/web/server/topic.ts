import type { z } from 'zod';
import type { Notation } from '../../chess/notation/language.js';
import type { Access } from '../../service/audience.js';
import type { MemberSettings } from '../../service/settings.js';
import type { Shards } from '../../support/shards.js';
import type { PageMessage } from '../protocol.js';
import type { CloseReason, Connection } from './connection.js';
import type { Link, LinkKind } from './link-token.js';

/** A member whose link holds, on one socket. */
export interface Session {
  readonly connection: Connection;
  readonly link: Link;
  /** The name is as it was when they asked for the link. */
  readonly member: { readonly id: string; readonly name: string };
  /** Where they asked for the link, if its kind keeps that. */
  readonly channelId: string;
  readonly chosen: MemberSettings;
  readonly notation: Notation;
  /** Their right to see its target was checked when the link was made. */
  readonly linkAge: number;
  /** Undefined if Discord cannot say. An answer that is `tooOld` is not used, though it is under a minute old. */
  accessTo(placeId: string, tooOld?: number): Promise<Access | undefined>;
}

/** What serves one session until its socket closes. */
export interface Page<Request> {
  answer(request: Request, arrivedAt: number): Promise<object>;
  notice(message: Exclude<PageMessage, { type: 'hello' }>): Promise<void> | void;
  /** For a member who may stay only while they can see a channel. `checkedAt` is by the steady clock. */
  readonly access?: { checkedAt: number; check(): Promise<void> } | undefined;
}

/** One kind of thing that has a live page. A feature makes it in its `live` folder. */
export interface LiveTopic<Request extends { readonly id: number } = { readonly id: number }> {
  readonly kind: LinkKind;
  readonly requests: z.ZodType<Request>;
  /** In place of the usual ones. */
  readonly limits?: Connection['limits'];
  /** Looks for what no watcher is told of, or what another process has done. */
  readonly poll: { readonly interval: number; run(): Promise<void> };
  /** The member's next request does not wait for such a one. */
  isSlow?(request: Request): boolean;
  start(shards: Shards): Promise<void> | void;
  join(
    session: Session,
    terms: { isVisible: boolean; hasRoomForSpectator: boolean },
  ): Promise<Page<Request> | CloseReason>;
  /** Before the sockets are closed. */
  stop?(): void;
}
