import { LRUCache } from 'lru-cache';
import type { History } from '../chess/history.js';
import { disguisesOf, layoutOf } from '../chess/likeness.js';
import { restoreHistory } from '../chess/notation/stored-history.js';
import type { Database } from '../db/database.js';
import type { Game as GameRow } from '../db/generated/sqlite/client.js';
import type { Asked, Guarded, IsTheory, LiveGameRefusal } from '../game/fair-play.js';
import { givesAway, guardedOf, isCommonOpening, pliesToCheck } from '../game/fair-play.js';
import { isAgainstComputer } from '../game/game.js';
import { inBackground } from '../support/background-step.js';
import { chunks } from '../support/chunks.js';
import { playersOf } from './game-record.js';

type Row = Pick<GameRow, 'id' | 'positionVersion' | 'whiteId' | 'whiteName' | 'blackId' | 'blackName'>;
type Known = Guarded & { readonly positionVersion: number };

const COLUMNS = '"id", "positionVersion", "whiteId", "whiteName", "blackId", "blackName"';
const LAYOUTS_KEPT = 100_000;
const GAMES_READ_AT_ONCE = 100;

/** The positions of the games that people are playing. It reads the database each time, so it sees every shard's. */
export class LivePositions {
  private readonly known = new LRUCache<number, Known>({
    maxSize: LAYOUTS_KEPT,
    sizeCalculation: ({ all }) => all.size + 1,
  });

  constructor(
    private readonly db: Database,
    private readonly isTheory: IsTheory,
  ) {}

  /** Whether an answer about this line would help in a game in this server, or in one of these members' anywhere. */
  async whyNoHelp(
    guildId: string,
    memberIds: readonly [asker: string, ...others: string[]],
    line: History,
    asked: Asked,
  ): Promise<LiveGameRefusal | undefined> {
    const rows = await this.between(guildId, memberIds);
    if (rows.length === 0) return undefined;
    const guarded = await this.guarded(rows);
    const helped = await inBackground(this.firstHelped(guarded, line, asked));
    if (!helped) return undefined;
    const isOwn = [helped.whiteId, helped.blackId].includes(memberIds[0]);
    return { code: 'live-game-help', whose: isOwn ? 'own' : 'server' };
  }

  private async between(guildId: string, memberIds: readonly string[]): Promise<Row[]> {
    const members = memberIds.map(() => '?').join(', ');
    const rows = await this.db.$plain.select<Row>(
      `SELECT ${COLUMNS} FROM "Game" WHERE "guildId" = ? AND "activeChannelId" > ''
      UNION SELECT ${COLUMNS} FROM "Game" WHERE "whiteId" IN (${members}) AND "reason" IS NULL
      UNION SELECT ${COLUMNS} FROM "Game" WHERE "blackId" IN (${members}) AND "reason" IS NULL`,
      guildId,
      ...memberIds,
      ...memberIds,
    );
    return rows.filter((row) => !isAgainstComputer({ players: playersOf(row) }));
  }

  private async guarded(rows: readonly Row[]): Promise<Map<Row, Guarded>> {
    const found = new Map(rows.map(({ id }) => [id, this.known.get(id)]));
    const changed = rows.filter(
      ({ id, positionVersion }) => found.get(id)?.positionVersion !== positionVersion,
    );
    for (const some of chunks(changed, GAMES_READ_AT_ONCE)) {
      const games = await this.db.game.findMany({
        where: { id: { in: some.map(({ id }) => id) } },
        select: { id: true, positionVersion: true, startFen: true, moves: true },
      });
      await inBackground(this.replay(games, found));
    }
    return new Map(rows.flatMap((row) => (found.get(row.id) ? [[row, found.get(row.id)!]] : [])));
  }

  private *replay(
    games: readonly Pick<GameRow, 'id' | 'positionVersion' | 'startFen' | 'moves'>[],
    into: Map<number, Known | undefined>,
  ): Generator<void, void> {
    for (const { id, positionVersion, ...stored } of games) {
      const known = { ...guardedOf(restoreHistory(stored), this.isTheory), positionVersion };
      this.known.set(id, known);
      into.set(id, known);
      yield;
    }
  }

  private *firstHelped(
    games: ReadonlyMap<Row, Guarded>,
    line: History,
    asked: Asked,
  ): Generator<void, Row | undefined> {
    for (const ply of pliesToCheck(line, asked)) {
      const disguises = disguisesOf(layoutOf(line.positions[ply]!.board));
      const [row] = [...games].find(([, game]) => givesAway(game, disguises, ply === 0)) ?? [];
      if (row && !isCommonOpening(line.upTo(ply), this.isTheory)) return row;
      yield;
    }
    return undefined;
  }
}
