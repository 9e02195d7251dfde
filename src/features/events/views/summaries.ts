import { recent } from '../../../support/recent.js';
import type { Clocks } from '../../../support/time.js';
import { SECOND, systemOffset } from '../../../support/time.js';
import { capitalised } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import type { EventSummaries, EventSummary } from '../../../web/ports.js';
import type { ClubEvent, EventState } from '../event.js';
import { isOver, isStandingStill, isUnfinished } from '../event.js';
import type { EventStore, Standings } from '../event-store.js';
import type { Line } from '../formats/format.js';
import { ordinal, progressText, roundName, scoreOf } from './phrases.js';

/** A large arena changes all the time, and its standings take a while to work out. */
const LEAST_AGE = 2 * SECOND;
const LARGE_FIELD = 16;
const MOST_KEPT = 200;

interface Kept {
  readonly key: string;
  readonly at: number;
  readonly glance: EventSummary;
}

/** An event as the live page shows it. */
export function eventSummaries(reader: Reader, store: EventStore, clocks: Clocks): EventSummaries {
  const kept = recent<number, Kept>(MOST_KEPT);
  return {
    eventOf: async (gameId) => (await store.pairingOfGame(gameId))?.eventId,
    async glance(eventId) {
      const last = kept.get(eventId);
      if (last && last.glance.lines.length > LARGE_FIELD && clocks.steady() - last.at < LEAST_AGE)
        return last.glance;
      const event = await store.byId(eventId);
      if (!event) return undefined;
      // Downtime moves a countdown, and leaves the version.
      const key = `${event.version} ${event.countdown?.to}`;
      if (last?.key === key) return last.glance;
      const glance = glanceOf(reader, await store.standings(event), clocks);
      kept.set(eventId, { key, at: clocks.steady(), glance });
      return glance;
    },
    gamesInPlay: (eventId) => store.gamesInPlay(eventId),
    gamesOf: (eventId, memberId) => store.gamesOf(eventId, memberId),
  };
}

function glanceOf(reader: Reader, { state, lines }: Standings, clocks: Clocks): EventSummary {
  const { event } = state;
  const hasRoundsToCome = !isOver(event) && event.round < (event.rounds ?? Number.POSITIVE_INFINITY);
  // A knockout's match may need more games, also in its last round.
  const hasGamesToCome = hasRoundsToCome || (!isOver(event) && event.terms.format === 'knockout');
  return {
    name: event.name,
    progress: stageText(reader, state),
    isOver: isOver(event),
    countdown: countdownOf(reader, event, clocks),
    lines: lines.map((line) => ({
      memberId: line.entrant.userId,
      rank: line.rank,
      name: line.entrant.name,
      score: scoreOf(reader, event, line),
      remark: remarkOn(reader, event, line, lines.length),
      mayBePaired: hasGamesToCome && line.entrant.status === 'ready' && !line.isOut,
    })),
  };
}

function remarkOn(reader: Reader, event: ClubEvent, line: Line, players: number): string | undefined {
  if (event.phase === 'finished')
    return line.rank
      ? reader.say('event-over-finished-of', {
          ordinal: ordinal(reader, line.rank),
          players,
          score: scoreOf(reader, event, line),
        })
      : reader.say('event-over-finished-unplaced', { score: scoreOf(reader, event, line) });
  if (isOver(event)) return reader.say('event-the-has-been');
  if (line.isOut) return reader.say('event-you-are', { score: scoreOf(reader, event, line) });
  const last = line.encounters.at(-1);
  if (last?.pairing.round !== event.round || last.pairing.gameId) return undefined;
  const round = roundName(reader, event, event.round);
  if (last.outcome === 'bye') return reader.say('event-you-have-a-bye', { round });
  return last.outcome === 'forfeit-win' ? reader.say('event-win-forfeit', { round }) : undefined;
}

function stageText(reader: Reader, state: EventState): string {
  const { event, pairings } = state;
  if (isOver(event)) return progressText(reader, state, (time) => time);
  if (event.terms.format === 'arena') return reader.say('event-arena');
  const playing = pairings.filter(isUnfinished).length;
  const round = capitalised(roundName(reader, event, event.round));
  return playing > 0
    ? reader.say('event-finish', { round, playing })
    : reader.say('event-all-games-played', { round });
}

function countdownOf(reader: Reader, event: ClubEvent, clocks: Clocks): EventSummary['countdown'] {
  const { countdown, roundAt = 0, terms } = event;
  if (!countdown || isOver(event) || isStandingStill(event)) return undefined;
  return terms.format === 'arena'
    ? { label: reader.say('event-ends'), to: countdown.to }
    : { label: reader.say('event-next-round'), to: Math.max(countdown.to, roundAt - systemOffset(clocks)) };
}
