import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { UserError } from '../../src/support/user-error.js';
import type { Command, CommandOption } from '../discord/model.js';

/** What can be run: a command, or one subcommand of it. */
export interface Runnable {
  readonly command: Command;
  /** `move`, or `club end`. */
  readonly path: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

export interface Argument {
  readonly option: CommandOption;
  readonly text: string;
  /** Where it begins in the line, its `name:` included. */
  readonly start: number;
}

export interface CommandLine extends Runnable {
  readonly given: readonly Argument[];
}

/** `name:` at the start of a word. Quoted or braced text is matched only so as to be passed over. */
const LABEL = /"[^"]*"|\{[^}]*\}|(?<=\s)([\p{L}\p{N}_-]+):(?!\/\/)/gu;
/** Anything else before a colon, as in `12:30` or `e4:d5`, is more likely a value than a misspelt option. */
const LIKE_A_NAME = /^[a-z][a-z_-]{2,}$/i;

export function runnablesOf(commands: readonly Command[]): Runnable[] {
  return commands.flatMap((command) => {
    const subcommands = command.options?.filter(({ type }) => type === Number(OptionType.Subcommand)) ?? [];
    return (subcommands.length > 0 ? subcommands : [command]).map((leaf) => ({
      command,
      path: leaf === command ? command.name : `${command.name} ${leaf.name}`,
      description: leaf.description,
      options: leaf.options ?? [],
    }));
  });
}

/** The option that text with no `name:` goes to. */
export function defaultOption({ options }: Runnable): CommandOption | undefined {
  return options.find((option) => option.required) ?? options[0];
}

/** Splits `/path bare text name:some value` into its parts. Values stay text, and may be unfinished. */
export function parseCommandLine(line: string, commands: readonly Command[]): CommandLine {
  const { runnable, end } = readPath(line, commands);
  const { path, options } = runnable;

  const labels = [...line.matchAll(LABEL)].flatMap(({ 0: label, 1: name, index: start }) => {
    if (!name) return [];
    const option = options.find((candidate) => candidate.name === name.toLowerCase());
    if (option) return [{ option, start, textStart: start + label.length }];
    if (!LIKE_A_NAME.test(name)) return [];
    const known = options.map((candidate) => candidate.name).join(', ');
    throw new UserError(`/${path} has no option “${name}”. It takes ${known || 'none'}.`);
  });

  if (line.slice(end, labels[0]?.start).trim()) {
    const option = defaultOption(runnable);
    if (!option) throw new UserError(`/${path} takes no options.`);
    labels.unshift({ option, start: end, textStart: end });
  }

  const given = labels.map(({ option, start, textStart }, at) => {
    if (labels.findIndex((other) => other.option === option) < at)
      throw new UserError(`“${option.name}” is given twice.`);
    const text = line.slice(textStart, labels[at + 1]?.start).trim();
    return { option, start, text: text.replace(/^"([^"]*)"$/, '$1') };
  });
  return { ...runnable, given };
}

function readPath(line: string, commands: readonly Command[]): { runnable: Runnable; end: number } {
  const [, head = '', name = '', tail = '', subcommand = ''] =
    /^(\s*\/(\S+)\s*)((\S*)\s*)/.exec(line.toLowerCase()) ?? [];
  if (!name) throw new UserError('That is no command. Type / to see them.');
  const runnables = runnablesOf(commands.filter((command) => command.name === name));
  if (runnables.length === 0) throw new UserError(`There is no command /${name}. Type / to see them all.`);

  const runnable = runnables.find(({ path }) => path === name || path === `${name} ${subcommand}`);
  if (!runnable) throw new UserError(`Choose one of ${runnables.map(({ path }) => `/${path}`).join(', ')}.`);
  return { runnable, end: head.length + (runnable.path === name ? 0 : tail.length) };
}
