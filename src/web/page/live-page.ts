import type { EventView, GameView, ServerMessage, Table } from '../protocol.js';
import { actionsOf } from './actions.js';
import { announce } from './announce.js';
import { Connection } from './connection.js';
import { type CurtainReason, lowerCurtain } from './curtain.js';
import { Screen } from './screen.js';
import { keepToken } from './secret.js';
import { Sitting } from './sitting.js';
import { Sounds } from './sounds.js';

const TICK = 50;
/** How long a result stays up before the next game takes its place. */
const RESULT_TIME = 1200;

/** Joins the connection to the screen, through one game after another. */
export class LivePage {
  private readonly sounds = new Sounds();
  private readonly screen = new Screen(
    actionsOf(
      (change) => this.change(change),
      this.sounds,
      () => this.screen.field.clear(),
    ),
  );
  private connection: Connection | undefined;
  private table: Table | undefined;
  private sitting: Sitting | undefined;
  private nextGameTimer: number | undefined;
  private isNextGame = false;

  constructor() {
    setInterval(() => {
      this.sitting?.warnOfLowTime();
      if (this.sitting && !document.hidden) this.screen.tick(this.sitting);
    }, TICK);
  }

  open(token: string | undefined): void {
    this.leave(token ? 'connecting' : 'no-link');
    if (token) this.connect(token);
  }

  private connect(token: string): void {
    this.connection = new Connection(token, {
      receive: (message) => this.receive(message),
      lose: () =>
        this.sitting ? this.change((sitting) => sitting.disconnect()) : lowerCurtain('unreachable'),
      end: (reason) => this.leave(reason),
    });
  }

  private leave(reason: CurtainReason): void {
    clearTimeout(this.nextGameTimer);
    this.connection?.close();
    this.table = undefined;
    this.sitting = undefined;
    this.isNextGame = false;
    lowerCurtain(reason);
  }

  private receive(message: Exclude<ServerMessage, { type: 'ping' }>): void {
    switch (message.type) {
      case 'table':
        return this.setTable(message);
      case 'game':
        return this.setGame(message);
      case 'event':
        return this.setEvent(message);
      case 'answer':
        return this.change(({ play }) => play.answer(message));
      case 'next':
        return this.goOn(message.token);
    }
  }

  private setTable(table: Table): void {
    if (table.gameId !== this.table?.gameId) this.screen.event.set(undefined);
    this.table = table;
    if (this.sitting?.play.table.gameId === table.gameId) this.change(({ play }) => (play.table = table));
  }

  private setGame(view: GameView): void {
    const { table, connection, sounds } = this;
    if (!table || !connection) return;
    if (this.sitting?.play.table.gameId === table.gameId)
      return this.change((sitting) => sitting.update(view, connection.lag));
    if (this.isNextGame) {
      announce('The next game has begun.');
      sounds.play('start');
      this.screen.field.clear();
    }
    this.isNextGame = false;
    this.sitting = new Sitting(table, view, connection.lag, {
      sounds,
      send: (request) => connection.send(request),
      settleText: (text, isTaken) => this.screen.field.settle(text, isTaken),
    });
    this.screen.show(this.sitting);
  }

  private setEvent(event: EventView): void {
    this.screen.event.set(event, this.table?.side);
    if (this.sitting) this.screen.show(this.sitting);
  }

  private goOn(token: string): void {
    keepToken(token);
    this.connection?.close();
    this.isNextGame = true;
    const shownFor = performance.now() - (this.sitting?.endedAt ?? -Infinity);
    this.nextGameTimer = setTimeout(() => this.connect(token), Math.max(0, RESULT_TIME - shownFor));
  }

  private change(change: (sitting: Sitting) => void): void {
    const { sitting } = this;
    if (!sitting) return;
    change(sitting);
    sitting.hand.refresh();
    this.screen.show(sitting);
  }
}
