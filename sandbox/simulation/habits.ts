// What the club's people do. Commands at random would seldom finish a game, so some habits have an aim.

import { RULED_RESULTS } from '../../src/game/outcome.js';
import { SITES } from '../../src/sites/site.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js';
import { runnablesOf } from '../demo/command-line.js';
import type { OptionValues } from '../discord/member.js';
import { type Channel, isPrivate } from '../discord/model.js';
import { type Habit, playOn, tapAmong, tapOn } from './gestures.js';
import { channelOf, sceneFor, someChannel } from './scenes.js';
import type { Simulation } from './simulation.js';
import { agreeTime, editEvent, holdSides, missRound, playSides } from './team-habits.js';
import { chatText, freeText, valuesFor } from './values.js';

/** Any command that the bot has registered, so a new one joins by itself. */
const anyCommand: Habit = async (simulation) => {
  const { dice, premises, counts } = simulation;
  const all = runnablesOf(premises.double.world.commandsIn(premises.guild.id));
  const unsent = all.filter(({ path }) => !counts.has(`/${path}`) && !counts.has(`/${path} refused`));
  const command = dice.one(unsent.length > 0 ? unsent : all);
  const { channel, member } = await sceneFor(simulation, command.path);
  const said = await simulation.send(
    member,
    channel,
    command.path,
    await valuesFor(simulation, member, channel, command),
  );
  // What is posted, such as a challenge or an offer, is for another to answer.
  const reader = said.every(isPrivate) ? member : (await sceneFor(simulation, command.path)).member;
  if (dice.chance(70)) await tapAmong(simulation, reader, said);
};

/** On what a member has just written, or on something of the bot's. */
const anyMessageCommand: Habit = async (simulation) => {
  const { dice, cast, premises } = simulation;
  const { world } = premises.double;
  const channel = someChannel(simulation);
  const member = dice.one(cast.at(channel));
  const shown = dice.chance(40) ? dice.recent(world.visible(channel)) : undefined;
  const message = shown ?? dice.one(cast.at(channel)).write(channel, chatText(simulation));
  const { name } = dice.one(world.commandsIn(premises.guild.id, 'message'));
  await tapAmong(simulation, member, await simulation.useOn(member, message, name));
};

/** A board that has been deleted may still be on a phone's screen. */
const anyTap: Habit = (simulation) =>
  tapAmong(simulation, simulation.dice.one(simulation.cast.everyone), [
    ...simulation.premises.double.world.messages.values(),
  ]);

async function startGame(simulation: Simulation, channel = someChannel(simulation)): Promise<void> {
  const { dice, cast } = simulation;
  const challenger = dice.one(cast.at(channel));
  const opponent = dice.one(cast.at(channel).filter((other) => other !== challenger));
  const said = await simulation.send(challenger, channel, 'challenge', {
    opponent,
    time: dice.one(['10+5', '1d', '3d']),
  });
  await tapOn(simulation, opponent, said, /^Accept/);
}

const play: Habit = async (simulation) => {
  const { dice, premises } = simulation;
  const game = dice.recent(
    await premises.bot.db.game.findMany({ where: { reason: null }, orderBy: { id: 'asc' } }),
  );
  await (game ? playOn(simulation, game, dice.chance(60)) : startGame(simulation));
};

async function holdEvent(simulation: Simulation, channel = someChannel(simulation)): Promise<void> {
  const { dice, cast } = simulation;
  const organiser = dice.one(cast.at(channel));
  const terms = dice.one<OptionValues>([
    { format: 'swiss', rounds: 2, pause: '0s' },
    { format: 'swiss', rounds: 1, time: '1d' },
    { format: 'swiss', rounds: 1, every: '1d' },
    { format: 'round-robin', pause: '0s' },
    { format: 'knockout', pause: '0s' },
    { format: 'arena', minutes: 10 },
  ]);
  const name = freeText(simulation, cast.isHidden(channel));
  const card = await simulation.send(organiser, channel, 'event create', { name, ...terms });
  for (let joined = 0; joined < 4; joined++)
    await tapOn(simulation, dice.one(cast.at(channel)), card, /^Join/);
  await simulation.send(organiser, channel, 'event start');
}

/** Plays a round of the event that has been running longest. */
const playEvent: Habit = async (simulation) => {
  const { db } = simulation.premises.bot;
  const games = await db.game.findMany({
    where: { reason: null, isMandatory: true },
    orderBy: { id: 'asc' },
    take: 2,
  });
  for (const game of games) await playOn(simulation, game, true);
  await (games.length > 0 ? simulation.pass(MINUTE) : holdEvent(simulation));
};

/** By an arbiter on a game, or by whoever organises its event on the table. */
const rule: Habit = async (simulation) => {
  const { dice, cast, premises } = simulation;
  const { db } = premises.bot;
  const game = dice.recent(await db.game.findMany({ orderBy: { id: 'asc' } }));
  const channel = game && channelOf(simulation, game.parentChannelId ?? game.channelId);
  if (!game || !channel) return;
  const eventId = (await db.pairing.findUnique({ where: { gameId: game.id } }))?.eventId;
  const event = eventId && dice.chance(50) ? await db.event.findUnique({ where: { id: eventId } }) : null;
  const arbiter = cast.isHidden(channel) ? cast.moderator : dice.one([cast.arbiter, cast.moderator]);
  const ruler = cast.everyone.find(({ id }) => id === event?.ownerId) ?? arbiter;
  const named = { game: game.id, reason: freeText(simulation, cast.isHidden(channel)) };
  const player = cast.everyone.find(({ id }) => id === game.whiteId);
  if (!event && player && dice.chance(8)) {
    const { reason } = named;
    await simulation.send(dice.one(cast.at(channel)), channel, 'report', { player, reason });
    await simulation.send(ruler, channel, 'club dossier', { player });
    return tapOn(
      simulation,
      ruler,
      await simulation.send(ruler, channel, 'club void', { player, reason }),
      /Void/,
    );
  }
  if (!event && dice.chance(25)) return simulation.send(ruler, channel, 'club void', named);
  const path = event ? 'event result' : game.reason ? 'club result' : 'club end';
  return simulation.send(ruler, channel, path, { result: dice.one(RULED_RESULTS), ...named });
};

/** A moderator deletes or locks one of the bot's threads. */
const loseThread: Habit = async (simulation) => {
  const { dice, cast, premises } = simulation;
  const { world } = premises.double;
  const thread = dice.recent(world.threadsOf(someChannel(simulation)));
  if (!thread) return;
  // A study finds that its thread is locked only when it is next asked for, which may be by a command that is refused.
  const isStudy = (await premises.bot.db.study.count({ where: { threadId: thread.id } })) > 0;
  const loss = isStudy || dice.chance(50) ? 'deleteChannel' : 'lockThread';
  await simulation.step('lost thread', `${loss} ${thread.id}`, undefined, async () => {
    world[loss](thread);
    // The gateway keeps its order, so once this is answered the bot has heard of the loss.
    await cast.moderator.suggest(cast.hidden, 'help', { topic: '' });
  });
};

/** Opens an exercise of some kind, and tries at it. */
const learn: Habit = async (simulation) => {
  const { dice } = simulation;
  const [path, values] = dice.one<[string, OptionValues]>([
    ['review', {}],
    ['review', { retry: 'mine' }],
    ['puzzle', {}],
    ['homework solve', {}],
    ['learn', {}],
    ['repertoire add', { color: 'white', pgn: '1. e4 { @everyone } e5 (1... c5 2. Nf3) 2. Nf3' }],
    ['repertoire drill', {}],
  ]);
  const { channel, member } = await sceneFor(simulation, path);
  await tapAmong(simulation, member, await simulation.send(member, channel, path, values));
  await simulation.send(member, channel, 'solve', { move: dice.one(['Ra8', 'Ra7', 'hint', 'give up']) });
};

/** Proves an account on a chess site, which may earn a role or be marked. */
const linkAccount: Habit = async (simulation) => {
  const { dice, cast, premises } = simulation;
  const { channel, member } = await sceneFor(simulation, 'link');
  const site = dice.one(SITES);
  const account = premises.sites[site].addAccount(`_${simulation.steps}_`, {
    ratings: { blitz: 1000 + dice.below(1000) },
    standing: dice.chance(80) ? 'good' : 'marked',
  });
  const said = await simulation.send(member, channel, 'link', { site, name: account.name });
  account.location = said.map(({ content }) => content).join();
  await tapOn(simulation, member, said, /Check/);
  const rule = { role: cast.juniors, rating: `${site}-blitz`, from: 1400 };
  if (dice.chance(30)) await simulation.send(cast.moderator, channel, 'club roles', rule);
};

/** Makes one of each thing that has a channel. */
export async function furnish(simulation: Simulation, channel: Channel): Promise<void> {
  const { cast } = simulation;
  const named = { name: freeText(simulation, cast.isHidden(channel)) };
  const member = cast.insiders[1]!;
  await startGame(simulation, channel);
  await holdEvent(simulation, channel);
  await simulation.send(member, channel, 'study', { ...named, pgn: '1. e4 e5 2. Qh5! Nc6' });
  await simulation.send(member, channel, 'homework set', {
    ...named,
    note: named.name,
    fen: '7k/5ppp/8/8/8/8/8/R5K1 w - - 0 1',
    solution: 'Ra8',
  });
  await simulation.send(member, channel, 'vote start', { color: 'white' });
}

export function openDoors(simulation: Simulation): Promise<unknown> {
  const { moderator, open, arbiterRole } = simulation.cast;
  return simulation.send(moderator, open[0]!, 'club settings', { 'arbiter-role': arbiterRole });
}

const WAITS = [SECOND, 5 * SECOND, 20 * SECOND, MINUTE, 3 * MINUTE, 15 * MINUTE, 2 * HOUR, 2 * DAY];

/** Each with its weight. */
const HABITS: readonly (readonly [number, Habit])[] = [
  [70, anyCommand],
  [12, anyTap],
  [2, anyMessageCommand],
  [5, startGame],
  [8, play],
  [1, holdEvent],
  [5, playEvent],
  [2, holdSides],
  [4, playSides],
  [2, agreeTime],
  [2, missRound],
  [2, editEvent],
  [7, rule],
  [3, learn],
  [2, linkAccount],
  [2, loseThread],
  [6, (simulation) => simulation.pass(simulation.dice.one(WAITS))],
  [2, (simulation) => simulation.restart(simulation.dice.one(WAITS))],
];

/** The club's life, until the simulation has taken so many steps in all. */
export async function live(simulation: Simulation, steps: number): Promise<void> {
  const lots = HABITS.flatMap(([weight, habit]) => Array<Habit>(weight).fill(habit));
  while (simulation.steps < steps) await simulation.dice.one(lots)(simulation);
}
