import { UserError } from '../../src/support/user-error.js';
import type { DiscordDouble } from '../discord/double.js';
import type { Exchange } from '../discord/interactions.js';
import { controlsOf, Member } from '../discord/member.js';
import type { Channel, Command } from '../discord/model.js';
import type { World } from '../discord/world.js';
import { parseCommandLine } from './command-line.js';
import { type Nameable, optionValues } from './option-values.js';
import type { AppUse, Outcome, Place, Press } from './page/protocol.js';
import type { Town } from './town.js';

/** A member, looking at a channel. */
export interface Seat {
  readonly world: World;
  readonly member: Member;
  readonly channel: Channel;
  /** Those that Discord would offer them there. */
  readonly commands: readonly Command[];
  readonly nameable: Nameable;
}

export function seatOf(double: DiscordDouble, town: Town, { memberId, channelId }: Place): Seat {
  const { world } = double;
  const user = world.users.get(memberId);
  const channel = world.channels.get(channelId);
  if (!user || user.bot || !channel) throw new UserError('That member or channel is gone. Reload the page.');
  if (!town.viewersOf(channel).includes(user))
    throw new UserError(`${user.global_name} cannot see that channel.`);
  return {
    world,
    channel,
    member: new Member(double, user),
    commands: world.commandsFor(user, channel),
    nameable: town.nameableIn(channel),
  };
}

export async function runCommand(seat: Seat, line: string): Promise<Outcome> {
  const { member, channel, commands, nameable } = seat;
  if (isChat(line)) return chat(seat, line);
  if (commands.length === 0) return { problem: noCommandsText(member) };
  try {
    const typed = parseCommandLine(line, commands);
    return await outcomeOf(member.send(channel, typed.path, optionValues(typed, nameable)));
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
}

/** A line that is no command is a message of the member's own. */
export function isChat(line: string): boolean {
  return /^\s*[^/\s]/.test(line);
}

/** It may end in `file:NAME`, for an uploaded file. */
function chat({ world, member, channel }: Seat, line: string): Outcome {
  const [attached, name] = /(?:^|\s)file:(\S+)\s*$/.exec(line) ?? [''];
  const file = [...world.files.values()].findLast(({ filename }) => filename === name);
  if (name && !file) return { problem: `No file called ${name} has been uploaded.` };
  member.write(channel, line.slice(0, line.length - attached.length).trim(), ...(file ? [file] : []));
  return {};
}

export async function useApp(
  { world, member, channel }: Seat,
  { messageId, name }: AppUse,
): Promise<Outcome> {
  const message = world.visible(channel, member.user).find(({ id }) => id === messageId);
  if (!message) return { problem: 'That message is no longer there.' };
  const isOffered = world.commandsFor(member.user, channel, 'message').some((one) => one.name === name);
  return isOffered ? outcomeOf(member.sendOn(message, name)) : { problem: noCommandsText(member) };
}

export async function press(
  { world, member, channel }: Seat,
  { messageId, customId, value }: Press,
): Promise<Outcome> {
  const message = world.visible(channel, member.user).find(({ id }) => id === messageId);
  const control =
    message && controlsOf(message).find((one) => one.customId === customId && one.value === value);
  if (control && member.hasChosen(message, control))
    return { problem: 'The menu shows that entry already, so Discord would send nothing.' };
  return control
    ? outcomeOf(member.press(message, control))
    : { problem: 'That is no longer there to press.' };
}

export function noCommandsText({ user }: Member): string {
  return `${user.global_name} has not added the app to their account, so has its buttons here but no commands.`;
}

function outcomeOf({ acknowledged }: Exchange): Promise<Outcome> {
  return acknowledged.then(
    () => ({}),
    () => ({ problem: 'The application did not respond.' }),
  );
}
