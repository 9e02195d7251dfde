import { perft as theirPerft } from 'chessops/debug';
import { OTHER_RULES } from '../sandbox/other-rules.js';
import { drawnOutGame } from '../sandbox/random-games.js';
import { theirPosition } from '../sandbox/second-opinion.js';
import { makeFen, parseFen } from '../src/chess/notation/fen.js';
import { perft } from '../src/chess/perft.js';
import { usualStart, VARIANT_NAMES } from '../src/chess/variant.js';
import { RULES } from '../src/chess/variants/index.js';
import type { Rules } from '../src/chess/variants/rules.js';
import { unwrap } from '../src/support/result.js';
import { alternate, cpuMs, type Finding, ms, times } from './measure.js';

const POSITIONS = [
  ['start position', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 5],
  ['Kiwipete', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4],
  ['rook ending', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 6],
] as const;

/** Pockets full enough that most moves are drops. */
const POCKETS = 'r1b1k2r/ppp2ppp/2n5/3p4/3P4/2P5/P1P2PPP/R2QKB1R/PNBpnnbq w KQkq - 0 10';
const LEAST_NODES = 300_000;
const ROUNDS = 7;

export async function* perftSpeed(): AsyncIterable<Finding> {
  for (const [name, fen, depth] of POSITIONS)
    yield await compare(name, RULES.standard, fen, depth, '3x chessops');
}

/** From each variant's start, and from a random middlegame. */
export async function* variantSpeed(): AsyncIterable<Finding> {
  for (const rules of OTHER_RULES) {
    const middlegame = rules.startExtras.pockets
      ? POCKETS
      : makeFen(drawnOutGame(2, 20, usualStart(rules)).position);
    for (const [name, fen] of Object.entries({ start: rules.startFen, middlegame })) {
      const start = unwrap(parseFen(fen, rules));
      const depth = [3, 4, 5, 6, 7].find((plies) => perft(start, plies) >= LEAST_NODES) ?? 8;
      yield await compare(`${VARIANT_NAMES[rules.name]}, ${name}`, rules, fen, depth, '1x chessops');
    }
  }
}

async function compare(
  name: string,
  rules: Rules,
  fen: string,
  depth: number,
  target: string,
): Promise<Finding> {
  const counts = new Set<number>();
  const [ours = 0, theirs = 0] = await alternate(
    ROUNDS,
    () => cpuMs(() => counts.add(perft(unwrap(parseFen(fen, rules)), depth))),
    () => cpuMs(() => counts.add(theirPerft(theirPosition(rules, fen), depth))),
  );
  if (counts.size !== 1) throw new Error(`The counts differ for: ${name}`);
  return {
    work: `Perft ${depth}, ${name}`,
    rookery: ms(ours),
    baseline: ms(theirs),
    ratio: times(theirs / ours),
    target,
  };
}
