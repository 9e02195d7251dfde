import type { ByColor } from '../chess/color.js';
import type { Database } from '../db/database.js';
import type { Prisma } from '../db/generated/sqlite/client.js';
import { type Outcome, resultOf } from '../game/outcome.js';
import type { Player } from '../game/seat.js';
import { outcomeOf } from './game-record.js';

/** A game as a line of a list: its moves are not replayed. */
export interface GameSummary {
  readonly id: number;
  readonly channelId: string;
  readonly players: ByColor<Player>;
  readonly awaitingId: string | null;
  readonly outcome: Outcome | undefined;
  readonly changedAt: number;
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly total: number;
}

const SUMMARY = {
  id: true,
  channelId: true,
  whiteId: true,
  whiteName: true,
  blackId: true,
  blackName: true,
  awaitingId: true,
  reason: true,
  winner: true,
  changedAt: true,
} as const;

export function playedBy(playerId: string, guildId?: string): Prisma.GameWhereInput {
  return {
    OR: [
      { whiteId: playerId, guildId },
      { blackId: playerId, guildId },
    ],
  };
}

/** Queries across one member's games in one server. */
export class GameLists {
  constructor(private readonly db: Database) {}

  /** Live games that await the player, then their other live games, then the finished ones, newest first. */
  async page(guildId: string, playerId: string, skip: number, take: number): Promise<Page<GameSummary>> {
    const groups: Prisma.GameWhereInput[] = [
      { reason: null, awaitingId: playerId },
      { reason: null, awaitingId: { not: playerId } },
      { reason: { not: null } },
    ];
    const items: GameSummary[] = [];
    let total = 0;
    for (const group of groups) {
      const where = { ...group, ...playedBy(playerId, guildId) };
      const window = { skip: Math.max(0, skip - total), take: take - items.length };
      const rows = await this.db.game.findMany({
        where,
        ...window,
        orderBy: { id: 'desc' },
        select: SUMMARY,
      });
      items.push(...rows.map(summaryOf));
      total += await this.db.game.count({ where });
    }
    return { items, total };
  }

  /** The player's results against one opponent, or against all. */
  async tally(guildId: string, playerId: string, opponentId?: string): Promise<Tally> {
    const tally: Tally = { wins: 0, draws: 0, losses: 0 };
    const seatings = [
      ['white', { whiteId: playerId, blackId: opponentId }],
      ['black', { blackId: playerId, whiteId: opponentId }],
    ] as const;
    for (const [color, seats] of seatings) {
      const groups = await this.db.game.groupBy({
        by: ['reason', 'winner'],
        where: { guildId, ...seats },
        _count: true,
      });
      for (const group of groups) {
        if (resultOf(outcomeOf(group)) === '*') continue;
        tally[group.winner === null ? 'draws' : group.winner === color ? 'wins' : 'losses'] += group._count;
      }
    }
    return tally;
  }
}

function summaryOf(row: Prisma.GameGetPayload<{ select: typeof SUMMARY }>): GameSummary {
  return {
    id: row.id,
    channelId: row.channelId,
    players: {
      white: { id: row.whiteId, name: row.whiteName },
      black: { id: row.blackId, name: row.blackName },
    },
    awaitingId: row.awaitingId,
    outcome: outcomeOf(row),
    changedAt: Number(row.changedAt),
  };
}
