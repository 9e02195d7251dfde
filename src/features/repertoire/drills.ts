import type { Drill as DrillRow } from '../../db/generated/sqlite/client.js';
import type { MemberRequest } from '../../service/member-data.js';
import { COLOR } from '../../service/stored-values.js';
import type { Core } from '../core-parts.js';
import type { AttemptChange } from '../exercises/exercise.js';
import type { Question } from './agenda.js';
import { lastAskedAt, scheduled } from './schedule.js';

export type Drill = Omit<DrillRow, 'color'> & Question;

/** The one question that each member is being asked, and what their answers do to its card. */
export class Drills {
  constructor(private readonly parts: Core<'db' | 'memberData' | 'now'>) {}

  async of(userId: string): Promise<Drill | undefined> {
    const row = await this.parts.db.drill.findUnique({ where: { userId } });
    return row ? { ...row, color: COLOR.parse(row.color) } : undefined;
  }

  /** It takes the place of the member's last one, whose buttons are then stale, unless that is the same and untouched. */
  ask(request: MemberRequest, { color, position }: Question): Promise<Drill> {
    const asked = { userId: request.member.id, color, position };
    return this.parts.memberData.storeFor(request, async (tx) => {
      const same = await tx.drill.findFirst({ where: { ...asked, isGraded: false } });
      if (!same) await tx.drill.deleteMany({ where: { userId: asked.userId } });
      return { ...(same ?? (await tx.drill.create({ data: asked }))), color };
    });
  }

  /** Only the first event is graded, and a hint is a miss. Undefined if the drill is no longer as it was read. */
  advance(
    request: MemberRequest,
    seen: Drill,
    { hints = seen.hints, isOver = seen.isOver, event }: AttemptChange,
  ): Promise<{ drill: Drill; dueAt: number | undefined } | undefined> {
    const data = { hints, isOver, isGraded: seen.isGraded || event !== undefined };
    const key = { userId: seen.userId, color: seen.color, position: seen.position };
    const where = { userId_color_position: key };
    return this.parts.memberData.storeFor(request, async (tx) => {
      if ((await tx.drill.updateMany({ where: seen, data })).count === 0) return undefined;
      const drill = { ...seen, ...data };
      const card = await tx.repertoireCard.findUnique({ where });
      if (seen.isGraded || !event) return { drill, dueAt: card ? Number(card.dueAt) : undefined };
      const update = scheduled(card?.memory, event === 'solved', this.parts.now());
      await tx.repertoireCard.upsert({ where, create: { ...key, ...update }, update });
      return { drill, dueAt: update.dueAt };
    });
  }

  /** For a game that is looked at later, and perhaps again: a drill since then knows better. */
  async makeDueUnlessAskedSince(userId: string, question: Question, playedAt: number): Promise<void> {
    const card = await this.parts.db.repertoireCard.findFirst({ where: { userId, ...question } });
    if (card && lastAskedAt(card.memory) < playedAt) await this.makeDue(userId, question);
  }

  /** For a move that the member did not play in a game. */
  async makeDue(userId: string, question: Question): Promise<void> {
    const now = this.parts.now();
    await this.parts.db.repertoireCard.updateMany({
      where: { userId, ...question, dueAt: { gt: now } },
      data: { dueAt: now },
    });
  }
}
