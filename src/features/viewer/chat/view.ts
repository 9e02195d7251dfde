import { ENGLISH, notationFor } from '../../../chess/notation/language.js';
import { rulesOf } from '../../../chess/variant.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import { FEN_VARIANT_OPTION, LINK_OPTION } from '../../../discord/games/start-options.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { file, flag, integer, text } from '../../../discord/kit/options.js';
import { byItsTagText } from '../../../text/variant.js';
import type { Edge } from '../../edge-parts.js';
import { Focus } from '../../focus/focus.js';
import { Explorer } from '../../study/chat/explorer.js';
import { GAME_LIMIT } from '../pgn-file.js';
import { Uploads } from '../uploads.js';
import type { Files } from './files.js';
import type { Showing } from './showing.js';
import {
  type Cursor,
  EXPLORE,
  mainLineOnlyText,
  PICK_GAME,
  STEP,
  viewMessage,
  viewSubject,
} from './views.js';

export interface ViewCommandParts extends Edge<'settings' | 'browsing' | 'gameLinks'> {
  readonly focus: Focus;
  readonly explorer: Explorer;
}

export function viewCommands(
  uploads: Uploads,
  files: Files,
  showing: Showing,
  { settings, focus, browsing, explorer, gameLinks }: ViewCommandParts,
): Handlers {
  /** Whoever opened the file steers its message. Anyone else gets a private copy to steer. */
  async function step(
    context: Context,
    viewId: string,
    cursor: Cursor,
    tapped?: { isPrivate: boolean },
  ): Promise<void> {
    const { reader, reply, member } = context;
    const found = await files.pageWith(reader, { viewId, index: cursor.game });
    if (!found.ok) return reply.tell(found.refusal);
    const page = found.value;
    const chosen = await settings.member(member.id);
    const steersPublic = tapped?.isPrivate === false && page.ownerId === member.id;
    const message = viewMessage(
      reader,
      page,
      cursor,
      chosen,
      steersPublic ? ENGLISH : notationFor(chosen.notation),
    );
    await focus.note(context, viewSubject(page, cursor), steersPublic);
    await (steersPublic || tapped?.isPrivate ? reply.update(message) : reply.tell(message));
  }

  return {
    commands: [
      command({
        name: 'view',
        description: 'viewer-view-command',
        options: {
          fen: text('viewer-view-fen-option'),
          pgn: text('viewer-view-pgn-option'),
          link: LINK_OPTION,
          file: file('viewer-view-file-option'),
          game: integer('viewer-view-game-option', 1, GAME_LIMIT),
          ply: integer('viewer-view-ply-option', 0, 100_000),
          flip: flag('viewer-view-flip-option'),
          variant: FEN_VARIANT_OPTION,
        },
        async run(context, options) {
          const given = await gameLinks.inOptions(context, options);
          if (!given) return;
          const { fen, pgn, file: upload, game, ply, flip, variant, followed } = given;
          const start = {
            game: game && game - 1,
            ply: ply ?? followed?.ply,
            side: followed?.side,
            flip,
            how: 'post',
          } as const;
          if ([fen, pgn, upload].filter(Boolean).length > 1)
            return context.reply.tell(context.reader.say('viewer-one-source'));
          if (variant && (pgn ?? upload)) return context.reply.tell(byItsTagText(context.reader, variant));
          if (upload) return showing.file(context, await files.keepUpload(context, upload), start);
          if (pgn) return showing.file(context, await files.keepPaste(context, pgn), start);
          const ran = await browsing.run(context, async () => {
            const position = fen ?? (variant && rulesOf(variant).startFen);
            if (position) return showing.position(context, position, variant, start);

            const latest =
              (game ?? ply ?? flip) === undefined ? undefined : await uploads.latestOf(context.member.id);
            if (!latest) return context.reply.tell(context.reader.say('viewer-no-source'));
            await step(context, latest, {
              game: start.game ?? 0,
              ply: ply ?? 0,
              flipped: Number(flip ?? false),
            });
          });
          if (!ran.ok) await tellRefusal(context, ran.refusal);
        },
      }),
    ],
    controls: [
      control(
        EXPLORE,
        async (context, { view, game, ply }) => {
          const found = await files.find(context.reader, { viewId: view, index: game });
          if (!found.ok) return context.reply.tell(found.refusal);
          const { history, tags, result, annotated, mainLineOnly } = found.value;
          const isOpened = await explorer.explore(
            context,
            { viewed: `${view}.${game}` },
            annotated ? { pgn: annotated, ply } : { history, tags: { ...tags, Result: result }, ply },
          );
          if (isOpened && mainLineOnly)
            await context.reply.confirm(mainLineOnlyText(context.reader, game, mainLineOnly));
        },
        { needsServer: true },
      ),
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
