import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../discord/interactions.js';
import type { Message } from '../discord/model.js';

const PATIENCE_MS = 4000;

/** An answer, or nothing if a member would have given up on it. */
export async function messageWithin({ answer }: Exchange): Promise<Message | undefined> {
  const given = await Promise.race([
    answer.catch(() => undefined),
    sleep(PATIENCE_MS, undefined, { ref: false }),
  ]);
  return given && 'content' in given ? given : undefined;
}

/** Its text, which is then empty. */
export async function answerWithin(exchange: Exchange): Promise<string> {
  return (await messageWithin(exchange))?.content ?? '';
}
