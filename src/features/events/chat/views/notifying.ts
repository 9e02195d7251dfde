import { lines, mention } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { isMember, seatOf } from '../../../../game/seat.js';
import { chunks } from '../../../../support/chunks.js';
import type { ClubEvent, Entrant } from '../../event.js';

type People = readonly Pick<Entrant, 'userId'>[];

/** As many mentions as fit in a message beside its text. */
const MENTIONS_A_MESSAGE = 60;

/** As many messages as it takes to notify them all. */
export function calling(people: People, make: (mentions: string, isFirst: boolean) => Message): Message[] {
  return chunks([...new Set(people.flatMap(({ userId }) => userId ?? []))], MENTIONS_A_MESSAGE).map(
    (notify, index) => ({
      ...make(notify.map(mention).join(' '), index === 0),
      notify,
    }),
  );
}

/** It is posted though there is nobody to notify. */
export function announced(message: Message, people: People): Message[] {
  const called = calling(people, (mentions) => ({ ...message, content: lines(message.content, mentions) }));
  return called.length > 0 ? called : [message];
}

/** A round's announcement, which tells those who have no game in it their `fate`. */
export function withIdle(message: Message, idle: People, fate: string): Message[] {
  const called = calling(idle, (mentions, isFirst) =>
    isFirst
      ? { ...message, content: lines(message.content, `${fate}: ${mentions}`) }
      : { content: `${fate}: ${mentions}` },
  );
  return called.length > 0 ? called : [message];
}

/** Nobody, if they have had their data deleted. */
export function organiserOf({ organiser }: ClubEvent): People {
  return isMember(seatOf(organiser)) ? [{ userId: organiser.id }] : [];
}
