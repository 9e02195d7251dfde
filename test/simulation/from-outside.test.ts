import { ApplicationCommandOptionType } from 'discord.js';
import { expect, test } from 'vitest';
import { runnablesOf } from '../../sandbox/demo/command-line.js';
import type { OptionValues } from '../../sandbox/discord/member.js';
import { SECRET } from '../../sandbox/simulation/cast.js';
import { furnish } from '../../sandbox/simulation/habits.js';
import { valueOf } from '../../sandbox/simulation/values.js';
import { simulatedClub } from '../helpers/simulation.js';

// The simulation checks what the outsider is told, after each step.
test('an arbiter outside a hidden channel learns nothing of it by any command, and changes nothing in it', {
  timeout: 120_000,
}, async () => {
  const simulation = await simulatedClub(1);
  const { cast, premises } = simulation;
  const { arbiter, moderator, hidden, insiders } = cast;
  const { world } = premises.double;
  const { db } = premises.bot;
  await furnish(simulation, hidden);
  await simulation.send(moderator, hidden, 'club extend', { game: 1, time: '5m', reason: SECRET });
  await simulation.send(moderator, hidden, 'club ban', { player: world.addUser('Gone'), reason: SECRET });
  const hiddenThings = () =>
    Promise.all([
      db.game.findMany({ where: { channelId: { in: cast.hiddenIds } }, orderBy: { id: 'asc' } }),
      db.event.findFirstOrThrow({
        where: { channelId: hidden.id },
        omit: { dueAt: true, showAt: true, version: true },
      }),
      db.homework.findFirstOrThrow({ where: { placeId: hidden.id } }),
      db.study.findFirstOrThrow({ where: { placeId: hidden.id } }),
      db.homeworkAnswer.count(),
    ]);
  const before = await hiddenThings();

  for (const { path, options } of runnablesOf(world.commandsIn(hidden.guild_id))) {
    // A ban holds in all of the server, so it rightly withdraws a player from a hidden event.
    if (path === 'club ban') continue;
    const channel = world.addChannel(premises.guild);
    const needed: OptionValues = Object.fromEntries(
      options
        .filter(({ required }) => required)
        .map((option) => [option.name, valueOf(simulation, channel, option, false)]),
    );
    await simulation.send(arbiter, channel, path, needed);
    for (const { name, type, autocomplete } of options) {
      if (type === Number(ApplicationCommandOptionType.User))
        await simulation.send(arbiter, channel, path, { ...needed, [name]: insiders[1]! });
      if (!autocomplete) continue;
      await simulation.suggest(arbiter, channel, path, { [name]: '' });
      const confirmed: OptionValues = options.some((option) => option.name === 'confirm')
        ? { confirm: true }
        : {};
      if (['game', 'event', 'homework', 'study'].includes(name))
        for (const named of ['#1', SECRET.slice(0, -1)])
          await simulation.send(arbiter, channel, path, { ...needed, ...confirmed, [name]: named });
    }
  }
  expect(await hiddenThings()).toEqual(before);

  const logOf = async (member: typeof arbiter) => (await member.slash(cast.open[0]!, 'club log')).content;
  expect(await logOf(arbiter)).toMatch(/banned <@\d+>.*in a channel that you cannot see/);
  expect(await logOf(moderator)).toMatch(/banned.*hush[^]*gave each side of game 1.*hush/);
});

test("a hidden channel's homework is not there for its role outside", async () => {
  const simulation = await simulatedClub(1);
  const { hidden, open, insiders, outsiders } = simulation.cast;
  await furnish(simulation, hidden);
  const said = async (...sent: Parameters<typeof simulation.send>) =>
    (await simulation.send(...sent))[0]?.content;
  expect(await said(outsiders[1]!, open[0]!, 'homework list')).toMatch(/no homework for you/);
  expect(await said(insiders[2]!, hidden, 'homework solve')).toContain(SECRET);
});
