import type { PersonalTransaction } from '../../db/database.js';
import type { MemberData } from '../../service/member-data.js';
import { recordRuling } from '../../service/ruling-book.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Now } from '../../support/time.js';
import type { BoardResult } from '../../tournament/board-result.js';
import type { Board } from './channel.js';
import { type EntryRequest, entrantIn } from './entry-changes.js';
import {
  type ClubEvent,
  type Entrant,
  type EventState,
  isSeated,
  type Pairing,
  type Ruler,
  whereHeld,
} from './event.js';
import { stateWithin, teamsOf } from './event-store.js';
import { standingsOf } from './formats/index.js';
import type { Motion } from './news.js';
import { atOutlet, outletOf } from './outlets.js';
import { pairingOf } from './rows.js';
import { addBulletin, lockEvent, takeOut } from './writes.js';

export type RulingRefusal = {
  readonly code:
    | 'event-over'
    | 'not-entered'
    | 'already-removed'
    | 'not-removed'
    | 'remove-self'
    | 'own-game'
    | 'own-interest'
    | 'same-result'
    | 'arbiter-ruled'
    | 'other-side'
    | 'already-moved'
    | 'game-just-begun';
};

interface Ruled {
  readonly ruler: Ruler;
  readonly reason: string | undefined;
}

type Act = Promise<Result<undefined, RulingRefusal>>;

/** Rulings on an event's own table. They change no game and no rating. The caller has checked who is ruling. */
export class StandingsRulings {
  constructor(private readonly parts: { memberData: MemberData; now: Now }) {}

  /** One who is removed has no place, and cannot return until that is undone. Results against them stand. */
  remove(
    request: EntryRequest,
    { id: eventId, outlet }: ClubEvent,
    { subjectId, isUndone, ruler, reason }: Ruled & { subjectId: string; isUndone: boolean },
  ): Act {
    const write = async (tx: PersonalTransaction): Act => {
      const event = atOutlet(await lockEvent(tx, eventId), outlet);
      if (event.phase === 'cancelled') return refuse({ code: 'event-over' });
      if (subjectId === request.member.id) return refuse({ code: 'remove-self' });
      const entrant = await entrantIn(tx, eventId, subjectId);
      if (!entrant) return refuse({ code: 'not-entered' });
      if (event.facing && outletOf({ teams: await teamsOf(tx, event) }, entrant) !== outlet)
        return refuse({ code: 'other-side' });
      if (isUndone && entrant.status !== 'removed') return refuse({ code: 'not-removed' });
      if (!isUndone && entrant.status === 'removed' && !outranks(ruler, entrant.ruler))
        return refuse({ code: 'already-removed' });
      if (outranks(entrant.ruler, ruler)) return refuse({ code: 'arbiter-ruled' });
      if (!isUndone) {
        if (ruler === 'organiser' && (await entrantIn(tx, eventId, request.member.id))?.isInField)
          return refuse({ code: 'own-interest' });
        await takeOut(tx, event, entrant.id, 'removed');
        await addBulletin(tx, event, { kind: 'removal', entrant: entrant.id }, this.parts.now());
      }
      await tx.entrant.updateMany({
        where: { id: entrant.id },
        data: { ruler, status: isUndone ? 'withdrawn' : 'removed' },
      });
      const verdict = { kind: isUndone ? 'readmit' : 'remove', event: eventId } as const;
      await recordRuling(tx, {
        ...whereHeld(event),
        by: request.member,
        verdict,
        subjectId,
        reason,
        madeAt: this.parts.now(),
      });
      return ok(undefined);
    };
    return this.parts.memberData.storeFor(request, write, [subjectId]);
  }

  /**
   * Between servers, an arbiter asks for a result, and it is theirs to set once the other side's has asked for the same.
   * To ask for the one that stands is to take a request back.
   */
  move(
    request: EntryRequest,
    { event: { outlet }, pairing: { id, eventId } }: Board,
    { result, reason }: { result: Motion['result']; reason: string | undefined },
    isStanding: boolean,
  ): Promise<Result<'agreed' | 'moved' | 'dropped', RulingRefusal>> {
    return this.parts.memberData.storeFor<Result<'agreed' | 'moved' | 'dropped', RulingRefusal>>(
      request,
      async (tx) => {
        const event = await lockEvent(tx, eventId);
        const row = await tx.pairing.findUnique({ where: { id } });
        if (!row) return refuse({ code: 'event-over' });
        const own = await entrantIn(tx, eventId, request.member.id);
        if (own && isSeated(pairingOf(row), own.id)) return refuse({ code: 'own-game' });
        const motionOf = (from: Motion['from']): string => JSON.stringify({ from, result } satisfies Motion);
        const store = (motion: string | null): Promise<unknown> =>
          tx.pairing.updateMany({ where: { id }, data: { motion } });
        if (isStanding)
          return row.motion ? store(null).then(() => ok('dropped')) : refuse({ code: 'same-result' });
        if (row.motion === motionOf(outlet === 'host' ? 'rival' : 'host')) return ok('agreed');
        if (row.motion === motionOf(outlet)) return refuse({ code: 'already-moved' });
        await store(motionOf(outlet));
        await addBulletin(
          tx,
          event,
          { kind: 'motion', pairing: id, from: outlet, result, reason },
          this.parts.now(),
        );
        return ok('moved');
      },
    );
  }

  /** `game` is how the pairing's game stands, if it has one. An organiser who returns to its result has no ruling left. */
  setResult(
    request: EntryRequest,
    { event: { outlet }, pairing: { id, eventId, gameId } }: Board,
    { result, ruler, reason }: Ruled & { result: BoardResult },
    game: { plies: number; result: BoardResult | undefined } | undefined,
  ): Act {
    return this.parts.memberData.storeFor(request, async (tx) => {
      const event = atOutlet(await lockEvent(tx, eventId), outlet);
      const row = await tx.pairing.findUnique({ where: { id } });
      const pairing = row && pairingOf(row);
      if (!pairing || pairing.gameId !== gameId) return refuse({ code: 'game-just-begun' });
      const own = await entrantIn(tx, eventId, request.member.id);
      if (own && isSeated(pairing, own.id)) return refuse({ code: 'own-game' });
      if (outranks(pairing.ruler, ruler)) return refuse({ code: 'arbiter-ruled' });
      const isUpheld = pairing.ruler !== undefined && outranks(ruler, pairing.ruler);
      if (result === pairing.result && !isUpheld) return refuse({ code: 'same-result' });

      const isPointLost = result === '--' || result === 'void';
      if (
        ruler === 'organiser' &&
        own &&
        (isPointLost ||
          (await isTeamsBoard(tx, own, pairing)) ||
          gainsPlace(await stateWithin(tx, event), own.id, { ...pairing, result }))
      )
        return refuse({ code: 'own-interest' });

      const now = this.parts.now();
      await tx.pairing.updateMany({
        where: { id },
        data: {
          result,
          ruler: ruler === 'organiser' && result === game?.result ? null : ruler,
          plies: game?.plies,
          openAt: null,
          motion: null,
          endedAt: pairing.endedAt ?? now,
        },
      });
      await addBulletin(
        tx,
        event,
        { kind: 'ruling', pairing: id, ruler, isOngoing: game && !game.result },
        now,
      );
      const verdict = {
        kind: 'board',
        event: eventId,
        round: pairing.round,
        board: pairing.board ?? 0,
        result,
      } as const;
      await recordRuling(tx, { ...whereHeld(event), by: request.member, verdict, reason, madeAt: now });
      return ok(undefined);
    });
  }
}

async function isTeamsBoard(
  tx: PersonalTransaction,
  { teamId }: Entrant,
  { white, black = white }: Pairing,
): Promise<boolean> {
  return (
    teamId !== undefined && (await tx.entrant.count({ where: { id: { in: [white, black] }, teamId } })) > 0
  );
}

/** Whether an entrant would stand higher, or share their place with fewer, if a pairing were as `ruled`. */
function gainsPlace(state: EventState, entrantId: number, ruled: Pairing): boolean {
  const standing = (pairings: readonly Pairing[]): { place: number; aheadOrLevel: number } => {
    const all = standingsOf({ ...state, pairings });
    const place = all.find(({ entrant }) => entrant.id === entrantId)?.rank;
    return place
      ? { place, aheadOrLevel: all.filter(({ rank }) => rank && rank <= place).length }
      : { place: all.length, aheadOrLevel: all.length };
  };
  const was = standing(state.pairings);
  const is = standing(state.pairings.map((one) => (one.id === ruled.id ? ruled : one)));
  // A game that had no result has to be given one, which parts those who were level.
  const isOverturned = state.pairings.some(({ id, result }) => id === ruled.id && result);
  return is.place < was.place || (isOverturned && is.aheadOrLevel < was.aheadOrLevel);
}

function outranks(one: Ruler | undefined, other: Ruler | undefined): boolean {
  return one === 'arbiter' && other !== 'arbiter';
}
