// Who added each part of a study. A part that is nobody's is its chapter's maker's, as is all that the chapter began with.

import { commentsOf, nodeAt, subtree } from '../../chess/tree/move-tree.js';
import { keyOf, overtaken, type Part, partsOf, type TreeChange } from '../../chess/tree/tree-change.js';
import { type Credits, makerOf, type Study } from './study.js';

/** The rule: the owner may remove or push aside anything, and others only what they added. */
export function mayRemove(study: Study, memberId: string, part: Part): boolean {
  const { ownerId, game } = study;
  const addedBy = part.kind === 'comment' ? part.comment.author?.id : game.credits?.[keyOf(part)];
  return memberId === ownerId || memberId === (addedBy ?? makerOf(study));
}

/** Whether a change removes what is not this member's to remove, or puts another line before it. */
export function harmsOthers(
  before: Study,
  after: Study,
  { removed, reordered }: TreeChange,
  memberId: string,
): boolean {
  if (memberId === before.ownerId) return false;
  const { tree } = before.game;
  const demoted = reordered
    .flatMap(({ at, children }) => overtaken(children, nodeAt(after.game.tree, at).children))
    .flatMap((id) => subtree(tree, id));
  const harmed = [...removed, ...demoted.flatMap((node) => partsOf(tree, node))];
  return harmed.some((part) => !mayRemove(before, memberId, part));
}

/** Of the open chapter. */
export function isOwnersAlone(study: Study): boolean {
  const { ownerId, gameId, game } = study;
  const comments = [...game.tree.nodes.values()].flatMap(commentsOf);
  const isAnyOthers = comments.some(({ author }) => (author?.id ?? ownerId) !== ownerId);
  return (
    gameId === null &&
    makerOf(study) === ownerId &&
    !isAnyOthers &&
    Object.keys(game.credits ?? {}).length === 0
  );
}

/** The credits for these parts alone. */
export function creditsFor(credits: Credits | undefined, parts: readonly Part[]): Credits {
  return Object.fromEntries(parts.map(keyOf).flatMap((key) => (credits?.[key] ? [[key, credits[key]]] : [])));
}

/** `given` says whose the added parts are. */
export function creditsAfter(
  credits: Credits | undefined,
  { added, removed }: TreeChange,
  given: Credits,
): Credits {
  const gone = new Set(removed.map(keyOf));
  return Object.fromEntries([
    ...Object.entries(credits ?? {}).filter(([key]) => !gone.has(key)),
    ...added.flatMap((key) => (given[key] ? [[key, given[key]] as const] : [])),
  ]);
}

export function creditsWithout(credits: Credits | undefined, memberId: string): Credits {
  return Object.fromEntries(Object.entries(credits ?? {}).filter(([, id]) => id !== memberId));
}
