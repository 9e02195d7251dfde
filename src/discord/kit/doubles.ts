import { recent } from '../../support/recent.js';
import { type Now, SECOND } from '../../support/time.js';
import type { Reader } from '../../text/reader.js';
import type { Responder } from './responder.js';

/** Longer than a slipped finger or an impatient resend, and shorter than a change of mind. */
const DOUBLE_WITHIN = 3 * SECOND;
const MOST_MEMBERS = 10_000;

/** How the second of two like taps or commands is kept from doing the work again. */
export type Guard =
  /** It waits for the first, and then its handler finds from stored state that the work is done. */
  | 'by-state'
  /** It waits for the first, and is dropped if that has only just shown its result. */
  | 'by-time';

export interface Gesture {
  readonly memberId: string;
  /** Equal for the same tap on the same message, or the same command in the same channel. */
  readonly key: string;
  readonly kind: 'command' | 'button' | 'menu';
  readonly guard: Guard | undefined;
  readonly reply: Responder;
}

interface Shown {
  readonly reply: Responder;
  readonly at: number;
}

/** Either way, since the system clock may have been set back. */
export function isMomentAgo(time: number, now: number): boolean {
  return Math.abs(now - time) < DOUBLE_WITHIN;
}

/**
 * Sees that a doubled tap or command does its work once. Only a member's latest gesture is kept, since one that
 * follows another is deliberate. After a refusal or a failure nothing was shown, and a repeat runs as usual.
 */
export class Doubles {
  private readonly latest = recent<string, { key: string; shown: Promise<Shown | undefined> }>(MOST_MEMBERS);

  constructor(private readonly now: Now) {}

  async run(reader: Reader, gesture: Gesture, work: () => Promise<void>): Promise<void> {
    const { memberId, key, guard } = gesture;
    if (!guard) {
      this.latest.delete(memberId);
      return work();
    }
    const previous = this.latest.get(memberId);
    const shown = this.follow(reader, previous?.key === key ? previous.shown : undefined, gesture, work);
    this.latest.set(memberId, { key, shown: shown.catch(() => undefined) });
    await shown;
  }

  private async follow(
    reader: Reader,
    previous: Promise<Shown | undefined> | undefined,
    { kind, guard, reply }: Gesture,
    work: () => Promise<void>,
  ): Promise<Shown | undefined> {
    const first = await previous;
    const isDouble = guard === 'by-time' && first && isMomentAgo(first.at, this.now());
    if (isDouble && kind !== 'menu') {
      // If even this is lost, the first's result stands all the same.
      await (kind === 'command' ? reply.tell(reader.say('chat-sent-twice')) : reply.hold()).catch(() => {});
      return first;
    }
    await work();
    // A menu repeats an entry only after it has been reset, so the member may well have dismissed the first answer.
    if (isDouble) await first.reply.retract();
    return reply.hasShownResult ? { reply, at: this.now() } : undefined;
  }
}
