import { restoreHistory, type StoredHistory } from '../chess/notation/stored-history.js';
import { Model, type MoveChance } from './model.js';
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

const model = new Model();

export default function answer(job: HumanJob): MoveChance[][] | Decision {
  const history = restoreHistory(job.game);
  return 'questions' in job
    ? job.questions.map(({ ply, rating }) => model.ranked(history.upTo(ply), rating))
    : decide(model, history, job.rating, job.ticket);
}
