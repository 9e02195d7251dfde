import { z } from 'zod';
import { COLORS, type Color, opposite } from '../../chess/color.js';
import { dueIds } from '../../db/shards.js';
import type { ModeratorAction } from '../../game/action.js';
import { isForfeit, resultOf } from '../../game/outcome.js';
import { ANONYMOUS } from '../../game/seat.js';
import type { Audience } from '../../service/audience.js';
import { firstToFindRows, type PersonalData } from '../../service/personal-data.js';
import { recordRuling } from '../../service/ruling-book.js';
import { backgroundStep } from '../../support/background-step.js';
import { RequestEnded } from '../../support/refusals.js';
import { shardKeyOf } from '../../support/shards.js';
import { AT_ONCE } from '../../support/time.js';
import type { Debt } from '../../work/runner.js';
import type { Core } from '../core-parts.js';
import type { ArbiterRequest } from './discipline.js';

export type VoidingParts = Core<'db' | 'memberData' | 'games' | 'archive' | 'now'>;

const GAMES = z.array(z.tuple([z.number(), z.enum(COLORS)]));

/** What an arbiter's ruling on a member's games would reach. */
export interface Reach {
  /** Each with the member's side. Those in play come first, so that they end at once. */
  readonly games: z.infer<typeof GAMES>;
  readonly inPlay: number;
  /** How many are left out, as the arbiter played in them. */
  readonly own: number;
}

const EVERY_GAME = 1_000_000;
/** After a restart, up to so many are tried again, which changes nothing. */
const GAMES_BETWEEN_MARKS = 20;

/**
 * Voids all of a member's games, one a step, each as a ruling of its own. The games are listed when the arbiter
 * decides, so the victims get their points back even if the member deletes their data meanwhile.
 */
export class Voidings {
  constructor(private readonly parts: VoidingParts) {}

  /** The games that the arbiter can see, and that are in play or have a result from play. */
  async reach(arbiter: Required<Audience>, memberId: string): Promise<Reach> {
    const { archive } = this.parts;
    const sides = new Map<number, Color>();
    const own = new Set<number>();
    const take = (id: number, whiteId: string, blackId: string): unknown =>
      [whiteId, blackId].includes(arbiter.memberId)
        ? own.add(id)
        : sides.set(id, whiteId === memberId ? 'white' : 'black');

    // In this order, a game that ends meanwhile is met twice and is not missed.
    for (const { id, players } of await archive.ongoingOf(arbiter, memberId))
      take(id, players.white.id, players.black.id);
    const inPlay = sides.size;
    for await (const some of archive.endedOf(arbiter, memberId, EVERY_GAME))
      for (const { id, playerIds, outcome } of some)
        if (resultOf(outcome) !== '*' && !isForfeit(outcome)) take(id, playerIds.white, playerIds.black);
    return { games: [...sides], inPlay, own: own.size };
  }

  async isUnderWay(guildId: string, subjectId: string): Promise<boolean> {
    return (await this.parts.db.voiding.count({ where: { guildId, subjectId } })) > 0;
  }

  /** False if another is under way for that member. */
  begin(
    request: ArbiterRequest,
    subjectId: string,
    { games }: Reach,
    reason: string | undefined,
  ): Promise<boolean> {
    const { guildId, placeId, member: by } = request;
    return this.parts.memberData.storeFor(
      request,
      async (tx) => {
        if ((await tx.voiding.count({ where: { guildId, subjectId } })) > 0) return false;
        await tx.voiding.create({
          data: {
            guildId,
            shardKey: shardKeyOf(guildId),
            ownerId: by.id,
            ownerName: by.name,
            subjectId,
            games: JSON.stringify(games),
            dueAt: AT_ONCE,
          },
        });
        const verdict = { kind: 'void-all' } as const;
        await recordRuling(tx, {
          guildId,
          placeId,
          by,
          verdict,
          subjectId,
          reason,
          madeAt: this.parts.now(),
        });
        return true;
      },
      [subjectId],
    );
  }

  readonly debt: Debt<number> = {
    name: "voiding of a member's games",
    due: async (shards, except) => {
      const due = { table: 'Voiding', id: 'id', column: 'dueAt', except };
      return (await dueIds(this.parts.db, due, this.parts.now(), shards)).map(Number);
    },
    pay: (id, stopping) => this.carryOut(id, stopping),
    // The arbiter is having their data deleted, and it goes on without their name.
    judge: (error) => (error instanceof RequestEnded ? { isRefusal: false } : undefined),
  };

  private async carryOut(id: number, stopping: AbortSignal): Promise<void> {
    const { db } = this.parts;
    const row = await db.voiding.findUnique({ where: { id } });
    if (!row) return;
    const games = GAMES.parse(JSON.parse(row.games));
    for (let done = row.done; done < games.length; ) {
      if (stopping.aborted) return;
      const [gameId, side] = games[done++]!;
      await backgroundStep(() => this.ruleOn(id, gameId, side));
      if (done % GAMES_BETWEEN_MARKS === 0) await db.voiding.updateMany({ where: { id }, data: { done } });
    }
    await db.voiding.deleteMany({ where: { id } });
  }

  /** A game that refuses the ruling has lost its result already. */
  private async ruleOn(id: number, gameId: number, side: Color): Promise<void> {
    const { db, games } = this.parts;
    // Read for each game, so that a name which has been deleted is not written again.
    const ruler = await db.voiding.findUnique({ where: { id }, select: { ownerId: true, ownerName: true } });
    const found = await games.find({ id: gameId });
    if (!ruler || !found.ok) return;
    const common = { moderator: { id: ruler.ownerId, name: ruler.ownerName }, isOneOfMany: true };
    // A void would cost the opponent their point in the table too, and have a knockout replay the game.
    const action: ModeratorAction = found.value.game.event
      ? { ...common, type: 'correct', result: `${opposite(side)}-by-forfeit` }
      : { ...common, type: 'void' };
    await games.act({ id: gameId }, action, undefined, found.value);
  }

  /** The log of rulings exports the same, and the work goes on without either member. */
  personalData(): PersonalData {
    return {
      export: async () => ({}),
      eraseSome: (tx, userId) =>
        firstToFindRows(
          () =>
            tx.voiding.updateMany({
              where: { ownerId: userId },
              data: { ownerId: ANONYMOUS.id, ownerName: ANONYMOUS.name },
            }),
          () => tx.voiding.updateMany({ where: { subjectId: userId }, data: { subjectId: null } }),
        ),
    };
  }
}
