import type { Attachment } from 'discord.js';
import { History } from '../../chess/history.js';
import { readGivenFen } from '../../chess/notation/given-fen.js';
import { ENGLISH, notationFor } from '../../chess/notation/language.js';
import { storeHistory } from '../../chess/notation/stored-history.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import type { Handlers } from '../../discord/kit/command.js';
import { command, control } from '../../discord/kit/command.js';
import { download, whyNotDownload } from '../../discord/kit/download.js';
import type { Context } from '../../discord/kit/invocation.js';
import { lines } from '../../discord/kit/markup.js';
import { file, flag, integer, text } from '../../discord/kit/options.js';
import { Focus } from '../../service/focus.js';
import { Settings } from '../../service/settings.js';
import { backgroundStep } from '../../support/background-step.js';
import { collectGarbageOf } from '../../support/collect-garbage.js';
import { WorkQueue } from '../../support/work-queue.js';
import { WorkerThread } from '../../support/worker-thread.js';
import { NO_GAME_FOUND } from '../../words/pgn-fault.js';
import type { PgnFile } from './pgn-file.js';
import { GAME_LIMIT, readPgnFile, UPLOAD_LIMIT } from './pgn-file.js';
import type readUpload from './reader-worker.js';
import { Uploads } from './uploads.js';
import {
  type Cursor,
  DOWNLOAD_FAULTS,
  FILE_GONE,
  noSuchGameText,
  PICK_GAME,
  positionMessage,
  quotaText,
  STEP,
  unreadGamesText,
  viewMessage,
  viewSubject,
} from './views.js';

export interface ViewCommandParts {
  readonly settings: Settings;
  readonly focus: Focus;
  readonly worker: WorkerThread;
  /** The door to `worker`. */
  readonly computing: WorkQueue;
  readonly browsing: WorkQueue;
  /** A stand-in for Discord serves its attachments too. */
  readonly apiUrl: string | undefined;
}

const READER = 'dist/features/viewer/reader-worker.js';
/** A game is read in one go, and in every language if it is not English. A longer paste could hold up moves. */
const LONGEST_READ_HERE = 600;

type Start = { readonly game: number | undefined; readonly ply: number; readonly flipped: number };

export function viewCommands(
  uploads: Uploads,
  { settings, focus, worker, computing, browsing, apiUrl }: ViewCommandParts,
): Handlers {
  async function inQueue(queue: WorkQueue, context: Context, work: () => Promise<void>): Promise<void> {
    const ran = await queue.run(context, work);
    if (!ran.ok) await tellRefusal(context, ran.refusal);
  }

  async function showPosition(context: Context, fen: string, { flipped }: Start): Promise<void> {
    const parsed = readGivenFen(fen);
    if (!parsed.ok) return tellRefusal(context, parsed.refusal);
    const history = storeHistory(History.from(parsed.value.position));
    await focus.note(context, { title: 'The viewed position', history }, true);
    await context.reply.post(
      positionMessage(parsed.value, await settings.member(context.member.id), flipped),
    );
  }

  async function showUpload(context: Context, upload: Attachment, start: Start): Promise<void> {
    const fault = whyNotDownload(upload, UPLOAD_LIMIT, apiUrl);
    if (fault) return context.reply.tell(DOWNLOAD_FAULTS[fault]);
    // It is fetched only when its turn has come, so a waiting file takes no memory.
    await inQueue(computing, context, async () => {
      const bytes = await download(upload.url, UPLOAD_LIMIT);
      if (!bytes.ok) return context.reply.tell(DOWNLOAD_FAULTS[bytes.refusal]);
      const { buffer, length } = bytes.value;
      await showFile(context, await worker.run<typeof readUpload>(READER, bytes.value, [buffer]), start);
      collectGarbageOf(length);
    });
  }

  function showPaste(context: Context, pgn: string, start: Start): Promise<void> {
    if (pgn.length > LONGEST_READ_HERE)
      return inQueue(computing, context, async () =>
        showFile(context, await worker.run<typeof readUpload>(READER, pgn), start),
      );
    return inQueue(browsing, context, async () =>
      showFile(context, await backgroundStep(() => readPgnFile([pgn])), start),
    );
  }

  async function showFile(context: Context, read: PgnFile | undefined, start: Start): Promise<void> {
    const { reply, member, requestId } = context;
    if (!read) return reply.tell(`That file holds more than the limit of ${GAME_LIMIT} games. Split it.`);
    if (read.firstSound < 0) return reply.tell(read.firstError ?? NO_GAME_FOUND);
    const cursor = { ...start, game: Math.min(start.game ?? read.firstSound, read.gameCount - 1) };
    const dropped = await uploads.put(context, read);
    const page = await uploads.pageWith(requestId, cursor.game);
    if (!page) return reply.tell(FILE_GONE);
    const message = viewMessage(page, cursor, await settings.member(member.id), ENGLISH);
    await focus.note(context, viewSubject(page, cursor), true);
    await reply.post({ ...message, content: lines(message.content, unreadGamesText(read)) });
    if (dropped > 0) await reply.tell(quotaText(dropped));
  }

  /** Whoever opened the file steers its message. Anyone else gets a private copy to steer. */
  async function step(
    context: Context,
    viewId: string,
    cursor: Cursor,
    tapped?: { isPrivate: boolean },
  ): Promise<void> {
    const { reply, member } = context;
    const page = await uploads.pageWith(viewId, cursor.game);
    if (!page?.games[cursor.game - page.first]) {
      const kept = page ?? (await uploads.pageWith(viewId, 0));
      return reply.tell(kept && cursor.game >= kept.gameCount ? noSuchGameText(kept.gameCount) : FILE_GONE);
    }
    const chosen = await settings.member(member.id);
    const steersPublic = tapped?.isPrivate === false && page.ownerId === member.id;
    const message = viewMessage(page, cursor, chosen, steersPublic ? ENGLISH : notationFor(chosen.notation));
    await focus.note(context, viewSubject(page, cursor), steersPublic);
    await (steersPublic || tapped?.isPrivate ? reply.update(message) : reply.tell(message));
  }

  return {
    commands: [
      command({
        name: 'view',
        description: 'Show a position, or step through a pasted or uploaded game',
        options: {
          fen: text('A position, as FEN'),
          pgn: text('A game, pasted as PGN'),
          file: file('A PGN file of up to 5 MB'),
          game: integer(
            'Which game of the file. Alone, it applies to the file that you last opened',
            1,
            GAME_LIMIT,
          ),
          ply: integer(
            'How many half-moves in. Alone, it applies to the file that you last opened',
            0,
            100_000,
          ),
          flip: flag('Turn the board round. Alone, it applies to the file that you last opened'),
        },
        async run(context, { fen, pgn, file: upload, game, ply, flip }) {
          const start = { game: game && game - 1, ply: ply ?? 0, flipped: Number(flip ?? false) };
          if ([fen, pgn, upload].filter(Boolean).length > 1)
            return context.reply.tell('Give just one of `fen`, `pgn` and `file`.');
          if (upload) return showUpload(context, upload, start);
          if (pgn) return showPaste(context, pgn, start);
          await inQueue(browsing, context, async () => {
            if (fen) return showPosition(context, fen, start);

            const latest =
              (game ?? ply ?? flip) === undefined ? undefined : await uploads.latestOf(context.member.id);
            if (!latest)
              return context.reply.tell(
                'Give a position as `fen`, paste a game as `pgn`, or upload a PGN `file`.',
              );
            await step(context, latest, { ...start, game: start.game ?? 0 });
          });
        },
      }),
    ],
    controls: [
      control(
        STEP,
        (context, { view, game, ply, flipped }) => step(context, view, { game, ply, flipped }, context),
        { queue: browsing },
      ),
      control(
        PICK_GAME,
        (context, { view, flipped }) =>
          step(context, view, { game: Number(context.chosen) || 0, ply: 0, flipped }, context),
        { queue: browsing },
      ),
    ],
  };
}
