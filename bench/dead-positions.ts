import { lockedPosition } from '../sandbox/locked-positions.js';
import { COLORS } from '../src/chess/color.js';
import { canWin } from '../src/chess/ending.js';
import type { Ply } from '../src/chess/history.js';
import { Position } from '../src/chess/position.js';
import type { Setup } from '../src/chess/setup.js';
import { RULES } from '../src/chess/variants/index.js';
import type { Rules } from '../src/chess/variants/rules.js';
import { Standard } from '../src/chess/variants/standard.js';
import { apply } from '../src/game/apply.js';
import { newGame } from '../src/game/game.js';
import { unwrap } from '../src/support/result.js';
import { alternate, cpuMs, type Finding, median, ms, times } from './measure.js';
import { moveCosts } from './moves.js';
import { sampleGame } from './sample-games.js';

const ROUNDS = 7;
const LOCKED_POSITIONS = 5000;
const PLAYERS = { white: { id: 'white', name: 'Ada' }, black: { id: 'black', name: 'Boris' } };

class Unproving extends Standard {
  override isDead(): boolean {
    return false;
  }
}

/** What the proof of a dead position adds to a whole `/move`, and what it costs at a flag. */
export async function* deadPositions(): AsyncIterable<Finding> {
  const [whole = 0] = await moveCosts([undefined]);
  const ordinary = Array.from({ length: 50 }, (_, seed) => sampleGame(seed, 120).plies()).flat();
  const positions = Array.from({ length: LOCKED_POSITIONS }, (_, seed) => lockedPosition(seed));
  const locked = positions.flatMap((before) =>
    before
      .legalMoves()
      .slice(0, 1)
      .map((move) => ({ before, move })),
  );
  const worst = slowest(locked, (ply) => decide([ply], RULES.standard));

  const samples = {
    'ordinary games': ordinary,
    'locked pawns': locked,
    'the worst of those': Array<Ply>(100).fill(worst),
  };
  for (const [name, plies] of Object.entries(samples)) {
    const [proving = 0, plain = 0] = await alternate(
      ROUNDS,
      ...[RULES.standard, new Unproving()].map(
        (rules) => async () => (await cpuMs(() => decide(plies, rules))) / plies.length,
      ),
    );
    yield {
      work: `Deciding a move: ${name}`,
      rookery: micros(proving),
      baseline: micros(plain),
      ratio: `${times(proving / plain)}, and ${((whole + proving - plain) / whole).toFixed(3)}x of a /move of ${ms(whole)}`,
      target: plies === ordinary ? '1.01x of a /move' : '',
    };
  }

  const judge = (position: Position): boolean[] => COLORS.map((color) => canWin(position, color));
  const hardest = slowest(positions, judge);
  const flag = Math.max(...COLORS.map((color) => typicalMs(() => canWin(hardest, color))));
  yield { work: 'Judging a flag: the worst', rookery: ms(flag), baseline: '', ratio: '', target: '' };
}

function decide(plies: readonly Ply[], rules: Rules): void {
  for (const { before, move } of plies) {
    // A new position, since an old one remembers its moves.
    const setup: Setup = before;
    const start = unwrap(Position.fromSetup({ ...setup, rules }));
    const game = newGame({ variant: 'standard', start, players: PLAYERS, timeControl: { kind: 'none' } }, 0);
    unwrap(apply(game, { type: 'move', by: start.turn, move }, 0));
  }
}

function slowest<Item>(items: readonly Item[], work: (item: Item) => unknown): Item {
  const timed = items.map((item) => ({ item, time: typicalMs(() => work(item)) }));
  return timed.reduce((most, next) => (next.time > most.time ? next : most)).item;
}

function typicalMs(work: () => unknown): number {
  return median(
    Array.from({ length: 5 }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

function micros(milliseconds: number): string {
  return `${(milliseconds * 1000).toFixed(1)} µs`;
}
