import { commentsOf } from '../../chess/tree/move-tree.js';
import { keyOf, partsOf } from '../../chess/tree/tree-change.js';
import { withoutComments } from '../../chess/tree/tree-edits.js';
import type { Transaction } from '../../db/database.js';
import type { StudyMember } from '../../db/generated/sqlite/client.js';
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
import { writeStudyPgn } from './study-pgn.js';
import { headOf, type StudyStore } from './study-store.js';
import type { UndoLog } from './undo-log.js';
import { FIRST_CHAPTER } from './values.js';

interface Parts extends Core<'db' | 'tasks'> {
  readonly store: StudyStore;
  readonly undoLog: UndoLog;
  readonly studies: Studies;
}

/** A member's studies go whole. From others' go their comments, also deleted ones, and all that names them. */
export function studyData({ db, store, undoLog, studies, tasks }: Parts): PersonalData {
  /** For the watchers, who are told once the steps have been committed. */
  const touched = new Map<string, Map<number, StudyHead>>();

  async function* described<T>(
    ids: readonly number[],
    describe: (head: StudyHead, chapters: readonly Study[]) => T | Promise<T>,
  ): AsyncGenerator<T> {
    for (const id of ids) {
      const chapters = await store.eachChapter(id);
      if (chapters[0]) yield await describe(chapters[0], chapters);
    }
  }

  /** Cleans one chapter, so that a step is short. Returns whether there was one to clean. */
  async function eraseFromAChapter(
    tx: Transaction,
    { studyId, userId, side }: StudyMember,
  ): Promise<boolean> {
    const naming = [{ content: { contains: `"${userId}"` } }, ...(side ? [{ chapter: FIRST_CHAPTER }] : [])];
    for (const { chapter } of await tx.studyTree.findMany({
      where: { studyId, OR: naming },
      select: { chapter: true },
    })) {
      const before = await store.read(studyId, { chapter, tx });
      if (!before) continue;
      // Only the first chapter can be a game of this server.
      const game = without(before.game, userId, chapter === FIRST_CHAPTER ? side : null);
      const content = storeGame(game);
      if (content === storeGame(before.game)) continue;
      // After another member's edit, the next step tries again.
      await store.write(tx, studies.nextVersion({ ...before, game }, true), content);
      return true;
    }
    return false;
  }

  async function eraseOne(tx: Transaction, userId: string): Promise<StudyHead | 'nothing' | undefined> {
    const own = await tx.study.findFirst({ where: { ownerId: userId } });
    if (own) {
      await store.remove(tx, own.id);
      return headOf(own);
    }
    const named = await tx.studyMember.findFirst({ where: { userId } });
    if (!named) return 'nothing';
    const before = await store.read(named.studyId, { tx });
    if (before) {
      if (await eraseFromAChapter(tx, named)) return before;
      if (!(await store.write(tx, studies.nextVersion(unnamed(before, userId), false), undefined)))
        return undefined;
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
          async ({ id, guildId, name }, chapters) => ({
            study: id,
            server: guildId,
            name,
            pgn: await inBackground(writeStudyPgn(chapters, name)),
          }),
        ),
        partInStudies: described(
          named.map(({ studyId }) => studyId),
          async ({ id, editors, chapters: list }, chapters) => ({
            study: id,
            isNamedEditor: editors.memberIds.includes(userId),
            playedAs: named.find(({ studyId }) => studyId === id)?.side,
            chaptersAdded: list.filter(({ addedBy }) => addedBy === userId).map(({ name }) => name),
            deletedComments: await undoLog.deletedComments(id, userId),
            ...(await inBackground(partsBy(userId, chapters))),
          }),
        ),
      };
    },
    async eraseSome(tx, userId) {
      const erased = await eraseOne(tx, userId);
      if (erased === 'nothing') return 0;
      if (erased) touched.set(userId, new Map(touched.get(userId)).set(erased.id, erased));
      return 1;
    },
    forget(userId) {
      const heads = touched.get(userId)?.values() ?? [];
      touched.delete(userId);
      const tellWatchers = async (): Promise<void> => {
        for (const head of heads) await backgroundStep(() => studies.changedElsewhere(head));
      };
      tasks.run("Showing the studies that have lost a member's part", tellWatchers());
    },
  };
}

function* partsBy(
  userId: string,
  chapters: readonly Study[],
): Generator<void, Record<'comments' | 'added', object[]>> {
  const comments: object[] = [];
  const added: object[] = [];
  for (const [index, { game }] of chapters.entries()) {
    const { tree, credits } = game;
    for (const node of tree.nodes.values()) {
      const where = {
        ...(chapters.length > 1 && { chapter: index + 1 }),
        on: moveNotation(tree, node) ?? 'the start',
      };
      for (const { author, text } of commentsOf(node))
        if (author?.id === userId) comments.push({ ...where, text });
      for (const part of partsOf(tree, node))
        if (credits?.[keyOf(part)] === userId) added.push({ ...where, kind: part.kind });
    }
    yield;
  }
  return { comments, added };
}

function without(game: StudyGame, userId: string, side: string | null): StudyGame {
  return {
    ...game,
    credits: game.credits && creditsWithout(game.credits, userId),
    tags: { ...game.tags, ...(side && { [capitalised(side)]: ANONYMOUS.name }) },
    tree: withoutComments(game.tree, ({ author }) => author?.id === userId),
  };
}

/** A chapter that they added stays, as their moves do, and is then the owner's. */
function unnamed(study: Study, userId: string): Study {
  const { editors, chapters } = study;
  return {
    ...study,
    chapters: chapters.map((one) => (one.addedBy === userId ? { ...one, addedBy: undefined } : one)),
    editors: { ...editors, memberIds: editors.memberIds.filter((id) => id !== userId) },
  };
}
