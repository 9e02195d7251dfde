import { parseCommandLine } from '../../sandbox/demo/command-line.js';
import { optionValues } from '../../sandbox/demo/option-values.js';
import type { Member } from '../../sandbox/discord/member.js';
import type { Channel, Message } from '../../sandbox/discord/model.js';
import type { Club } from './club.js';

/** Types a command as a member would. */
export function typed(club: Club, member: Member, channel: Channel, line: string) {
  const parsed = parseCommandLine(line, club.world.commandsIn(channel.guild_id));
  return member.slash(channel, parsed.path, optionValues(parsed, club.world));
}

/** The command of this name that a message suggests, exactly as it is given. */
export function suggested({ content }: Pick<Message, 'content'>, name: string) {
  const line = [...content.matchAll(/`(\/[^`]+)`/g)].find(([, one]) => one!.startsWith(`/${name}`))?.[1];
  if (!line) throw new Error(`No /${name} is suggested in: ${content}`);
  return line;
}
