import { obstacleText } from '../../../discord/games/refusals.js';
import { unknownZoneText, zoneOption } from '../../../discord/games/zone-option.js';
import type { Channels } from '../../../discord/kit/channels.js';
import type { Command } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import { channelLink, inert, relativeTime } from '../../../discord/kit/markup.js';
import { flag, text, textChannel } from '../../../discord/kit/options.js';
import { whyCannotPost } from '../../../discord/kit/posting.js';
import { moderator } from '../../../discord/kit/preconditions.js';
import type { Settings } from '../../../service/settings.js';
import { readDailyTime } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import { quoted } from '../../../text/phrases.js';
import { parseZone } from '../../../text/time-zones.js';
import { word } from '../../../text/wording.js';
import type { Daily } from '../daily.js';
import type { Schedule } from '../schedule.js';

const USUAL: Schedule = { time: '09:00', zone: 'UTC' };

export function dailyCommand(daily: Daily, channels: Channels, settings: Settings): Command {
  return command({
    name: 'club puzzle',
    description: 'Post a puzzle every day',
    requires: moderator,
    options: {
      channel: textChannel('Where to post it (here, at first)'),
      time: text(`When, such as 18:30 (${USUAL.time}, at first)`),
      zone: zoneOption(`The time zone, such as Europe/Berlin (the server's or ${USUAL.zone}, at first)`),
      off: flag('Stop the daily puzzle'),
    },
    async run(context, given) {
      const { guildId, reply } = context;
      if (given.off) return daily.switchOff(guildId).then(() => reply.confirm('The daily puzzle is off.'));
      const known = await daily.find(guildId);
      const typed = given.time === undefined ? undefined : readDailyTime(given.time);
      if (typed && !typed.ok)
        return reply.tell(
          typed.refusal.code === 'moment-am-or-pm'
            ? word(momentFaults('time'), typed.refusal)
            : `${quoted(given.time!)} is not a time of day. Try \`09:00\` or \`18:30\`.`,
        );
      const time = typed?.value.time ?? (known ?? USUAL).time;
      const usualZone = known?.zone ?? (await settings.club(guildId)).zone ?? USUAL.zone;
      const named = given.zone === undefined ? usualZone : parseZone(given.zone);
      if (!named) return reply.tell(unknownZoneText(given.zone ?? ''));
      const zone = typed?.value.zone ?? named;

      const channelId = given.channel?.id ?? (known?.dueAt ? known.channelId : context.channelId);
      const obstacle = await whyCannotPost(channels, context, channelId);
      if (obstacle)
        return reply.tell(
          `I post the daily puzzle by myself, and ${obstacleText(obstacle, `in ${channelLink(channelId)}`)}, or choose another channel.`,
        );
      const dueAt = await daily.schedule(guildId, channelId, { time, zone });
      await reply.confirm(
        `The daily puzzle is posted in ${channelLink(channelId)} at ${time}, ${inert(zone)} time. The next comes ${relativeTime(dueAt)}.`,
      );
    },
  });
}
