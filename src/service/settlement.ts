import type { ByColor, Color } from '../chess/color.js';
import type { Variant } from '../chess/variant.js';
import type { Database, PersonalTransaction } from '../db/database.js';
import { dueIds } from '../db/shards.js';
import type { Outcome } from '../game/outcome.js';
import { memberIds, type Seat } from '../game/seat.js';
import { parseTimeControl, type TimeControl } from '../game/time-control.js';
import { backgroundStep } from '../support/background-step.js';
import { unwrap } from '../support/result.js';
import type { Now } from '../support/time.js';
import type { Debt } from '../work/runner.js';
import { outcomeOf, playersOf } from './game-record.js';
import { MemberData } from './member-data.js';
import { parseColors, VARIANT } from './stored-values.js';

/** A finished game as it is stored just now. Its outcome may have been corrected or voided since it was last settled. */
export interface GameResult {
  readonly gameId: number;
  readonly guildId: string;
  readonly players: ByColor<Seat>;
  readonly outcome: Outcome;
  readonly variant: Variant;
  readonly timeControl: TimeControl;
  readonly isRated: boolean;
  readonly isMandatory: boolean;
  readonly plies: number;
  readonly berserk: readonly Color[];
  readonly changedAt: number;
}

/** Brings a feature's tables in line with a result. It is quick, and harmless if it is given the same result twice. */
export type Settler = (tx: PersonalTransaction, result: GameResult) => Promise<void>;

/** The write that ends, corrects or voids a game records that its result is owed. This pays that debt. */
export class Settlement {
  private readonly settlers: Settler[] = [];

  constructor(private readonly parts: { db: Database; memberData: MemberData; now: Now }) {}

  register(settler: Settler): void {
    this.settlers.push(settler);
  }

  /** Gives the result to every settler and clears the debt, all or nothing. */
  async settle(id: number, players: ByColor<Seat>): Promise<void> {
    await this.parts.memberData.whileLocked([`game ${id}`, ...memberIds(players)], async (tx) => {
      // Read under the lock, since a player may have been made anonymous meanwhile.
      const row = await tx.game.findUnique({ where: { id }, omit: { clockTimes: true } });
      const outcome = row && outcomeOf(row);
      if (!outcome || row.resultOwedAt === null) return;
      const { guildId, isRated, isMandatory, moves, version } = row;
      const result = {
        gameId: id,
        guildId,
        variant: VARIANT.parse(row.variant),
        timeControl: unwrap(parseTimeControl(row.timeControl)),
        isRated,
        isMandatory,
        plies: moves === '' ? 0 : moves.split(' ').length,
        berserk: parseColors(row.berserk ?? ''),
        outcome,
        players: playersOf(row),
        changedAt: Number(row.changedAt),
      };
      for (const settler of this.settlers) await settler(tx, result);
      await tx.game.updateMany({ where: { id, version }, data: { resultOwedAt: null } });
    });
  }

  /** The results that a crash or a failure left owed. */
  readonly debt: Debt<number> = {
    name: 'settlement of a result',
    mostAtOnce: 1,
    due: async (shards, except) => {
      const due = { table: 'Game', id: 'id', column: 'resultOwedAt', except };
      return (await dueIds(this.parts.db, due, this.parts.now(), shards)).map(Number);
    },
    pay: (id) =>
      backgroundStep(async () => {
        const row = await this.parts.db.game.findUnique({ where: { id } });
        if (row) await this.settle(id, playersOf(row));
      }),
  };
}
