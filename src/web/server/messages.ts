import { z } from 'zod';
import type { PageMessage } from '../protocol.js';

/** A request is checked further by the topic of its page. */
export type Incoming = PageMessage | { readonly type: 'request'; readonly body: object };

export const COUNT = z.int().nonnegative();

const PAGE_MESSAGE = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: z.string(), isVisible: z.boolean() }),
  z.strictObject({ type: z.literal('pong'), id: COUNT }),
  z.strictObject({ type: z.literal('visibility'), isVisible: z.boolean() }),
]);

/** Undefined for anything that no page would send. */
export function parsePageMessage(text: string): Incoming | undefined {
  try {
    const body = JSON.parse(text) as { type: unknown };
    const isShared = PAGE_MESSAGE.options.some(({ shape }) => shape.type.value === body.type);
    return isShared ? PAGE_MESSAGE.parse(body) : { type: 'request', body };
  } catch {
    return undefined;
  }
}
