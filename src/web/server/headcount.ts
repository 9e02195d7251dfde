import type { Connection } from './connection.js';
import { LIMITS } from './limits.js';
import type { Link } from './link-token.js';

/** Keeps the number of sockets within the limits. The maps hold them oldest first. */
export class Headcount {
  private readonly strangers = new Map<Connection, NodeJS.Timeout>();
  private readonly members = new Map<string, Map<Connection, string>>();
  private admitted = 0;

  get hasRoomForSpectator(): boolean {
    return this.admitted <= LIMITS.socketsForSpectators;
  }

  addStranger(connection: Connection): void {
    if (this.strangers.size >= LIMITS.strangers) this.strangers.keys().next().value?.close('busy');
    this.strangers.set(
      connection,
      setTimeout(() => connection.close('busy'), LIMITS.helloWithin),
    );
    connection.onClose(() => this.dropStranger(connection));
  }

  /** False if the process is full. A member's own older sockets make way. */
  addMember(connection: Connection, { memberId, kind, targetId }: Link): boolean {
    const target = kind + targetId;
    this.dropStranger(connection);
    const own = [...(this.members.get(memberId) ?? [])];
    const ofLink = own.filter(([, other]) => other === target);
    if (ofLink.length >= LIMITS.socketsOfALink) ofLink[0]?.[0].close('displaced');
    else if (own.length >= LIMITS.socketsOfAMember) own[0]?.[0].close('displaced');
    if (this.admitted >= LIMITS.sockets) return false;

    const sockets = this.members.get(memberId) ?? new Map<Connection, string>();
    this.members.set(memberId, sockets.set(connection, target));
    this.admitted++;
    connection.onClose(() => {
      this.admitted--;
      sockets.delete(connection);
      if (sockets.size === 0) this.members.delete(memberId);
    });
    return true;
  }

  closeAll(): void {
    for (const sockets of [this.strangers, ...this.members.values()])
      for (const connection of sockets.keys()) connection.close('restarting');
  }

  private dropStranger(connection: Connection): void {
    clearTimeout(this.strangers.get(connection));
    this.strangers.delete(connection);
  }
}
