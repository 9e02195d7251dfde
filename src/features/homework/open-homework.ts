import { LRUCache } from 'lru-cache';
import type { History } from '../../chess/history.js';
import type { Homework as HomeworkRow } from '../../db/generated/sqlite/client.js';
import type { Asker, KeptSecret, SecretSource } from '../../engine/fair-play-guard.js';
import type { Guarded, IsTheory, Origin } from '../../game/fair-play.js';
import { guardedSolution, isSteeredByComputer } from '../../game/fair-play.js';
import { isMember, seatOf } from '../../game/seat.js';
import { inBackground } from '../../support/background-step.js';
import type { Core } from '../core-parts.js';
import { type AccessOf, isPupilOf } from './pupils.js';
import { exerciseOf, isPuzzleTask, lineOf, TASK, type Task } from './task.js';

interface Parts extends Core<'db' | 'now'> {
  readonly isTheory: IsTheory;
  readonly accessOf: AccessOf;
}

const LAYOUTS_KEPT = 50_000;

/** A lesson tells its own answers, and a repertoire is there to be studied. */
function guardedTask(task: Task, isTheory: IsTheory): Guarded {
  if (isPuzzleTask(task)) return guardedSolution(lineOf(task).line, isTheory);
  return 'aim' in task ? guardedSolution(exerciseOf(task).start, isTheory) : { recent: [], all: new Set() };
}

/** Keeps from a pupil the positions that they have yet to solve or give up: those that are due, and any that they have begun. */
export class OpenHomework implements SecretSource {
  /** By homework, in the order of its positions. They never change. */
  private readonly known = new LRUCache<number, Guarded[]>({
    maxSize: LAYOUTS_KEPT,
    sizeCalculation: (positions) => positions.reduce((size, { all }) => size + all.size, 1),
  });

  constructor(private readonly parts: Parts) {}

  async secretsFrom({ guildId, member }: Asker, line: History, origin: Origin): Promise<KeptSecret[]> {
    const { db, isTheory } = this.parts;
    if (origin.kind === 'exercise' || isSteeredByComputer(line, origin, isTheory)) return [];
    const now = this.parts.now();
    const answers = await db.homeworkAnswer.findMany({
      where: { userId: member.id },
      select: { homeworkId: true, number: true, outcome: true },
    });
    const begun = new Set(answers.map(({ homeworkId }) => homeworkId));
    const sets = await db.homework.findMany({
      where: {
        ownerId: { not: member.id },
        expiresAt: { gt: now },
        OR: [{ guildId, dueAt: { gt: now } }, { id: { in: [...begun] } }],
      },
    });
    const secrets: KeptSecret[] = [];
    for (const homework of sets) {
      const setAt = Number(homework.setAt);
      // Anyone can set homework, so it must be no way to stop a game that is under way.
      if (origin.kind === 'game' && origin.endedAt === undefined && origin.startedAt <= setAt) continue;
      const isLater = origin.kind === 'game' && origin.endedAt !== undefined && origin.endedAt <= setAt;
      const own = answers.filter(({ homeworkId }) => homeworkId === homework.id);
      let isPupil: Promise<boolean> | undefined;
      const binds = async (): Promise<boolean> =>
        own.length > 0 || (isPupil ??= this.isPupil(homework, member.id));
      for (const [index, guarded] of (await this.positionsOf(homework.id)).entries()) {
        const answer = own.find(({ number }) => number === index + 1);
        if (answer ? answer.outcome : homework.dueAt <= now) continue;
        const refusal = { code: 'homework-help', homework: homework.id, position: index + 1 } as const;
        secrets.push({ guarded, isLater, refusal, binds });
      }
    }
    return secrets;
  }

  private async isPupil(homework: HomeworkRow, memberId: string): Promise<boolean> {
    // A team that plays the computer is nobody's pupil.
    return isMember(seatOf({ id: memberId, name: '' })) && isPupilOf(this.parts.accessOf, homework, memberId);
  }

  private async positionsOf(homeworkId: number): Promise<Guarded[]> {
    const known = this.known.get(homeworkId);
    if (known) return known;
    const { db, isTheory } = this.parts;
    const rows = await db.homeworkPosition.findMany({ where: { homeworkId }, orderBy: { number: 'asc' } });
    const positions: Guarded[] = [];
    function* read(): Generator<void, void> {
      for (const { task } of rows) {
        positions.push(guardedTask(TASK.parse(JSON.parse(task)), isTheory));
        yield;
      }
    }
    await inBackground(read());
    this.known.set(homeworkId, positions);
    return positions;
  }
}
