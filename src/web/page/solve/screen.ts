import { makeFen } from '../../../chess/notation/fen.js';
import type { RushStanding } from '../../../features/puzzles/live/protocol.js';
import { announce } from '../announce.js';
import { BoardView } from '../board/board-view.js';
import { slide } from '../board/paint.js';
import { button, type Keyed, make, part, richText, setAttribute, setChildren, setText } from '../dom.js';
import { FocusKeeper } from '../focus.js';
import { hideOverlay } from '../overlay.js';
import { noticeCard, setCards } from '../panel/card.js';
import { MoveField } from '../panel/move-field.js';
import { reader } from '../reader.js';
import { Sounds } from '../sounds.js';
import type { Solver } from './solver.js';
import { Timer } from './timer.js';

/** Runs a change, if the page has something to solve, and shows the result. */
type WithSolver = (change: (solver: Solver) => void) => void;

/** Every part of the solving page. */
export class SolveScreen {
  readonly field: MoveField;
  private readonly board: BoardView;
  private readonly focus: FocusKeeper;
  private readonly timer = new Timer();
  private readonly sounds = new Sounds();
  private toldKey: string | undefined;
  private painted = '';

  constructor(private readonly withSolver: WithSolver) {
    this.board = new BoardView((change) => withSolver(({ hand }) => change(hand)));
    this.field = new MoveField((text) => withSolver((solver) => solver.type(text)));
    this.focus = new FocusKeeper(this.board.squares, this.field.input);
    addEventListener('keydown', ({ key }) => key === 'Escape' && withSolver(({ hand }) => hand.cancel()));
  }

  show(solver: Solver): void {
    const { scene, isConnected } = solver;
    const { title, tally = '', players = [], news } = scene;
    this.focus.through(() => {
      hideOverlay();
      this.showBoard(solver);
      this.showControls(solver);
    });
    this.timer.show(scene.clock, isConnected);
    setText(part('#name'), title);
    setText(part('#tally'), tally);
    setRichText(part('#status'), isConnected ? scene.status : reader.say('page-status-reconnecting'));
    setAttribute(part('#state'), 'data-tone', isConnected ? scene.tone : 'warning');
    setRichText(part('#about'), scene.about);
    const best = Math.max(1, ...players.map(({ score }) => score));
    setChildren(
      part('#players'),
      players.map((player, index) => playerRow(player, index, best)),
    );
    setAttribute(part('#chat'), 'href', scene.look.chatUrl);
    document.title = `${isConnected ? title : reader.say('page-reconnecting-title')} · Rookery`;
    if (news.key === this.toldKey) return;
    this.toldKey = news.key;
    announce(...news.lines.filter(Boolean));
    if (news.sound) this.sounds.play(news.sound);
  }

  /** For a page that has nothing to show any more. */
  stop(): void {
    this.timer.show(undefined, false);
    this.toldKey = undefined;
  }

  private showBoard({ hand, present, side, scene, pending }: Solver): void {
    const isUnconfirmed = pending?.move !== undefined;
    hand.refresh();
    this.board.show(hand, side, {
      shown: present,
      theme: scene.look.theme,
      isReadOnly: !scene.task?.isOpen,
      isUnconfirmed,
      hinted: scene.hinted,
    });
    // A wrong move is taken back, and that is no move of the opponent's.
    if (isUnconfirmed) return;
    const [fen, { lastPly }] = [makeFen(present.position), present];
    if (fen !== this.painted && lastPly && lastPly.before.turn !== side) slide(this.board.squares, lastPly);
    this.painted = fen;
  }

  private showControls({ scene, notice }: Solver): void {
    const { withSolver } = this;
    const controls = {
      playSuggestion: (move: string) => withSolver((solver) => solver.playSuggestion(move)),
      dismiss: () => withSolver((solver) => (solver.notice = undefined)),
    };
    setCards(notice ? [noticeCard(notice, controls)] : []);
    setChildren(
      part('#actions'),
      scene.actions.map(({ action, label, isPrimary, repeats }) => ({
        key: `${action} ${label} ${isPrimary}`,
        create() {
          const made = button(label, () => withSolver((now) => now.act(action)), isPrimary ? 'primary' : '');
          made.toggleAttribute('data-repeats', repeats === true);
          return made;
        },
      })),
    );
  }
}

function setRichText(element: HTMLElement, text: string): void {
  setChildren(element, text ? [{ key: text, create: () => make('span', '', ...richText(text)) }] : []);
}

function playerRow(player: RushStanding, index: number, best: number): Keyed {
  const { name, score, isYou, isHere } = player;
  const create = (): HTMLElement => {
    const row = make(
      'li',
      isYou ? 'you' : '',
      make('bdi', '', isYou ? reader.say('rush-you', { name }) : name),
    );
    if (!isHere) row.append(make('small', '', reader.say('rush-away')));
    row.append(make('span', '', reader.say('rush-points', { score })));
    row.style.setProperty('--share', `${(100 * score) / best}%`);
    return row;
  };
  return { key: JSON.stringify([player, index, best]), create };
}
