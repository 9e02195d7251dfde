import { Chess } from 'chessops/chess';
import { perft as theirPerft } from 'chessops/debug';
import { parseFen as theirFen } from 'chessops/fen';
import { parseFen } from '../src/chess/notation/fen.js';
import { perft } from '../src/chess/perft.js';
import { unwrap } from '../src/support/result.js';
import { alternate, cpuMs, type Finding, ms, times } from './measure.js';

const POSITIONS = [
  ['start position', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', 5],
  ['Kiwipete', 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 4],
  ['rook ending', '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 6],
] as const;

export async function perftSpeed(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, fen, depth] of POSITIONS) {
    const counts = new Set<number>();
    const [ours = 0, theirs = 0] = await alternate(
      3,
      () => cpuMs(() => counts.add(perft(unwrap(parseFen(fen)), depth))),
      () => cpuMs(() => counts.add(theirPerft(Chess.fromSetup(theirFen(fen).unwrap()).unwrap(), depth))),
    );
    if (counts.size !== 1) throw new Error(`The counts differ for the ${name}`);
    findings.push({
      work: `Perft ${depth}, ${name}`,
      rookery: ms(ours),
      baseline: ms(theirs),
      ratio: times(theirs / ours),
      target: '2x chessops',
    });
  }
  return findings;
}
