import type { History } from '../chess/history.js';
import { storeHistory } from '../chess/notation/stored-history.js';
import type { Position } from '../chess/position.js';
import { hasStandardRules } from '../chess/variant.js';
import type answer from '../human/human-worker.js';
import type { HumanJob, Question } from '../human/human-worker.js';
import type { MoveChance } from '../human/model.js';
import type { Decision } from '../human/play.js';
import { chunks } from '../support/chunks.js';
import { WorkerThread } from '../support/worker-thread.js';
import { isFitForEngine } from './uci-text.js';

/** So few that a game's move never waits long behind a review. */
const QUESTIONS_A_JOB = 8;

/** The model knows the standard rules, from any start that a game could have: so Chess960 too. */
export function isModelled(position: Position): boolean {
  return hasStandardRules(position) && isFitForEngine(position);
}

/** How people play, worked out in a thread of its own. Each position must be modelled, and have a legal move. */
export class HumanModel {
  private readonly thread: WorkerThread;

  constructor(idleMs: number) {
    this.thread = new WorkerThread(idleMs);
  }

  /** For each question, the chance of every legal move, the likeliest first. */
  async chances(history: History, questions: readonly Question[]): Promise<MoveChance[][]> {
    const game = storeHistory(history);
    const answers: MoveChance[][] = [];
    for (const some of chunks(questions, QUESTIONS_A_JOB))
      answers.push(...((await this.run({ game, questions: some })) as MoveChance[][]));
    return answers;
  }

  /** A move such as a person of this rating might make. `ticket` is a random number from 0 up to 1. */
  async decide(history: History, rating: number, ticket: number): Promise<Decision> {
    return (await this.run({ game: storeHistory(history), rating, ticket })) as Decision;
  }

  stop(): Promise<void> {
    return this.thread.stop();
  }

  private run(job: HumanJob): Promise<ReturnType<typeof answer>> {
    return this.thread.run<typeof answer>('dist/human/human-worker.js', job);
  }
}
