import { FULL_LAG_QUOTA, spendOnLag } from '../../../game/lag-quota.js';
import { recent } from '../../../support/recent.js';
import type { Result } from '../../../support/result.js';
import type { Now } from '../../../support/time.js';
import type { Refused, SolveReply, SolveRequest } from '../../../web/protocol.js';
import { LIMITS } from '../../../web/server/limits.js';
import { countedFromNow, refused } from '../../../web/server/replies.js';
import { moveOf, solveRequests } from '../../../web/server/solving.js';
import type { LiveTopic, Session } from '../../../web/server/topic.js';
import type { TurnRequest } from '../rush/rushes.js';
import type { RushRefusal } from '../values.js';
import { RUSH_ACTIONS, type RushAction } from './protocol.js';
import { RushRooms, type RushRoomsParts } from './rooms.js';

type RushRequest = SolveRequest<RushAction>;

/** A puzzle appears within this long of the end of its countdown. */
const POLL_INTERVAL = 100;

/** Storm and Race on the solving page. */
export function rushPages(parts: RushRoomsParts & { readonly now: Now }): LiveTopic<RushRequest> {
  const { rushes, now } = parts;
  const rooms = new RushRooms(parts);
  const lagQuotas = recent<string, number>(LIMITS.sockets);

  function carryOut(
    { link: { targetId }, notation }: Session,
    request: RushRequest,
    turn: TurnRequest,
  ): Promise<Result<unknown, RushRefusal | Refused>> {
    if (request.type !== 'action')
      return rushes.play(targetId, turn, (board) => moveOf(request, board, notation));
    if (request.action === 'leave') return rushes.leave(targetId, turn.userId);
    return request.action === 'skip' ? rushes.skip(targetId, turn) : rushes.start(targetId, turn);
  }

  async function answer(
    session: Session,
    request: RushRequest,
    arrivedAt: number,
  ): Promise<SolveReply<RushRefusal>> {
    const userId = session.member.id;
    const key = `${session.link.targetId} ${userId}`;
    const { forgiven, quota } = spendOnLag(lagQuotas.get(key) ?? FULL_LAG_QUOTA, session.connection.lag);
    const turn = { userId, turn: Number(request.seen), lag: Math.round(forgiven), arrivedAt };
    const done = await carryOut(session, request, turn);
    if (!done.ok) return 'kind' in done.refusal ? done.refusal : refused(countedFromNow(done.refusal, now()));
    lagQuotas.set(key, quota);
    return { kind: 'done' };
  }

  return {
    kind: 'rush',
    requests: solveRequests(RUSH_ACTIONS),
    poll: {
      interval: POLL_INTERVAL,
      async run() {
        // One that fails holds up no other.
        const ids = new Set([...rushes.due, ...rooms.due]);
        const looks = await Promise.allSettled([...ids].map((id) => rushes.look(id)));
        for (const look of looks) if (look.status === 'rejected') throw look.reason;
      },
    },
    start: (shards) => rushes.serve(shards, rooms),
    async join(session) {
      rooms.add(session);
      await rushes.look(session.link.targetId);
      session.connection.startPinging();
      return { answer: (request, arrivedAt) => answer(session, request, arrivedAt), notice() {} };
    },
  };
}
