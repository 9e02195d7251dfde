import type { ByColor } from '../../chess/color.js';
import type { GameRecord } from '../../service/game-record.js';
import type { ClubEvent, Entrant, EventState, Pairing } from './event.js';
import type { Standings } from './event-store.js';
import type { News } from './news.js';
import type { SeasonLine } from './seasons.js';

/** Why a request failed. Only `passing` is worth another try at once. */
export type Fault =
  'passing' | 'place-gone' | 'message-gone' | 'no-access' | 'no-permission' | 'thread-limit' | 'refused';

export interface Presentation extends Standings {
  /** Empty unless the event has finished and repeats. */
  readonly season: readonly SeasonLine[];
}

export interface Board {
  readonly event: ClubEvent;
  readonly pairing: Pairing;
  readonly players: ByColor<Entrant>;
}

/** What an event needs of Discord. A post that is repeated within a few minutes gives the first one's id. */
export interface Poster {
  /** Edits the message, or posts it if there is none. Returns its id. */
  show(
    part: 'card' | 'standings' | 'final',
    what: Presentation,
    messageId: string | undefined,
  ): Promise<string>;
  remove(event: ClubEvent, messageId: string): Promise<void>;
  tell(state: EventState, news: News, nonce: string): Promise<void>;
  /** Returns the message from which the game's thread will hang. */
  announce(board: Board): Promise<string>;
  openThread(board: Board, messageId: string): Promise<string>;
  callPlayers(record: GameRecord): Promise<void>;
  hasLeft(guildId: string, userId: string): Promise<boolean>;
  /** Undefined if Discord is not the cause. */
  faultOf(error: unknown): Fault | undefined;
}
