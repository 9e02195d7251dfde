import type { Color } from '../../../chess/color.js';
import { ordinal, roundName, scoreOf } from '../../../features/events/text.js';
import type { EventStage, Placing } from '../../../features/events/values.js';
import type { EventMessage } from '../../../features/playing/live/protocol.js';
import { capitalised } from '../../../text/language.js';
import { reader } from '../reader.js';

export interface EventView {
  readonly type: 'event';
  readonly name: string;
  /** Such as `Round 2 of 5`. */
  readonly progress: string;
  readonly countdown: { readonly label: string; readonly left: number } | null;
  readonly standings: readonly {
    rank: number | undefined;
    name: string;
    score: string;
    side: Color | null;
  }[];
  /** This member may still be paired, and will then be taken to that game. */
  readonly expectsGame: boolean;
  /** For this member: a bye, or where they have finished. */
  readonly remark: string | null;
}

export function eventView({ stage, countdown, standings, own }: EventMessage): EventView {
  const label = reader.say(stage.terms.format === 'arena' ? 'event-ends-in' : 'event-next-round-in');
  return {
    type: 'event',
    name: stage.name,
    progress: stageText(stage),
    countdown: countdown === null ? null : { label, left: countdown },
    standings: standings.map((one) => ({
      rank: one.rank,
      name: one.entrant.name,
      score: scoreOf(reader, stage, one),
      side: one.side,
    })),
    expectsGame: own?.mayBePaired ?? false,
    remark: own && remarkOn(stage, own),
  };
}

function stageText(stage: EventStage): string {
  const { ending, unfinishedGames: playing } = stage;
  if (stage.isCancelled) return reader.say('event-cancelled-as', { ending: ending ?? 'by-organiser' });
  if (stage.isOver)
    return ending ? reader.say('event-ended-early', { ending }) : reader.say('event-finished');
  if (stage.terms.format === 'arena') return reader.say('event-arena');
  const round = capitalised(roundName(reader, stage, stage.round));
  return playing > 0
    ? reader.say('event-games-to-finish', { round, playing })
    : reader.say('event-all-games-played', { round });
}

function remarkOn(stage: EventStage, own: Placing): string | null {
  const score = scoreOf(reader, stage, own);
  if (stage.isCancelled) return reader.say('event-was-cancelled');
  if (stage.terms.format === 'simul') return null;
  if (stage.isOver)
    return own.rank
      ? reader.say('event-you-finished', {
          ordinal: ordinal(reader, own.rank),
          players: stage.players,
          score,
        })
      : reader.say('event-you-finished-unplaced', { score });
  if (own.isOut) return reader.say('event-you-are', { score });
  const round = roundName(reader, stage, stage.round);
  return own.sitsOut
    ? reader.say(own.sitsOut === 'bye' ? 'event-your-bye' : 'event-your-walkover', { round })
    : null;
}
