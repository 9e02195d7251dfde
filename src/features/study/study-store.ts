import { LRUCache } from 'lru-cache';
import type { Database, Transaction } from '../../db/database.js';
import type { Prisma, Study as StudyRow } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import type { Shards } from '../../support/shards.js';
import { restoreGame } from './stored-game.js';
import type { Study, StudyGame, StudyHead } from './study.js';

/** In moves. A tree takes about 300 bytes for each. */
const CACHED_MOVES = 30_000;
/** So that a tree of few moves and long comments counts too. */
const LEAST_WEIGHT = 500;

/** The rows of studies. Trees that are in use are kept in memory, under the version that they were read at. */
export class StudyStore {
  private readonly trees = new LRUCache<number, { version: number; game: StudyGame }>({
    maxSize: CACHED_MOVES,
    sizeCalculation: ({ game }) => Math.max(game.tree.nodes.size, LEAST_WEIGHT),
  });

  constructor(private readonly db: Database) {}

  async read(id: number, tx: Transaction = this.db): Promise<Study | undefined> {
    for (;;) {
      const row = await tx.study.findUnique({ where: { id } });
      if (!row) return undefined;
      const known = this.trees.get(id);
      if (known?.version === row.treeVersion) return { ...headOf(row), game: known.game };
      const stored = await tx.studyTree.findUnique({ where: { studyId: id } });
      if (!stored) return undefined;
      // Otherwise an edit came between the two reads.
      if (stored.version === row.treeVersion)
        return this.remember({ ...headOf(row), game: restoreGame(stored.content) });
    }
  }

  /** Only for what has been committed. */
  remember(study: Study): Study {
    this.trees.set(study.id, { version: study.treeVersion, game: study.game });
    return study;
  }

  forget(id: number): void {
    this.trees.delete(id);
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

  /** False if another write came first. `content` is the stored game, if that has changed. */
  async write(tx: Transaction, study: Study, content: string | undefined): Promise<boolean> {
    const { id, name, editors, cursor, isFlipped, version, treeVersion, boardOwedAt, changedAt } = study;
    const { count } = await tx.study.updateMany({
      where: { id, version: version - 1 },
      data: {
        name,
        isOpen: editors.isEveryone,
        editorRoleId: editors.roleId,
        editorIds: editors.memberIds.join(' '),
        cursor,
        isFlipped,
        version,
        treeVersion,
        boardOwedAt,
        changedAt,
      },
    });
    if (count > 0 && content !== undefined)
      await tx.studyTree.updateMany({ where: { studyId: id }, data: { version: treeVersion, content } });
    return count > 0;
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
  async boardShown({ id, version, threadId }: StudyHead, boardMessageId: string | null): Promise<void> {
    const { study } = this.db;
    const where = { id, threadId };
    const cleared = await study.updateMany({
      where: { ...where, version },
      data: { boardMessageId, boardOwedAt: null },
    });
    if (cleared.count === 0) await study.updateMany({ where, data: { boardMessageId } });
  }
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
    editors: { isEveryone: isOpen, roleId: editorRoleId, memberIds: editorIds.split(' ').filter(Boolean) },
    boardOwedAt: boardOwedAt === null ? null : Number(boardOwedAt),
    changedAt: Number(changedAt),
  };
}
