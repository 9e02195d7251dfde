import type { Color } from '../../chess/color.js';
import { restoreHistory, type StoredHistory, storeHistory } from '../../chess/notation/stored-history.js';
import type { CauseKind } from '../../chess/tactics/index.js';
import { hasStandardRules } from '../../chess/variant.js';
import { colorOf } from '../../game/game.js';
import type { Archive } from '../../service/archive.js';
import type { Audience } from '../../service/audience.js';
import { ROWS_A_STEP } from '../../service/personal-data.js';
import { backgroundStep } from '../../support/background-step.js';
import { chunks } from '../../support/chunks.js';
import { openingFamily } from '../../text/opening.js';
import { type Flaw, flawsOf } from './analysis.js';
import { fingerprintOf, type ReviewStore } from './review-store.js';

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

/** A game of standard rules, with the member's side. Only one that was played here has an id. */
export interface OwnGame extends StoredHistory {
  readonly id?: number | undefined;
  readonly color: Color;
}

interface OwnFlaws {
  readonly opening: string | undefined;
  readonly flaws: readonly Flaw[];
}

const GAMES = { lookedAt: 200, counted: 20 };
const MOST_REVIEWS = 100;
/** A later mistake says nothing of the opening. */
export const LAST_OPENING_MOVE = 15;

/** From a member's latest reviewed games that the audience may see. It is worked out when asked, so nothing more is kept. */
export async function weaknessesOf(
  { archive, store }: { archive: Archive; store: ReviewStore },
  audience: Audience,
  memberId: string,
): Promise<Weaknesses> {
  const { items } = await archive.page(audience, memberId, 0, GAMES.lookedAt);
  const games: OwnGame[] = [];
  for (const id of await store.latestAmong(
    items.map((game) => game.id),
    GAMES.counted,
  )) {
    const record = await archive.byId(audience, id);
    // The kinds of mistake and the openings are those of the standard rules.
    if (!record || !hasStandardRules(record.game.history.start)) continue;
    games.push({ ...storeHistory(record.game.history), id, color: colorOf(record.game, memberId)! });
  }
  return weaknessesAmong(store, games);
}

/** From the first hundred of these games that have a review. */
export async function weaknessesAmong(
  store: ReviewStore,
  candidates: readonly OwnGame[],
): Promise<Weaknesses> {
  const games: OwnFlaws[] = [];
  for await (const [game, key] of reviewedAmong(store, candidates)) {
    const flawed = await backgroundStep(async () => {
      const analysis = await store.byKey(key);
      const history = restoreHistory(game);
      return (
        analysis && {
          opening: openingFamily(history),
          flaws: flawsOf(history, analysis).filter(({ before }) => before.turn === game.color),
        }
      );
    });
    if (flawed && games.push(flawed) === MOST_REVIEWS) break;
  }
  return {
    games: games.length,
    kinds: addedUp(games, ({ cause }) => cause?.kind),
    openings: addedUp(games, ({ before }, { opening }) =>
      before.fullmoves <= LAST_OPENING_MOVE ? opening : undefined,
    ),
  };
}

async function* reviewedAmong(
  store: ReviewStore,
  games: readonly OwnGame[],
): AsyncGenerator<[OwnGame, number | string]> {
  for (const some of chunks(games, ROWS_A_STEP))
    yield* await backgroundStep(async () => {
      const keyed = some.map((game): [OwnGame, number | string] => [game, game.id ?? fingerprintOf(game)]);
      const kept = await store.keptAmong(keyed.map(([, key]) => key));
      return keyed.filter(([, key]) => kept.has(key));
    });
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
