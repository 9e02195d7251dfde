import { boardImage, boardStyle, gameScene, type RatingsShown } from '../../../discord/board/board-image.js';
import { playersLine } from '../../../discord/board/board-text.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { codeBlock, lines } from '../../../discord/kit/markup.js';
import { choice } from '../../../discord/kit/options.js';
import { colorOf } from '../../../game/game.js';
import { outcomeText } from '../../../text/outcome.js';
import { turnText } from '../../../text/position.js';
import { textBoard } from '../../../text/text-board.js';
import { extrasLines } from '../../../text/variant.js';
import type { Edge } from '../../edge-parts.js';
import { Focus } from '../../focus/focus.js';
import type { StudyThreads } from '../../study/chat/thread.js';

interface Needs extends Edge<'gameChoice' | 'settings'> {
  readonly studyThreads: StudyThreads;
  readonly focus: Focus;
  readonly ratingsShown: RatingsShown;
}

/** A private look at the channel's game or study, as a picture or as letters. */
export function boardCommand({ gameChoice, studyThreads, settings, focus, ratingsShown }: Needs): Command {
  return command({
    name: 'board',
    description: 'play-board-command',
    options: {
      view: choice('play-board-view-option', ['image', 'text']),
      rotate: choice('play-board-rotate-option', [0, 90, 180, 270]),
    },
    async run(context, { view, rotate }) {
      const { reader } = context;
      const study = await studyThreads.at(context);
      if (study) return study.showBoard(context, { view, rotate });
      const record = await gameChoice.chosen(context, undefined);
      if (!record) return;
      if (await focus.of(context, record)) await focus.note(context, null);
      const { game } = record;
      const { position } = game.history;
      const usual = boardStyle(
        await settings.member(context.member.id),
        colorOf(game, context.member.id) ?? 'white',
        position,
      );
      const degrees = rotate ?? usual.degrees;
      const caption = lines(
        playersLine(reader, game),
        game.outcome ? outcomeText(reader, game.outcome) : turnText(reader, position),
        ...extrasLines(reader, position),
      );
      if (view === 'text')
        return context.reply.tell(
          lines(caption, codeBlock(textBoard(position.board, degrees, usual.hidesIndices))),
        );
      const scene = { ...gameScene(game, await ratingsShown(record)), ...usual, degrees };
      await context.reply.tell({ content: caption, files: [boardImage(reader, scene)] });
    },
  });
}
