import { type ByColor, byColor, COLORS, type Color } from '../../../chess/color.js';
import type { Action } from '../../../game/action.js';
import { bothHaveMoved, isClockWaiting, turnOf } from '../../../game/game.js';
import { isMember } from '../../../game/seat.js';
import type { GameRecord } from '../../../service/game-record.js';
import { homeOf } from '../../../service/game-record.js';
import type { Clocks } from '../../../support/time.js';
import type { Uptime } from '../../../work/uptime.js';
import { PageRematches } from '../../challenges/live/rematch.js';
import { Opponent } from '../../computer/opponent.js';
import type { Edge } from '../../edge-parts.js';
import type { EventSummary } from '../../events/summaries.js';
import type { Ratings } from '../../ratings/index.js';
import type { PastTheLimit } from '../../ratings/pair-limit.js';
import { eventMessage, gameInfo } from './game-info.js';
import { actionsOf, type Circumstances, gameMessage } from './game-view.js';
import { notesOf } from './notes.js';
import type { GameMessage } from './protocol.js';
import type { Visitor } from './visitor.js';

export interface RoomParts extends Clocks, Edge<'presence' | 'chat'> {
  readonly uptime: Pick<Uptime, 'isPaused'>;
  readonly ratings: Pick<Ratings, 'shownWithChanges' | 'pastPairLimit'>;
  readonly opponent: Opponent;
  readonly rematches: PageRematches;
}

interface ShownRatings {
  readonly key: string;
  readonly shown: ByColor<string | undefined>;
  readonly unrated: PastTheLimit | undefined;
}

/** One game and the pages that are open on it. Each page is sent what has changed for it. */
export class Room {
  readonly visitors = new Set<Visitor>();
  /** Those that were asked for here. Any other action of a player's was made in chat. */
  readonly pageActions = new WeakSet<Action>();
  rematchOfferedBy: Color | undefined;
  rematchId: number | undefined;
  event: { readonly id: number; summary?: EventSummary | undefined } | undefined;
  /** As the pages were last told. */
  isDiscordDown = false;
  private ratings: ShownRatings | undefined;

  constructor(
    private readonly parts: RoomParts,
    public record: GameRecord,
  ) {}

  /** Reads may finish out of order, so an older record is dropped. */
  take(record: GameRecord): void {
    if (record.version >= this.record.version) this.record = record;
    this.show();
  }

  get hasStaleRatings(): boolean {
    return this.ratings?.key !== ratingsKey(this.record);
  }

  async readRatings(): Promise<void> {
    const { record } = this;
    const shown = await this.parts.ratings.shownWithChanges(record);
    this.ratings = {
      key: ratingsKey(record),
      shown,
      unrated: await this.parts.ratings.pastPairLimit(record),
    };
    this.show();
  }

  /** A hidden page is not shown a position while its clock waits, or a player could think for free by saying so. */
  isWithheldFrom({ side, isVisible }: Visitor): boolean {
    const { game } = this.record;
    return !isVisible && side === turnOf(game) && isClockWaiting(game) && bothHaveMoved(game);
  }

  get mayRematch(): boolean {
    const { players, event, outcome } = this.record.game;
    const canBothPlay = COLORS.every((color) => ['member', 'computer'].includes(players[color].kind));
    // A friendly game would be in the way of the event's next one.
    const isEventOn = event !== undefined && !this.event?.summary?.stage.isOver;
    return outcome !== undefined && canBothPlay && !isEventOn && !this.rematchId;
  }

  show(): void {
    const { record, ratings } = this;
    if (!ratings) return;
    const { game, noticeVersion } = record;
    const { chat, steady } = this.parts;
    const now = steady();
    const circumstances = this.circumstances();
    this.isDiscordDown = circumstances.isDiscordDown;
    const key = JSON.stringify([noticeVersion, game.clock.turnStartedAt, game.clock.isHeld, circumstances]);
    let view: GameMessage | undefined;
    const summary = this.event?.summary;
    const counted = { ...record, isRated: record.isRated && !this.unrated };
    for (const visitor of this.visitors) {
      const { side, isLeftBehind, session } = visitor;
      visitor.update('info', ratings.key + counted.isRated, () =>
        gameInfo(counted, visitor, ratings.shown, chat.linkTo(visitor.outletOf(record))),
      );
      if (!this.isWithheldFrom(visitor))
        visitor.update('game', key + isLeftBehind, () => {
          view ??= gameMessage(record, circumstances, now);
          const news = isLeftBehind ? ({ id: 0, kind: 'left-behind' } as const) : view.news;
          return side ? { ...view, news, actions: actionsOf(game, side, circumstances) } : view;
        });
      if (summary)
        visitor.update('event', summary, () => eventMessage(summary, record, session.member.id, now));
    }
  }

  private get unrated(): PastTheLimit | undefined {
    const unrated = this.ratings?.unrated;
    return this.parts.now() < (unrated?.until ?? Infinity) ? unrated : undefined;
  }

  private circumstances(): Circumstances {
    const { presence, uptime, rematches, opponent, now } = this.parts;
    const { record, mayRematch, unrated } = this;
    const { id, game } = record;
    const endedRematch = mayRematch && !this.rematchOfferedBy ? rematches.endedOffer(id) : undefined;
    return {
      presence: byColor((color) => {
        const seat = game.players[color];
        if (!isMember(seat)) return null;
        if (presence.isAtBoard(record, seat.id)) return 'here';
        return presence.hasLeft(id, seat.id) ? 'gone' : 'chat';
      }),
      isDiscordDown: !game.outcome && uptime.isPaused(homeOf(record)),
      mayRematch,
      rematchOfferedBy: mayRematch ? this.rematchOfferedBy : undefined,
      notes: notesOf(record, { computerWait: opponent.waitIn(record), unrated, endedRematch }, now()),
    };
  }
}

/** Ratings change once a result is settled, and names when a member's data is deleted. */
function ratingsKey({ game, noticeVersion, isResultOwed, channelId, facing }: GameRecord): string {
  return JSON.stringify([
    game.players,
    [channelId, facing?.channelId ?? ''].sort(),
    game.outcome && [noticeVersion, isResultOwed],
  ]);
}
