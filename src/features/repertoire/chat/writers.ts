import { DAY } from '../../../support/time.js';
import type { Core } from '../../core-parts.js';
import type { Writer } from '../../outbox/chat/sender.js';
import { type AgendaParts, agendaOf } from '../agenda.js';
import { keyOf } from '../content.js';
import { gameAgainstBook } from '../departures.js';
import type { Drills } from '../drills.js';
import { callMessage } from './views/drill.js';
import { departureMessage } from './views/repertoire.js';

export type RepertoireWriters = Record<'drills' | 'departure', Writer>;

export function repertoireWriters(
  parts: AgendaParts & Core<'archive'> & { drills: Drills },
): RepertoireWriters {
  return {
    drills: {
      every: DAY,
      async write(reader, { userId }) {
        const agenda = await agendaOf(parts, userId);
        return agenda.due.length > 0 ? callMessage(reader, agenda) : undefined;
      },
    },
    departure: {
      async write(reader, { userId, aboutId }) {
        const game = await gameAgainstBook(parts, userId, aboutId);
        if (game?.departure.kind === 'left')
          await parts.drills.makeDue(userId, {
            color: game.color,
            position: keyOf(game.departure.played.before),
          });
        return game && departureMessage(reader, game);
      },
    },
  };
}
