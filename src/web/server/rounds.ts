import { COLORS } from '../../chess/color.js';
import type { GameService } from '../../service/game-service.js';
import type { LiveLinks } from '../../service/live-links.js';
import type { Clocks } from '../../support/time.js';
import { RequestEnded } from '../../support/user-error.js';
import type { Uptime } from '../../work/uptime.js';
import type { EventSummaries, Rematches } from '../ports.js';
import type { Room } from './room.js';
import type { Rooms } from './rooms.js';
import { SIGHT_HOLDS_FOR, type Sight } from './sight.js';
import type { Follower } from './study/follower.js';
import type { Following } from './study/following.js';
import type { Visitor } from './visitor.js';

/** Each is a request to Discord. */
const MOST_SPECTATOR_CHECKS = 5;

export interface RoundsParts extends Clocks {
  readonly rooms: Rooms;
  readonly following: Following;
  readonly games: GameService;
  readonly links: LiveLinks;
  readonly rematches: Rematches;
  readonly events: EventSummaries;
  readonly sight: Sight;
  readonly uptime: Pick<Uptime, 'isPaused'>;
}

/** Looks for what no watcher is told of, or what another process has done. Each look is a few queries for all rooms. */
export class Rounds {
  constructor(private readonly parts: RoundsParts) {}

  /** A clock that has started or been given time back, a rematch, an event's standings and its next games. */
  async lookAhead(visited: readonly Room[]): Promise<void> {
    const { rooms, games, rematches, uptime } = this.parts;
    if (visited.length === 0) return;
    const pulses = new Map((await games.pulses(visited.map(idOf))).map((pulse) => [pulse.id, pulse]));
    const finished = visited.filter(({ record }) => record.game.outcome);
    const offerers = finished.length > 0 ? await rematches.offerers(finished.map(idOf)) : undefined;
    for (const room of visited) {
      const { id, guildId, version, game, isResultOwed } = room.record;
      const pulse = pulses.get(id);
      room.rematchId = pulse?.rematchId ?? room.rematchId;
      room.rematchOfferedBy = COLORS.find((color) => game.players[color].id === offerers?.get(id));
      const isDown = !game.outcome && uptime.isPaused(guildId);
      // An outage changes every version all the time, while the clocks stand.
      const isBehind = !isDown && (!pulse || pulse.version > version);
      if (isBehind || isResultOwed || isDown !== room.isDiscordDown) await rooms.reload(room);
    }
    await this.followEvents(visited);
    for (const room of visited) {
      const { rematchId } = room;
      if (rematchId) for (const visitor of room.visitors) await this.lead(visitor, rematchId, []);
      room.show();
    }
  }

  /** Closes the pages whose links have ended. */
  async checkLinks(visitors: readonly (Visitor | Follower)[]): Promise<void> {
    const { links, now } = this.parts;
    if (visitors.length === 0) return;
    const standing = await links.standing(visitors.map(({ pass }) => pass));
    for (const { pass, connection } of visitors) {
      if (now() >= pass.expiresAt) connection.close('expired');
      else if (!standing.has(pass)) connection.close('revoked');
    }
  }

  /** Closes the pages of spectators and followers who can no longer see the channel. */
  async checkSpectators(): Promise<void> {
    const { rooms, following, sight, steady } = this.parts;
    const spectators = rooms.all().flatMap(({ record, visitors }) =>
      [...visitors]
        .filter(({ side }) => !side)
        .map((page) => ({
          page,
          async check(): Promise<void> {
            // While Discord cannot say, its last answer stands.
            if ((await sight.canSee(page.pass.memberId, record)) === false) page.connection.close('hidden');
          },
        })),
    );
    const followers = following.all().map((page) => ({ page, check: () => following.checkAccess(page) }));
    const due = [...spectators, ...followers]
      .filter(({ page }) => steady() - page.checkedAt >= SIGHT_HOLDS_FOR)
      .sort((one, other) => one.page.checkedAt - other.page.checkedAt);
    for (const one of due.slice(0, MOST_SPECTATOR_CHECKS)) {
      one.page.checkedAt = steady();
      await one.check();
    }
  }

  private async followEvents(visited: readonly Room[]): Promise<void> {
    const { events } = this.parts;
    for (const eventId of new Set(visited.flatMap(({ event }) => event?.id ?? []))) {
      const glance = await events.glance(eventId);
      const own = visited.filter(({ event }) => event?.id === eventId);
      for (const room of own) room.event = { id: eventId, glance };
      const waiting = own
        .filter(({ record }) => record.game.outcome)
        .flatMap(({ visitors }) => [...visitors].filter(({ side }) => side));
      const inPlay = waiting.length > 0 && !glance?.isOver ? await events.gamesInPlay(eventId) : [];
      for (const visitor of waiting) {
        const { memberId, gameId } = visitor.pass;
        const next = inPlay.find((one) => one.userId === memberId && one.gameId > gameId)?.gameId;
        if (!next || visitor.ledTo === next) continue;
        const between = (await events.gamesOf(eventId, memberId)).filter((id) => id > gameId && id < next);
        await this.lead(visitor, next, between);
      }
    }
  }

  private async lead(visitor: Visitor, gameId: number, between: readonly number[]): Promise<void> {
    if (visitor.ledTo === gameId) return;
    const link = await this.parts.links.follow(visitor.pass, gameId, between).catch((error: unknown) => {
      // Their data is being deleted.
      if (!(error instanceof RequestEnded)) throw error;
    });
    if (visitor.ledTo === gameId) return;
    visitor.ledTo = gameId;
    if (link?.ok) visitor.connection.send({ type: 'next', token: link.value });
    else visitor.isLeftBehind = link?.refusal !== 'chosen';
  }
}

function idOf({ record }: Room): number {
  return record.id;
}
