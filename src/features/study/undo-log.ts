import { z } from 'zod';
import type { NodeId } from '../../chess/tree/move-tree.js';
import type { TreeChange } from '../../chess/tree/tree-change.js';
import type { Database, PersonalTransaction, Transaction } from '../../db/database.js';
import type { StudyUndo } from '../../db/generated/sqlite/client.js';
import { creditsWithout } from './credits.js';
import { COMMENT, CREDITS, SHAPE } from './stored-game.js';
import { type Credits, type StudyHead } from './study.js';
import { UNDO_DEPTH } from './values.js';

/** All that is needed to take an edit back. */
export interface PastEdit extends TreeChange {
  /** Whose the removed parts were. */
  readonly credits: Credits;
  /** Where the shared board stood before it, and after. */
  readonly cursors: readonly [NodeId, NodeId];
}

export interface LoggedEdit extends PastEdit {
  readonly version: number;
}

const PLACE = { at: z.int(), index: z.int() };
const IN_NOTES = { ...PLACE, side: z.enum(['lead', 'notes']) };

const PAST_EDIT = z.object({
  added: z.array(z.string()),
  removed: z.array(
    z.discriminatedUnion('kind', [
      z.object({ ...PLACE, kind: z.literal('move'), parent: z.int(), move: z.string(), san: z.string() }),
      z.object({ ...PLACE, kind: z.literal('mark'), nag: z.int() }),
      z.object({ ...IN_NOTES, kind: z.literal('comment'), comment: COMMENT }),
      z.object({ ...IN_NOTES, kind: z.literal('shape'), shape: SHAPE }),
      z.object({ ...IN_NOTES, kind: z.literal('command'), command: z.string() }),
    ]),
  ),
  reordered: z.array(z.object({ at: z.int(), children: z.array(z.int()) })),
  nextId: z.int(),
  credits: CREDITS,
  cursors: z.tuple([z.int(), z.int()]),
});

const LATEST_FIRST = { version: 'desc' } as const;

/** The edits that can be taken back. Each member's last ones are kept, so nobody can push another's out. */
export class UndoLog {
  constructor(private readonly db: Database) {}

  /** Those of the open chapter, latest first: anyone's for the owner, and their own for others. */
  async *openTo({ id: studyId, chapter, ownerId }: StudyHead, memberId: string): AsyncGenerator<LoggedEdit> {
    const whose = { studyId, chapter, userId: memberId === ownerId ? undefined : memberId };
    for (let version: { lt: number } | undefined; ; ) {
      const row: StudyUndo | null = await this.db.studyUndo.findFirst({
        where: { ...whose, version },
        orderBy: LATEST_FIRST,
      });
      if (!row) return;
      yield editOf(row);
      version = { lt: row.version };
    }
  }

  /** In the transaction that stores the edit. */
  async add(
    tx: PersonalTransaction,
    { id: studyId, chapter, version }: StudyHead,
    userId: string,
    edit: PastEdit,
  ): Promise<void> {
    const where = { studyId, userId };
    await tx.studyUndo.create({ data: { ...where, chapter, version, change: JSON.stringify(edit) } });
    const old = await tx.studyUndo.findFirst({
      where,
      orderBy: LATEST_FIRST,
      skip: UNDO_DEPTH,
      select: { version: true },
    });
    if (old) await tx.studyUndo.deleteMany({ where: { ...where, version: { lte: old.version } } });
  }

  /** In the transaction that takes it back. */
  async drop(tx: Transaction, studyId: number, version: number): Promise<void> {
    await tx.studyUndo.deleteMany({ where: { studyId, version } });
  }

  /** A member's comments that have been deleted, and that an undo could bring back. */
  async deletedComments(studyId: number, userId: string): Promise<string[]> {
    return (await naming(this.db, studyId, userId))
      .flatMap((row) => editOf(row).removed)
      .flatMap((part) =>
        part.kind === 'comment' && part.comment.author?.id === userId ? part.comment.text : [],
      );
  }

  /** Takes out a member's edits, and their words and credits from the edits of others, which can still be taken back. */
  async eraseMember(tx: Transaction, studyId: number, userId: string): Promise<void> {
    await tx.studyUndo.deleteMany({ where: { studyId, userId } });
    for (const row of await naming(tx, studyId, userId)) {
      const { version, ...edit } = editOf(row);
      const cleaned: PastEdit = {
        ...edit,
        removed: edit.removed.filter((part) => part.kind !== 'comment' || part.comment.author?.id !== userId),
        credits: creditsWithout(edit.credits, userId),
      };
      await tx.studyUndo.updateMany({
        where: { studyId, version },
        data: { change: JSON.stringify(cleaned) },
      });
    }
  }
}

function naming(tx: Transaction, studyId: number, userId: string): Promise<StudyUndo[]> {
  return tx.studyUndo.findMany({ where: { studyId, change: { contains: `"${userId}"` } } });
}

function editOf({ version, change }: StudyUndo): LoggedEdit {
  return { ...PAST_EDIT.parse(JSON.parse(change)), version };
}
