import { byColor, type Color } from '../../chess/color.js';
import { History } from '../../chess/history.js';
import { Position } from '../../chess/position.js';
import type { Engine } from '../../engine/engine.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { isAgainstComputer } from '../../game/game.js';
import { computerSeat, type Strength } from '../../game/seat.js';
import { type Actor, visiblePlaces } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import type { StartRefusal, Terms } from '../../service/game-service.js';
import type { GameSummary } from '../../service/game-summary.js';
import type { Host } from '../../service/host.js';
import type { Requester } from '../../support/fair-queue.js';
import { RateLimit } from '../../support/rate-limit.js';
import type { LoadRefusal } from '../../support/refusals.js';
import { type Result, refuse } from '../../support/result.js';
import { WorkQueue } from '../../support/work-queue.js';
import type { Core } from '../core-parts.js';
import type { OwnStrength } from './own-strength.js';

export const MOST_COMPUTER_GAMES = 5;

export type ComputerRefusal =
  | HelpRefusal
  | { readonly code: 'unfit-position' }
  | { readonly code: 'too-many-games'; readonly games: readonly GameSummary[] };

export interface ComputerTerms extends Pick<Terms, 'variant' | 'start' | 'timeControl' | 'rematchOf'> {
  /** With no rating, it plays at the member's own. */
  readonly strength: Strength | { readonly follows: boolean };
  /** The member's. */
  readonly color: Color;
}

interface Parts extends Core<'games' | 'ownGames' | 'memberData' | 'fairPlay'> {
  readonly ownStrength: OwnStrength;
}

/** Starts games against the computer. */
export class ComputerGames {
  // A member's starts run one at a time, so that the count of their games is exact.
  private readonly starts = new WorkQueue({
    rate: new RateLimit({ limit: 20, what: 'computer-games', period: 'minute' }),
    concurrency: Number.POSITIVE_INFINITY,
    most: { member: 20, server: 200, all: 1000 },
  });

  constructor(private readonly parts: Parts) {}

  async start<Fault>(
    actor: Actor,
    { strength: asked, color, ...from }: ComputerTerms,
    host: Host<Fault>,
  ): Promise<Result<GameRecord, ComputerRefusal | StartRefusal | LoadRefusal | Fault>> {
    const { games, memberData, ownStrength } = this.parts;
    const ran = await this.starts.run(actor, async () => {
      if (from.rematchOf && (await games.hasRematch(from.rematchOf)))
        return refuse({ code: 'rematch-exists' } as const);
      const engine = (await this.whyTooMany(actor)) ?? (await this.engineFor(actor, from.start));
      if (!engine.ok) return engine;
      const strength =
        'level' in asked || 'rating' in asked
          ? asked
          : { ...asked, rating: await ownStrength.of(actor.guildId, actor.memberId) };
      const players = byColor((seat) => (seat === color ? actor.member : computerSeat(strength)));
      const terms: Terms = { ...from, players, isRated: false };
      const started = await host({
        postsUnasked: from.timeControl.kind === 'minutes' ? 'live-clock' : 'engine',
        versus: [actor.member.name],
        messageId: null,
        start: (venue) => memberData.storeFor(actor, (tx) => games.start(terms, venue, tx)),
      });
      if (started.ok && 'level' in strength) engine.value.warmUp('play', from.variant);
      return started;
    });
    return ran.ok ? ran.value : ran;
  }

  /** The engine, unless it may not play from this position for this member. */
  async engineFor(asker: Requester, start: Position): Promise<Result<Engine, ComputerRefusal>> {
    if (!isFitForEngine(start)) return refuse({ code: 'unfit-position' });
    return this.parts.fairPlay.admit(asker, History.from(start), 'last');
  }

  private async whyTooMany(actor: Actor): Promise<Result<never, ComputerRefusal> | undefined> {
    const all = await this.parts.ownGames.ongoing(actor.memberId);
    const here = all.filter((game) => game.guildId === actor.guildId && isAgainstComputer(game));
    if (here.length < MOST_COMPUTER_GAMES) return undefined;
    // One in a channel that has since been hidden from the member can be neither played nor resigned.
    // A private thread goes by its parent, since who is in it is not known.
    const channelOf = (game: GameSummary): string => game.parentChannelId ?? game.channelId;
    const visible = await visiblePlaces(actor, here.map(channelOf));
    const games = here.filter((game) => visible.includes(channelOf(game)));
    return games.length >= MOST_COMPUTER_GAMES ? refuse({ code: 'too-many-games', games }) : undefined;
  }
}
