import type { Result } from '../../support/result.js';
import { ROLES } from '../role.js';
import { ENGLISH, LANGUAGES, type Language, letterIn, type Notation } from './language.js';
import type { Word } from './pgn-words.js';

/** A dropped pawn has a P in English too, so that letter tells nothing. */
const PIECE_LETTER = /^(?!P@)(?:Кр|\p{Lu})(?=\S*\p{Ll}\d)|(?<=\d=?)\p{Lu}/gu;

/**
 * Plays a game in the language whose letters it uses. English letters alone are always English, so a slip in an
 * English game is never taken for another language's move.
 */
export function inItsLanguage<Played, Fault>(
  words: readonly Word[],
  play: (notation: Notation) => Result<Played, Fault>,
): Result<Played, Fault> {
  const used = [...new Set(words.flatMap(({ text }) => text.match(PIECE_LETTER) ?? []))];
  const hasAll = (language: Language): boolean =>
    used.every((letter) => ROLES.some((role) => letterIn(language, role) === letter));
  // Languages that share all of a game's letters mean the same pieces by them.
  const language = LANGUAGES.find(hasAll);
  if (!language || language === 'english') return play(ENGLISH);

  const foreign = play({ language, isChosen: true });
  // English may have a file in capitals, or a P for pawns, but then for every pawn.
  const mayBeEnglish = !used.includes('P') || !words.some(({ text }) => /^[a-h]/.test(text));
  const english = foreign.ok || !mayBeEnglish ? undefined : play(ENGLISH);
  return english?.ok ? english : foreign;
}
