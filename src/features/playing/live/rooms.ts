import type { Action } from '../../../game/action.js';
import { isClockWaiting, turnOf } from '../../../game/game.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { Core } from '../../core-parts.js';
import type { SimulParts } from '../simul-boards.js';
import { Room, type RoomParts } from './room.js';
import type { Visitor } from './visitor.js';

export interface RoomsParts extends RoomParts, Core<'games' | 'tasks'>, SimulParts {}

/** The games that have a page open on them. */
export class Rooms {
  private readonly byGame = new Map<number, Room>();

  constructor(private readonly parts: RoomsParts) {}

  /** Before a stop, so that no page is told that its opponent has left. */
  empty(): void {
    for (const room of this.byGame.values()) room.visitors.clear();
  }

  all(): Room[] {
    return [...this.byGame.values()];
  }

  visitorsOf(gameId: number): Visitor[] {
    return [...(this.byGame.get(gameId)?.visitors ?? [])];
  }

  /** The game service's watcher. */
  changed(record: GameRecord, action: Action): void {
    const room = this.byGame.get(record.id);
    if ('by' in action && !room?.pageActions.has(action))
      this.parts.presence.noteActedInChat(record.id, action.by);
    room?.take(record);
    // A page may have opened while the move was being stored.
    if (room && (room.hasStaleRatings || this.isShownWithClockHeld(record)))
      this.parts.tasks.run('A live page', this.reload(room));
  }

  /** The visitor stays until their socket closes. */
  async enter(record: GameRecord, visitor: Visitor, isVisible: boolean): Promise<Room> {
    const { events } = this.parts;
    const room = this.byGame.get(record.id) ?? new Room(this.parts, record);
    this.byGame.set(record.id, room);
    room.visitors.add(visitor);
    visitor.session.connection.onClose(() => this.leave(room, visitor));
    await this.setVisible(room, visitor, isVisible);
    const eventId =
      record.game.event && !room.event ? (await events.store.pairingOfGame(record.id))?.eventId : undefined;
    if (eventId) room.event = { id: eventId, summary: await events.of(eventId) };
    room.show();
    return room;
  }

  async setVisible(room: Room, visitor: Visitor, isVisible: boolean): Promise<void> {
    if (isVisible && visitor.side && visitor.session.connection.isOpen)
      visitor.appearOn(this.parts.presence, room.record);
    else visitor.disappear();
    await this.reload(room);
  }

  /** A player who can see the position is thinking, so a clock that still waits for them starts. */
  async reload(room: Room): Promise<void> {
    const { games } = this.parts;
    let record = await games.forBoard(room.record.id);
    if (record && this.isShownWithClockHeld(record)) {
      await games.startClock(record);
      record = await games.forBoard(record.id);
    }
    if (!record) return closeDown(room);
    room.take(record);
    if (room.hasStaleRatings) await room.readRatings();
  }

  private isShownWithClockHeld({ id, game }: GameRecord): boolean {
    return isClockWaiting(game) && this.parts.presence.isShowing(id, game.players[turnOf(game)].id);
  }

  private leave(room: Room, visitor: Visitor): void {
    visitor.disappear();
    room.visitors.delete(visitor);
    if (room.visitors.size === 0) this.byGame.delete(room.record.id);
    else room.show();
  }
}

/** For a game that has been deleted. */
function closeDown(room: Room): void {
  for (const { session } of room.visitors) session.connection.close('hidden');
}
