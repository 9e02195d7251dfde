import type { Color } from '../../chess/color.js';
import { STANDARD_START } from '../../chess/variant.js';
import type { Audience } from '../../service/audience.js';
import { inBackground } from '../../support/background-step.js';
import type { Core } from '../core-parts.js';
import type { SiteGames } from '../elsewhere/site-games.js';
import type { OwnGame, Weaknesses } from '../review/weaknesses.js';
import { type CountedGame, type Figures, figuresOf } from './figures.js';
import { type Finding, findingIn } from './finding.js';
import { type Gathered, gamesHere } from './games-here.js';
import { type Training, trainingFor } from './training.js';

export interface InsightsParts extends Core<'archive'> {
  readonly siteGames: SiteGames;
  readonly hasStorm: boolean;
  readonly weaknessesAmong: (games: readonly OwnGame[]) => Promise<Weaknesses>;
  readonly nextDrill: (userId: string) => Promise<Color | undefined>;
}

export interface Report {
  readonly figures: Figures;
  readonly verdict: Finding | 'nothing' | 'too-few';
  readonly mistakes: Weaknesses;
  readonly training: Training;
}

/** What a member's games say of them. It is worked out when asked, and nothing of it is kept. */
export class Insights {
  constructor(private readonly parts: InsightsParts) {}

  async gamesOf(audience: Audience, playerId: string): Promise<Gathered> {
    const { games, leftOut } = await gamesHere(this.parts.archive, audience, playerId);
    const elsewhere = await this.parts.siteGames.of(audience, playerId);
    return {
      games: [...games, ...elsewhere.map(({ site, outline }) => ({ ...outline, source: site }))],
      leftOut,
    };
  }

  /** `ownerId` is given if the games are the asker's own, since a repertoire is its owner's secret. */
  async report(games: readonly CountedGame[], ownerId: string | undefined): Promise<Report> {
    const { weaknessesAmong, nextDrill, hasStorm } = this.parts;
    const figures = await inBackground(figuresOf(games));
    const verdict = await inBackground(findingIn(games, figures));
    const { startFen } = STANDARD_START.rules;
    const mistakes = await weaknessesAmong(
      games.map(({ id, color, moves }) => ({ id, color, startFen, moves })),
    );
    const finding = typeof verdict === 'object' ? verdict : undefined;
    const drill = finding && ownerId ? await nextDrill(ownerId) : undefined;
    return { figures, verdict, mistakes, training: trainingFor(finding, mistakes, { hasStorm, drill }) };
  }
}
