import { NOTATION_SETTINGS } from '../../chess/notation/language.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { timeOption } from '../../discord/games/start-options.js';
import { unknownZoneText, zoneOption } from '../../discord/games/zone-option.js';
import type { Command } from '../../discord/kit/command.js';
import { command } from '../../discord/kit/command.js';
import type { Invocation } from '../../discord/kit/invocation.js';
import { choice, flag, role, text } from '../../discord/kit/options.js';
import { moderator } from '../../discord/kit/preconditions.js';
import { makeTimeControl } from '../../game/time-control.js';
import { THEME_NAMES } from '../../render/theme.js';
import { parseQuietHours } from '../../service/quiet-hours.js';
import type { MemberSettings } from '../../service/settings.js';
import { Settings } from '../../service/settings.js';
import type { Result } from '../../support/result.js';
import { ok, refuse } from '../../support/result.js';
import { parseZone, withoutZone } from '../../text/time-zones.js';
import { readTimeControl } from '../../text/typed-time-control.js';
import { word } from '../../text/wording.js';
import { clubSettingsText, memberSettingsText, QUIET_FAULTS, ZONE_NEEDED } from './views.js';

export function settingsCommands(settings: Settings): Command[] {
  return [
    command({
      name: 'settings',
      description: 'See or change your own settings',
      options: {
        orientation: choice('Which side is at the bottom when it is your move', ['own', 'white', 'black']),
        theme: choice("The board's colours", THEME_NAMES),
        words: flag('Give moves in words too, such as "knight takes pawn on f7, check"'),
        notation: choice(
          'The language of your piece letters (auto: English, and that of your Discord)',
          NOTATION_SETTINGS,
        ),
        notifications: flag('Notify me when it is my turn'),
        challenges: flag('Let others challenge me'),
        indices: flag('Show the rows and columns for /move 6 4 4 4 beside the board'),
        confirm: choice('Show me each move before it is played (slow: unless the game has a live clock)', [
          'never',
          'slow',
          'always',
        ]),
        quiet: text('Hours in which mentions from days games wait, such as 22-7, or off'),
        zone: zoneOption('The time zone of your quiet hours, such as Europe/Berlin'),
      },
      async run(context, given) {
        const { member, interaction, reply } = context;
        const hours = await quietChange(settings, context, given);
        if (!hours.ok) return reply.tell(hours.refusal);
        const changes = { ...given, ...hours.value };
        const isChange = Object.values(changes).some((value) => value !== undefined);
        const chosen = await (isChange
          ? settings.changeMember(context, changes)
          : settings.member(member.id));
        await reply.confirm(memberSettingsText(chosen, isChange, interaction.locale));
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
        const time = given.time === undefined ? undefined : readTimeControl(given.time);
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
        await context.reply.confirm(clubSettingsText(chosen));
      },
    }),
  ];
}

/** Quiet hours need a zone: the one given, else the member's own, else the server's. */
async function quietChange(
  settings: Settings,
  { member, guildId }: Invocation,
  given: { readonly quiet: string | undefined; readonly zone: string | undefined },
): Promise<Result<Partial<MemberSettings>, string>> {
  const named = given.zone && parseZone(given.zone);
  if (given.zone !== undefined && !named) return refuse(unknownZoneText(given.zone));
  if (given.quiet === undefined) return ok({ zone: named });
  if (/^\s*(off|none|no|never|false)\s*$/i.test(given.quiet)) return ok({ zone: named, quiet: null });
  const typed = withoutZone(given.quiet);
  const quiet = parseQuietHours(typed.text);
  if (!quiet.ok) return refuse(word(QUIET_FAULTS, quiet.refusal));
  const zone =
    typed.zone ?? named ?? (await settings.member(member.id)).zone ?? (await settings.club(guildId)).zone;
  return zone ? ok({ zone, quiet: quiet.value }) : refuse(ZONE_NEEDED);
}
