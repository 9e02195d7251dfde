import type { Attachment } from 'discord.js';
import { inQueue, readUploaded, type UploadParts } from '../../../discord/games/pgn-upload.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { backgroundStep } from '../../../support/background-step.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import type { Reader } from '../../../text/reader.js';
import type { Core } from '../../core-parts.js';
import type { GameInFile, OutsideGame } from '../outside-game.js';
import { GAME_LIMIT, type PgnFile, readPgnFile } from '../pgn-file.js';
import type readUpload from '../reader-worker.js';
import type { UploadPage, Uploads } from '../uploads.js';
import { fileGoneText, firstFaultText, namesOf, noSuchGameText, unreadableText } from './views.js';

export type FilesParts = UploadParts & Core<'worker' | 'browsing'>;

/** A file that is now kept under the request's id. */
export interface Kept extends Omit<PgnFile, 'pages'> {
  /** How many older files had to go. */
  readonly dropped: number;
}

const READER = 'dist/features/viewer/reader-worker.js';
/** A game is read in one go, and in every language if it is not English. A longer paste could hold up moves. */
const LONGEST_READ_HERE = 600;

/** Takes in what members paste and upload. A refusal is the text to tell them. */
export class Files {
  constructor(
    private readonly uploads: Uploads,
    private readonly parts: FilesParts,
  ) {}

  keepUpload(context: Context, upload: Attachment): Promise<Result<Kept, string>> {
    return readUploaded(this.parts, context, upload, (bytes) => this.keepBytes(context, bytes));
  }

  /** For a caller that holds a place in `computing`. */
  async keepBytes(context: Context, bytes: Uint8Array<ArrayBuffer>): Promise<Result<Kept, string>> {
    return this.keep(context, await this.parts.worker.run<typeof readUpload>(READER, bytes, [bytes.buffer]));
  }

  keepPaste(context: Context, pgn: string): Promise<Result<Kept, string>> {
    const { worker, computing, browsing } = this.parts;
    return pgn.length > LONGEST_READ_HERE
      ? inQueue(computing, context, async () =>
          this.keep(context, await worker.run<typeof readUpload>(READER, pgn)),
        )
      : inQueue(browsing, context, async () =>
          this.keep(context, await backgroundStep(() => readPgnFile([pgn]))),
        );
  }

  async pageWith(reader: Reader, { viewId, index }: GameInFile): Promise<Result<UploadPage, string>> {
    const page = await this.uploads.pageWith(viewId, index);
    if (page?.games[index - page.first]) return ok(page);
    const kept = page ?? (await this.uploads.pageWith(viewId, 0));
    return refuse(
      kept && index >= kept.gameCount ? noSuchGameText(reader, kept.gameCount) : fileGoneText(reader),
    );
  }

  /** Reads and keeps a file or a paste as `/view` does, and gives its game at `index`, or else the first that can be read. */
  async keepAndFind(
    context: Context,
    given: Attachment | string,
    index: number | undefined,
  ): Promise<Result<OutsideGame, string>> {
    const kept = await (typeof given === 'string'
      ? this.keepPaste(context, given)
      : this.keepUpload(context, given));
    return kept.ok
      ? this.find(context.reader, { viewId: context.requestId, index: index ?? kept.value.firstSound })
      : kept;
  }

  async find(reader: Reader, place: GameInFile): Promise<Result<OutsideGame, string>> {
    const page = await this.pageWith(reader, place);
    if (!page.ok) return page;
    const { ownerId, gameCount, games, first } = page.value;
    const viewed = games[place.index - first]!;
    const { history, tags = {}, result = '*', annotated, mainLineOnly } = viewed;
    if (!history) return refuse(unreadableText(reader, place.index, viewed));
    return ok({
      ...place,
      ownerId,
      gameCount,
      names: namesOf(reader, viewed),
      tags,
      result,
      history,
      annotated,
      mainLineOnly,
    });
  }

  async inLatestFile(reader: Reader, memberId: string, index: number): Promise<Result<OutsideGame, string>> {
    const viewId = await this.uploads.latestOf(memberId);
    return viewId ? this.find(reader, { viewId, index }) : refuse(reader.say('viewer-no-file'));
  }

  private async keep(context: Context, read: PgnFile | undefined): Promise<Result<Kept, string>> {
    if (!read) return refuse(context.reader.say('viewer-too-many-games', { limit: GAME_LIMIT }));
    if (read.firstSound < 0) return refuse(firstFaultText(context.reader, read));
    const { pages: _pages, ...summary } = read;
    return ok({ ...summary, dropped: await this.uploads.put(context, read) });
  }
}
