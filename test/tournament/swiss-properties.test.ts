import { expect, test } from 'vitest';
import { pairPlainly } from '../../sandbox/plain-swiss.js';
import { seeded } from '../../sandbox/random-games.js';
import { randomField, randomSwiss } from '../../sandbox/random-tournaments.js';
import { COLORS } from '../../src/chess/color.js';
import { MOST_PLAYERS, pairSwiss } from '../../src/tournament/swiss/pair.js';
import { pointsOf, roundsPaired, type Tournament } from '../../src/tournament/tournament.js';
import { crosstable } from './crosstable.js';

const SCALE = Number(process.env.PROPERTY_SCALE ?? 1);
const TIMEOUT = 30_000 * SCALE;

/** The breaches of the absolute rules, judged from the cards alone. */
function breachesIn({ players, rounds: planned }: Tournament): string[] {
  const paired = roundsPaired(players);
  return players.flatMap(({ number, rounds }) => {
    const breaches = rounds.length < paired ? ['left out'] : [];
    for (const [index, result] of rounds.entries()) {
      const past = rounds.slice(0, index);
      const games = past.filter((earlier) => earlier.kind === 'game');
      if (result.kind === 'bye') {
        const hadFreePoint = past.some((earlier) => earlier.kind !== 'game' && pointsOf(earlier) === 1);
        if (result.bye === 'pairing' && hadFreePoint) breaches.push('a second bye');
        continue;
      }
      if (games.some((game) => game.opponent === result.opponent)) breaches.push('a rematch');
      if (index + 1 === planned) continue;
      const alike = games.map((game) => game.color === result.color);
      if (alike.at(-1) && alike.at(-2)) breaches.push('one colour thrice running');
      if (2 * alike.filter(Boolean).length - alike.length > 1) breaches.push('three more of one colour');
    }
    return breaches.map((breach) => `${number}: ${breach}`);
  });
}

test('nobody has a rematch, a second bye or a forbidden colour', { timeout: TIMEOUT }, () => {
  for (let seed = 0; seed < 60 * SCALE; seed++) {
    expect(breachesIn(randomSwiss(seed, randomField(seed, 40))), `seed ${seed}`).toEqual([]);
  }
});

test.for([
  { mostPlayers: 12, events: 100 },
  { mostPlayers: 28, events: 25 },
  { mostPlayers: 70, events: 2 },
])('fields of up to $mostPlayers are paired as by the plain recipe', { timeout: TIMEOUT }, (size) => {
  for (let seed = 0; seed < size.events * SCALE; seed++) {
    const field = randomField(seed, size.mostPlayers);
    const tournament = randomSwiss(seed, field);
    const last = Math.min(field.rounds, roundsPaired(tournament.players) + 1);
    for (let round = 1; round <= last; round++) {
      expect(pairSwiss(tournament, round), `seed ${seed}, round ${round}`).toEqual(
        pairPlainly(tournament, round),
      );
    }
  }
});

/** One score group, after so many draws between random pairs that few may still meet. */
function crowdedBracket(seed: number): Tournament {
  const pick = seeded(seed);
  const cards = Array.from({ length: 8 + 2 * pick(4) }, (): string[] => []);
  for (let left = cards.length + pick(cards.length); left > 0; left--) {
    const waiting = cards.map((_, index) => index);
    while (waiting.length > 0) {
      const [a, b] = [waiting.pop()!, ...waiting.splice(pick(waiting.length), 1)];
      cards[a]!.push(`${b! + 1} w =`);
      cards[b!]!.push(`${a + 1} b =`);
    }
  }
  const tournament = crosstable(cards.map((rounds) => rounds.join(',')));
  // With one history of colours for all, no pair is better than another.
  const players = tournament.players.map((card) => ({
    ...card,
    rounds: card.rounds.map((game, index) => ({ ...game, color: COLORS[index % 2]! })),
  }));
  return { ...tournament, players };
}

test('a bracket that needs exchanges is paired as by the plain recipe', { timeout: TIMEOUT }, () => {
  for (let seed = 0; seed < 400 * SCALE; seed++) {
    const tournament = crowdedBracket(seed);
    const round = roundsPaired(tournament.players) + 1;
    expect(pairSwiss(tournament, round), `seed ${seed}`).toEqual(pairPlainly(tournament, round));
  }
});

test('the largest field is paired', () => {
  const tournament = randomSwiss(1, { players: MOST_PLAYERS, rounds: 2, forfeits: 2, absences: 2 });
  expect([roundsPaired(tournament.players), breachesIn(tournament)]).toEqual([2, []]);
});
