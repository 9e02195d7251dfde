import { z } from 'zod';
import { colorOf } from '../../../game/game.js';
import { SECOND } from '../../../support/time.js';
import { LONGEST_TEXT } from '../../../web/protocol.js';
import { ACCESS_HOLDS_FOR } from '../../../web/server/access-cache.js';
import { LIMITS } from '../../../web/server/limits.js';
import { LiveLinks } from '../../../web/server/links.js';
import { COUNT } from '../../../web/server/messages.js';
import type { LiveTopic } from '../../../web/server/topic.js';
import type { Hints } from '../../computer/hints.js';
import { PAGE_ACTIONS, type Request } from './protocol.js';
import { Requests } from './requests.js';
import { RoomPoller } from './room-poller.js';
import { Rooms, type RoomsParts } from './rooms.js';
import { Visitor } from './visitor.js';

const REQUEST = { id: COUNT, seen: COUNT };
const REQUESTS = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move'), ...REQUEST, move: z.string().max(5) }),
  z.strictObject({ type: z.literal('text'), ...REQUEST, text: z.string().max(LONGEST_TEXT) }),
  z.strictObject({ type: z.literal('action'), ...REQUEST, action: z.enum(PAGE_ACTIONS) }),
]);

export interface GamePagesParts extends RoomsParts {
  readonly links: LiveLinks;
  readonly hints: Hints;
}

/** A game on the live board, for its players and for those who can see its channel. */
export function gamePages(parts: GamePagesParts): LiveTopic<Request> {
  const { games, links, presence, steady } = parts;
  const rooms = new Rooms(parts);
  const poller = new RoomPoller({ ...parts, rooms });
  const requests = new Requests({ ...parts, poller });
  const isFull = (gameId: number): boolean =>
    rooms.visitorsOf(gameId).filter(({ side }) => !side).length >= LIMITS.spectators;

  return {
    kind: 'game',
    requests: REQUESTS,
    poll: { interval: SECOND / 2, run: () => poller.poll(rooms.all()) },
    // A member's clock runs while the engine looks for a hint, so their move must not wait for it.
    isSlow: (request) => request.type === 'action' && request.action === 'hint',
    async start(shards) {
      const holders = await links.holders('game', shards);
      for (const { targetId, userId } of holders) presence.expect(targetId, userId);
      await games.holdClocksOfPages(shards);
      games.watch((record, action) => rooms.changed(record, action));
    },
    async join(session, { isVisible, hasRoomForSpectator }) {
      const { link, connection } = session;
      const record = await games.forBoard(link.targetId);
      if (!record) return 'hidden';
      const side = colorOf(record.game, link.memberId);
      const visitor = new Visitor(session, side);
      // A player's outlet may have moved to direct messages, and so to another process.
      if (visitor.outletOf(record).guildId !== link.guildId) return side ? 'revoked' : 'hidden';
      if (!side) {
        if (isFull(record.id) || !hasRoomForSpectator) return 'busy';
        const canSee = await visitor.canSee(record);
        if (!(canSee ?? session.linkAge < ACCESS_HOLDS_FOR)) return canSee === false ? 'hidden' : 'busy';
        // Others may have come in while Discord was being asked.
        if (isFull(record.id)) return 'busy';
      }
      connection.startPinging();
      const room = await rooms.enter(record, visitor, isVisible);
      const check = async (): Promise<void> => {
        // While Discord cannot say, its last answer stands.
        if ((await visitor.canSee(room.record)) === false) connection.close('hidden');
      };
      return {
        answer: (request, arrivedAt) => requests.answer(room, visitor, request, arrivedAt),
        notice: (message) =>
          message.type === 'visibility' ? rooms.setVisible(room, visitor, message.isVisible) : undefined,
        access: side ? undefined : { checkedAt: steady(), check },
      };
    },
    stop: () => rooms.empty(),
  };
}
