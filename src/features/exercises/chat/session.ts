import { type Move, sameMove } from '../../../chess/move.js';
import { chosenOrigin } from '../../../discord/board/move-picker.js';
import { refusedMoveMessage } from '../../../discord/board/refused-move.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Send } from '../../../discord/kit/message.js';
import { inBackground } from '../../../support/background-step.js';
import { clamp } from '../../../support/clamp.js';
import { ok, type Result } from '../../../support/result.js';
import { quoted, sentences } from '../../../text/phrases.js';
import { refusalText } from '../../../text/refusal.js';
import { plyWriter } from '../../../text/written-moves.js';
import type { Core } from '../../core-parts.js';
import { Focus } from '../../focus/focus.js';
import { isAlternative } from '../alternative.js';
import { judgeAnswer, judgeMove, type Verdict } from '../answer.js';
import { CurrentExercises } from '../current.js';
import { ANY_THEME, type AttemptChange, exerciseSubject, type PuzzleFilter } from '../exercise.js';
import { refute, withoutMoves } from '../refutation.js';
import { type OpenExercise, type Sources, sourceOf } from './source.js';
import { hintText, MOST_HINTS, unjudgedText, wrongMoveText } from './views/advice.js';
import { type ExerciseView, exerciseMessage, isAtTheEnd, onBoard, PUZZLE_MOVE } from './views/exercise.js';

export interface SessionParts extends Core<'settings' | 'fairPlay' | 'log'> {
  readonly focus: Focus;
  readonly current: CurrentExercises;
}

/** What a button's id says of the exercise as it was shown. */
export interface Tapped extends PuzzleFilter {
  readonly kind: string;
  readonly puzzle: number;
  readonly plies: number;
}

const NO_FILTER: PuzzleFilter = { theme: ANY_THEME, rating: 0 };

export class ExerciseSessions {
  constructor(private readonly parts: SessionParts) {}

  /** The exercise that `/solve` answers. */
  async currentOf(
    sources: Sources,
    invocation: Invocation,
  ): Promise<Result<OpenExercise, string> | undefined> {
    const current = await this.parts.current.of(invocation.member.id);
    return current && sourceOf(sources, current.kind).find(invocation, current.id);
  }

  /** Shows an exercise privately, and makes it the one that `/solve` answers. */
  async begin(
    context: Context,
    opened: Result<OpenExercise, string>,
    { send, filter = NO_FILTER }: { send?: Send | undefined; filter?: PuzzleFilter } = {},
  ): Promise<void> {
    if (!opened.ok) return context.reply.tell(opened.refusal);
    const settings = await this.parts.settings.member(context.member.id);
    await new Session(this.parts, context, send ?? ((message) => context.reply.tell(message)), {
      openExercise: opened.value,
      filter,
      settings,
    }).show();
  }

  /** The exercise that was tapped, or else the present one, if it is in that phase. If not, the member has been told. */
  async resume(
    sources: Sources,
    context: Context,
    phase: 'open' | 'over' | 'either',
    tapped?: Tapped,
  ): Promise<Session | undefined> {
    const { reader } = context;
    const found = await (tapped
      ? sourceOf(sources, tapped.kind).find(context, tapped.puzzle)
      : this.currentOf(sources, context));
    const attempt = found?.ok ? found.value.attempt : undefined;
    const isInPhase = phase === 'either' || attempt?.isOver === (phase === 'over');
    if (found?.ok && isInPhase && attempt?.plies === (tapped ?? attempt)?.plies) {
      const { theme, rating } =
        tapped ?? (await this.parts.current.of(context.member.id))?.filter ?? NO_FILTER;
      const settings = await this.parts.settings.member(context.member.id);
      return new Session(
        this.parts,
        context,
        (message) => context.reply[tapped ? 'update' : 'tell'](message),
        { openExercise: found.value, filter: { theme, rating }, settings },
      );
    }
    const unsolved = attempt?.isOver === false && reader.say('puzzle-not-finished');
    const finished = attempt?.isOver && reader.say('puzzle-finished');
    await context.reply.tell(
      found && !found.ok
        ? found.refusal
        : tapped
          ? reader.say('puzzle-stale')
          : unsolved || finished || reader.say('puzzle-none-open'),
    );
    return undefined;
  }
}

/** One command or tap of a member at an exercise. A tap rewrites its own message, and a command gets a new one. */
export class Session {
  constructor(
    private readonly parts: SessionParts,
    private readonly context: Context,
    private readonly send: Send,
    private readonly view: ExerciseView,
  ) {}

  private get openExercise(): OpenExercise {
    return this.view.openExercise;
  }

  async show(extra: Partial<ExerciseView> = {}): Promise<void> {
    const { context, parts } = this;
    const view = { ...this.view, ...extra };
    const { kind, id, exercise } = view.openExercise;
    await parts.current.set(context, { kind, id, filter: view.filter });
    await parts.focus.note(
      context,
      exerciseSubject(view.openExercise.what, exercise, onBoard(view), isAtTheEnd(view)),
    );
    await this.send(await exerciseMessage(this.context.reader, view));
  }

  pick(chosen: string | undefined): Promise<void> {
    return this.show({ picked: chosenOrigin(chosen) });
  }

  async answer(text: string): Promise<void> {
    const { exercise, attempt } = this.openExercise;
    const notation = this.context.reader.notation;
    await this.settle(
      await inBackground(judgeAnswer(exercise.line.upTo(exercise.end), attempt.plies, text, notation)),
    );
  }

  play(move: Move | undefined): Promise<void> {
    const { line, end } = this.openExercise.exercise;
    const { plies } = this.openExercise.attempt;
    const isLegal = move && line.positions[plies]!.isLegal(move);
    return isLegal
      ? this.settle(judgeMove(line.upTo(end), plies, move))
      : this.context.reply.tell(this.context.reader.say('puzzle-stale'));
  }

  /** `seen` is how many hints the tapped message knew of. */
  hint(seen = this.openExercise.attempt.hints): Promise<void> {
    const { exercise, attempt } = this.openExercise;
    const hints = clamp(seen + 1, attempt.hints, MOST_HINTS);
    const news = hintText(exercise, attempt.plies, hints, this.context.reader);
    return hints > attempt.hints ? this.step({ hints, event: 'hinted' }, { news }) : this.show({ news });
  }

  reveal(): Promise<void> {
    const news = this.openExercise.words(this.context.reader).beforeGivingUp;
    return news ? this.show({ news, asksToGiveUp: true }) : this.giveUp();
  }

  giveUp(): Promise<void> {
    return this.step({ plies: this.openExercise.exercise.line.length, isOver: true, event: 'revealed' });
  }

  /** Steps through the solution. While it is still sought, there is nowhere to go. */
  go(by: number): Promise<void> {
    const { exercise, attempt } = this.openExercise;
    if (!attempt.isOver) return this.show();
    return this.step({ plies: clamp(attempt.plies + by, exercise.lead, exercise.line.length) });
  }

  private async settle(verdict: Verdict): Promise<void> {
    const { plies } = verdict;
    const isFurther = plies > this.openExercise.attempt.plies;
    const reached = isFurther ? { plies, hints: 0 } : {};
    const rightSoFar = isFurther && this.context.reader.say('puzzle-right-so-far');
    switch (verdict.kind) {
      case 'right':
        return this.step(reached, { news: this.context.reader.say('puzzle-right') });
      case 'unreadable': {
        const cannotFollow = this.context.reader.say('puzzle-cannot-follow', {
          text: quoted(verdict.text),
          refusal: refusalText(this.context.reader, verdict.refusal),
        });
        return isFurther
          ? this.step(reached, {
              news: lines(rightSoFar, cannotFollow, this.context.reader.say('puzzle-not-a-try')),
            })
          : this.refuse(verdict);
      }
      case 'solved':
        return this.solved(plies, verdict.last);
      case 'wrong':
        return this.offTheLine(plies, verdict.last, reached, rightSoFar);
    }
  }

  /** It may be right all the same. */
  private async offTheLine(
    plies: number,
    move: Move,
    reached: AttemptChange,
    rightSoFar: string | false,
  ): Promise<void> {
    const { exercise, origin } = this.openExercise;
    const line = exercise.line.upTo(plies).play(move);
    const tried = line.lastPly!;
    if (this.openExercise.isAlsoRight?.(tried)) return this.solved(plies, move);

    const refuted = await refute(this.parts, this.context, line, origin);
    const refutation = refuted.ok ? refuted.value : undefined;
    const isRight = await isAlternative(exercise, plies, tried, {
      tried: refutation?.score,
      solution: async () => {
        const searched = await refute(this.parts, this.context, exercise.line.upTo(plies + 1), origin);
        return searched.ok ? searched.value?.score : undefined;
      },
    });
    if (isRight) return this.solved(plies, move);
    if (isRight === undefined)
      return this.context.reply.tell(unjudgedText(tried, refuted, this.context.reader));
    const replies = refutation?.line.moves.slice(0, 1) ?? [];
    const shown = refutation ? ok(withoutMoves(refutation, exercise.line.plies().slice(plies))) : refuted;
    return this.step(
      { ...reached, event: 'wrong', tried },
      {
        news: lines(rightSoFar, wrongMoveText(tried, shown, this.context.reader)),
        arrows: [
          { move, kind: 'played' },
          ...replies.map((reply) => ({ move: reply, kind: 'reply' }) as const),
        ],
      },
    );
  }

  private solved(plies: number, last: Move): Promise<void> {
    const { line } = this.openExercise.exercise;
    const ending = sameMove(last, line.moves[plies]!) ? undefined : line.upTo(plies).play(last);
    const isOtherMove = ending && !ending.position.end()?.winner;
    const news = sentences(
      this.context.reader.say('puzzle-solved'),
      isOtherMove &&
        this.context.reader.say('puzzle-right-too', {
          move: plyWriter(this.context.reader)(ending.lastPly!),
        }),
    );
    return this.step({ plies: plies + 1, isOver: true, event: 'solved' }, { news, ending });
  }

  private async refuse(verdict: Verdict & { kind: 'unreadable' }): Promise<void> {
    const { kind, id, exercise } = this.openExercise;
    const { plies } = verdict;
    const refused = refusedMoveMessage(
      this.context.reader,
      { ...verdict, position: exercise.line.positions[plies]! },
      (move) => PUZZLE_MOVE.make({ kind, puzzle: id, plies, ...this.view.filter, move }),
    );
    await this.context.reply.refuse({
      ...refused,
      content: lines(refused.content, this.context.reader.say('puzzle-not-a-try')),
    });
  }

  private async step(change: AttemptChange, extra: Partial<ExerciseView> = {}): Promise<void> {
    const openExercise = await this.openExercise.advance(this.context, change);
    await (openExercise
      ? this.show({ ...extra, openExercise })
      : this.context.reply.tell(this.context.reader.say('puzzle-stale')));
  }
}
