import { RESTJSONErrorCodes } from 'discord.js';
import type { DailyPuzzle } from '../../db/generated/sqlite/client.js';
import { dueIds, type Shards, shardKeyOf } from '../../db/shards.js';
import { isFinalRefusal } from '../../discord/kit/channels.js';
import type { Services } from '../../discord/services.js';
import { HOUR, MINUTE } from '../../support/time.js';
import { codeOf } from '../../support/user-error.js';
import type { Library } from './library.js';
import type { Picker } from './picker.js';
import { dayAfter, localDay, postingTime, type Schedule } from './schedule.js';
import { dailyMessage, dailyText } from './views.js';

/** One post a day in each server that has asked for it. */
export class Daily {
  private readonly recounts = new Map<string, Promise<void>>();

  constructor(
    private readonly services: Services,
    private readonly library: Library,
    private readonly picker: Picker,
  ) {}

  async find(guildId: string): Promise<DailyPuzzle | undefined> {
    return (await this.services.db.dailyPuzzle.findUnique({ where: { guildId } })) ?? undefined;
  }

  /** Returns when the next post is due. A day that has had its post does not get another. */
  async schedule(guildId: string, channelId: string, schedule: Schedule): Promise<number> {
    const { db, now } = this.services;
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
    await this.services.db.dailyPuzzle.updateMany({ where: { guildId }, data: { dueAt: null } });
  }

  async postDue(shards: Shards): Promise<void> {
    const { db, log, now } = this.services;
    for (const guildId of await dueIds(
      db,
      { table: 'DailyPuzzle', id: 'guildId', column: 'dueAt' },
      now(),
      shards,
    )) {
      const row = await this.find(guildId);
      if (!row?.dueAt || row.dueAt > now()) continue;
      const dueAt = await this.post(row).catch((error: unknown) => {
        log.warn({ err: error, guildId }, 'The daily puzzle was not posted');
        return codeOf(error) === RESTJSONErrorCodes.UnknownChannel
          ? null
          : now() + (isFinalRefusal(error) ? HOUR : MINUTE);
      });
      // A moderator may have changed the schedule meanwhile.
      await db.dailyPuzzle.updateMany({ where: { guildId, dueAt: row.dueAt }, data: { dueAt } });
    }
  }

  /** Counts a member who has solved a puzzle, if it is their server's daily one. */
  async solved(guildId: string, userId: string, puzzleId: number): Promise<void> {
    const { db, tasks } = this.services;
    if ((await this.find(guildId))?.puzzleId !== puzzleId) return;
    await db.dailySolve.upsert({
      where: { guildId_userId: { guildId, userId } },
      create: { guildId, userId },
      update: { userId },
    });
    // One edit at a time, so that an older count never lands last.
    const recount: Promise<void> = (this.recounts.get(guildId) ?? Promise.resolve())
      .then(() => this.recount(guildId))
      .finally(() => this.recounts.get(guildId) === recount && this.recounts.delete(guildId));
    this.recounts.set(guildId, recount);
    tasks.run('Counting solvers', recount);
  }

  /** Returns when to look again. The puzzle is stored before it is posted, so a retry posts the same one. */
  private async post(known: DailyPuzzle): Promise<number> {
    const { db, channels, now } = this.services;
    const { guildId, channelId } = known;
    const day = localDay(known, now());
    // After an outage, the days that were missed are not made up.
    if (now() < postingTime(known, day)) return postingTime(known, day);

    const row = known.day === day ? known : await this.turnOver(known, day);
    const puzzle = row.puzzleId && (await this.library.byId(row.puzzleId));
    if (puzzle && !row.messageId) {
      const nonce = `${BigInt(guildId).toString(36)}.${day.replaceAll('-', '')}`;
      const messageId = await channels.post(channelId, dailyMessage(await this.textOf(row), puzzle), nonce);
      await db.dailyPuzzle.update({ where: { guildId }, data: { messageId, postChannelId: channelId } });
    }
    return postingTime(known, dayAfter(day));
  }

  private async turnOver(
    { guildId, puzzleId, previousId, messageId }: DailyPuzzle,
    day: string,
  ): Promise<DailyPuzzle> {
    const { db } = this.services;
    const puzzle = await this.picker.forDaily(guildId);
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
    const { channels, log } = this.services;
    try {
      const row = await this.find(guildId);
      if (row?.postChannelId && row.messageId)
        await channels.editText(row.postChannelId, row.messageId, await this.textOf(row));
    } catch (error) {
      log.warn({ err: error, guildId }, "The daily puzzle's count was not updated");
    }
  }

  private async textOf({ guildId, day, puzzleId, previousId }: DailyPuzzle): Promise<string> {
    const [puzzle, previous] = await Promise.all(
      [puzzleId, previousId].map(async (id) => (id ? this.library.byId(id) : undefined)),
    );
    if (!puzzle || !day) throw new Error('The daily puzzle is missing');
    return dailyText(day, puzzle, previous, await this.services.db.dailySolve.count({ where: { guildId } }));
  }
}
