import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../src/db/database.js';
import { until } from '../bot-process.js';
import type { DiscordDouble } from '../discord/double.js';
import { Member, type OptionValues } from '../discord/member.js';
import type { Table } from '../table.js';
import { answerWithin } from './answers.js';

const POSITIONS = 3;
const PUZZLE = '[FEN "7k/5Q2/6K1/8/8/8/8/8 w - - 0 1"]\n\n1. Qg7# *\n\n';
/** Each is stalemate, so that no engine takes the soak's cores to refute it. */
const WRONG_MOVES = ['Kf6', 'Kh6', 'Kf5', 'Kg5', 'Kh5'];

/** A class whose pupils come one after another, try a wrong move in each position, and then solve it. */
export class SoakHomework {
  /** As `pupil position 1. Kf6`, or `pupil position solved`. */
  private readonly confirmed = new Set<string>();
  private readonly sent = new Set<string>();

  constructor(
    private readonly double: DiscordDouble,
    private readonly table: Table,
    private readonly pick: (bound: number) => number,
  ) {}

  async start(): Promise<this> {
    const { white, channel } = this.table;
    await white.slash(channel, 'homework set', { pgn: PUZZLE.repeat(POSITIONS) });
    await until('the homework', () => this.table.posts().length > 0);
    return this;
  }

  async play(goesOn: () => boolean): Promise<void> {
    while (goesOn()) {
      const pupil = new Member(this.double, this.double.world.addUser('Pupil'));
      for (let position = 1; position <= POSITIONS && goesOn(); position++) {
        const isAnswered = await this.work(pupil, position);
        await sleep(500 + this.pick(1000));
        // A command that went unanswered may still arrive, and would then meet the next position.
        if (!isAnswered) break;
      }
    }
  }

  async audit(db: Database): Promise<Record<'done' | 'failures', Record<string, number>>> {
    const stored = (await db.homeworkAnswer.findMany()).flatMap(({ userId, number, wrong, outcome }) =>
      [...wrong.split(','), outcome].filter(Boolean).map((deed) => `${userId} ${number} ${deed}`),
    );
    return {
      done: { 'homework tries stored': stored.length },
      failures: {
        'homework tries lost': [...this.confirmed].filter((deed) => !stored.includes(deed)).length,
        'homework tries misplaced': stored.filter((deed) => !this.sent.has(deed)).length,
      },
    };
  }

  private async work(pupil: Member, position: number): Promise<boolean> {
    const ask = (path: string, options: OptionValues): Promise<string> =>
      answerWithin(pupil.send(this.table.channel, path, options));
    const attempt = async (move: string, deed: string, news: string): Promise<boolean> => {
      const key = `${pupil.id} ${position} ${deed}`;
      this.sent.add(key);
      if ((await ask('solve', { move })).includes(news)) this.confirmed.add(key);
      return this.confirmed.has(key);
    };
    const wrong = WRONG_MOVES[this.pick(WRONG_MOVES.length)]!;
    return (
      (await ask('homework solve', { position })).includes(`position ${position}`) &&
      (await attempt(wrong, `1. ${wrong}`, 'stalemate')) &&
      attempt('Qg7', 'solved', 'Solved!')
    );
  }
}
