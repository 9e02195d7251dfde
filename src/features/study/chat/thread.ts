import { makeFen } from '../../../chess/notation/fen.js';
import { isNullMove } from '../../../chess/notation/pgn-words.js';
import { restoreHistory } from '../../../chess/notation/stored-history.js';
import { readNextMove } from '../../../chess/notation/typed-move.js';
import { historyAt } from '../../../chess/tree/move-tree.js';
import { refusedMoveMessage } from '../../../discord/board/refused-move.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { codeBlock, lines } from '../../../discord/kit/markup.js';
import type { Suggestion } from '../../../discord/kit/options.js';
import { backgroundStep } from '../../../support/background-step.js';
import { describe, notUnderstoodText } from '../../../text/describe.js';
import { textBoard } from '../../../text/text-board.js';
import type { Core } from '../../core-parts.js';
import { subjectLine } from '../../focus/chat/views.js';
import { mayEdit, type Study } from '../study.js';
import {
  editorOf,
  type Spot,
  type StudyActions,
  type StudyActionsParts,
  tellStudyRefusal,
} from './actions.js';
import { pgnMessage, readingMessage, whichPositionMessage } from './views/answers.js';
import { moveText } from './views/board.js';
import { chapterKey, PLAY } from './views/ids.js';

interface BoardLook {
  readonly view: 'image' | 'text' | undefined;
  readonly rotate: number | undefined;
}

export interface ThreadParts extends StudyActionsParts, Core<'games' | 'browsing'> {
  readonly actions: StudyActions;
}

/** Says whose `/move` it is in a channel: a game or a vote in play comes first, then the thread's study, and last a finished game. */
export class StudyThreads {
  constructor(private readonly parts: ThreadParts) {}

  async at({ channelId, place }: Invocation): Promise<StudyThread | undefined> {
    const { studies, games } = this.parts;
    const id = place.thread && (await studies.idIn(channelId));
    return id && !(await games.ongoing(channelId)) ? new StudyThread(id, this.parts) : undefined;
  }
}

/** What `/move`, `/board`, `/describe`, `/moves` and `/export` do in one study's thread. */
export class StudyThread {
  constructor(
    readonly id: number,
    private readonly parts: ThreadParts,
  ) {}

  move(context: Context, text: string): Promise<void> {
    return this.queued(context, () =>
      this.parts.actions.typed(context, undefined, (spot) => this.play(context, spot, text), this.id),
    );
  }

  async suggestMoves(invocation: Invocation, typed: string): Promise<Suggestion[]> {
    const { studies, shownPositions } = this.parts;
    shownPositions.typing(this.id, invocation);
    const study = await studies.readFor(askerOf(invocation), this.id);
    if (!study || !mayEdit(study, editorOf(invocation))) return [];
    const { position } = historyAt(study.game.tree, study.cursor);
    return moveSuggestions(invocation.reader, position, typed);
  }

  showBoard(context: Context, { view, rotate }: BoardLook): Promise<void> {
    const { actions, focus } = this.parts;
    return this.reading(context, async (study) => {
      const { cursor, isFlipped, game } = study;
      if (view !== 'text')
        return actions.showPrivately(context, study, { at: cursor, isFlipped, degrees: rotate });
      await focus.note(context, null);
      const { indices } = await this.parts.settings.member(context.member.id);
      const history = historyAt(game.tree, cursor);
      const letters = textBoard(history.position.board, rotate ?? (isFlipped ? 180 : 0), !indices);
      await context.reply.tell(
        lines(codeBlock(letters), moveText(context.reader, game.tree, cursor, history).text),
      );
    });
  }

  describe(context: Context, what: string): Promise<void> {
    const { reader } = context;
    return this.reading(context, async (study) => {
      const { cursor, game, changedAt, boardMessageId } = study;
      const own = await this.parts.focus.openedSince(context, changedAt, boardMessageId);
      const history = own ? restoreHistory(own.history) : historyAt(game.tree, cursor);
      const answer = await backgroundStep(() =>
        describe(reader, history, what, own?.isOver ?? false, own?.side),
      );
      if (answer === undefined) return context.reply.tell(notUnderstoodText(reader, what));
      const remarks = !own && what === '' && moveText(reader, game.tree, cursor, history).text;
      await context.reply.tell(lines(own && subjectLine(reader, own), answer, remarks));
    });
  }

  /** `/moves` has waited in its queue already. The others do that themselves. */
  async listMoves(context: Context): Promise<void> {
    const study = await this.parts.studies.readFor(askerOf(context), this.id);
    if (!study) return tellStudyRefusal(context, { code: 'no-study' });
    await context.reply.tell(
      await backgroundStep(() => readingMessage(context.reader, study, study.cursor, 'moves', 1)),
    );
  }

  export(context: Context, format: 'fen' | 'pgn' | 'gif'): Promise<void> {
    const { reader, reply } = context;
    return this.reading(context, async (study) => {
      if (format === 'pgn') return reply.tell(await pgnMessage(reader, this.parts.studies, study));
      const { position } = historyAt(study.game.tree, study.cursor);
      await reply.tell(format === 'fen' ? codeBlock(makeFen(position)) : reader.say('study-no-replay'));
    });
  }

  private async play(context: Context, { study, at, justLeft }: Spot, text: string): Promise<void> {
    const { actions } = this.parts;
    const { tree } = study.game;
    if (!mayEdit(study, editorOf(context))) return tellStudyRefusal(context, { code: 'not-an-editor' });
    if (isNullMove(text.trim())) return actions.edit(context, study, { type: 'play', at, step: 'pass' });

    const notation = context.reader.notation;
    const history = historyAt(tree, at);
    const read = readNextMove(history, text, notation);
    const rivals = justLeft.flatMap((node) => {
      const move = readNextMove(historyAt(tree, node), text, notation);
      return move.ok ? { at: node, move: move.value } : [];
    });
    if (rivals.length > 0)
      return context.reply.refuse(
        whichPositionMessage(context.reader, study, [
          ...rivals,
          ...(read.ok ? [{ at, move: read.value }] : []),
        ]),
      );
    if (read.ok) return actions.edit(context, study, { type: 'play', at, step: read.value });
    const refused = { position: history.position, text, refusal: read.refusal };
    await context.reply.refuse(
      refusedMoveMessage(context.reader, refused, (move) =>
        PLAY.make({ study: chapterKey(study), at, move }),
      ),
    );
  }

  private reading(context: Context, answer: (study: Study) => Promise<void>): Promise<void> {
    return this.queued(context, async () => {
      const study = await this.parts.studies.readFor(askerOf(context), this.id);
      await (study ? answer(study) : tellStudyRefusal(context, { code: 'no-study' }));
    });
  }

  private async queued(context: Context, work: () => Promise<void>): Promise<void> {
    const ran = await this.parts.browsing.run(context, work);
    if (!ran.ok) await tellRefusal(context, ran.refusal);
  }
}
