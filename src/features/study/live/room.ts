import type { MoveTree } from '../../../chess/tree/move-tree.js';
import { inBackground } from '../../../support/background-step.js';
import { SECOND } from '../../../support/time.js';
import { lookOf } from '../../../web/server/replies.js';
import type { Edge } from '../../edge-parts.js';
import { turnedTo } from '../chapters.js';
import { mayEdit, type Study } from '../study.js';
import { type EditNews, STUDY_LIMITS } from '../values.js';
import type { Follower } from './follower.js';
import type { Seat, StudyMessage } from './protocol.js';
import { inFragments, treeUpdate } from './tree-update.js';

/** When a class comes in together, each member is not told of each other one. */
const COUNT_WAITS = SECOND;

export type StudyRoomParts = Edge<'chat' | 'tasks'>;

/** One study and the pages that are open on it. What they share is serialised once, and sent between other work. */
export class StudyRoom {
  readonly followers = new Set<Follower>();
  private news: StudyMessage['news'] = null;
  private view: Buffer | undefined;
  /** For the present tree, by the tree that a page has. */
  private readonly updates = new Map<MoveTree | undefined, Buffer[]>();
  /** In the order of their turns, so that a run of edits cannot starve the last. */
  private readonly behind = new Set<Follower>();
  private isSending = false;
  private countTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly parts: StudyRoomParts,
    public study: Study,
  ) {}

  /** Reads may finish out of order, so an older study is dropped. */
  take(study: Study, news?: EditNews): void {
    const had = this.study;
    if (study.version < had.version) return;
    // Its pages connect again, and are admitted only if they can see the new place.
    if (study.placeId !== had.placeId) for (const { connection } of this.followers) connection.close('busy');
    const isSameTree = study.chapter === had.chapter && study.treeVersion === had.treeVersion;
    this.study = isSameTree ? { ...study, game: had.game } : study;
    if (!isSameTree) this.updates.clear();
    if (study.version > had.version || news) this.news = news ? { id: study.version, ...news } : null;
    this.showAll();
  }

  add(follower: Follower): void {
    this.followers.add(follower);
    this.recount();
    this.showInTurn([follower]);
  }

  remove(follower: Follower): void {
    this.followers.delete(follower);
    this.behind.delete(follower);
    this.recount();
  }

  /** The study at the chapter that a page is to show. One that is read alone lasts only while it is as it was. */
  seenBy(follower: Follower): Study {
    const { browsing } = follower;
    const head =
      browsing && browsing.chapter !== this.study.chapter
        ? turnedTo(this.study, browsing.chapter)
        : undefined;
    if (browsing && head?.treeVersion === browsing.treeVersion && !mayEdit(head, follower))
      return { ...head, game: browsing.game };
    follower.browsing = undefined;
    return this.study;
  }

  /** Sends one page what it lacks, at once. */
  show(follower: Follower): void {
    const { connection, shown } = follower;
    const study = this.seenBy(follower);
    const {
      chapter,
      game: { tree },
    } = study;
    const isShared = study === this.study;
    const seat = JSON.stringify(this.seatOf(follower));
    const view = isShared ? (this.view ??= serialised(this.viewOf(study))) : serialised(this.viewOf(study));
    const had = shown.chapter === chapter ? shown.tree : undefined;
    if (shown.seat !== seat) connection.sendText(seat);
    if (had !== tree)
      for (const fragment of isShared ? this.updateFrom(had) : messagesFrom(had, tree))
        connection.sendText(fragment);
    if (had !== tree || shown.seat !== seat || !shown.view?.equals(view)) connection.sendText(view);
    Object.assign(shown, { seat, chapter, tree, view });
  }

  private recount(): void {
    this.view = undefined;
    this.countTimer ??= setTimeout(() => this.showAll(), COUNT_WAITS).unref();
  }

  private showAll(): void {
    clearTimeout(this.countTimer);
    this.countTimer = undefined;
    this.view = undefined;
    this.showInTurn(this.followers);
  }

  private showInTurn(followers: Iterable<Follower>): void {
    for (const follower of followers) this.behind.add(follower);
    if (this.isSending) return;
    this.isSending = true;
    this.parts.tasks.run("A study's pages", inBackground(this.sendInTurn()));
  }

  private *sendInTurn(): Generator<void, void> {
    try {
      for (const follower of this.behind) {
        this.behind.delete(follower);
        this.show(follower);
        yield;
      }
    } finally {
      this.isSending = false;
    }
  }

  private updateFrom(had: MoveTree | undefined): Buffer[] {
    const update = this.updates.get(had) ?? messagesFrom(had, this.study.game.tree);
    this.updates.set(had, update);
    return update;
  }

  private viewOf(study: Study): StudyMessage {
    const { name, chapter, sharedChapter, cursor, isFlipped, treeVersion } = study;
    const chapters = study.chapters.map((one) => ({ id: one.id, name: one.name }));
    const followers = new Set([...this.followers].map(({ member }) => member.id)).size;
    return {
      type: 'study',
      name,
      chapters,
      chapter,
      sharedChapter,
      cursor,
      isFlipped,
      treeVersion,
      followers,
      news: chapter === sharedChapter ? this.news : null,
    };
  }

  private seatOf(follower: Follower): Seat {
    const { guildId, threadId, placeId, ownerId } = this.study;
    return {
      type: 'seat',
      ...lookOf(follower, this.parts.chat.linkTo({ guildId, channelId: threadId ?? placeId })),
      memberId: follower.member.id,
      isOwner: follower.member.id === ownerId,
      mayEdit: mayEdit(this.study, follower),
      longestComment: STUDY_LIMITS.commentLength,
    };
  }
}

function messagesFrom(had: MoveTree | undefined, tree: MoveTree): Buffer[] {
  return inFragments(treeUpdate(had, tree)).map(serialised);
}

function serialised(message: object): Buffer {
  return Buffer.from(JSON.stringify(message));
}
