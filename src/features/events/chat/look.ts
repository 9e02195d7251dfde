import { askerOf } from '../../../discord/games/audiences.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { flag, integer, member } from '../../../discord/kit/options.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { ClubEvent } from '../event.js';
import type { EventStore } from '../event-store.js';
import type { Seasons } from '../seasons.js';
import type { EventChoice } from './choice.js';
import { eventListText } from './views/answers.js';
import { cardMessage } from './views/card.js';
import { EVENT_PAGE } from './views/ids.js';
import { pairingsPage } from './views/pairings.js';
import type { EpochOf } from './views/phrases.js';
import { playerCard, seasonPage, standingsPage } from './views/standings.js';

interface Needs {
  readonly store: EventStore;
  readonly seasons: Seasons;
  readonly choice: EventChoice;
  readonly browsing: WorkQueue;
  readonly epochOf: EpochOf;
}

type Asked = Omit<Parameters<typeof EVENT_PAGE.make>[0], 'event'>;

export function lookCommands({ store, seasons, choice, browsing: queue, epochOf }: Needs): Handlers {
  async function pageOf(
    { reader, member: { id: memberId } }: Invocation,
    event: ClubEvent,
    { list, round, page }: Asked,
  ): Promise<Message> {
    if (list === 'pairings')
      return pairingsPage(reader, await store.stateOf(event), { memberId, round, page });
    if (list === 'season')
      return event.terms.repeat
        ? seasonPage(reader, event, await seasons.standings(event), page)
        : { content: reader.say('event-no-season', { event: boldName(event) }) };
    const what = await store.standings(event);
    if (what.lines.length === 0) return { content: cardMessage(reader, what.state, epochOf).content };
    return standingsPage(reader, what, { memberId, page, epochOf });
  }

  const chosen = (
    context: Context,
    named: string | number | undefined,
    asked?: Asked,
  ): Promise<ClubEvent | undefined> =>
    choice.chosen(
      context,
      named,
      { in: 'results' },
      asked && (({ id }) => EVENT_PAGE.make({ ...asked, event: id })),
    );

  const options = { page: integer('event-page-option', 1, 100_000), event: choice.option() };
  return {
    commands: [
      command({
        name: 'event standings',
        description: 'event-standings-command',
        queue,
        options: {
          player: member('event-standings-player-option'),
          season: flag('event-standings-season-option'),
          ...options,
        },
        async run(context, { player, season, page = 1, event: named }) {
          const asked = { list: season ? 'season' : 'standings', round: 0, page } as const;
          const event = await chosen(context, named, player && !season ? undefined : asked);
          if (!event) return;
          if (!player || season) return context.reply.tell(await pageOf(context, event, asked));
          const line = (await store.standings(event)).lines.find(
            ({ entrant }) => entrant.userId === player.id,
          );
          await context.reply.tell(
            line
              ? playerCard(context.reader, event, line)
              : context.reader.say('event-not-in-standings', {
                  player: boldName(player),
                  event: boldName(event),
                }),
          );
        },
      }),
      command({
        name: 'event pairings',
        description: 'event-pairings-command',
        queue,
        options: { round: integer('event-pairings-round-option', 1, 1000), ...options },
        async run(context, { round = 0, page = 1, event: named }) {
          const asked = { list: 'pairings', round, page } as const;
          const event = await chosen(context, named, asked);
          if (event) await context.reply.tell(await pageOf(context, event, asked));
        },
      }),
      command({
        name: 'event list',
        description: 'event-list-command',
        queue,
        run: async (context) =>
          context.reply.tell(eventListText(context.reader, await store.list(askerOf(context)))),
      }),
    ],
    controls: [
      control(
        EVENT_PAGE,
        async (context, asked) => {
          const event = await chosen(context, asked.event, asked);
          if (!event) return;
          const message = await pageOf(context, event, { ...asked, page: Math.max(1, asked.page) });
          await (context.isPrivate ? context.reply.update(message) : context.reply.tell(message));
        },
        { queue },
      ),
    ],
  };
}
