import type { Request } from '../../features/playing/live/protocol.js';
import { SECOND } from '../../support/time.js';
import { sentences } from '../../text/phrases.js';
import { announce } from './announce.js';
import { reader } from './reader.js';
import type { Scene } from './screen.js';
import { type Sounds, soundOf } from './sounds.js';
import { clockAfter, lowTimeFor } from './state/clock-reading.js';
import { Hand } from './state/hand.js';
import { changesTold, freshNews, greeting, newOffers, undoneText } from './state/narration.js';
import { type Notice, Play, type PlayListener } from './state/play.js';
import { movesAdded, type StoredGame } from './state/stored-game.js';
import type { ClockView, GameInfo, GameView } from './wording/game.js';

interface Outlets extends Pick<PlayListener, 'send' | 'settleText'> {
  readonly sounds: Sounds;
}

/** The member's time at one game: the play, what they are being asked or told, and what they hear of it. */
export class GameState implements Scene {
  readonly play: Play;
  readonly hand: Hand<Play>;
  notice: Notice | undefined;
  readonly dismissedNotes = new Set<string>();
  isResigning = false;
  isReadingRules = false;
  isFlipped = false;
  isConnected = true;
  lowTime = 0;
  /** By `performance.now()`, if it ended while the page was open. */
  endedAt: number | undefined;
  private clockSentAt = 0;
  private isWarned = false;

  constructor(
    info: GameInfo,
    view: GameView,
    lag: number,
    private readonly outlets: Outlets,
  ) {
    this.play = new Play(info, view, {
      // Until the game has been caught up with, a request waits in the outbox.
      send: (request: Request) => this.isConnected && outlets.send(request),
      settleText: (text, isTaken) => outlets.settleText(text, isTaken),
      tell: (notice) => this.tell(notice),
    });
    this.hand = new Hand(this.play);
    this.setClock(view, lag);
    announce(...greeting(this.play.game, info));
  }

  update(view: GameView, lag: number): void {
    const { play, hand } = this;
    const { game: before, present, premove } = play;
    const isBack = !this.isConnected;
    this.isConnected = true;
    if (view.seen !== before.view.seen || view.outcome?.text !== before.view.outcome?.text)
      this.notice = undefined;
    if (!view.actions.includes('resign')) this.isResigning = false;
    if (view.outcome && !before.view.outcome) this.endedAt = performance.now();
    this.setClock(view, lag);
    const { notice } = this;
    play.update(view, isBack);

    const added = movesAdded(before.history, play.game.history);
    // A piece picked up for one position is not carried into a quite different one.
    if (added === undefined || (movesAdded(present, play.game.history) ?? 0) > 1) hand.release();
    if (isBack) announce(reader.say('page-connected-again'));

    const news = sentences(
      freshNews(before.view, view),
      undoneText(before.history, play.game.history, play.notation),
    );
    // That a move was not played matters more than any news.
    if (news && this.notice !== notice) announce(news);
    else if (news) this.tell({ kind: 'told', text: news });
    announce(...changesTold(before, play.game, play.info.side));
    if (premove && !play.premove && !play.sent && !view.outcome) announce(reader.say('page-premove-dropped'));
    this.sound(before, movesAdded(present, play.game.history) ?? 0);
  }

  disconnect(): void {
    if (this.isConnected) announce(reader.say('page-connection-lost'));
    this.isConnected = false;
  }

  tell(notice: Notice): void {
    this.notice = notice;
    announce(notice.text);
    if (notice.kind === 'refused') this.outlets.sounds.play('refusal');
  }

  /** A move has been begun and is not yet stored, or a question awaits the member's answer. */
  get isInMidMove(): boolean {
    const { hand, play, isResigning } = this;
    return isResigning || [hand.selected, play.held, play.sent].some((part) => part !== undefined);
  }

  clockNow(): ClockView | null {
    const { clock } = this.play.game.view;
    return clock && clockAfter(clock, performance.now() - this.clockSentAt);
  }

  /** Once, unless the time has since grown well clear of the limit. */
  warnOfLowTime(): void {
    const { side } = this.play.info;
    const clock = this.clockNow();
    if (!clock || !side || clock.running !== side || !this.isConnected) return;
    const left = clock.left[side];
    if (left > 2 * this.lowTime) this.isWarned = false;
    if (left >= this.lowTime || this.isWarned) return;
    this.isWarned = true;
    announce(reader.say('page-low-on-time', { left: Math.round(left / SECOND) }));
    this.outlets.sounds.play('low');
  }

  private setClock({ clock }: GameView, lag: number): void {
    this.clockSentAt = performance.now() - lag / 2;
    if (clock) this.lowTime ||= lowTimeFor(clock.left);
  }

  private sound(before: StoredGame, unheardMoves: number): void {
    const { sounds } = this.outlets;
    const { view, history } = this.play.game;
    if (unheardMoves > 0 && history.lastPly) sounds.play(soundOf(history.lastPly));
    if (view.outcome && !before.view.outcome) sounds.play('end');
    else if (newOffers(before.view, view).some(({ by }) => by !== this.play.info.side)) sounds.play('offer');
  }
}
