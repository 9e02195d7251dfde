import { RESTJSONErrorCodes as Codes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Color } from '../../chess/color.js';
import { isClockWaiting } from '../../game/game.js';
import type { BoardLedger } from '../../service/board-ledger.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameService } from '../../service/game-service.js';
import { HeldMentions } from '../../service/held-mentions.js';
import type { Settings } from '../../service/settings.js';
import { clamp } from '../../support/clamp.js';
import { nextTurn } from '../../support/next-turn.js';
import type { Shards } from '../../support/shards.js';
import type { Tasks } from '../../support/tasks.js';
import { type Clocks, MINUTE, SECOND } from '../../support/time.js';
import { codeOf } from '../../support/user-error.js';
import { type Channels, isFinalRefusal } from '../kit/channels.js';
import type { DiscordClock } from '../kit/discord-clock.js';
import { lines, mention, messageLink } from '../kit/markup.js';
import type { Message } from '../kit/message.js';
import type { Responder } from '../kit/responder.js';
import type { Sweeper } from '../kit/sweeper.js';
import { BoardMessages } from './board-message.js';
import { playedOnPageRows } from './board-rows.js';
import { playedOnPageText, quietAnswerText } from './board-text.js';
import type { QuietBoards } from './quiet-boards.js';

export interface AnnouncerParts extends Clocks {
  readonly games: GameService;
  readonly ledger: BoardLedger;
  readonly settings: Settings;
  readonly channels: Channels;
  readonly sweeper: Sweeper;
  readonly tasks: Tasks;
  readonly log: Logger;
  readonly discordClock: DiscordClock;
  readonly boards: BoardMessages;
  readonly held: HeldMentions;
  readonly quiet: QuietBoards;
  readonly isInGuild: (guildId: string) => boolean;
}

type Failure = { readonly error: unknown };

const MOST_RETRIES_AT_ONCE = 25;
/** A missing permission is often being mended, so a refused board is not given up at once. */
const REFUSAL_PATIENCE = 10 * MINUTE;
/** A refusal is no outage: someone may have caused it, and `/board` still works. So after a few the clock starts. */
const REFUSALS_BEFORE_CLOCK = 3;
const STALE_COUNTDOWN = 5 * SECOND;

/** Gets each committed change shown, at least once. It never throws: what fails stays owed. */
export class Announcer {
  /** How many deliveries of each game are under way. The poll leaves those games alone. */
  private readonly underWay = new Map<number, number>();
  private retries = 0;
  /** How often each position's board has been refused. */
  private readonly refusals = new LRUCache<string, number>({ max: 10_000 });

  constructor(private readonly parts: AnnouncerParts) {}

  /** Shows the board as the answer to an interaction, which needs no permissions. `first` runs before it. */
  async reply(record: GameRecord, reply: Responder, first?: () => Promise<void>): Promise<void> {
    if (this.holdBack(record)) {
      await Promise.resolve(first?.())
        .then(() => reply.confirm(quietAnswerText(record)))
        .catch((error: unknown) => this.parts.log.warn({ err: error, game: record.id }, 'A reply failed'));
      return;
    }
    let isMade = false;
    await this.deliver(record, async (board) => {
      isMade = true;
      try {
        await first?.();
        return await reply.post(board);
      } catch (error) {
        this.parts.log.warn(
          { err: error, game: record.id },
          'A reply failed, so its board goes to the channel',
        );
        return this.postInChannel(record, board);
      }
    });
    if (!isMade)
      await reply.tell('That is saved. The board cannot be shown just now, and will follow.').catch(() => {});
  }

  async post(record: GameRecord): Promise<void> {
    await this.tryPost(record);
  }

  /** As `post`, and says what went wrong. */
  async tryPost(record: GameRecord): Promise<Failure | undefined> {
    if (this.holdBack(record)) return undefined;
    return this.deliver(record, (board) => this.postInChannel(record, board));
  }

  /** Notifies a side of news that is in the channel already. A live game's board comes to the bottom for it. */
  async call(record: GameRecord, color: Color): Promise<Failure | undefined> {
    const { boards, channels } = this.parts;
    const { guildId, channelId, boardMessageId, game } = record;
    const nonce = nonceOf(record) + color.charAt(0);
    if (!game.outcome) return this.deliver(record, (board) => channels.post(channelId, board, nonce), color);
    // The channel may have a new game by now.
    const [news] = (await boards.text(record)).split('\n');
    const { id } = game.players[color];
    const content = lines(
      news,
      `${mention(id)}, this was in your quiet hours: ${messageLink(guildId, channelId, boardMessageId)}`,
    );
    return channels.post(channelId, { content, notify: [id] }, nonce).then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
  }

  /** Brings a posted board's text up to date. It notifies nobody, and a failure is only logged. */
  async rewrite(record: GameRecord, messageId = record.boardMessageId): Promise<boolean> {
    const { boards, channels, log } = this.parts;
    if (!messageId) return false;
    try {
      await channels.editText(record.channelId, messageId, await boards.text(record));
      return true;
    } catch (error) {
      log.warn({ err: error, game: record.id }, "A board's text was not brought up to date");
      return false;
    }
  }

  /** The games whose boards wait, as they are being played on the live page. */
  quietGames(): number[] {
    return this.parts.quiet.ids();
  }

  /** Posts the boards that a crash or a failed request left owed. */
  async postOwed(shards: Shards): Promise<void> {
    const { games, ledger, quiet, tasks, log, now } = this.parts;
    for (const id of await ledger.owed(now(), shards, quiet.ids())) {
      if (this.retries >= MOST_RETRIES_AT_ONCE) return;
      if (this.underWay.has(id)) continue;
      try {
        await nextTurn();
        const record = await games.owedBoard(id);
        if (!record || this.underWay.has(id)) continue;
        this.retries++;
        tasks.run(
          'A board',
          this.post(record).finally(() => this.retries--),
        );
      } catch (error) {
        log.error({ err: error, game: id }, 'A game cannot be read');
        await ledger.postpone(id, now() + 5 * MINUTE);
      }
    }
  }

  /** The channel's last board would go on counting down, so it is made to say where the game is. */
  private holdBack(record: GameRecord): boolean {
    const { quiet, channels, tasks, log } = this.parts;
    const { id, channelId, boardMessageId } = record;
    const held = quiet.holdBack(record);
    if (held === 'first' && boardMessageId)
      tasks.run(
        "A board's text",
        channels
          .editText(channelId, boardMessageId, playedOnPageText(record), playedOnPageRows(record))
          .catch((error: unknown) => log.warn({ err: error, game: id }, "A board's text was not changed")),
      );
    return held !== undefined;
  }

  private postInChannel(record: GameRecord, board: Message): Promise<string> {
    return this.parts.channels.post(record.channelId, board, nonceOf(record));
  }

  private async deliver(
    record: GameRecord,
    send: (board: Message) => Promise<string>,
    calling?: Color,
  ): Promise<Failure | undefined> {
    const { games, boards, held, ledger, settings, sweeper, log, steady, discordClock } = this.parts;
    const { id, guildId, channelId } = record;
    this.underWay.set(id, (this.underWay.get(id) ?? 0) + 1);
    try {
      const madeAt = steady();
      // The last board shows what came of the result, such as new ratings.
      const board = await boards.whole(await games.settle(record), calling);
      for (const { color, until } of board.held) await held.hold(record, color, until);
      const messageId = await send(board);
      const shownAt = steady();
      discordClock.learnFrom(messageId);
      await this.setThreadLifetime(record);
      const outdated = await ledger.posted(record, messageId, shownAt);
      if (outdated && !(await settings.club(guildId)).keepBoards) sweeper.add(channelId, outdated);
      // The clock began when the board arrived, which may be long after its text was written.
      if (outdated !== messageId && shownAt - madeAt >= STALE_COUNTDOWN && isClockWaiting(record.game))
        await this.rewrite(record, messageId);
      return undefined;
    } catch (error) {
      log.warn({ err: error, game: id }, 'A board was not delivered');
      await this.recover(record, error).catch((cause: unknown) =>
        log.warn({ err: cause, game: id }, 'The board stays owed'),
      );
      return { error };
    } finally {
      const others = (this.underWay.get(id) ?? 1) - 1;
      if (others > 0) this.underWay.set(id, others);
      else this.underWay.delete(id);
    }
  }

  private async setThreadLifetime({ ownsThread, channelId, game, notice }: GameRecord): Promise<void> {
    // An event's game has a thread that has only just been made, to last a week.
    if (!ownsThread || !(game.outcome || (notice.kind === 'start' && !game.isMandatory))) return;
    const { channels, games, log } = this.parts;
    // A rematch may be under way in the same thread.
    const isInUse = !game.outcome || (await games.find({ channelId })).ok;
    await channels
      .archiveThreadAfter(channelId, isInUse ? 'week' : 'hour')
      .catch((error: unknown) => log.warn({ err: error, channelId }, "A thread's lifetime was not set"));
  }

  private countRefusal({ id, positionVersion }: GameRecord): number {
    const key = `${id}:${positionVersion}`;
    const count = (this.refusals.get(key) ?? 0) + 1;
    this.refusals.set(key, count);
    return count;
  }

  private async recover(record: GameRecord, error: unknown): Promise<void> {
    const { games, ledger, isInGuild, now } = this.parts;
    const { id, guildId, channelId, changedAt } = record;
    const age = now() - changedAt;
    const code = codeOf(error);
    const isGivenUp = isFinalRefusal(error) && !isSummons(record);
    if (isGivenUp && (this.countRefusal(record) >= REFUSALS_BEFORE_CLOCK || age >= REFUSAL_PATIENCE))
      await games.startClock(record);
    if (code === Codes.UnknownChannel) await games.abandon({ channelId });
    else if (code === Codes.MissingAccess && !isInGuild(guildId)) await games.abandon({ guildId });
    else if (!isGivenUp || age < REFUSAL_PATIENCE) {
      // Waiting as long as it has been owed doubles the pause each time.
      const leastPause = isFinalRefusal(error) ? 5 * SECOND : SECOND;
      return ledger.postpone(id, now() + clamp(age, leastPause, 5 * MINUTE));
    }
    await ledger.giveUp(record);
  }
}

/** The start time tells this game from one with the same id in a restored database. */
function nonceOf({ id, noticeVersion, startedAt }: GameRecord): string {
  return [id, noticeVersion, startedAt].map((part) => part.toString(36)).join('.');
}

/** Whether this board is how the players learn of their game. No clock may run without it, whatever keeps it back. */
function isSummons({ game, boardMessageId }: GameRecord): boolean {
  return game.isMandatory && boardMessageId === null && !game.outcome;
}
