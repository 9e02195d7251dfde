// A study's list of chapters, and the edits of that list. All of it is pure.

import { oneLine } from '../../chess/notation/pgn-comment.js';
import { ROOT } from '../../chess/tree/move-tree.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { mayDeleteLine, overLimit } from './apply-edit.js';
import {
  type Chapter,
  type ChapterEdit,
  mayEdit,
  type NewChapter,
  openChapter,
  type Study,
  type StudyActor,
  type StudyHead,
} from './study.js';
import { STUDY_LIMITS, type StudyRefusal } from './values.js';

/** The list as an edit leaves it, with the trees that come and go. */
export interface Rearranged {
  readonly head: StudyHead;
  readonly added?: readonly { readonly chapter: number; readonly content: string }[];
  readonly removed?: number;
}

type Applied = Result<Rearranged, StudyRefusal>;

/** The list, with what has been done in the open chapter since it was opened. */
export function chaptersOf({ chapters, chapter, cursor, isFlipped, treeVersion }: StudyHead): Chapter[] {
  return chapters.map((one) => (one.id === chapter ? { ...one, cursor, isFlipped, treeVersion } : one));
}

/** The same study, open at another of its chapters. The shared board stays where it is. */
export function turnedTo(head: StudyHead, id: number): StudyHead | undefined {
  const chapters = chaptersOf(head);
  const chapter = chapters.find((one) => one.id === id);
  if (!chapter) return undefined;
  const { cursor, isFlipped, treeVersion } = chapter;
  return { ...head, chapters, chapter: id, cursor, isFlipped, treeVersion };
}

export function withOpenChapter<Head extends StudyHead>(head: Head, changes: Partial<Chapter>): Head {
  return {
    ...head,
    chapters: head.chapters.map((one) => (one.id === head.chapter ? { ...one, ...changes } : one)),
  };
}

export function listed(seeds: readonly NewChapter[], firstId: number, addedBy?: string): Chapter[] {
  return seeds.map(({ content, ...chapter }, index) => ({
    ...chapter,
    id: firstId + index,
    treeVersion: 1,
    bytes: Buffer.byteLength(content),
    addedBy,
  }));
}

/** The limit that a study of these chapters would pass, if any. */
export function limitPassedBy(
  chapters: readonly Pick<Chapter, 'bytes'>[],
): 'chapters' | 'allKilobytes' | undefined {
  if (chapters.length > STUDY_LIMITS.chapters) return 'chapters';
  const bytes = chapters.reduce((sum, one) => sum + one.bytes, 0);
  return bytes > STUDY_LIMITS.allKilobytes * 1000 ? 'allKilobytes' : undefined;
}

/** `study` is open at the chapter that the edit is about. */
export function applyChapterEdit(study: Study, actor: StudyActor, edit: ChapterEdit): Applied {
  if (!mayEdit(study, actor)) return refuse({ code: 'not-an-editor' });
  const memberId = actor.member.id;
  switch (edit.type) {
    case 'open-chapter':
      return study.chapter === study.sharedChapter
        ? refuse({ code: 'unchanged' })
        : ok({ head: shownAt(study, study.chapter) });
    case 'add-chapters':
      return add(study, memberId, edit.chapters);
    case 'rename-chapter':
      return rename(study, memberId, oneLine(edit.name));
    case 'remove-chapter':
      return remove(study, memberId, edit.seen);
  }
}

/** The owner may remove any chapter but the last, and an editor one that is all their own work. */
export function whyNotRemoved(study: Study, memberId: string): StudyRefusal | undefined {
  if (study.chapters.length === 1) return { code: 'only-chapter' };
  return isKeeper(study, memberId) && mayDeleteLine(study, memberId, ROOT)
    ? undefined
    : { code: 'others-chapter' };
}

function isKeeper(study: Study, memberId: string): boolean {
  return memberId === study.ownerId || memberId === openChapter(study).addedBy;
}

function shownAt(head: StudyHead, chapter: number): StudyHead {
  return { ...turnedTo(head, chapter)!, sharedChapter: chapter };
}

function add(study: Study, memberId: string, seeds: readonly NewChapter[]): Applied {
  const first = study.nextChapter;
  if (seeds.some(({ name }) => name.length > STUDY_LIMITS.nameLength)) return overLimit('nameLength');
  const chapters = [
    ...study.chapters,
    ...listed(seeds, first, memberId === study.ownerId ? undefined : memberId),
  ];
  const limit = limitPassedBy(chapters);
  if (limit) return overLimit(limit);
  return ok({
    head: shownAt({ ...study, chapters, nextChapter: first + seeds.length }, first),
    added: seeds.map(({ content }, index) => ({ chapter: first + index, content })),
  });
}

function rename(study: Study, memberId: string, name: string): Applied {
  if (!isKeeper(study, memberId)) return refuse({ code: 'others-chapter' });
  if (!name) return refuse({ code: 'empty-text' });
  if (name.length > STUDY_LIMITS.nameLength) return overLimit('nameLength');
  if (name === openChapter(study).name) return refuse({ code: 'unchanged' });
  return ok({ head: shownAt(withOpenChapter(study, { name }), study.sharedChapter) });
}

function remove(study: Study, memberId: string, seen: number): Applied {
  const refusal = whyNotRemoved(study, memberId);
  if (refusal) return refuse(refusal);
  if (seen !== study.treeVersion) return refuse({ code: 'chapter-edited' });
  const index = study.chapters.findIndex(({ id }) => id === study.chapter);
  const chapters = study.chapters.toSpliced(index, 1);
  const neighbour = chapters[index] ?? chapters[index - 1]!;
  const shared = study.chapter === study.sharedChapter ? neighbour.id : study.sharedChapter;
  return ok({ head: shownAt({ ...study, chapters }, shared), removed: study.chapter });
}
