import type { NodeId } from '../../../chess/tree/move-tree.js';
import type { EditRequest, PageEdit } from '../../../features/study/live/protocol.js';

export interface Pending {
  readonly id: number;
  readonly edit: PageEdit;
  readonly chapter: number;
  /** A move of the tree, or one that is still on its way there. */
  at: NodeId | Pending;
}

/** Edits that have had no answer. Only the first is on its way, and the server knows it if it is sent again. */
export class EditQueue {
  private readonly page = crypto.getRandomValues(new Uint32Array(1))[0]!;
  private lastId = 0;
  private waiting: Pending[] = [];

  /** `send` may lose a request, while there is no connection. */
  constructor(private readonly send: (request: EditRequest) => void) {}

  newId(): number {
    return ++this.lastId;
  }

  post(chapter: number, at: Pending['at'], edit: PageEdit): Pending {
    // On a slow line a member taps again, and a promotion or a comment would be made twice.
    const last = this.waiting.at(-1);
    if (last?.at === at && last.chapter === chapter && JSON.stringify(last.edit) === JSON.stringify(edit))
      return last;
    // Of a run of steps, only the last matters.
    if (edit.type === 'go' && this.waiting.length > 1 && last?.edit.type === 'go') this.waiting.pop();
    const pending = { id: this.newId(), chapter, at, edit };
    if (this.waiting.push(pending) === 1) this.sendFirst();
    return pending;
  }

  holds(matches: (pending: Pending) => boolean): boolean {
    return this.waiting.some(matches);
  }

  /** `node` is the move that it made. If it made none, what was meant to follow that move is given up. */
  settle(id: number, node: NodeId | undefined): Pending | undefined {
    const [first, ...rest] = this.waiting;
    if (first?.id !== id) return undefined;
    const lapsed = new Set<Pending['at']>([first]);
    for (const pending of rest) {
      if (pending.at === first && node !== undefined) pending.at = node;
      if (lapsed.has(pending.at)) lapsed.add(pending);
    }
    this.waiting = rest.filter((pending) => !lapsed.has(pending));
    this.sendFirst();
    return first;
  }

  /** Also on each new connection. */
  sendFirst(): void {
    const [first] = this.waiting;
    if (typeof first?.at !== 'number') return;
    this.send({
      type: 'edit',
      page: this.page,
      id: first.id,
      chapter: first.chapter,
      at: first.at,
      edit: first.edit,
    });
  }
}
