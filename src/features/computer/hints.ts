import type { Ply } from '../../chess/history.js';
import type { Asker } from '../../engine/fair-play-guard.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { colorOf, type Game, hasTeam, isAgainstComputer, turnOf } from '../../game/game.js';
import type { SeenGame, ServiceRefusal } from '../../service/game-service.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { LoadRefusal } from '../../support/refusals.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Core } from '../core-parts.js';

const THINKING_MS = 400;

export type HintRefusal = ServiceRefusal | HelpRefusal | LoadRefusal | { readonly code: 'no-hints' };

export interface Hint {
  readonly game: Game;
  readonly ply: Ply;
  /** The first in a position gives away only the piece. */
  readonly isFirst: boolean;
}

export function hasHints(game: Game): boolean {
  return isAgainstComputer(game) && !hasTeam(game);
}

/** The engine's move for a member who plays the computer. It is stored, so that both hints are of one move. */
export class Hints {
  // One at a time, so that hints never fill the queue in which the computer's moves wait.
  private readonly searches = new WorkQueue({
    rate: new RateLimit({ limit: 20, what: 'hints', period: 'minute' }),
    concurrency: 1,
    most: { member: 3, server: 20, all: 50 },
  });

  constructor(private readonly parts: Core<'games' | 'fairPlay'>) {}

  async ask(asker: Asker, target: SeenGame & { id: number }): Promise<Result<Hint, HintRefusal>> {
    const { games, fairPlay } = this.parts;
    // After a search all is checked again, as it may have waited.
    for (let found: Ply['move'] | undefined; ; ) {
      const read = await games.find(target);
      if (!read.ok) return read;
      const { game, hint } = read.value;
      const { history, variant } = game;
      const color = colorOf(game, asker.member.id);
      if (!hasHints(game)) return refuse({ code: 'no-hints' });
      if (color !== turnOf(game)) return refuse({ code: color ? 'not-your-turn' : 'not-a-player' });
      // The member chooses when to ask, so the position is guarded as one that they had set up.
      const engine = await fairPlay.admit(asker, history, 'last');
      if (!engine.ok) return engine;
      const move = hint ?? found;
      if (!move) {
        const search = { history, variant, milliseconds: THINKING_MS };
        const lines = await this.searches.run(asker, () => engine.value.search('play', search, asker));
        if (!lines.ok) return lines;
        found = lines.value[0].moves[0]!;
      } else if (hint || (await games.keepHint(read.value, move)))
        return ok({ game, ply: { before: history.position, move }, isFirst: !hint });
    }
  }
}
