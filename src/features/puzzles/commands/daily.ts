import { obstacleText } from '../../../discord/games/refusals.js';
import { unknownZoneText, zoneOption } from '../../../discord/games/zone-option.js';
import type { Channels } from '../../../discord/kit/channels.js';
import type { Command } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import { channelLink, inert, relativeTime } from '../../../discord/kit/markup.js';
import { flag, text, textChannel } from '../../../discord/kit/options.js';
import { whyCannotPost } from '../../../discord/kit/posting.js';
import { moderator } from '../../../discord/kit/preconditions.js';
import { quoted } from '../../../words/phrases.js';
import { parseZone } from '../../../words/time-zones.js';
import type { Daily } from '../daily.js';
import { parseTimeOfDay, type Schedule } from '../schedule.js';

const USUAL: Schedule = { time: '09:00', zone: 'UTC' };

export function dailyCommand(daily: Daily, channels: Channels): Command {
  return command({
    name: 'club puzzle',
    description: 'Post a puzzle every day',
    requires: moderator,
    options: {
      channel: textChannel('Where to post it (here, at first)'),
      time: text(`When, such as 18:30 (${USUAL.time}, at first)`),
      zone: zoneOption(`The time zone, such as Europe/Berlin (${USUAL.zone}, at first)`),
      off: flag('Stop the daily puzzle'),
    },
    async run(context, given) {
      const { guildId, reply } = context;
      if (given.off) return daily.switchOff(guildId).then(() => reply.tell('The daily puzzle is off.'));
      const known = await daily.find(guildId);
      const time = given.time === undefined ? (known ?? USUAL).time : parseTimeOfDay(given.time);
      const zone = given.zone === undefined ? (known ?? USUAL).zone : parseZone(given.zone);
      if (!time)
        return reply.tell(`${quoted(given.time ?? '')} is not a time of day. Try \`09:00\` or \`18:30\`.`);
      if (!zone) return reply.tell(unknownZoneText(given.zone ?? ''));

      const channelId = given.channel?.id ?? (known?.dueAt ? known.channelId : context.channelId);
      const obstacle = await whyCannotPost(channels, context, channelId);
      if (obstacle)
        return reply.tell(
          `I post the daily puzzle by myself, and ${obstacleText(obstacle, `in ${channelLink(channelId)}`)}, or choose another channel.`,
        );
      const dueAt = await daily.schedule(guildId, channelId, { time, zone });
      await reply.tell(
        `The daily puzzle is posted in ${channelLink(channelId)} at ${time}, ${inert(zone)} time. The next comes ${relativeTime(dueAt)}.`,
      );
    },
  });
}
