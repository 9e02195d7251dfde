import { commentsOf } from '../../../chess/tree/move-tree.js';
import { goalText } from '../../../text/variant.js';
import { PING_INTERVAL } from '../../protocol.js';
import type { Seat, StudyMessage, StudyRequest, StudyView } from '../../study-protocol.js';
import { announce } from '../announce.js';
import { Connection } from '../connection.js';
import { CURTAIN_WORDS, type CurtainReason, type CurtainWords, lowerCurtain } from '../curtain.js';
import { variantLines } from '../state/narration.js';
import { Attendance } from './attendance.js';
import { StudyScreen } from './screen.js';
import { TreeCopy } from './tree-copy.js';

/** A key that is held down must not send more than the server takes. */
const LEAST_GAP = 70;

const WORDS: CurtainWords = {
  ...CURTAIN_WORDS,
  'no-link': ['This page needs a link', "Use `/live` in a study's thread to get one."],
  revoked: [
    'This link has been withdrawn',
    "A newer link replaces an older one, and a deleted study has none. Use `/live` in the study's thread.",
  ],
  hidden: ['This study is closed to you', 'It was deleted, or you can no longer see its channel.'],
};

/** Joins the connection to a study's screen. */
export class StudyPage {
  private readonly screen = new StudyScreen((change) => this.change(change));
  private connection: Connection<StudyMessage> | undefined;
  private attendance: Attendance | undefined;
  private seat: Seat | undefined;
  private readonly copy = new TreeCopy();
  private nextSendAt = 0;
  private lastSignAt = 0;

  constructor() {
    addEventListener('beforeunload', (event) => this.attendance?.hasUnsaved && event.preventDefault());
  }

  open(token: string | undefined): void {
    this.leave(token ? 'connecting' : 'no-link');
    if (!token) return;
    this.connection = new Connection<StudyMessage>(token, {
      receive: (message) => this.receive(message),
      lose: () =>
        this.attendance ? this.change((now) => now.disconnect()) : lowerCurtain('unreachable', WORDS),
      end: (reason) => this.leave(reason),
    });
  }

  private leave(reason: CurtainReason): void {
    this.connection?.close();
    this.attendance = undefined;
    lowerCurtain(reason, WORDS);
  }

  private receive(message: StudyMessage): void {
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
    const { seat, attendance } = this;
    const { tree } = this.copy;
    if (!seat || !tree) return;
    if (attendance) {
      const known = commentsOf(attendance.node).map(({ id }) => id);
      const comments = tree.nodes.get(attendance.node.id)?.notes.comments ?? [];
      if (view.news && view.news.id !== attendance.view.news?.id) announce(view.news.text);
      announce(...comments.filter(({ id }) => !known.includes(id)).map(({ text }) => text));
      return this.change((now) => now.update(seat, view, tree));
    }
    const goal = goalText(tree.start);
    announce(
      `Study: ${view.name}. You may ${seat.mayEdit ? 'edit it' : 'follow it, or step about on your own'}.`,
      ...variantLines(tree.start.rules.name),
      ...(goal ? [goal] : []),
    );
    this.attendance = new Attendance(seat, view, tree, {
      announce,
      send: (request) => this.send(request),
      settleText: (field, text, isTaken) => this.settleText(field, text, isTaken),
    });
    this.screen.show(this.attendance);
  }

  /** A request that is dropped here, with its socket, is sent again by the queue. */
  private send(request: StudyRequest): void {
    const { connection, attendance } = this;
    const wait = Math.max(0, this.nextSendAt - performance.now());
    this.nextSendAt = performance.now() + wait + LEAST_GAP;
    if (wait === 0) connection?.send(request);
    else setTimeout(() => attendance?.isConnected && connection?.send(request), wait);
  }

  private settleText(kind: 'text' | 'comment', text: string, isTaken: boolean): void {
    const { toolbar, field } = this.screen;
    if (kind === 'comment') {
      if (isTaken && toolbar.dropDraft(text) && this.attendance?.tray === 'comment')
        this.attendance.open(undefined);
    } else if (!isTaken && field.input.value === '') {
      field.input.value = text;
      field.settle(text, false);
    }
  }

  private change(change: (attendance: Attendance) => void): void {
    const { attendance } = this;
    if (!attendance) return;
    change(attendance);
    this.screen.show(attendance);
  }
}
