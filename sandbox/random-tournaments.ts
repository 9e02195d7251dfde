import { pairSwiss } from '../src/tournament/swiss/pair.js';
import type { Points, RoundPairing, RoundResult, Tournament } from '../src/tournament/tournament.js';
import { seeded } from './random-games.js';

export interface Field {
  readonly players: number;
  readonly rounds: number;
  /** The percentages of games that are drawn and forfeited, and of players who sit a round out. */
  readonly draws?: number;
  readonly forfeits?: number;
  readonly absences?: number;
  /** White wins every decisive game, so that the players in a score group all want the same colour. */
  readonly whiteWins?: boolean;
}

type Pick = (bound: number) => number;

/** A seeded Swiss, played to its last round or until no pairing is legal. Any of its rounds can be paired again. */
export function randomSwiss(seed: number, field: Field): Tournament {
  const pick = seeded(seed);
  const players = Array.from({ length: field.players }, (_, index) => ({
    number: index + 1,
    name: `Player ${index + 1}`,
    rating: 2600 - index,
    rounds: [] as RoundResult[],
  }));
  const firstColor = pick(2) === 0 ? 'white' : 'black';
  const tournament: Tournament = {
    name: `Seed ${seed}`,
    system: 'swiss',
    rounds: field.rounds,
    firstColor,
    players,
  };

  for (let round = 1; round <= field.rounds; round++) {
    for (const { rounds } of players) {
      if (pick(100) >= (field.absences ?? 0)) continue;
      rounds.push({ kind: 'bye', bye: (['half', 'half', 'zero', 'zero', 'full'] as const)[pick(5)]! });
    }
    const pairing = pairSwiss(tournament, round);
    if (!pairing.ok) break;
    for (const [number, result] of resultsOf(pairing.value, field, pick))
      players[number - 1]!.rounds.push(result);
  }
  return tournament;
}

function* resultsOf(
  { pairs, bye }: RoundPairing,
  field: Field,
  pick: Pick,
): Generator<[number, RoundResult]> {
  if (bye !== undefined) yield [bye, { kind: 'bye', bye: 'pairing' }];
  for (const [white, black] of pairs) {
    if (pick(100) < (field.forfeits ?? 0)) {
      const winner = [white, black, undefined][pick(3)];
      yield [white, { kind: 'forfeit', opponent: black, color: 'white', points: winner === white ? 1 : 0 }];
      yield [black, { kind: 'forfeit', opponent: white, color: 'black', points: winner === black ? 1 : 0 }];
      continue;
    }
    const hasWhiteWon = field.whiteWins || pick(100) < (white < black ? 70 : 30);
    const points = pick(100) < (field.draws ?? 25) ? 0.5 : hasWhiteWon ? 1 : 0;
    yield [white, { kind: 'game', opponent: black, color: 'white', points }];
    yield [black, { kind: 'game', opponent: white, color: 'black', points: (1 - points) as Points }];
  }
}

/** A field of any temper, often with so many rounds that pairings run short. */
export function randomField(seed: number, mostPlayers: number): Field {
  const pick = seeded(~seed);
  const players = 2 + pick(mostPlayers - 1);
  return {
    players,
    rounds: 1 + pick(Math.min(players, 14)),
    draws: [0, 25, 25, 80][pick(4)],
    forfeits: [0, 5, 30][pick(3)],
    absences: [0, 5, 25][pick(3)],
    whiteWins: pick(5) === 0,
  };
}
