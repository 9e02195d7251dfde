import type { CauseKind } from '../../chess/tactics/index.js';
import { hasStandardRules } from '../../chess/variant.js';
import { colorOf } from '../../game/game.js';
import type { Archive } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';
import { backgroundStep } from '../../support/background-step.js';
import { openingName } from '../../text/opening.js';
import { type Flaw, flawsOf } from './analysis.js';
import type { ReviewStore } from './review-store.js';
import { playedHere } from './reviewed.js';

export interface Weakness<Name> {
  readonly name: Name;
  readonly mistakes: number;
  /** In winning chances, added up. */
  readonly cost: number;
}

/** The costliest first. */
export interface Weaknesses {
  readonly games: number;
  readonly kinds: readonly Weakness<CauseKind>[];
  readonly openings: readonly Weakness<string>[];
}

interface OwnFlaws {
  readonly opening: string | undefined;
  readonly flaws: readonly Flaw[];
}

const GAMES = { lookedAt: 200, counted: 20 };
/** A later mistake says nothing of the opening. */
export const LAST_OPENING_MOVE = 15;

/** From a member's latest reviewed games that the audience may see. It is worked out when asked, so nothing more is kept. */
export async function weaknessesOf(
  { archive, store }: { archive: Archive; store: ReviewStore },
  audience: Audience,
  memberId: string,
): Promise<Weaknesses> {
  const { items } = await archive.page(audience, memberId, 0, GAMES.lookedAt);
  const games: OwnFlaws[] = [];
  for (const id of await store.latestAmong(
    items.map((game) => game.id),
    GAMES.counted,
  )) {
    const record = await archive.byId(audience, id);
    const analysis = record && (await store.find(playedHere(record)));
    // The kinds of mistake and the openings are those of the standard rules.
    if (!analysis || !hasStandardRules(record.game.history.start)) continue;
    const { history } = record.game;
    const color = colorOf(record.game, memberId);
    const flaws = await backgroundStep(() => flawsOf(history, analysis));
    // "Sicilian Defense: Najdorf Variation" counts for the Sicilian.
    games.push({
      opening: openingName(history)?.split(':')[0],
      flaws: flaws.filter(({ before }) => before.turn === color),
    });
  }
  return {
    games: games.length,
    kinds: addedUp(games, ({ cause }) => cause?.kind),
    openings: addedUp(games, ({ before }, { opening }) =>
      before.fullmoves <= LAST_OPENING_MOVE ? opening : undefined,
    ),
  };
}

function addedUp<Name>(
  games: readonly OwnFlaws[],
  nameOf: (flaw: Flaw, game: OwnFlaws) => Name | undefined,
): Weakness<Name>[] {
  const found = new Map<Name, Weakness<Name>>();
  for (const game of games)
    for (const flaw of game.flaws) {
      const name = nameOf(flaw, game);
      if (name === undefined) continue;
      const { mistakes, cost } = found.get(name) ?? { mistakes: 0, cost: 0 };
      found.set(name, { name, mistakes: mistakes + 1, cost: cost + flaw.cost });
    }
  return [...found.values()].sort((a, b) => b.cost - a.cost);
}
