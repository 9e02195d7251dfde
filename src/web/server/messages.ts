import { z } from 'zod';
import { DEEDS, LONGEST_TEXT, type PageMessage } from '../protocol.js';

const COUNT = z.int().nonnegative();
const REQUEST = { id: COUNT, seen: COUNT };

const PAGE_MESSAGE = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: z.string(), isVisible: z.boolean() }),
  z.strictObject({ type: z.literal('pong'), id: COUNT }),
  z.strictObject({ type: z.literal('visibility'), isVisible: z.boolean() }),
  z.strictObject({ type: z.literal('move'), ...REQUEST, move: z.string().max(5) }),
  z.strictObject({ type: z.literal('text'), ...REQUEST, text: z.string().max(LONGEST_TEXT) }),
  z.strictObject({ type: z.literal('deed'), ...REQUEST, deed: z.enum(DEEDS) }),
]);

/** Undefined for anything that the page would not send. */
export function parsePageMessage(text: string): PageMessage | undefined {
  try {
    return PAGE_MESSAGE.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
