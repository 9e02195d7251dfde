import { setTimeout as sleep } from 'node:timers/promises';
import type { GameView } from '../../src/web/page/wording/game.js';
import { FINAL_CLOSES } from '../../src/web/protocol.js';
import { LiveClient } from '../live-client.js';

const RETRY_MS = 250;

/** A page that keeps one link, and opens its socket again whenever it is lost. */
export class SoakPage {
  reconnections = 0;
  /** The server has said that the link is no good. */
  isTurnedAway = false;
  private client: LiveClient | undefined;
  private wantsSocket = false;

  /** `onOpen` is called before each socket, and returns the listener for its views. */
  constructor(
    private readonly link: string,
    private readonly pick: (bound: number) => number,
    private readonly onOpen: () => (view: GameView) => void,
  ) {}

  /** The socket, while it shows the game. */
  get live(): LiveClient | undefined {
    return this.client?.game && !this.client.closeCode ? this.client : undefined;
  }

  get isOpen(): boolean {
    return this.wantsSocket;
  }

  /** Resolves once the page has been closed. */
  async open(): Promise<void> {
    this.wantsSocket = true;
    while (this.wantsSocket && !this.isTurnedAway) {
      const onView = this.onOpen();
      const client = new LiveClient(this.link);
      this.client = client;
      client.onMessage = (message) => message.type === 'game' && onView(message);
      const code = await new Promise<number>((resolve) => client.socket.on('close', resolve));
      this.isTurnedAway = Object.values<number>(FINAL_CLOSES).includes(code);
      if (client.game && this.wantsSocket) this.reconnections++;
      await sleep(RETRY_MS + this.pick(3 * RETRY_MS));
    }
  }

  close(): void {
    this.wantsSocket = false;
    this.client?.socket.close();
    this.client = undefined;
  }
}
