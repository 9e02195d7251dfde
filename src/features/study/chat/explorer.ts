import { readersOf } from '../../../discord/games/audiences.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { KeyedQueues } from '../../../support/keyed-queues.js';
import type { Studies } from '../studies.js';
import { mayEdit } from '../study.js';
import { editorOf } from './actions.js';
import { openStudy, type SourceParts, type StudySource } from './sources.js';
import { whereText } from './views/studies.js';

/** **Explore**, on a game's last board or on a view. Several members are likely to press it, and they meet at one board. */
export class Explorer {
  private readonly underWay = new KeyedQueues();

  constructor(private readonly parts: SourceParts & { readonly studies: Studies }) {}

  /** Returns whether it opened a study. */
  explore(
    context: Context,
    game: { gameId: number } | { viewed: string },
    source: StudySource,
  ): Promise<boolean> {
    const { studies, opener } = this.parts;
    return this.underWay.add(JSON.stringify(game), async () => {
      const shared = (await studies.ofGame(readersOf(context), game)).find((head) =>
        mayEdit(head, editorOf(context)),
      );
      const isOpen = shared !== undefined && (await opener.hasThread(shared));
      await (isOpen
        ? context.reply.tell(whereText(context.reader, shared, false))
        : openStudy(this.parts, context, { ...source, ...game }));
      return !isOpen;
    });
  }
}
