import { localSan, type Notation } from '../../../chess/notation/language.js';
import { inWrittenOrder } from '../../../chess/notation/pgn-tree-writer.js';
import {
  type Comment,
  type MoveTree,
  type NodeId,
  nodeAt,
  numberOf,
  ROOT,
  type TreeNode,
} from '../../../chess/tree/move-tree.js';
import { judgesMove } from '../../../chess/tree/nags.js';
import { markedSan, markMeanings, moveName } from '../../../text/move-names.js';
import { button, make, part, setAttribute, setChildren } from '../dom.js';
import { reader } from '../reader.js';
import { signOf } from './signs.js';

/** Deeper variations would leave a phone no room for their moves. */
const DEEPEST_INDENT = 6;

/** Moves that are written one after another, up to where a variation opens or closes. */
interface Run {
  readonly depth: number;
  /** It begins a variation, and does not go on with one. */
  readonly opens: boolean;
  readonly nodes: TreeNode[];
}

/** The whole tree, with each variation indented under the move that it replaces. It is one tab stop. */
export class TreeList {
  private readonly list = part('#tree');
  private shown: MoveTree | undefined;
  private current: HTMLElement | undefined;

  constructor(private readonly goTo: (node: NodeId) => void) {
    new ResizeObserver(() => this.reveal()).observe(this.list);
  }

  show(tree: MoveTree, at: NodeId, notation: Notation): void {
    const hadFocus = this.list.contains(document.activeElement);
    if (tree !== this.shown)
      setChildren(
        this.list,
        runsOf(tree).map((run) => ({
          key: JSON.stringify([
            run.depth,
            run.opens,
            // Another chapter may have the same moves under other numbers.
            run.nodes[0] && numberOf(tree, run.nodes[0]),
            run.nodes.map(({ id, san, nags, lead, notes }) => [id, san, nags, lead.comments, notes.comments]),
          ]),
          create: () => this.paragraph(tree, run, notation),
        })),
      );
    this.shown = tree;
    const current = part(`[data-node="${at}"]`, this.list);
    if (current === this.current) return;
    if (this.current) markCurrent(this.current, false);
    markCurrent(current, true);
    this.current = current;
    this.reveal();
    if (hadFocus) current.focus({ preventScroll: true });
  }

  private paragraph(tree: MoveTree, { depth, opens, nodes }: Run, notation: Notation): HTMLElement {
    const paragraph = make('p', depth > 0 ? 'variation' : '');
    paragraph.classList.toggle('opens', opens);
    paragraph.style.setProperty('--depth', String(Math.min(depth, DEEPEST_INDENT)));
    let needsNumber = true;
    for (const node of nodes) {
      const isNumbered = needsNumber || !numberOf(tree, node).endsWith('...');
      const name = localSan(moveName(reader, tree, node), notation);
      const written = isNumbered ? name : localSan(markedSan(node), notation);
      const move = button(
        node.id === ROOT ? reader.say('studypage-start') : [written, ...signsOf(node)].join(' '),
        () => this.goTo(node.id),
      );
      const spoken = [
        name,
        ...markMeanings(reader, node),
        ...(depth > 0 ? [reader.say('studypage-variation-depth', { depth })] : []),
      ];
      move.setAttribute(
        'aria-label',
        node.id === ROOT ? reader.say('studypage-start-label') : spoken.join(', '),
      );
      move.dataset.node = String(node.id);
      markCurrent(move, false);
      paragraph.append(...node.lead.comments.map(remark), move, ...node.notes.comments.map(remark));
      needsNumber = node.id === ROOT || node.notes.comments.length > 0;
    }
    return paragraph;
  }

  private reveal(): void {
    const { list, current } = this;
    if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 3;
  }
}

function runsOf(tree: MoveTree): Run[] {
  const runs: Run[] = [{ depth: 0, opens: false, nodes: [nodeAt(tree, ROOT)] }];
  for (const item of inWrittenOrder(tree)) {
    const { depth, nodes } = runs.at(-1)!;
    if (typeof item === 'string')
      runs.push({ depth: depth + (item === '(' ? 1 : -1), opens: item === '(', nodes: [] });
    else nodes.push(item);
  }
  return runs.filter(({ nodes }) => nodes.length > 0);
}

/** Those that do not stand directly after the move. */
function signsOf({ nags }: TreeNode): string[] {
  return nags.filter((nag) => !judgesMove(nag)).map(signOf);
}

function remark({ author, text }: Comment): HTMLElement {
  return make(
    'span',
    'remark',
    ...(author ? [make('bdi', 'author', author.name), ' '] : []),
    make('bdi', '', text),
  );
}

function markCurrent(move: HTMLElement, isCurrent: boolean): void {
  setAttribute(move, 'aria-current', isCurrent ? 'step' : undefined);
  move.tabIndex = isCurrent ? 0 : -1;
}
