import { chunks } from '../../../support/chunks.js';
import {
  bracket,
  firstGame,
  knockoutRounds,
  type MatchGame,
  matchState,
} from '../../../tournament/knockout.js';
import { type EventState, fieldOf, isUnfinished, type NewPairing, type Pairing } from '../event.js';
import { encountersOf, type Format, ranked } from './format.js';

/** A match or a bye. `winner` is an entrant's id. */
interface Match {
  readonly games: readonly Pairing[];
  readonly isOver: boolean;
  readonly winner?: number | undefined;
  readonly next?: NewPairing;
}

export const knockout: Format = {
  mostPlayers: 256,
  roundsFor: knockoutRounds,
  /** By how far each has got. A point is a round survived, so a corrected result cannot unseat one who played on. */
  standings(state) {
    const encounters = encountersOf(state);
    const matches = matchesOf(state, state.event.round);
    const lines = fieldOf(state).map((entrant) => {
      const own = encounters.get(entrant.id)!;
      const { round = 1, board = 0 } = own.at(-1)?.pairing ?? {};
      const match = round === state.event.round ? matches.get(board) : undefined;
      const isThrough = match?.winner === entrant.id;
      const isOut = round < state.event.round || (Boolean(match?.isOver) && !isThrough);
      return { entrant, points: round - (isThrough ? 0 : 1), isOut, tieBreaks: {}, encounters: own };
    });
    lines.sort((a, b) => b.points - a.points || Number(a.isOut) - Number(b.isOut));
    return ranked(lines, (a, b) => a.points === b.points && a.isOut === b.isOut);
  },
};

export function areMatchesOver(state: EventState): boolean {
  return [...matchesOf(state, state.event.round).values()].every(({ isOver }) => isOver);
}

/** The games that level matches need, and the unopened ones that a corrected result has made needless. */
export function matchFollowUps(state: EventState): { added: NewPairing[]; dropped: number[] } {
  const matches = [...matchesOf(state, state.event.round).values()];
  return {
    added: matches.flatMap(({ next }) => next ?? []),
    dropped: matches
      .flatMap(({ games, isOver }) => (isOver ? games : []))
      .filter((game) => isUnfinished(game) && game.gameId === undefined)
      .map(({ id }) => id),
  };
}

export function nextKnockoutRound(state: EventState): NewPairing[] {
  const { rounds = 0, round: last } = state.event;
  const { seedOf, idOf, size } = seeding(state);
  const matches = matchesOf(state, last);
  const places =
    last === 0
      ? bracket(size)
      : Array.from({ length: 2 ** (rounds - last) }, (_, index) => {
          const winner = matches.get(index + 1)?.winner;
          return winner && seedOf(winner);
        });
  return chunks(places, 2).flatMap((pair, index): NewPairing[] => {
    const [one, other] = pair.filter((seed) => seed !== undefined);
    const at = { round: last + 1, board: index + 1 };
    if (one === undefined) return [];
    if (other === undefined) return [{ ...at, white: idOf(one), bye: 'full' }];
    return [{ ...at, ...byEntrant(firstGame(one, other, at.round), idOf) }];
  });
}

/** By board. */
function matchesOf(state: EventState, round: number): Map<number, Match> {
  const { seedOf, idOf } = seeding(state);
  const byBoard = new Map<number, Pairing[]>();
  for (const pairing of state.pairings.filter((one) => one.round === round))
    byBoard.set(pairing.board ?? 0, [...(byBoard.get(pairing.board ?? 0) ?? []), pairing]);

  const matchOf = (board: number, games: readonly Pairing[]): Match => {
    const last = games.at(-1)!;
    if (last.bye) return { games, isOver: true, winner: last.white };
    const match = matchState(
      games.map((game) => ({ ...game, white: seedOf(game.white), black: seedOf(game.black!) })),
      state.event.terms.isDouble ? 2 : 1,
    );
    if (match.kind === 'over') return { games, isOver: true, winner: match.winner && idOf(match.winner) };
    if (match.kind === 'playing') return { games, isOver: false };
    return {
      games,
      isOver: false,
      next: { round, board, leg: last.leg + 1, ...byEntrant(match.next, idOf) },
    };
  };
  return new Map([...byBoard].map(([board, games]) => [board, matchOf(board, games)]));
}

function seeding(state: EventState): {
  size: number;
  seedOf: (id: number) => number;
  idOf: (seed: number) => number;
} {
  const ids = fieldOf(state).map(({ id }) => id);
  return { size: ids.length, seedOf: (id) => ids.indexOf(id) + 1, idOf: (seed) => ids[seed - 1]! };
}

function byEntrant({ white, black, isDecider }: MatchGame, idOf: (seed: number) => number): MatchGame {
  return { white: idOf(white), black: idOf(black), isDecider };
}
