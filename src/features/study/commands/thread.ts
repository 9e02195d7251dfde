import { makeFen } from '../../../chess/notation/fen.js';
import { isNullMove } from '../../../chess/notation/pgn-words.js';
import { restoreHistory } from '../../../chess/notation/stored-history.js';
import { historyAt } from '../../../chess/tree/move-tree.js';
import { refusedMoveMessage } from '../../../discord/board/refused-move.js';
import { askerOf } from '../../../discord/games/audiences.js';
import type { BoardLook, StudyOwner } from '../../../discord/games/channel-owner.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { codeBlock, lines } from '../../../discord/kit/markup.js';
import type { Suggestion } from '../../../discord/kit/options.js';
import { legalMove } from '../../../game/apply.js';
import { mayEdit, type Study } from '../../../service/study.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { describe, notUnderstoodText } from '../../../text/describe.js';
import { textBoard } from '../../../text/text-board.js';
import { pgnMessage, readingMessage, whichPositionMessage } from '../views/answers.js';
import { moveText } from '../views/board.js';
import { PLAY } from '../views/ids.js';
import { actorOf, type Spot, type StudyTable, type TableParts, tellStudyRefusal } from './table.js';

export interface ThreadParts extends TableParts {
  readonly table: StudyTable;
  readonly browsing: WorkQueue;
}

/** What `/move`, `/board`, `/describe`, `/moves` and `/export` do in one study's thread. */
export class StudyThread implements StudyOwner {
  readonly kind = 'study';

  constructor(
    readonly id: number,
    private readonly parts: ThreadParts,
  ) {}

  move(context: Context, text: string): Promise<void> {
    return this.queued(context, () =>
      this.parts.table.typed(context, undefined, (spot) => this.play(context, spot, text), this.id),
    );
  }

  async suggestMoves(invocation: Invocation, typed: string): Promise<Suggestion[]> {
    const { studies, sightlines } = this.parts;
    sightlines.typing(this.id, invocation);
    const study = await studies.readFor(askerOf(invocation), this.id);
    if (!study || !mayEdit(study, actorOf(invocation))) return [];
    const { position } = historyAt(study.game.tree, study.cursor);
    return moveSuggestions(invocation.reader, position, typed);
  }

  showBoard(context: Context, { view, rotate }: BoardLook): Promise<void> {
    const { table, focus } = this.parts;
    return this.reading(context, async (study) => {
      const { cursor, isFlipped, game } = study;
      if (view !== 'text')
        return table.showPrivately(context, study, { at: cursor, isFlipped, degrees: rotate });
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
    return this.reading(context, async (study) => {
      const { cursor, game, changedAt, boardMessageId } = study;
      const own = await this.parts.focus.openedSince(context, changedAt, boardMessageId);
      const history = own ? restoreHistory(own.history) : historyAt(game.tree, cursor);
      const answer = await backgroundStep(() =>
        describe(context.reader, history, what, own?.isOver ?? false, own?.side),
      );
      if (answer === undefined) return context.reply.tell(notUnderstoodText(context.reader, what));
      const remarks = !own && what === '' && moveText(context.reader, game.tree, cursor, history).text;
      await context.reply.tell(lines(own && `${own.title}.`, answer, remarks));
    });
  }

  async listMoves(context: Context): Promise<void> {
    const study = await this.parts.studies.readFor(askerOf(context), this.id);
    if (!study) return tellStudyRefusal(context, { code: 'no-study' });
    await context.reply.tell(
      await backgroundStep(() => readingMessage(context.reader, study, study.cursor, 'moves', 1)),
    );
  }

  export(context: Context, format: 'fen' | 'pgn' | 'gif'): Promise<void> {
    const { reply } = context;
    return this.reading(context, async (study) => {
      if (format === 'pgn') return reply.tell(await pgnMessage(context.reader, study));
      const { position } = historyAt(study.game.tree, study.cursor);
      await reply.tell(
        format === 'fen' ? codeBlock(makeFen(position)) : context.reader.say('study-no-replay'),
      );
    });
  }

  private async play(context: Context, { study, at, justLeft }: Spot, text: string): Promise<void> {
    const { table } = this.parts;
    const { tree } = study.game;
    if (!mayEdit(study, actorOf(context))) return tellStudyRefusal(context, { code: 'not-an-editor' });
    if (isNullMove(text.trim())) return table.edit(context, study, { type: 'play', at, step: 'pass' });

    const notation = context.reader.notation;
    const history = historyAt(tree, at);
    const read = legalMove(history, { text, notation });
    const rivals = justLeft.flatMap((node) => {
      const move = legalMove(historyAt(tree, node), { text, notation });
      return move.ok ? { at: node, move: move.value } : [];
    });
    if (rivals.length > 0)
      return context.reply.refuse(
        whichPositionMessage(context.reader, study, [
          ...rivals,
          ...(read.ok ? [{ at, move: read.value }] : []),
        ]),
      );
    if (read.ok) return table.edit(context, study, { type: 'play', at, step: read.value });
    const inWords = context.reader.words;
    const refused = { position: history.position, text, refusal: read.refusal, notation, inWords };
    await context.reply.refuse(
      refusedMoveMessage(context.reader, refused, (move) => PLAY.make({ study: this.id, at, move })),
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
