import { commentsOf } from '../../../chess/tree/move-tree.js';
import type { Seat, StudyRequest, StudyServerMessage } from '../../../features/study/live/protocol.js';
import { chapterLabel } from '../../../features/study/text.js';
import { goalText } from '../../../text/variant.js';
import { PING_INTERVAL } from '../../protocol.js';
import { announce } from '../announce.js';
import { Connection } from '../connection.js';
import { OVERLAY_WORDS, type OverlayReason, type OverlayWords, showOverlay } from '../overlay.js';
import { reader } from '../reader.js';
import { variantLines } from '../state/narration.js';
import { type StudyUpdate, type StudyView, studyWording } from '../wording/study.js';
import { StudyScreen } from './screen.js';
import { StudyState } from './study-state.js';
import { TreeCopy } from './tree-copy.js';

/** A key that is held down must not send more than the server takes. */
const LEAST_GAP = 70;

const WORDS: OverlayWords = {
  ...OVERLAY_WORDS,
  'no-link': ['page-needs-link', 'studypage-needs-link-advice'],
  revoked: ['page-link-withdrawn', 'studypage-link-withdrawn-advice'],
  hidden: ['studypage-closed', 'studypage-closed-advice'],
};

/** Joins the connection to a study's screen. */
export class StudyPage {
  private readonly screen = new StudyScreen((change) => this.change(change));
  private connection: Connection<StudyServerMessage> | undefined;
  private state: StudyState | undefined;
  private seat: Seat | undefined;
  private readonly copy = new TreeCopy();
  private nextSendAt = 0;
  private lastSignAt = 0;

  constructor() {
    addEventListener('beforeunload', (event) => this.state?.hasUnsaved && event.preventDefault());
  }

  open(token: string | undefined): void {
    this.leave(token ? 'connecting' : 'no-link');
    if (!token) return;
    this.connection = new Connection<StudyServerMessage>(token, {
      receive: (message) => this.receive(studyWording(message)),
      lose: () => (this.state ? this.change((now) => now.disconnect()) : showOverlay('unreachable', WORDS)),
      end: (reason) => this.leave(reason),
    });
  }

  private leave(reason: OverlayReason): void {
    this.connection?.close();
    this.state = undefined;
    showOverlay(reason, WORDS);
  }

  private receive(message: StudyUpdate): void {
    if (message.type === 'seat') this.seat = message;
    else if (message.type === 'answer') this.change((now) => now.answer(message));
    else if (message.type === 'study') this.setView(message);
    else this.copy.take(message);
    if (message.type === 'fragment') this.showSignOfLife();
  }

  private showSignOfLife(): void {
    if (performance.now() - this.lastSignAt < PING_INTERVAL / 2) return;
    this.lastSignAt = performance.now();
    this.connection?.send({ type: 'pong', id: 0 });
  }

  private setView(view: StudyView): void {
    const { seat, state } = this;
    const { tree } = this.copy;
    if (!seat || !tree) return;
    if (state && state.view.chapter !== view.chapter) {
      // A move that was being typed was meant for the other chapter.
      this.screen.field.clear();
      announce(view.news?.text ?? chapterLabel(reader, view.chapters, view.chapter));
      return this.change((now) => now.update(seat, view, tree));
    }
    if (state) {
      const known = commentsOf(state.node).map(({ id }) => id);
      const comments = tree.nodes.get(state.node.id)?.notes.comments ?? [];
      if (view.news && view.news.id !== state.view.news?.id) announce(view.news.text);
      announce(...comments.filter(({ id }) => !known.includes(id)).map(({ text }) => text));
      return this.change((now) => now.update(seat, view, tree));
    }
    const goal = goalText(reader, tree.start);
    announce(
      reader.say(seat.mayEdit ? 'studypage-opened-to-edit' : 'studypage-opened-to-follow', {
        name: view.name,
      }),
      ...variantLines(tree.start.rules.name),
      ...(goal ? [goal] : []),
    );
    this.state = new StudyState(seat, view, tree, {
      announce,
      send: (request) => this.send(request),
      settleText: (field, text, isTaken) => this.settleText(field, text, isTaken),
    });
    this.screen.show(this.state);
  }

  /** A request that is dropped here, with its socket, is sent again by the queue. */
  private send(request: StudyRequest): void {
    const { connection, state } = this;
    const wait = Math.max(0, this.nextSendAt - performance.now());
    this.nextSendAt = performance.now() + wait + LEAST_GAP;
    if (wait === 0) connection?.send(request);
    else setTimeout(() => state?.isConnected && connection?.send(request), wait);
  }

  private settleText(kind: 'text' | 'comment', text: string, isTaken: boolean): void {
    const { toolbar, field } = this.screen;
    if (kind === 'comment') {
      if (isTaken && toolbar.dropDraft(text) && this.state?.tray === 'comment') this.state.open(undefined);
    } else if (!isTaken && field.input.value === '') {
      field.input.value = text;
      field.settle(text, false);
    }
  }

  private change(change: (state: StudyState) => void): void {
    const { state } = this;
    if (!state) return;
    change(state);
    if (state.isConnected && !state.place.aim) state.openings.follow(state.place.node);
    this.screen.show(state);
  }
}
