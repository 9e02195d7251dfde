import { recent } from '../../support/recent.js';
import { type Clocks, SECOND, systemOffset } from '../../support/time.js';
import { type ClubEvent, hasTeams, isOver, isStandingStill, isUnfinished } from './event.js';
import type { EventStore, Standings } from './event-store.js';
import { rosterOf, teamLines } from './teams.js';
import type { EventStage, Placing } from './values.js';

/** A large arena changes all the time, and its standings take a while to work out. */
const LEAST_AGE = 2 * SECOND;
const LARGE_FIELD = 16;
const MOST_KEPT = 200;

export interface EventSummary {
  readonly stage: EventStage;
  /** The next round, or an arena's end, by the steady clock. */
  readonly countdownTo: number | undefined;
  /** Best first. */
  readonly placings: readonly { readonly userId: string | undefined; readonly placing: Placing }[];
  /** The lines of its standings, with whom each is about: a player, or a team's. */
  readonly table: readonly { readonly userIds: readonly string[]; readonly placing: Placing }[];
}

/** Events as the live page shows them. */
export class EventSummaries {
  private readonly kept = recent<number, { key: string; at: number; summary: EventSummary }>(MOST_KEPT);

  constructor(
    readonly store: EventStore,
    private readonly clocks: Clocks,
  ) {}

  /** The same object for as long as nothing has changed. */
  async of(eventId: number): Promise<EventSummary | undefined> {
    const { store, clocks, kept } = this;
    const last = kept.get(eventId);
    if (last && last.summary.placings.length > LARGE_FIELD && clocks.steady() - last.at < LEAST_AGE)
      return last.summary;
    const event = await store.byId(eventId);
    if (!event) return undefined;
    // Downtime moves a countdown, and leaves the version.
    const key = `${event.version} ${event.countdown?.to}`;
    if (last?.key === key) return last.summary;
    const summary = summaryOf(await store.standings(event), clocks);
    kept.set(eventId, { key, at: clocks.steady(), summary });
    return summary;
  }
}

function summaryOf({ state, lines }: Standings, clocks: Clocks): EventSummary {
  const { event, pairings } = state;
  const { name, phase, ending, round, rounds } = event;
  const { format } = event.terms;
  // A knockout's match may need more games, also in its last round.
  const hasGamesToCome =
    !isOver(event) && (round < (rounds ?? Number.POSITIVE_INFINITY) || format === 'knockout');
  const teams = hasTeams(event.terms) ? teamLines(state) : undefined;
  const placings = lines.map(({ entrant, rank, points, isOut, encounters }) => {
    const last = encounters.at(-1);
    const outcome = last?.pairing.round === round && !last.pairing.gameId ? last.outcome : undefined;
    const placing = {
      rank,
      points: teams?.find(({ team }) => team.id === entrant.teamId)?.points ?? points,
      isOut,
      entrant: { name: entrant.name, status: entrant.status, ruler: entrant.ruler },
      mayBePaired: hasGamesToCome && entrant.status === 'ready' && !isOut,
      sitsOut: outcome === 'bye' || outcome === 'forfeit-win' ? outcome : undefined,
    };
    return { userId: entrant.userId, placing };
  });
  const table =
    teams?.map(({ team, rank, points }) => ({
      userIds: rosterOf(state, team).flatMap(({ userId }) => userId ?? []),
      placing: {
        rank,
        points,
        entrant: { name: team.name, status: 'ready', ruler: undefined },
        mayBePaired: false,
        sitsOut: undefined,
      },
    })) ?? placings.map(({ userId, placing }) => ({ userIds: userId ? [userId] : [], placing }));
  return {
    placings,
    table,
    stage: {
      name,
      ending,
      round,
      rounds,
      terms: { format },
      isOver: isOver(event),
      isCancelled: phase === 'cancelled',
      players: table.length,
      unfinishedGames: pairings.filter(isUnfinished).length,
    },
    countdownTo: countdownOf(event, clocks),
  };
}

function countdownOf(event: ClubEvent, clocks: Clocks): number | undefined {
  const { countdown, round, rounds, roundAt = 0, terms } = event;
  if (!countdown || isOver(event) || isStandingStill(event) || round === rounds) return undefined;
  return terms.format === 'arena' ? countdown.to : Math.max(countdown.to, roundAt - systemOffset(clocks));
}
