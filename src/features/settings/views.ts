import type { Notation } from '../../chess/notation/language.js';
import { letterIn, notationFor } from '../../chess/notation/language.js';
import { ROLES } from '../../chess/role.js';
import { inert, lines, roleMention, smallPrint } from '../../discord/kit/markup.js';
import { DEFAULT_TIME_CONTROL, parseTimeControl } from '../../game/time-control.js';
import type { QuietFault } from '../../service/quiet-hours.js';
import { LONGEST_QUIET_HOURS } from '../../service/quiet-hours.js';
import type { ClubSettings, MemberSettings } from '../../service/settings.js';
import { unwrap } from '../../support/result.js';
import { timeControlText } from '../../text/outcome.js';
import { capitalised } from '../../text/phrases.js';
import type { Wording } from '../../text/wording.js';

export const ZONE_NEEDED =
  'Quiet hours need your time zone. Add it, as in `/settings quiet:22-7 zone:Berlin`.';

export const QUIET_FAULTS: Wording<QuietFault> = {
  'not-hours': () =>
    'I cannot read those as quiet hours. Give a start and an end, such as `22-7`, `22:30-07:00` or `10pm-7am`, or `off`.',
  'half-twelve-hour': () => 'Give `am` or `pm` for both times, or use the 24-hour clock for both.',
  'too-quiet': ({ read }) =>
    `I read that as ${read}, which is more than the limit of ${LONGEST_QUIET_HOURS} hours. For an evening, use the 24-hour clock or \`pm\`.`,
};

export function memberSettingsText(chosen: MemberSettings, isJustSaved: boolean, locale: string): string {
  return lines(
    isJustSaved ? 'Saved. Your settings:' : 'Your settings:',
    `Orientation: **${chosen.orientation}** side at the bottom`,
    `Theme: **${chosen.theme}**`,
    `Indices beside the board: ${onOff(chosen.indices)}`,
    `Moves in words: ${onOff(chosen.words)}`,
    `Notation: ${notationText(notationFor(chosen.notation, locale))}`,
    `Turn notifications: ${onOff(chosen.notifications)}`,
    `Quiet hours: ${chosen.quiet ? `**${chosen.quiet.replace('-', ' to ')}**, in ${inert(chosen.zone ?? '')}` : '**off**'}`,
    `Confirm each move: **${chosen.confirm === 'slow' ? 'in slow games' : chosen.confirm}**`,
    `Challenges from others: ${onOff(chosen.challenges)}`,
    smallPrint('They hold in every server. Change one with an option, such as `/settings theme:colorblind`.'),
  );
}

export function clubSettingsText(chosen: ClubSettings): string {
  const usual = chosen.timeControl ? unwrap(parseTimeControl(chosen.timeControl)) : DEFAULT_TIME_CONTROL;
  return lines(
    "This server's settings:",
    `Always a thread: ${onOff(chosen.alwaysThread)}`,
    `Keep earlier boards: ${onOff(chosen.keepBoards)}`,
    `Default time: **${timeControlText(usual)}**`,
    `Arbiters: those with Manage Server${chosen.arbiterRoleId ? `, and ${roleMention(chosen.arbiterRoleId)}` : ''}`,
    `Time zone: **${inert(chosen.zone ?? 'none')}**`,
  );
}

function onOff(value: boolean): string {
  return value ? '**on**' : '**off**';
}

function notationText({ language, isChosen }: Notation): string {
  const name = capitalised(language);
  if (isChosen)
    return `**${name}** (${ROLES.map((role) => letterIn(language, role))
      .join(' ')
      .trim()})`;
  return `**auto** (${language === 'english' ? name : `English and ${name}`})`;
}
