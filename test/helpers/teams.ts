import { controlsOf, type Member } from '../../sandbox/discord/member.js';
import { isPrivate } from '../../sandbox/discord/model.js';
import { nameOf, type Tourney, tourney } from './event.js';

/** `A1`, `A2`, `B1` and so on, for teams of these sizes. They are level in rating, so that is their board order. */
export const squad = (...sizes: number[]) =>
  sizes.flatMap((size, team) => Array.from({ length: size }, (_, index) => `${letterOf(team)}${index + 1}`));

const letterOf = (team: number) => String.fromCodePoint(65 + team);

/** A match between the roles Reds, whose players' names begin with A, and Blues. */
export async function roleMatch(names: readonly string[], options = {}) {
  const event = await tourney(names);
  const [team, rival] = ['Reds', 'Blues'].map((name) => event.club.world.addRole(event.club.guild, name));
  for (const { user } of event.players) user.roles = [(user.global_name.startsWith('A') ? team! : rival!).id];
  const card = await event.announce({ format: 'match', team, rival, ...options });
  return { event, card, team: team!, rival: rival! };
}

/** A league whose teams are called `Team A` and so on, each made by its first player. */
export async function league(sizes: readonly number[], options = {}) {
  const event = await tourney(squad(...sizes));
  const card = await event.announce({ format: 'league', boards: 2, ...options }, 0);
  for (const player of event.players) {
    const [letter, place] = [nameOf(player).charAt(0), nameOf(player).slice(1)];
    const name = `Team ${letter}`;
    await player.slash(
      event.channel,
      ...(place === '1' ? (['event team', { name }] as const) : (['event join', { team: name }] as const)),
    );
  }
  await event.calm();
  return { event, card };
}

/** The public messages of the channel and its threads, oldest first. */
export function everyPost({ club: { world }, channel }: Tourney, pattern = /^/) {
  return [channel, ...world.threadsOf(channel)]
    .flatMap((place) => world.visible(place))
    .filter((message) => !isPrivate(message) && pattern.test(message.content))
    .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
}

/** Taps a button on the last message that has notified this member and has it. */
export async function respond(event: Tourney, name: string, label: RegExp) {
  const member: Member = event.player(name);
  const message = everyPost(event).findLast(
    (one) => one.notified.includes(member.id) && controlsOf(one).some((control) => label.test(control.label)),
  );
  if (!message) throw new Error(`${name} has not been offered ${label}`);
  const answer = await member.tap(message, label);
  await event.calm();
  return answer;
}

/** Whom a message has notified, by name. */
export function notifiedBy({ club }: Tourney, message: { notified: readonly string[] } | undefined) {
  return message?.notified.map((id) => club.world.users.get(id)!.global_name);
}
