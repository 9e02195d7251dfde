import type { Transaction } from '../../db/database.js';
import type { OpeningDebt, OpeningGame } from '../../db/generated/sqlite/client.js';
import { sqlInShards } from '../../db/shards.js';
import { canBeRated } from '../../game/outcome.js';
import { type FinishedGame, finishedGames } from '../../service/finished-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import type { Settler } from '../../service/settlement.js';
import { backgroundStep } from '../../support/background-step.js';
import { NO_SERVER, shardKeyOf } from '../../support/shards.js';
import type { Debt } from '../../work/runner.js';
import type { Core } from '../core-parts.js';
import { addGames, removeGame } from './index-writes.js';
import { COUNTED_PLIES } from './values.js';

const GAMES_A_STEP = 5;
/** Then the other servers have their turn. */
const STEPS_A_TURN = 40;
const NEWEST_DEBTS = 200;

/**
 * Keeps the index in line with the games. Whatever ends, corrects or deletes a game owes it a fresh look, and so did the
 * upgrade that brought the index. The newest debts are paid first, so today's games do not wait for the old ones.
 */
export class OpeningIndexer {
  constructor(private readonly parts: Core<'db' | 'memberData'>) {}

  readonly settler: Settler = async (tx, { gameId, guildId }) => {
    if (guildId !== NO_SERVER)
      await tx.openingDebt.create({ data: { gameId, guildId, shardKey: shardKeyOf(guildId) } });
  };

  readonly debt: Debt<string> = {
    name: 'count of openings',
    mostAtOnce: 1,
    due: async (shards, except) => {
      const rows = await this.parts.db.$plain.select<{ guildId: string }>(
        `SELECT "guildId" FROM "OpeningDebt" WHERE ${sqlInShards(shards)} ORDER BY "id" DESC LIMIT ${NEWEST_DEBTS}`,
      );
      return [...new Set(rows.map(({ guildId }) => guildId))].filter((id) => !except.includes(id));
    },
    pay: async (guildId, stopping) => {
      for (let step = 0; step < STEPS_A_TURN && !stopping.aborted; step++)
        if ((await backgroundStep(() => this.step(guildId))) < GAMES_A_STEP) return;
    },
  };

  /** The index names nobody. But a game that is deleted with its last player leaves it before the deletion is done. */
  readonly personalData: PersonalData = {
    export: async () => ({}),
    async eraseGames(tx, gameIds) {
      const where = { gameId: { in: [...gameIds] } };
      const query = { where, select: { gameId: true, guildId: true } } as const;
      // In this order, so that a game which another process is counting just now is found in one or the other.
      const games = [...(await tx.openingDebt.findMany(query)), ...(await tx.openingGame.findMany(query))];
      await tx.openingDebt.createMany({
        data: games.map((game) => ({ ...game, shardKey: shardKeyOf(game.guildId), isDeleted: true })),
      });
    },
    eraseSome: async (tx) => {
      const debt = await tx.openingDebt.findFirst({ where: { isDeleted: true } });
      if (!debt) return 0;
      await this.settle(tx, { guildId: debt.guildId, isDeleted: true }, GAMES_A_STEP);
      return 1;
    },
  };

  /** One transaction. Returns how many debts it paid. */
  step(guildId: string, most = GAMES_A_STEP): Promise<number> {
    return this.parts.memberData.whileLocked([], (tx) => this.settle(tx, { guildId }, most));
  }

  private async settle(
    tx: Transaction,
    where: Pick<OpeningDebt, 'guildId'> & Partial<OpeningDebt>,
    take: number,
  ): Promise<number> {
    await this.parts.memberData.alsoLock(tx, `openings ${where.guildId}`);
    const debts = await tx.openingDebt.findMany({ where, orderBy: { id: 'desc' }, take });
    const ids = debts.map(({ gameId }) => gameId);
    for (const counted of await tx.openingGame.findMany({ where: { gameId: { in: ids } } }))
      await removeGame(tx, counted);
    await addGames(tx, (await finishedGames(tx, ids)).flatMap(toCount));
    await tx.openingDebt.deleteMany({ where: { id: { in: debts.map(({ id }) => id) } } });
    return debts.length;
  }
}

/** A game counts if it could have been rated: both sides moved, and it has a result that is no forfeit. */
function toCount({ id, guildId, placeId, outcome, startFen, moves }: FinishedGame): OpeningGame[] {
  const first = moves.split(' ', COUNTED_PLIES);
  return canBeRated(outcome, first.length)
    ? [{ gameId: id, guildId, placeId, won: outcome.winner ?? 'draw', startFen, moves: first.join(' ') }]
    : [];
}
