import type { Color } from '../../chess/color.js';
import { isUniqueViolation } from '../../db/database.js';
import type { Prisma } from '../../db/generated/sqlite/client.js';
import { type Audience, seenAmong } from '../../service/audience.js';
import type { MemberRequest, Receipt } from '../../service/member-data.js';
import { inBackground } from '../../support/background-step.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { shardKeyOf } from '../../support/shards.js';
import { SECOND } from '../../support/time.js';
import type { Core } from '../core-parts.js';
import { applyEdit, applyUndo, type Edited, overLimit } from './apply-edit.js';
import { applyChapterEdit, limitPassedBy, listed, type Rearranged, withOpenChapter } from './chapters.js';
import { isTooLarge, restoreGame, storeGame } from './stored-game.js';
import {
  type ChapterEdit,
  isChapterEdit,
  mayEdit,
  maySeeStudy,
  type NewChapter,
  placeOf,
  type Study,
  type StudyActor,
  type StudyChange,
  type StudyEdit,
  type StudyHead,
} from './study.js';
import { writeStudyPgn } from './study-pgn.js';
import { headOf, type StudyStore } from './study-store.js';
import type { UndoLog } from './undo-log.js';
import { FIRST_CHAPTER, STUDY_LIMITS, type StudyRefusal } from './values.js';

export interface StudiesParts extends Core<'db' | 'memberData' | 'log' | 'now'> {
  readonly store: StudyStore;
  readonly undoLog: UndoLog;
}

/** What a study starts from. */
export interface StudySeed {
  /** Empty until one is chosen, if the source has none. */
  readonly name: string;
  /** At least one. */
  readonly chapters: readonly NewChapter[];
  /** The key of the viewed game that it is made from. */
  readonly viewed?: string | undefined;
  /** For a game of this server, with the members whose names are in its tags. */
  readonly source?:
    | {
        readonly gameId: number;
        readonly players: readonly { readonly userId: string; readonly side: Color }[];
      }
    | undefined;
}

/** A study just before an edit, open at the chapter that it was made in, and just after. */
export interface Revision {
  readonly before: Study;
  readonly after: Study;
}

type Decided = Edited & Omit<Rearranged, 'head'> & { readonly undoneVersion?: number };
type Outcome = Result<Study, StudyRefusal>;

/** An edit from the chat is answered with the board. Others wait this long, so that a run of them costs one request. */
const BOARD_WAITS = 2 * SECOND;
/** How many of a server's latest studies are searched for those that a member can see. */
const MOST_SEARCHED = 100;

/** Every study, for any front end. A study's edits are applied one at a time, each to the latest state. */
export class Studies {
  private readonly turns = new KeyedQueues();
  private readonly watchers = new Set<(change: StudyChange) => void>();

  constructor(private readonly parts: StudiesParts) {}

  /** Tells of each change that this process commits, until the function that is returned is called. */
  watch(watcher: (change: StudyChange) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** The only way to open one. To those who may not see it, it does not exist. */
  async readFor(audience: Audience, id: number): Promise<Study | undefined> {
    const study = await this.parts.store.read(id);
    return study && (await maySeeStudy(audience, study)) ? study : undefined;
  }

  /** As `readFor`, open at that chapter, or else at the shared board's. */
  async chapterFor(audience: Audience, id: number, chapter: number | undefined): Promise<Outcome> {
    const study = await this.parts.store.read(id, { chapter });
    if (study && (await maySeeStudy(audience, study))) return ok(study);
    return refuse({ code: (await this.readFor(audience, id)) ? 'chapter-gone' : 'no-study' });
  }

  /** Of a study that has been opened for its reader, with each chapter as a game. `untitled` is no name worth a tag. */
  async pgnOf({ id }: Study, untitled: string): Promise<string> {
    return inBackground(writeStudyPgn(await this.parts.store.eachChapter(id), untitled));
  }

  idIn(threadId: string): Promise<number | undefined> {
    return this.parts.store.idIn(threadId);
  }

  ownedBy({ memberId, guildId }: Required<Audience>): Promise<StudyHead[]> {
    return this.parts.store.heads({ ownerId: memberId, guildId }, STUDY_LIMITS.studies);
  }

  /** The member's own, and then the latest of the others that they can see. */
  async visibleTo(audience: Required<Audience>): Promise<StudyHead[]> {
    const others = await this.latestSeenBy(audience, { ownerId: { not: audience.memberId } });
    return [...(await this.ownedBy(audience)), ...others];
  }

  /** The latest studies of a game that have a thread which this audience can see. */
  async ofGame(audience: Audience, game: { gameId: number } | { viewed: string }): Promise<StudyHead[]> {
    return this.latestSeenBy(audience, { ...game, threadId: { not: null } });
  }

  /** It has no thread until `attach`. */
  async create(
    request: MemberRequest & { guildId: string },
    placeId: string,
    seed: StudySeed,
  ): Promise<Outcome> {
    const { store, memberData, now } = this.parts;
    const { name, viewed, source } = seed;
    const { guildId, member } = request;
    const chapters = listed(seed.chapters, FIRST_CHAPTER);
    const limit = limitPassedBy(chapters);
    if (limit) return overLimit(limit);
    const { cursor, isFlipped, content: first } = seed.chapters[0]!;
    const game = restoreGame(first);
    const list = { chapters: JSON.stringify(chapters), nextChapter: FIRST_CHAPTER + chapters.length };
    const players = source?.players ?? [];
    const created = await memberData.storeFor<Outcome>(
      request,
      async (tx) => {
        const own = { ownerId: member.id, guildId };
        if ((await tx.study.count({ where: own })) >= STUDY_LIMITS.studies) return overLimit('studies');
        const where = { shardKey: shardKeyOf(guildId), placeId, gameId: source?.gameId ?? null, viewed };
        const row = await tx.study.create({
          data: { ...own, ...where, ...list, name, cursor, isFlipped, changedAt: now() },
        });
        const added = seed.chapters.map(({ content }, index) => ({
          chapter: FIRST_CHAPTER + index,
          content,
        }));
        await store.writeTrees(tx, row.id, { added });
        await tx.studyMember.createMany({ data: players.map((player) => ({ studyId: row.id, ...player })) });
        return ok({ ...headOf(row), game });
      },
      players.map(({ userId }) => userId),
    );
    if (created.ok) store.remember(created.value);
    return created;
  }

  /** Gives a study that has no thread this one, whose board is then owed. */
  async attach(id: number, threadId: string, placeId: string): Promise<Outcome> {
    const { db, now } = this.parts;
    try {
      const data = { threadId, placeId, boardMessageId: null, boardOwedAt: now() + BOARD_WAITS };
      await db.study.updateMany({ where: { id, threadId: null }, data });
    } catch (error) {
      if (isUniqueViolation(error)) return refuse({ code: 'thread-taken' });
      throw error;
    }
    const study = await this.parts.store.read(id);
    return study ? ok(study) : refuse({ code: 'no-study' });
  }

  /** The same write records that the chat's board is owed, and how to take the edit back. */
  edit(
    { id, chapter }: Pick<StudyHead, 'id' | 'chapter'>,
    actor: StudyActor,
    edit: StudyEdit,
    receipt?: Receipt,
  ): Promise<Result<Revision, StudyRefusal>> {
    const { store } = this.parts;
    return this.turns.add(String(id), async () => {
      if (await receipt?.isKept()) return refuse({ code: 'unchanged' });
      for (;;) {
        const before = await store.read(id);
        if (!before) return refuse({ code: 'no-study' });
        // A new chapter, like a new name, is the whole study's.
        const isAnywhere = ['add-chapters', 'rename', 'editors'].includes(edit.type);
        const on = isAnywhere || chapter === before.chapter ? before : await store.read(id, { chapter });
        if (!on) return refuse({ code: 'chapter-gone' });
        if (on.version !== before.version) continue;
        const applied = await this.decide(on, actor, edit);
        if (!applied.ok) return applied;
        const isTreeNew = !isChapterEdit(edit) && applied.value.study.game !== before.game;
        let after = this.nextVersion(applied.value.study, isTreeNew);
        const content = isTreeNew ? storeGame(after.game) : undefined;
        if (content) {
          after = withOpenChapter(after, { bytes: Buffer.byteLength(content) });
          const limit = isTooLarge(content) ? 'kilobytes' : limitPassedBy(after.chapters);
          if (limit && GROWING.includes(edit.type)) return overLimit(limit);
        }
        // A deletion of a member's data, perhaps in another process, is the only write that can come first.
        if (!(await this.commit(actor, edit, { ...applied.value, study: after }, content, receipt))) continue;
        if (applied.value.removed) store.forget(before);
        this.tell({ before, after: store.remember(after), made: { by: actor.member, edit, on } });
        return ok({ before: on, after });
      }
    });
  }

  /** Returns it as it last was. */
  delete(id: number, memberId: string): Promise<Outcome> {
    const { db, store } = this.parts;
    return this.turns.add(String(id), async () => {
      const before = await this.parts.store.read(id);
      if (!before) return refuse({ code: 'no-study' });
      if (before.ownerId !== memberId) return refuse({ code: 'not-the-owner' });
      await db.$transaction((tx) => store.remove(tx, id));
      await this.changedElsewhere(before);
      return ok(before);
    });
  }

  /** For a write that was no edit, once it has been committed. */
  async changedElsewhere(before: StudyHead): Promise<void> {
    this.parts.store.forget(before);
    this.tell({ before, after: await this.parts.store.read(before.id) });
  }

  nextVersion(changed: Study, isTreeNew: boolean): Study {
    const version = changed.version + 1;
    const changedAt = this.parts.now();
    return {
      ...changed,
      version,
      changedAt,
      treeVersion: isTreeNew ? version : changed.treeVersion,
      boardOwedAt: changed.threadId === null ? null : (changed.boardOwedAt ?? changedAt + BOARD_WAITS),
    };
  }

  private async latestSeenBy(audience: Audience, where: Prisma.StudyWhereInput): Promise<StudyHead[]> {
    const heads = await this.parts.store.heads({ ...where, guildId: audience.guildId }, MOST_SEARCHED);
    return seenAmong(audience, heads, placeOf);
  }

  private async decide(
    study: Study,
    actor: StudyActor,
    edit: StudyEdit,
  ): Promise<Result<Decided, StudyRefusal>> {
    if (isChapterEdit(edit)) return this.rearrange(study, actor, edit);
    if (study.chapter !== study.sharedChapter) return refuse({ code: 'other-chapter' });
    return edit.type === 'undo' ? this.undo(study, actor, edit.seen) : applyEdit(study, actor, edit);
  }

  /** The study comes back open at the chapter that the shared board is then at. */
  private async rearrange(
    study: Study,
    actor: StudyActor,
    edit: ChapterEdit,
  ): Promise<Result<Decided, StudyRefusal>> {
    const applied = applyChapterEdit(study, actor, edit);
    if (!applied.ok) return applied;
    const { head, ...trees } = applied.value;
    const { chapter } = head;
    const content = trees.added?.[0]?.content;
    const shown =
      content || chapter === study.chapter ? study : await this.parts.store.read(study.id, { chapter });
    if (!shown) return refuse({ code: 'no-study' });
    return ok({ ...trees, study: { ...head, game: content ? restoreGame(content) : shown.game } });
  }

  /** An edit of which later ones have left nothing is passed over. */
  private async undo(
    study: Study,
    actor: StudyActor,
    seen: number | undefined,
  ): Promise<Result<Decided, StudyRefusal>> {
    const memberId = actor.member.id;
    if (!mayEdit(study, actor)) return refuse({ code: 'not-an-editor' });
    if ((seen ?? study.treeVersion) !== study.treeVersion) return refuse({ code: 'undo-stale' });
    for await (const past of this.parts.undoLog.openTo(study, memberId)) {
      const undone = applyUndo(study, memberId, past);
      if (undone.ok) return ok({ study: undone.value, undoneVersion: past.version });
      if (undone.refusal.code !== 'unchanged') return undone;
    }
    return refuse({ code: memberId === study.ownerId ? 'nothing-to-undo' : 'no-own-edit' });
  }

  private commit(
    actor: StudyActor,
    edit: StudyEdit,
    { study, past, undoneVersion, ...trees }: Decided,
    content: string | undefined,
    receipt: Receipt | undefined,
  ): Promise<boolean> {
    const { store, undoLog, memberData } = this.parts;
    const userId = past || trees.added ? actor.member.id : edit.type === 'editors' ? edit.add : undefined;
    return memberData.storeFor(
      actor,
      async (tx) => {
        if (!(await store.write(tx, study, content))) return false;
        await store.writeTrees(tx, study.id, trees);
        await receipt?.keep(tx);
        if (past) await undoLog.add(tx, study, actor.member.id, past);
        if (undoneVersion) await undoLog.drop(tx, study.id, undoneVersion);
        const named = userId && { studyId: study.id, userId };
        if (named)
          await tx.studyMember.upsert({ where: { studyId_userId: named }, create: named, update: {} });
        return true;
      },
      userId && userId !== actor.member.id ? [userId] : [],
    );
  }

  private tell(change: StudyChange): void {
    for (const watcher of this.watchers) {
      try {
        watcher(change);
      } catch (error) {
        this.parts.log.error({ err: error, study: change.before.id }, "A study's watcher failed");
      }
    }
  }
}

const GROWING: readonly StudyEdit['type'][] = ['play', 'comment', 'mark', 'draw', 'undo'];
