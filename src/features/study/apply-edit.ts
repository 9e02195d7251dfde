import { oneLine } from '../../chess/notation/pgn-comment.js';
import { NESTING_LIMIT } from '../../chess/notation/pgn-game.js';
import {
  type Comment,
  commentsOf,
  historyAt,
  type MoveTree,
  moveCount,
  type NodeId,
  nestingOf,
  nodeAt,
  pathTo,
  ROOT,
  subtree,
} from '../../chess/tree/move-tree.js';
import { isLegalStep } from '../../chess/tree/step.js';
import {
  changeBetween,
  type Part,
  partsOf,
  type TreeChange,
  withUndone,
} from '../../chess/tree/tree-change.js';
import {
  withComment,
  withNag,
  withoutComments,
  withoutLine,
  withoutNags,
  withoutShapes,
  withPromoted,
  withShapes,
  withStep,
} from '../../chess/tree/tree-edits.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { creditsAfter, creditsFor, harmsOthers, mayRemove } from './credits.js';
import {
  type ChapterEdit,
  type Credits,
  type Editors,
  makerOf,
  mayEdit,
  type Study,
  type StudyActor,
  type StudyEdit,
} from './study.js';
import type { PastEdit } from './undo-log.js';
import { STUDY_LIMITS, type StudyRefusal } from './values.js';

type PlainEdit = Exclude<StudyEdit, { type: 'undo' } | ChapterEdit>;
type Applied = Result<Study, StudyRefusal>;
type EditOf<Type extends StudyEdit['type']> = Extract<StudyEdit, { type: Type }>;

/** A study as an edit leaves it and, if its tree has changed, how to take that back. */
export interface Edited {
  readonly study: Study;
  readonly past?: PastEdit;
}

/** Pure. An edit that would change nothing is refused as `unchanged`, so a doubled one does nothing. */
export function applyEdit(study: Study, actor: StudyActor, edit: PlainEdit): Result<Edited, StudyRefusal> {
  const applied = decide(study, actor, edit);
  if (!applied.ok) return applied;
  if (applied.value.game === study.game) return ok({ study: applied.value });
  const memberId = actor.member.id;
  const change = changeBetween(study.game.tree, applied.value.game.tree);
  if (harmsOthers(study, applied.value, change, memberId))
    return refuse({ code: OTHERS_WORK[edit.type] ?? 'others-remark' });
  // A comment has its author with it.
  const isCredited = memberId !== makerOf(study) && edit.type !== 'comment';
  const given = Object.fromEntries(isCredited ? change.added.map((key) => [key, memberId]) : []);
  const credits = creditsFor(study.game.credits, change.removed);
  return ok({
    study: credited(applied.value, change, given),
    past: { ...change, credits, cursors: [study.cursor, applied.value.cursor] },
  });
}

/** Pure. It is refused as `unchanged` if later edits have left nothing of that one. */
export function applyUndo(study: Study, memberId: string, past: PastEdit): Applied {
  const { tree } = study.game;
  const undone = withUndone(tree, past);
  if (undone === tree) return UNCHANGED;
  if (moveCount(undone) > Math.max(STUDY_LIMITS.moves, moveCount(tree))) return overLimit('moves');
  const [from, to] = past.cursors;
  const wayBack = [
    ROOT,
    ...pathTo(tree, study.cursor).map(({ id }) => id),
    ...(study.cursor === to ? [from] : []),
  ];
  const applied = reshaped(
    study,
    undone,
    wayBack.findLast((id) => undone.nodes.has(id)),
  );
  if (!applied.ok) return applied;
  const change = changeBetween(tree, undone);
  return harmsOthers(study, applied.value, change, memberId)
    ? refuse({ code: 'built-upon' })
    : ok(credited(applied.value, change, past.credits));
}

const OTHERS_WORK: Partial<Record<StudyEdit['type'], 'others-line' | 'others-first' | 'not-the-author'>> = {
  delete: 'others-line',
  promote: 'others-first',
  uncomment: 'not-the-author',
};

function credited(study: Study, change: TreeChange, given: Credits): Study {
  return { ...study, game: { ...study.game, credits: creditsAfter(study.game.credits, change, given) } };
}

function decide(study: Study, actor: StudyActor, edit: PlainEdit): Applied {
  if (edit.type === 'rename' || edit.type === 'editors') {
    if (actor.member.id !== study.ownerId) return refuse({ code: 'not-the-owner' });
    return edit.type === 'rename' ? rename(study, edit.name) : setEditors(study, edit);
  }
  // An author may take a comment back even after they have ceased to be an editor.
  if (edit.type !== 'uncomment' && !mayEdit(study, actor)) return refuse({ code: 'not-an-editor' });
  if (edit.type === 'flip')
    return edit.isFlipped === study.isFlipped ? UNCHANGED : ok({ ...study, isFlipped: edit.isFlipped });
  if (!study.game.tree.nodes.has(edit.at)) return refuse({ code: 'move-deleted' });
  return applyAtMove(study, actor, edit);
}

export function mayDeleteComment(study: Study, memberId: string, { author }: Comment): boolean {
  return memberId === study.ownerId || memberId === (author?.id ?? makerOf(study));
}

/** A line takes its remarks with it. */
export function mayDeleteLine(study: Study, memberId: string, at: NodeId): boolean {
  const { tree } = study.game;
  return subtree(tree, at).every((node) =>
    partsOf(tree, node).every((part) => mayRemove(study, memberId, part)),
  );
}

export function overLimit(limit: keyof typeof STUDY_LIMITS): Result<never, StudyRefusal> {
  return refuse({ code: 'study-limit', limit });
}

const UNCHANGED = refuse({ code: 'unchanged' });

function applyAtMove(study: Study, actor: StudyActor, edit: Extract<StudyEdit, { at: NodeId }>): Applied {
  const { tree } = study.game;
  const { at } = edit;
  switch (edit.type) {
    case 'play':
      return play(study, edit);
    case 'go':
      if ((edit.from ?? study.cursor) !== study.cursor) return refuse({ code: 'board-moved' });
      return changed(study, tree, at);
    case 'comment':
      return comment(study, actor, edit);
    case 'uncomment':
      return changed(
        study,
        withoutComments(tree, ({ id }) => id === edit.commentId),
      );
    case 'mark': {
      if (at === ROOT) return refuse({ code: 'needs-a-move' });
      if (edit.nag !== undefined) return changed(study, withNag(tree, at, edit.nag));
      const own = removable(study, actor, at).flatMap((part) => (part.kind === 'mark' ? part.nag : []));
      return changed(study, withoutNags(tree, at, own.length > 0 ? own : undefined));
    }
    case 'draw': {
      const drawn = withShapes(tree, at, edit.shapes);
      return nodeAt(drawn, at).notes.shapes.length > STUDY_LIMITS.shapes
        ? overLimit('shapes')
        : changed(study, drawn);
    }
    case 'erase': {
      const own = removable(study, actor, at).flatMap((part) => (part.kind === 'shape' ? part.shape : []));
      return changed(study, withoutShapes(tree, at, edit.only ?? (own.length > 0 ? own : undefined)));
    }
    case 'promote':
      return reshaped(study, withPromoted(tree, at, edit.toMainLine));
    case 'delete':
      return deleteLine(study, edit);
  }
}

/** To clear a move is to clear one's own remarks. With none there it means all, and is refused if those are others'. */
function removable(study: Study, { member }: StudyActor, at: NodeId): Part[] {
  const { tree } = study.game;
  return partsOf(tree, nodeAt(tree, at)).filter((part) => mayRemove(study, member.id, part));
}

function changed(study: Study, tree: MoveTree, cursor = study.cursor): Applied {
  if (tree !== study.game.tree) return ok({ ...study, cursor, game: { ...study.game, tree } });
  return cursor === study.cursor ? UNCHANGED : ok({ ...study, cursor });
}

/** What is exported must be fit to be read again. */
function reshaped(study: Study, tree: MoveTree, cursor = study.cursor): Applied {
  return nestingOf(tree) > NESTING_LIMIT ? refuse({ code: 'nested-too-deep' }) : changed(study, tree, cursor);
}

function play(study: Study, { at, step, isAside }: EditOf<'play'>): Applied {
  if (!isLegalStep(historyAt(study.game.tree, at).position, step)) return refuse({ code: 'illegal-step' });
  const { tree, node } = withStep(study.game.tree, at, step);
  const cursor = isAside ? study.cursor : node;
  if (tree === study.game.tree) return study.cursor === at ? changed(study, tree, cursor) : UNCHANGED;
  return moveCount(tree) > STUDY_LIMITS.moves ? overLimit('moves') : reshaped(study, tree, cursor);
}

function comment(study: Study, { member }: StudyActor, { at, text: typed }: EditOf<'comment'>): Applied {
  const { tree } = study.game;
  const text = oneLine(typed);
  if (!text) return refuse({ code: 'empty-text' });
  if (text.length > STUDY_LIMITS.commentLength) return overLimit('commentLength');
  if (nodeAt(tree, at).notes.comments.length >= STUDY_LIMITS.comments) return overLimit('comments');
  return changed(study, withComment(tree, at, { text, author: { id: member.id, name: member.name } }));
}

function deleteLine(study: Study, { at, seenNextId }: EditOf<'delete'>): Applied {
  const { tree } = study.game;
  const { parent } = nodeAt(tree, at);
  if (parent === undefined) return refuse({ code: 'needs-a-move' });
  const doomed = subtree(tree, at);
  if (doomed.some((node) => [node, ...commentsOf(node)].some(({ id }) => id >= seenNextId)))
    return refuse({ code: 'line-grown' });
  const rest = withoutLine(tree, at);
  return changed(study, rest, rest.nodes.has(study.cursor) ? study.cursor : parent);
}

function rename(study: Study, typed: string): Applied {
  const name = oneLine(typed);
  if (!name) return refuse({ code: 'empty-text' });
  if (name.length > STUDY_LIMITS.nameLength) return overLimit('nameLength');
  return name === study.name ? UNCHANGED : ok({ ...study, name });
}

function setEditors(study: Study, { who, roleId, add, remove }: EditOf<'editors'>): Applied {
  const base: Editors = who ? { isEveryone: who === 'everyone', roleId: null, memberIds: [] } : study.editors;
  const editors: Editors = {
    isEveryone: base.isEveryone && !roleId && !add,
    roleId: roleId ?? base.roleId,
    memberIds: [...new Set([...base.memberIds, ...(add ? [add] : [])])].filter(
      (id) => id !== remove && id !== study.ownerId,
    ),
  };
  if (editors.memberIds.length > STUDY_LIMITS.editors) return overLimit('editors');
  const keyOf = (one: Editors): string => [one.isEveryone, one.roleId, ...one.memberIds].join();
  return keyOf(editors) === keyOf(study.editors) ? UNCHANGED : ok({ ...study, editors });
}
