import { COLORS } from '../../../chess/color.js';
import { isSimulHost, turnOf } from '../../../game/game.js';
import { homeOf } from '../../../service/game-record.js';
import { RequestEnded } from '../../../support/refusals.js';
import type { LiveLinks, Way } from '../../../web/server/links.js';
import { waitingBoards } from '../simul-boards.js';
import type { Room } from './room.js';
import type { Rooms, RoomsParts } from './rooms.js';
import type { Visitor } from './visitor.js';

interface Parts extends Pick<RoomsParts, 'games' | 'rematches' | 'events' | 'ownGames' | 'uptime'> {
  readonly rooms: Rooms;
  readonly links: LiveLinks;
}

/** Looks for what no watcher is told of, or what another process has done. Each look is a few queries for all rooms. */
export class RoomPoller {
  constructor(private readonly parts: Parts) {}

  /** A clock that has started or been given time back, a rematch, an event's standings and its next games or boards. */
  async poll(visited: readonly Room[]): Promise<void> {
    const { rooms, games, rematches, uptime } = this.parts;
    if (visited.length === 0) return;
    const pulses = new Map((await games.pulses(visited.map(idOf))).map((pulse) => [pulse.id, pulse]));
    const finished = visited.filter(({ record }) => record.game.outcome);
    const offerers = finished.length > 0 ? await rematches.offerers(finished.map(idOf)) : undefined;
    for (const room of visited) {
      const { id, version, game, isResultOwed } = room.record;
      const pulse = pulses.get(id);
      room.rematchId = pulse?.rematchId ?? room.rematchId;
      room.rematchOfferedBy = COLORS.find((color) => game.players[color].id === offerers?.get(id));
      const isDown = !game.outcome && uptime.isPaused(homeOf(room.record));
      // An outage changes every version all the time, while the clocks stand.
      const isBehind = !isDown && (!pulse || pulse.version > version);
      if (isBehind || isResultOwed || isDown !== room.isDiscordDown) await rooms.reload(room);
    }
    await this.followEvents(visited);
    for (const room of visited) {
      const { rematchId } = room;
      for (const visitor of room.visitors) {
        if (rematchId) await this.lead(visitor, rematchId, []);
        else if (isHostIn(room, visitor)) await this.leadHost(room, visitor);
      }
      room.show();
    }
  }

  private async followEvents(visited: readonly Room[]): Promise<void> {
    const { events } = this.parts;
    for (const eventId of new Set(visited.flatMap(({ event }) => event?.id ?? []))) {
      const summary = await events.of(eventId);
      const own = visited.filter(({ event }) => event?.id === eventId);
      for (const room of own) room.event = { id: eventId, summary };
      const waiting = own
        .filter(({ record }) => record.game.outcome)
        .flatMap((room) => [...room.visitors].filter((visitor) => visitor.side && !isHostIn(room, visitor)));
      const inPlay =
        waiting.length > 0 && !summary?.stage.isOver ? await events.store.gamesInPlay(eventId) : [];
      for (const visitor of waiting) {
        const { memberId, targetId: gameId } = visitor.session.link;
        const next = inPlay.find((one) => one.userId === memberId && one.gameId > gameId)?.gameId;
        if (!next || visitor.ledTo === next) continue;
        const between = (await events.store.gamesOf(eventId, memberId)).filter(
          (id) => id > gameId && id < next,
        );
        await this.lead(visitor, next, between);
      }
    }
  }

  /** To the board that has waited longest, once they have moved at this one or it does not await them. */
  private async leadHost({ record }: Room, visitor: Visitor): Promise<void> {
    const { game } = record;
    if (!game.outcome && turnOf(game) === visitor.side && !visitor.hasMoved) return;
    const [next] = await waitingBoards(this.parts, record, visitor.session.link.memberId);
    if (next?.id === record.id) visitor.hasMoved = false;
    else if (next) await this.lead(visitor, next.id, 'same-simul');
  }

  private async lead(visitor: Visitor, gameId: number, way: Way): Promise<void> {
    if (visitor.ledTo === gameId) return;
    const link = await this.parts.links.follow(visitor.session.link, gameId, way).catch((error: unknown) => {
      // Their data is being deleted.
      if (!(error instanceof RequestEnded)) throw error;
    });
    if (visitor.ledTo === gameId) return;
    visitor.ledTo = gameId;
    if (link?.ok)
      visitor.session.connection.send({
        type: 'next',
        token: link.value,
        ...(way === 'same-simul' && { isSimul: true }),
      });
    else visitor.isLeftBehind = link?.refusal !== 'chosen';
  }
}

function isHostIn({ record }: Room, { session }: Visitor): boolean {
  return isSimulHost(record.game, session.link.memberId);
}

function idOf({ record }: Room): number {
  return record.id;
}
