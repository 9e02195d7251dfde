import { plainText } from '../../../chess/notation/plain-text.js';
import { variantNamed } from '../../../chess/notation/variant-name.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { matching, text } from '../../../discord/kit/options.js';
import { CommandRegistry } from '../../../discord/kit/registry.js';
import type { Language } from '../../../text/language.js';
import type { Reader } from '../../../text/reader.js';
import type { Feature } from '../../feature.js';
import { helpPages, noSuchTopicText, overviewText } from './views.js';

/** Words that other pages use in passing. */
const MEANT_BY = new Map([
  ['undo', '/takeback'],
  ['engine', '/computer'],
]);

export function helpCommand(features: readonly Feature[], registry: CommandRegistry): Command {
  /** Made once for each language, since suggestions ask at every keystroke. */
  const pagesByLanguage = new Map<Language, Map<string, string>>();

  function pagesFor(reader: Reader): Map<string, string> {
    const pages = pagesByLanguage.get(reader.language) ?? helpPages(reader, features);
    pagesByLanguage.set(reader.language, pages);
    return pages;
  }

  function pageOn(reader: Reader, typed: string): string {
    const pages = pagesFor(reader);
    const name = plainText(typed).trim().toLowerCase().replace(/\s+/g, ' ');
    const page = [MEANT_BY.get(name) ?? name, name.replaceAll(' ', '-'), `/${name}`, `${name}s`]
      .map((key) => pages.get(key))
      .find(Boolean);
    const onTheWord = name.length > 2 && [...pages.values()].find((one) => one.toLowerCase().includes(name));
    const isVariant = (variantNamed(name) ?? 'standard') !== 'standard';
    const found = page ?? (isVariant ? pages.get('variants') : onTheWord);
    return found ? registry.linked(found) : noSuchTopicText(reader, typed, features);
  }

  return command({
    name: 'help',
    description: 'help-command',
    options: {
      topic: text('help-topic-option', ({ reader }, typed) =>
        matching(
          typed,
          [...pagesFor(reader).keys()].map((name) => ({ name, value: name })),
        ),
      ),
    },
    run: ({ reader, reply }, { topic }) =>
      reply.tell(topic ? pageOn(reader, topic) : registry.linked(overviewText(reader, features))),
  });
}
