import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../src/db/database.js';
import type { DiscordDouble } from '../discord/double.js';
import { Member, type OptionValues } from '../discord/member.js';
import type { Table } from '../table.js';
import { answerWithin } from './answers.js';

/** Each command, what its answer says, and what is stored once it has said so. */
const SCRIPT: readonly (readonly [path: string, options: OptionValues, news: string, stored?: string])[] = [
  ['learn', { lesson: 'rook' }, 'The rook'],
  ['solve', { move: 'Rc7' }, 'so far: 1', 'c2c7'],
  ['solve', { move: 'Rg7' }, 'Solved!', 'c7g7'],
  ['repertoire add', { color: 'white', pgn: '1. e4 e5 2. Nf3' }, 'Added', 'repertoire'],
  ['repertoire drill', {}, 'What do you play'],
  ['solve', { move: 'e4' }, 'Right', 'card'],
];

/** Members who come one after another, solve an exercise of the course, and drill a move of their own. */
export class SoakLearner {
  private readonly confirmed: string[] = [];

  constructor(
    private readonly double: DiscordDouble,
    private readonly table: Table,
    private readonly pick: (bound: number) => number,
  ) {}

  async play(goesOn: () => boolean): Promise<void> {
    while (goesOn()) {
      const learner = new Member(this.double, this.double.world.addUser('Learner'));
      for (const [path, options, news, stored] of SCRIPT) {
        const answer = await answerWithin(learner.send(this.table.channel, path, options));
        await sleep(200 + this.pick(600));
        if (!answer.includes(news)) break;
        if (stored) this.confirmed.push(`${learner.id} ${stored}`);
        if (!goesOn()) break;
      }
    }
  }

  async audit(db: Database): Promise<Record<'done' | 'failures', Record<string, number>>> {
    const cards = await db.repertoireCard.findMany();
    const stored = [
      ...(await db.lessonAttempt.findMany()).flatMap(({ userId, moves }) =>
        moves.split(' ').flatMap((move) => (move ? `${userId} ${move}` : [])),
      ),
      ...(await db.repertoire.findMany()).map(({ userId }) => `${userId} repertoire`),
      ...cards.map(({ userId }) => `${userId} card`),
    ];
    const regraded = cards.filter(({ memory }) => (JSON.parse(memory) as { reps: number }).reps !== 1);
    return {
      done: { 'lesson moves, repertoires and drills stored': stored.length },
      failures: {
        'lesson moves, repertoires or drills lost': this.confirmed.filter((deed) => !stored.includes(deed))
          .length,
        'lesson moves, repertoires or drills doubled': stored.length - new Set(stored).size + regraded.length,
      },
    };
  }
}
