import type { Color } from '../../../chess/color.js';
import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { makeCoordinates, parseCoordinates } from '../../../chess/notation/uci.js';
import { type Square, squareName } from '../../../chess/square.js';
import { type MoveTree, type NodeId, nodeAt, ROOT, type TreeNode } from '../../../chess/tree/move-tree.js';
import { childBy } from '../../../chess/tree/tree-edits.js';
import type { Variant } from '../../../chess/variant.js';
import type { PageEdit, Seat, StudyRequest } from '../../../features/study/live/protocol.js';
import { rulesLines } from '../../../text/variant.js';
import { reader } from '../reader.js';
import type { Choice } from '../state/choices.js';
import { Hand, type Playable } from '../state/hand.js';
import type { Notice } from '../state/play.js';
import type { Answer } from '../wording/answers.js';
import type { OpeningsAnswer, StudyView } from '../wording/study.js';
import { EditQueue, type Pending } from './edit-queue.js';
import { OpeningsPanel } from './openings-panel.js';
import { Pen } from './pen.js';
import { Place } from './place.js';

export type Tray = 'comment' | 'mark' | 'draw' | 'delete' | 'chapters' | 'remove-chapter';

export interface StudyStateListener {
  send(request: StudyRequest): void;
  announce(line: string): void;
  /** What was typed has been dealt with. */
  settleText(field: 'text' | 'comment', text: string, isTaken: boolean): void;
}

/** The member's time at one study: where they are in it, what they have in hand, and what they are being told. */
export class StudyState implements Playable {
  readonly place: Place;
  readonly hand = new Hand(this);
  readonly pen = new Pen();
  readonly openings: OpeningsPanel;
  tray: Tray | undefined;
  /** Its moves are for the position `at`. */
  notice: (Notice & { readonly at: NodeId }) | undefined;
  isConnected = true;
  isFlipped = false;
  isReadingRules = false;
  private readonly queue: EditQueue;
  private isTypingMove = false;
  private browsingId: number | undefined;
  private engineQuestion: { readonly id: number; readonly at: NodeId } | undefined;

  constructor(
    public seat: Seat,
    public view: StudyView,
    tree: MoveTree,
    private readonly listener: StudyStateListener,
  ) {
    this.place = new Place(tree, view.cursor);
    this.queue = new EditQueue((request) => this.isConnected && listener.send(request));
    this.openings = new OpeningsPanel((at) => {
      const id = this.queue.newId();
      listener.send({ type: 'openings', id, chapter: this.view.chapter, at });
      return id;
    });
  }

  get node(): TreeNode {
    return nodeAt(this.place.tree, this.place.node);
  }

  get present(): History {
    return this.place.history;
  }

  get variant(): Variant {
    return this.place.tree.start.rules.name;
  }

  get side(): Color {
    return this.present.position.turn;
  }

  get mode(): 'move' | undefined {
    // Only the server knows which position a typed move leads to.
    const isUnknown = this.place.aim?.last.edit.type === 'text';
    return this.seat.mayEdit && this.tray !== 'draw' && !isUnknown ? 'move' : undefined;
  }

  get isInOtherChapter(): boolean {
    return this.view.chapter !== this.view.sharedChapter;
  }

  get isEngineThinking(): boolean {
    return this.engineQuestion !== undefined;
  }

  get hasUnsaved(): boolean {
    return this.queue.holds(({ edit }) => edit.type !== 'go');
  }

  choose({ move }: Choice): void {
    this.play({ type: 'play', move: makeCoordinates(move), isAside: this.place.own !== undefined }, [move]);
  }

  pointAt(square: Square): boolean {
    const { pen } = this;
    if (this.tray !== 'draw') return false;
    if (pen.from !== undefined) this.draw(pen.from, square);
    else {
      pen.from = square;
      this.listener.announce(reader.say('studypage-choose-another-square', { square: squareName(square) }));
    }
    return true;
  }

  dropUnsent(): void {
    this.pen.from = undefined;
  }

  refuse(text: string): void {
    this.tell({ kind: 'refused', text }, this.place.node);
  }

  draw(from: Square, to: Square): void {
    this.edit(this.pen.stroke(from, to, this.node.notes.shapes));
  }

  edit(edit: PageEdit, at = this.place.target): Pending {
    this.notice = undefined;
    return this.queue.post(this.view.chapter, at, edit);
  }

  /** An editor takes everyone along. Anyone else goes alone. */
  openChapter(chapter: number): void {
    this.open(undefined);
    if (this.seat.mayEdit) this.queue.post(chapter, ROOT, { type: 'open-chapter' });
    else if (!this.isConnected) this.refuse(reader.say('page-no-connection'));
    else {
      this.browsingId = this.queue.newId();
      this.listener.send({ type: 'browse', id: this.browsingId, chapter, at: ROOT });
    }
  }

  undo(): void {
    this.open(undefined);
    this.edit({ type: 'undo', seen: this.view.treeVersion });
  }

  type(text: string): void {
    const edit = { type: 'text', text, isAside: this.place.own !== undefined } as const;
    if (/^[?？]/.test(text)) this.edit(edit);
    else this.play(edit, []);
    this.setTyping(false);
  }

  /** A button of the notice, which may be about a position that the board has since left. */
  playSuggestion(coordinates: string): void {
    const [at, move] = [this.notice?.at, parseCoordinates(coordinates)];
    if (at === undefined || !move) return;
    if (at === this.place.target) this.choose({ move, isCastling: false });
    else this.edit({ type: 'play', move: coordinates, isAside: this.place.own !== undefined }, at);
  }

  /** An editor who is following takes everyone along. */
  goTo(node: NodeId): void {
    const { place } = this;
    if (node === place.target) return;
    this.notice = undefined;
    const steers = this.seat.mayEdit && place.own === undefined;
    place.aim = steers ? { last: this.edit({ type: 'go' }, node), node, moves: [] } : undefined;
    if (!steers) place.own = node;
    place.arriveAt(node);
  }

  toggleFollowing(): void {
    const { place } = this;
    if (this.isInOtherChapter) return this.openChapter(this.view.sharedChapter);
    if (place.isFollowing) place.own = place.node;
    else {
      this.isTypingMove = false;
      if (this.tray !== 'draw') this.open(undefined);
      place.follow();
    }
    this.listener.announce(
      reader.say(place.isFollowing ? 'studypage-following-shared-board' : 'studypage-on-your-own'),
    );
  }

  toggleRules(): void {
    this.isReadingRules = !this.isReadingRules;
    if (this.isReadingRules) this.listener.announce(rulesLines(reader, this.variant).join(' '));
  }

  askEngine(): void {
    if (this.engineQuestion) return;
    const at = this.place.node;
    if (!this.isConnected) return this.refuse(reader.say('page-no-connection'));
    this.open(undefined);
    this.engineQuestion = { id: this.queue.newId(), at };
    this.listener.send({ type: 'engine', chapter: this.view.chapter, ...this.engineQuestion });
  }

  toggleOpenings(): void {
    const { isOpen } = this.openings;
    this.open(undefined);
    this.openings.isOpen = !isOpen;
  }

  /** Goes to a move of the list, which an editor adds if the study lacks it. */
  walk(coordinates: string): void {
    const move = parseCoordinates(coordinates);
    if (!move) return;
    const known = childBy(this.place.tree, this.place.node, move);
    if (known !== undefined) this.goTo(known);
    else if (this.seat.mayEdit) this.choose({ move, isCastling: false });
    else this.refuse(reader.say('studypage-move-not-in-study'));
  }

  open(tray: Tray | undefined): void {
    this.openings.close();
    this.tray = tray;
    this.isReadingRules = false;
    this.notice = undefined;
    this.hand.cancel();
    this.setTyping(this.isTypingMove);
  }

  setTyping(isTypingMove: boolean): void {
    this.isTypingMove = isTypingMove;
    // A mark or a deletion, too, is for the move that was on show when it was begun.
    this.place.hold(isTypingMove || (this.tray !== undefined && this.tray !== 'draw'));
  }

  update(seat: Seat, view: StudyView, tree: MoveTree): void {
    const { mayEdit } = this.seat;
    const isDraftLeft = view.chapter !== this.view.chapter && this.tray === 'comment';
    if (view.chapter !== this.view.chapter) this.leaveChapter(tree, view.cursor);
    const isNodeGone = !tree.nodes.has(this.place.node);
    this.seat = seat;
    this.view = view;
    this.place.update(tree, view.cursor);
    if (this.tray && (isNodeGone || !(seat.mayEdit || this.tray === 'chapters'))) this.open(undefined);
    if (isDraftLeft) this.tell({ kind: 'told', text: reader.say('studypage-draft-kept') }, this.place.node);
    if (seat.mayEdit !== mayEdit)
      this.tell(
        {
          kind: 'told',
          text: reader.say(seat.mayEdit ? 'studypage-editor-now' : 'studypage-editor-no-longer'),
        },
        this.place.node,
      );
    if (this.isConnected) return;
    this.isConnected = true;
    this.listener.announce(reader.say('page-connected-again'));
    this.queue.sendFirst();
  }

  disconnect(): void {
    if (this.isConnected) this.listener.announce(reader.say('page-connection-lost'));
    this.isConnected = false;
    this.engineQuestion = undefined;
    this.openings.forget();
  }

  answer(answer: Answer | OpeningsAnswer): void {
    const { place, engineQuestion, openings } = this;
    if (openings.isAnsweredBy(answer.id) || answer.kind === 'openings') {
      const text = openings.take(answer, place, this.seat.language);
      if (text) this.listener.announce(text);
      return;
    }
    if (this.browsingId === answer.id && 'text' in answer) return this.tell(answer, place.node);
    if (engineQuestion?.id === answer.id) {
      this.engineQuestion = undefined;
      if ('text' in answer) this.tell(answer, engineQuestion.at);
      return;
    }
    const node = answer.kind === 'done' ? answer.node : undefined;
    const settled = this.queue.settle(answer.id, node);
    if (!settled) return;
    const { edit, at, chapter } = settled;
    if (chapter !== this.view.chapter) {
      // Its text is not given back to the Move field, nor its moves offered, since they are for another position.
      if ('text' in answer) this.refuse(answer.text);
      else if (edit.type === 'comment') this.listener.settleText(edit.type, edit.text, true);
      return;
    }
    if (place.aim && !this.queue.holds((pending) => pending === place.aim?.last)) {
      place.aim = undefined;
      if (node !== undefined) place.arriveAt(node);
    }
    if (edit.type === 'text' || edit.type === 'comment')
      this.listener.settleText(edit.type, edit.text, answer.kind !== 'refused');
    if ('text' in answer && typeof at === 'number') this.tell(answer, at);
  }

  private leaveChapter(tree: MoveTree, cursor: NodeId): void {
    this.place.turnTo(tree, cursor);
    this.isTypingMove = this.isFlipped = false;
    this.engineQuestion = undefined;
    this.dropUnsent();
    this.open(undefined);
  }

  private play(edit: PageEdit, moves: readonly Move[]): void {
    const { place } = this;
    place.aim = { last: this.edit(edit), node: place.node, moves: [...(place.aim?.moves ?? []), ...moves] };
  }

  private tell(notice: Notice, at: NodeId): void {
    this.notice = { ...notice, moves: this.seat.mayEdit ? (notice.moves ?? []) : [], at };
    this.listener.announce(notice.text);
  }
}
