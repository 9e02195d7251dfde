import { randomInt } from 'node:crypto';
import { byColor, COLORS, type Color } from '../chess/color.js';
import { parseFen } from '../chess/notation/fen.js';
import { storeStart } from '../chess/notation/stored-history.js';
import type { Position } from '../chess/position.js';
import type { Variant } from '../chess/variant.js';
import { type Database, isUniqueViolation } from '../db/database.js';
import type { Challenge as ChallengeRow } from '../db/generated/sqlite/client.js';
import { dueIds, type Shards, shardKeyOf } from '../db/shards.js';
import { newGame } from '../game/game.js';
import type { Player } from '../game/seat.js';
import { makeTimeControl, parseTimeControl, type TimeControl } from '../game/time-control.js';
import { ok, type Result, refuse, unwrap } from '../support/result.js';
import { DAY, type Now } from '../support/time.js';
import { Turns } from '../support/turns.js';
import { type GameRecord, newRow, recordOf, type Venue } from './game-record.js';

export interface ChallengeTerms {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly challenger: Player;
  /** Null lets anyone accept. */
  readonly opponentId: string | null;
  /** The challenger's; null for random. */
  readonly color: Color | null;
  readonly variant: Variant;
  readonly start: Position;
  readonly timeControl: TimeControl;
  readonly rematchOf: number | null;
  readonly isRated: boolean;
}

export interface Challenge extends ChallengeTerms {
  readonly messageId: string | null;
  readonly expiresAt: number;
}

export type ChallengeAnswer = 'accept' | 'decline' | 'cancel';

export type ChallengeRefusal =
  | {
      readonly code:
        | 'challenge-gone'
        | 'own-challenge'
        | 'not-invited'
        | 'not-the-challenger'
        | 'open-challenge'
        | 'rematch-exists'
        | 'channel-busy';
    }
  | { readonly code: 'challenge-stands'; readonly challenge: Challenge };

export interface NewChallenge extends ChallengeTerms {
  /** The start was drawn by lot, so another draw is still the same challenge. */
  readonly isStartDrawn?: boolean;
}

const LIFETIME = DAY;

/** Why this member may not answer the challenge in this way, if they may not. */
export function whyNotAllowed(
  challenge: Challenge,
  memberId: string,
  answer: ChallengeAnswer,
): ChallengeRefusal | undefined {
  const isChallenger = challenge.challenger.id === memberId;
  if (answer === 'cancel') return isChallenger ? undefined : { code: 'not-the-challenger' };
  if (isChallenger) return { code: 'own-challenge' };
  if (challenge.opponentId === null) return answer === 'decline' ? { code: 'open-challenge' } : undefined;
  return challenge.opponentId === memberId ? undefined : { code: 'not-invited' };
}

/** Challenges with one key could repeat each other. They are of one server, and so reach one process. */
function turnKeyOf({ rematchOf, channelId, challenger }: ChallengeTerms): string {
  return rematchOf === null ? `${channelId} ${challenger.id}` : String(rematchOf);
}

export class Challenges {
  private readonly issuing = new Turns();

  constructor(
    private readonly db: Database,
    private readonly now: Now,
  ) {}

  /** Stores a challenge unless the same one is open, and has `show` post it. If that fails, it is withdrawn. */
  issue(
    terms: NewChallenge,
    show: (challenge: Challenge) => Promise<void>,
  ): Promise<Result<Challenge, ChallengeRefusal>> {
    return this.issuing.take(turnKeyOf(terms), async () => {
      const stored = await this.store(terms);
      if (!stored.ok) return stored;
      try {
        await show(stored.value);
      } catch (error) {
        await this.remove({ id: terms.id });
        throw error;
      }
      return stored;
    });
  }

  private async store(terms: NewChallenge): Promise<Result<Challenge, ChallengeRefusal>> {
    const { id, challenger, start, isStartDrawn, timeControl, ...columns } = terms;
    const { rematchOf } = terms;
    if (rematchOf !== null && (await this.db.game.count({ where: { rematchOf } })) > 0) {
      return refuse({ code: 'rematch-exists' });
    }
    const startFen = storeStart(start);
    const asked = { ...columns, challengerId: challenger.id, timeControl: makeTimeControl(timeControl) };
    const alike =
      rematchOf === null
        ? { ...asked, ...(!isStartDrawn && { startFen }), expiresAt: { gt: this.now() } }
        : { rematchOf };
    // None of these is being posted now, so one with no message was cut off by a crash.
    await this.db.challenge.deleteMany({ where: { ...alike, messageId: null } });
    const standing = await this.db.challenge.findFirst({ where: alike });
    if (standing)
      return refuse(
        rematchOf === null
          ? { code: 'challenge-stands', challenge: challengeOf(standing) }
          : { code: 'rematch-exists' },
      );

    const data = {
      ...asked,
      id,
      startFen,
      shardKey: shardKeyOf(terms.guildId),
      challengerName: challenger.name,
      expiresAt: this.now() + LIFETIME,
    };
    return ok(challengeOf(await this.db.challenge.create({ data })));
  }

  async posted(id: string, messageId: string): Promise<void> {
    await this.db.challenge.updateMany({ where: { id }, data: { messageId } });
  }

  /** For a tap, which proves that the challenge was posted even if a crash kept that from being recorded. */
  async byId(id: string): Promise<Challenge | undefined> {
    return (await this.unexpired({ id }))[0];
  }

  /** The challenges that members have been shown and that have not expired, newest first. */
  async open(where: { channelId: string } | { rematchOf: number }): Promise<Challenge[]> {
    const found = await this.unexpired(where);
    const unposted = found.filter(({ messageId }) => !messageId);
    if (unposted.length === 0) return found;
    await Promise.all(unposted.map((challenge) => this.issuing.finished(turnKeyOf(challenge))));
    return (await this.unexpired(where)).filter(({ messageId }) => messageId);
  }

  private async unexpired(
    where: { id: string } | { channelId: string } | { rematchOf: number },
  ): Promise<Challenge[]> {
    const rows = await this.db.challenge.findMany({
      where: { ...where, expiresAt: { gt: this.now() } },
      orderBy: { expiresAt: 'desc' },
    });
    return rows.map(challengeOf);
  }

  /** Consumes the challenge and makes its game in one transaction, so that of two accepts one wins. */
  async accept(
    challenge: Challenge,
    opponent: Player,
    venue: Venue,
  ): Promise<Result<GameRecord, ChallengeRefusal>> {
    const color = challenge.color ?? COLORS[randomInt(2)];
    const players = byColor((seat) => (seat === color ? challenge.challenger : opponent));
    const now = this.now();
    const data = {
      ...newRow(newGame({ ...challenge, players }, now), venue, now),
      rematchOf: challenge.rematchOf,
      isRated: challenge.isRated,
    };
    try {
      return await this.db.$transaction(async (tx) => {
        const { count } = await tx.challenge.deleteMany({ where: { id: challenge.id } });
        return count === 0
          ? refuse({ code: 'challenge-gone' })
          : ok(recordOf(await tx.game.create({ data })));
      });
    } catch (error) {
      if (isUniqueViolation(error)) return refuse({ code: 'channel-busy' });
      throw error;
    }
  }

  /** False if it was gone already. */
  async remove(where: { id: string } | { channelId: string } | { guildId: string }): Promise<boolean> {
    return (await this.db.challenge.deleteMany({ where })).count > 0;
  }

  async expired(shards: Shards): Promise<Challenge[]> {
    const ids = await dueIds(
      this.db,
      { table: 'Challenge', id: 'id', column: 'expiresAt' },
      this.now(),
      shards,
    );
    if (ids.length === 0) return [];
    return (await this.db.challenge.findMany({ where: { id: { in: ids } } })).map(challengeOf);
  }
}

function challengeOf(row: ChallengeRow): Challenge {
  const { id, guildId, channelId, messageId, opponentId, rematchOf } = row;
  return {
    id,
    guildId,
    channelId,
    messageId,
    opponentId,
    rematchOf,
    challenger: { id: row.challengerId, name: row.challengerName },
    isRated: row.isRated,
    color: row.color as Color | null,
    variant: row.variant as Variant,
    start: unwrap(parseFen(row.startFen)),
    timeControl: unwrap(parseTimeControl(row.timeControl)),
    expiresAt: Number(row.expiresAt),
  };
}
