import { askerOf } from '../../../discord/games/audiences.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName, lines as linesOf } from '../../../discord/kit/markup.js';
import { choice, required } from '../../../discord/kit/options.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { Core } from '../../core-parts.js';
import { type EventState, isUnfinished } from '../event.js';
import type { EventStore } from '../event-store.js';
import { csvOf, pgnParts, trfOf } from '../exports.js';
import type { EventChoice } from './choice.js';

interface Needs extends Core<'archive' | 'computing'> {
  readonly store: EventStore;
  readonly choice: EventChoice;
}

export function exportCommand({ archive, store, choice: events, computing }: Needs): Command {
  async function sendPgn(context: Context, state: EventState): Promise<void> {
    const { event } = state;
    let part = 0;
    for await (const data of pgnParts(archive, askerOf(context), state)) {
      part++;
      await context.reply.tell({
        content:
          part === 1
            ? context.reader.say('event-export-games', { event: boldName(event) })
            : context.reader.say('event-export-part', { part }),
        files: [{ name: `event-${event.id}${part === 1 ? '' : `-${part}`}.pgn`, data }],
      });
    }
    if (part === 0)
      await context.reply.tell(context.reader.say('event-no-finished-game', { event: boldName(event) }));
  }

  return command({
    name: 'event export',
    description: 'event-export-command',
    queue: computing,
    options: {
      format: required(choice('event-export-format-option', ['pgn', 'trf', 'csv'])),
      event: events.option(),
    },
    async run(context, { format, event: named }) {
      const { reader, reply } = context;
      const event = await events.chosen(context, named, { in: 'results' });
      if (!event) return;
      const { state, lines } = await store.standings(event);
      if (lines.length === 0)
        return reply.tell(reader.say('event-nothing-to-export', { event: boldName(event) }));
      if (format === 'pgn') return sendPgn(context, state);
      if (format === 'trf' && ['knockout', 'arena', 'simul'].includes(event.terms.format))
        return reply.tell(reader.say('event-no-trf'));
      const data = Buffer.from(
        await backgroundStep(() => (format === 'trf' ? trfOf(state) : csvOf(state, lines))),
      );
      await reply.tell({
        content: linesOf(
          reader.say('event-export-results', { event: boldName(event) }),
          format === 'trf' && state.pairings.some(isUnfinished) && reader.say('event-trf-unfinished'),
        ),
        files: [{ name: `event-${event.id}.${format}`, data }],
      });
    },
  });
}
