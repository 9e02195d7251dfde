import type { History } from '../../chess/history.js';
import type { Variant } from '../../chess/variant.js';
import type { Asker, FairPlayGuard } from '../../engine/fair-play-guard.js';
import { valueFor } from '../../engine/score.js';
import type { Lines } from '../../engine/uci-process.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { LoadRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { WorkQueue } from '../../support/work-queue.js';

export type AnalysisRefusal = HelpRefusal | LoadRefusal | { readonly code: 'no-moves' | 'unfit-for-engine' };

const SEARCH = { milliseconds: 1000, depth: 22, lines: 3 };

/** Asks the engine about a study's position. No answer is kept. */
export class Analyst {
  private readonly queue = new WorkQueue({
    rate: new RateLimit({ limit: 10, what: 'engine-questions', period: 'minute' }),
    concurrency: 1,
    most: { member: 2, server: 15, all: 40 },
  });

  constructor(private readonly fairPlay: FairPlayGuard) {}

  async ask(asker: Asker, history: History, variant: Variant): Promise<Result<Lines, AnalysisRefusal>> {
    if (history.position.legalMoves().length === 0) return refuse({ code: 'no-moves' });
    if (!isFitForEngine(history.position)) return refuse({ code: 'unfit-for-engine' });
    // Any wait for a chess site is had here, where it holds up nobody else.
    await this.fairPlay.admit(asker, history, 'candidate-line');
    const queued = { ...asker, cannotWait: true };
    const ran = await this.queue.run(asker, async () => {
      const engine = await this.fairPlay.admit(queued, history, 'candidate-line');
      if (!engine.ok) return engine;
      const lines = await engine.value.search('analysis', { history, variant, ...SEARCH }, asker);
      // A game may have reached the position while the search waited for the engine.
      const still = await this.fairPlay.admit(queued, history, 'candidate-line');
      return still.ok ? ok(bestFirst(lines, history)) : still;
    });
    return ran.ok ? ran.value : ran;
  }
}

/** A search that is stopped in the middle of a pass has lines from two passes, each ranked in its own. */
function bestFirst(lines: Lines, { position }: History): Lines {
  const [first = lines[0], ...rest] = lines.toSorted(
    (one, other) => valueFor(position.turn, other.score) - valueFor(position.turn, one.score),
  );
  return [first, ...rest];
}
