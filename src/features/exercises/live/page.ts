import { lines } from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { KeyedQueues } from '../../../support/keyed-queues.js';
import type { LoadRefusal } from '../../../support/refusals.js';
import { sentences } from '../../../text/phrases.js';
import type { SolveReply, SolveRequest } from '../../../web/protocol.js';
import { countedFromNow, lookOf, refused } from '../../../web/server/replies.js';
import { moveOf } from '../../../web/server/solving.js';
import type { Session } from '../../../web/server/topic.js';
import type { Edge } from '../../edge-parts.js';
import type { Focus } from '../../focus/focus.js';
import type { CurrentExercises } from '../current.js';
import { exerciseSubject, NO_FILTER } from '../exercise.js';
import { act, type OpenExercise, type Sources, seenOf, solutionAction, sourceOf } from '../source.js';
import { newsText, tutorRefusalText } from '../text.js';
import type { Action, News, Tutor } from '../tutor.js';
import { PageLearner } from './learner.js';
import { type Remark, shownOf } from './message.js';
import type { ExerciseAction, ExerciseMessage, Verdict } from './protocol.js';

export type ExerciseRequest = SolveRequest<ExerciseAction>;
type Reply = SolveReply<LoadRefusal>;

export interface ExercisePageParts extends Edge<'chat' | 'courier' | 'browsing' | 'now' | 'steady'> {
  readonly current: CurrentExercises;
  readonly sources: Sources;
  readonly tutor: Tutor;
  readonly focus: Focus;
}

const PLAIN_ACTIONS = {
  hint: { kind: 'hint' },
  restart: { kind: 'restart' },
  earlier: { kind: 'go', by: -1 },
  forward: { kind: 'go', by: 1 },
} as const satisfies Partial<Record<ExerciseAction, Action>>;

/** One open page, which follows its member's present exercise wherever they act on it. */
export class ExercisePage {
  private readonly turns = new KeyedQueues();
  private readonly learner: PageLearner;
  private open: OpenExercise | undefined;
  private filter = NO_FILTER;
  private remark: Remark = {};
  /** A wrong move leaves the board as it was, so this is what makes its repeat stale. */
  private answered = 0;
  private sent = '';

  constructor(
    private readonly parts: ExercisePageParts,
    private readonly session: Session,
  ) {
    this.learner = new PageLearner(parts, session);
  }

  get isBusy(): boolean {
    return this.turns.busyKeys > 0;
  }

  /** Shows what has been done in chat, or in another tab. */
  catchUp(): Promise<void> {
    return this.turns.add('', async () => {
      await this.read();
      this.send();
    });
  }

  async answer(request: ExerciseRequest): Promise<Reply> {
    const { browsing, now } = this.parts;
    const ran = await browsing.run(this.learner.now(), () =>
      this.turns.add('', async (): Promise<Reply> => {
        await this.read();
        const { open } = this;
        const reply = open && request.seen === this.seen ? await this.carryOut(open, request) : STALE;
        if (reply.kind === 'done') this.answered++;
        this.send();
        return reply;
      }),
    );
    return ran.ok ? ran.value : refused(countedFromNow(ran.refusal, now()));
  }

  private get seen(): string {
    return `${stateOf(this.open)} ${this.answered}`;
  }

  private async read(): Promise<void> {
    const { current, sources } = this.parts;
    const present = await current.of(this.session.member.id);
    const found = present && (await sourceOf(sources, present.kind).find(this.learner.now(), present.id));
    const open = found?.ok ? found.value : undefined;
    this.filter = present?.filter ?? NO_FILTER;
    // What an action has just returned says more than a fresh reading does, such as a rating's change.
    if (open && stateOf(open) === stateOf(this.open)) return;
    this.open = open;
    this.remark = found && !found.ok ? told(textOf(found.refusal)) : {};
  }

  private async carryOut(open: OpenExercise, request: ExerciseRequest): Promise<Reply> {
    const { notation } = this.session;
    if (request.type === 'action') return this.doAction(open, request.action);
    const move = moveOf(request, open.attempt.board, notation);
    if (move.ok) return this.act(open, { kind: 'move', move: move.value });
    // It may be a whole line. If it is not, the refusal offers the likeliest moves.
    return request.type === 'text'
      ? this.act(open, { kind: 'text', text: request.text, notation }, move.refusal)
      : move.refusal;
  }

  private async doAction(open: OpenExercise, action: ExerciseAction): Promise<Reply> {
    const learner = this.learner.now();
    const question = !open.attempt.isOver && open.words(learner.reader).beforeGivingUp;
    switch (action) {
      case 'back':
        return this.show(open, {});
      case 'solution':
        return question
          ? this.show(open, { ...told(question), asksToGiveUp: true })
          : this.act(open, solutionAction(open));
      case 'give-up':
        return question ? this.act(open, { kind: 'give-up' }) : STALE;
      case 'next':
      case 'skip': {
        const next = await sourceOf(this.parts.sources, open.kind).next(learner, open.id, this.filter);
        return next.ok ? this.show(next.value, {}) : this.show(open, told(textOf(next.refusal)));
      }
      case 'hint':
      case 'restart':
      case 'earlier':
      case 'forward':
        return this.act(open, PLAIN_ACTIONS[action]);
    }
  }

  private async act(before: OpenExercise, action: Action, ifUnreadable?: Reply): Promise<Reply> {
    const learner = this.learner.now();
    const { reader } = learner;
    const acted = await act(this.parts.tutor, learner, before, action);
    if (!acted.ok) {
      if (acted.refusal.code === 'stale') return STALE;
      if (acted.refusal.code === 'unreadable' && ifUnreadable) return ifUnreadable;
      return this.show(before, told(tutorRefusalText(reader, acted.refusal)));
    }
    const { open, news, onward } = acted.value;
    const verdict = news && { kind: verdictKind(news), text: newsText(reader, open.exercise, news) };
    if (!onward || !verdict) return this.show(open, { verdict, news });
    const recap = sentences(verdict.text, onward.ok && open.words(reader).about);
    return onward.ok
      ? this.show(onward.value, { verdict: { ...verdict, text: recap } })
      : this.show(open, { verdict: { ...verdict, text: lines(recap, textOf(onward.refusal)) }, news });
  }

  /** `/solve` and `/describe` follow the page. */
  private async show(open: OpenExercise, remark: Remark): Promise<Reply> {
    const { current, focus } = this.parts;
    const { kind, id, what, exercise, attempt } = open;
    const learner = this.learner.now();
    await current.set(learner, { kind, id, filter: this.filter });
    await focus.note(learner, exerciseSubject(what, exercise, attempt.board, attempt.isOver));
    this.open = open;
    this.remark = remark;
    return { kind: 'done' };
  }

  private send(): void {
    const { session, parts, seen } = this;
    const learner = this.learner.now();
    const message: ExerciseMessage = {
      type: 'exercise',
      ...lookOf(session, parts.chat.linkTo(learner)),
      seen,
      ...shownOf(learner.reader, this.open, this.remark),
    };
    const text = JSON.stringify(message);
    if (text !== this.sent) session.connection.sendText(text);
    this.sent = text;
  }
}

const STALE: Reply = refused({ code: 'stale' });

function stateOf(open: OpenExercise | undefined): string {
  return open
    ? [open.kind, open.id, seenOf(open.attempt), open.attempt.hints, open.attempt.isOver].join()
    : '';
}

function verdictKind({ kind }: News): Verdict['kind'] {
  return kind === 'hint' || kind === 'cannot-follow' ? 'told' : kind;
}

function told(text: string): Remark {
  return { verdict: { kind: 'told', text } };
}

function textOf(refusal: Message | string): string {
  return typeof refusal === 'string' ? refusal : refusal.content;
}
