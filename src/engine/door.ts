import type { History } from '../chess/history.js';
import type { Asked, LiveGameRefusal } from '../game/fair-play.js';
import type { Requester } from '../support/fair-queue.js';
import { ok, type Result, refuse } from '../support/result.js';
import type { Engine } from './engine.js';

/** Who would learn the engine's answer. */
export interface Asker extends Requester {
  /** Others whom it is for, such as the players of a game that a friend has reviewed. */
  readonly alsoFor?: readonly string[];
}

export interface Guard {
  whyNoHelp(
    guildId: string,
    memberIds: readonly [asker: string, ...others: string[]],
    line: History,
    asked: Asked,
  ): Promise<LiveGameRefusal | undefined>;
}

/** The only way for a feature to get at the engine, so that none can give help in a live game. */
export class EngineDoor {
  constructor(
    private readonly engine: Engine,
    private readonly guard: Guard,
  ) {}

  /** Also to be passed before an answer is shown that was stored, or that has waited in a queue. */
  async admit(
    { guildId, member, alsoFor = [] }: Asker,
    line: History,
    asked: Asked,
  ): Promise<Result<Engine, LiveGameRefusal>> {
    const refusal = await this.guard.whyNoHelp(guildId, [member.id, ...alsoFor], line, asked);
    return refusal ? refuse(refusal) : ok(this.engine);
  }
}
