import { askerOf } from '../../../discord/games/audiences.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName, lines as linesOf } from '../../../discord/kit/markup.js';
import { choice, required } from '../../../discord/kit/options.js';
import type { Archive } from '../../../service/archive.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { type EventState, isUnfinished } from '../event.js';
import type { EventStore } from '../event-store.js';
import { csvOf, pgnParts, trfOf } from '../exports.js';
import type { EventChoice } from './choice.js';

interface Needs {
  readonly archive: Archive;
  readonly store: EventStore;
  readonly choice: EventChoice;
  readonly computing: WorkQueue;
}

export function exportCommand({ archive, store, choice: events, computing }: Needs): Command {
  async function sendPgn(context: Context, state: EventState): Promise<void> {
    const { event } = state;
    let part = 0;
    for await (const data of pgnParts(archive, askerOf(context), state)) {
      part++;
      await context.reply.tell({
        content: part === 1 ? `The finished games of ${boldName(event)}.` : `Part ${part} of them.`,
        files: [{ name: `event-${event.id}${part === 1 ? '' : `-${part}`}.pgn`, data }],
      });
    }
    if (part === 0) await context.reply.tell(`${boldName(event)} has no finished game to export.`);
  }

  return command({
    name: 'event export',
    description: "Get an event's games or results as a file",
    queue: computing,
    options: {
      format: required(
        choice('The games (pgn), a report for pairing programs (trf), or a spreadsheet (csv)', [
          'pgn',
          'trf',
          'csv',
        ]),
      ),
      event: events.option(),
    },
    async run(context, { format, event: named }) {
      const { reply } = context;
      const event = await events.chosen(context, named, { in: 'results' });
      if (!event) return;
      const { state, lines } = await store.standings(event);
      if (lines.length === 0)
        return reply.tell(`${boldName(event)} has not been played, so there is nothing to export.`);
      if (format === 'pgn') return sendPgn(context, state);
      if (format === 'trf' && (event.terms.format === 'knockout' || event.terms.format === 'arena'))
        return reply.tell(
          'TRF holds one game a player a round, so it is for a Swiss or a round robin. Use `csv` or `pgn`.',
        );
      const data = Buffer.from(
        await backgroundStep(() => (format === 'trf' ? trfOf(state) : csvOf(state, lines))),
      );
      await reply.tell({
        content: linesOf(
          `The results of ${boldName(event)}.`,
          format === 'trf' &&
            state.pairings.some(isUnfinished) &&
            'Some games have no result yet, so a pairing program such as bbpPairings will refuse this file. Export it again once the round is over.',
        ),
        files: [{ name: `event-${event.id}.${format}`, data }],
      });
    },
  });
}
