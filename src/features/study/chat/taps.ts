import { historyAt, type NodeId } from '../../../chess/tree/move-tree.js';
import { tappedMove, targetsPrompt } from '../../../discord/board/move-picker.js';
import { type Control, control } from '../../../discord/kit/command.js';
import type { CustomId } from '../../../discord/kit/custom-id.js';
import type { TapContext } from '../../../discord/kit/invocation.js';
import type { Settings } from '../../../service/settings.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { OpeningsWalker } from '../../openings/chat/walker.js';
import { mayEdit } from '../study.js';
import { editorOf, type Spot, type StudyActions, tellStudyRefusal } from './actions.js';
import { askEngine, askOpenings, askToDeleteLine, type EngineParts } from './line-actions.js';
import { readingMessage } from './views/answers.js';
import * as ids from './views/ids.js';

export interface BoardParts extends EngineParts {
  readonly actions: StudyActions;
  readonly browsing: WorkQueue;
  readonly settings: Settings;
  readonly walker: OpeningsWalker;
}

/** The buttons and menus of a study's boards and prompts. */
export function boardControls(parts: BoardParts): Control[] {
  const { actions, browsing } = parts;

  function atMove<Values extends { study: string; at: NodeId }>(
    id: CustomId<Values>,
    run: (context: TapContext, spot: Spot, values: Values) => Promise<void>,
    queue: WorkQueue | null = browsing,
  ): Control {
    return control(
      id,
      (context, values) => actions.tapped(context, values, (spot) => run(context, spot, values)),
      { queue: queue ?? undefined },
    );
  }

  /** Editors steer the shared board. Anyone else gets a private copy to steer. */
  function step(context: TapContext, { study, at }: Spot, to: NodeId, flipped: number): Promise<void> {
    const isFlipped = flipped === 1;
    if (!study.game.tree.nodes.has(to)) return tellStudyRefusal(context, { code: 'move-deleted' });
    if (context.isPrivate || !mayEdit(study, editorOf(context)))
      return actions.showPrivately(context, study, { at: to, isFlipped });
    return actions.edit(
      context,
      study,
      to === at ? { type: 'flip', isFlipped } : { type: 'go', at: to, from: at },
    );
  }

  return [
    atMove(ids.STEP, (context, spot, { to, flipped }) => step(context, spot, to, flipped)),
    atMove(ids.PICK_LINE, (context, spot, { flipped }) =>
      step(context, spot, Number(context.chosen), flipped),
    ),
    atMove(ids.PICK_PIECE, async (context, { study, at }) => {
      if (!mayEdit(study, editorOf(context))) return tellStudyRefusal(context, { code: 'not-an-editor' });
      const settings = await parts.settings.member(context.member.id);
      const prompt = targetsPrompt(
        context.reader,
        historyAt(study.game.tree, at),
        { chosen: context.chosen, settings, side: study.isFlipped ? 'black' : 'white' },
        (move) => ids.PLAY.make({ study: ids.chapterKey(study), at, move }),
      );
      return prompt ? context.reply.tell(prompt) : tellStudyRefusal(context, { code: 'board-moved' });
    }),
    atMove(ids.PLAY, (context, { study, at }, values) => {
      const move = tappedMove(values.move, context.chosen);
      return move
        ? actions.edit(context, study, { type: 'play', at, step: move })
        : tellStudyRefusal(context, { code: 'illegal-step' });
    }),
    // It has a queue of its own, and must not hold up the member's steps.
    atMove(ids.ASK_ENGINE, (context, spot) => askEngine(parts, context, spot), null),
    atMove(ids.ASK_OPENINGS, (context, spot) => askOpenings(parts.walker, context, spot)),
    atMove(ids.READ, async ({ reader, reply, isPrivate }, { study, at }, { what, page }) => {
      const message = await backgroundStep(() => readingMessage(reader, study, at, what, Math.max(1, page)));
      // A board's button has page 0, so that a private board is not replaced.
      await (isPrivate && page > 0 ? reply.update(message) : reply.tell(message));
    }),
    atMove(ids.PROMOTE, (context, { study, at }) =>
      actions.edit(context, study, { type: 'promote', at, toMainLine: false }),
    ),
    atMove(ids.ASK_DELETE_LINE, askToDeleteLine),
    atMove(ids.DELETE_LINE, (context, { study, at }, { seen }) =>
      actions.edit(context, study, { type: 'delete', at, seenNextId: seen }),
    ),
    atMove(ids.UNDO, (context, { study }, { seen }) => actions.edit(context, study, { type: 'undo', seen })),
    atMove(ids.UNCOMMENT, (context, { study, at }, { comment }) =>
      actions.edit(context, study, { type: 'uncomment', at, commentId: comment }),
    ),
  ];
}
