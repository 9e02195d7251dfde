import { UserError } from '../../src/support/user-error.js';
import type { DiscordDouble } from '../discord/double.js';
import type { Exchange } from '../discord/interactions.js';
import { controlsOf, Member } from '../discord/member.js';
import type { Channel } from '../discord/model.js';
import type { World } from '../discord/world.js';
import { parseCommandLine } from './command-line.js';
import { optionValues } from './option-values.js';
import type { Outcome, Place, Press } from './page/protocol.js';

/** A member, looking at a channel. */
export interface Seat {
  readonly world: World;
  readonly member: Member;
  readonly channel: Channel;
}

export function seatOf(double: DiscordDouble, { memberId, channelId }: Place): Seat {
  const { world } = double;
  const user = world.users.get(memberId);
  const channel = world.channels.get(channelId);
  if (!user || user.bot || !channel) throw new UserError('That member or channel is gone. Reload the page.');
  return { world, channel, member: new Member(double, user) };
}

export async function runCommand({ world, member, channel }: Seat, line: string): Promise<Outcome> {
  try {
    const typed = parseCommandLine(line, world.commands);
    return await outcomeOf(member.send(channel, typed.path, optionValues(typed, world)));
  } catch (error) {
    if (error instanceof UserError) return { problem: error.message };
    throw error;
  }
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

function outcomeOf({ acknowledged }: Exchange): Promise<Outcome> {
  return acknowledged.then(
    () => ({}),
    () => ({ problem: 'The application did not respond.' }),
  );
}
