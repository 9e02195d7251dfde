import { RESTJSONErrorCodes, SnowflakeUtil } from 'discord.js';
import type { Logger } from 'pino';
import { type Channels, isFinalRefusal } from '../../../discord/kit/channels.js';
import type { DiscordClock } from '../../../discord/kit/discord-clock.js';
import type { Context, TapContext } from '../../../discord/kit/invocation.js';
import type { Message } from '../../../discord/kit/message.js';
import type { Sweeper } from '../../../discord/kit/sweeper.js';
import type { Settings } from '../../../service/settings.js';
import type { Study, StudyChange } from '../../../service/study.js';
import { clamp } from '../../../support/clamp.js';
import { KeyedQueues } from '../../../support/keyed-queues.js';
import { nextTurn } from '../../../support/next-turn.js';
import type { Shards } from '../../../support/shards.js';
import type { Tasks } from '../../../support/tasks.js';
import { MINUTE, type Now, SECOND } from '../../../support/time.js';
import { codeOf } from '../../../support/user-error.js';
import type { Sight, Sightlines } from '../sightlines.js';
import type { StudyStore } from '../study-store.js';
import { sharedBoard } from './board.js';
import { DELETED_BOARD, openedNews } from './studies.js';

export interface BoardsParts {
  readonly store: StudyStore;
  readonly sightlines: Sightlines;
  readonly settings: Settings;
  readonly channels: Channels;
  readonly sweeper: Sweeper;
  readonly discordClock: DiscordClock;
  readonly publicUrl: string | undefined;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly now: Now;
}

const MOST_OWED_AT_ONCE = 10;

/** Keeps one board in each study's thread. What fails stays owed, and the poll tries again. */
export class StudyBoards {
  private readonly turns = new KeyedQueues();
  private owedUnderWay = 0;

  constructor(private readonly parts: BoardsParts) {}

  /** An edit and its board take one turn, so boards arrive in the order of their edits. */
  inTurn<T>(studyId: number, work: () => Promise<T>): Promise<T> {
    return this.turns.add(String(studyId), work);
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
  catchUp(studyId: number): Promise<void> {
    const { store, log, now } = this.parts;
    return this.inTurn(studyId, async () => {
      const study = await store.read(studyId);
      if (!study?.threadId || study.boardOwedAt === null) return;
      try {
        await this.sendUnasked(study, study.threadId);
      } catch (error) {
        log.warn({ err: error, study: studyId }, "A study's board was not delivered");
        if (codeOf(error) === RESTJSONErrorCodes.UnknownChannel)
          await store.detach({ channelId: study.threadId });
        // No clock depends on it, and the next command there brings a board with no permission.
        else if (isFinalRefusal(error)) await store.boardShown(study, study.boardMessageId);
        else await store.postponeBoard(studyId, now() + clamp(now() - study.changedAt, SECOND, 5 * MINUTE));
      }
    });
  }

  async showOwed(shards: Shards): Promise<void> {
    const { store, tasks, now } = this.parts;
    for (const id of await store.owedBoards(now(), shards)) {
      if (this.owedUnderWay >= MOST_OWED_AT_ONCE) return;
      if (this.turns.sizeOf(String(id)) > 0) continue;
      this.owedUnderWay++;
      tasks.run(
        "A study's board",
        this.catchUp(id).finally(() => this.owedUnderWay--),
      );
      await nextTurn();
    }
  }

  /** For `Studies.watch`. */
  changed({ before, after }: StudyChange): void {
    const { sightlines, channels, tasks, log } = this.parts;
    const { id, cursor, threadId, boardMessageId } = before;
    sightlines.begin(id, cursor);
    if (after || !threadId || !boardMessageId) return;
    const blank = (): Promise<void> =>
      channels
        .edit(threadId, boardMessageId, { content: DELETED_BOARD })
        .catch(() => channels.delete(threadId, boardMessageId))
        .catch((error: unknown) => log.warn({ err: error, study: id }, "A deleted study's board has stayed"));
    tasks.run("A deleted study's board", this.inTurn(id, blank));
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
    const { channels, discordClock } = this.parts;
    const { id, version, ownerId, boardMessageId } = study;
    // The mention brings the owner into the new thread.
    const board = boardMessageId
      ? await this.boardOf(study, undefined)
      : { ...(await this.boardOf(study, openedNews(study))), notify: [ownerId] };
    const nonce = [id, version, BigInt(threadId)].map((part) => part.toString(36)).join('.');
    const timestamp = discordClock.epochOf(discordClock.steady());
    const notBefore = SnowflakeUtil.generate({ timestamp, increment: 0n, workerId: 0n, processId: 0n });
    await this.deliver(study, board, { by: undefined, notBefore }, async () => {
      try {
        if (boardMessageId)
          return await channels.edit(threadId, boardMessageId, board).then(() => boardMessageId);
      } catch (error) {
        // It has been deleted, or is too old to edit, or its thread is archived.
        if (!isFinalRefusal(error)) throw error;
      }
      return channels.post(threadId, board, nonce);
    });
  }

  private async boardOf(study: Study, news: string | undefined): Promise<Message> {
    const { settings, publicUrl } = this.parts;
    return sharedBoard(study, await settings.member(study.ownerId), news, publicUrl !== undefined);
  }

  private async deliver(
    study: Study,
    board: Message,
    known: Pick<Sight, 'by' | 'notBefore'>,
    send: (board: Message) => Promise<string>,
  ): Promise<void> {
    const { store, sightlines, sweeper, discordClock } = this.parts;
    const { id, cursor, threadId, boardMessageId: old } = study;
    const sight = { ...known, node: cursor, at: discordClock.steady() };
    sightlines.show(id, sight);
    const messageId = await send(board).catch((error: unknown) => {
      sightlines.retract(id, sight);
      throw error;
    });
    if (messageId !== old) sight.notBefore = BigInt(messageId);
    await store.boardShown(study, messageId);
    if (old && threadId && messageId !== old) sweeper.add(threadId, old);
  }
}
