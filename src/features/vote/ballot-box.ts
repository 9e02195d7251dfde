import { setTimeout as sleep } from 'node:timers/promises';
import type { Voter } from '../../db/generated/sqlite/client.js';
import { turnOf } from '../../game/game.js';
import type { Player } from '../../game/seat.js';
import { bannedIn } from '../../service/bans.js';
import type { GameRecord } from '../../service/game-record.js';
import { MemberData, type MemberRequest } from '../../service/member-data.js';
import { COLOR } from '../../service/stored-values.js';
import { KeyedQueues } from '../../support/keyed-queues.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { AT_ONCE, type Clocks } from '../../support/time.js';
import { type Ballot, revised, type Vote } from './tally.js';
import { type Holds, type TeamRefusal, whyNoVote } from './teams.js';
import { ballotOf, voteGameOf, votersAmong } from './vote-store.js';
import { closingTime, withBallot } from './window.js';

export interface Casting extends MemberRequest {
  readonly member: Player;
  /** The game as the member's command or tap found it. */
  readonly record: GameRecord;
  readonly holds: Holds;
  readonly vote: Vote;
}

export interface Receipt {
  readonly ballot: Ballot;
  readonly before: Ballot;
  readonly voters: number;
  /** By the steady clock. */
  readonly closesAt: number | undefined;
}

export type BallotRefusal =
  TeamRefusal | { readonly code: 'vote-closed' | 'banned-from-votes' | 'being-erased' };

type Outcome = Result<Receipt, BallotRefusal>;

interface Waiting {
  readonly casting: Casting;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
}

const MOST_IN_A_WRITE = 200;
const GATHERING_MS = 15;

/** Stores ballots. Those that come together share one write, and none is acknowledged before that is committed. */
export class BallotBox {
  private readonly waiting = new Map<string, Waiting[]>();

  constructor(
    private readonly memberData: MemberData,
    /** One for each game, in which its ballots are also counted. */
    private readonly lanes: KeyedQueues,
    private readonly clocks: Clocks,
  ) {}

  cast(casting: Casting): Promise<Outcome> {
    const { id, positionVersion } = casting.record;
    const key = `${id}:${positionVersion}`;
    return new Promise((resolve, reject) => {
      const open = this.waiting.get(key);
      if (open && open.length < MOST_IN_A_WRITE) return void open.push({ casting, resolve, reject });
      const batch: Waiting[] = [{ casting, resolve, reject }];
      this.waiting.set(key, batch);
      void this.lanes.add(String(id), async () => {
        if (batch.length < MOST_IN_A_WRITE) await sleep(GATHERING_MS);
        if (this.waiting.get(key) === batch) this.waiting.delete(key);
        await this.store(batch.map((one) => one.casting)).then(
          (outcomes) => batch.forEach((one, index) => one.resolve(outcomes[index]!)),
          (error: unknown) => batch.forEach((one) => one.reject(error)),
        );
      });
    });
  }

  private store(castings: readonly Casting[]): Promise<Outcome[]> {
    const { record } = castings.at(-1)!;
    const { id: gameId, guildId, positionVersion: seen } = record;
    const userIds = castings.map(({ member }) => member.id);
    return this.memberData.storeForEach(castings, async (tx, mayStore) => {
      const vote = voteGameOf(await tx.voteGame.findUniqueOrThrow({ where: { gameId } }));
      if (vote.window.seen > seen || (vote.window.seen === seen && vote.isClosed))
        return castings.map(() => refuse({ code: 'vote-closed' }));
      const banned = new Set(await bannedIn(tx, guildId, this.clocks.now()));
      const rows = await votersAmong(tx, gameId, userIds);
      const changed = new Set<string>();

      const results = castings.map((casting): Result<Pick<Receipt, 'ballot' | 'before'>, BallotRefusal> => {
        const row = rows.get(casting.member.id);
        if (!mayStore(casting)) return refuse({ code: 'being-erased' });
        if (banned.has(casting.member.id)) return refuse({ code: 'banned-from-votes' });
        const refusal = whyNoVote(record, casting.holds, COLOR.optional().parse(row?.side));
        if (refusal) return refuse(refusal);
        const next = rowAfter(row, casting);
        if (next) rows.set(next.userId, next);
        if (next) changed.add(next.userId);
        return ok({ before: ballotOf(row, seen), ballot: ballotOf(next ?? row, seen) });
      });

      const now = this.clocks.steady();
      let { window } = vote;
      let voters = await tx.voter.count({ where: { gameId, seen } });
      if (changed.size > 0) {
        window = withBallot(window, record, voters, now);
        await tx.voter.deleteMany({ where: { gameId, userId: { in: [...changed] } } });
        await tx.voter.createMany({ data: [...changed].map((userId) => rows.get(userId)!) });
        await tx.voteGame.updateMany({
          where: { gameId },
          data: { seen, closesAfter: window.closesAfter, isClosed: false, dueAt: AT_ONCE },
        });
        voters = await tx.voter.count({ where: { gameId, seen } });
      }
      const closesAt = closingTime(window, record, voters, now);
      return results.map((result) => (result.ok ? ok({ ...result.value, voters, closesAt }) : result));
    });
  }
}

/** Undefined if nothing changes: the vote is the same, or a later one has overtaken it. */
function rowAfter(row: Voter | undefined, { member, requestId, record, vote }: Casting): Voter | undefined {
  const { id: gameId, positionVersion, game } = record;
  const before = ballotOf(row, positionVersion);
  const { move, wish } = revised(before, vote, game);
  if ((move === before.move && wish === before.wish) || BigInt(row?.castId ?? 0) > BigInt(requestId))
    return undefined;
  return {
    gameId,
    userId: member.id,
    name: member.name,
    side: turnOf(game),
    seen: move === null && wish === null ? 0 : positionVersion,
    move,
    wish,
    castId: requestId,
    moveId: row && move === before.move ? row.moveId : requestId,
    voted: row?.voted ?? 0,
    agreed: row?.agreed ?? 0,
  };
}
