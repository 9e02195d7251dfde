import { setTimeout as sleep } from 'node:timers/promises';
import { makeSan } from '../../src/chess/notation/san.js';
import { commentsOf, nodeAt, ROOT, subtree } from '../../src/chess/tree/move-tree.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import type { Database } from '../../src/db/database.js';
import { StudyStore } from '../../src/features/study/study-store.js';
import { english } from '../../src/text/english.js';
import { moveName } from '../../src/text/move-names.js';
import type { DiscordDouble } from '../discord/double.js';
import type { Member, OptionValues } from '../discord/member.js';
import type { Channel } from '../discord/model.js';
import { isBoard, type Table } from '../table.js';
import { answerWithin } from './answers.js';

const FIRST_MOVES = STANDARD_START.legalMoves().map((move) => makeSan(STANDARD_START, move));
/** Fewer than a move may have. */
const COMMENTS_A_MOVE = 15;

/** Two members who, both at once, add first moves to one study and comment on them. */
export class SoakStudy {
  private thread!: Channel;
  private readonly sent = new Set<string>();
  /** The moves and comments that a board has shown as made. */
  private readonly confirmed = new Set<string>();

  constructor(
    private readonly double: DiscordDouble,
    private readonly table: Table,
    private readonly pick: (bound: number) => number,
  ) {}

  async start(): Promise<this> {
    const { white, channel } = this.table;
    await white.slash(channel, 'study');
    this.thread = this.double.world.threadsOf(channel)[0]!;
    return this;
  }

  async play(goesOn: () => boolean): Promise<void> {
    const members = [this.table.white, this.table.black];
    for (let round = 0; goesOn() && round * 2 < FIRST_MOVES.length * COMMENTS_A_MOVE; round++) {
      await Promise.all(members.map((member, index) => this.add(member, round * 2 + index)));
      await sleep(500 + this.pick(1000));
    }
  }

  async audit(db: Database): Promise<Record<'done' | 'failures', Record<string, number>>> {
    const store = new StudyStore(db);
    const study = (await store.read((await store.idIn(this.thread.id))!))!;
    const { tree } = study.game;
    const stored = subtree(tree).flatMap((node) => [
      ...(node.id === ROOT ? [] : [moveName(english, tree, node)]),
      ...commentsOf(node).map(({ text }) => `${text} on ${moveName(english, tree, node)}`),
    ]);
    const board = this.double.world.messages.get(study.boardMessageId ?? '');
    const shown =
      study.cursor === ROOT ? 'The start position' : moveName(english, tree, nodeAt(tree, study.cursor));
    const isCurrent = board && !board.isDeleted && isBoard(board) && board.content.includes(`**${shown}**`);
    if (!isCurrent)
      console.error(`A study's board should show ${shown} of version ${study.version}. It is:`, board);
    return {
      done: { 'study edits stored': stored.length },
      failures: {
        'study edits lost': [...this.confirmed].filter((edit) => !stored.includes(edit)).length,
        'study edits doubled or misplaced':
          stored.length - new Set(stored.filter((edit) => this.sent.has(edit))).size,
        'study boards out of date': Number(!isCurrent),
      },
    };
  }

  /** No first move of White's is a legal reply, so one that is played anywhere but at the start is refused. */
  private async add(member: Member, turn: number): Promise<void> {
    const move = FIRST_MOVES[turn % FIRST_MOVES.length]!;
    const name = `1. ${move}`;
    const ask = (path: string, options: OptionValues): Promise<string> =>
      answerWithin(member.send(this.thread, path, options));
    const make = async (edit: string, path: string, options: OptionValues, news: string): Promise<void> => {
      this.sent.add(edit);
      if ((await ask(path, options)).includes(news)) this.confirmed.add(edit);
    };
    await ask('line go', { to: 'start' });
    await make(name, 'move', { move }, `played ${name}`);
    await make(
      `Note ${turn} on ${name}`,
      'line comment',
      { text: `Note ${turn}`, at: name },
      `commented on ${name}`,
    );
  }
}
