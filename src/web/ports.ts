// What the live board asks of the rest of the bot. It knows neither Discord nor any feature.

import type { Color } from '../chess/color.js';
import type { History } from '../chess/history.js';
import type { Move } from '../chess/move.js';
import type { Player } from '../game/seat.js';
import type { Access, Audience } from '../service/audience.js';
import type { GameRecord } from '../service/game-record.js';
import type { MemberRequest } from '../service/member-data.js';
import type { Receipt, Study, StudyActor, StudyChange, StudyEdit, StudyHead } from '../service/study.js';
import type { Result } from '../support/result.js';

export interface Site {
  /** Where members reach this process, with no closing slash. */
  readonly publicUrl: string;
  readonly host: string;
  readonly port: number;
}

/** Below `publicUrl`. */
export const PAGE_PATH = '/live/';
export const STUDY_PAGE_PATH = `${PAGE_PATH}study`;

export type SeatedRequest = MemberRequest & { readonly member: Player };

/** Resolves to why not, in words, if it was refused. */
export type InstantPageRematch = (
  request: SeatedRequest,
  record: GameRecord,
  level: number,
  color: Color,
) => Promise<string | undefined>;

/** An offer of a rematch that a member has put an end to. */
export interface EndedOffer {
  readonly id: string;
  readonly by: string;
  readonly answer: 'decline' | 'cancel';
}

/** Why a game on rated terms does not count. */
export interface Unrated {
  /** To follow a colon. */
  readonly reason: string;
  /** It counts after all if it ends later than this, by the system's clock. */
  readonly until?: number | undefined;
}

export interface Rematches {
  /** Who has offered one, for each of these games that has an open offer. */
  offerers(gameIds: readonly number[]): Promise<Map<number, string>>;
  /** What became of the last offer, on the page or in chat, if it was answered. */
  endedOffer(gameId: number): EndedOffer | undefined;
  /** `ask` offers one, or accepts the opponent's offer. Resolves to why not, in words, if it was refused. */
  answer(
    request: SeatedRequest,
    record: GameRecord,
    playedAs: Color,
    answer: 'ask' | 'accept' | 'decline' | 'cancel',
  ): Promise<string | undefined>;
}

export interface EventSummary {
  readonly name: string;
  readonly progress: string;
  readonly isOver: boolean;
  /** `to` is by the steady clock. */
  readonly countdown: { readonly label: string; readonly to: number } | undefined;
  /** Best first. */
  readonly lines: readonly {
    readonly memberId: string | undefined;
    readonly rank: number | undefined;
    readonly name: string;
    readonly score: string;
    readonly mayBePaired: boolean;
    /** For this entrant alone: a bye, or where they have finished. */
    readonly remark: string | undefined;
  }[];
}

export interface EventSummaries {
  eventOf(gameId: number): Promise<number | undefined>;
  /** The same object for as long as nothing has changed. */
  glance(eventId: number): Promise<EventSummary | undefined>;
  /** Oldest first. */
  gamesInPlay(eventId: number): Promise<readonly { readonly gameId: number; readonly userId: string }[]>;
  gamesOf(eventId: number, memberId: string): Promise<number[]>;
}

/** Refusals are in words. */
export interface StudyDesk {
  readFor(audience: Audience, id: number): Promise<Study | undefined>;
  /** This and the next keep a room up to date, whose followers have each been admitted. */
  read(id: number): Promise<Study | undefined>;
  /** Of those that still exist. */
  heads(ids: readonly number[]): Promise<StudyHead[]>;
  /** Tells of this process's changes. `news` says who did what, unless that was a mere step. */
  watch(watcher: (change: StudyChange, news: string | undefined) => void): void;
  /** One that has been applied already, or changes nothing, is not refused. */
  edit(id: number, actor: StudyActor, edit: StudyEdit, receipt: Receipt): Promise<string | undefined>;
  /** The engine's best lines, behind the fair-play guard. */
  analyse(
    memberId: string,
    study: Study,
    history: History,
  ): Promise<Result<readonly { readonly score: string; readonly moves: readonly Move[] }[], string>>;
}

export interface Chat {
  linkTo(place: { readonly guildId: string; readonly channelId: string }): string;
  accessOf(guildId: string, memberId: string, placeId: string): Promise<Access>;
  /** An id that sorts among those of Discord's interactions. */
  newRequestId(): string;
}
