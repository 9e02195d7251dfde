import { randomInt } from 'node:crypto';
import { until } from '../../sandbox/bot-process.js';
import type { Member } from '../../sandbox/discord/member.js';
import { askForLink } from '../../sandbox/live-client.js';
import type { PageEdit, Seat } from '../../src/features/study/live/protocol.js';
import { STUDY_LIMITS } from '../../src/features/study/values.js';
import { english } from '../../src/text/english.js';
import { readIn } from '../../src/web/page/reader.js';
import { TreeCopy } from '../../src/web/page/study/tree-copy.js';
import type { StudyUpdate, StudyView } from '../../src/web/page/wording/study.js';
import { Lesson } from './lesson.js';
import { connect, liveClub } from './live.js';

readIn(english.language);

/** A socket as a study's page opens it. */
export class StudySocket {
  seat: Seat | undefined;
  view: StudyView | undefined;
  /** Pings apart. */
  received: StudyUpdate[] = [];
  readonly client;
  private readonly copy = new TreeCopy();

  /** The same `page` stands for one opening of the page that connects again. */
  constructor(
    readonly link: string,
    readonly page = randomInt(2 ** 32),
  ) {
    this.client = connect(link);
    this.client.onMessage = (message) => message.type !== 'ping' && this.receive(message as StudyUpdate);
  }

  static async of(lesson: Lesson, member: Member) {
    return new StudySocket(await askForLink(member, lesson.thread)).sees(() => true);
  }

  get tree() {
    return this.copy.tree;
  }

  /** The move that the shared board stands at. */
  get node() {
    return this.tree!.nodes.get(this.view!.cursor)!;
  }

  idOf(san: string) {
    return [...this.tree!.nodes.values()].find((node) => node.san === san)!.id;
  }

  async sees(isSo: (page: this) => unknown) {
    await until(`a page where ${isSo.toString()}`, () => (this.view && isSo(this)) || undefined);
    return this;
  }

  edit(edit: PageEdit, at = this.view!.cursor, id?: number) {
    return this.client.ask({
      type: 'edit',
      page: this.page,
      chapter: this.view!.chapter,
      at,
      edit,
      ...(id && { id }),
    });
  }

  type(text: string, at?: number) {
    return this.edit({ type: 'text', text, isAside: false }, at);
  }

  askEngine() {
    return this.client.ask({ type: 'engine', chapter: this.view!.chapter, at: this.view!.cursor });
  }

  private receive(message: StudyUpdate) {
    this.received.push(message);
    if (message.type === 'seat') this.seat = message;
    else if (message.type === 'study') this.view = message;
    else if (message.type !== 'answer') this.copy.take(message);
  }
}

/** A study with its owner and another member on the page. */
export async function liveLesson(pgn = '1. e4 e5', settings = {}) {
  const lesson = await Lesson.open(await liveClub(settings), { pgn });
  return {
    lesson,
    coach: await StudySocket.of(lesson, lesson.coach),
    pupil: await StudySocket.of(lesson, lesson.pupil),
  };
}

/** As many moves as a study holds, in ten lines, with comments that bring it close to its size. */
export function fullStudyPgn() {
  const firsts = 'Nf3 Nc3 Nh3 Na3 e4 d4 c4 b4 a4 h4'.split(' ');
  const remark = ` {${'Both sides wait here. '.repeat(2)}Why?} `;
  const length = STUDY_LIMITS.moves / firsts.length - 1;
  const rest = (first: string) => {
    const [out, back] = /N[fh]/.test(first) ? ['Nc3', 'Nb1'] : ['Nf3', 'Ng1'];
    return Array.from({ length }, (_, ply) => ['Nf6', out, 'Ng8', back][ply % 4]).join(remark);
  };
  const [main, ...others] = firsts;
  return `1. ${main} ${others.map((first) => `(1. ${first} ${rest(first)})`).join(' ')} ${rest(main!)} *`;
}
