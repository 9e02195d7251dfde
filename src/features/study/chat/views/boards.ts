import { SnowflakeUtil } from 'discord.js';

import type { Context, TapContext } from '../../../../discord/kit/invocation.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Runner } from '../../../../work/runner.js';
import type { Edge } from '../../../edge-parts.js';
import type { ShownPosition, ShownPositions } from '../../shown-positions.js';
import type { Study, StudyChange } from '../../study.js';
import type { StudyStore } from '../../study-store.js';
import { sharedBoard } from './board.js';
import { openedNews } from './studies.js';

export interface BoardsParts
  extends Edge<'settings' | 'courier' | 'discordClock' | 'publicUrl' | 'tasks' | 'log' | 'now'> {
  readonly store: StudyStore;
  readonly shownPositions: ShownPositions;
}

/** Keeps one board in each study's thread. What fails stays owed, and the poll tries again. */
export class StudyBoards {
  readonly runner: Runner<number>;

  constructor(private readonly parts: BoardsParts) {
    const { courier, store, now } = parts;
    this.runner = courier.runner<number>({
      name: "delivery of a study's board",
      mostAtOnce: 10,
      due: (shards, except) => store.owedBoards(now(), shards, except),
      pay: async (id) => {
        const study = await store.read(id);
        if (study?.threadId && study.boardOwedAt !== null) await this.sendUnasked(study, study.threadId);
      },
      async failed(id, fault) {
        // Any other refusal may be mended, and an edit on the page has no reply that would bring the board.
        const threadId = fault === 'place-gone' && (await store.read(id))?.threadId;
        if (threadId) await store.detach({ channelId: threadId });
      },
    });
  }

  /** An edit and its board take one turn, so boards arrive in the order of their edits. */
  inTurn<T>(studyId: number, work: () => Promise<T>): Promise<T> {
    return this.runner.inTurn(studyId, work);
  }

  /** In turn: answers with a new board at the bottom, and clears the old one away. */
  post(context: Context, study: Study, news?: string): Promise<void> {
    return this.answer(context, study, news, (board) => context.reply.post(board));
  }

  /** In turn: a tap on the board changes it where it is. */
  update(context: TapContext, study: Study, news?: string): Promise<void> {
    if (context.messageId !== study.boardMessageId) return this.post(context, study, news);
    return this.answer(context, study, news, async (board) => {
      await context.reply.update(board);
      return context.messageId;
    });
  }

  /** Shows a board that no interaction carries, if it is still owed when its turn comes. */
  catchUp(studyId: number): Promise<unknown> {
    return this.runner.pay(studyId);
  }

  /** For `Studies.watch`. */
  changed({ before, after }: StudyChange): void {
    const { shownPositions, courier } = this.parts;
    const { id, chapter, cursor, threadId, boardMessageId } = before;
    shownPositions.begin(id, { chapter, node: cursor });
    if (after || !threadId || !boardMessageId) return;
    const { channels } = courier;
    const blank = (): Promise<void> =>
      channels
        .edit(threadId, boardMessageId, { content: this.parts.courier.reader.say('study-deleted-board') })
        .catch(() => channels.delete(threadId, boardMessageId));
    void courier.once("A deleted study's board", this.inTurn(id, blank));
  }

  private async answer(
    { member, requestId }: Context,
    study: Study,
    news: string | undefined,
    send: (board: Message) => Promise<string>,
  ): Promise<void> {
    const { log, tasks } = this.parts;
    try {
      await this.deliver(
        study,
        await this.boardOf(study, news),
        { by: member.id, notBefore: BigInt(requestId) },
        send,
      );
    } catch (error) {
      if (study.boardOwedAt === null) throw error;
      // The edit is saved, so the member must not be told to try again.
      log.warn({ err: error, study: study.id }, 'A reply failed, so its board goes to the thread');
      tasks.run("A study's board", this.catchUp(study.id));
    }
  }

  private async sendUnasked(study: Study, threadId: string): Promise<void> {
    const { courier, discordClock } = this.parts;
    const { id, version, ownerId, boardMessageId } = study;
    // The mention brings the owner into the new thread.
    const board = boardMessageId
      ? await this.boardOf(study, undefined)
      : { ...(await this.boardOf(study, openedNews(this.parts.courier.reader, study))), notify: [ownerId] };
    const nonce = [id, version, BigInt(threadId)].map((part) => part.toString(36)).join('.');
    const timestamp = discordClock.epochOf(discordClock.steady());
    const notBefore = SnowflakeUtil.generate({ timestamp, increment: 0n, workerId: 0n, processId: 0n });
    await this.deliver(study, board, { by: undefined, notBefore }, () =>
      courier.show({ channelId: threadId, messageId: boardMessageId, nonce }, board),
    );
  }

  private async boardOf(study: Study, news: string | undefined): Promise<Message> {
    const { settings, publicUrl } = this.parts;
    return sharedBoard(
      this.parts.courier.reader,
      study,
      await settings.member(study.ownerId),
      news,
      publicUrl !== undefined,
    );
  }

  private async deliver(
    study: Study,
    board: Message,
    known: Pick<ShownPosition, 'by' | 'notBefore'>,
    send: (board: Message) => Promise<string>,
  ): Promise<void> {
    const { store, shownPositions, courier, discordClock } = this.parts;
    const { id, chapter, cursor, threadId, boardMessageId: old } = study;
    const position = { ...known, chapter, node: cursor, at: discordClock.steady() };
    shownPositions.show(id, position);
    const messageId = await send(board).catch((error: unknown) => {
      shownPositions.retract(id, position);
      throw error;
    });
    if (messageId !== old) position.notBefore = BigInt(messageId);
    await store.boardShown(study, messageId);
    if (old && threadId && messageId !== old) courier.sweeper.add(threadId, old);
  }
}
