import type { History } from '../chess/history.js';
import type { Asked, HelpRefusal, IsTheory, Origin, Secret } from '../game/fair-play.js';
import { hasMoveLeft, meetings } from '../game/fair-play.js';
import { inBackground } from '../support/background-step.js';
import type { Requester } from '../support/fair-queue.js';
import { ok, type Result, refuse } from '../support/result.js';
import type { Engine } from './engine.js';

/** Who would learn the engine's answer. */
export interface Asker extends Requester {
  /** Where they ask, if that is known. */
  readonly channelId?: string;
  /** Others whom it is for, such as the players of a game that a friend has reviewed. */
  readonly alsoFor?: readonly string[];
  /** They hold a place that others are waiting for, so no chess site is waited for. */
  readonly cannotWait?: boolean;
}

export interface KeptSecret extends Secret {
  readonly refusal: HelpRefusal;
  /** Whether it is kept from this asker, where that is costly to find out. It is asked only if the line meets it. */
  readonly binds?: () => Promise<boolean>;
}

export interface SecretSource {
  secretsFrom(asker: Asker, line: History, origin: Origin): Promise<KeptSecret[]>;
}

/** The positions of a game that must not be told of, by ply, and the first reason. */
export interface Withheld {
  readonly plies: ReadonlySet<number>;
  readonly why: HelpRefusal;
}

export const CHOSEN: Origin = { kind: 'asker' };

/** The only way for a feature to get at the engine, so that none can give help in an ongoing game or with homework. */
export class FairPlayGuard {
  private readonly sources: SecretSource[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly isTheory: IsTheory,
  ) {}

  register(source: SecretSource): void {
    this.sources.push(source);
  }

  /** Also to be passed before an answer is shown that was stored, or that has waited in a queue. */
  async admit(
    asker: Asker,
    line: History,
    asked: Asked,
    origin = CHOSEN,
  ): Promise<Result<Engine, HelpRefusal>> {
    const withheld = await this.withheld(asker, line, asked, origin);
    return withheld ? refuse(withheld.why) : ok(this.engine);
  }

  /** For an answer about each position of a game, from which some can be left out. It is refused only if none is left. */
  async admitInPart(
    asker: Asker,
    line: History,
    origin: Origin,
  ): Promise<Result<{ engine: Engine; withheld: Withheld | undefined }, HelpRefusal>> {
    const withheld = await this.withheld(asker, line, 'every', origin);
    return withheld && !hasMoveLeft(line, withheld.plies, this.isTheory)
      ? refuse(withheld.why)
      : ok({ engine: this.engine, withheld });
  }

  private async withheld(
    asker: Asker,
    line: History,
    asked: Asked,
    origin: Origin,
  ): Promise<Withheld | undefined> {
    const secrets: KeptSecret[] = [];
    for (const source of this.sources) secrets.push(...(await source.secretsFrom(asker, line, origin)));
    if (secrets.length === 0) return undefined;
    const plies = new Set<number>();
    let why: HelpRefusal | undefined;
    for (const [{ refusal, binds }, met] of await inBackground(
      meetings(secrets, line, asked, this.isTheory),
    )) {
      if (binds && !(await binds())) continue;
      why ??= refusal;
      for (const ply of met) plies.add(ply);
    }
    return why && { plies, why };
  }
}
