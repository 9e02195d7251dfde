import type { Command } from '../../discord/kit/command.js';
import { lines } from '../../discord/kit/markup.js';
import { capitalised, listed, quoted } from '../../text/phrases.js';
import type { Feature } from '../feature.js';

/** One screen. It lists the topics, which say more. */
export function overviewText(features: readonly Feature[]): string {
  return lines(
    '**Rookery: chess in this server**',
    ...features.flatMap(({ help = [] }) => help).map((entry) => `- ${entry}`),
    `\`/help\` \`topic:\` any command, or ${listed(topicNames(features), 'or')}.`,
  );
}

/** A page for each topic, and then one for each command. */
export function helpPages(features: readonly Feature[]): Map<string, string> {
  const commands = features.flatMap((feature) => feature.commands ?? []);
  const topics = topicNames(features).map((name): [string, string] => {
    const members = features.filter(({ topic }) => topic?.name === name);
    return [
      name,
      lines(
        `**${capitalised(name.replace('-', ' '))}**`,
        ...members.flatMap(({ topic }) => topic?.notes ?? []),
        ...members.flatMap((feature) => feature.commands ?? []).map((one) => `- ${commandLine(one)}`),
      ),
    ];
  });
  const groups = [...new Set(commands.flatMap(({ name }) => /^\w+(?= )/.exec(name) ?? []))].map(
    (group): [string, string] => [
      `/${group}`,
      lines(
        ...commands.filter(({ name }) => name.startsWith(`${group} `)).map((one) => `- ${commandLine(one)}`),
      ),
    ],
  );
  return new Map([
    ...topics,
    ...groups,
    ...commands.map((one): [string, string] => [`/${one.name}`, commandText(one)]),
  ]);
}

export function noSuchTopicText(typed: string, features: readonly Feature[]): string {
  return `There is no help on ${quoted(typed)}. Name a command, or one of ${listed(topicNames(features))}.`;
}

function topicNames(features: readonly Feature[]): string[] {
  return [...new Set(features.flatMap(({ topic }) => topic?.name ?? []))];
}

function commandLine({ name, description }: Command): string {
  return `\`/${name}\`: ${description}.`;
}

function commandText(one: Command): string {
  return lines(
    commandLine(one),
    ...Object.entries(one.options).map(
      ([name, { definition }]) => `- \`${name}\`: ${definition.description}.`,
    ),
  );
}
