import type { History, Ply } from '../../chess/history.js';
import { type Move, sameMove } from '../../chess/move.js';
import type { Notation } from '../../chess/notation/language.js';
import type { LineRefusal } from '../../chess/notation/typed-line.js';
import { readTypedMove } from '../../chess/notation/typed-move.js';
import type { Position } from '../../chess/position.js';
import { parseSquare } from '../../chess/square.js';
import { type Tactic, tacticsFrom } from '../../chess/tactics/index.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { backgroundStep, inBackground } from '../../support/background-step.js';
import { clamp } from '../../support/clamp.js';
import type { Requester } from '../../support/fair-queue.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { isAlternative } from './alternative.js';
import { judgeAnswer } from './answer.js';
import type { AtExercise, AttemptChange, Line } from './exercise.js';
import { answered } from './goals/play-out.js';
import type { Outcome, Why } from './outcome.js';
import { consult, type EngineParts, type Refutation, refute, withoutMoves } from './refutation.js';
import { rightMove, step } from './step.js';

export const MOST_HINTS = 3;

/** All that a member can do at an exercise. */
export type Action =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'text'; readonly text: string; readonly notation: Notation }
  /** `seen` is how many hints the member's board knew of. */
  | { readonly kind: 'hint'; readonly seen?: number | undefined }
  | { readonly kind: 'give-up' | 'restart' }
  /** Through the solution of a line that is over. */
  | { readonly kind: 'go'; readonly by: number };

/** What the member is to be told. `isFurther`: earlier moves of a typed line were right, and stand. */
export type News =
  | { readonly kind: 'right' }
  /** `ending` is the line as it was played, where that is not the exercise's own. */
  | { readonly kind: 'solved'; readonly ending?: History | undefined }
  | {
      readonly kind: 'wrong';
      readonly tried: Ply;
      readonly why: Why;
      /** For a move that is off the line. */
      readonly refuted?: Result<Refutation | undefined, HelpRefusal>;
      /** The opponent's answer, to be drawn. */
      readonly reply: Move | undefined;
      readonly isFurther?: boolean;
    }
  | ({ readonly kind: 'cannot-follow' } & LineRefusal)
  | { readonly kind: 'hint'; readonly level: number; readonly ply: Ply; readonly idea: Tactic | undefined };

/** The change is for the exercise's source to store. */
export interface Turn {
  readonly change?: AttemptChange;
  readonly news?: News;
}

/** None of these counts as a try. */
export type TutorRefusal =
  | { readonly code: 'stale' }
  | { readonly code: 'no-hints' }
  | ({ readonly code: 'unreadable' } & LineRefusal)
  /** The engine was needed. With no `why`, it failed. */
  | { readonly code: 'no-engine'; readonly tried?: Ply; readonly why: HelpRefusal | undefined };

type Answer = Promise<Result<Turn, TutorRefusal>>;

/** Answers a member's action at an exercise of any kind: by `step`, and by the engine where the rules cannot tell. */
export class Tutor {
  constructor(private readonly parts: EngineParts) {}

  async answer(asker: Requester, at: AtExercise, action: Action): Answer {
    const { exercise, attempt } = at;
    const { goal, start } = exercise;
    if (action.kind === 'restart') {
      const isAllowed = goal.kind !== 'line' && (!attempt.isOver || at.isRepeatable);
      return ok(isAllowed ? { change: { board: start, hints: 0, isOver: false } } : {});
    }
    if (action.kind === 'go') {
      if (!attempt.isOver || goal.kind !== 'line') return ok({});
      const plies = clamp(attempt.board.length + action.by, goal.lead, goal.line.length);
      return ok({ change: { board: goal.line.upTo(plies) } });
    }
    if (attempt.isOver) return refuse({ code: 'stale' });
    switch (action.kind) {
      case 'move':
        return attempt.board.position.isLegal(action.move)
          ? this.play(asker, at, action.move)
          : refuse({ code: 'stale' });
      case 'text':
        return this.read(asker, at, action.text, action.notation);
      case 'hint':
        if (goal.kind === 'line' && goal.isOneTry) return refuse({ code: 'no-hints' });
        return this.hint(asker, at, action.seen ?? attempt.hints);
      case 'give-up':
        return ok({
          change: { ...(goal.kind === 'line' && { board: goal.line }), isOver: true, event: 'revealed' },
        });
    }
  }

  /** A line may be typed whole. Anything else has no set replies, and goes a move at a time. */
  private async read(asker: Requester, at: AtExercise, text: string, notation: Notation): Answer {
    const { goal } = at.exercise;
    const { board } = at.attempt;
    if (goal.kind !== 'line') {
      const named = at.origin?.kind === 'lesson' ? onlyMoveTo(board.position, text) : undefined;
      const move = named ? ok(named) : readTypedMove(board.position, text, { notation });
      return move.ok
        ? this.play(asker, at, move.value)
        : refuse({ code: 'unreadable', text, refusal: move.refusal });
    }
    const verdict = await inBackground(judgeAnswer(goal, board.length, text, notation));
    const reached = { board: goal.line.upTo(verdict.plies), hints: 0 };
    const isFurther = verdict.plies > board.length;
    if (verdict.kind === 'right') return ok({ change: reached, news: { kind: 'right' } });
    if (verdict.kind === 'unreadable') {
      const fault = { text: verdict.text, refusal: verdict.refusal };
      return isFurther
        ? ok({ change: reached, news: { kind: 'cannot-follow', ...fault } })
        : refuse({ code: 'unreadable', ...fault });
    }
    const last = await this.play(asker, { ...at, attempt: { ...at.attempt, ...reached } }, verdict.last);
    if (!last.ok || !isFurther || last.value.news?.kind !== 'wrong') return last;
    return ok({ change: { ...reached, ...last.value.change }, news: { ...last.value.news, isFurther } });
  }

  private async play(asker: Requester, at: AtExercise, move: Move): Answer {
    const { exercise, attempt, origin } = at;
    const { goal, start } = exercise;
    const tried = attempt.board.play(move);
    const outcome = await backgroundStep(() => step(exercise, attempt, move));
    if (goal.kind === 'line' && outcome.kind === 'wrong' && outcome.why.code === 'off-the-line')
      return this.offTheLine(asker, at, goal, tried);
    if (goal.kind !== 'play-out' || outcome.kind !== 'unanswered') return ok(turnOf(at, tried, outcome));

    const found = await consult(this.parts, asker, tried, origin);
    if (!found.ok || !found.value) return noEngine(found, tried.lastPly);
    const { score, moves } = found.value;
    return ok(turnOf(at, tried, answered({ start, goal }, tried, { score, move: moves[0]! })));
  }

  /** It may be right all the same. */
  private async offTheLine(asker: Requester, at: AtExercise, goal: Line, board: History): Answer {
    const [plies, tried] = [board.length - 1, board.lastPly!];
    const found = await refute(this.parts, asker, board, at.origin);
    const refutation = found.ok ? found.value : undefined;
    const isRight = await isAlternative(goal, plies, tried, {
      tried: refutation?.score,
      solution: async () => {
        const searched = await refute(this.parts, asker, goal.line.upTo(plies + 1), at.origin);
        return searched.ok ? searched.value?.score : undefined;
      },
    });
    if (isRight) return ok(turnOf(at, board, { kind: 'solved', board }));
    if (isRight === undefined) return noEngine(found, tried);
    const refuted = refutation ? ok(withoutMoves(refutation, goal.line.plies().slice(plies))) : found;
    return ok({
      change: { event: 'wrong', tried },
      news: {
        kind: 'wrong',
        tried,
        why: { code: 'off-the-line' },
        refuted,
        reply: refutation?.line.moves[0],
      },
    });
  }

  private async hint(asker: Requester, { exercise, attempt, origin }: AtExercise, seen: number): Answer {
    const { goal } = exercise;
    const { board } = attempt;
    let move = await backgroundStep(() => rightMove(exercise, attempt));
    if (!move) {
      const found = await consult(this.parts, asker, board, origin);
      if (!found.ok || !found.value) return noEngine(found);
      move = found.value.moves[0]!;
    }
    // With one piece there is nothing to tell but where it goes.
    const isOnlyPiece = goal.kind !== 'line' && board.position.board.pieces(board.position.turn).length === 1;
    const level = isOnlyPiece ? MOST_HINTS : clamp(seen + 1, attempt.hints, MOST_HINTS);
    const [idea] = goal.kind === 'line' ? tacticsFrom(goal.line.upTo(goal.end), board.length) : [];
    return ok({
      ...(level > attempt.hints && { change: { hints: level, event: 'hinted' } }),
      news: { kind: 'hint', level, ply: { before: board.position, move }, idea },
    });
  }
}

/** A lesson's buttons name only squares, and whoever types one does not know that it would mean a pawn. */
function onlyMoveTo(position: Position, text: string): Move | undefined {
  const square = parseSquare(text.trim().toLowerCase());
  const [only, other] = position
    .legalMoves()
    .filter((move) => move.to === square && !position.isCastling(move));
  return other ? undefined : only;
}

function noEngine(found: Result<unknown, HelpRefusal>, tried?: Ply): Result<never, TutorRefusal> {
  return refuse({ code: 'no-engine', ...(tried && { tried }), why: found.ok ? undefined : found.refusal });
}

function turnOf({ exercise: { goal, start } }: AtExercise, board: History, outcome: Outcome): Turn {
  const tried = board.lastPly!;
  switch (outcome.kind) {
    case 'unanswered':
      throw new Error('Only a move against the engine waits for an answer');
    case 'right':
      return { change: { board: outcome.board, hints: 0 }, news: { kind: 'right' } };
    case 'solved': {
      const isOwn = goal.kind !== 'line' || sameMove(tried.move, goal.line.moves[board.length - 1]!);
      return {
        change: { board: outcome.board, isOver: true, event: 'solved' },
        news: { kind: 'solved', ending: isOwn ? undefined : board },
      };
    }
    case 'wrong': {
      const { why } = outcome;
      const isAgain = why.code === 'out-of-moves';
      return {
        change: { event: 'wrong', tried, ...(isAgain && { board: start, hints: 0 }) },
        news: { kind: 'wrong', tried, why, reply: 'reply' in why ? why.reply?.move : undefined },
      };
    }
  }
}
