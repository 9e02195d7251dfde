import { Responder } from '../../src/discord/kit/responder.js';

/**
 * Says whether the bot refused what the work sent it. Discord is not told that, so it is read from the responder, for
 * which bare text is a refusal.
 */
export async function isRefused(work: () => Promise<void>): Promise<boolean> {
  const { prototype } = Responder;
  const real = Object.getOwnPropertyDescriptors(prototype);
  const answers: boolean[] = [];
  for (const method of ['tell', 'refuse', 'post', 'update'] as const) {
    const answer = real[method].value as (...given: unknown[]) => unknown;
    const watched = function (this: Responder, ...given: unknown[]): unknown {
      const earlier = answers.length;
      const sent = answer.apply(this, given);
      // `refuse` answers through `tell`, and has the last word.
      answers.splice(earlier, 1, method !== 'post' && method !== 'update' && !this.hasShownResult);
      return sent;
    };
    Object.defineProperty(prototype, method, { value: watched });
  }
  await work().finally(() => Object.defineProperties(prototype, real));
  return answers.length > 0 && answers.every(Boolean);
}
