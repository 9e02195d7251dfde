import { Language } from '../../text/language.js';

/** The server writes the messages into the page, so that they cost no further request. */
export function pageLanguage(): Language {
  const files = JSON.parse(document.getElementById('messages')!.textContent) as Language['files'];
  return new Language(document.documentElement.lang, files);
}
