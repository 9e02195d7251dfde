import { History } from '../../chess/history.js';
import { recent } from '../../support/recent.js';
import { ok, refuse } from '../../support/result.js';
import { atLine } from '../exercises/exercise.js';
import type { ExerciseSource, Learner, OpenExercise, Opened } from '../exercises/source.js';
import {
  type AgendaParts,
  agendaOf,
  countsOf,
  type DueCounts,
  nextQuestion,
  type Question,
  withheldIn,
} from './agenda.js';
import type { Book } from './book.js';
import { drillWords, nothingDueMessage } from './chat/views/drill.js';
import { keyOf, type PositionKey } from './content.js';
import type { DailyCalls } from './daily-call.js';
import type { Drill, Drills } from './drills.js';

interface Parts extends AgendaParts {
  readonly drills: Drills;
  readonly calls: DailyCalls;
}

/** What a move has just made of a drill. */
interface Answer {
  readonly dueAt: number | undefined;
  readonly board: History | undefined;
}

/** In plies. It is past the longest opening that has a name. */
const LONGEST_LEAD = 40;

/** The moves of a member's repertoire that are due, one at a time. */
export class DueMoves implements ExerciseSource {
  /** By drill. An open page looks at its drill every second, and counting reads every card. */
  private readonly counts = recent<number, DueCounts>(10_000);

  constructor(private readonly parts: Parts) {}

  async find({ member, reader }: Learner, id: number): Promise<Opened | undefined> {
    const drill = await this.parts.drills.of(member.id);
    if (drill?.id !== id) return refuse(reader.say('repertoire-drill-gone'));
    const book = await this.parts.repertoires.book(member.id, drill.color);
    if (book.movesAt(drill.position).length === 0) return refuse(reader.say('repertoire-drill-gone'));
    // A game may have begun, or come this way, since it was asked.
    if ((await withheldIn(this.parts, member.id, book)).has(drill.position))
      return refuse(reader.say('repertoire-waits-for-game'));
    const counts = this.counts.get(id) ?? countsOf(await agendaOf(this.parts, member.id));
    return ok(this.openExercise(book, drill, counts));
  }

  async next(learner: Learner, id: number): Promise<Opened> {
    const drill = await this.parts.drills.of(learner.member.id);
    const isAnother = drill && drill.id !== id && !drill.isOver;
    return (isAnother && (await this.find(learner, drill.id))) || this.ask(learner, drill);
  }

  /** The first that is due, or the first after that one. */
  async ask(learner: Learner, after?: Question, ahead?: ReadonlySet<PositionKey>): Promise<Opened> {
    const { repertoires, drills, calls } = this.parts;
    const userId = learner.member.id;
    const agenda = await agendaOf(this.parts, userId);
    const question = nextQuestion(agenda, after, ahead);
    if (!question) return refuse(nothingDueMessage(learner.reader, agenda, await calls.isOn(userId)));
    const book = await repertoires.book(userId, question.color);
    if (book.movesAt(question.position).length === 0)
      return refuse(learner.reader.say('repertoire-drill-gone'));
    return ok(this.openExercise(book, await drills.ask(learner, question), countsOf(agenda)));
  }

  private openExercise(book: Book, drill: Drill, counts: DueCounts, answer?: Answer): OpenExercise {
    this.counts.set(drill.id, counts);
    const whole = book.lineTo(drill.position);
    const cut = Math.max(0, whole.length - LONGEST_LEAD);
    const shown = History.from(whole.positions[cut]!, whole.moves.slice(cut));
    const [first, ...others] = book.movesAt(drill.position);
    const lead = shown.length;
    const line = {
      line: shown.play(first!.move),
      lead,
      end: lead + 1,
      branches: others.map(({ move }) => ({ before: shown.position, move })),
      byHeart: { comments: [...Array<string>(lead).fill(''), first!.comment] },
    };
    return {
      kind: 'drill',
      id: drill.id,
      what: { kind: 'drill' },
      ...atLine(line, { ...drill, plies: lead + Number(drill.isOver) }),
      words: (reader) => drillWords(reader, shown, counts, drill.isOver, answer?.dueAt),
      advance: async (learner, change) => {
        const after = await this.parts.drills.advance(learner, drill, change);
        return (
          after && this.openExercise(book, after.drill, counts, { dueAt: after.dueAt, board: change.board })
        );
      },
      onward: (learner) =>
        this.ask(learner, drill, answer?.board && book.following([keyOf(answer.board.position)])),
    };
  }
}
