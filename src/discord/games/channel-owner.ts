import type { GameService } from '../../service/game-service.js';
import type { Context, Invocation } from '../kit/invocation.js';
import type { Suggestion } from '../kit/options.js';

export interface BoardLook {
  readonly view: 'image' | 'text' | undefined;
  readonly rotate: number | undefined;
}

/** What the commands of the board do in a study's thread. */
export interface StudyOwner {
  readonly kind: 'study';
  readonly id: number;
  move(context: Context, text: string): Promise<void>;
  suggestMoves(invocation: Invocation, typed: string): Promise<Suggestion[]>;
  showBoard(context: Context, look: BoardLook): Promise<void>;
  describe(context: Context, what: string): Promise<void>;
  /** `/moves` has waited in its queue already. The others do that themselves. */
  listMoves(context: Context): Promise<void>;
  export(context: Context, format: 'fen' | 'pgn' | 'gif'): Promise<void>;
}

/** A vote is a game with a team in it, whose moves `GameActions` takes as ballots. */
export type ChannelOwner = { readonly kind: 'game' } | StudyOwner;

const GAME: ChannelOwner = { kind: 'game' };

/** Says whose `/move` it is in a channel, and with it `/board`, `/describe`, `/moves` and `/export`. */
export class ChannelOwners {
  constructor(
    private readonly games: GameService,
    private readonly studyIn: (threadId: string) => Promise<StudyOwner | undefined>,
  ) {}

  /** A live game or vote comes first, then the thread's study, and last a finished game. */
  async of({ channelId, place }: Invocation): Promise<ChannelOwner> {
    const study = place.thread && (await this.studyIn(channelId));
    return study && !(await this.games.live(channelId)) ? study : GAME;
  }
}
