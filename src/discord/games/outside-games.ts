import type { Attachment } from 'discord.js';
import type { GameInFile, OutsideGame } from '../../service/outside-game.js';
import type { Result } from '../../support/result.js';
import type { Reader } from '../../text/reader.js';
import type { Context } from '../kit/invocation.js';

/** The viewer's files, for other features. A refusal is the text to tell the member. */
export interface OutsideGames {
  /** Reads and keeps a file or a paste as `/view` does, and gives its game at `index`, or else the first that can be read. */
  bring(
    context: Context,
    given: Attachment | string,
    index: number | undefined,
  ): Promise<Result<OutsideGame, string>>;
  find(reader: Reader, place: GameInFile): Promise<Result<OutsideGame, string>>;
  inLatestFile(reader: Reader, memberId: string, index: number): Promise<Result<OutsideGame, string>>;
}
