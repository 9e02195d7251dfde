// Where a command is sent, and by whom. Most commands mean something only to a player at a board, or to an owner.
import type { Member } from '../discord/member.js';
import type { Channel } from '../discord/model.js';
import type { Simulation } from './simulation.js';

export interface Scene {
  readonly channel: Channel;
  readonly member: Member;
}

interface Lead {
  readonly channelId: string | null;
  readonly memberIds: readonly (string | null)[];
}

const IN_ORDER = { orderBy: { id: 'asc' } } as const;

/** Undefined if it has been deleted, or is locked. */
export function channelOf({ premises }: Simulation, id: string | null): Channel | undefined {
  const channel = premises.double.world.channels.get(id ?? '');
  return channel?.thread_metadata?.locked ? undefined : channel;
}

export function someChannel({ dice, cast }: Simulation): Channel {
  return dice.one([...cast.open, cast.hidden]);
}

/** Mostly where the command's first word leads, and otherwise anywhere and anyone. */
export async function sceneFor(simulation: Simulation, path: string): Promise<Scene> {
  const { dice, cast } = simulation;
  const lead = dice.chance(75) ? dice.recent(await leadsFor(simulation, path.split(' ')[0]!)) : undefined;
  const channel = channelOf(simulation, lead?.channelId ?? null) ?? someChannel(simulation);
  const meant = cast.at(channel).filter(({ id }) => lead?.memberIds.includes(id));
  return { channel, member: dice.one(meant.length > 0 && dice.chance(80) ? meant : cast.at(channel)) };
}

async function leadsFor({ dice, cast, premises }: Simulation, topic: string): Promise<Lead[]> {
  const { db } = premises.bot;
  switch (topic) {
    case 'line':
    case 'studies':
      return (await db.study.findMany(IN_ORDER)).map((one) => ({
        channelId: one.threadId,
        memberIds: [one.ownerId],
      }));
    case 'homework':
      return (await db.homework.findMany(IN_ORDER)).map((one) => ({
        channelId: one.placeId,
        memberIds: dice.chance(50) ? [one.ownerId] : [],
      }));
    case 'vote':
      return (await db.voteGame.findMany()).map((one) => ({
        channelId: one.channelId,
        memberIds: [one.ownerId],
      }));
    case 'event': {
      const entrants = await db.entrant.findMany();
      return (await db.event.findMany(IN_ORDER)).map(({ id, channelId, ownerId }) => ({
        channelId,
        memberIds: dice.chance(50)
          ? [ownerId]
          : entrants.filter(({ eventId }) => eventId === id).map(({ userId }) => userId),
      }));
    }
    default: {
      const games = await db.game.findMany({ ...IN_ORDER, where: dice.chance(60) ? { reason: null } : {} });
      return games.map(({ channelId, whiteId, blackId }) => ({
        channelId,
        memberIds: topic === 'club' ? [cast.moderator.id, cast.arbiter.id] : [whiteId, blackId],
      }));
    }
  }
}
