import type { GameRecord } from '../../service/game-record.js';
import { GameService } from '../../service/game-service.js';
import type { MemberRequest } from '../../service/member-data.js';
import { MemberData } from '../../service/member-data.js';
import { OwnGames } from '../../service/own-games.js';
import type { PersonalData } from '../../service/personal-data.js';
import { backgroundStep } from '../../support/background-step.js';
import type { Requester } from '../../support/fair-queue.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import type { Shards } from '../../support/shards.js';

export interface EraserParts {
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly ownGames: OwnGames;
  /** The games come first: once they are anonymous, no settler can add to the rest. */
  readonly holders: readonly PersonalData[];
  readonly showBoard: (record: GameRecord) => Promise<void>;
}

/** Deletes a member's data in small steps. The request is stored first, so a restart goes on with it. */
export class Eraser {
  private readonly underWay = new KeyedQueues();

  constructor(private readonly parts: EraserParts) {}

  async erase(request: MemberRequest & Requester): Promise<void> {
    await this.parts.memberData.beginErasure(request, request.guildId);
    await this.underWay.add(request.member.id, () => this.carryOut(request.member.id));
  }

  async resumeOwed(shards: Shards, stopping: AbortSignal): Promise<void> {
    for (const userId of await this.parts.memberData.owedErasures(shards)) {
      if (this.underWay.sizeOf(userId) === 0)
        await this.underWay.add(userId, () => this.carryOut(userId, stopping));
    }
  }

  private async carryOut(userId: string, stopping?: AbortSignal): Promise<void> {
    const { memberData, holders } = this.parts;
    if (!(await memberData.isBeingErased(userId))) return;
    await this.endGames(userId);
    for (const holder of holders) {
      await holder.windUp?.(userId);
      // Another process may have finished this deletion, and what the member has done since must stay.
      const step = (): Promise<number> =>
        memberData.whileLocked([userId], async (tx) =>
          (await memberData.isBeingErased(userId, tx)) ? holder.eraseSome(tx, userId) : 0,
        );
      while ((await backgroundStep(step)) > 0) if (stopping?.aborted) return;
      holder.forget?.(userId);
    }
    await memberData.finishErasure(userId);
  }

  /** Opponents get their wins, and the ratings for them, while the games still have both names. */
  private async endGames(userId: string): Promise<void> {
    const { games, ownGames, showBoard } = this.parts;
    for (const { id } of await ownGames.live(userId)) {
      const resigned = await backgroundStep(() => games.act({ id }, { type: 'resign', by: userId }));
      if (resigned.ok) await showBoard(resigned.value);
    }
    for await (const record of ownGames.map(userId, await ownGames.unsettled(userId), (found) => found))
      await games.settle(record);
  }
}
