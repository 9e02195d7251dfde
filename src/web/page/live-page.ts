import { opposite } from '../../chess/color.js';
import type { GameServerMessage } from '../../features/playing/live/protocol.js';
import { announce } from './announce.js';
import { Connection } from './connection.js';
import { controlsOf } from './controls.js';
import { GameState } from './game-state.js';
import { type OverlayReason, showOverlay } from './overlay.js';
import { reader } from './reader.js';
import { Screen } from './screen.js';
import { keepToken } from './secret.js';
import { Sounds } from './sounds.js';
import type { EventView } from './wording/event.js';
import { type GameInfo, type GameUpdate, type GameView, gameWording } from './wording/game.js';

const TICK = 50;
/** How long a result stays up before the next game takes its place. */
const RESULT_TIME = 1200;

/** Joins the connection to the screen, through one game after another. */
export class LivePage {
  private readonly sounds = new Sounds();
  private readonly screen = new Screen(
    controlsOf(
      (change) => this.change(change),
      this.sounds,
      () => this.screen.field.clear(),
    ),
  );
  private connection: Connection<GameServerMessage> | undefined;
  private info: GameInfo | undefined;
  private state: GameState | undefined;
  private nextGameTimer: number | undefined;
  /** Why the game that comes next is another one. */
  private arrival: 'next-game' | 'next-board' | undefined;
  /** The token for the board that a simul's host goes on to, as soon as their hands are free. */
  private nextBoard: string | undefined;

  constructor() {
    setInterval(() => {
      this.state?.warnOfLowTime();
      this.goToNextBoard();
      if (this.state && !document.hidden) this.screen.tick(this.state);
    }, TICK);
  }

  open(token: string | undefined): void {
    this.leave(token ? 'connecting' : 'no-link');
    if (token) this.connect(token);
  }

  private connect(token: string): void {
    const worded = gameWording();
    this.connection = new Connection<GameServerMessage>(token, {
      receive: (message) => this.receive(worded(message)),
      lose: () => (this.state ? this.change((state) => state.disconnect()) : showOverlay('unreachable')),
      end: (reason) => this.leave(reason),
    });
  }

  private leave(reason: OverlayReason): void {
    clearTimeout(this.nextGameTimer);
    this.connection?.close();
    this.info = undefined;
    this.state = undefined;
    this.arrival = undefined;
    this.nextBoard = undefined;
    showOverlay(reason);
  }

  private receive(message: GameUpdate): void {
    switch (message.type) {
      case 'info':
        return this.setInfo(message);
      case 'game':
        return this.setGame(message);
      case 'event':
        return this.setEvent(message);
      case 'answer':
        return this.change(({ play }) => play.answer(message));
      case 'next':
        if (!message.isSimul) return this.goOn(message.token, 'next-game');
        this.nextBoard = message.token;
        return this.goToNextBoard();
    }
  }

  private setInfo(info: GameInfo): void {
    if (info.gameId !== this.info?.gameId) this.screen.event.set(undefined);
    this.info = info;
    if (this.state?.play.info.gameId === info.gameId) this.change(({ play }) => (play.info = info));
  }

  private setGame(view: GameView): void {
    const { info, connection, sounds } = this;
    if (!info || !connection) return;
    if (this.state?.play.info.gameId === info.gameId)
      return this.change((state) => state.update(view, connection.lag));
    if (this.arrival) {
      const opponent = info.players[opposite(info.side ?? 'white')].name;
      announce(
        this.arrival === 'next-board'
          ? reader.say('page-next-board', { opponent })
          : reader.say('page-next-game-begun'),
      );
      sounds.play('start');
      this.screen.field.clear();
    }
    this.arrival = undefined;
    this.state = new GameState(info, view, connection.lag, {
      sounds,
      send: (request) => connection.send(request),
      settleText: (text, isTaken) => this.screen.field.settle(text, isTaken),
    });
    this.screen.show(this.state);
  }

  private setEvent(event: EventView): void {
    this.screen.event.set(event, this.info?.side);
    if (this.state) this.screen.show(this.state);
  }

  private goToNextBoard(): void {
    if (this.nextBoard && !this.state?.isInMidMove && this.screen.field.isEmpty)
      this.goOn(this.nextBoard, 'next-board');
  }

  private goOn(token: string, arrival: typeof this.arrival): void {
    keepToken(token);
    this.connection?.close();
    this.arrival = arrival;
    this.nextBoard = undefined;
    const shownFor = performance.now() - (this.state?.endedAt ?? -Infinity);
    this.nextGameTimer = setTimeout(() => this.connect(token), Math.max(0, RESULT_TIME - shownFor));
  }

  private change(change: (state: GameState) => void): void {
    const { state } = this;
    if (!state) return;
    change(state);
    state.hand.refresh();
    this.screen.show(state);
  }
}
