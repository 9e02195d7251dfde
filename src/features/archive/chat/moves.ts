import { storeHistory } from '../../../chess/notation/stored-history.js';
import type { RatingsShown } from '../../../discord/board/board-image.js';
import { MOVES } from '../../../discord/board/ids.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { flag, integer } from '../../../discord/kit/options.js';
import { colorOf } from '../../../game/game.js';
import type { Edge } from '../../edge-parts.js';
import { Focus } from '../../focus/focus.js';
import type { StudyThreads } from '../../study/chat/thread.js';
import { MOVES_JUMP, MOVES_STEP, movesMessage } from './views/moves.js';

export interface MovesNeeds extends Edge<'gameChoice' | 'settings' | 'browsing'> {
  readonly studyThreads: StudyThreads;
  readonly focus: Focus;
  readonly ratingsShown: RatingsShown;
}

interface Wanted {
  readonly game: string | number | undefined;
  /** Past the end, or left out, means the end. */
  readonly ply?: number | undefined;
  readonly flipped?: number;
}

export function movesCommands(needs: MovesNeeds): Handlers {
  const { gameChoice, studyThreads, settings, focus, ratingsShown, browsing: queue } = needs;

  async function show(
    context: Context,
    { game: named, ply: wanted, flipped = 0 }: Wanted,
    how: 'tell' | 'update',
  ): Promise<void> {
    const record = await gameChoice.chosen(context, named);
    if (!record) return;
    const { history, outcome } = record.game;
    const ply = Math.min(wanted ?? history.length, history.length);
    const side = colorOf(record.game, context.member.id);
    await focus.note(context, {
      what: { kind: 'game', id: record.id, ply, plies: history.length },
      history: storeHistory(history.upTo(ply)),
      side,
      isOver: Boolean(outcome) && ply === history.length,
    });
    const chosen = await settings.member(context.member.id);
    await context.reply[how](
      movesMessage(context.reader, {
        record,
        ply,
        flipped,
        side: side ?? 'white',
        chosen,
        ratings: await ratingsShown(record),
      }),
    );
  }

  return {
    commands: [
      command({
        name: 'moves',
        description: 'archive-moves-command',
        queue,
        options: {
          game: gameChoice.option(),
          ply: integer('archive-moves-ply-option', 0, 100_000),
          flip: flag('archive-moves-flip-option'),
        },
        async run(context, { game, ply, flip = false }) {
          const study = game === undefined ? await studyThreads.at(context) : undefined;
          if (study) return study.listMoves(context);
          await show(context, { game, ply, flipped: Number(flip) }, 'tell');
        },
      }),
    ],
    controls: [
      control(MOVES, (context, wanted) => show(context, wanted, 'tell'), { queue }),
      control(MOVES_STEP, (context, wanted) => show(context, wanted, 'update'), { queue }),
      control(
        MOVES_JUMP,
        (context, wanted) => show(context, { ...wanted, ply: Number(context.chosen) || 0 }, 'update'),
        { queue },
      ),
    ],
  };
}
