import { setTimeout as sleep } from 'node:timers/promises';
import type { Exchange } from '../discord/interactions.js';

const PATIENCE_MS = 4000;

/** The text of an answer, or nothing if a member would have given up on it. */
export async function answerWithin({ answer }: Exchange): Promise<string> {
  const given = await Promise.race([
    answer.catch(() => undefined),
    sleep(PATIENCE_MS, undefined, { ref: false }),
  ]);
  return given && 'content' in given ? given.content : '';
}
