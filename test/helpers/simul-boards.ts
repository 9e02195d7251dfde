import { Table } from '../../sandbox/table.js';
import { STANDARD_START } from '../../src/chess/variant.js';
import { newGame } from '../../src/game/game.js';
import { newRow } from '../../src/service/game-record.js';
import { shardKeyOf } from '../../src/support/shards.js';
import { MINUTE, SECOND } from '../../src/support/time.js';
import type { Club } from './club.js';
import { nameOf, Tourney } from './event.js';

/** The boards of a simul as rows of an event, whatever its format. Ada has White at each, and they begin in order. */
export async function simulBoards(club: Club, count: number) {
  const hall = new Tourney(club, [
    'Ada',
    ...Array.from({ length: count }, (_, index) => `Guest ${index + 1}`),
  ]);
  await hall.announce();
  const { db } = club.bot;
  const [host, ...guests] = hall.players;
  const { id: eventId } = await db.event.findFirstOrThrow({ where: { channelId: hall.channel.id } });
  const entrants = await db.entrant.findMany({ where: { eventId } });
  const tables: Table[] = [];
  for (const [index, guest] of guests.entries()) {
    const table = new Table(club.double, club.world.addThread(hall.channel), host, guest);
    const [white, black] = [table.white, table.black].map((member) => ({
      id: member.user.id,
      name: nameOf(member),
    }));
    const game = newGame(
      {
        variant: 'standard',
        start: STANDARD_START,
        players: { white: white!, black: black! },
        timeControl: { kind: 'minutes', minutes: 20, incrementSeconds: 60 },
        isMandatory: true,
        event: { name: 'Simul', board: index + 1, simulHost: 'white' },
        extraTime: { white: 40 * MINUTE },
      },
      club.time,
    );
    const venue = {
      guildId: club.guild.id,
      channelId: table.channel.id,
      parentChannelId: hall.channel.id,
      ownsThread: true,
    };
    const entrantOf = (userId: string): number => entrants.find((one) => one.userId === userId)!.id;
    const { id: gameId } = await db.game.create({ data: newRow(game, venue, club.time) });
    await db.pairing.create({
      data: {
        eventId,
        gameId,
        shardKey: shardKeyOf(club.guild.id),
        round: 1,
        board: index + 1,
        white: entrantOf(white!.id),
        black: entrantOf(black!.id),
        pairedAt: club.time,
      },
    });
    tables.push(table);
  }
  await club.pass(3 * SECOND);
  return { host: host!, hall, tables };
}
