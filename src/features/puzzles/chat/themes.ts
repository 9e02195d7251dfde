import { type Option, text } from '../../../discord/kit/options.js';
import { quoted } from '../../../text/phrases.js';
import type { Phrase, Reader } from '../../../text/reader.js';
import type { Picker } from '../picker.js';

export function themeOption(
  picker: Picker,
  description: Phrase,
  also: readonly string[],
): Option<string | undefined> {
  return text(description, async (_invocation, typed) =>
    (await picker.themesLike(typed, also)).map((theme) => ({ name: theme, value: theme })),
  );
}

export function noSuchThemeText(reader: Reader, typed: string): string {
  return reader.say('puzzle-no-such-theme', { typed: quoted(typed) });
}
