import { type Color, opposite } from '../../chess/color.js';
import type { History } from '../../chess/history.js';
import type { PageAction } from '../../features/playing/live/protocol.js';
import { BoardView } from './board/board-view.js';
import { slide } from './board/paint.js';
import type { WithHand } from './board/pointer.js';
import { part, richText, setAttribute, setText } from './dom.js';
import { FocusKeeper } from './focus.js';
import { hideOverlay } from './overlay.js';
import { showActionButtons } from './panel/action-buttons.js';
import { type CardControls, type Prompts, showCards } from './panel/cards.js';
import { EventPanel } from './panel/event-panel.js';
import { MoveField } from './panel/move-field.js';
import { MoveList, type Step } from './panel/move-list.js';
import { PlayerBar } from './panel/player-bar.js';
import { showRulesButton } from './panel/rules.js';
import { reader } from './reader.js';
import type { Hand } from './state/hand.js';
import type { Play } from './state/play.js';
import { statusOf, turnText } from './state/status.js';
import { movesAdded } from './state/stored-game.js';
import type { ClockView } from './wording/game.js';

export interface Controls extends CardControls {
  readonly withHand: WithHand;
  /** A button that may have to ask first. */
  request(action: PageAction): void;
  type(text: string): void;
  step(step: Step): void;
  flip(): void;
  escape(): void;
}

export interface Scene extends Prompts {
  readonly hand: Hand<Play>;
  readonly isConnected: boolean;
  readonly isFlipped: boolean;
  readonly lowTime: number;
  clockNow(): ClockView | null;
}

/** Every part of the game's page, drawn from one scene. */
export class Screen {
  readonly event = new EventPanel();
  readonly field: MoveField;
  private readonly board: BoardView;
  private readonly top = new PlayerBar(part('#top'));
  private readonly bottom = new PlayerBar(part('#bottom'));
  private readonly status = part('#status');
  private readonly moves: MoveList;
  private readonly focus: FocusKeeper;
  private painted: History | undefined;
  private plies = 0;

  constructor(private readonly controls: Controls) {
    this.board = new BoardView(controls.withHand);
    this.moves = new MoveList((step) => controls.step(step));
    this.field = new MoveField((text) => controls.type(text));
    this.focus = new FocusKeeper(this.board.squares, this.field.input);
    part('#rules').onclick = () => controls.toggleRules();
    part('#flip').onclick = () => controls.flip();
    addEventListener('keydown', ({ key }) => key === 'Escape' && controls.escape());
  }

  show(scene: Scene): void {
    const { hand, isConnected, isFlipped } = scene;
    const { play } = hand;
    const { info, game } = play;
    const bottom = isFlipped ? opposite(info.orientation) : info.orientation;
    const hasGoneBack = game.history.length < this.plies;
    this.plies = game.history.length;
    this.focus.through(() => {
      hideOverlay();
      this.showBoard(hand, bottom);
      this.top.show(play, opposite(bottom), isConnected);
      this.bottom.show(play, bottom, isConnected);
      this.moves.show(play);
      this.field.show(info.side !== null);
      showActionButtons(game.view.actions, hasGoneBack, (action) => this.controls.request(action));
      showRulesButton(info.variant, scene.isReadingRules);
      showCards(play, scene, this.controls);
    });
    part('#game').classList.toggle('disconnected', !isConnected);
    part('#watching').hidden = info.side !== null;
    setText(part('#waiting'), this.event.outlook);
    part('#waiting').hidden = !(game.view.outcome && this.event.outlook);
    setText(part('#score'), game.view.outcome?.score ?? '');
    setText(part('#terms'), info.terms);
    setAttribute(part('#chat'), 'href', info.chatUrl);
    document.title = `${isConnected ? turnText(play) : reader.say('page-reconnecting-title')} · Rookery`;
    this.tick(scene);
  }

  /** What changes with time alone. */
  tick(scene: Scene): void {
    const clock = scene.clockNow();
    this.top.tick(clock, scene.lowTime);
    this.bottom.tick(clock, scene.lowTime);
    this.event.tick();
    const { text, tone } = statusOf(scene.hand.play, clock, scene.isConnected);
    setAttribute(part('#state'), 'data-tone', tone);
    if (this.status.dataset.text === text) return;
    this.status.dataset.text = text;
    this.status.replaceChildren(...richText(text));
  }

  private showBoard(hand: Hand<Play>, bottom: Color): void {
    const { shown, game, info, isPlaying, isSteppedBack, premove } = hand.play;
    this.board.show(hand, bottom, {
      shown,
      theme: info.theme,
      isReadOnly: !isPlaying,
      isUnconfirmed: shown.length > game.history.length,
      premove: isSteppedBack ? undefined : premove?.choice.move,
    });
    // The member's own move is where they have just put it.
    const isNewMove =
      this.painted && movesAdded(this.painted, shown) === 1 && shown.length <= game.history.length;
    if (isNewMove && shown.lastPly) slide(this.board.squares, shown.lastPly);
    this.painted = shown;
  }
}
