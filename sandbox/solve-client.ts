import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { restoreHistory, storeHistory } from '../src/chess/notation/stored-history.js';
import { makeCoordinates } from '../src/chess/notation/uci.js';
import type { RushMessage } from '../src/features/puzzles/live/protocol.js';
import { readStarter } from '../src/features/puzzles/starters.js';
import { packageFile } from '../src/support/package-file.js';
import type { Answered, Ping, SolveReply, Task } from '../src/web/protocol.js';
import { until } from './bot-process.js';

type Reply = SolveReply<{ readonly code: string }>;

const STARTERS = readFileSync(packageFile('assets/starter-puzzles.csv'), 'utf8').trim().split('\n').slice(1);

/** The rest of the starter puzzle that is on a board, the solver's move first. */
export function solutionOf({ shown }: Task): string[] {
  const placing = shown.startFen.split(' ')[0]!;
  const played = shown.moves.split(' ');
  const lines = STARTERS.filter((row) => row.startsWith(`${placing} `)).map((row) =>
    storeHistory(restoreHistory(readStarter(row))).moves.split(' '),
  );
  const line = lines.find((moves) => played.every((move, index) => move === moves[index]));
  if (!line) throw new Error(`No starter puzzle begins with ${JSON.stringify(shown)}`);
  return line.slice(played.length);
}

/** A legal move that is not the solution, and does not mate. */
export function mistakeIn(task: Task): string | undefined {
  const { position } = restoreHistory(task.shown);
  const moves = position.legalMoves().filter((move) => !position.play(move).isCheckmate());
  return moves.map(makeCoordinates).find((move) => move !== solutionOf(task)[0]);
}

/** A socket as the solving page opens it, for tests and the soak. It does not reconnect by itself. */
export class SolveClient<State extends { readonly seen: string } = RushMessage> {
  state: State | undefined;
  closeCode: number | undefined;
  /** All that the server has sent. */
  readonly received: string[] = [];
  readonly socket: WebSocket;
  private readonly answers = new Map<number, (reply: Reply | undefined) => void>();
  private lastId = 0;

  /** `via` is the address to connect to, if that is not the link's. */
  constructor(
    readonly link: string,
    via = link,
  ) {
    const { origin, hash } = new URL(link);
    this.socket = new WebSocket(new URL('socket', via), { origin });
    this.socket.on('open', () => this.send({ type: 'hello', token: hash.slice(1), isVisible: true }));
    this.socket.on('message', (data: Buffer) => this.receive(data.toString()));
    this.socket.on('error', () => {});
    this.socket.on('close', (code) => {
      this.closeCode = code;
      for (const settle of this.answers.values()) settle(undefined);
    });
  }

  sees(isSo: (state: State) => unknown = () => true): Promise<State> {
    return until(`a page where ${isSo.toString()}`, () =>
      this.state && isSo(this.state) ? this.state : undefined,
    );
  }

  closed(): Promise<number> {
    return until('the socket to close', () => this.closeCode);
  }

  /** Each of these gives `done` or the refusal's code, and undefined if the socket closes first. */
  move(move: string, seen?: string): Promise<string | undefined> {
    return this.ask({ type: 'move', move }, seen);
  }

  type(text: string): Promise<string | undefined> {
    return this.ask({ type: 'text', text });
  }

  do(action: string, seen?: string): Promise<string | undefined> {
    return this.ask({ type: 'action', action }, seen);
  }

  private async ask(request: object, seen = this.state?.seen): Promise<string | undefined> {
    if (this.closeCode) return undefined;
    const id = ++this.lastId;
    this.send({ id, seen, ...request });
    const reply = await new Promise<Reply | undefined>((resolve) => this.answers.set(id, resolve));
    return reply?.kind === 'refused' ? reply.refusal.code : reply?.kind;
  }

  private send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  private receive(text: string): void {
    this.received.push(text);
    const message = JSON.parse(text) as Ping | Answered<Reply> | { type: 'state' };
    if (message.type === 'ping') this.send({ type: 'pong', id: message.id });
    else if (message.type === 'answer') this.answers.get(message.id)?.(message);
    else this.state = message as unknown as State;
  }
}
