import type { PuzzleSupply } from '../../../discord/games/sitting.js';
import { type Option, text } from '../../../discord/kit/options.js';
import { ok, refuse } from '../../../support/result.js';
import { quoted } from '../../../text/phrases.js';
import type { Phrase, Reader } from '../../../text/reader.js';
import { ANY_THEME } from '../library.js';
import type { Picker } from '../picker.js';
import { exerciseOf } from '../puzzle.js';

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
  return reader.say('puzzle-no-theme-among', { typed: quoted(typed) });
}

/** It leaves out a server's own puzzles, whose games not every pupil may be allowed to see. */
export function puzzleSupply(reader: Reader, picker: Picker): PuzzleSupply {
  return {
    themeOption: themeOption(picker, 'puzzle-theme-such', []),
    async choose({ theme: typed = ANY_THEME, rating, count, earlier }) {
      const theme = await picker.themeNamed(typed, []);
      const found = theme && (await picker.several(theme, rating, count, earlier));
      return found && found.puzzles.length > 0
        ? ok({ exercises: found.puzzles.map(exerciseOf), repeats: found.repeats })
        : refuse(noSuchThemeText(reader, typed));
    },
  };
}
