import { ROLES, type Role, roleOfLetter } from '../role.js';

/** Discord's locale for each language, and its letters for the king, queen, rook, bishop and knight. */
const NOTATIONS = {
  english: { locale: 'en', letters: ['K', 'Q', 'R', 'B', 'N'] },
  german: { locale: 'de', letters: ['K', 'D', 'T', 'L', 'S'] },
  spanish: { locale: 'es', letters: ['R', 'D', 'T', 'A', 'C'] },
  french: { locale: 'fr', letters: ['R', 'D', 'T', 'F', 'C'] },
  italian: { locale: 'it', letters: ['R', 'D', 'T', 'A', 'C'] },
  portuguese: { locale: 'pt', letters: ['R', 'D', 'T', 'B', 'C'] },
  dutch: { locale: 'nl', letters: ['K', 'D', 'T', 'L', 'P'] },
  polish: { locale: 'pl', letters: ['K', 'H', 'W', 'G', 'S'] },
  russian: { locale: 'ru', letters: ['Кр', 'Ф', 'Л', 'С', 'К'] },
} as const;

export type Language = keyof typeof NOTATIONS;
export const LANGUAGES = Object.keys(NOTATIONS) as readonly Language[];

/** How one person reads and writes moves. */
export interface Notation {
  /** English is always read too. */
  readonly language: Language;
  /** A chosen language is read before English, and is written. One that is only presumed ranks with English. */
  readonly isChosen: boolean;
}

export const ENGLISH: Notation = { language: 'english', isChosen: true };
export const NOTATION_SETTINGS = ['auto', ...LANGUAGES] as const;

/** `setting` is a language or `auto`, and `locale` a tag such as `pt-BR`. */
export function notationFor(setting: string, locale = 'en'): Notation {
  const chosen = LANGUAGES.find((language) => language === setting);
  const presumed = LANGUAGES.find((language) => NOTATIONS[language].locale === locale.split('-')[0]);
  return { language: chosen ?? presumed ?? 'english', isChosen: chosen !== undefined };
}

/** Empty for a pawn. */
export function letterIn(language: Language, role: Role): string {
  return NOTATIONS[language].letters[ROLES.indexOf(role)] ?? '';
}

/** English SAN, of one move or of a line, as it is written to this person. */
export function localSan(san: string, { language, isChosen }: Notation): string {
  if (!isChosen || language === 'english') return san;
  return san.replace(/[KQRBN]|P(?=@)/g, (letter) => letterIn(language, roleOfLetter(letter)!));
}
