import { numberIn } from '../../../discord/games/resolver.js';
import { FEN_VARIANT_OPTION, LINK_OPTION } from '../../../discord/games/start-options.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { file, shortText, text } from '../../../discord/kit/options.js';
import { byItsTagText } from '../../../text/variant.js';
import type { Edge } from '../../edge-parts.js';
import type { Studies } from '../studies.js';
import { STUDY_LIMITS } from '../values.js';
import type { StudyActions } from './actions.js';
import { type ChapterActions, NEW_CHAPTER } from './chapters.js';
import type { Explorer } from './explorer.js';
import { openStudy, type SourceParts, type StudySource } from './sources.js';
import { EXPLORE } from './views/ids.js';

export interface StudyCommandParts extends SourceParts, Edge<'gameChoice' | 'gameLinks' | 'browsing'> {
  readonly studies: Studies;
  readonly actions: StudyActions;
  readonly chapters: ChapterActions;
  readonly explorer: Explorer;
}

/** `/study` and **Explore**. */
export function studyCommands(parts: StudyCommandParts): Handlers {
  const { studies, actions, gameChoice, gameLinks, chapters, explorer, browsing } = parts;

  /** With no source it goes to a chapter of the thread's study, and with one it adds to them. */
  async function toChapter(
    context: Context,
    chapter: string,
    source: StudySource,
    isGiven: boolean,
  ): Promise<void> {
    const { reader, reply } = context;
    const study = await chapters.studyHere(context);
    if (!study) return reply.tell(reader.say('study-none-here'));
    if (chapter.trim().toLowerCase() === NEW_CHAPTER) return chapters.add(context, study, source);
    if (isGiven) return reply.tell(reader.say('study-source-needs-new'));
    await chapters.named(context, study, chapter, (found) => chapters.open(context, found));
  }

  return {
    commands: [
      command({
        name: 'study',
        description: 'study-command',
        options: {
          game: gameChoice.option('study-game-option'),
          fen: text('study-fen-option'),
          pgn: text('study-pgn-option'),
          link: LINK_OPTION,
          file: file('study-file-option'),
          name: shortText('study-name-option', STUDY_LIMITS.nameLength),
          variant: FEN_VARIANT_OPTION,
          chapter: chapters.option('study-chapter-option', true),
        },
        guard: 'by-time',
        async run(context, options) {
          const sources = await gameLinks.inOptions(context, options);
          if (!sources) return;
          const { game, fen, pgn, file: upload, name, variant, chapter, followed } = sources;
          const { reader, reply, channelId } = context;
          if ([fen, pgn, upload].filter(Boolean).length > 1 || (fen && game))
            return reply.tell(reader.say('study-one-source'));
          if (variant && (pgn ?? upload)) return reply.tell(byItsTagText(reader, variant));
          if (variant && game) return reply.tell(reader.say('study-game-has-variant'));
          const given = upload ? { file: upload } : pgn && { pgn };
          if (given) {
            const number = game === undefined ? undefined : numberIn('game', game);
            if (game !== undefined && !number) return reply.tell(reader.say('study-game-is-index'));
            const source = { ...given, index: number && number - 1, name, ply: followed?.ply };
            return chapter === undefined
              ? openStudy(parts, context, source)
              : toChapter(context, chapter, source, true);
          }
          if (chapter !== undefined)
            return game === undefined
              ? toChapter(context, chapter, { fen, variant, name }, Boolean(fen ?? variant ?? name))
              : reply.tell(reader.say('study-game-is-no-chapter'));
          if (game !== undefined) {
            const record = await gameChoice.chosen(context, game);
            return record && openStudy(parts, context, { record, name });
          }
          const here = fen || name || variant ? undefined : await studies.idIn(channelId);
          await (here === undefined
            ? openStudy(parts, context, { fen, variant, name })
            : actions.repost(context, here));
        },
      }),
    ],
    controls: [
      control(
        EXPLORE,
        async (context, { game }) => {
          const record = await gameChoice.chosen(context, game);
          if (record) await explorer.explore(context, { gameId: game }, { record });
        },
        { queue: browsing },
      ),
    ],
  };
}
