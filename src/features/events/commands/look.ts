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
import { eventListText } from '../views/answers.js';
import { cardMessage } from '../views/card.js';
import { EVENT_PAGE } from '../views/ids.js';
import { pairingsPage } from '../views/pairings.js';
import type { EpochOf } from '../views/phrases.js';
import { playerCard, seasonPage, standingsPage } from '../views/standings.js';
import type { EventChoice } from './choice.js';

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
    { member: { id: memberId } }: Invocation,
    event: ClubEvent,
    { list, round, page }: Asked,
  ): Promise<Message> {
    if (list === 'pairings') return pairingsPage(await store.stateOf(event), { memberId, round, page });
    if (list === 'season')
      return event.terms.repeat
        ? seasonPage(event, await seasons.standings(event), page)
        : { content: `${boldName(event)} does not repeat, so it has no season.` };
    const what = await store.standings(event);
    if (what.lines.length === 0) return { content: cardMessage(what.state, epochOf).content };
    return standingsPage(what, { memberId, page, epochOf });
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

  const options = { page: integer('Which page', 1, 100_000), event: choice.option() };
  return {
    commands: [
      command({
        name: 'event standings',
        description: "See an event's standings, one player's games, or the season",
        queue,
        options: {
          player: member("Give this player's games"),
          season: flag('Add up every edition so far'),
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
              ? playerCard(event, line)
              : `${boldName(player)} is not in the standings of ${boldName(event)}.`,
          );
        },
      }),
      command({
        name: 'event pairings',
        description: 'See who plays whom, and where',
        queue,
        options: { round: integer('Which round (the latest if left out)', 1, 1000), ...options },
        async run(context, { round = 0, page = 1, event: named }) {
          const asked = { list: 'pairings', round, page } as const;
          const event = await chosen(context, named, asked);
          if (event) await context.reply.tell(await pageOf(context, event, asked));
        },
      }),
      command({
        name: 'event list',
        description: "List this server's events",
        queue,
        run: async (context) => context.reply.tell(eventListText(await store.list(askerOf(context)))),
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
