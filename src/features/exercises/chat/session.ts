import type { Origin } from '../../../discord/board/reach.js';
import { refusedMoveMessage } from '../../../discord/board/refused-move.js';
import { actorOf } from '../../../discord/games/audiences.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Send } from '../../../discord/kit/message.js';
import { sentences } from '../../../text/phrases.js';
import type { Edge } from '../../edge-parts.js';
import type { Focus } from '../../focus/focus.js';
import type { CurrentExercises } from '../current.js';
import { exerciseSubject, NO_FILTER, type PuzzleFilter } from '../exercise.js';
import { act, type Learner, type Opened, type Sources, seenOf, solutionAction, sourceOf } from '../source.js';
import { newsText, tutorRefusalText } from '../text.js';
import { type Action, type Tutor, type TutorRefusal } from '../tutor.js';
import { type ExerciseView, exerciseMessage, isAtTheEnd, onBoard, shownWith } from './views/exercise.js';
import { PUZZLE_MOVE, whereIs } from './views/rows.js';

export interface SessionParts extends Edge<'settings' | 'publicUrl'> {
  readonly focus: Focus;
  readonly current: CurrentExercises;
  readonly tutor: Tutor;
}

/** What a button's id says of the exercise as it was shown. */
export interface Tapped extends PuzzleFilter {
  readonly kind: string;
  readonly puzzle: number;
  readonly seen: number;
}

export function learnerOf(invocation: Invocation): Learner {
  return { ...actorOf(invocation), channelId: invocation.channelId, reader: invocation.reader };
}

export class ExerciseSessions {
  constructor(private readonly parts: SessionParts) {}

  /** The exercise that `/solve` answers. */
  async currentOf(sources: Sources, invocation: Invocation): Promise<Opened | undefined> {
    const current = await this.parts.current.of(invocation.member.id);
    return current && sourceOf(sources, current.kind).find(learnerOf(invocation), current.id);
  }

  /** Shows an exercise privately, and makes it the one that `/solve` answers. */
  async begin(
    context: Context,
    opened: Opened,
    { send, filter = NO_FILTER }: { send?: Send | undefined; filter?: PuzzleFilter } = {},
  ): Promise<void> {
    if (!opened.ok) return context.reply.tell(opened.refusal);
    const settings = await this.parts.settings.member(context.member.id);
    await new Session(this.parts, context, send ?? ((message) => context.reply.tell(message)), {
      open: opened.value,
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
      ? sourceOf(sources, tapped.kind).find(learnerOf(context), tapped.puzzle)
      : this.currentOf(sources, context));
    const attempt = found?.ok ? found.value.attempt : undefined;
    const isInPhase = phase === 'either' || attempt?.isOver === (phase === 'over');
    if (found?.ok && isInPhase && (!tapped || tapped.seen === seenOf(found.value.attempt))) {
      const { theme, rating } =
        tapped ?? (await this.parts.current.of(context.member.id))?.filter ?? NO_FILTER;
      const settings = await this.parts.settings.member(context.member.id);
      return new Session(
        this.parts,
        context,
        (message) => context.reply[tapped ? 'update' : 'tell'](message),
        { open: found.value, filter: { theme, rating }, settings },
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

  async show(extra: Partial<ExerciseView> = {}): Promise<void> {
    const { context, parts } = this;
    const view = { ...this.view, ...extra, hasLiveBoard: parts.publicUrl !== undefined };
    const { kind, id, what, exercise } = view.open;
    await parts.current.set(context, { kind, id, filter: view.filter });
    await parts.focus.note(context, exerciseSubject(what, exercise, onBoard(view), isAtTheEnd(view)));
    await this.send(await exerciseMessage(context.reader, view));
  }

  pick(picked: Origin | undefined): Promise<void> {
    return this.show({ picked });
  }

  reveal(): Promise<void> {
    const { open } = this.view;
    const news = open.words(this.context.reader).beforeGivingUp;
    if (news) return this.show({ news, asksToGiveUp: true });
    return this.act(solutionAction(open));
  }

  /** Where nothing is asked first, it is the same as asking for the solution. */
  giveUp(): Promise<void> {
    return this.view.open.words(this.context.reader).beforeGivingUp
      ? this.act({ kind: 'give-up' })
      : this.reveal();
  }

  async act(action: Action): Promise<void> {
    const { reader } = this.context;
    const acted = await act(this.parts.tutor, learnerOf(this.context), this.view.open, action);
    if (!acted.ok) return this.refuse(acted.refusal);
    const { open, news, onward } = acted.value;
    const told = news && newsText(reader, open.exercise, news);
    if (!onward) return this.show({ open, news: told, ...shownWith(news, open.attempt.isOver) });

    const recap = sentences(told, open.words(reader).about);
    if (onward.ok) return this.show({ open: onward.value, news: recap });
    const last = typeof onward.refusal === 'string' ? { content: onward.refusal } : onward.refusal;
    await this.send({ ...last, content: lines(recap, last.content) });
  }

  private async refuse(refusal: TutorRefusal): Promise<void> {
    const { reader, reply } = this.context;
    if (refusal.code !== 'unreadable') return reply.tell(tutorRefusalText(reader, refusal));
    const { attempt, origin } = this.view.open;
    const { position } = attempt.board;
    const plain = reader.with({ words: reader.words || origin?.kind === 'lesson' });
    const refused = refusedMoveMessage(plain, { ...refusal, position }, (move) =>
      PUZZLE_MOVE.make({ ...whereIs(this.view), move }),
    );
    await reply.refuse({ ...refused, content: lines(refused.content, reader.say('puzzle-not-a-try')) });
  }
}
