// What the live board asks of the rest of the bot. It knows neither Discord nor any feature.

import type { Color } from '../chess/color.js';
import type { Player } from '../game/seat.js';
import type { GameRecord } from '../service/game-record.js';
import type { MemberRequest } from '../service/member-data.js';

export interface Site {
  /** Where members reach this process, with no closing slash. */
  readonly publicUrl: string;
  readonly host: string;
  readonly port: number;
}

/** Below `publicUrl`. */
export const PAGE_PATH = '/live/';

export type SeatedRequest = MemberRequest & { readonly member: Player };

/** Resolves to why not, in words, if it was refused. */
export type InstantPageRematch = (
  request: SeatedRequest,
  record: GameRecord,
  level: number,
  color: Color,
) => Promise<string | undefined>;

export interface Rematches {
  /** Who has offered one, for each of these games that has an open offer. */
  offerers(gameIds: readonly number[]): Promise<Map<number, string>>;
  /** `ask` offers one, or accepts the opponent's offer. Resolves to why not, in words, if it was refused. */
  answer(
    request: SeatedRequest,
    record: GameRecord,
    playedAs: Color,
    answer: 'ask' | 'decline' | 'cancel',
  ): Promise<string | undefined>;
}

export interface EventGlance {
  readonly name: string;
  readonly progress: string;
  readonly isOver: boolean;
  /** `to` is by the steady clock. */
  readonly countdown: { readonly label: string; readonly to: number } | undefined;
  /** Best first. */
  readonly lines: readonly {
    readonly memberId: string | undefined;
    readonly rank: number;
    readonly name: string;
    readonly score: string;
    readonly mayBePaired: boolean;
    /** For this entrant alone: a bye, or where they have finished. */
    readonly remark: string | undefined;
  }[];
}

export interface EventWindow {
  eventOf(gameId: number): Promise<number | undefined>;
  /** The same object for as long as nothing has changed. */
  glance(eventId: number): Promise<EventGlance | undefined>;
  /** Oldest first. */
  gamesInPlay(eventId: number): Promise<readonly { readonly gameId: number; readonly userId: string }[]>;
  gamesOf(eventId: number, memberId: string): Promise<number[]>;
}

export interface Chat {
  /** Posts the board that a change owes, unless the channel is quiet. */
  showBoard(record: GameRecord): Promise<void>;
  linkTo(record: GameRecord): string;
  canSee(guildId: string, memberId: string, placeId: string): Promise<boolean>;
  /** An id that sorts among those of Discord's interactions. */
  newRequestId(): string;
}
