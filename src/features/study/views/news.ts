import { type MoveTree, nodeAt } from '../../../chess/tree/move-tree.js';
import { type Part, partsOnlyIn } from '../../../chess/tree/tree-change.js';
import { childBy } from '../../../chess/tree/tree-edits.js';
import { playerName } from '../../../discord/kit/markup.js';
import type { Study, StudyEdit } from '../../../service/study.js';
import { shortened } from '../../../support/shortened.js';
import { moveName } from '../../../text/move-names.js';
import { shapesText } from '../../../text/shapes.js';

/** The first line of the board that follows an edit. A step needs none. */
export function newsOf(
  before: Study,
  after: Study,
  by: { name: string },
  edit: StudyEdit,
): string | undefined {
  const deed = deedOf(before, after, edit);
  return deed && `${playerName(by)} ${deed}.`;
}

/** `played 3. Bb5`, in plain text. */
export function deedOf(before: Study, after: Study, edit: StudyEdit): string | undefined {
  if (edit.type === 'undo') return undoText(before.game.tree, after.game.tree);
  if (!('at' in edit)) return undefined;
  const { tree } = before.game;
  const node = nodeAt(tree, edit.at);
  const name = moveName(tree, node);
  switch (edit.type) {
    case 'play': {
      const played = moveName(
        after.game.tree,
        nodeAt(after.game.tree, childBy(after.game.tree, edit.at, edit.step)!),
      );
      const isNewVariation = after.game !== before.game && node.children.length > 0;
      return `played ${played}${isNewVariation ? ', a new variation' : ''}`;
    }
    case 'go':
      return undefined;
    case 'comment':
      return `commented on ${name}`;
    case 'uncomment':
      return `deleted a comment on ${name}`;
    case 'mark':
      return `${edit.nag === undefined ? 'cleared the marks of' : 'marked'} ${name}`;
    case 'draw':
      return `drew ${shapesText(edit.shapes)} at ${name}`;
    case 'erase': {
      const left = nodeAt(after.game.tree, edit.at).notes.shapes;
      const gone = node.notes.shapes.filter((shape) => !left.includes(shape));
      return `cleared ${shortened(shapesText(gone), 200)} at ${name}`;
    }
    case 'promote':
      return `promoted ${name}${edit.toMainLine ? ' to the main line' : ''}`;
    case 'delete':
      return `deleted the line from ${name}`;
  }
}

const REMARKS = { comment: 'a comment on', mark: 'a mark on', shape: 'a drawing at', command: 'a note on' };

function undoText(before: MoveTree, after: MoveTree): string {
  const named = (tree: MoveTree, { kind, at }: Part, forAMove: string): string =>
    `${kind === 'move' ? forAMove : `${REMARKS[kind]} `}${moveName(tree, nodeAt(tree, at))}`;
  const [gone] = partsOnlyIn(before, after);
  if (gone) return `took back ${named(before, gone, '')}`;
  const [back] = partsOnlyIn(after, before);
  return back ? `brought back ${named(after, back, 'the line from ')}` : 'took back the promotion of a line';
}
