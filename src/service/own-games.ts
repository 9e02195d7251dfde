import type { Color } from '../chess/color.js';
import { COLORS, opposite } from '../chess/color.js';
import type { Database, Transaction } from '../db/database.js';
import { type Game as GameRow, Prisma } from '../db/generated/sqlite/client.js';
import { isAgainstComputer } from '../game/game.js';
import { canBeRated } from '../game/outcome.js';
import { ANONYMOUS, COMPUTER_IDS, ratingOf } from '../game/seat.js';
import { backgroundStep } from '../support/background-step.js';
import { inBatches } from '../support/chunks.js';
import { type GameRecord, outcomeOf, playersOf, recordOf } from './game-record.js';
import { type OngoingGame, ongoingGameOf } from './ongoing-game.js';
import { seenBy } from './outlets.js';
import { inSteps, ROWS_A_STEP } from './personal-data.js';
import { parseNotice } from './stored-values.js';

/** Replaying a game is the cost of reading it, and a game can be very long. */
const GAMES_READ_AT_ONCE = 10;

export interface DecidedGame {
  /** The computer's. */
  readonly rating: number;
  /** By the member. */
  readonly isWon: boolean;
}

/** A member's own games in every server, each at their own outlet, for what is done for that member alone. */
export class OwnGames {
  constructor(private readonly db: Database) {}

  async ongoing(memberId: string, tx: Transaction = this.db): Promise<OngoingGame[]> {
    const rows = await tx.game.findMany({ where: { OR: seatsOf(memberId, { reason: null }) } });
    return rows.map((row) => seenBy(ongoingGameOf(row), sideOf(row, memberId)));
  }

  /** A game against a person, on a live clock, that has the member's attention. One that has stalled does not. */
  async liveGame(memberId: string, since: number, tx?: Transaction): Promise<OngoingGame | undefined> {
    return (await this.ongoing(memberId, tx)).find(
      (game) =>
        game.clock.control.kind === 'minutes' &&
        !isAgainstComputer(game) &&
        game.changedAt + game.clock.remaining[game.turn] > since,
    );
  }

  /** Those in which it is the member's move. It is asked after each move of a slow game. */
  async toMove(memberId: string): Promise<OngoingGame[]> {
    const rows = await this.db.$plain.select<GameRow>(
      `SELECT * FROM "Game" WHERE "awaitingId" = ? LIMIT ${ROWS_A_STEP}`,
      memberId,
    );
    return rows.map((row) => seenBy(ongoingGameOf(row), sideOf(row, memberId)));
  }

  /** Losses, and wins without help, against a computer that follows. The last begun comes first. */
  async decidedAgainstFollower(memberId: string, most: number): Promise<DecidedGame[]> {
    const playedAs = (own: Color): string =>
      `SELECT "id" FROM "Game" WHERE "${own}Id" = ? AND "${opposite(own)}Id" LIKE '${COMPUTER_IDS.following}%' AND "winner" IS NOT NULL`;
    const rows = await this.db.$plain.select<GameRow>(
      `SELECT "whiteId", "whiteName", "blackId", "blackName", "reason", "winner", "moves" FROM "Game"
      WHERE "id" IN (${playedAs('white')} UNION ALL ${playedAs('black')})
      AND ("wasHelped" IS NULL OR ? <> CASE "winner" WHEN 'white' THEN "whiteId" ELSE "blackId" END)
      ORDER BY "id" DESC LIMIT ?`,
      memberId,
      memberId,
      memberId,
      most,
    );
    return rows
      .filter((row) => canBeRated(outcomeOf(row)!, row.moves.split(' ').length))
      .map((row) => {
        const side = sideOf(row, memberId);
        return { rating: ratingOf(playersOf(row)[opposite(side)])!, isWon: row.winner === side };
      });
  }

  /** Oldest first. */
  ids(memberId: string): AsyncGenerator<number> {
    return inSteps<number>(async (last = 0) => {
      const rows = await this.db.$queryRaw<{ id: unknown }[]>`
        SELECT "id" FROM (
          SELECT "id" FROM "Game" WHERE "whiteId" = ${memberId} UNION ALL SELECT "id" FROM "Game" WHERE "blackId" = ${memberId}
        ) AS games WHERE "id" > ${last} ORDER BY "id" + 0 LIMIT ${5 * ROWS_A_STEP}`;
      return rows.map(({ id }) => Number(id));
    });
  }

  /** Gives `use` each of these games that is the member's, in background steps, and yields what it makes of them. */
  async *map<T>(
    memberId: string,
    ids: AsyncIterable<number> | Iterable<number>,
    use: (record: GameRecord) => T,
  ): AsyncGenerator<T> {
    for await (const some of inBatches(ids, GAMES_READ_AT_ONCE)) {
      const rows = await this.db.game.findMany({ where: { id: { in: some } }, orderBy: { id: 'asc' } });
      for (const row of rows.filter(({ whiteId, blackId }) => whiteId === memberId || blackId === memberId)) {
        yield await backgroundStep(() => use(seenBy(recordOf(row), sideOf(row, memberId))));
      }
    }
  }

  /** The games whose latest event is a ruling by this member. */
  ruledOn(moderatorId: string): AsyncGenerator<number> {
    return inSteps<number>(async (last = 0) => {
      const rows = await this.db.game.findMany({
        where: { moderatorId, id: { gt: last } },
        select: { id: true },
        orderBy: { id: 'asc' },
        take: ROWS_A_STEP,
      });
      return rows.map(({ id }) => id);
    });
  }

  /** The finished games that have yet to be settled. */
  async unsettled(memberId: string): Promise<number[]> {
    const rows = await this.db.game.findMany({
      where: { resultOwedAt: { gte: 0 } },
      select: { id: true, whiteId: true, blackId: true },
    });
    return rows
      .filter(({ whiteId, blackId }) => whiteId === memberId || blackId === memberId)
      .map(({ id }) => id);
  }

  /**
   * Takes the member's name off some of their finished games and rulings, and returns how many. A game that is
   * nobody's any more is of no use to anyone, so it is deleted, and `onDeleted` is told.
   */
  async anonymiseSome(
    tx: Transaction,
    memberId: string,
    onDeleted: (ids: number[]) => Promise<void>,
  ): Promise<number> {
    for (const color of COLORS) {
      const rows = await tx.game.findMany({
        where: { [`${color}Id`]: memberId },
        select: { id: true },
        take: ROWS_A_STEP,
      });
      if (rows.length === 0) continue;
      const where = { id: { in: rows.map(({ id }) => id) } };
      await tx.game.updateMany({
        where,
        data: {
          [`${color}Id`]: ANONYMOUS.id,
          [`${color}Name`]: ANONYMOUS.name,
          [`${color}Lines`]: null,
          version: { increment: 1 },
        },
      });
      // Read after the write, which waited for any deletion of the opponent's.
      const seats = await tx.game.findMany({
        where,
        select: { id: true, whiteId: true, whiteName: true, blackId: true, blackName: true },
      });
      const orphans = seats
        .filter((row) => ['anonymous', 'computer'].includes(playersOf(row)[opposite(color)].kind))
        .map(({ id }) => id);
      await tx.game.deleteMany({ where: { id: { in: orphans } } });
      await onDeleted(orphans);
      return rows.length;
    }
    const ruled = await tx.game.findMany({
      where: { moderatorId: memberId },
      select: { id: true, notice: true },
      take: ROWS_A_STEP / 10,
    });
    for (const { id, notice } of ruled) {
      const data = {
        moderatorId: ANONYMOUS.id,
        notice: JSON.stringify({ ...parseNotice(notice), moderator: ANONYMOUS }),
      };
      await tx.game.updateMany({ where: { id, notice }, data });
    }
    return ruled.length;
  }
}

function seatsOf(memberId: string, also: Prisma.GameWhereInput): Prisma.GameWhereInput[] {
  return COLORS.map((color) => ({ [`${color}Id`]: memberId, ...also }));
}

function sideOf({ whiteId }: Pick<GameRow, 'whiteId'>, memberId: string): Color {
  return whiteId === memberId ? 'white' : 'black';
}
