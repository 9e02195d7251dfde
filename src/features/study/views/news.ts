import { type MoveTree, nodeAt } from '../../../chess/tree/move-tree.js';
import { type Part, partsOnlyIn } from '../../../chess/tree/tree-change.js';
import { childBy } from '../../../chess/tree/tree-edits.js';
import type { Study, StudyEdit } from '../../../service/study.js';
import { shortened } from '../../../support/shortened.js';
import { moveName } from '../../../text/move-names.js';
import type { Reader } from '../../../text/reader.js';
import { shapesText } from '../../../text/shapes.js';

/** The first line of the board that follows an edit, with no full stop. A step needs none. */
export function editNews(
  reader: Reader,
  before: Study,
  after: Study,
  by: string,
  edit: StudyEdit,
): string | undefined {
  if (edit.type === 'undo') return undoText(reader, before.game.tree, after.game.tree, by);
  if (!('at' in edit)) return undefined;
  const { tree } = before.game;
  const node = nodeAt(tree, edit.at);
  const name = moveName(reader, tree, node);
  switch (edit.type) {
    case 'play': {
      const played = moveName(
        reader,
        after.game.tree,
        nodeAt(after.game.tree, childBy(after.game.tree, edit.at, edit.step)!),
      );
      const isNewVariation = after.game !== before.game && node.children.length > 0;
      return isNewVariation
        ? reader.say('study-played-new', { by, played })
        : reader.say('study-played', { by, played });
    }
    case 'go':
      return undefined;
    case 'comment':
      return reader.say('study-comment', { by, name });
    case 'uncomment':
      return reader.say('study-uncomment', { by, name });
    case 'mark':
      return edit.nag === undefined
        ? reader.say('study-mark-cleared', { by, name })
        : reader.say('study-mark-marked', { by, name });
    case 'draw':
      return reader.say('study-draw', { by, shapes: shapesText(reader, edit.shapes), name });
    case 'erase': {
      const left = nodeAt(after.game.tree, edit.at).notes.shapes;
      const gone = node.notes.shapes.filter((shape) => !left.includes(shape));
      return reader.say('study-cleared', { by, shapes: shortened(shapesText(reader, gone), 200), name });
    }
    case 'promote':
      return edit.toMainLine
        ? reader.say('study-promote-main', { by, name })
        : reader.say('study-promote', { by, name });
    case 'delete':
      return reader.say('study-delete-deleted', { by, name });
  }
}

function undoText(reader: Reader, before: MoveTree, after: MoveTree, by: string): string {
  const values = (tree: MoveTree, { kind, at }: Part): { by: string; kind: Part['kind']; move: string } => ({
    by,
    kind,
    move: moveName(reader, tree, nodeAt(tree, at)),
  });
  const [gone] = partsOnlyIn(before, after);
  if (gone) return reader.say('study-took-back', values(before, gone));
  const [back] = partsOnlyIn(after, before);
  return back
    ? reader.say('study-brought-back', values(after, back))
    : reader.say('study-took-back-promotion', { by });
}
