import { notationFor } from '../../../chess/notation/language.js';
import { isFinalRefusal } from '../../../discord/kit/faults.js';
import type { Message } from '../../../discord/kit/message.js';
import { quietUntil } from '../../../service/quiet-hours.js';
import type { Reader } from '../../../text/reader.js';
import type { Chore } from '../../../work/poller.js';
import type { Edge } from '../../edge-parts.js';
import type { Entry, Outbox, OutboxKind } from '../outbox.js';

/** A feature's side of one kind of direct message. */
export interface Writer {
  /** Undefined if there is no longer anything to say. It is called also for a member who wants no messages. */
  write(reader: Reader, entry: Entry): Promise<Message | undefined>;
  /** For one that the member has asked to get again and again. It is sent whatever their `dm` setting. */
  readonly every?: number;
}

export interface SenderParts extends Edge<'courier' | 'settings' | 'now'> {
  readonly outbox: Outbox;
  readonly writers: Readonly<Record<OutboxKind, Writer>>;
}

/** Sends what the outbox owes, outside each member's quiet hours. */
export function outboxSender({ outbox, writers, courier, settings, now }: SenderParts): Chore {
  const { channels } = courier;

  async function send(id: number): Promise<void> {
    const entry = await outbox.ifDue(id);
    if (!entry) return;
    const { userId, dueAt } = entry;
    const writer = writers[entry.kind];
    const chosen = await settings.member(userId);
    const quietEnd = quietUntil(chosen, now());
    if (quietEnd) return outbox.putOff(id, quietEnd);

    const reader = courier.reader.with({ notation: notationFor(chosen.notation), words: chosen.words });
    const message = await writer.write(reader, entry);
    const isWanted = writer.every !== undefined || chosen.dm !== 'never';
    try {
      if (message && isWanted)
        await channels.post(await channels.direct(userId), message, `o${id}-${dueAt.toString(36)}`);
    } catch (error) {
      // They take no direct messages.
      if (!isFinalRefusal(error)) throw error;
    }
    const { every } = writer;
    // It keeps its time of day, and the days of an outage are not made up.
    await (every
      ? outbox.putOff(id, dueAt + every * Math.ceil((now() - dueAt) / every + 0.5))
      : outbox.remove({ id }));
  }

  return courier.runner<number>({
    name: 'direct message from the outbox',
    mostAtOnce: 3,
    due: (shards, except) => outbox.due(shards, except),
    pay: send,
  });
}
