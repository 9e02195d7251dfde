import type { PersonalTransaction, Transaction } from '../../db/database.js';
import { dueIds } from '../../db/shards.js';
import { valuesOf } from '../../db/sql-values.js';
import { backgroundStep } from '../../support/background-step.js';
import { SECOND, systemOffset } from '../../support/time.js';
import type { Debt } from '../../work/runner.js';
import type { Uptime } from '../../work/uptime.js';
import type { Core } from '../core-parts.js';
import { oweRoles } from '../roles/rules.js';
import { changeBoard } from './board-writes.js';
import {
  type ClubEvent,
  type Ending,
  type Entrant,
  type EventState,
  hasTeams,
  type NewPairing,
} from './event.js';
import type { EventStore } from './event-store.js';
import { standingsOf } from './formats/index.js';
import { isByTime, type Moment } from './held-boards.js';
import { nextStep, type Step } from './next-step.js';
import { atEachOutlet } from './outlets.js';
import type { Pairer } from './pairer.js';
import { addNextEdition } from './seasons.js';
import { planStart, type StartParts } from './start.js';
import {
  addBulletin,
  addPairings,
  CHANGED,
  changeEvent,
  countdown,
  endEvent,
  NO_COUNTDOWN,
} from './writes.js';

export interface DirectorParts extends StartParts, Core<'memberData' | 'clocks'> {
  readonly store: EventStore;
  readonly pairer: Pairer;
  readonly uptime: Pick<Uptime, 'isProven' | 'account' | 'afterDowntime' | 'isDown'>;
}

const RECHECK = 10 * SECOND;

/** A write, which is made only if the event has not changed since it was read; or a time to look again. */
type Plan = ((tx: PersonalTransaction) => Promise<void>) | number;

/** Takes each event through its steps. A step is one transaction and no request, so it happens once or not at all. */
export class Director {
  readonly debt: Debt<number> = {
    name: 'step of an event',
    longestPause: 10 * SECOND,
    due: async (shards, except) => {
      const due = { table: 'Event', id: 'id', column: 'dueAt', except };
      return (await dueIds(this.parts.db, due, this.parts.clocks.now(), shards)).map(Number);
    },
    pay: async (id, stopping) => {
      while (!stopping.aborted && (await this.advance(id)));
    },
  };

  constructor(private readonly parts: DirectorParts) {}

  /** Returns whether there may be another step. */
  private async advance(id: number): Promise<boolean> {
    const { db, store, uptime, clocks } = this.parts;
    const event = await store.byId(id);
    if (!event) return false;
    const offset = systemOffset(clocks);
    const moment: Moment = {
      now: clocks.now(),
      steady: clocks.steady(),
      afterDowntime: (date) =>
        Math.max(
          ...[event, event.facing ?? event].map(({ guildId }) =>
            uptime.afterDowntime(guildId, date - offset),
          ),
        ) + offset,
    };
    const { from = 0, to = 0 } = event.countdown ?? {};
    // As with a flag, a countdown ends only once its time is known to have been usable.
    if (from < to && to <= moment.steady && !uptime.isProven(event.guildId, to)) {
      await uptime.account(event.guildId, to);
      return true;
    }
    const state = await store.stateOf(event);
    const step = await backgroundStep(() => nextStep(state, moment));
    const plan = await this.plan(step, state, moment);
    if (typeof plan !== 'number') return this.commit(event, step, plan);
    const dueAt = Number.isFinite(plan) ? Math.ceil(plan) : null;
    await db.event.updateMany({ where: { id, version: event.version }, data: { dueAt } });
    return false;
  }

  private async isEitherDown(event: ClubEvent): Promise<boolean> {
    for (const { guildId } of atEachOutlet(event)) if (await this.parts.uptime.isDown(guildId)) return true;
    return false;
  }

  private commit(event: ClubEvent, step: Step, write: Exclude<Plan, number>): Promise<boolean> {
    const { id, version, phase, round, organiser } = event;
    // An arena's results never stop coming, and none of them makes a pairing of waiting players wrong.
    const where = step.kind === 'pair-arena' ? { id, phase, round } : { id, version };
    return backgroundStep(() =>
      this.parts.memberData.whileLocked([organiser.id], async (tx) => {
        if ((await tx.event.updateMany({ where, data: CHANGED })).count === 1) await write(tx);
        return true;
      }),
    );
  }

  private async plan(step: Step, state: EventState, moment: Moment): Promise<Plan> {
    const { event } = state;
    const { now, steady } = moment;
    switch (step.kind) {
      case 'wait':
        return step.until;
      case 'open-check-in':
        return async (tx) => {
          await changeEvent(tx, event, { phase: 'check-in', ...countdown(steady, step.length) });
          await addBulletin(tx, event, { kind: 'check-in' }, now);
        };
      case 'start':
        return planStart(this.parts, state, moment);
      case 'change-boards':
        // Time is not up for players who cannot reach the bot.
        if (step.changes.some(isByTime) && (await this.isEitherDown(event))) return now + RECHECK;
        return async (tx) => {
          for (const change of step.changes) await changeBoard(tx, event, change, moment);
        };
      case 'pause':
        return (tx) => changeEvent(tx, event, countdown(steady, event.terms.pause));
      case 'pair-round': {
        const paired = await this.parts.pairer.nextRound(state);
        return paired.ok ? beginRound(event, paired.value, moment) : finish(state, moment, paired.refusal);
      }
      case 'continue-matches':
        return async (tx) => {
          // A correction ends the pause before the next round, but not the days in which this one is played.
          if (!event.terms.agreesTimes) await changeEvent(tx, event, NO_COUNTDOWN);
          await tx.pairing.deleteMany({ where: { id: { in: step.dropped }, gameId: null } });
          await addPairings(tx, event, step.added, { now, openAt: now + event.terms.pause });
        };
      case 'pair-arena': {
        const games = await this.parts.pairer.arenaGames(state, step.queue);
        if (games.length === 0) return step.until;
        return async (tx) => {
          await changeEvent(tx, event, { round: event.round + 1 });
          await addPairings(tx, event, games, { now });
        };
      }
      case 'finish':
        return finish(state, moment);
      case 'record-places':
        return recordPlaces(state, now) ?? Number.POSITIVE_INFINITY;
    }
  }
}

function beginRound(event: ClubEvent, pairings: readonly NewPairing[], { now, steady }: Moment): Plan {
  const { every, agreesTimes } = event.terms;
  const [round, due] = [event.round + 1, event.roundAt ?? now];
  // A late round keeps the later ones on their dates.
  const roundAt = every && due + every * (1 + Math.floor(Math.max(0, now - due) / every));
  // However late the round is, its players have half of its days to find a time in.
  const toPlayIn =
    roundAt && agreesTimes ? countdown(steady, Math.max(roundAt - now, every / 2)) : NO_COUNTDOWN;
  return async (tx) => {
    await changeEvent(tx, event, { round, roundAt: roundAt ?? null, ...toPlayIn });
    // A team's boards are held until it is known that both seats are filled.
    await addPairings(tx, event, pairings, { now, openAt: hasTeams(event.terms) ? null : now });
    await addBulletin(tx, event, { kind: 'round', round }, now);
  };
}

function finish(state: EventState, { now, steady }: Moment, ending?: Ending): Plan {
  const { event } = state;
  const overrun = event.terms.format === 'arena' ? steady - (event.countdown?.to ?? steady) : 0;
  const endedAt = now - overrun;
  const places = recordPlaces({ ...state, event: { ...event, phase: 'finished', endedAt } });
  return async (tx) => {
    await endEvent(tx, event, { phase: 'finished', ending, endedAt });
    await places?.(tx);
    await addNextEdition(tx, event, { now, wasPlayed: true });
  };
}

/** Stores each entrant's final place for the season, unless all are right already. A correction may change who won. */
function recordPlaces(
  state: EventState,
  correctedAt?: number,
): ((tx: Transaction) => Promise<void>) | undefined {
  const all = standingsOf(state);
  const places = all
    .filter(({ entrant, rank, points }) => entrant.place !== rank || entrant.points !== points)
    .map(({ entrant, rank = 0, points }) => [entrant.id, rank, points]);
  if (places.length === 0) return undefined;
  const former = state.entrants.filter(({ place }) => place === 1);
  const was = former.map(({ id }) => id);
  // A team has won still, whichever of its players share in that.
  const sidesOf = (winners: readonly Entrant[]): string =>
    [...new Set(winners.map(({ id, teamId }) => teamId ?? id))].sort((a, b) => a - b).join();
  const hasOtherWinners =
    sidesOf(former) !== sidesOf(all.filter(({ rank }) => rank === 1).map(({ entrant }) => entrant));
  return async (tx) => {
    await tx.$executeRaw`
      UPDATE "Entrant" SET "place" = NULLIF(CAST(column2 AS INTEGER), 0), "points" = CAST(column3 AS DOUBLE PRECISION)
      FROM (VALUES ${valuesOf(places)}) AS places WHERE "id" = CAST(column1 AS INTEGER)`;
    if (state.event.terms.prizeRoleId) await oweRoles(tx, { guildId: state.event.guildId });
    if (correctedAt && hasOtherWinners)
      await addBulletin(tx, state.event, { kind: 'winners', was }, correctedAt);
  };
}
