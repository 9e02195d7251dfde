import { opposite } from '../../../chess/color.js';
import { makeFen } from '../../../chess/notation/fen.js';
import { type NodeId, shapesOf } from '../../../chess/tree/move-tree.js';
import { announce } from '../announce.js';
import { BoardView } from '../board/board-view.js';
import { slide } from '../board/paint.js';
import { part, setAttribute, setText } from '../dom.js';
import { FocusKeeper } from '../focus.js';
import { hideOverlay } from '../overlay.js';
import { showChecks } from '../panel/checks.js';
import { MoveField } from '../panel/move-field.js';
import { showRulesButton } from '../panel/rules.js';
import { reader } from '../reader.js';
import { Drawing } from './drawing.js';
import { moveTold, statusOf } from './narration.js';
import { listenToSteps, showSteps } from './steps.js';
import type { StudyState } from './study-state.js';
import { Toolbar } from './toolbar.js';
import { showTrays } from './trays.js';
import { TreeList } from './tree-list.js';

/** Runs a change, if there is a study, and shows the result. */
export type WithStudyState = (change: (state: StudyState) => void) => void;

/** Every part of a study's page. */
export class StudyScreen {
  readonly field: MoveField;
  readonly toolbar: Toolbar;
  private readonly board: BoardView;
  private readonly drawing: Drawing;
  private readonly list: TreeList;
  private readonly focus: FocusKeeper;
  private told: { readonly state: StudyState; readonly chapter: number; readonly node: NodeId } | undefined;
  private painted = '';
  private wasUnconfirmed = false;

  constructor(private readonly withState: WithStudyState) {
    this.board = new BoardView((change) => withState(({ hand }) => change(hand)));
    this.drawing = new Drawing(this.board.squares, withState);
    this.list = new TreeList((node) => withState((now) => now.goTo(node)));
    this.toolbar = new Toolbar(withState);
    this.field = new MoveField((text) => {
      // The next move can be typed at once. A refusal brings this one back.
      this.field.clear();
      withState((now) => now.type(text));
    });
    const { input } = this.field;
    input.oninput = () => withState((now) => now.setTyping(input.value.trim() !== ''));
    this.focus = new FocusKeeper(this.board.squares, input);
    listenToSteps(withState);
    part('#rules').onclick = () => withState((now) => now.toggleRules());
    part('#flip').onclick = () => withState((now) => (now.isFlipped = !now.isFlipped));
    part('#follow').onclick = () => withState((now) => now.toggleFollowing());
    addEventListener('keydown', ({ key }) => key === 'Escape' && withState((now) => now.open(undefined)));
  }

  show(state: StudyState): void {
    const { seat, view, place, isConnected } = state;
    this.focus.through(() => {
      hideOverlay();
      this.showBoard(state);
      this.list.show(place.tree, place.node, { language: seat.language, isChosen: true });
      showTrays(state, this.withState);
      this.toolbar.show(state);
    });
    showSteps(state);
    showRulesButton(state.variant, state.isReadingRules);
    const isFollowing = place.isFollowing && !state.isInOtherChapter;
    const { text, tone } = statusOf(state);
    setText(part('#status'), text);
    setAttribute(part('#state'), 'data-tone', tone);
    setText(part('#follow'), reader.say(isFollowing ? 'studypage-go-alone' : 'studypage-follow'));
    part('#follow').classList.toggle('primary', !isFollowing);
    part('#game').classList.toggle('alone', !isFollowing);
    part('#game').classList.toggle('disconnected', !isConnected);
    setText(part('#name'), view.name);
    setText(part('#followers'), reader.say('studypage-following', { followers: view.followers }));
    setAttribute(part('#chat'), 'href', seat.chatUrl);
    setAttribute(
      this.field.input,
      'placeholder',
      reader.say(seat.mayEdit ? 'page-label-e-ask' : 'studypage-ask-only'),
    );
    document.title = `${isConnected ? view.name : reader.say('page-reconnecting-title')} · Rookery`;
  }

  private showBoard(state: StudyState): void {
    const { hand, pen, present, place, node, seat, view } = state;
    const isUnconfirmed = (place.aim?.moves.length ?? 0) > 0;
    const before =
      this.told?.state === state && this.told.chapter === view.chapter ? this.told.node : undefined;
    const hasMoved = before !== node.id && !isUnconfirmed;
    // What was picked up in one position is not carried into another, unless the member's own move led there.
    const fen = makeFen(present.position);
    if (hasMoved && !(this.wasUnconfirmed && fen === this.painted)) {
      hand.cancel();
      this.drawing.cancel();
    }
    hand.refresh();
    const bottom = view.isFlipped === state.isFlipped ? 'white' : 'black';
    showChecks(part('#top .checks'), present.position, opposite(bottom));
    showChecks(part('#bottom .checks'), present.position, bottom);
    this.board.show(hand, bottom, {
      shown: present,
      theme: seat.theme,
      isReadOnly: !seat.mayEdit,
      isUnconfirmed,
    });
    const begun = pen.from === undefined ? undefined : { color: pen.color, from: pen.from, to: pen.from };
    this.drawing.show(isUnconfirmed ? [] : shapesOf(node), begun);
    if (hasMoved) {
      if (node.parent === before && present.lastPly && !this.wasUnconfirmed)
        slide(this.board.squares, present.lastPly);
      announce(moveTold(state));
      this.told = { state, chapter: view.chapter, node: node.id };
    }
    this.wasUnconfirmed = isUnconfirmed;
    this.painted = fen;
  }
}
