import { byColor, COLORS, type Color, opposite } from '../../chess/color.js';
import type { Transaction } from '../../db/database.js';
import { ok, type Result, refuse } from '../../support/result.js';
import { type Clocks, MINUTE } from '../../support/time.js';
import { type Arrangement, arrangementOf, type Clocked, readyUntil } from './arrangement.js';
import { addEffort, changeBoard } from './board-writes.js';
import type { ChangeRefusal, EntryChanges, EntryRequest } from './entry-changes.js';
import { type ClubEvent, type Effort, type EventState, isSeated, type Pairing } from './event.js';
import { stateWithin } from './event-store.js';
import { hasEmptySeat } from './reserves.js';

/** Each notifies the opponent. */
export const MOST_PROPOSALS = 15;

export type AppointmentRefusal =
  | {
      readonly code:
        | 'no-times'
        | 'nothing-to-arrange'
        | 'not-your-board'
        | 'waits-for-reserve'
        | 'time-past'
        | 'proposal-lapsed'
        | 'too-many-proposals'
        | 'no-claim';
    }
  | {
      readonly code: 'time-too-late' | 'already-proposed' | 'already-agreed' | 'already-ready';
      readonly time: number;
    };

/** A player's board that has still to be given a time. */
export interface OwnBoard {
  readonly pairing: Pairing;
  readonly color: Color;
  readonly arrangement: Arrangement;
}

/** A button names its board, and a command means the player's own. */
export interface Asked {
  readonly event: ClubEvent;
  readonly pairingId?: number | undefined;
}

export type Arranged =
  | { readonly kind: 'proposed' | 'accepted' | 'ready'; readonly time: number }
  | { readonly kind: 'both-ready' | 'claimed' };

type Act = Promise<Result<Arranged, AppointmentRefusal | ChangeRefusal>>;
type Log = (kind: Effort['kind'], time: number) => Promise<void>;

export function ownBoardIn(
  state: EventState,
  memberId: string,
  pairingId: number | undefined,
  clocked: Clocked,
): Result<OwnBoard, AppointmentRefusal> {
  const { event, entrants, pairings, efforts } = state;
  if (!event.terms.agreesTimes) return refuse({ code: 'no-times' });
  const ownId = entrants.find(({ userId }) => userId === memberId)?.id ?? 0;
  const pairing = pairings.findLast((one) => (pairingId ? one.id === pairingId : isSeated(one, ownId)));
  if (pairing && !isSeated(pairing, ownId)) return refuse({ code: 'not-your-board' });
  if (!pairing?.isHeld) return refuse({ code: 'nothing-to-arrange' });
  if (hasEmptySeat(state, pairing)) return refuse({ code: 'waits-for-reserve' });
  if (!pairing.calledAt) return refuse({ code: 'nothing-to-arrange' });
  const color = COLORS.find((side) => pairing[side] === ownId)!;
  return ok({ pairing, color, arrangement: arrangementOf(event, pairing, efforts, clocked) });
}

/** What two players do to agree when their game begins. The director reminds them, and has it opened or forfeited. */
export class Appointments {
  constructor(private readonly parts: { changes: EntryChanges; clocks: Clocks }) {}

  /** To propose a time that the opponent has proposed is to accept it. With `isAcceptance` it has to be one. */
  propose(request: EntryRequest, asked: Asked, wanted: number, isAcceptance = false): Act {
    const time = Math.ceil(wanted / MINUTE) * MINUTE;
    return this.change(request, asked, async ({ pairing, color, arrangement }, log, { state, now }) => {
      const { agreed, proposals, playBy } = arrangement;
      if (time === agreed) return refuse({ code: 'already-agreed', time });
      if (time <= now) return refuse({ code: 'time-past' });
      const standing = proposals.find((proposal) => proposal.time === time);
      if (standing?.entrant === pairing[color]) return refuse({ code: 'already-proposed', time });
      if (!standing) {
        if (isAcceptance) return refuse({ code: 'proposal-lapsed' });
        if (time > playBy) return refuse({ code: 'time-too-late', time: playBy });
        const own = state.efforts.filter(
          ({ entrant, kind }) => entrant === pairing[color] && kind === 'proposed',
        );
        if (own.length >= MOST_PROPOSALS) return refuse({ code: 'too-many-proposals' });
      }
      const kind = standing ? 'accepted' : 'proposed';
      await log(kind, time);
      return ok({ kind, time });
    });
  }

  /** At any time, so two who are both there need agree nothing. */
  ready(request: EntryRequest, asked: Asked): Act {
    return this.change(request, asked, async ({ pairing, color, arrangement }, log, { state, now }) => {
      const time = readyUntil(arrangement.agreed, now);
      const last = state.efforts.findLast(
        ({ entrant, kind }) => entrant === pairing[color] && kind === 'ready',
      );
      // Being ready for something earlier must not keep a player from being there for the agreed time.
      const isForAgreed =
        arrangement.agreed !== undefined && time === readyUntil(arrangement.agreed, arrangement.agreed);
      if (last && arrangement.isReady[color] && (!isForAgreed || last.time === time))
        return refuse({ code: 'already-ready', time: last.time });
      await log('ready', time);
      return ok(arrangement.isReady[opposite(color)] ? { kind: 'both-ready' } : { kind: 'ready', time });
    });
  }

  /** Only once the director has found the opponent overdue, as it alone knows that no outage kept them away. */
  claim(request: EntryRequest, asked: Asked): Act {
    return this.change(
      request,
      asked,
      async ({ pairing, color, arrangement }, _log, { tx, state, ...clocked }) => {
        const isOverdue = state.efforts.some(
          ({ pairingId, kind, time }) =>
            pairingId === pairing.id && kind === 'overdue' && time === arrangement.agreed,
        );
        if (!isOverdue || !arrangement.hasMissed[opposite(color)]) return refuse({ code: 'no-claim' });
        const isAbsent = byColor((side) => side !== color);
        await changeBoard(
          tx,
          state.event,
          { kind: 'forfeit', pairing, isAbsent, lapse: 'missed', gone: [] },
          clocked,
        );
        return ok({ kind: 'claimed' });
      },
    );
  }

  private change(
    request: EntryRequest,
    { event: chosen, pairingId }: Asked,
    write: (board: OwnBoard, log: Log, within: Clocked & { tx: Transaction; state: EventState }) => Act,
  ): Act {
    const { changes, clocks } = this.parts;
    return changes.make(request, chosen, async (tx, event): Act => {
      const clocked = { now: clocks.now(), steady: clocks.steady() };
      const state = await stateWithin(tx, event);
      const board = ownBoardIn(state, request.member.id, pairingId, clocked);
      if (!board.ok) return board;
      const { pairing, color } = board.value;
      const log: Log = (kind, time) =>
        addEffort(tx, event, { pairingId: pairing.id, entrant: pairing[color], kind, time }, clocked);
      return write(board.value, log, { ...clocked, tx, state });
    });
  }
}
