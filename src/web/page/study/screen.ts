import { opposite } from '../../../chess/color.js';
import { makeFen } from '../../../chess/notation/fen.js';
import { type NodeId, shapesOf } from '../../../chess/tree/move-tree.js';
import { announce } from '../announce.js';
import { BoardView } from '../board/board-view.js';
import { slide } from '../board/paint.js';
import { raiseCurtain } from '../curtain.js';
import { part, setAttribute, setText } from '../dom.js';
import { FocusKeeper } from '../focus.js';
import { showChecks } from '../panel/checks.js';
import { MoveField } from '../panel/move-field.js';
import { showRulesButton } from '../panel/rules.js';
import type { Attendance } from './attendance.js';
import { Drawing } from './drawing.js';
import { moveTold, statusOf } from './narration.js';
import { listenToSteps, showSteps } from './steps.js';
import { Toolbar } from './toolbar.js';
import { showTrays } from './trays.js';
import { TreeList } from './tree-list.js';

/** Runs a change, if there is a study, and shows the result. */
export type WithAttendance = (change: (attendance: Attendance) => void) => void;

/** Every part of a study's page. */
export class StudyScreen {
  readonly field: MoveField;
  readonly toolbar: Toolbar;
  private readonly board: BoardView;
  private readonly drawing: Drawing;
  private readonly list: TreeList;
  private readonly focus: FocusKeeper;
  private told: { readonly attendance: Attendance; readonly node: NodeId } | undefined;
  private painted = '';
  private wasUnconfirmed = false;

  constructor(private readonly withAttendance: WithAttendance) {
    this.board = new BoardView((change) => withAttendance(({ hand }) => change(hand)));
    this.drawing = new Drawing(this.board.squares, withAttendance);
    this.list = new TreeList((node) => withAttendance((now) => now.goTo(node)));
    this.toolbar = new Toolbar(withAttendance);
    this.field = new MoveField((text) => {
      // The next move can be typed at once. A refusal brings this one back.
      this.field.clear();
      withAttendance((now) => now.type(text));
    });
    const { input } = this.field;
    input.oninput = () => withAttendance((now) => now.setTyping(input.value.trim() !== ''));
    this.focus = new FocusKeeper(this.board.squares, input);
    listenToSteps(withAttendance);
    part('#rules').onclick = () => withAttendance((now) => now.toggleRules());
    part('#flip').onclick = () => withAttendance((now) => (now.isFlipped = !now.isFlipped));
    part('#follow').onclick = () => withAttendance((now) => now.toggleFollowing());
    addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && withAttendance((now) => now.open(undefined)),
    );
  }

  show(attendance: Attendance): void {
    const { seat, view, place, isConnected } = attendance;
    this.focus.through(() => {
      raiseCurtain();
      this.showBoard(attendance);
      this.list.show(place.tree, place.node, { language: seat.language, isChosen: true });
      showTrays(attendance, this.withAttendance);
      this.toolbar.show(attendance);
    });
    showSteps(attendance);
    showRulesButton(attendance.variant, attendance.isReadingRules);
    const { text, tone } = statusOf(attendance);
    setText(part('#status'), text);
    setAttribute(part('#state'), 'data-tone', tone);
    setText(part('#follow'), place.isFollowing ? 'Go alone' : 'Follow');
    part('#follow').classList.toggle('primary', !place.isFollowing);
    part('#game').classList.toggle('alone', !place.isFollowing);
    part('#game').classList.toggle('disconnected', !isConnected);
    setText(part('#name'), view.name);
    setText(part('#followers'), `${view.followers} following`);
    setAttribute(part('#chat'), 'href', seat.chatUrl);
    setAttribute(this.field.input, 'placeholder', seat.mayEdit ? 'e4, or ? to ask' : '? to ask');
    document.title = `${isConnected ? view.name : 'Reconnecting'} · Rookery`;
  }

  private showBoard(attendance: Attendance): void {
    const { hand, pen, present, place, node, seat, view } = attendance;
    const isUnconfirmed = (place.aim?.moves.length ?? 0) > 0;
    const before = this.told?.attendance === attendance ? this.told.node : undefined;
    const hasMoved = before !== node.id && !isUnconfirmed;
    // What was picked up in one position is not carried into another, unless the member's own move led there.
    const fen = makeFen(present.position);
    if (hasMoved && !(this.wasUnconfirmed && fen === this.painted)) {
      hand.cancel();
      this.drawing.cancel();
    }
    hand.refresh();
    const bottom = view.isFlipped === attendance.isFlipped ? 'white' : 'black';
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
      announce(moveTold(attendance));
      this.told = { attendance, node: node.id };
    }
    this.wasUnconfirmed = isUnconfirmed;
    this.painted = fen;
  }
}
