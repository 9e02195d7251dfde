import type { Color } from '../../../chess/color.js';
import { placeIdOf } from '../../../service/audience.js';
import type { GameRecord } from '../../../service/game-record.js';
import { atEachOutlet, seenBy } from '../../../service/outlets.js';
import type { Presence } from '../../../service/presence.js';
import type { Session } from '../../../web/server/topic.js';
import type { GameServerMessage } from './protocol.js';

/** A member with a page open on one game. */
export class Visitor {
  /** Their next game has begun, and this link does not lead to it. */
  isLeftBehind = false;
  /** The game that they have been led on to, or could not be. */
  ledTo: number | undefined;
  /** They have moved from this page. A simul's host is then sent on, though the reply may have come already. */
  hasMoved = false;
  private readonly shown = new Map<GameServerMessage['type'], unknown>();
  private hide: (() => void) | undefined;

  constructor(
    readonly session: Session,
    readonly side: Color | undefined,
  ) {}

  /** Undefined if Discord cannot say. */
  async canSee(record: GameRecord): Promise<boolean | undefined> {
    return (await this.session.accessTo(placeIdOf(this.outletOf(record))))?.canSee;
  }

  /** The game at a player's own outlet, or at the one in a spectator's server. */
  outletOf(record: GameRecord): GameRecord {
    if (this.side) return seenBy(record, this.side);
    return atEachOutlet(record).find(({ guildId }) => guildId === this.session.link.guildId) ?? record;
  }

  get isVisible(): boolean {
    return this.hide !== undefined;
  }

  appearOn(presence: Presence, record: GameRecord): void {
    this.hide ??= presence.show(record, this.session.member.id);
  }

  disappear(): void {
    this.hide?.();
    this.hide = undefined;
  }

  /** Sends a message unless the last of its type had the same `key`. */
  update(type: GameServerMessage['type'], key: unknown, make: () => GameServerMessage): void {
    if (this.shown.get(type) === key) return;
    this.shown.set(type, key);
    this.session.connection.send(make());
  }
}
