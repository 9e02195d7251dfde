// Writes docs/commands.md from what the built bot registers with a stand-in for Discord: `npm run docs [-- --check]`.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ApplicationCommandOptionType } from 'discord.js';
import { BotProcess, until } from '../sandbox/bot-process.js';
import { DiscordDouble } from '../sandbox/discord/double.js';
import { MESSAGE_COMMAND } from '../sandbox/discord/model.js';

const PAGE = new URL('../docs/commands.md', import.meta.url);
/** An option that so many commands share is explained once. */
const COMMON_FROM = 3;
/** Discord is sent no description of a message command. */
const ON_A_MESSAGE: Record<string, string> = {
  'View chess': 'Open the FEN, PGN, file or link in it, privately',
};

/** A command, a subcommand or an option, as Discord is sent it. */
interface Definition {
  readonly name: string;
  readonly description: string;
  readonly type?: number | undefined;
  readonly required?: boolean | undefined;
  readonly choices?: readonly { readonly value: string | number }[] | undefined;
  readonly options?: readonly Definition[] | undefined;
}

async function registered(): Promise<readonly Definition[]> {
  const folder = mkdtempSync(join(tmpdir(), 'rookery-docs-'));
  const double = await DiscordDouble.start();
  const bot = new BotProcess(folder, double.environment);
  try {
    await bot.ready();
    await until('the commands to be registered', () => double.world.commands.length > 0);
    return double.world.commands;
  } finally {
    await bot.kill();
    double.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function subcommandsOf({ options = [] }: Definition): Definition[] {
  return options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
}

function optionLine({ name, description, choices = [] }: Definition): string {
  const values = choices.map(({ value }) => `\`${value}\``).join(', ');
  return `- \`${name}\`${values && ` (${values})`}: ${description}`;
}

/** For each name, its commonest line, if enough commands have that. */
function commonLines(commands: readonly Definition[]): string[] {
  const options = commands.flatMap((command) => command.options ?? []);
  const lines = options.map(optionLine);
  const counted = options
    .map(({ name }, index) => ({
      name,
      line: lines[index]!,
      uses: lines.filter((line) => line === lines[index]).length,
    }))
    .filter(({ uses }) => uses >= COMMON_FROM)
    .sort((a, b) => a.uses - b.uses);
  return [...new Map(counted.map(({ name, line }) => [name, line])).values()].sort();
}

function entry({ name, description, options = [] }: Definition, common: readonly string[]): string {
  const names = options.map((option) => (option.required ? option.name : `[${option.name}]`));
  const own = options.map(optionLine).filter((line) => !common.includes(line));
  return [`- **\`/${[name, ...names].join(' ')}\`** ${description}`, ...own].join('\n  ');
}

function reference(all: readonly Definition[]): string {
  const definitions = all.filter(({ type }) => type !== MESSAGE_COMMAND);
  const inMenus = all.filter((one) => !definitions.includes(one));
  const single = definitions.filter((one) => subcommandsOf(one).length === 0);
  const groups = definitions
    .filter((one) => !single.includes(one))
    .map((group) => ({
      heading: `/${group.name}`,
      commands: subcommandsOf(group).map((one) => ({ ...one, name: `${group.name} ${one.name}` })),
    }));
  const sections = [{ heading: 'Games, puzzles and settings', commands: single }, ...groups];
  const common = commonLines(sections.flatMap(({ commands }) => commands));
  return `${[
    '# Commands',
    '<!-- Made by `npm run docs`. Do not edit. -->',
    'Options in brackets may be left out. Those that are not explained under their command are [common options](#common-options).',
    ...sections.flatMap(({ heading, commands }) => [
      `## ${heading}`,
      commands.map((one) => entry(one, common)).join('\n'),
    ]),
    '## On a message',
    'Hold or right-click any message, and choose Apps.',
    inMenus.map(({ name }) => `- **${name}** ${ON_A_MESSAGE[name]}`).join('\n'),
    '## Common options',
    common.join('\n'),
  ].join('\n\n')}\n`;
}

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const page = reference(await registered());
if (!check) writeFileSync(PAGE, page);
else if (readFileSync(PAGE, 'utf8') !== page) {
  console.error('docs/commands.md is out of date. Run `npm run docs`.');
  process.exitCode = 1;
}
