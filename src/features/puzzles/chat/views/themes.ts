import type { ThemeScore } from '../../../../db/generated/sqlite/client.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { inert, lines } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Reader } from '../../../../text/reader.js';
import { LEAST_TRIES } from '../../theme-scores.js';

export const WEAK_THEMES = customId('weak-themes', {});
export const PRACTISE = customId('practise', { theme: 'text' });

/** `hanging piece`, for `hangingPiece`. */
export function themeName(theme: string): string {
  return theme.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').toLowerCase();
}

export function weakThemesMessage(reader: Reader, scores: readonly ThemeScore[]): Message {
  if (scores.length === 0)
    return { content: reader.say('puzzlescore-no-weak-theme', { tries: LEAST_TRIES }) };
  return {
    content: lines(
      reader.say('puzzlescore-weak-themes'),
      ...scores.map(({ theme, solved, tried }) =>
        reader.say('puzzlescore-weak-theme', { name: inert(themeName(theme)), solved, tried, theme }),
      ),
    ),
    rows: buttonRows(
      scores.map(({ theme }) =>
        button(
          reader.say('puzzlescore-practise-button', { name: themeName(theme) }),
          PRACTISE.make({ theme }),
        ),
      ),
    ),
  };
}
