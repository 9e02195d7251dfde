import type { Attachment } from 'discord.js';
import { makeFen } from '../../chess/notation/fen.js';
import { readGivenFen } from '../../chess/notation/given-fen.js';
import { ENGLISH, notationFor } from '../../chess/notation/language.js';
import { boardImage, boardStyle } from '../../discord/board/board-image.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { type Context, command, control, type Feature } from '../../discord/kit/feature.js';
import { lines } from '../../discord/kit/markup.js';
import { file, integer, text } from '../../discord/kit/options.js';
import type { Services } from '../../discord/services.js';
import { packageFile } from '../../support/package-file.js';
import { WorkerQueue } from '../../support/worker-queue.js';
import { castlingNoteText } from '../../words/castling-note.js';
import { NO_GAME_FOUND } from '../../words/pgn-fault.js';
import { counted } from '../../words/phrases.js';
import { turnText } from '../../words/position.js';
import { type DownloadFault, download, whyNotDownload } from './download.js';
import { DAYS_KEPT, Shelf } from './shelf.js';
import { PICK_GAME, type Place, STEP, viewMessage } from './view-message.js';
import { GAME_LIMIT, readGames, UPLOAD_LIMIT, type ViewedGame } from './viewed-game.js';

const DOWNLOAD_FAULTS: Record<DownloadFault, string> = {
  'too-large': `That file is too large: the limit is ${UPLOAD_LIMIT / 2 ** 20} MB. Split it, or upload only the games that you need.`,
  'foreign-address': 'I fetch files only from Discord. Upload it again.',
  unreachable: 'I could not fetch that file from Discord. Upload it again.',
};

/** `/view`: a position, or a pasted or uploaded game to step through. */
export function viewer(services: Services, apiUrl: string | undefined): Feature {
  const { db, settings, heavy, now } = services;
  const shelf = new Shelf(db, now);
  const readers = new WorkerQueue<Uint8Array, ViewedGame[] | undefined>(
    packageFile('dist/features/viewer/reader-worker.js'),
  );

  async function showPosition(context: Context, fen: string): Promise<void> {
    const parsed = readGivenFen(fen);
    if (!parsed.ok) return tellRefusal(context, parsed.refusal);
    const { position, castlingNote } = parsed.value;
    const look = boardStyle(await settings.member(context.member.id), position.turn);
    await context.reply.post({
      content: lines(
        turnText(position),
        `\`${makeFen(position)}\``,
        castlingNote && castlingNoteText(castlingNote),
      ),
      files: [boardImage({ position, ...look })],
    });
  }

  async function showUpload(context: Context, upload: Attachment, start: Partial<Place>): Promise<void> {
    const { reply, member } = context;
    const fault = whyNotDownload(upload, apiUrl);
    if (fault) return reply.tell(DOWNLOAD_FAULTS[fault]);
    const limited = heavy.take(member.id);
    if (limited) return tellRefusal(context, limited);
    const bytes = await download(upload.url);
    if (!bytes.ok) return reply.tell(DOWNLOAD_FAULTS[bytes.refusal]);
    const reading = readers.submit(bytes.value);
    await (reading ? showGames(context, await reading, start) : tellRefusal(context, { code: 'queue-full' }));
  }

  async function showGames(
    context: Context,
    games: readonly ViewedGame[] | undefined,
    start: Partial<Place>,
  ): Promise<void> {
    const { reply, member, guildId, interaction } = context;
    if (!games) return reply.tell(`That file holds more than the limit of ${GAME_LIMIT} games. Split it.`);
    const firstSound = games.findIndex((game) => game.history);
    if (firstSound < 0) return reply.tell(games[0]?.error ?? NO_GAME_FOUND);
    const place = {
      game: Math.min(start.game ?? firstSound, games.length - 1),
      ply: start.ply ?? 0,
      flipped: 0,
    };
    await shelf.put(interaction.id, member.id, guildId, games);
    const page = await shelf.pageWith(interaction.id, place.game);
    if (!page) throw new Error('A file was not kept');

    const message = viewMessage(page, place, await settings.member(member.id), ENGLISH);
    const errors = games.flatMap((game) => game.error ?? []);
    const warning =
      errors.length > 0 &&
      `${counted(errors.length, 'game')} of ${games.length} cannot be read. ${errors[0]}`;
    await reply.post({ ...message, content: lines(message.content, warning) });
  }

  /** Whoever opened the file steers its message. Anyone else gets a private copy to steer. */
  async function step(
    context: Context,
    viewId: string,
    place: Place,
    tapped?: { isPrivate: boolean },
  ): Promise<void> {
    const { reply, member } = context;
    const page = await shelf.pageWith(viewId, place.game);
    if (!page?.games[place.game - page.first]) {
      return reply.tell(
        `I no longer have that game, or the file has no such game. Files are kept for ${DAYS_KEPT} days: open it again with \`/view\`.`,
      );
    }
    const chosen = await settings.member(member.id);
    const steersPublic = tapped?.isPrivate === false && page.ownerId === member.id;
    const message = viewMessage(page, place, chosen, steersPublic ? ENGLISH : notationFor(chosen.notation));
    await (steersPublic || tapped?.isPrivate ? reply.update(message) : reply.tell(message));
  }

  return {
    help: ['`/view` a FEN or a PGN.'],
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
        },
        async run(context, { fen, pgn, file: upload, game, ply }) {
          const start = { game: game && game - 1, ply };
          if ([fen, pgn, upload].filter(Boolean).length > 1)
            return context.reply.tell('Give just one of `fen`, `pgn` and `file`.');
          if (fen) return showPosition(context, fen);
          if (upload) return showUpload(context, upload, start);
          if (pgn) {
            const limited = heavy.take(context.member.id);
            return limited ? tellRefusal(context, limited) : showGames(context, readGames(pgn), start);
          }
          const latest =
            game === undefined && ply === undefined ? undefined : await shelf.latestOf(context.member.id);
          if (!latest)
            return context.reply.tell(
              'Give a position as `fen`, paste a game as `pgn`, or upload a PGN `file`.',
            );
          await step(context, latest, { game: start.game ?? 0, ply: ply ?? 0, flipped: 0 });
        },
      }),
    ],
    controls: [
      control(STEP, (context, { view, game, ply, flipped }) =>
        step(context, view, { game, ply, flipped }, context),
      ),
      control(PICK_GAME, (context, { view, flipped }) =>
        step(context, view, { game: Number(context.chosen) || 0, ply: 0, flipped }, context),
      ),
    ],
    chores: [{ name: 'viewed file expiry', run: (shards) => shelf.clearExpired(shards) }],
    personalData: shelf.personalData(),
    stop: () => readers.stop(),
  };
}
