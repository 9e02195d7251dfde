import { writeTreePgn } from '../../chess/notation/pgn-tree-writer.js';
import { commentsOf } from '../../chess/tree/move-tree.js';
import { keyOf, partsOf } from '../../chess/tree/tree-change.js';
import { withoutComments } from '../../chess/tree/tree-edits.js';
import type { Transaction } from '../../db/database.js';
import { ANONYMOUS } from '../../game/seat.js';
import type { PersonalData } from '../../service/personal-data.js';
import { backgroundStep, inBackground } from '../../support/background-step.js';
import { moveNotation } from '../../text/move-names.js';
import { capitalised } from '../../text/phrases.js';
import type { Core } from '../core-parts.js';
import { creditsWithout } from './credits.js';
import { storeGame } from './stored-game.js';
import type { Studies } from './studies.js';
import type { Study, StudyGame, StudyHead } from './study.js';
import { headOf, type StudyStore } from './study-store.js';
import type { UndoLog } from './undo-log.js';

interface Parts extends Core<'db' | 'tasks'> {
  readonly store: StudyStore;
  readonly undoLog: UndoLog;
  readonly studies: Studies;
}

/** A member's studies go whole. From others' go their comments, also deleted ones, and all that names them. */
export function studyData({ db, store, undoLog, studies, tasks }: Parts): PersonalData {
  /** For the watchers, who are told once the steps have been committed. */
  const touched = new Map<string, StudyHead[]>();

  async function* described<T>(
    ids: readonly number[],
    describe: (study: Study) => T | Promise<T>,
  ): AsyncGenerator<T> {
    for (const id of ids) {
      const study = await backgroundStep(() => store.read(id));
      if (study) yield await describe(study);
    }
  }

  async function eraseOne(tx: Transaction, userId: string): Promise<StudyHead | 'nothing' | undefined> {
    const own = await tx.study.findFirst({ where: { ownerId: userId } });
    if (own) {
      await store.remove(tx, own.id);
      return headOf(own);
    }
    const named = await tx.studyMember.findFirst({ where: { userId } });
    if (!named) return 'nothing';
    const before = await store.read(named.studyId, tx);
    if (before) {
      const after = studies.nextVersion(before, without(before, userId, named.side));
      // After another member's edit, the next step tries again.
      if (!(await store.write(tx, after, storeGame(after.game)))) return undefined;
    }
    await undoLog.eraseMember(tx, named.studyId, userId);
    await tx.studyMember.deleteMany({ where: { studyId: named.studyId, userId } });
    return before;
  }

  return {
    async export(userId) {
      const own = await db.study.findMany({ where: { ownerId: userId }, select: { id: true } });
      const named = await db.studyMember.findMany({ where: { userId } });
      return {
        studies: described(
          own.map(({ id }) => id),
          async ({ id, guildId, name, game }) => ({
            study: id,
            server: guildId,
            name,
            pgn: await inBackground(writeTreePgn(game)),
          }),
        ),
        partInStudies: described(
          named.map(({ studyId }) => studyId),
          async ({ id, editors, game: { tree, credits } }) => ({
            study: id,
            isNamedEditor: editors.memberIds.includes(userId),
            playedAs: named.find(({ studyId }) => studyId === id)?.side,
            comments: [...tree.nodes.values()].flatMap((node) =>
              commentsOf(node)
                .filter(({ author }) => author?.id === userId)
                .map(({ text }) => ({ on: moveNotation(tree, node) ?? 'the start', text })),
            ),
            deletedComments: await undoLog.deletedComments(id, userId),
            added: [...tree.nodes.values()].flatMap((node) =>
              partsOf(tree, node)
                .filter((part) => credits?.[keyOf(part)] === userId)
                .map(({ kind }) => ({ on: moveNotation(tree, node) ?? 'the start', kind })),
            ),
          }),
        ),
      };
    },
    async eraseSome(tx, userId) {
      const erased = await eraseOne(tx, userId);
      if (erased === 'nothing') return 0;
      if (erased) touched.set(userId, [...(touched.get(userId) ?? []), erased]);
      return 1;
    },
    forget(userId) {
      const heads = touched.get(userId) ?? [];
      touched.delete(userId);
      const tellWatchers = async (): Promise<void> => {
        for (const head of heads) await backgroundStep(() => studies.changedElsewhere(head));
      };
      tasks.run("Showing the studies that have lost a member's part", tellWatchers());
    },
  };
}

function without(study: Study, userId: string, side: string | null): Study {
  const { editors, game } = study;
  const cleaned: StudyGame = {
    ...game,
    credits: creditsWithout(game.credits, userId),
    tags: { ...game.tags, ...(side && { [capitalised(side)]: ANONYMOUS.name }) },
    tree: withoutComments(game.tree, ({ author }) => author?.id === userId),
  };
  return {
    ...study,
    game: cleaned,
    editors: { ...editors, memberIds: editors.memberIds.filter((id) => id !== userId) },
  };
}
