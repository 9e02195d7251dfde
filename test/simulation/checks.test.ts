// A check that cannot fail proves nothing, so each is given a planted fault.
import { expect, test } from 'vitest';
import { SECRET } from '../../sandbox/simulation/cast.js';
import { CHECKS, type Simulation } from '../../sandbox/simulation/simulation.js';
import { simulatedClub } from '../helpers/simulation.js';

type Plant = (simulation: Simulation) => Promise<unknown>;

/** Game 1 is the whole of an event, and White has won it. Game 2 is live, after one move. */
async function smallClub() {
  const simulation = await simulatedClub(1);
  const { cast, premises } = simulation;
  const [channel, two] = [cast.open[0]!, cast.outsiders.slice(0, 2)];
  await simulation.send(cast.moderator, channel, 'event create', { name: 'Cup', format: 'swiss', rounds: 1 });
  for (const member of two) await simulation.send(member, channel, 'event join');
  await simulation.send(cast.moderator, channel, 'event start');
  const game = await premises.bot.db.game.findFirstOrThrow();
  const thread = premises.double.world.channels.get(game.channelId)!;
  for (const [ply, move] of 'e4 f6 d4 g5 Qh5'.split(' ').entries())
    await simulation.send(
      two.find(({ id }) => id === (ply % 2 ? game.blackId : game.whiteId))!,
      thread,
      'move',
      { move },
    );
  await simulation.send(two[0]!, channel, 'vote start', { opponent: two[0]!, color: 'black' });
  await simulation.send(two[0]!, channel, 'move', { move: 'e4' });
  return simulation;
}

const planted = (simulation: Simulation, plant: () => Promise<unknown>) =>
  simulation.step('fault', 'a planted fault', undefined, () => plant().then(() => []));

const stored =
  (write: (db: Simulation['premises']['bot']['db']) => Promise<unknown>): Plant =>
  (simulation) =>
    planted(simulation, () => write(simulation.premises.bot.db));

const posted =
  (content: string, file?: string): Plant =>
  (simulation) =>
    planted(simulation, async () => {
      const uploads = file ? [{ index: '0', name: file, data: Buffer.from('x') }] : [];
      simulation.premises.double.world.create(simulation.cast.open[0]!, { content }, uploads);
    });

/** A league of two teams of one, which the first has won. */
const inLeague =
  (plant: Plant): Plant =>
  async (simulation) => {
    const { moderator, insiders, open } = simulation.cast;
    const send = (path: string, values = {}, by = moderator) => simulation.send(by, open[1]!, path, values);
    await send('event create', { name: 'League', format: 'league', boards: 1 });
    await send('event team', { name: 'Rooks' }, insiders[1]);
    await send('event team', { name: 'Pawns' }, insiders[2]);
    await send('event start');
    await send('event result', { result: 'white', board: 1, round: 1 });
    return plant(simulation);
  };

const IN_A_TEAM = { teamId: { not: null } };

const FAULTS: Record<keyof typeof CHECKS, Plant> = {
  'nothing goes wrong': posted('Something went wrong on my side.'),
  'a refusal is private and changes nothing': (simulation) =>
    planted(simulation, async () => {
      await simulation.cast.arbiter.slash(simulation.cast.open[1]!, 'move', { move: 'e4' });
      await simulation.premises.bot.db.clubSettings.updateMany({ data: { keepBoards: true } });
    }),
  'what is made in a hidden channel stays there': posted(`Homework: ${SECRET}`),
  "a member's text stays text": posted('A\u202eda wins'),
  'everything works with the images stripped': posted('Look', 'board.png'),
  'a command that a message suggests exists': posted('Use `/event join tournament:1`.'),
  'a game is rated if it was played, and as it ended': stored((db) =>
    db.game.updateMany({ data: { isRated: false } }),
  ),
  'ratings follow from the rated games': stored((db) =>
    db.rating.updateMany({ data: { rating: { increment: 1 } } }),
  ),
  "an event's table follows from its games": stored((db) =>
    db.pairing.updateMany({ data: { result: '0-1' } }),
  ),
  'standings follow from the table': stored((db) => db.entrant.updateMany({ data: { place: 1 } })),
  "a team's place follows from its matches": inLeague(
    stored((db) => db.entrant.updateMany({ where: IN_A_TEAM, data: { place: 1 } })),
  ),
  'teams meet as often as they should, with each player on one board': inLeague(
    stored(async (db) => {
      const { id: _id, ...board } = await db.pairing.findFirstOrThrow({ orderBy: { id: 'desc' } });
      await db.pairing.create({ data: { ...board, gameId: null } });
    }),
  ),
  'a result comes from play or from an arbiter': stored((db) =>
    db.game.updateMany({ where: { reason: 'checkmate' }, data: { reason: 'adjudication' } }),
  ),
  'a move notifies only the player to move': (simulation) =>
    planted(simulation, async () => {
      const { cast, premises } = simulation;
      const { id } = premises.double.world.create(cast.open[0]!, { content: `<@${cast.arbiter.id}>` }, []);
      await premises.bot.db.game.updateMany({ where: { reason: null }, data: { boardMessageId: id } });
    }),
  'a doubled tap starts one game': (simulation) =>
    planted(simulation, () =>
      Promise.all(
        simulation.cast.open.map((channel, index) =>
          simulation.cast.insiders[index]!.slash(channel, 'computer'),
        ),
      ),
    ),
  'a banned member starts no game against another': (simulation) =>
    planted(simulation, async () => {
      const { cast, premises } = simulation;
      await cast.moderator.slash(cast.open[1]!, 'vote start', { opponent: cast.moderator });
      await premises.bot.db.ban.create({ data: { guildId: premises.guild.id, bannedId: cast.moderator.id } });
    }),
  'a live game has its board': stored((db) =>
    db.game.updateMany({ where: { reason: null }, data: { boardMessageId: null } }),
  ),
};

test.each(Object.keys(CHECKS) as (keyof typeof CHECKS)[])(
  'the simulation notices a breach of: %s',
  async (rule) => {
    await expect(FAULTS[rule](await smallClub())).rejects.toThrow(`Broken: ${rule}`);
  },
);
