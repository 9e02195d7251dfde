import type { Request } from '../../features/playing/live/protocol.js';
import type { StudyRequest } from '../../features/study/live/protocol.js';
import {
  FINAL_CLOSES,
  type FinalClose,
  type PageMessage,
  PING_INTERVAL,
  type Ping,
  type SolveRequest,
} from '../protocol.js';
import { retryDelay } from './state/retry.js';

const LONGEST_SILENCE = 3 * PING_INTERVAL;
/** The messages that show a socket to be working. */
const WHOLE_STATES = ['game', 'study', 'rush', 'exercise'];

export interface ConnectionListener<Message> {
  receive(message: Message): void;
  lose(): void;
  end(reason: FinalClose): void;
}

/** A socket for one link, opened again for as long as the link is good. */
export class Connection<Message extends { readonly type: string }> {
  /** The round trip. */
  lag = 0;
  private socket: WebSocket | undefined;
  /** With a socket it waits for silence, and without one for the next try. */
  private timer: number | undefined;
  private lostAt: number | undefined;
  private failedSockets = 0;
  private isProbing = false;
  private readonly closing = new AbortController();

  constructor(
    private readonly token: string,
    private readonly listener: ConnectionListener<Message>,
  ) {
    const { signal } = this.closing;
    addEventListener('online', () => void this.probe(), { signal });
    addEventListener('offline', () => this.socket && this.lose(), { signal });
    document.addEventListener('visibilitychange', () => this.changeVisibility(), { signal });
    this.open();
  }

  send(message: PageMessage | Request | StudyRequest | SolveRequest): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.closing.abort();
    this.dropSocket();
  }

  private open(): void {
    const address = new URL('socket', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    this.socket = new WebSocket(address);
    this.failedSockets++;
    this.socket.onopen = () => this.send({ type: 'hello', token: this.token, isVisible: !document.hidden });
    this.socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.receive(JSON.parse(data) as Message | Ping);
    this.socket.onclose = ({ code }) => {
      const reason = (Object.keys(FINAL_CLOSES) as FinalClose[]).find((name) => FINAL_CLOSES[name] === code);
      if (!reason) return this.lose();
      this.close();
      this.listener.end(reason);
    };
    this.after(LONGEST_SILENCE, () => this.lose());
  }

  private receive(message: Message | Ping): void {
    this.after(LONGEST_SILENCE, () => this.lose());
    if (WHOLE_STATES.includes(message.type)) {
      this.failedSockets = 0;
      this.lostAt = undefined;
    }
    if (!('lag' in message)) return this.listener.receive(message);
    this.send({ type: 'pong', id: message.id });
    this.lag = message.lag;
  }

  private lose(): void {
    const wasWorking = this.lostAt === undefined && this.failedSockets === 0;
    this.dropSocket();
    this.listener.lose();
    this.retry(wasWorking ? 100 : undefined);
  }

  private retry(delay?: number): void {
    const now = performance.now();
    this.lostAt ??= now;
    this.after(delay ?? retryDelay(now - this.lostAt, this.failedSockets), () => void this.probe());
  }

  /** Browsers hold back a socket after others have failed, so none is opened until the server answers. */
  private async probe(): Promise<void> {
    if (this.socket || this.isProbing) return;
    this.isProbing = true;
    const isReady = await fetch('ready', {
      cache: 'no-store',
      signal: AbortSignal.timeout(LONGEST_SILENCE),
    }).then(
      ({ ok }) => ok,
      () => false,
    );
    this.isProbing = false;
    if (this.closing.signal.aborted) return;
    if (isReady) this.open();
    else this.retry();
  }

  private changeVisibility(): void {
    this.send({ type: 'visibility', isVisible: !document.hidden });
    if (!document.hidden) void this.probe();
  }

  private dropSocket(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  private after(delay: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, delay);
  }
}
