// Matches, leagues, simuls, agreed times and edits. Each takes several members in turn, which chance would seldom give.

import type { Event, Pairing } from '../../src/db/generated/sqlite/client.js';
import { MINUTE } from '../../src/support/time.js';
import { controlsOf, type Member, type OptionValues } from '../discord/member.js';
import { type Channel, isPrivate, type Message } from '../discord/model.js';
import { type Habit, playOn, tapOn } from './gestures.js';
import { channelOf, someChannel } from './scenes.js';
import type { Simulation } from './simulation.js';
import { freeText } from './values.js';

const KINDS = ['league', 'roles', 'servers', 'simul'] as const;
type Kind = (typeof KINDS)[number];

const IN_ORDER = { orderBy: { id: 'asc' } } as const;
const UNFINISHED = { phase: { in: ['open', 'check-in', 'running'] } };
const WAITING = { calledAt: { not: null }, gameId: null, result: null };
const MOST_TURNS = 12;

function memberOf({ cast }: Simulation, id: string | null | undefined): Member | undefined {
  return cast.everyone.find((member) => member.id === id);
}

/** Nothing is sent if the organiser or the channel has gone. */
async function asOrganiser(
  simulation: Simulation,
  event: Event,
  path: string,
  values: OptionValues = {},
): Promise<void> {
  const [organiser, channel] = [memberOf(simulation, event.ownerId), channelOf(simulation, event.channelId)];
  if (organiser && channel) await simulation.send(organiser, channel, path, { ...values, event: event.id });
}

/** Announces one, and has members join it. Undefined if it was refused. */
async function announce(
  simulation: Simulation,
  kind: Kind,
  channel: Channel,
  pace: OptionValues,
): Promise<Event | undefined> {
  const { dice, cast, premises } = simulation;
  const named = (): string => freeText(simulation, cast.isHidden(channel));
  const organiser = dice.one(cast.at(channel));
  const terms: Record<Kind, OptionValues> = {
    league: { format: 'league', boards: 1 + dice.below(2), ...pace },
    roles: { format: 'match', team: cast.arbiterRole, rival: cast.juniors, double: dice.chance(30), ...pace },
    // Ratings between servers are a pool of their own, which the checks do not follow.
    servers: { format: 'match', rated: false, ...pace },
    simul: { format: 'simul', color: dice.one(['white', 'black']), extra: '30s' },
  };
  const before = await premises.bot.db.event.findFirst({ orderBy: { id: 'desc' } });
  const card = await simulation.send(organiser, channel, 'event create', { name: named(), ...terms[kind] });
  const event = await premises.bot.db.event.findFirst({ where: { id: { gt: before?.id ?? 0 } } });
  if (!event) return undefined;
  const members = cast.at(channel);
  if (kind === 'league') {
    // Two teams share the first six members, and a seventh may make a third alone.
    for (const [index, member] of members.slice(0, dice.one([6, 7])).entries())
      if (index < 2 || index === 6)
        await simulation.send(member, channel, 'event team', {
          name: `${named()} ${index}`,
          event: event.id,
        });
      else {
        const teams = await premises.bot.db.team.findMany({ where: { eventId: event.id }, ...IN_ORDER });
        const team = teams[index % 2]?.name ?? named();
        await simulation.send(member, channel, 'event join', { team, event: event.id });
      }
    await simulation.send(members[0]!, channel, 'event team', {
      player: members[2]!,
      board: 1,
      event: event.id,
    });
  } else if (kind === 'servers') {
    const code = /code:(\w+)/.exec(card.map(({ content }) => content).join())?.[1] ?? '';
    const theirs = await simulation.send(cast.moderator, cast.abroad, 'event accept', { code });
    for (const member of cast.insiders.slice(1, 3)) await tapOn(simulation, member, card, /^Join/);
    const shown = theirs.filter(({ channel_id }) => channel_id === cast.abroad.id);
    for (const member of cast.outsiders.slice(1, 3)) await tapOn(simulation, member, shown, /^Join/);
  } else {
    const keen = members.filter(({ user }) => kind === 'simul' || user.roles);
    for (const member of keen.slice(0, kind === 'simul' ? 3 : 5))
      await tapOn(simulation, member, card, /^Join/);
  }
  return event;
}

export const holdSides: Habit = async (simulation) => {
  const { dice, cast } = simulation;
  const kind = dice.one(KINDS);
  // A match that is offered to another server is no secret.
  const channel = kind === 'servers' ? dice.one(cast.open) : someChannel(simulation);
  const event = await announce(
    simulation,
    kind,
    channel,
    dice.one<OptionValues>([{}, { every: '1d' }, { time: '1d' }]),
  );
  if (event && dice.chance(80)) await asOrganiser(simulation, event, 'event start');
};

/** One proposes by the menus or by command, the other accepts, and then each of them may be ready. */
async function arrange(simulation: Simulation, pairing: Pairing, percentReady: number): Promise<void> {
  const { dice, premises } = simulation;
  const { db } = premises.bot;
  const seats: { member: Member; thread: Channel }[] = [];
  for (const id of [pairing.white, pairing.black!]) {
    const entrant = await db.entrant.findUnique({ where: { id } });
    const team = await db.team.findUnique({ where: { id: entrant?.teamId ?? 0 } });
    const member = memberOf(simulation, entrant?.userId);
    const thread = channelOf(simulation, team?.outlet === 'rival' ? pairing.rivalThreadId : pairing.threadId);
    if (!member || !thread) return;
    seats.push({ member, thread });
  }
  const [first, second] = dice.chance(50) ? seats : seats.toReversed();
  const newest = (thread: Channel): Message[] => premises.double.world.visible(thread).toReversed();
  if (dice.chance(50)) {
    let said = await tapOn(simulation, first!.member, newest(first!.thread), /^Propose/);
    for (let menus = 0; menus < 3; menus++) {
      const picker = said.find((one) => isPrivate(one) && controlsOf(one).length > 0);
      if (!picker) break;
      const controls = controlsOf(picker);
      said = await simulation.tap(
        first!.member,
        picker,
        controls.findLast(({ value }) => value) ?? controls[0]!,
      );
    }
  } else
    await simulation.send(first!.member, first!.thread, 'event time', {
      when: dice.one(['in 2 minutes', 'in 1 hour']),
      event: pairing.eventId,
    });
  await tapOn(simulation, second!.member, newest(second!.thread), /^Accept/);
  if (dice.chance(30))
    await simulation.send(second!.member, second!.thread, 'event time', { event: pairing.eventId });
  for (const { member, thread } of seats)
    if (dice.chance(percentReady)) await tapOn(simulation, member, newest(thread), /^Ready/);
}

/** It often leaves a player waiting, for the reminders and forfeits that follow. */
export const agreeTime: Habit = async (simulation) => {
  const pairing = simulation.dice.recent(
    await simulation.premises.bot.db.pairing.findMany({ where: WAITING, ...IN_ORDER }),
  );
  if (pairing) await arrange(simulation, pairing, 60);
};

/** A player gives up this round's game, and whichever reserves are asked give their answer. */
async function miss(simulation: Simulation, event: Event, percentWilling: number): Promise<void> {
  const { dice, premises } = simulation;
  const { db } = premises.bot;
  const { round } = await db.event.findUniqueOrThrow({ where: { id: event.id } });
  const boards = await db.pairing.findMany({ where: { eventId: event.id, round } });
  const seated = boards.flatMap(({ white, black }) => (black ? [white, black] : []));
  const earliest = await db.entrant.findFirst({ where: { id: { in: seated } }, ...IN_ORDER });
  const [player, channel] = [memberOf(simulation, earliest?.userId), channelOf(simulation, event.channelId)];
  if (!player || !channel) return;
  let said = await simulation.send(player, channel, 'event bye', { round, event: event.id });
  for (;;) {
    const question = said.find((one) =>
      controlsOf(one).some(({ label }) => label.normalize('NFKC').startsWith('I can play')),
    );
    const reserve = memberOf(simulation, question?.notified[0]);
    if (!question || !reserve) return;
    simulation.count('reserve asked');
    said = await tapOn(
      simulation,
      reserve,
      [question],
      dice.chance(percentWilling) ? /^I can play/ : /^I cannot/,
    );
  }
}

async function someRunning({ dice, premises }: Simulation, formats: RegExp): Promise<Event | undefined> {
  const events = await premises.bot.db.event.findMany({ where: { phase: 'running' }, ...IN_ORDER });
  return dice.recent(events.filter(({ terms }) => formats.test(terms)));
}

export const missRound: Habit = async (simulation) => {
  const event = await someRunning(simulation, /"format":"(match|league)"/);
  if (event) await miss(simulation, event, 60);
};

/** Takes an event one stage on: its times, its games, or its next round. */
async function advance(simulation: Simulation, event: Event): Promise<void> {
  const { db } = simulation.premises.bot;
  const unfinished = { eventId: event.id, result: null, bye: null };
  for (const pairing of await db.pairing.findMany({ where: { ...unfinished, ...WAITING }, ...IN_ORDER }))
    await arrange(simulation, pairing, 100);
  const boards = await db.pairing.findMany({ where: unfinished, ...IN_ORDER });
  for (const { gameId } of boards) if (gameId) await playOn(simulation, { id: gameId }, true);
  await (boards.length > 0 ? simulation.pass(MINUTE) : asOrganiser(simulation, event, 'event start'));
}

export const playSides: Habit = async (simulation) => {
  const event = await someRunning(simulation, /"format":"(match|league|simul)"/);
  await (event ? advance(simulation, event) : holdSides(simulation));
};

async function edit(simulation: Simulation, event: Event, change?: OptionValues): Promise<void> {
  const { dice, cast } = simulation;
  const channel = channelOf(simulation, event.channelId);
  if (!channel) return;
  const changes: OptionValues[] = [
    { name: freeText(simulation, cast.isHidden(channel)) },
    { organiser: dice.one(cast.at(channel)) },
    { start: dice.one(['in 1 hour', '3d', 'none']) },
    { time: dice.one(['5+3', '1d']) },
    { every: dice.one(['2d', 'none']) },
    { boards: 1 + dice.below(3) },
    { for: cast.juniors },
    { double: true },
  ];
  await asOrganiser(simulation, event, 'event edit', change ?? dice.one(changes));
}

export const editEvent: Habit = async (simulation) => {
  const event = simulation.dice.recent(
    await simulation.premises.bot.db.event.findMany({ where: UNFINISHED, ...IN_ORDER }),
  );
  if (event) await edit(simulation, event);
};

/** Plays one of each kind to its end, so that even a short run has been through them. The league agrees its times. */
export async function playEachKind(simulation: Simulation): Promise<void> {
  const { cast, premises } = simulation;
  for (const kind of KINDS) {
    const event = await announce(simulation, kind, cast.open[1]!, kind === 'league' ? { every: '1d' } : {});
    if (!event) continue;
    await edit(simulation, event, { time: '15+10' });
    await asOrganiser(simulation, event, 'event start');
    if (kind === 'league') await miss(simulation, event, 100);
    const isOn = async (): Promise<boolean> =>
      (await premises.bot.db.event.count({ where: { id: event.id, ...UNFINISHED } })) > 0;
    for (let turn = 0; turn < MOST_TURNS && (await isOn()); turn++) await advance(simulation, event);
  }
}
