import type { Color } from '../../../chess/color.js';
import { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { restoreHistory, restoreMove } from '../../../chess/notation/stored-history.js';
import { makeCoordinates } from '../../../chess/notation/uci.js';
import { STANDARD_START } from '../../../chess/variant.js';
import type { SolveRequest } from '../../protocol.js';
import { reader } from '../reader.js';
import type { Choice } from '../state/choices.js';
import { Hand, type Playable } from '../state/hand.js';
import type { Notice } from '../state/play.js';
import { questionTold, type Telling } from '../wording/answers.js';
import type { Scene } from './scene.js';

export interface SolverListener {
  send(request: SolveRequest): void;
  announce(...lines: string[]): void;
  /** Text from the Move field has been dealt with. */
  settleText(text: string, isTaken: boolean): void;
}

/** The member at the solving page: what is on their board, what they have in hand, and what awaits an answer. */
export class Solver implements Playable {
  readonly hand = new Hand(this);
  notice: Notice | undefined;
  isConnected = true;
  /** The board keeps its side while it has no task. */
  side: Color = 'white';
  /** One at a time, since only the server knows what follows a move. */
  pending: { readonly request: SolveRequest; readonly move?: Move | undefined } | undefined;
  private board = History.from(STANDARD_START);
  private lastId = 0;

  constructor(
    public scene: Scene,
    private readonly listener: SolverListener,
  ) {
    this.take(scene);
  }

  get present(): History {
    return this.pending?.move ? this.board.play(this.pending.move) : this.board;
  }

  get mode(): 'move' | undefined {
    return this.scene.task?.isOpen && this.isConnected && !this.pending ? 'move' : undefined;
  }

  choose({ move }: Choice): void {
    this.ask({ ...this.stamp(), type: 'move', move: makeCoordinates(move) }, move);
  }

  playSuggestion(move: string): void {
    if (this.mode) this.choose({ move: restoreMove(move), isCastling: false });
  }

  act(action: string): void {
    if (!this.pending) this.ask({ ...this.stamp(), type: 'action', action });
  }

  /** A question is answered here, from what is on the board. */
  type(text: string): void {
    const { task } = this.scene;
    const question = /^[?？](.*)$/s.exec(text)?.[1];
    if (!task) return this.refuse(reader.say('solvepage-no-position'));
    if (question === undefined) return this.ask({ ...this.stamp(), type: 'text', text });
    const { shown: history, side } = task;
    this.tell(questionTold({ kind: 'question', question, history, side, isOver: false }));
    this.listener.settleText(text, true);
  }

  pointAt(): boolean {
    return false;
  }

  dropUnsent(): void {}

  refuse(text: string): void {
    this.tell({ kind: 'refused', text });
  }

  update(scene: Scene): void {
    if (!this.isConnected) this.listener.announce(reader.say('page-connected-again'));
    this.isConnected = true;
    if (scene.seen !== this.scene.seen || !scene.task !== !this.scene.task) {
      this.notice = undefined;
      this.hand.release();
      // The new board shows what became of the move.
      this.pending &&= { request: this.pending.request };
    }
    this.take(scene);
  }

  /** `refusal` is undefined if the request was carried out. */
  answer(id: number, refusal: Telling | undefined): void {
    const request = this.pending?.request;
    if (request?.id !== id) return;
    this.pending = undefined;
    if (request.type === 'text') this.listener.settleText(request.text, !refusal);
    if (refusal) this.tell(refusal);
  }

  /** A request that had no answer is not sent again: the next state shows whether it was stored. */
  disconnect(): void {
    if (this.isConnected) this.listener.announce(reader.say('page-connection-lost'));
    this.isConnected = false;
    this.pending = undefined;
  }

  private take(scene: Scene): void {
    this.scene = scene;
    if (!scene.task) return;
    this.board = restoreHistory(scene.task.shown);
    this.side = scene.task.side;
  }

  private stamp(): { id: number; seen: string } {
    return { id: ++this.lastId, seen: this.scene.seen };
  }

  private ask(request: SolveRequest, move?: Move): void {
    if (!this.isConnected) return this.refuse(reader.say('page-no-connection'));
    if (this.pending) return this.refuse(reader.say('solvepage-wait'));
    this.notice = undefined;
    this.pending = { request, move };
    this.listener.send(request);
  }

  private tell(notice: Notice): void {
    this.notice = notice;
    this.listener.announce(notice.text);
  }
}
