import { NOTATION_SETTINGS } from '../../chess/notation/language.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { timeOption } from '../../discord/games/start-options.js';
import { unknownZoneText, zoneOption } from '../../discord/games/zone-option.js';
import type { Command } from '../../discord/kit/command.js';
import { command } from '../../discord/kit/command.js';
import { choice, flag, role } from '../../discord/kit/options.js';
import { moderator } from '../../discord/kit/preconditions.js';
import { makeTimeControl, parseTimeControl } from '../../game/time-control.js';
import { THEME_NAMES } from '../../render/theme.js';
import { Settings } from '../../service/settings.js';
import { parseZone } from '../../words/time-zones.js';
import { clubSettingsText, memberSettingsText } from './views.js';

export function settingsCommands(settings: Settings): Command[] {
  return [
    command({
      name: 'settings',
      description: 'See or change your own settings',
      options: {
        orientation: choice('Which side is at the bottom when it is your move', ['own', 'white', 'black']),
        theme: choice("The board's colours", THEME_NAMES),
        words: flag('Give moves in words too, such as "knight takes f7, check"'),
        notation: choice(
          'The language of your piece letters (auto: English, and that of your Discord)',
          NOTATION_SETTINGS,
        ),
        notifications: flag('Notify me when it is my turn'),
        challenges: flag('Let others challenge me'),
      },
      async run(context, changes) {
        const { member, interaction, reply } = context;
        const isChange = Object.values(changes).some((value) => value !== undefined);
        const chosen = await (isChange
          ? settings.changeMember(context, changes)
          : settings.member(member.id));
        await reply.tell(memberSettingsText(chosen, isChange, interaction.locale));
      },
    }),
    command({
      name: 'club settings',
      description: "See or change this server's settings",
      requires: moderator,
      options: {
        'always-thread': flag('Play every game in a thread of its own'),
        'keep-boards': flag('Keep earlier boards in the channel'),
        time: timeOption('The time of a challenge that names none, such as 3d, 10+5 or none'),
        'arbiter-role': role('Whose members may rule without Manage Server (@everyone for no role)'),
        zone: zoneOption("The time zone in which events' starts are typed, such as Europe/Berlin"),
      },
      async run(context, given) {
        const time = given.time === undefined ? undefined : parseTimeControl(given.time);
        if (time && !time.ok) return tellRefusal(context, time.refusal);
        const zone = given.zone && parseZone(given.zone);
        if (given.zone !== undefined && !zone) return context.reply.tell(unknownZoneText(given.zone));
        const roleId = given['arbiter-role']?.id;
        const chosen = await settings.changeClub(context.guildId, {
          alwaysThread: given['always-thread'],
          keepBoards: given['keep-boards'],
          timeControl: time && makeTimeControl(time.value),
          // The id of @everyone is the server's own.
          arbiterRoleId: roleId === context.guildId ? null : roleId,
          zone,
        });
        await context.reply.tell(clubSettingsText(chosen));
      },
    }),
  ];
}
