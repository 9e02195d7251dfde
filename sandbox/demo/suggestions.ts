import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { UserError } from '../../src/support/user-error.js';
import {
  type Argument,
  type CommandLine,
  defaultOption,
  parseCommandLine,
  runnablesOf,
} from './command-line.js';
import { isChat, noCommandsText, type Seat } from './gestures.js';
import { candidatesOf, isOfType, optionValue, plainName } from './option-values.js';
import type { Suggestion, Suggestions } from './page/protocol.js';

/** The ways in which an unfinished line could go on. */
export async function suggestionsFor(seat: Seat, line: string): Promise<Suggestions> {
  const { commands } = seat;
  if (isChat(line))
    return {
      hint: 'A message',
      items: [{ label: 'Attach a file', line: `${line.trim()} file:`, picksFile: true }],
    };
  if (commands.length === 0) return { hint: noCommandsText(seat.member), items: [] };
  const named = runnablesOf(commands).filter(({ path }) =>
    `/${path}`.startsWith(line.trimStart().toLowerCase()),
  );
  if (line.trim() && named.length > 0)
    return {
      hint: 'Commands',
      items: named.map(({ path, description }) => ({
        label: `/${path}`,
        detail: description,
        line: `/${path} `,
      })),
    };

  const typed = unlessRefused(() => parseCommandLine(line, commands));
  if (!typed) return { hint: '', items: [] };
  const first = defaultOption(typed);
  const focused = typed.given.at(-1) ?? (first && { option: first, text: '', start: line.length });
  if (!focused) return { hint: typed.description, items: [] };
  const items = [...(await valueSuggestions(seat, typed, focused, line)), ...optionSuggestions(typed, line)];
  return { hint: `${focused.option.name}: ${focused.option.description}`, items };
}

async function valueSuggestions(
  seat: Seat,
  typed: CommandLine,
  focused: Argument,
  line: string,
): Promise<Suggestion[]> {
  const { option, text, start } = focused;
  const lead = `${line.slice(0, start)}${option.name}:`;
  if (isOfType(option, OptionType.Attachment))
    return text ? [] : [{ label: 'Choose a file…', line: lead, picksFile: true }];

  const choices = option.autocomplete
    ? await askBot(seat, typed, focused)
    : (candidatesOf(option, seat.nameable) ?? [])
        .filter(({ name }) => plainName(name).includes(plainName(text)))
        .map(({ name }) => ({ name, value: name }));
  const isChosen = line.endsWith(' ') && choices.some(({ value }) => String(value) === text);
  return isChosen ? [] : choices.map(({ name, value }) => ({ label: name, line: `${lead}${value} ` }));
}

function askBot({ nameable, member, channel }: Seat, typed: CommandLine, focused: Argument) {
  const earlier = typed.given
    .filter((argument) => argument !== focused)
    .flatMap(
      (argument) =>
        unlessRefused(() => [[argument.option.name, optionValue(argument, nameable)] as const]) ?? [],
    );
  return member
    .suggest(channel, typed.path, { ...Object.fromEntries(earlier), [focused.option.name]: focused.text })
    .catch(() => []);
}

/** The unused options whose names begin with the last word. */
function optionSuggestions({ options, given }: CommandLine, line: string): Suggestion[] {
  const last = given.at(-1);
  if (last?.text === '') return [];
  const wordStart = line.lastIndexOf(' ') + 1;
  const word = line.slice(wordStart).toLowerCase();
  const finished = given.filter(({ start }) => start < wordStart);
  return options
    .filter((option) => !(options.length === 1 && option.required))
    .filter(
      (option) => option.name.startsWith(word) && !finished.some((argument) => argument.option === option),
    )
    .map(({ name, description }) => ({
      label: `${name}:`,
      detail: description,
      line: `${line.slice(0, wordStart)}${name}:`,
    }));
}

/** A line that is still being typed is often wrong, and is not scolded for it. */
function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
