import type { Color } from '../../../chess/color.js';
import type { History } from '../../../chess/history.js';
import type { Move } from '../../../chess/move.js';
import { localSan, type Notation } from '../../../chess/notation/language.js';
import { makeSan } from '../../../chess/notation/san.js';
import { makeCoordinates, parseCoordinates } from '../../../chess/notation/uci.js';
import type { PageAction, Request } from '../../../features/playing/live/protocol.js';
import { reader } from '../reader.js';
import type { Answer } from '../wording/answers.js';
import type { GameInfo, GameView } from '../wording/game.js';
import { type Choice, isPlayable } from './choices.js';
import type { Playable } from './hand.js';
import { Outbox, type Posted, type RequestBody } from './outbox.js';
import { movesAdded, type StoredGame, storedGame } from './stored-game.js';

export interface Notice {
  readonly kind: 'refused' | 'told';
  readonly text: string;
  readonly moves?: readonly { readonly move: string; readonly label: string }[];
}

export interface PlayListener {
  send(request: Request): void;
  tell(notice: Notice): void;
  /** Text from the Move field has been dealt with. */
  settleText(text: string, isTaken: boolean): void;
}

/** One game as this member has it: what is stored, and what they have done that is not stored yet. */
export class Play implements Playable {
  game: StoredGame;
  /** The game with a move that has been sent. */
  sent: { readonly id: number; readonly history: History } | undefined;
  /** The game with a move that the member has yet to confirm. */
  held: History | undefined;
  premove: { readonly choice: Choice; readonly after: History } | undefined;
  private steppedTo: number | undefined;
  private readonly outbox: Outbox;

  constructor(
    public info: GameInfo,
    view: GameView,
    private readonly listener: PlayListener,
  ) {
    this.game = storedGame(view);
    this.outbox = new Outbox((request) => listener.send(request));
  }

  get present(): History {
    return this.held ?? this.sent?.history ?? this.game.history;
  }

  get shown(): History {
    return this.steppedTo === undefined ? this.present : this.present.upTo(this.steppedTo);
  }

  get isSteppedBack(): boolean {
    return this.steppedTo !== undefined;
  }

  get isPlaying(): boolean {
    return this.info.side !== null && !this.game.view.outcome;
  }

  get side(): Color | null {
    return this.info.side;
  }

  get notation(): Notation {
    return { language: this.info.language, isChosen: true };
  }

  get mode(): 'move' | 'premove' | undefined {
    if (!this.isPlaying || this.isSteppedBack || this.held) return undefined;
    if (this.present.position.turn === this.info.side) return 'move';
    return this.info.confirmsMoves || this.info.isSimulHost ? undefined : 'premove';
  }

  stepTo(ply: number): void {
    this.held = undefined;
    const wanted = Math.max(0, ply);
    this.steppedTo = wanted < this.present.length ? wanted : undefined;
  }

  choose(choice: Choice): void {
    if (this.mode === 'premove') this.premove = { choice, after: this.present };
    else if (this.mode === 'move' && isPlayable(this.present.position, choice)) {
      if (this.info.confirmsMoves) this.held = this.present.play(choice.move);
      else this.sendMove(choice.move);
    }
  }

  /** A tap on an earlier position brings a player back to the present. */
  pointAt(): boolean {
    if (!this.isSteppedBack || !this.isPlaying) return false;
    this.stepTo(Infinity);
    return true;
  }

  dropUnsent(): void {
    this.premove = undefined;
    this.held = undefined;
  }

  refuse(text: string): void {
    this.listener.tell({ kind: 'refused', text });
  }

  confirm(): void {
    const move = this.held?.lastPly?.move;
    if (move) this.sendMove(move);
  }

  /** A button of a refusal names its move, so it needs no confirming. */
  playSuggestion(coordinates: string): void {
    const move = parseCoordinates(coordinates);
    if (move && !this.sent && this.game.history.position.isLegal(move)) this.sendMove(move);
  }

  type(text: string): void {
    if (this.outbox.holds((request) => request.type === 'text' && request.text === text)) return;
    const wasSteppedBack = this.isSteppedBack;
    this.stepTo(Infinity);
    if (!wasSteppedBack || text.startsWith('?')) this.post({ type: 'text', text });
    else this.refuse(reader.say('page-back-at-present'));
  }

  do(action: PageAction): void {
    if (!this.outbox.holds((request) => request.type === 'action' && request.action === action))
      this.post({ type: 'action', action });
  }

  /** `isFirst` is true of the first view on each connection. */
  update(view: GameView, isFirst: boolean): void {
    const before = this.game;
    this.game = storedGame(view);
    if (movesAdded(before.history, this.game.history) === undefined) this.steppedTo = undefined;
    if (view.seen !== before.view.seen || view.outcome) {
      this.held = undefined;
      this.settleSent();
    }
    if (isFirst) for (const lapsed of this.outbox.resume(view.seen)) this.explainLapse(lapsed);
    this.settlePremove();
    if (this.steppedTo !== undefined) this.stepTo(this.steppedTo);
  }

  answer(answer: Answer): void {
    const request = this.outbox.take(answer.id);
    if (!request) return;
    if (this.sent?.id === answer.id) {
      this.sent = undefined;
      this.premove = undefined;
      this.steppedTo = undefined;
    }
    if (request.type === 'text') this.listener.settleText(request.text, answer.kind !== 'refused');
    if (answer.kind === 'done') return;
    if (answer.kind === 'proposed') return this.propose(answer.move, request.seen);
    const moves = request.seen === this.game.view.seen ? answer.moves : [];
    this.listener.tell({ kind: answer.kind, text: answer.text, moves });
  }

  /** The last move of a history, in the member's letters. */
  lastSan({ lastPly }: History): string {
    return lastPly ? localSan(makeSan(lastPly.before, lastPly.move), this.notation) : '';
  }

  private propose(coordinates: string, seen: number): void {
    const move = parseCoordinates(coordinates);
    this.steppedTo = undefined;
    if (move && seen === this.game.view.seen && this.isPlaying && !this.sent)
      this.held = this.game.history.play(move);
    else this.refuse(reader.say('page-typed-not-played'));
  }

  private sendMove(move: Move): void {
    this.held = undefined;
    this.steppedTo = undefined;
    const id = this.post({ type: 'move', move: makeCoordinates(move) });
    this.sent = { id, history: this.game.history.play(move) };
  }

  private post(body: RequestBody): number {
    return this.outbox.post(body, this.game.view.seen, this.game.history.length);
  }

  private settleSent(): void {
    if (!this.sent) return;
    const { id, history } = this.sent;
    this.sent = undefined;
    this.outbox.take(id);
    if (movesAdded(history, this.game.history) !== undefined) return;
    this.refuse(
      reader.say(this.game.view.outcome ? 'page-move-after-end' : 'page-move-overtaken', {
        move: this.lastSan(history),
      }),
    );
  }

  private settlePremove(): void {
    if (!this.premove || this.sent) return;
    const { choice, after } = this.premove;
    const { history } = this.game;
    const added = this.isPlaying && !this.info.confirmsMoves ? movesAdded(after, history) : undefined;
    if (added === 0) return;
    this.premove = undefined;
    if (added === 1 && isPlayable(history.position, choice)) this.sendMove(choice.move);
  }

  private explainLapse({ request, ply }: Posted): void {
    const { view, history } = this.game;
    if (request.type === 'action' && view.actions.includes(request.action))
      this.refuse(reader.say('page-not-delivered'));
    if (request.type !== 'text' || request.text.startsWith('?')) return;
    const hasMoved = history.length > ply && history.positions[ply]?.turn === this.info.side;
    this.listener.settleText(request.text, hasMoved);
    if (!hasMoved) this.refuse(reader.say('page-typed-not-played'));
  }
}
