import type { History } from '../../chess/history.js';
import { sameMove } from '../../chess/move.js';
import type { Variant } from '../../chess/variant.js';
import type { Engine } from '../../engine/engine.js';
import { valueFor } from '../../engine/score.js';

const NODES = 400_000;
const SEARCH_LIMIT_MS = 30_000;
/** Two pawns up counts as winning: the solution must reach it, and no other move may. */
const WINNING = 200;

/**
 * Whether a search deeper than the miner's finds each move of a solution the only one that wins. It belongs to no
 * series, so that what was searched before cannot sway it. `line` begins with the loser's move.
 */
export async function isConfirmed(engine: Engine, line: History, variant: Variant): Promise<boolean> {
  for (let ply = 1; ply < line.length; ply += 2) {
    const history = line.upTo(ply);
    const { turn } = history.position;
    // Any mate finishes a longer puzzle.
    if (ply > 1 && line.positions[ply + 1]?.isCheckmate()) continue;
    const [best, second] = await engine.search('analysis', {
      history,
      variant,
      nodes: NODES,
      lines: 2,
      milliseconds: SEARCH_LIMIT_MS,
    });
    const isRight = sameMove(best.moves[0]!, line.moves[ply]!) && valueFor(turn, best.score) >= WINNING;
    if (!isRight || (second && valueFor(turn, second.score) >= WINNING)) return false;
  }
  return true;
}
