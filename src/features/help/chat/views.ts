import type { Command } from '../../../discord/kit/command.js';
import { lines } from '../../../discord/kit/markup.js';
import { quoted } from '../../../text/phrases.js';
import type { Reader } from '../../../text/reader.js';
import type { Feature, Topic } from '../../feature.js';

/** One screen. It lists the topics, which say more. */
export function overviewText(reader: Reader, features: readonly Feature[]): string {
  return lines(
    reader.say('help-heading'),
    ...features.flatMap(({ help = [] }) => help).map((entry) => `- ${reader.say(entry)}`),
    reader.say('help-how-to-go-on', { topics: reader.list(topicNames(features), 'or') }),
  );
}

/** A page for each topic, and then one for each command. */
export function helpPages(reader: Reader, features: readonly Feature[]): Map<string, string> {
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const topics = topicNames(features).map((name): [string, string] => {
    const members = features.filter(({ topic }) => topic?.name === name);
    return [
      name,
      lines(
        `**${reader.say(`help-topic-${name}`)}**`,
        ...members.flatMap(({ topic }) => topic?.notes ?? []).map((note) => reader.say(note)),
        ...members.flatMap((feature) => feature.commands ?? []).map((one) => `- ${commandLine(reader, one)}`),
      ),
    ];
  });
  const groups = [...new Set(commands.flatMap(({ name }) => /^\w+(?= )/.exec(name) ?? []))].map(
    (group): [string, string] => [
      `/${group}`,
      lines(
        ...commands
          .filter(({ name }) => name.startsWith(`${group} `))
          .map((one) => `- ${commandLine(reader, one)}`),
      ),
    ],
  );
  return new Map([
    ...topics,
    ...groups,
    ...commands.map((one): [string, string] => [`/${one.name}`, commandText(reader, one)]),
  ]);
}

export function noSuchTopicText(reader: Reader, typed: string, features: readonly Feature[]): string {
  return reader.say('help-no-such-topic', {
    typed: quoted(typed),
    topics: reader.list(topicNames(features)),
  });
}

function topicNames(features: readonly Feature[]): Topic[] {
  return [...new Set(features.flatMap(({ topic }) => topic?.name ?? []))];
}

function commandLine(reader: Reader, { name, description }: Command): string {
  return `\`/${name}\`: ${reader.say(description)}.`;
}

function commandText(reader: Reader, one: Command): string {
  return lines(
    commandLine(reader, one),
    ...Object.entries(one.options).map(
      ([name, { definition }]) => `- \`${name}\`: ${reader.say(definition.description)}.`,
    ),
  );
}
