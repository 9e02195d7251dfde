// The rules of matches and leagues, worked out afresh from their boards.

import type { Database } from '../../src/db/database.js';
import type { Entrant, Event, Pairing } from '../../src/db/generated/sqlite/client.js';
import { sum } from '../../src/tournament/sum.js';
import { pointsAt } from './points.js';
import type { Check } from './step.js';

/** Two teams' boards in one round. */
interface Meeting {
  readonly teamIds: readonly number[];
  readonly boards: readonly Pairing[];
}

interface TeamEvent {
  readonly event: Event;
  readonly isLeague: boolean;
  readonly isDouble: boolean;
  readonly field: readonly Entrant[];
  readonly meetings: readonly Meeting[];
}

const seatsOf = ({ white, black }: Pairing): number[] => (black === null ? [white] : [white, black]);

async function teamEvents(db: Database): Promise<TeamEvent[]> {
  const all: TeamEvent[] = [];
  for (const event of await db.event.findMany({ where: { round: { gt: 0 } } })) {
    const terms = JSON.parse(event.terms) as { format: string; boards?: number; isDouble?: boolean };
    const isLeague = terms.format === 'league';
    if (!isLeague && terms.format !== 'match') continue;
    const field = await db.entrant.findMany({ where: { eventId: event.id } });
    const pairings = await db.pairing.findMany({ where: { eventId: event.id } });
    // A league numbers its boards through the round, one match after another.
    const keyOf = ({ round, board }: Pairing): string =>
      `${round} ${isLeague && Math.ceil(board! / terms.boards!)}`;
    const meetings = [...new Set(pairings.map(keyOf))].map((key) => {
      const boards = pairings.filter((one) => keyOf(one) === key);
      const teamIds = boards.flatMap(seatsOf).map((seat) => field.find(({ id }) => id === seat)?.teamId ?? 0);
      return { boards, teamIds: [...new Set(teamIds)].sort((a, b) => a - b) };
    });
    all.push({ event, isLeague, isDouble: terms.isDouble === true, field, meetings });
  }
  return all;
}

export const teamsSitInOrder: Check = async ({ db }) =>
  (await teamEvents(db)).flatMap(({ event, isDouble, field, meetings }) => {
    const boards = meetings.flatMap((meeting) => meeting.boards);
    const seats = boards.flatMap((board) =>
      seatsOf(board).map((id) => `entrant ${id} in round ${board.round}`),
    );
    const teamOf = (seat: number | null): unknown => field.find(({ id }) => id === seat)?.teamId;
    const pairs = meetings.map(({ teamIds }) => teamIds.join(' and '));
    const [teams, times] = [new Set(meetings.flatMap(({ teamIds }) => teamIds)).size, isDouble ? 2 : 1];
    const isWhole = event.phase === 'finished' && event.ending === null;
    return [
      ...seats.filter((seat, index) => seats.indexOf(seat) < index).map((seat) => `${seat} has two boards`),
      ...boards
        .filter(({ white, black }) => teamOf(white) === teamOf(black))
        .map(({ id }) => `pairing ${id} is within one team`),
      ...meetings
        .filter(({ teamIds }) => teamIds.length !== 2)
        .map(({ teamIds }) => `a match is between teams ${teamIds.join()}`),
      ...pairs
        .filter((pair) => pairs.filter((other) => other === pair).length > times)
        .map((pair) => `teams ${pair} meet too often`),
      ...(isWhole && pairs.length !== (times * teams * (teams - 1)) / 2
        ? [`event ${event.id} ended after ${pairs.length} matches of ${teams} teams`]
        : []),
    ];
  });

/** A league goes by match points and then game points, and a match by game points alone. Tie-breaks may part the rest. */
export const placesFollowMatches: Check = async ({ db }) =>
  (await teamEvents(db))
    .filter(({ event }) => event.phase === 'finished')
    .flatMap(({ isLeague, field, meetings }) => {
      const gamePoints = ({ boards }: Meeting, team: number | undefined): number =>
        sum(
          field
            .filter(({ teamId }) => teamId === team)
            .flatMap(({ id }) => boards.map((one) => pointsAt(one, id))),
        );
      const scores = [...new Set(meetings.flatMap(({ teamIds }) => teamIds))].map((team) => {
        const results = meetings
          .filter(({ teamIds }) => teamIds.includes(team))
          .map((one) => ({
            own: gamePoints(one, team),
            theirs: gamePoints(
              one,
              one.teamIds.find((other) => other !== team),
            ),
          }));
        const won = results.map(({ own, theirs }) => (own > theirs ? 2 : Number(own === theirs && own > 0)));
        return { team, matches: isLeague ? sum(won) : 0, games: sum(results.map(({ own }) => own)) };
      });
      return scores.flatMap(({ team, matches, games }) => {
        const leads = scores.map((other) => other.matches - matches || other.games - games);
        const best = 1 + leads.filter((lead) => lead > 0).length;
        const worst = isLeague ? leads.filter((lead) => lead >= 0).length : best;
        const places = [...new Set(field.flatMap(({ teamId, place }) => (teamId === team && place) || []))];
        return places.length > 1 || places.some((place) => place < best || place > worst)
          ? `team ${team} has place ${places.join()}, and results for ${best} to ${worst}`
          : [];
      });
    });
