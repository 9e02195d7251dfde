import type { ExerciseMessage } from '../../../features/exercises/live/protocol.js';
import type { RushMessage } from '../../../features/puzzles/live/protocol.js';
import { RUSH_REFUSALS } from '../../../features/puzzles/text.js';
import type { RushRefusal } from '../../../features/puzzles/values.js';
import { word } from '../../../text/wording.js';
import type { Answered, SolveReply } from '../../protocol.js';
import { announce } from '../announce.js';
import { Connection } from '../connection.js';
import { OVERLAY_WORDS, type OverlayReason, type OverlayWords, showOverlay } from '../overlay.js';
import { reader } from '../reader.js';
import { refusalTold, SHARED_REFUSALS, type Telling } from '../wording/answers.js';
import { exerciseScene } from './exercise-scene.js';
import { rushScene } from './rush-scene.js';
import type { Scene } from './scene.js';
import { SolveScreen } from './screen.js';
import { Solver } from './solver.js';

type Reply = SolveReply<RushRefusal>;
type ServerMessage = RushMessage | ExerciseMessage | Answered<Reply>;

const WORDS: OverlayWords = {
  ...OVERLAY_WORDS,
  unreachable: ['page-not-answering', 'solvepage-not-answering-advice'],
  'no-link': ['page-needs-link', 'solvepage-new-link-advice'],
  'bad-link': ['page-bad-link', 'solvepage-new-link-advice'],
  expired: ['page-link-expired', 'solvepage-new-link-advice'],
  revoked: ['page-link-withdrawn', 'solvepage-link-withdrawn-advice'],
  hidden: ['solvepage-closed', 'solvepage-new-link-advice'],
  displaced: ['page-too-many-tabs', 'solvepage-too-many-tabs-advice'],
};

const REFUSALS = { ...SHARED_REFUSALS, ...RUSH_REFUSALS };

/** Joins the connection to the solving page's screen. */
export class SolvePage {
  private readonly screen = new SolveScreen((change) => this.change(change));
  private connection: Connection<ServerMessage> | undefined;
  private solver: Solver | undefined;

  open(token: string | undefined): void {
    this.leave(token ? 'connecting' : 'no-link');
    if (!token) return;
    this.connection = new Connection<ServerMessage>(token, {
      receive: (message) => this.receive(message),
      lose: () => (this.solver ? this.change((now) => now.disconnect()) : showOverlay('unreachable', WORDS)),
      end: (reason) => this.leave(reason),
    });
  }

  private leave(reason: OverlayReason): void {
    this.connection?.close();
    this.solver = undefined;
    this.screen.stop();
    showOverlay(reason, WORDS);
  }

  private receive(message: ServerMessage): void {
    if (message.type === 'answer') this.change((now) => now.answer(message.id, refusalOf(message)));
    else if (message.type === 'rush') this.setScene(rushScene(message));
    else this.setScene(exerciseScene(message, this.solver?.scene));
  }

  private setScene(scene: Scene): void {
    this.solver ??= new Solver(scene, {
      announce,
      send: (request) => this.connection?.send(request),
      settleText: (text, isTaken) => this.screen.field.settle(text, isTaken),
    });
    this.change((now) => now.update(scene));
  }

  private change(change: (solver: Solver) => void): void {
    if (!this.solver) return;
    change(this.solver);
    this.screen.show(this.solver);
  }
}

function refusalOf(reply: Reply): Telling | undefined {
  return reply.kind === 'done' ? undefined : refusalTold(word(reader, REFUSALS, reply.refusal), reply.likely);
}
