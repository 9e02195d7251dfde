import { RESTJSONErrorCodes as Codes } from 'discord.js';
import type { Logger } from 'pino';
import type { Color } from '../../chess/color.js';
import { isClockWaiting } from '../../game/game.js';
import type { BoardLedger } from '../../service/board-ledger.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameService } from '../../service/game-service.js';
import { HeldMentions } from '../../service/held-mentions.js';
import { type ServerOutages, WAIT_FOR_INVITATION } from '../../service/server-outages.js';
import type { Settings } from '../../service/settings.js';
import { nextTurn } from '../../support/next-turn.js';
import type { Shards } from '../../support/shards.js';
import type { Tasks } from '../../support/tasks.js';
import { type Clocks, DAY, MINUTE, SECOND } from '../../support/time.js';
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
import { Failures } from './failures.js';
import type { NewThreads } from './new-threads.js';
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
  readonly newThreads: NewThreads;
  readonly servers: Pick<ServerOutages, 'isOut' | 'isRemoved'>;
}

type Failure = { readonly error: unknown };

const MOST_RETRIES_AT_ONCE = 25;
/** A missing permission is often being mended, so a refused board is not given up at once. */
const REFUSAL_PATIENCE = 10 * MINUTE;
/** A refusal is no outage: someone may have caused it, and `/board` still works. So after a few the clock starts. */
const REFUSALS_BEFORE_CLOCK = 3;
/** For a game whose thread is gone, where the bot may not make another. */
const WAIT_FOR_A_THREAD = 30 * DAY;
const STALE_COUNTDOWN = 5 * SECOND;

/** Gets each committed change shown, at least once. It never throws: what fails stays owed. */
export class Announcer {
  /** How many deliveries of each game are under way. The poll leaves those games alone. */
  private readonly underWay = new Map<number, number>();
  private retries = 0;
  private readonly failures = new Failures();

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
    const { games, ledger, quiet, servers, tasks, log, now } = this.parts;
    for (const id of await ledger.owed(now(), shards, quiet.ids())) {
      if (this.retries >= MOST_RETRIES_AT_ONCE) return;
      if (this.underWay.has(id)) continue;
      try {
        await nextTurn();
        const record = await games.owedBoard(id);
        if (!record || this.underWay.has(id)) continue;
        // Refusals count towards a ban. An invitation hurries the board.
        if (servers.isRemoved(record.guildId)) {
          await ledger.postpone(id, now() + WAIT_FOR_INVITATION);
          continue;
        }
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

  private rehouse(record: GameRecord): Promise<Failure | undefined> {
    return this.attempt(record, async () => {
      const moved = await this.parts.newThreads.rehouse(record);
      if (moved) await this.post(moved);
    });
  }

  private deliver(
    record: GameRecord,
    send: (board: Message) => Promise<string>,
    calling?: Color,
  ): Promise<Failure | undefined> {
    const { games, boards, held, ledger, settings, sweeper, steady, discordClock } = this.parts;
    const { guildId, channelId, notice } = record;
    if (notice.kind === 'displaced') return this.rehouse(record);
    return this.attempt(record, async () => {
      const madeAt = steady();
      // The last board shows what came of the result, such as new ratings.
      const board = await boards.whole(await games.settle(record), calling);
      for (const { color, until } of board.held) await held.hold(record, color, until);
      const messageId = await send(board);
      const shownAt = steady();
      discordClock.learnFrom(messageId);
      this.failures.clear(record);
      await this.setThreadLifetime(record);
      const outdated = await ledger.posted(record, messageId, shownAt);
      if (outdated && !(await settings.club(guildId)).keepBoards) sweeper.add(channelId, outdated);
      // The clock began when the board arrived, which may be long after its text was written.
      if (outdated !== messageId && shownAt - madeAt >= STALE_COUNTDOWN && isClockWaiting(record.game))
        await this.rewrite(record, messageId);
    });
  }

  private async attempt(record: GameRecord, work: () => Promise<void>): Promise<Failure | undefined> {
    const { log } = this.parts;
    const { id } = record;
    this.underWay.set(id, (this.underWay.get(id) ?? 0) + 1);
    try {
      await work();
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

  private async recover(record: GameRecord, error: unknown): Promise<void> {
    const { games, ledger, servers, now } = this.parts;
    const { id, guildId, channelId, game, notice, changedAt } = record;
    // What a server answers while it is out says nothing of its channels. Its return hurries the board.
    if (servers.isOut(guildId)) return ledger.postpone(id, now() + MINUTE);
    const code = codeOf(error);
    const { pause, refusals, refusedFor } = this.failures.add(record, isFinalRefusal(error), now());
    if (notice.kind === 'displaced') {
      const isHopeless = code === Codes.UnknownChannel || now() - changedAt >= WAIT_FOR_A_THREAD;
      return isHopeless ? games.abandon({ channelId }) : ledger.postpone(id, now() + pause);
    }
    if (code === Codes.UnknownChannel || (code === Codes.ThreadLocked && !game.outcome)) {
      await games.displace(channelId);
      return ledger.giveUp(record);
    }
    if (isFinalRefusal(error) && !isSummons(record)) {
      const isGivenUp = refusedFor >= REFUSAL_PATIENCE;
      if (isGivenUp || refusals >= REFUSALS_BEFORE_CLOCK) await games.startClock(record);
      if (isGivenUp) return ledger.giveUp(record);
    }
    await ledger.postpone(id, now() + pause);
  }
}

/** The start time tells this game from one with the same id in a restored database. */
function nonceOf({ id, noticeVersion, startedAt }: GameRecord): string {
  return [id, noticeVersion, startedAt].map((part) => part.toString(36)).join('.');
}

/** Whether this board is how the players learn of their game. No clock may run without it, whatever keeps it back. */
function isSummons({ game, notice, boardMessageId }: GameRecord): boolean {
  return (game.isMandatory || notice.kind === 'revived') && boardMessageId === null && !game.outcome;
}
