import { storeHistory } from '../../../chess/notation/stored-history.js';
import { historyAt, type NodeId } from '../../../chess/tree/move-tree.js';
import { askerOf } from '../../../discord/games/audiences.js';
import type { Context, Invocation, TapContext } from '../../../discord/kit/invocation.js';
import { inert, lines, playerName } from '../../../discord/kit/markup.js';
import { hasRole } from '../../../discord/kit/preconditions.js';
import type { Settings } from '../../../service/settings.js';
import type { Focus } from '../../focus/focus.js';
import { editNewsOf } from '../edit-news.js';
import { findMove } from '../move-lookup.js';
import type { ShownPositions } from '../shown-positions.js';
import type { Studies } from '../studies.js';
import type { Study, StudyActor, StudyEdit } from '../study.js';
import { editNewsText, studyRefusalText } from '../text.js';
import type { StudyRefusal } from '../values.js';
import { unfoundMoveText } from './views/answers.js';
import { type Look, privateBoard } from './views/board.js';
import type { StudyBoards } from './views/boards.js';
import { readChapterKey } from './views/ids.js';

export interface StudyActionsParts {
  readonly studies: Studies;
  readonly boards: StudyBoards;
  readonly shownPositions: ShownPositions;
  readonly settings: Settings;
  readonly focus: Focus;
}

/** A study, and the move in it that a command or a tap is about. */
export interface Spot {
  readonly study: Study;
  readonly at: NodeId;
  /** Moves that the board had only just left, if the member did not name one. */
  readonly justLeft: readonly NodeId[];
}

type AtSpot = (spot: Spot) => Promise<void>;

export function editorOf(invocation: Invocation): StudyActor {
  const { member, requestId } = invocation;
  return { member, requestId, hasRole: (roleId) => hasRole(invocation, roleId) };
}

export function tellStudyRefusal({ reader, reply }: Context, refusal: StudyRefusal): Promise<void> {
  return reply.tell(studyRefusalText(reader, refusal));
}

/** What all that is done at a study's board goes through. */
export class StudyActions {
  constructor(private readonly parts: StudyActionsParts) {}

  /** For a command in a study's thread: at the move that it names, or else the one that its sender saw. */
  async typed(context: Context, named: string | undefined, run: AtSpot, knownId?: number): Promise<void> {
    const { studies, boards, shownPositions } = this.parts;
    const id = knownId ?? (await studies.idIn(context.channelId));
    if (id === undefined) return context.reply.tell(context.reader.say('study-none-here'));
    const seenAt = shownPositions.arrived(id, context);
    const study = await boards.inTurn(id, () => studies.readFor(askerOf(context), id));
    if (!study) return tellStudyRefusal(context, { code: 'no-study' });
    const { tree } = study.game;
    const { chapter, node, justLeft, isChapterInDoubt } = seenAt({
      chapter: study.chapter,
      node: study.cursor,
    });
    if (chapter !== study.chapter || isChapterInDoubt)
      return context.reply.tell(context.reader.say('study-chapter-just-changed'));
    const isThere = tree.nodes.has(node);
    if (named !== undefined) {
      const move = findMove(study, named, isThere ? node : study.cursor);
      return move.ok
        ? run({ study, at: move.value, justLeft: [] })
        : context.reply.tell(unfoundMoveText(context.reader, study, move.refusal));
    }
    if (!isThere) return tellStudyRefusal(context, { code: 'move-deleted' });
    return run({ study, at: node, justLeft: justLeft.filter((left) => tree.nodes.has(left)) });
  }

  /** A button outlasts the thread's hold on its study, which may since have moved to a hidden channel. */
  async tapped(
    context: TapContext,
    { study: key, at }: { study: string; at: NodeId },
    run: AtSpot,
  ): Promise<void> {
    const { id, chapter } = readChapterKey(key);
    const found = await this.parts.studies.chapterFor(askerOf(context), id, chapter);
    if (!found.ok) return tellStudyRefusal(context, found.refusal);
    const study = found.value;
    return study.game.tree.nodes.has(at)
      ? run({ study, at, justLeft: [] })
      : tellStudyRefusal(context, { code: 'move-deleted' });
  }

  /** Answers with the board: changed in place for a tap on it, and otherwise new. A private prompt is cleared away. */
  edit(
    context: Context | TapContext,
    { id, chapter }: Pick<Study, 'id' | 'chapter'>,
    edit: StudyEdit,
    notes?: string,
  ): Promise<void> {
    const { studies, boards } = this.parts;
    const { reader, member, reply } = context;
    return boards.inTurn(id, async () => {
      const edited = await studies.edit({ id, chapter }, editorOf(context), edit);
      if (!edited.ok) return tellStudyRefusal(context, edited.refusal);
      const { before, after: study } = edited.value;
      const made = editNewsOf(before, study, playerName(member), edit);
      const news = made && lines(`${editNewsText(reader, made, inert)}.`, notes);
      // The study has since been opened in another thread, whose board is owed.
      if (study.threadId !== context.channelId) return reply.confirm(news ?? reader.say('study-done'));
      if (!('messageId' in context)) return boards.post(context, study, news);
      if (!context.isPrivate) return boards.update(context, study, news);
      // If that fails, so will the board, which is then owed.
      await reply.hold().catch(() => {});
      await boards.post(context, study, news);
      await reply.dismiss();
    });
  }

  /** Brings the board to the bottom of its thread. */
  repost(context: Context, id: number): Promise<void> {
    const { studies, boards } = this.parts;
    return boards.inTurn(id, async () => {
      const study = await studies.readFor(askerOf(context), id);
      await (study ? boards.post(context, study) : tellStudyRefusal(context, { code: 'no-study' }));
    });
  }

  async showPrivately(context: Context | TapContext, study: Study, look: Look): Promise<void> {
    const { settings, focus } = this.parts;
    const message = await privateBoard(context.reader, study, look, await settings.member(context.member.id));
    const history = storeHistory(historyAt(study.game.tree, look.at));
    const isOwnStep = look.at !== study.cursor || study.chapter !== study.sharedChapter;
    await focus.note(context, isOwnStep ? { what: { kind: 'study-copy' }, history } : null);
    await ('isPrivate' in context && context.isPrivate
      ? context.reply.update(message)
      : context.reply.tell(message));
  }
}
