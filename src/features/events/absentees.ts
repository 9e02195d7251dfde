import type { Transaction } from '../../db/database.js';
import { ok, type Result, refuse } from '../../support/result.js';
import type { Clocks } from '../../support/time.js';
import { storeAnswer } from './board-writes.js';
import type { ChangeRefusal, EntryChanges, EntryRequest } from './entry-changes.js';
import {
  type ClubEvent,
  type Entrant,
  type EventState,
  isIn,
  isSeated,
  isUnfinished,
  isYetToStart,
  type Pairing,
} from './event.js';
import { stateWithin } from './event-store.js';
import { FORMAT } from './formats/index.js';
import { dueAtBoards } from './held-boards.js';
import { answerOf, lineupOf } from './reserves.js';
import { drawOf, TEAM_LIMITS, teamOfEntrant } from './teams.js';

export type AbsenceRefusal =
  | { readonly code: 'not-in' | 'no-round-left' }
  | { readonly code: 'no-such-round'; readonly first: number; readonly last: number }
  | {
      readonly code: 'which-round' | 'team-rests' | 'board-begun' | 'seat-taken' | 'already-out' | 'not-out';
      readonly round: number;
    };

export interface Word {
  readonly round: number;
  /** `back` is a player's own seat, `in` another's, and `on-call` a reserve's with no seat free. */
  readonly answer: 'out' | 'forfeited' | 'declined' | 'back' | 'in' | 'on-call';
}

type Said = Promise<Result<Word, AbsenceRefusal | ChangeRefusal>>;

/** What a team's player says of a round: that they cannot come, or that they can. The director finds the reserves. */
export class Absentees {
  constructor(private readonly parts: { changes: EntryChanges; clocks: Clocks }) {}

  /** Giving up a game that is paired may not be undone, so the player has to be sure. */
  cannotPlay(request: EntryRequest, chosen: ClubEvent, asked: number | undefined, isSure: boolean): Said {
    return this.parts.changes.make(request, chosen, async (tx, event, own): Said => {
      if (!isIn(own)) return refuse({ code: 'not-in' });
      const state = await stateWithin(tx, event);
      const waiting = state.pairings.find((one) => isSeated(one, own.id) && isUnfinished(one) && !one.gameId);
      if (waiting && !isSure && waiting.round === (asked ?? waiting.round))
        return refuse({ code: 'which-round', round: waiting.round });
      const round = asked ?? soonest(state, own, ['asked', 'silent']) ?? event.round + 1;
      const amiss = whyNotRound(state, own, round, asked);
      if (amiss) return refuse(amiss);
      if (answerOf(state, round, own.id)?.answer === 'out') return refuse({ code: 'already-out', round });
      const board = state.pairings.find((one) => one.round === round && isSeated(one, own.id));
      if (board) {
        const where = { id: board.id, gameId: null, result: null, bye: null };
        if ((await tx.pairing.updateMany({ where, data: { openAt: null } })).count === 0)
          return refuse({ code: 'board-begun', round });
      }
      const isReserve = isReserveIn(state, round, own);
      await storeAnswer(tx, event, {
        round,
        entrant: own.id,
        answer: 'out',
        givenAt: this.parts.clocks.now(),
      });
      if (isReserve) return ok({ round, answer: 'declined' });
      return ok({ round, answer: board && (await this.isForfeited(tx, event, board)) ? 'forfeited' : 'out' });
    });
  }

  /** Whether the director is about to forfeit the board, so that the player is promised no reserve. */
  private async isForfeited(tx: Transaction, event: ClubEvent, board: Pairing): Promise<boolean> {
    const { now, steady } = this.parts.clocks;
    const state = await stateWithin(tx, event);
    const isLost = (at: EventState): boolean =>
      dueAtBoards(at, { now: now(), steady: steady(), afterDowntime: (date) => date }).changes.some(
        (change) => change.kind === 'forfeit' && change.pairing.id === board.id,
      );
    // It first clears what the players had agreed, and only then looks for a reserve.
    return (
      isLost(state) ||
      isLost({ ...state, pairings: state.pairings.map((one) => ({ ...one, calledAt: undefined })) })
    );
  }

  /** Takes an absence back, or takes a free seat as a reserve. */
  canPlay(request: EntryRequest, chosen: ClubEvent, asked: number | undefined): Said {
    return this.parts.changes.make(request, chosen, async (tx, event, own): Said => {
      if (!isIn(own)) return refuse({ code: 'not-in' });
      const state = await stateWithin(tx, event);
      const round = asked ?? soonest(state, own, ['out', 'asked', 'silent']) ?? Math.max(1, event.round);
      const amiss = whyNotRound(state, own, round, asked);
      if (amiss) return refuse(amiss);
      const said = answerOf(state, round, own.id)?.answer;
      const forget = (answer: Word['answer']): Said =>
        tx.availability
          .deleteMany({ where: { eventId: event.id, round, entrant: own.id } })
          .then(() => ok({ round, answer }));
      if (isYetToStart(event)) return said ? forget('back') : refuse({ code: 'not-out', round });
      if (said === 'in') return ok({ round, answer: 'in' });

      const { gaps, willing, seats } = lineupOf(state, round, teamOfEntrant(state, own)!);
      const isSeatFree = gaps > willing.length;
      if (isReserveIn(state, round, own)) {
        if (!isSeatFree || !said)
          return said === 'out'
            ? forget('on-call')
            : refuse({ code: said ? 'seat-taken' : 'not-out', round });
        await storeAnswer(tx, event, {
          round,
          entrant: own.id,
          answer: 'in',
          givenAt: this.parts.clocks.now(),
        });
        return ok({ round, answer: 'in' });
      }
      if (said !== 'out') return refuse({ code: 'not-out', round });
      if (round <= event.round && !seats.some(({ pairing, color }) => pairing[color] === own.id))
        return refuse({ code: 'board-begun', round });
      return isSeatFree ? forget('back') : refuse({ code: 'seat-taken', round });
    });
  }
}

function soonest(
  { event, availability }: EventState,
  { id }: Entrant,
  answers: readonly string[],
): number | undefined {
  const rounds = availability
    .filter(
      ({ entrant, round, answer }) => entrant === id && round >= event.round && answers.includes(answer),
    )
    .map(({ round }) => round);
  return rounds.length > 0 ? Math.min(...rounds) : undefined;
}

function isReserveIn(state: EventState, round: number, entrant: Entrant): boolean {
  if (isYetToStart(state.event)) return false;
  return !lineupOf(state, round, teamOfEntrant(state, entrant)!).regulars.some(({ id }) => id === entrant.id);
}

function whyNotRound(
  state: EventState,
  own: Entrant,
  round: number,
  asked: number | undefined,
): AbsenceRefusal | undefined {
  const { event, pairings } = state;
  const { format } = event.terms;
  const last =
    event.rounds ?? FORMAT[format].roundsFor(format === 'match' ? 2 : TEAM_LIMITS.teams, event.terms)!;
  const first = Math.min(event.round + 1, ...pairings.filter(isUnfinished).map((one) => one.round));
  if (first > last || (round > last && asked === undefined)) return { code: 'no-round-left' };
  if (round < first || round > last) return { code: 'no-such-round', first, last };
  return !isYetToStart(event) && drawOf(state, round).resting?.id === own.teamId
    ? { code: 'team-rests', round }
    : undefined;
}
