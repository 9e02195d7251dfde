import { createHash } from 'node:crypto';
import { type ByColor, byColor, COLORS } from '../../chess/color.js';
import type { Database, PersonalTransaction } from '../../db/database.js';
import type { EventTag } from '../../game/game.js';
import { chooseStart } from '../../game/start-position.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameService, Terms } from '../../service/game-service.js';
import type { MemberData } from '../../service/member-data.js';
import { refuse, unwrap } from '../../support/result.js';
import type { Now } from '../../support/time.js';
import { forfeitBy } from '../../tournament/board-result.js';
import type { ClubEvent, Pairing } from './event.js';
import type { EventStore } from './event-store.js';
import type { Board, Poster } from './poster.js';
import { THREAD_LOST } from './settler.js';
import { addBulletin, lockEvent, takeOut } from './writes.js';

export interface OpenerParts {
  readonly db: Database;
  readonly store: EventStore;
  readonly memberData: MemberData;
  readonly games: GameService;
  readonly poster: Poster;
  readonly now: Now;
}

/** Which request an opening was making when it failed. */
export class OpeningFailed extends Error {
  constructor(
    readonly request: 'post' | 'thread' | 'board',
    cause: unknown,
  ) {
    super(`The ${request} of a pairing failed`, { cause });
  }
}

/**
 * Turns a stored pairing into a game that its players have been called to: a message, a thread on it, the game, its
 * first board. Each step is harmless to repeat, so an opening can be taken up again after any of them.
 */
export class Opener {
  constructor(private readonly parts: OpenerParts) {}

  async open(event: ClubEvent, pairing: Pairing): Promise<void> {
    const { db, store, games, poster } = this.parts;
    let record: GameRecord | undefined;
    if (pairing.threadId && pairing.gameId) record = await games.owedBoard(pairing.gameId);
    else {
      const board = { event, pairing, players: await store.playersOf(pairing) };
      const isAbsent = await this.absences(board);
      if (isAbsent.white || isAbsent.black) return this.forfeit(board, isAbsent);
      record = await this.begin(board, await this.threadFor(board));
      if (!record) return;
    }
    if (record) await during('board', poster.callPlayers(record));
    await db.pairing.updateMany({
      where: { id: pairing.id, reopened: pairing.reopened },
      data: { openAt: null },
    });
  }

  async loseThread({ id, reopened }: Pairing): Promise<void> {
    await this.parts.db.pairing.updateMany({
      where: { id, reopened, openAt: { not: null } },
      data: THREAD_LOST,
    });
  }

  /** A game that has begun goes on after a withdrawal. A slow one would wait days for one who has left the server. */
  private async absences({ event, pairing, players }: Board): Promise<ByColor<boolean>> {
    const isAbsent = { white: false, black: false };
    for (const color of COLORS) {
      const { userId, status } = players[color];
      isAbsent[color] =
        userId === undefined ||
        (pairing.gameId === undefined &&
          (status !== 'ready' ||
            (event.terms.time.kind === 'days' && (await this.parts.poster.hasLeft(event.guildId, userId)))));
    }
    return isAbsent;
  }

  /** In an arena the other player is simply paired again. */
  private forfeit({ pairing, players }: Board, isAbsent: ByColor<boolean>): Promise<void> {
    return this.parts.db.$transaction(async (tx) => {
      const event = await lockEvent(tx, pairing.eventId);
      const where = { id: pairing.id, result: null, threadId: null };
      const now = this.parts.now();
      if (event.terms.format === 'arena') await tx.pairing.deleteMany({ where });
      else {
        const data = { result: forfeitBy(isAbsent), endedAt: now, openAt: null };
        const { count } = await tx.pairing.updateMany({ where, data });
        if (count > 0) await addBulletin(tx, event, { kind: 'walkover', pairing: pairing.id }, now);
      }
      // One that an organiser has ruled on keeps its result.
      await tx.pairing.updateMany({ where: { id: pairing.id, threadId: null }, data: { openAt: null } });
      for (const color of COLORS)
        if (isAbsent[color] && players[color].status === 'ready')
          await takeOut(tx, event, players[color].id, 'withdrawn');
    });
  }

  private async threadFor(board: Board): Promise<string> {
    const { db, poster } = this.parts;
    const { id } = board.pairing;
    let { messageId } = board.pairing;
    if (!messageId) {
      messageId = await during('post', poster.announce(board));
      await db.pairing.updateMany({ where: { id }, data: { messageId } });
    }
    return during('thread', poster.openThread(board, messageId));
  }

  /** The game and its pairing's record of it are one write. Undefined if the pairing has changed, or its thread is taken. */
  private async begin(board: Board, threadId: string): Promise<GameRecord | undefined> {
    const { memberData, games } = this.parts;
    const { event, pairing, players } = board;
    const venue = {
      guildId: event.guildId,
      channelId: threadId,
      parentChannelId: event.channelId,
      ownsThread: true,
    };
    const userIds = COLORS.map((color) => players[color].userId!);
    const write = async (tx: PersonalTransaction): Promise<Awaited<ReturnType<GameService['revive']>>> => {
      const where = { id: pairing.id, threadId: null, openAt: { not: null } };
      const areMembers =
        (await tx.entrant.count({
          where: { eventId: event.id, userId: { in: userIds }, id: { in: [pairing.white, pairing.black!] } },
        })) === 2;
      if (!areMembers || (await tx.pairing.updateMany({ where, data: { threadId } })).count === 0)
        return refuse({ code: 'stale' });
      if (pairing.gameId) return games.revive(pairing.gameId, venue, tx);
      const started = await games.start(termsOf(board), venue, tx);
      if (started.ok)
        await tx.pairing.updateMany({ where: { id: pairing.id }, data: { gameId: started.value.id } });
      return started;
    };
    const begun = await memberData.storeAbout(userIds, write);
    if (begun.ok) return begun.value;
    // A friendly game has got into the thread first, and keeps it.
    if (begun.refusal.code === 'channel-busy') await this.loseThread(pairing);
    else if (begun.refusal.code !== 'stale') throw new OpeningFailed('board', new Error(begun.refusal.code));
    return undefined;
  }
}

function tagOf({ event, pairing: { round, board, leg, isDecider } }: Board): EventTag {
  if (event.terms.format === 'arena') return { name: event.name };
  return {
    name: event.name,
    round: leg > 1 ? `${round}.${leg}` : String(round),
    board,
    ...(isDecider && { isDecider }),
    forbidsAway: event.terms.forbidsAway,
  };
}

function termsOf(board: Board): Terms {
  const { event, pairing, players } = board;
  const { variant, time, isRated, format } = event.terms;
  // In Chess960 a round has one start, which nobody can know before it is paired. A match's later games get their own.
  const lot = createHash('sha256')
    .update(`${event.id} ${pairing.round} ${pairing.pairedAt}`)
    .digest()
    .readUInt32BE();
  return {
    ...unwrap(chooseStart({ variant }, (bound) => lot % bound)),
    players: byColor((color) => ({ id: players[color].userId!, name: players[color].name })),
    timeControl: time,
    isRated,
    isMandatory: true,
    isArena: format === 'arena',
    event: tagOf(board),
  };
}

function during<T>(request: OpeningFailed['request'], work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    throw new OpeningFailed(request, error);
  });
}
