import type { ByColor } from '../../chess/color.js';
import type { GameRecord } from '../../service/game-record.js';
import type { ClubEvent, Entrant, EventState, OutletName, Pairing, Team } from './event.js';
import type { Standings } from './event-store.js';
import type { News } from './news.js';
import type { SeasonLine } from './seasons.js';

export interface Presentation extends Standings {
  /** Empty unless the event has finished and repeats. */
  readonly season: readonly SeasonLine[];
  /** Of a match or a simul that has finished: each played game's last position as FEN, by its id. */
  readonly positions: ReadonlyMap<number, string>;
}

export interface Board {
  readonly event: ClubEvent;
  readonly pairing: Pairing;
  readonly players: ByColor<Entrant>;
  readonly teams?: ByColor<Team> | undefined;
}

/** What an event needs of Discord. A post that is repeated within a few minutes gives the first one's id. */
export interface EventChannel {
  /** Edits the message, or posts it if there is none. Returns its id. */
  show(
    part: 'card' | 'standings' | 'final',
    what: Presentation,
    messageId: string | undefined,
  ): Promise<string>;
  remove(event: ClubEvent, messageId: string): Promise<void>;
  tell(state: EventState, news: News, nonce: string): Promise<void>;
  hasSpareThread(event: ClubEvent): boolean;
  /** Returns the message from which a board's thread will hang. */
  postAnchor(event: ClubEvent, board: number, key: number): Promise<string>;
  openThread(event: ClubEvent, board: number, messageId: string): Promise<'made' | 'later' | 'anchor-gone'>;
  callPlayers(record: GameRecord): Promise<void>;
  /** Gives a game's last board its chance to be posted. */
  finishBoard(record: GameRecord): Promise<unknown>;
  hasLeft(guildId: string, userId: string): Promise<boolean>;
}

/** Which request an event was making when it failed, and where. */
export class RequestFailed extends Error {
  constructor(
    readonly request: 'post' | 'thread' | 'board',
    readonly outlet: OutletName,
    cause: unknown,
  ) {
    super(`The ${request} of an event failed`, { cause });
  }
}

export function during<T>(
  request: RequestFailed['request'],
  { outlet }: Pick<ClubEvent, 'outlet'>,
  work: Promise<T>,
): Promise<T> {
  return work.catch((error: unknown) => {
    throw new RequestFailed(request, outlet, error);
  });
}

/** One server's refusals must not keep anything from the other, so a failure is thrown only once both have been tried. */
export async function postAtEach<T>(
  outlets: readonly ClubEvent[],
  post: (event: ClubEvent) => Promise<T>,
): Promise<T[]> {
  const posts = outlets.map((event) => during('post', event, post(event)));
  await Promise.allSettled(posts);
  return Promise.all(posts);
}
