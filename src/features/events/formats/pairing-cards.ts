// A Swiss or a round robin as FIDE's rules see it: pairing cards, by number.

import { pointsFor } from '../../../tournament/board-result.js';
import { type Standing, standings } from '../../../tournament/standings.js';
import {
  ABSENT,
  type RoundPairing,
  type RoundResult,
  type Tournament,
} from '../../../tournament/tournament.js';
import { type EventState, fieldOf, type NewPairing } from '../event.js';
import { rosterOf, seededTeams } from '../teams.js';
import { type Encounter, encountersOf, type Line } from './format.js';

/** `withNextRound` marks those who will not be paired in it. */
export function tournamentOf(state: EventState, withNextRound = false): Tournament {
  const { event, pairings } = state;
  const field = fieldOf(state);
  const numbers = new Map(field.map(({ id }, index) => [id, index + 1]));
  const encounters = encountersOf(state);
  const askedByes = new Map(
    pairings.filter(({ round }) => round === event.round + 1).map(({ white, bye }) => [white, bye]),
  );
  const players = field.map(({ id, name, handle, rating, status }, index) => {
    const rounds = Array.from({ length: event.round }, () => ABSENT);
    for (const encounter of encounters.get(id) ?? [])
      rounds[encounter.pairing.round - 1] = roundResult(
        encounter,
        numbers.get(encounter.opponent?.id ?? 0) ?? 0,
      );
    const bye = status === 'ready' ? askedByes.get(id) : 'zero';
    if (withNextRound && bye) rounds.push({ kind: 'bye', bye });
    return { number: index + 1, name: isLatin(name) ? name : handle, rating, rounds };
  });
  const system = event.terms.format === 'swiss' ? 'swiss' : 'round-robin';
  const teams = seededTeams(state).map((team) => ({
    name: isLatin(team.name) ? team.name : `Team ${team.seed}`,
    players: rosterOf(state, team).flatMap(({ id }) => numbers.get(id) ?? []),
  }));
  const tournament = {
    name: event.name,
    system,
    rounds: event.rounds,
    firstColor: 'white',
    players,
  } as const;
  return teams.length > 0 ? { ...tournament, teams } : tournament;
}

export function cardStandings(
  state: EventState,
  tieBreaksOf: (standing: Standing) => Line['tieBreaks'],
): Line[] {
  const field = fieldOf(state);
  const encounters = encountersOf(state);
  return standings(tournamentOf(state), state.event.round).map((standing) => {
    const entrant = field[standing.player - 1]!;
    const { rank, points } = standing;
    return {
      entrant,
      rank,
      points,
      tieBreaks: tieBreaksOf(standing),
      encounters: encounters.get(entrant.id)!,
    };
  });
}

/** The next round, from pairing numbers to entrants. */
export function nextRoundOf(
  state: EventState,
  { pairs, bye }: RoundPairing,
  kind: 'pairing' | 'zero',
): NewPairing[] {
  const field = fieldOf(state);
  const idOf = (number: number): number => field[number - 1]!.id;
  const round = state.event.round + 1;
  return [
    ...pairs.map(([white, black], index) => ({
      round,
      board: index + 1,
      white: idOf(white),
      black: idOf(black),
    })),
    ...(bye === undefined ? [] : [{ round, board: pairs.length + 1, white: idOf(bye), bye: kind }]),
  ];
}

/** TRF's names are ASCII. */
function isLatin(name: string): boolean {
  const letters = name.normalize('NFKD');
  return /[a-z\d]/i.test(letters) && !/(?!\p{Script=Latin})\p{L}/u.test(letters);
}

/** A void game is a forfeit by both, so it scores nothing and its players may meet again. */
function roundResult({ pairing: { bye, result }, color, outcome }: Encounter, opponent: number): RoundResult {
  if (bye) return { kind: 'bye', bye };
  if (!result) return { kind: 'pending', opponent, color };
  return outcome === 'win' || outcome === 'draw' || outcome === 'loss'
    ? { kind: 'game', opponent, color, points: pointsFor(color, result) }
    : { kind: 'forfeit', opponent, color, points: outcome === 'forfeit-win' ? 1 : 0 };
}
