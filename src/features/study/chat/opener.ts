import { placed, readersOf } from '../../../discord/games/audiences.js';
import { isFinalRefusal, retryAfterOf } from '../../../discord/kit/faults.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import { canHoldThreads, isPrivateThread, type Place } from '../../../discord/kit/place.js';
import { whyCannotOpenThread } from '../../../discord/kit/posting.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { messageOf } from '../../../support/user-error.js';
import type { Edge } from '../../edge-parts.js';
import { isOwnersAlone } from '../credits.js';
import type { Studies, StudySeed } from '../studies.js';
import { maySeeStudy, type Study } from '../study.js';
import type { StudyStore } from '../study-store.js';
import { studyRefusalText } from '../text.js';
import { tellStudyRefusal } from './actions.js';
import type { StudyBoards } from './views/boards.js';
import { noThreadText, openedNews, whereText } from './views/studies.js';

export interface OpenerParts extends Edge<'games' | 'channels'> {
  readonly studies: Studies;
  readonly store: StudyStore;
  readonly boards: StudyBoards;
}

/** A seed, with what the member should know of how it was read, or why there is none. */
export type ReadSource = Result<{ readonly seed: StudySeed; readonly notes?: readonly string[] }, string>;

interface Site {
  /** The channel in which to make a thread. Without one, the study takes the thread that the member is in. */
  readonly parent?: Place;
  readonly placeId: string;
}

/** Gives a study its thread and its first board. */
export class StudyOpener {
  constructor(private readonly parts: OpenerParts) {}

  /** `readSource` runs once it is known that there is a place for the study. */
  async open(
    context: Context,
    readSource: () => Promise<ReadSource>,
    { name, viewed }: Partial<Pick<StudySeed, 'viewed'>> & { name?: string | undefined },
  ): Promise<void> {
    const { studies } = this.parts;
    const { reader, member, reply } = context;
    const site = await this.siteFor(context);
    if (!site.ok) return reply.tell(site.refusal);
    const read = await readSource();
    if (!read.ok) return reply.tell(read.refusal);
    const { seed, notes = [] } = read.value;
    const created = await studies.create(context, site.value.placeId, {
      ...seed,
      viewed,
      name:
        name ||
        seed.name ||
        (seed.source ? reader.say('chess-game', { id: seed.source.gameId }) : reader.say('study-usual-name')),
    });
    if (!created.ok) return tellStudyRefusal(context, created.refusal);
    const discard = (): Promise<unknown> => studies.delete(created.value.id, member.id);
    const housed = await this.house(context, created.value, site.value).catch(async (error: unknown) => {
      await discard();
      throw error;
    });
    if (housed.ok) return this.show(context, housed.value, notes);
    await discard();
    await reply.tell(housed.refusal);
  }

  /** Points to the study's thread. If that is gone or locked, its owner gets a new one. */
  async reopen(context: Context, study: Study): Promise<void> {
    const { reader, reply, member } = context;
    if (await this.hasThread(study)) return reply.tell(whereText(reader, study, false));
    if (study.ownerId !== member.id) return reply.tell(reader.say('study-thread-gone'));
    if (!(await this.mayMoveHere(context, study))) return reply.tell(reader.say('study-is-hidden'));
    const site = await this.siteFor(context);
    const housed = site.ok ? await this.house(context, study, site.value) : site;
    await (housed.ok ? this.show(context, housed.value, []) : reply.tell(housed.refusal));
  }

  /** Discord does not say what was deleted while the bot was away, nor which threads went with a channel. */
  async hasThread({ threadId }: Pick<Study, 'threadId'>): Promise<boolean> {
    const { channels, store } = this.parts;
    if (threadId === null) return false;
    if (!(await channels.isDeletedOrLocked(threadId))) return true;
    await store.detach({ channelId: threadId });
    return false;
  }

  /** Who could see a channel that is gone is not known, so only a study that is all its owner's work leaves one. */
  private async mayMoveHere(context: Context, study: Study): Promise<boolean> {
    if (await maySeeStudy(readersOf(context), study)) return true;
    const { store, channels } = this.parts;
    return (
      (await store.eachChapter(study.id)).every(isOwnersAlone) && channels.isDeletedOrLocked(study.placeId)
    );
  }

  /** A member's own thread is taken if it is free. A game's thread is left to its rematch, so the study goes beside it. */
  private async siteFor(context: Context): Promise<Result<Site, string>> {
    const { studies, games, channels } = this.parts;
    const { reader, place, channelId, interaction } = context;
    const beside = (parent: Place | undefined): Result<Site, string> => {
      if (!parent || !canHoldThreads(parent)) return refuse(reader.say('study-no-thread-here'));
      const obstacle = whyCannotOpenThread(context);
      return obstacle ? refuse(noThreadText(reader, obstacle)) : ok({ parent, placeId: parent.id });
    };
    if (!place.thread) return beside(place);

    const { parentId, ownerId } = place.thread;
    const isPrivate = isPrivateThread(place);
    const here = ok({ placeId: placed(context).placeId });
    const isFree = (await studies.idIn(channelId)) === undefined && !(await games.ongoing(channelId));
    if (isFree && ownerId !== interaction.client.user.id) return here;
    const other = beside(isPrivate || !parentId ? undefined : await channels.find(parentId));
    return other.ok || !isFree ? other : here;
  }

  private async house(
    context: Context,
    study: Study,
    { parent, placeId }: Site,
  ): Promise<Result<Study, string>> {
    const { studies, channels } = this.parts;
    let threadId = context.channelId;
    try {
      if (parent)
        threadId = await channels.openThread(
          parent,
          null,
          context.reader.say('study-thread-name', { name: study.name }),
        );
    } catch (error) {
      const wait = retryAfterOf(error);
      if (wait !== undefined)
        return refuse(context.reader.say('study-thread-wait', { duration: context.reader.duration(wait) }));
      if (!isFinalRefusal(error)) throw error;
      return refuse(noThreadText(context.reader, messageOf(error)));
    }
    const attached = await studies.attach(study.id, threadId, placeId);
    return attached.ok ? attached : refuse(studyRefusalText(context.reader, attached.refusal));
  }

  private async show(context: Context, study: Study, notes: readonly string[]): Promise<void> {
    const { boards } = this.parts;
    const { reader, channelId, reply } = context;
    if (study.threadId === channelId) {
      await boards.inTurn(study.id, () => boards.post(context, study, openedNews(reader, study)));
      if (notes.length > 0) await reply.confirm(lines(...notes));
      return;
    }
    await boards.catchUp(study.id);
    await reply.confirm(lines(whereText(reader, study, true), ...notes));
  }
}
