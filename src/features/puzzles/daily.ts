import type { DailyPuzzle } from '../../db/generated/sqlite/client.js';
import { dueIds } from '../../db/shards.js';
import type { MemberRequest } from '../../service/member-data.js';
import type { Requester } from '../../support/fair-queue.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { type Shards, shardKeyOf } from '../../support/shards.js';
import { MINUTE } from '../../support/time.js';
import type { Core } from '../core-parts.js';
import { exerciseSubject, lineExercise } from '../exercises/exercise.js';
import { Focus } from '../focus/focus.js';
import type { Library } from './library.js';
import type { Picker } from './picker.js';
import { lineOf, type Puzzle } from './puzzle.js';
import { dayAfter, localDay, postingTime, type Schedule } from './schedule.js';

/** What one day's post says. */
export interface DailyPost {
  readonly day: string;
  readonly puzzle: Puzzle;
  readonly previous: Puzzle | undefined;
  readonly solvers: number;
}

export interface DailyPoster {
  /** Returns the message's id. A second try with the same nonce gives the first's. */
  post(channelId: string, post: DailyPost, nonce: string): Promise<string>;
  edit(channelId: string, messageId: string, post: DailyPost): Promise<unknown>;
}

export interface DailyParts extends Core<'db' | 'memberData' | 'tasks' | 'now'> {
  readonly library: Library;
  readonly picker: Picker;
  readonly poster: DailyPoster;
  readonly focus: Focus;
}

/** One post a day in each server that has asked for it. */
export class Daily {
  private readonly recounts = new KeyedQueues();

  constructor(private readonly parts: DailyParts) {}

  async find(guildId: string): Promise<DailyPuzzle | undefined> {
    return (await this.parts.db.dailyPuzzle.findUnique({ where: { guildId } })) ?? undefined;
  }

  /** Returns when the next post is due. A day that has had its post does not get another. */
  async schedule(guildId: string, channelId: string, schedule: Schedule): Promise<number> {
    const { db, now } = this.parts;
    const known = await this.find(guildId);
    let day = localDay(schedule, now());
    while (postingTime(schedule, day) < now() - MINUTE || (known?.messageId && day <= (known.day ?? '')))
      day = dayAfter(day);
    const data = { channelId, ...schedule, dueAt: postingTime(schedule, day) };
    await db.dailyPuzzle.upsert({
      where: { guildId },
      create: { guildId, shardKey: shardKeyOf(guildId), ...data },
      update: data,
    });
    return data.dueAt;
  }

  async switchOff(guildId: string): Promise<void> {
    await this.parts.db.dailyPuzzle.updateMany({ where: { guildId }, data: { dueAt: null } });
  }

  due(shards: Shards, except: readonly string[]): Promise<string[]> {
    const due = { table: 'DailyPuzzle', id: 'guildId', column: 'dueAt', except };
    return dueIds(this.parts.db, due, this.parts.now(), shards);
  }

  async postDue(guildId: string): Promise<void> {
    const row = await this.find(guildId);
    if (!row?.dueAt || row.dueAt > this.parts.now()) return;
    const dueAt = await this.post(row);
    // A moderator may have changed the schedule meanwhile.
    await this.parts.db.dailyPuzzle.updateMany({ where: { guildId, dueAt: row.dueAt }, data: { dueAt } });
  }

  /** Counts a member who has solved a puzzle, if it is their server's daily one. */
  async solved(request: MemberRequest & Requester, puzzleId: number): Promise<void> {
    const { memberData, tasks } = this.parts;
    const [guildId, userId] = [request.guildId, request.member.id];
    if ((await this.find(guildId))?.puzzleId !== puzzleId) return;
    await memberData.storeFor(request, (tx) =>
      tx.dailySolve.upsert({
        where: { guildId_userId: { guildId, userId } },
        create: { guildId, userId },
        update: { userId },
      }),
    );
    // One edit at a time, so that an older count never lands last. One that is still waiting will count this member too.
    if (this.recounts.sizeOf(guildId) < 2)
      tasks.run(
        'Counting solvers',
        this.recounts.add(guildId, () => this.recount(guildId)),
      );
  }

  /** Returns when to look again. The puzzle is stored before it is posted, so a retry posts the same one. */
  private async post(known: DailyPuzzle): Promise<number> {
    const { db, poster, now } = this.parts;
    const { guildId, channelId } = known;
    const day = localDay(known, now());
    // After an outage, the days that were missed are not made up.
    if (now() < postingTime(known, day)) return postingTime(known, day);

    const row = known.day === day ? known : await this.turnOver(known, day);
    const puzzle = row.puzzleId && (await this.parts.library.byId(row.puzzleId));
    if (puzzle && !row.messageId) {
      const nonce = `${BigInt(guildId).toString(36)}.${day.replaceAll('-', '')}`;
      const messageId = await poster.post(channelId, await this.postOf(row), nonce);
      await db.dailyPuzzle.update({ where: { guildId }, data: { messageId, postChannelId: channelId } });
      await this.parts.focus.notePosted(
        known,
        messageId,
        exerciseSubject({ kind: 'daily-puzzle' }, lineExercise(lineOf(puzzle)), puzzle.line.upTo(1)),
      );
    }
    return postingTime(known, dayAfter(day));
  }

  private async turnOver(
    { guildId, puzzleId, previousId, messageId }: DailyPuzzle,
    day: string,
  ): Promise<DailyPuzzle> {
    const { db } = this.parts;
    const puzzle = await this.parts.picker.forDaily(guildId);
    const data = {
      day,
      puzzleId: puzzle?.id ?? null,
      previousId: messageId ? puzzleId : previousId,
      messageId: null,
    };
    return db.$transaction(async (tx) => {
      await tx.dailySolve.deleteMany({ where: { guildId } });
      return tx.dailyPuzzle.update({ where: { guildId }, data });
    });
  }

  private async recount(guildId: string): Promise<void> {
    const row = await this.find(guildId);
    if (row?.postChannelId && row.messageId)
      await this.parts.poster.edit(row.postChannelId, row.messageId, await this.postOf(row));
  }

  private async postOf({ guildId, day, puzzleId, previousId }: DailyPuzzle): Promise<DailyPost> {
    const [puzzle, previous] = await Promise.all(
      [puzzleId, previousId].map(async (id) => (id ? this.parts.library.byId(id) : undefined)),
    );
    if (!puzzle || !day) throw new Error('The daily puzzle is missing');
    return { day, puzzle, previous, solvers: await this.parts.db.dailySolve.count({ where: { guildId } }) };
  }
}
