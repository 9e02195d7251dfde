import { z } from 'zod';
import { SHAPE_COLORS } from '../../chess/tree/move-tree.js';
import { LONGEST_TEXT, PAGE_ACTIONS, type PageMessage } from '../protocol.js';
import type { StudyRequest } from '../study-protocol.js';

export type Incoming = PageMessage | StudyRequest;

const COUNT = z.int().nonnegative();
const REQUEST = { id: COUNT, seen: COUNT };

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
]);

const PAGE_MESSAGE = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: z.string(), isVisible: z.boolean() }),
  z.strictObject({ type: z.literal('pong'), id: COUNT }),
  z.strictObject({ type: z.literal('visibility'), isVisible: z.boolean() }),
  z.strictObject({ type: z.literal('move'), ...REQUEST, move: z.string().max(5) }),
  z.strictObject({ type: z.literal('text'), ...REQUEST, text: z.string().max(LONGEST_TEXT) }),
  z.strictObject({ type: z.literal('action'), ...REQUEST, action: z.enum(PAGE_ACTIONS) }),
  z.strictObject({ type: z.literal('edit'), id: COUNT, page: COUNT, at: COUNT, edit: PAGE_EDIT }),
  z.strictObject({ type: z.literal('engine'), id: COUNT, at: COUNT }),
]);

/** Undefined for anything that the page would not send. */
export function parsePageMessage(text: string): Incoming | undefined {
  try {
    return PAGE_MESSAGE.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
