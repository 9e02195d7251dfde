import { randomInt } from 'node:crypto';
import type { RawData, WebSocket } from 'ws';
import { type Now, SECOND } from '../../support/time.js';
import { FINAL_CLOSES, PING_INTERVAL } from '../protocol.js';
import { LIMITS } from './limits.js';
import type { LoopDelay } from './loop-delay.js';
import { type Incoming, parsePageMessage } from './messages.js';

const CLOSES = {
  ...FINAL_CLOSES,
  misbehaved: 1008,
  oversized: 1009,
  failed: 1011,
  restarting: 1012,
  busy: 1013,
} as const;

const MOST_UNANSWERED_PINGS = 3;
const LAG_SAMPLES = 5;
/** A peer that does not answer a close would otherwise keep its socket. */
const CLOSING_TAKES = SECOND;

export type CloseReason = keyof typeof CLOSES;

/** `arrivedAt` is when the message reached the machine, by the steady clock. */
type Listener = (message: Incoming, arrivedAt: number) => void;

/** One socket, which hands on only messages that are well formed and within the limits. */
export class Connection {
  limits: { readonly messageBytes: number; readonly backlogBytes: number } = LIMITS;
  private listener: Listener = () => {};
  private readonly closeListeners: (() => void)[] = [];
  private readonly window = { endsAt: 0, messages: 0 };
  /** When each unanswered ping was sent. Their ids are random, so none can be answered early. */
  private readonly pings = new Map<number, number>();
  private roundTrips: number[] = [];
  private isOver = false;
  private isTurnedAway = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly steady: Now,
    private readonly loopDelay: LoopDelay,
  ) {
    this.onClose(loopDelay.watch());
    socket.on('message', (data, isBinary) => this.receive(data, isBinary));
    socket.on('ping', () => this.count()).on('pong', () => this.count());
    // `ws` closes the socket itself, with the code that names the fault.
    socket.on('error', () => this.end()).on('close', () => this.end());
  }

  get isOpen(): boolean {
    return !this.isOver;
  }

  /** Closed by the other end, or by the network. */
  get hasPeerLeft(): boolean {
    return this.isOver && !this.isTurnedAway;
  }

  /** The median of the last round trips. */
  get lag(): number {
    return this.roundTrips.toSorted((a, b) => a - b)[this.roundTrips.length >> 1] ?? 0;
  }

  /** Takes the place of the last listener. */
  listen(listener: Listener): void {
    this.listener = listener;
  }

  onClose(listener: () => void): void {
    if (this.isOver) listener();
    else this.closeListeners.push(listener);
  }

  send(message: object): void {
    this.sendText(JSON.stringify(message));
  }

  /** A buffer is not copied, so one serves any number of sockets. */
  sendText(text: string | Buffer): void {
    if (this.socket.bufferedAmount > this.limits.backlogBytes) this.close('busy');
    if (!this.isOver) this.socket.send(text, { binary: false });
  }

  /** From now on it measures the lag, and closes a socket that has gone silent. */
  startPinging(): void {
    const timer = setInterval(() => this.ping(), PING_INTERVAL);
    this.onClose(() => clearInterval(timer));
    this.ping();
  }

  /** For a peer that is still reading what was sent before the pings. */
  forgivePings(): void {
    this.pings.clear();
  }

  close(reason: CloseReason): void {
    this.closeWith(CLOSES[reason]);
  }

  closeWith(code: number): void {
    if (this.isOver) return;
    this.isTurnedAway = true;
    this.socket.close(code);
    this.end();
  }

  private ping(): void {
    if (this.pings.size >= MOST_UNANSWERED_PINGS) return this.close('busy');
    const id = randomInt(2 ** 31);
    this.pings.set(id, this.steady());
    this.send({ type: 'ping', id, lag: this.lag });
  }

  private receive(data: RawData, isBinary: boolean): void {
    this.count();
    if (this.isOver) return;
    if (!Buffer.isBuffer(data)) return this.close('misbehaved');
    if (data.length > this.limits.messageBytes) return this.close('oversized');
    const message = isBinary ? undefined : parsePageMessage(data.toString());
    if (!message) return this.close('misbehaved');
    const sentAt = message.type === 'pong' ? this.pings.get(message.id) : undefined;
    const arrivedAt = this.steady() - this.loopDelay.now;
    if (sentAt === undefined) return this.listener(message, arrivedAt);
    this.pings.clear();
    this.roundTrips = [...this.roundTrips, Math.max(0, arrivedAt - sentAt)].slice(-LAG_SAMPLES);
  }

  private count(): void {
    const now = performance.now();
    if (now >= this.window.endsAt)
      Object.assign(this.window, { endsAt: now + LIMITS.messages.seconds * SECOND, messages: 0 });
    if (++this.window.messages > LIMITS.messages.most) this.close('misbehaved');
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    setTimeout(() => this.socket.terminate(), CLOSING_TAKES).unref();
    for (const listener of this.closeListeners) listener();
  }
}
