import { isArbiter } from '../../../discord/games/arbiters.js';
import { askerOf } from '../../../discord/games/audiences.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName, playerName } from '../../../discord/kit/markup.js';
import { matching, type Option, text } from '../../../discord/kit/options.js';
import type { GameService } from '../../../service/game-service.js';
import type { Settings } from '../../../service/settings.js';
import { DAY, type Now } from '../../../support/time.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { quoted } from '../../../words/phrases.js';
import { type ClubEvent, isOver, type Phase } from '../event.js';
import type { EventStore } from '../event-store.js';
import { ORGANISER_DAYS } from '../organising.js';
import { eventRefusalText, whichEventText } from '../views/answers.js';

export interface ChoiceParts {
  readonly store: EventStore;
  readonly games: GameService;
  readonly settings: Settings;
  readonly suggesting: WorkQueue;
  readonly now: Now;
}

/** What a command is about, where a channel has several events. */
export type Interest = 'results' | 'play' | 'start';

/** The `event` option, by which commands name an event. */
export class EventChoice {
  constructor(private readonly parts: ChoiceParts) {}

  option(): Option<string | undefined> {
    const { store, suggesting } = this.parts;
    return text(
      "An event's name or number (this channel's running or latest one if left out)",
      async (invocation, typed) => {
        const found = await suggesting.run(invocation, () => store.list(askerOf(invocation)));
        const all = (found.ok ? found.value : []).map(({ id, name, phase }) => ({
          name: `${id} · ${name} · ${phase}`,
          value: String(id),
        }));
        return matching(typed, all);
      },
    );
  }

  /** The event that the option or a button names. If there is none, the member has been told. */
  async chosen(
    context: Context,
    named: string | number | undefined,
    interest: Interest,
  ): Promise<ClubEvent | undefined> {
    const candidates = await this.candidates(context, named);
    const rivals = named === undefined ? rivalsAmong(candidates, interest) : [];
    if (rivals.length > 1) return context.reply.tell(whichEventText(rivals)).then(() => undefined);
    const event = likeliest(candidates, interest);
    if (event) return event;
    await context.reply.tell(
      named === undefined
        ? 'This channel has had no event. Make one with `/event create`, or see `/event list`.'
        : `There is no event ${quoted(String(named))} that you can see in this server. \`/event list\` has the numbers.`,
    );
    return undefined;
  }

  /** As `chosen`, for the event's organiser or an arbiter. */
  async governed(
    context: Context,
    named: string | number | undefined,
    interest: Interest,
  ): Promise<ClubEvent | undefined> {
    const event = await this.chosen(context, named, interest);
    if (!event) return undefined;
    const { store, settings, now } = this.parts;
    if (await isArbiter(settings, context)) return event;
    if (event.organiser.id === context.member.id) {
      const isLapsed = now() > (event.endedAt ?? now()) + ORGANISER_DAYS * DAY;
      const refusal = isLapsed ? ({ code: 'long-over' } as const) : await store.organisersBan(event, now());
      return refusal ? context.reply.tell(eventRefusalText(event, refusal)).then(() => undefined) : event;
    }
    await context.reply.tell(
      `Only ${playerName(event.organiser)}, who organises ${boldName(event)}, or an arbiter can do that.`,
    );
    return undefined;
  }

  async find(
    invocation: Invocation,
    named: string | number | undefined,
    interest: Interest,
  ): Promise<ClubEvent | undefined> {
    return likeliest(await this.candidates(invocation, named), interest);
  }

  private async candidates(invocation: Invocation, named: string | number | undefined): Promise<ClubEvent[]> {
    const { store } = this.parts;
    const asker = askerOf(invocation);
    if (named === undefined) {
      const { id, thread } = invocation.place;
      const ofThread = thread && (await this.ofGameIn(id));
      return ofThread ? [ofThread] : store.list(asker, thread?.parentId ?? id);
    }
    const wanted = String(named).trim().toLowerCase();
    const id = /^(?:event\s*)?#?(\d{1,9})(?: · .*)?$/.exec(wanted)?.[1];
    const numbered = id === undefined ? undefined : await store.visible(asker, Number(id));
    if (numbered) return [numbered];
    if (typeof named === 'number') return [];
    const namesakes = (await store.list(asker)).filter(({ name }) => name.toLowerCase() === wanted);
    const here = namesakes.filter(({ channelId }) => channelId === invocation.channelId);
    return here.length > 0 ? here : namesakes;
  }

  private async ofGameIn(threadId: string): Promise<ClubEvent | undefined> {
    const { games, store } = this.parts;
    const record = await games.latest(threadId);
    const pairing = record && (await store.pairingOfGame(record.id));
    return pairing && store.byId(pairing.eventId);
  }
}

/** The events that a bare command could equally mean. Looking at the wrong one does no harm. */
function rivalsAmong(events: readonly ClubEvent[], interest: Interest): ClubEvent[] {
  if (interest === 'results') return [];
  return events.filter(
    ({ phase }) => phase === 'running' || phase === 'check-in' || (phase === 'open' && interest === 'start'),
  );
}

/** Of a list that has the unfinished first. A series' next edition comes at once, and must not hide the results of its last. */
function likeliest(events: readonly ClubEvent[], interest: Interest): ClubEvent | undefined {
  const [first] = events;
  const previous =
    interest === 'results'
      ? events.find((one) => isOver(one) && one.seriesId === first?.seriesId)
      : undefined;
  const inPhase = (wanted: Phase): ClubEvent | undefined => events.find(({ phase }) => phase === wanted);
  return inPhase('running') ?? previous ?? inPhase('check-in') ?? first;
}
