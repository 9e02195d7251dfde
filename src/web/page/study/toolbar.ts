import { ROOT, variationStart } from '../../../chess/tree/move-tree.js';
import { chapterLabel } from '../../../features/study/text.js';
import { moveName } from '../../../text/move-names.js';
import { part, setAttribute, setText } from '../dom.js';
import { reader } from '../reader.js';
import type { WithStudyState } from './screen.js';
import type { StudyState, Tray } from './study-state.js';

const TRAYS: readonly Tray[] = ['comment', 'mark', 'draw', 'delete'];

/** The buttons that edit the move on the board, and the field for a comment. */
export class Toolbar {
  private readonly form = part<HTMLFormElement>('#writing');
  private readonly draft = part<HTMLTextAreaElement>('#draft');

  constructor(withState: WithStudyState) {
    const onTap = (id: string, act: (state: StudyState) => void): void => {
      const tool = part(id);
      tool.onclick = () => tool.getAttribute('aria-disabled') !== 'true' && withState(act);
    };
    for (const tray of TRAYS) onTap(`#${tray}`, (now) => now.open(now.tray === tray ? undefined : tray));
    onTap('#chapters', (now) => now.open(now.tray === 'chapters' ? undefined : 'chapters'));
    onTap('#engine', (now) => now.askEngine());
    onTap('#openings', (now) => now.toggleOpenings());
    onTap('#undo', (now) => now.undo());
    onTap('#promote', (now) => {
      const start = variationStart(now.place.tree, now.place.node);
      if (start) now.edit({ type: 'promote', toMainLine: false }, start.id);
    });
    this.form.onsubmit = (event) => {
      event.preventDefault();
      const text = this.draft.value;
      if (text.trim()) withState((now) => now.edit({ type: 'comment', text }));
    };
    // A comment is one line.
    this.draft.onkeydown = (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      this.form.requestSubmit();
    };
  }

  show({ seat, view, tray, node, place, hasUnsaved, openings }: StudyState): void {
    const isStored = place.target === node.id;
    for (const id of [...TRAYS, 'promote', 'undo']) part(`#${id}`).hidden = !seat.mayEdit;
    for (const id of TRAYS) setAttribute(part(`#${id}`), 'aria-expanded', String(tray === id));
    setAttribute(part('#openings'), 'aria-expanded', String(openings.isOpen));
    const isMany = view.chapters.length > 1;
    part('#chapters').hidden = !isMany && !seat.mayEdit;
    setText(
      part('#chapters'),
      isMany ? chapterLabel(reader, view.chapters, view.chapter) : reader.say('study-chapters-button'),
    );
    setAttribute(part('#chapters'), 'aria-expanded', String(tray === 'chapters'));
    const able = {
      mark: node.id !== ROOT,
      delete: node.id !== ROOT,
      promote: variationStart(place.tree, node.id) !== undefined,
      // It names the tree that is on show, which an edit that is on its way is about to change.
      undo: view.treeVersion > 1 && !hasUnsaved,
      engine: true,
    };
    for (const [id, isAble] of Object.entries(able))
      setAttribute(part(`#${id}`), 'aria-disabled', String(!(isAble && isStored)));
    part('#watching').hidden = seat.mayEdit;

    const wasHidden = this.form.hidden;
    this.form.hidden = tray !== 'comment';
    this.draft.maxLength = seat.longestComment;
    setText(
      part('label', this.form),
      reader.say('studypage-comment-on', { move: moveName(reader, place.tree, node) }),
    );
    if (wasHidden && !this.form.hidden) this.draft.focus();
  }

  /** A draft stays until it has been stored. False if more has been typed since. */
  dropDraft(text: string): boolean {
    const isAll = this.draft.value === text;
    if (isAll) this.draft.value = '';
    return isAll;
  }
}
