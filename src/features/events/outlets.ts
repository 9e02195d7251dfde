// A match between two servers is one event, which the host's process runs and shows in a channel of each.

import type { Prisma } from '../../db/generated/sqlite/client.js';
import type { ClubEvent, Entrant, EventOutlet, EventState, OutletName } from './event.js';

export function atOutlet(event: ClubEvent, wanted: OutletName): ClubEvent {
  const { outlet, guildId, channelId, organiser, cardId, standingsId, isFinalShown, facing } = event;
  if (facing?.outlet !== wanted) return event;
  return {
    ...event,
    ...facing,
    facing: { outlet, guildId, channelId, organiser, cardId, standingsId, isFinalShown },
  };
}

export function inServer(event: ClubEvent, guildId: string): ClubEvent {
  return event.facing?.guildId === guildId ? atOutlet(event, event.facing.outlet) : event;
}

/** The event at each outlet that still has its channel. */
export function atEachOutlet(event: ClubEvent): ClubEvent[] {
  const all = event.facing ? [event, atOutlet(event, event.facing.outlet)] : [event];
  return all.filter(({ outlet }) => outlet !== event.lostOutlet);
}

export function outletOf({ teams }: Pick<EventState, 'teams'>, { teamId }: Entrant): OutletName {
  return teams.find(({ id }) => id === teamId)?.outlet ?? 'host';
}

/** For a public message, which must mention nobody of the other server. */
export function shownAt(state: EventState, outlet: OutletName): EventState {
  if (!state.event.facing) return state;
  return {
    ...state,
    event: atOutlet(state.event, outlet),
    entrants: state.entrants.map((one) =>
      outletOf(state, one) === outlet ? one : { ...one, userId: undefined },
    ),
  };
}

/** The columns that hold these fields of an outlet. */
export function outletColumns(
  { outlet }: Pick<EventOutlet, 'outlet'>,
  { organiser, cardId, standingsId, isFinalShown }: Partial<EventOutlet>,
): Prisma.EventUpdateManyMutationInput {
  return outlet === 'host'
    ? { ownerId: organiser?.id, ownerName: organiser?.name, cardId, standingsId, isFinalShown }
    : {
        rivalOwnerId: organiser?.id,
        rivalOwnerName: organiser?.name,
        rivalCardId: cardId,
        rivalStandingsId: standingsId,
        isRivalFinalShown: isFinalShown,
      };
}
