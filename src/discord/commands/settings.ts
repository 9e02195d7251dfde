import { letterIn, NOTATION_SETTINGS, type Notation, notationFor } from '../../chess/notation/language.js';
import { ROLES } from '../../chess/role.js';
import { THEME_NAMES } from '../../render/theme.js';
import { capitalised } from '../../words/phrases.js';
import { command, type Feature } from '../kit/feature.js';
import { lines, smallPrint } from '../kit/markup.js';
import { choice, flag } from '../kit/options.js';
import type { Services } from '../services.js';

export function onOff(value: boolean): string {
  return value ? '**on**' : '**off**';
}

export function personalSettings({ settings }: Services): Feature {
  return {
    help: ['`/settings`: theme, notation, words, alerts.'],
    commands: [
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
        async run({ member, interaction, reply }, changes) {
          const isChange = Object.values(changes).some((value) => value !== undefined);
          const chosen = await (isChange
            ? settings.changeMember(member.id, changes)
            : settings.member(member.id));
          await reply.tell(
            lines(
              isChange ? 'Saved. Your settings:' : 'Your settings:',
              `Orientation: **${chosen.orientation}** side at the bottom`,
              `Theme: **${chosen.theme}**`,
              `Moves in words: ${onOff(chosen.words)}`,
              `Notation: ${notationText(notationFor(chosen.notation, interaction.locale))}`,
              `Turn notifications: ${onOff(chosen.notifications)}`,
              `Challenges from others: ${onOff(chosen.challenges)}`,
              smallPrint(
                'They hold in every server. Change one with an option, such as `/settings theme:colorblind`.',
              ),
            ),
          );
        },
      }),
    ],
  };
}

function notationText({ language, isChosen }: Notation): string {
  const name = capitalised(language);
  if (isChosen)
    return `**${name}** (${ROLES.map((role) => letterIn(language, role))
      .join(' ')
      .trim()})`;
  return `**auto** (${language === 'english' ? name : `English and ${name}`})`;
}
