import { restoreHistory, type StoredHistory } from '../chess/notation/stored-history.js';
import { type MoveChance, moveChances } from './model.js';
import { type Decision, decide } from './play.js';

/** A position of a game, by the plies that lead to it, and the rating of whoever is to move there. */
export interface Question {
  readonly ply: number;
  readonly rating: number;
}

export type HumanJob = { readonly game: StoredHistory } & (
  | { readonly questions: readonly Question[] }
  | { readonly rating: number; readonly ticket: number }
);

export default function answer(job: HumanJob): MoveChance[][] | Decision {
  const history = restoreHistory(job.game);
  return 'questions' in job
    ? job.questions.map(({ ply, rating }) => moveChances(history.upTo(ply), rating))
    : decide(history, job.rating, job.ticket);
}
