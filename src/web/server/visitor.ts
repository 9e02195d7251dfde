import type { Color } from '../../chess/color.js';
import type { Notation } from '../../chess/notation/language.js';
import type { Pass } from '../../service/link-token.js';
import type { Presence } from '../../service/presence.js';
import type { MemberSettings } from '../../service/settings.js';
import type { ServerMessage } from '../protocol.js';
import type { Connection } from './connection.js';
import type { Viewer } from './table-view.js';

/** A member with a page open on one game. */
export class Visitor implements Viewer {
  /** Their next game has begun, and this link does not lead to it. */
  isLeftBehind = false;
  /** The game that they have been led on to, or could not be. */
  ledTo: number | undefined;
  private readonly shown = new Map<ServerMessage['type'], unknown>();
  private hide: (() => void) | undefined;

  constructor(
    readonly connection: Connection,
    readonly pass: Pass,
    readonly side: Color | undefined,
    readonly chosen: MemberSettings,
    readonly notation: Notation,
    /** When their right to see the game was last checked, by the steady clock. */
    public checkedAt: number,
  ) {}

  get isVisible(): boolean {
    return this.hide !== undefined;
  }

  appearOn(presence: Presence): void {
    this.hide ??= presence.show(this.pass.gameId, this.pass.memberId);
  }

  disappear(): void {
    this.hide?.();
    this.hide = undefined;
  }

  /** Sends a message unless the last of its type had the same `key`. */
  update(type: ServerMessage['type'], key: unknown, make: () => ServerMessage): void {
    if (this.shown.get(type) === key) return;
    this.shown.set(type, key);
    this.connection.send(make());
  }
}
