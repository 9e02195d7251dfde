import { z } from 'zod';
import { SHAPE_COLORS } from '../../../chess/tree/move-tree.js';
import { SECOND } from '../../../support/time.js';
import { LONGEST_TEXT } from '../../../web/protocol.js';
import { LIMITS } from '../../../web/server/limits.js';
import { COUNT } from '../../../web/server/messages.js';
import type { LiveTopic } from '../../../web/server/topic.js';
import type { StudyRequest } from './protocol.js';
import { StudyRequests, type StudyRequestsParts } from './requests.js';
import { StudyRooms, type StudyRoomsParts } from './rooms.js';

const SQUARE = COUNT.max(63);
const SHAPES = z.array(z.strictObject({ color: z.enum(SHAPE_COLORS), from: SQUARE, to: SQUARE })).length(1);

const PAGE_EDIT = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('play'), move: z.string().max(5), isAside: z.boolean() }),
  z.strictObject({ type: z.literal('text'), text: z.string().max(LONGEST_TEXT), isAside: z.boolean() }),
  z.strictObject({ type: z.literal('go') }),
  z.strictObject({ type: z.literal('comment'), text: z.string() }),
  z.strictObject({ type: z.literal('uncomment'), commentId: COUNT }),
  z.strictObject({ type: z.literal('mark'), nag: COUNT.min(1).max(255).optional() }),
  z.strictObject({ type: z.literal('draw'), shapes: SHAPES }),
  z.strictObject({ type: z.literal('erase'), only: SHAPES.optional() }),
  z.strictObject({ type: z.literal('promote'), toMainLine: z.boolean() }),
  z.strictObject({ type: z.literal('delete'), seenNextId: COUNT }),
  z.strictObject({ type: z.literal('undo'), seen: COUNT }),
  z.strictObject({ type: z.literal('open-chapter') }),
  z.strictObject({ type: z.enum(['add-chapter', 'rename-chapter']), name: z.string() }),
  z.strictObject({ type: z.literal('remove-chapter'), seen: COUNT }),
]);

const PLACE = { chapter: COUNT, at: COUNT };

const REQUESTS = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('edit'), id: COUNT, page: COUNT, ...PLACE, edit: PAGE_EDIT }),
  z.strictObject({ type: z.enum(['engine', 'openings', 'browse']), id: COUNT, ...PLACE }),
]);

/** A study on the live board, where everyone follows one board. */
export function studyPages(parts: StudyRoomsParts & StudyRequestsParts): LiveTopic<StudyRequest> {
  const rooms = new StudyRooms(parts);
  const requests = new StudyRequests(parts);
  return {
    kind: 'study',
    requests: REQUESTS,
    // Room for a comment of six bytes to the character, and for the largest study with what follows it.
    limits: { messageBytes: LIMITS.frameBytes, backlogBytes: 1536 * 1024 },
    poll: { interval: 2 * SECOND, run: () => rooms.catchUp() },
    isSlow: ({ type }) => type === 'engine' || type === 'openings',
    start: () => void parts.studies.watch((change) => rooms.changed(change)),
    async join(session, { hasRoomForSpectator }) {
      const follower = hasRoomForSpectator ? await rooms.enter(session) : 'busy';
      if (typeof follower === 'string') return follower;
      return {
        answer: (request) =>
          request.type === 'edit'
            ? requests.edit(follower, request)
            : requests[request.type](follower, request),
        // The page sends pongs of its own while a long tree is coming in.
        notice: ({ type }) => (type === 'pong' ? session.connection.forgivePings() : undefined),
        access: follower.access,
      };
    },
  };
}
