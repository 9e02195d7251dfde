import type { LinkedAccount, Solver } from '../../db/generated/sqlite/client.js';
import { bannedIn } from '../../service/bans.js';
import { inSteps } from '../../service/personal-data.js';
import { afterIdling, type Glicko, PROVISIONAL_DEVIATION } from '../../support/glicko.js';
import { accountOf } from '../accounts/accounts.js';
import { isSiteRating, partsOf, ratingOf, type SiteRatingName } from '../accounts/site-ratings.js';
import type { Core } from '../core-parts.js';
import type { Prizes, RoleRating, Rule } from './rules.js';

const ROWS_A_STEP = 500;

type Rated = readonly [userId: string, rating: number];

export interface EarnerParts extends Core<'db' | 'now'> {
  readonly prizes: Prizes;
}

/** Who has earned which roles in a server. It follows from stored state alone, so a site's trouble changes nothing. */
export class Earners {
  constructor(private readonly parts: EarnerParts) {}

  /** The roles of each member who has any. */
  async of(guildId: string, rules: readonly Rule[]): Promise<Map<string, Set<string>>> {
    const { db, now, prizes } = this.parts;
    const earned = new Map<string, Set<string>>();
    const grant = (userId: string, { roleId }: Rule): void =>
      void earned.set(userId, (earned.get(userId) ?? new Set<string>()).add(roleId));
    for (const basis of new Set(rules.map((rule) => rule.basis))) {
      const own = rules.filter((rule) => rule.basis === basis);
      if (basis === 'winner')
        for (const rule of own)
          for (const userId of await prizes.winnersOf(guildId, rule.roleId)) grant(userId, rule);
      else
        for await (const [userId, rating] of this.established(guildId, basis))
          for (const rule of own)
            if (rating >= (rule.least ?? rating) && rating <= (rule.most ?? rating)) grant(userId, rule);
    }
    for (const userId of await bannedIn(db, guildId, now())) earned.delete(userId);
    return earned;
  }

  /** The ratings that are not provisional, as `/profile` shows them. */
  private async *established(guildId: string, name: RoleRating): AsyncGenerator<Rated> {
    if (isSiteRating(name)) return yield* this.onSite(guildId, name);
    const rows =
      name === 'puzzle'
        ? this.rowsOf<Solver>('"PuzzleScore" JOIN "Solver" rated USING ("userId") WHERE', guildId)
        : this.rowsOf<Solver>(`"Rating" rated WHERE "kind" = '${name}' AND`, guildId);
    for await (const row of rows) {
      const { rating, deviation }: Glicko = afterIdling(row, this.parts.now() - Number(row.ratedAt));
      if (deviation < PROVISIONAL_DEVIATION) yield [row.userId, Math.round(rating)];
    }
  }

  private async *onSite(guildId: string, name: SiteRatingName): AsyncGenerator<Rated> {
    const from = `"ShownAccount" JOIN "LinkedAccount" rated USING ("userId", "site") WHERE "site" = '${partsOf(name).site}' AND`;
    for await (const row of this.rowsOf<LinkedAccount>(from, guildId)) {
      const rating = ratingOf(accountOf(row), name);
      if (rating && !rating.isProvisional) yield [row.userId, rating.rating];
    }
  }

  private rowsOf<Row extends { userId: string }>(from: string, guildId: string): AsyncGenerator<Row> {
    return inSteps<Row>((last) =>
      this.parts.db.$plain.select<Row>(
        `SELECT rated.* FROM ${from} "guildId" = ? AND "userId" > ? ORDER BY "userId" LIMIT ${ROWS_A_STEP}`,
        guildId,
        last?.userId ?? '',
      ),
    );
  }
}
