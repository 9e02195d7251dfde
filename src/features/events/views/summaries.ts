import type { Clocks } from '../../../support/time.js';
import type { ClubEvent } from '../event.js';
import type { EventState } from '../event.js';
import type { EventStore } from '../event-store.js';
import type { EventSummaries } from '../../../web/ports.js';
import type { EventSummary } from '../../../web/ports.js';
import type { Line } from '../formats/format.js';
import { SECOND } from '../../../support/time.js';
import type { Standings } from '../event-store.js';
import { capitalised } from '../../../text/phrases.js';
import { counted } from '../../../text/phrases.js';
import { isOver } from '../event.js';
import { isStandingStill } from '../event.js';
import { isUnfinished } from '../event.js';
import { ordinal } from './phrases.js';
import { progressText } from './phrases.js';
import { recent } from '../../../support/recent.js';
import { roundName } from './phrases.js';
import { scoreOf } from './phrases.js';
import { systemOffset } from '../../../support/time.js';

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
export function eventSummaries(store: EventStore, clocks: Clocks): EventSummaries {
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
      const glance = glanceOf(await store.standings(event), clocks);
      kept.set(eventId, { key, at: clocks.steady(), glance });
      return glance;
    },
    gamesInPlay: (eventId) => store.gamesInPlay(eventId),
    gamesOf: (eventId, memberId) => store.gamesOf(eventId, memberId),
  };
}

function glanceOf({ state, lines }: Standings, clocks: Clocks): EventSummary {
  const { event } = state;
  const hasRoundsToCome = !isOver(event) && event.round < (event.rounds ?? Number.POSITIVE_INFINITY);
  // A knockout's match may need more games, also in its last round.
  const hasGamesToCome = hasRoundsToCome || (!isOver(event) && event.terms.format === 'knockout');
  return {
    name: event.name,
    progress: stageText(state),
    isOver: isOver(event),
    countdown: countdownOf(event, clocks),
    lines: lines.map((line) => ({
      memberId: line.entrant.userId,
      rank: line.rank,
      name: line.entrant.name,
      score: scoreOf(event, line),
      remark: remarkOn(event, line, lines.length),
      mayBePaired: hasGamesToCome && line.entrant.status === 'ready' && !line.isOut,
    })),
  };
}

function remarkOn(event: ClubEvent, line: Line, players: number): string | undefined {
  if (event.phase === 'finished')
    return `The event is over. You finished ${line.rank ? `${ordinal(line.rank)} of ${players}` : 'unplaced'}: ${scoreOf(event, line)}.`;
  if (isOver(event)) return 'The event has been cancelled.';
  if (line.isOut) return `You are ${scoreOf(event, line)}.`;
  const last = line.encounters.at(-1);
  if (last?.pairing.round !== event.round || last.pairing.gameId) return undefined;
  const round = roundName(event, event.round);
  if (last.outcome === 'bye') return `You have a bye in ${round}.`;
  return last.outcome === 'forfeit-win' ? `You win ${round} by forfeit.` : undefined;
}

function stageText(state: EventState): string {
  const { event, pairings } = state;
  if (isOver(event)) return progressText(state, (time) => time);
  if (event.terms.format === 'arena') return 'Arena';
  const playing = pairings.filter(isUnfinished).length;
  const round = capitalised(roundName(event, event.round));
  return playing > 0 ? `${round}, with ${counted(playing, 'game')} to finish` : `${round}: all games played`;
}

function countdownOf(event: ClubEvent, clocks: Clocks): EventSummary['countdown'] {
  const { countdown, roundAt = 0, terms } = event;
  if (!countdown || isOver(event) || isStandingStill(event)) return undefined;
  return terms.format === 'arena'
    ? { label: 'Ends in', to: countdown.to }
    : { label: 'Next round in', to: Math.max(countdown.to, roundAt - systemOffset(clocks)) };
}
