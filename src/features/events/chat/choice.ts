import { askerOf } from '../../../discord/games/audiences.js';
import { type Preference, resolve, suggestionOf, whichMessage } from '../../../discord/games/resolver.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName, playerName } from '../../../discord/kit/markup.js';
import { matching, type Option, text } from '../../../discord/kit/options.js';
import type { Audience } from '../../../service/audience.js';
import type { Result } from '../../../support/result.js';
import { DAY } from '../../../support/time.js';
import { quoted } from '../../../text/phrases.js';
import type { Edge } from '../../edge-parts.js';
import { type ClubEvent, hasTeams, isOver, isYetToStart, type Ruler } from '../event.js';
import type { EventStore } from '../event-store.js';
import { ORGANISER_DAYS } from '../organising.js';
import { eventLabel, eventRefusalText } from './views/answers.js';

export interface ChoiceParts extends Edge<'games' | 'arbiters' | 'suggesting' | 'now'> {
  readonly store: EventStore;
}

type Named = string | number | undefined;

/** What a command is about, which says what it can mean where several events fit. */
export type Interest =
  | { readonly in: 'results' | 'unfinished' | 'games' | 'teams' }
  /** The events that this member has entered, and among them those in which players agree times. */
  | { readonly in: 'entry' | 'times'; readonly of: string };

/** The `event` option, by which commands name an event. */
export class EventChoice {
  constructor(private readonly parts: ChoiceParts) {}

  option(): Option<string | undefined> {
    const { store, suggesting } = this.parts;
    return text('event-option', async (invocation, typed) => {
      const found = await suggesting.run(invocation, () => store.list(askerOf(invocation)));
      return matching(
        typed,
        (found.ok ? found.value : []).map((event) =>
          suggestionOf(event, invocation.reader.say(`event-phase-${event.phase}`)),
        ),
      );
    });
  }

  /** The event that the option or a button names. If not just one fits, the member has been told, or asked by `idOf`'s buttons. */
  async chosen(
    context: Context,
    named: Named,
    interest: Interest,
    idOf?: (event: ClubEvent) => string,
  ): Promise<ClubEvent | undefined> {
    return this.told(context, named, await this.find(context, named, interest), idOf);
  }

  /** As `chosen`, for the event's organiser or an arbiter. */
  async governed(
    context: Context,
    named: Named,
    interest: Interest,
  ): Promise<{ event: ClubEvent; ruler: Ruler } | undefined> {
    const { store, arbiters, now } = this.parts;
    const isArbiter = await arbiters.includes(context);
    const isOwn = ({ organiser }: ClubEvent): boolean => organiser.id === context.member.id;
    const found = await this.find(context, named, interest, (event) => isArbiter || isOwn(event));
    const event = await this.told(context, named, found);
    if (!event) return undefined;
    if (isArbiter) return { event, ruler: 'arbiter' };
    const refusal =
      (await store.banOf(context, now())) ?? (this.isLongOver(event) && ({ code: 'long-over' } as const));
    if (isOwn(event) && !refusal) return { event, ruler: 'organiser' };
    await context.reply.tell(
      refusal
        ? eventRefusalText(context.reader, event, refusal)
        : context.reader.say('event-not-the-organiser', {
            organiser: playerName(event.organiser),
            event: boldName(event),
          }),
    );
    return undefined;
  }

  async find(
    invocation: Invocation,
    named: Named,
    interest: Interest,
    mayAct: Preference<ClubEvent> = () => true,
  ): Promise<Result<ClubEvent, readonly ClubEvent[]>> {
    const { store } = this.parts;
    const asker = askerOf(invocation);
    const { id, thread } = invocation.place;
    const here = thread?.parentId ?? id;
    return resolve({
      kind: 'event',
      typed: named,
      byId: (eventId) => store.visible(asker, eventId),
      candidates: async () => {
        if (named !== undefined) return store.list(asker);
        const ofThread = thread && (await this.ofGameIn(asker, id));
        return ofThread ? [ofThread] : store.list(asker, here);
      },
      preferences: async () => {
        const [fits, ...rest] = await this.preferencesFor(interest);
        return [({ channelId }) => channelId === here, fits!, mayAct, ...rest];
      },
    });
  }

  private async preferencesFor(interest: Interest): Promise<Preference<ClubEvent>[]> {
    const isUnfinished = (event: ClubEvent): boolean => !isOver(event);
    const isRunning = ({ phase }: ClubEvent): boolean => phase === 'running';
    const isRecent = (event: ClubEvent): boolean => !this.isLongOver(event);
    const latestIf =
      (isPast: (event: ClubEvent) => boolean): Preference<ClubEvent> =>
      (event, all) =>
        !all.every(isPast) || event === all[0];
    switch (interest.in) {
      case 'unfinished':
        return [isUnfinished, latestIf(isOver)];
      case 'teams':
        return [({ terms }) => hasTeams(terms), isUnfinished, latestIf(isOver)];
      case 'times':
        return [
          ({ terms }) => Boolean(terms.agreesTimes),
          ...(await this.preferencesFor({ ...interest, in: 'entry' })),
          isRunning,
        ];
      case 'entry': {
        const entered = await this.parts.store.enteredBy(interest.of);
        return [({ id }) => entered.includes(id), isUnfinished, isRecent, latestIf((one) => !isRecent(one))];
      }
      case 'games':
        return [(event) => !isYetToStart(event), isRunning, isRecent, latestIf((one) => !isRecent(one))];
      case 'results':
        // A series' next edition comes at once, and must not hide the results of its last.
        return [
          isRunning,
          (event, all) => isOver(event) && event.seriesId === all[0]!.seriesId,
          isUnfinished,
          latestIf(isOver),
        ];
    }
  }

  private async told(
    { reader, reply }: Context,
    named: Named,
    found: Result<ClubEvent, readonly ClubEvent[]>,
    idOf?: (event: ClubEvent) => string,
  ): Promise<ClubEvent | undefined> {
    if (found.ok) return found.value;
    const none =
      named === undefined
        ? reader.say('event-none-here')
        : reader.say('event-not-found', { typed: quoted(String(named)) });
    await reply.tell(
      found.refusal.length > 0 ? whichMessage(reader, 'event', found.refusal, eventLabel, idOf) : none,
    );
    return undefined;
  }

  private isLongOver({ endedAt }: ClubEvent): boolean {
    return endedAt !== undefined && this.parts.now() > endedAt + ORGANISER_DAYS * DAY;
  }

  private async ofGameIn(asker: Audience, threadId: string): Promise<ClubEvent | undefined> {
    const { games, store } = this.parts;
    const record = await games.latest(threadId);
    const pairing = (await store.unplayedIn(threadId)) ?? (record && (await store.pairingOfGame(record.id)));
    return pairing && store.visible(asker, pairing.eventId);
  }
}
