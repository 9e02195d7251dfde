import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Database, Transaction } from '../../db/database.js';
import type { Prisma, Study as StudyRow } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import { backgroundStep } from '../../support/background-step.js';
import type { Shards } from '../../support/shards.js';
import { chaptersOf, type Rearranged, turnedTo } from './chapters.js';
import { restoreGame } from './stored-game.js';
import type { Study, StudyGame, StudyHead } from './study.js';

/** In moves. A tree takes about 300 bytes for each. */
const CACHED_MOVES = 30_000;
/** So that a tree of few moves and long comments counts too. */
const LEAST_WEIGHT = 500;

/** The shared board's chapter needs only its id here, since the row has the rest. */
const CHAPTERS = z.array(
  z.object({
    id: z.int(),
    name: z.string().default(''),
    cursor: z.int().default(0),
    isFlipped: z.boolean().default(false),
    treeVersion: z.int().default(1),
    bytes: z.int().default(0),
    addedBy: z.string().optional(),
  }),
);

/** The rows of studies. Trees that are in use are kept in memory, under the version that they were read at. */
export class StudyStore {
  private readonly trees = new LRUCache<string, { version: number; game: StudyGame }>({
    maxSize: CACHED_MOVES,
    sizeCalculation: ({ game }) => Math.max(game.tree.nodes.size, LEAST_WEIGHT),
  });

  constructor(private readonly db: Database) {}

  /** Open at that chapter, or else at the shared board's. Undefined if either is gone. */
  async read(
    id: number,
    { chapter, tx = this.db }: { chapter?: number | undefined; tx?: Transaction } = {},
  ): Promise<Study | undefined> {
    for (let missingAt: number | undefined; ; ) {
      const row = await tx.study.findUnique({ where: { id } });
      const head = row && turnedTo(headOf(row), chapter ?? row.chapter);
      if (!head || head.version === missingAt) return undefined;
      const known = this.trees.get(keyOf(head));
      if (known?.version === head.treeVersion) return { ...head, game: known.game };
      const stored = await tx.studyTree.findFirst({ where: { studyId: id, chapter: head.chapter } });
      if (stored?.version === head.treeVersion)
        return this.remember({ ...head, game: restoreGame(stored.content) });
      // An edit came between the two reads, or the study is being erased.
      if (!stored) missingAt = head.version;
    }
  }

  /** The study open at each of its chapters in turn. Each is a background step, so this must not be called in one. */
  async eachChapter(id: number): Promise<Study[]> {
    const [head] = await this.heads({ id }, 1);
    const found: Study[] = [];
    for (const { id: chapter } of head?.chapters ?? []) {
      const study = await backgroundStep(() => this.read(id, { chapter }));
      if (study) found.push(study);
    }
    return found;
  }

  /** Only for what has been committed. */
  remember(study: Study): Study {
    this.trees.set(keyOf(study), { version: study.treeVersion, game: study.game });
    return study;
  }

  forget({ id, chapters }: StudyHead): void {
    for (const { id: chapter } of chapters) this.trees.delete(keyOf({ id, chapter }));
  }

  /** Asked before every move in a thread. */
  async idIn(threadId: string): Promise<number | undefined> {
    const [row] = await this.db.$plain.select<{ id: unknown }>(
      'SELECT "id" FROM "Study" WHERE "threadId" = ?',
      threadId,
    );
    return row && Number(row.id);
  }

  /** The last to have changed come first. */
  async heads(where: Prisma.StudyWhereInput, take: number): Promise<StudyHead[]> {
    const orderBy = [{ changedAt: 'desc' }, { id: 'desc' }] as const;
    return (await this.db.study.findMany({ where, orderBy: [...orderBy], take })).map(headOf);
  }

  /** False if another write came first. `content` is the open chapter's stored game, if that has changed. */
  async write(tx: Transaction, study: Study, content: string | undefined): Promise<boolean> {
    const { id, name, editors, nextChapter, version, boardOwedAt, changedAt } = study;
    const { chapter, cursor, isFlipped, treeVersion } = turnedTo(study, study.sharedChapter)!;
    const { count } = await tx.study.updateMany({
      where: { id, version: version - 1 },
      data: {
        name,
        isOpen: editors.isEveryone,
        editorRoleId: editors.roleId,
        editorIds: editors.memberIds.join(' '),
        chapters: JSON.stringify(chaptersOf(study)),
        chapter,
        nextChapter,
        cursor,
        isFlipped,
        version,
        treeVersion,
        boardOwedAt,
        changedAt,
      },
    });
    if (count > 0 && content !== undefined)
      await tx.studyTree.updateMany({
        where: { studyId: id, chapter: study.chapter },
        data: { version: study.treeVersion, content },
      });
    return count > 0;
  }

  /** In the transaction that writes the list of chapters. */
  async writeTrees(
    tx: Transaction,
    studyId: number,
    { added = [], removed }: Omit<Rearranged, 'head'>,
  ): Promise<void> {
    for (const tree of added)
      await tx.studyTree.create({ data: { ...tree, studyId, version: 1 }, select: { chapter: true } });
    if (removed === undefined) return;
    await tx.studyTree.deleteMany({ where: { studyId, chapter: removed } });
    await tx.studyUndo.deleteMany({ where: { studyId, chapter: removed } });
  }

  async remove(tx: Transaction, id: number): Promise<void> {
    await tx.study.deleteMany({ where: { id } });
    await tx.studyTree.deleteMany({ where: { studyId: id } });
    await tx.studyMember.deleteMany({ where: { studyId: id } });
    await tx.studyUndo.deleteMany({ where: { studyId: id } });
    await tx.liveLink.deleteMany({ where: { kind: 'study', targetId: id } });
  }

  /** The studies of a deleted thread, channel or server are kept, to be opened again. */
  async detach(place: { guildId: string } | { channelId: string }): Promise<void> {
    const { db } = this;
    const data = { threadId: null, boardMessageId: null, boardOwedAt: null };
    const where = 'guildId' in place ? { guildId: place.guildId } : { threadId: place.channelId };
    await db.study.updateMany({ where, data });
  }

  async owedBoards(now: number, shards: Shards, except: readonly number[]): Promise<number[]> {
    return (
      await dueIds(this.db, { table: 'Study', id: 'id', column: 'boardOwedAt', except }, now, shards)
    ).map(Number);
  }

  /** This message shows this version. The board stays owed if there has been an edit since. */
  async boardShown({ id, version, threadId }: StudyHead, boardMessageId: string): Promise<void> {
    const { study } = this.db;
    const where = { id, threadId };
    const cleared = await study.updateMany({
      where: { ...where, version },
      data: { boardMessageId, boardOwedAt: null },
    });
    if (cleared.count === 0) await study.updateMany({ where, data: { boardMessageId } });
  }
}

function keyOf({ id, chapter }: Pick<StudyHead, 'id' | 'chapter'>): string {
  return `${id} ${chapter}`;
}

export function headOf(row: StudyRow): StudyHead {
  const {
    shardKey: _shardKey,
    viewed: _viewed,
    isOpen,
    editorRoleId,
    editorIds,
    boardOwedAt,
    changedAt,
    ...plain
  } = row;
  return {
    ...plain,
    chapters: CHAPTERS.parse(JSON.parse(row.chapters)),
    sharedChapter: row.chapter,
    editors: { isEveryone: isOpen, roleId: editorRoleId, memberIds: editorIds.split(' ').filter(Boolean) },
    boardOwedAt: boardOwedAt === null ? null : Number(boardOwedAt),
    changedAt: Number(changedAt),
  };
}
