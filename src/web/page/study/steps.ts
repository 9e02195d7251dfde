import {
  lineAfter,
  type MoveTree,
  type NodeId,
  nodeAt,
  ROOT,
  type TreeNode,
} from '../../../chess/tree/move-tree.js';
import { isFreeKey } from '../board/keys.js';
import { part, setAttribute } from '../dom.js';
import type { WithStudyState } from './screen.js';
import type { StudyState } from './study-state.js';

type Step = (tree: MoveTree, from: TreeNode) => NodeId | undefined;

const STEPS: readonly { button?: string; key: string; step: Step }[] = [
  { button: '#first', key: 'Home', step: (_, { id }) => (id === ROOT ? undefined : ROOT) },
  { button: '#previous', key: 'ArrowLeft', step: (_, { parent }) => parent },
  { button: '#next', key: 'ArrowRight', step: (_, { children }) => children[0] },
  { button: '#latest', key: 'End', step: (tree, { id }) => lineAfter(tree, id).at(-1)?.id },
  { key: 'ArrowUp', step: (tree, from) => alternative(tree, from, -1) },
  { key: 'ArrowDown', step: (tree, from) => alternative(tree, from, 1) },
];

export function listenToSteps(withState: WithStudyState): void {
  const take = (step: Step): void =>
    withState((state) => {
      const to = step(state.place.tree, state.node);
      if (to !== undefined) state.goTo(to);
    });
  for (const { button, step } of STEPS) if (button) part(button).onclick = () => take(step);
  addEventListener('keydown', (event) => {
    const chosen = STEPS.find(({ key }) => key === event.key);
    if (!chosen || !isFreeKey(event)) return;
    event.preventDefault();
    take(chosen.step);
  });
}

export function showSteps({ place, node }: StudyState): void {
  for (const { button, step } of STEPS)
    if (button) setAttribute(part(button), 'aria-disabled', String(step(place.tree, node) === undefined));
}

/** Another move that could have been played in place of this one. */
function alternative(tree: MoveTree, { id, parent }: TreeNode, offset: number): NodeId | undefined {
  const rivals = parent === undefined ? [] : nodeAt(tree, parent).children;
  return rivals[rivals.indexOf(id) + offset];
}
