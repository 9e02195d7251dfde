import type { Member, OptionValues } from '../../sandbox/discord/member.js';
import { type Channel, isPrivate } from '../../sandbox/discord/model.js';
import { isBoard, type Table } from '../../sandbox/table.js';
import type { Club } from './club.js';
import { movetextOf } from './pgn.js';

/** A study in its thread, with its owner and another member. */
export class Lesson<Host extends Pick<Club, 'world'> = Club> {
  readonly coach;
  readonly pupil;

  constructor(
    readonly club: Host,
    readonly table: Table,
    readonly thread: Channel,
  ) {
    this.coach = table.white;
    this.pupil = table.black;
  }

  /** A host that is no club has to bring the table. */
  static async open<Host extends Pick<Club, 'world'> & Partial<Club>>(
    club: Host,
    options: OptionValues = {},
    table = club.table!(),
  ) {
    const { content } = await table.white.slash(table.channel, 'study', options);
    return new Lesson(club, table, threadNamedIn(club, content));
  }

  /** The newest public board. */
  get board() {
    return this.club.world.visible(this.thread).findLast(isBoard)!;
  }

  /** As the coach, unless another is given. */
  send(path: string, options: OptionValues = {}, member: Member = this.coach) {
    return member.slash(this.thread, path, options);
  }

  async said(path: string, options: OptionValues = {}, member: Member = this.coach) {
    return (await this.send(path, options, member)).content;
  }

  /** Each must be accepted. */
  async play(moves: string, member: Member = this.coach) {
    for (const move of moves.split(' ')) {
      const answer = await this.send('move', { move }, member);
      if (isPrivate(answer)) throw new Error(`${move} was refused: ${answer.content}`);
    }
  }

  async pgn() {
    return String((await this.send('export', { format: 'pgn' })).attachments[0]?.data);
  }

  async moves() {
    return movetextOf(await this.pgn());
  }
}

export function threadNamedIn(club: Pick<Club, 'world'>, content: string) {
  const thread = club.world.channels.get(/open in <#(\d+)>/.exec(content)?.[1] ?? '');
  if (!thread) throw new Error(`No study was opened: ${content}`);
  return thread;
}
