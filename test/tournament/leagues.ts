import type { RoundResult, Tournament } from '../../src/tournament/tournament.js';

type Pick = (bound: number) => number;

/** What happened on one board, from the first team's side. */
const BOARDS = ['win', 'loss', 'draw', 'draw', 'forfeit', 'nobody', 'pending', 'unopposed'] as const;

/** A match as it was played, for an oracle that knows nothing of cards. */
export interface PlayedMatch {
  readonly teams: readonly [number, number];
  readonly points: readonly [number, number];
  readonly wins: readonly [number, number];
  readonly isOver: boolean;
}

const ABSENT: RoundResult = { kind: 'bye', bye: 'zero' };

/** Small, so that teams are often level. Each round pairs them anew, with reserves, empty boards and a team at rest. */
export function randomLeague(pick: Pick): { tournament: Tournament; played: PlayedMatch[] } {
  const [count, boards, rounds] = [2 + pick(5), 1 + pick(3), pick(6)];
  const shuffled = <T>(items: readonly T[]): T[] => {
    const left = [...items];
    return items.map(() => left.splice(pick(left.length), 1)[0]!);
  };
  const size = boards + pick(2);
  const numbers = shuffled(Array.from({ length: count * size }, (_, index) => index + 1));
  const teams = Array.from({ length: count }, (_, index) => ({
    name: ['Rooks', `Rooks ${index + 1}`, `${1860 + index}`, `${'x'.repeat(30)} ${index}`][pick(4)]!,
    players: numbers.slice(index * size, (index + 1) * size),
  }));
  const cards = numbers.map(() => Array.from({ length: rounds }, () => ABSENT));
  const played: PlayedMatch[] = [];
  for (let round = 0; round < rounds; round++) {
    const order = shuffled(teams.map((_, index) => index));
    for (let at = 0; at + 1 < count; at += 2) {
      const [home, away] = [order[at]!, order[at + 1]!];
      const [ours, theirs] = [shuffled(teams[home]!.players), shuffled(teams[away]!.players)];
      const kinds = Array.from(
        { length: boards },
        (_, board) => BOARDS[pick(BOARDS.length - (board === 0 ? 1 : 0))]!,
      );
      for (const [board, kind] of kinds.entries()) {
        const [one, other] = [ours[board]!, theirs[board]!];
        [cards[one - 1]![round], cards[other - 1]![round]] = cellsOf(kind, one, other);
      }
      const many = (...wanted: string[]): number => kinds.filter((kind) => wanted.includes(kind)).length;
      played.push({
        teams: [home + 1, away + 1],
        points: [many('win', 'forfeit', 'unopposed') + many('draw') / 2, many('loss') + many('draw') / 2],
        wins: [many('win'), many('loss')],
        isOver: many('pending') === 0,
      });
    }
  }
  const players = cards.map((own, index) => ({
    number: index + 1,
    name: `P${index}`,
    rating: 1500,
    rounds: own,
  }));
  return {
    tournament: { name: 'League', system: 'round-robin', rounds: 5, firstColor: 'white', players, teams },
    played,
  };
}

function cellsOf(kind: (typeof BOARDS)[number], white: number, black: number): [RoundResult, RoundResult] {
  const both = <Rest>(first: Rest, second: Rest) =>
    [
      { ...first, opponent: black, color: 'white' },
      { ...second, opponent: white, color: 'black' },
    ] as [Rest & { opponent: number; color: 'white' }, Rest & { opponent: number; color: 'black' }];
  if (kind === 'unopposed') return [{ kind: 'bye', bye: 'full' }, ABSENT];
  if (kind === 'pending') return both({ kind }, { kind });
  if (kind === 'forfeit' || kind === 'nobody')
    return both<{ kind: 'forfeit'; points: 0 | 1 }>(
      { kind: 'forfeit', points: kind === 'forfeit' ? 1 : 0 },
      { kind: 'forfeit', points: 0 },
    );
  const [ours, theirs] = ({ win: [1, 0], loss: [0, 1], draw: [0.5, 0.5] } as const)[kind];
  return both({ kind: 'game', points: ours } as const, { kind: 'game', points: theirs } as const);
}
