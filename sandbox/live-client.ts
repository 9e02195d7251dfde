import { WebSocket } from 'ws';
import type { GameServerMessage, PageAction } from '../src/features/playing/live/protocol.js';
import type { StudyServerMessage } from '../src/features/study/live/protocol.js';
import { english } from '../src/text/english.js';
import { readIn } from '../src/web/page/reader.js';
import type { Answer } from '../src/web/page/wording/answers.js';
import type { EventView } from '../src/web/page/wording/event.js';
import type { GameInfo, GameUpdate, GameView } from '../src/web/page/wording/game.js';
import { gameWording } from '../src/web/page/wording/game.js';
import type { StudyUpdate } from '../src/web/page/wording/study.js';
import { studyWording } from '../src/web/page/wording/study.js';
import type { Ping } from '../src/web/protocol.js';
import { until } from './bot-process.js';
import type { Member } from './discord/member.js';
import type { Channel, Message } from './discord/model.js';

readIn(english.language);

/** The link in an answer to `/live` or Open board. */
export function linkIn({ content }: Message): string {
  const url = /\(<(http[^>]+)>\)/.exec(content)?.[1];
  if (!url) throw new Error(`No link was given: ${content}`);
  return url;
}

export async function askForLink(member: Member, channel: Channel, game?: number): Promise<string> {
  return linkIn(await member.slash(channel, 'live', game === undefined ? {} : { game: String(game) }));
}

/** A socket as the page opens it and words it, for tests, benchmarks and the soak. It does not reconnect by itself. */
export class LiveClient {
  info: GameInfo | undefined;
  game: GameView | undefined;
  event: EventView | undefined;
  nextLink: string | undefined;
  closeCode: number | undefined;
  onMessage: (message: GameUpdate | StudyUpdate | Ping) => void = () => {};
  /** Runs before a ping is answered, and so can stand for a slow network. */
  beforePong: () => void = () => {};
  readonly socket: WebSocket;
  private readonly answers = new Map<number, (answer: Answer | undefined) => void>();
  private lastId = 0;

  /** `via` is the address to connect to, if that is not the link's. Wording thousands of sockets would slow a benchmark. */
  constructor(
    readonly link: string,
    {
      isVisible = true,
      via = link,
      isWorded = true,
    }: { isVisible?: boolean; via?: string; isWorded?: boolean } = {},
  ) {
    const { origin, pathname, hash } = new URL(link);
    this.socket = new WebSocket(new URL('socket', via), { origin });
    this.socket.on('open', () => this.send({ type: 'hello', token: hash.slice(1), isVisible }));
    const worded = pathname.endsWith('/study') ? studyWording : gameWording();
    this.socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as Ping | (GameServerMessage & StudyServerMessage);
      this.receive(message.type === 'ping' || !isWorded ? (message as Ping) : worded(message));
    });
    this.socket.on('error', () => {});
    this.socket.on('close', (code) => {
      this.closeCode = code;
      for (const settle of this.answers.values()) settle(undefined);
    });
  }

  get moves(): string[] {
    return this.game?.moves ? this.game.moves.split(' ') : [];
  }

  /** Waits for the game to be shown. */
  async ready(): Promise<this> {
    await until('the live page', () => {
      if (this.closeCode) throw new Error(`The socket was closed with ${this.closeCode}`);
      return this.game;
    });
    return this;
  }

  /** Waits until the game on show is as `isSo` wants it. */
  sees(isSo: (game: GameView) => unknown): Promise<GameView> {
    return until(`a page where ${isSo.toString()}`, () =>
      this.game && isSo(this.game) ? this.game : undefined,
    );
  }

  closed(): Promise<number> {
    return until('the socket to close', () => this.closeCode);
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Each of these is undefined if the socket closes before the answer. */
  move(move: string, seen?: number): Promise<Answer | undefined> {
    return this.ask({ type: 'move', move }, seen);
  }

  type(text: string, seen?: number): Promise<Answer | undefined> {
    return this.ask({ type: 'text', text }, seen);
  }

  do(action: PageAction, seen?: number): Promise<Answer | undefined> {
    return this.ask({ type: 'action', action }, seen);
  }

  async leave(): Promise<void> {
    this.socket.close();
    await this.closed();
  }

  ask(
    request: { id?: number; [field: string]: unknown },
    seen = this.game?.seen,
  ): Promise<Answer | undefined> {
    if (this.closeCode) return Promise.resolve(undefined);
    const id = request.id ?? ++this.lastId;
    this.send({ id, seen, ...request });
    return new Promise((resolve) => this.answers.set(id, resolve));
  }

  private receive(message: GameUpdate | StudyUpdate | Ping): void {
    if (message.type === 'info') this.info = message;
    else if (message.type === 'game') this.game = message;
    else if (message.type === 'event') this.event = message;
    else if (message.type === 'next') this.nextLink = new URL(`#${message.token}`, this.link).href;
    else if (message.type === 'ping') {
      this.beforePong();
      this.send({ type: 'pong', id: message.id });
    } else if (message.type === 'answer') {
      // A list of openings has no words of its own, and `onMessage` gets it whole.
      this.answers.get(message.id)?.(message.kind === 'openings' ? { ...message, kind: 'done' } : message);
      this.answers.delete(message.id);
    }
    this.onMessage(message);
  }
}
