import { VARIANTS } from '../../../chess/variant.js';
import type { Command } from '../../../discord/kit/command.js';
import { lines } from '../../../discord/kit/markup.js';
import type { PlainKey, Reader } from '../../../text/reader.js';
import { variantLabel } from '../../../text/variant.js';
import { type Feature, TOPICS, type Topic } from '../../feature.js';
import { type HelpPage, OVERVIEW } from '../page.js';
import { screensOf } from '../screens.js';

/** Those that members know by other names, which `help.ftl` lists. */
const COMMANDS_WITH_WORDS = [
  'away',
  'block',
  'board',
  'computer',
  'export',
  'give',
  'insights',
  'leaderboard',
  'link',
  'privacy',
  'profile',
  'rematch',
  'resign',
  'review',
  'takeback',
] as const;

/** The overview, a page for each topic, and then one for each group of commands and each command. */
export function helpPages(reader: Reader, features: readonly Feature[], isInServer: boolean): HelpPage[] {
  const commands = commandsOf(features);
  const groups = new Set(commands.filter(({ name }) => name.includes(' ')).map(rootOf));
  // Discord offers a group whole or not at all.
  const absent = new Set(commands.filter(({ needsServer }) => needsServer && !isInServer).map(rootOf));
  const isOffered = (one: Command): boolean => !absent.has(rootOf(one));
  const isOutOfReach = (some: readonly Command[]): boolean => some.length > 0 && !some.some(isOffered);
  const keywordsIn = (key: PlainKey): string[] =>
    reader
      .say(key)
      .split(',')
      .map((word) => word.trim());
  const variantNames = VARIANTS.flatMap((variant) => variantLabel(reader, variant) ?? []);
  const commandLine = ({ name, description }: Command): string => `\`/${name}\`: ${reader.say(description)}.`;
  const listed = (some: readonly Command[]): string[] => some.map((one) => `- ${commandLine(one)}`);
  const forServers = ([first, ...rest]: readonly string[]): string[] =>
    first === undefined ? [] : [lines(reader.say('help-only-in-server'), first), ...rest];

  function body(
    about: readonly Command[],
    paragraphs: readonly string[],
  ): Pick<HelpPage, 'screens' | 'isOutOfReach'> {
    return {
      isOutOfReach: isOutOfReach(about),
      screens: screensOf(isOutOfReach(about) ? forServers(paragraphs) : paragraphs),
    };
  }

  function overview(): HelpPage {
    const said = features.flatMap((feature) =>
      isOutOfReach(feature.commands ?? []) ? [] : (feature.help ?? []),
    );
    return {
      name: OVERVIEW,
      title: reader.say('help-command'),
      keywords: keywordsIn('help-words-overview'),
      ...body(
        [],
        [...said, 'help-how-to-go-on' as const].map((line) => reader.say(line)),
      ),
    };
  }

  function topicPage(name: Topic): HelpPage {
    const members = features.filter(({ topic }) => topic?.name === name);
    const own = commandsOf(members);
    const elsewhere = listed(own.filter((one) => !isOffered(one)));
    return {
      name,
      title: reader.say(`help-topic-${name}`),
      keywords: [...keywordsIn(`help-words-${name}`), ...(name === 'variants' ? variantNames : [])],
      ...body(own, [
        ...members.flatMap(({ topic }) => topic?.notes ?? []).map((note) => reader.say(note)),
        ...listed(own.filter(isOffered)),
        ...(isOutOfReach(own) ? elsewhere : forServers(elsewhere)),
      ]),
    };
  }

  function commandPage(name: string, about: readonly Command[], paragraphs: readonly string[]): HelpPage {
    const known = COMMANDS_WITH_WORDS.find((one) => one === name);
    return {
      name: `/${name}`,
      title: `/${name}`,
      keywords: known ? keywordsIn(`help-command-words-${known}`) : [],
      topic: features.findLast((feature) => about.some((one) => feature.commands?.includes(one)))?.topic
        ?.name,
      ...body(about, paragraphs),
    };
  }

  return [
    overview(),
    ...TOPICS.map(topicPage),
    ...[...groups].map((group) => {
      const members = commands.filter((one) => rootOf(one) === group);
      return commandPage(group, members, listed(members));
    }),
    ...commands.map((one) =>
      commandPage(
        one.name,
        [one],
        [
          commandLine(one),
          ...Object.entries(one.options).map(
            ([name, { definition }]) => `- \`${name}\`: ${reader.say(definition.description)}.`,
          ),
        ],
      ),
    ),
  ];
}

function commandsOf(features: readonly Feature[]): Command[] {
  return features.flatMap(({ commands = [] }) => commands);
}

function rootOf({ name }: Command): string {
  return name.split(' ')[0]!;
}
