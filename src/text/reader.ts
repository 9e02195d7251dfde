import type { Color } from '../chess/color.js';
import { type Notation, notationFor } from '../chess/notation/language.js';
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js';
import type { Countable, Noun, PlainKey, ValuesOf } from './generated/keys.js';
import type { Language, Value } from './language.js';

export type { Countable, Noun, PlainKey };

/** Text that is named before its reader is known, as a command's description is. */
export type Phrase = PlainKey | ((reader: Reader) => string);

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
  ['second', SECOND],
] as const;

/** Whom a text is for: a member, a channel or a terminal. Values become sentences only through one of these. */
export class Reader {
  constructor(
    readonly language: Language,
    /** How they type moves, and have them written. */
    readonly notation: Notation = notationFor('auto'),
    /** Whether they have moves in words too, as for a screen reader. */
    readonly words = false,
  ) {}

  with({ notation = this.notation, words = this.words }: { notation?: Notation; words?: boolean }): Reader {
    return new Reader(this.language, notation, words);
  }

  say(phrase: Phrase): string;
  say<Key extends keyof ValuesOf>(key: Key, values: ValuesOf[Key]): string;
  say(key: Phrase | keyof ValuesOf, values?: Readonly<Record<string, Value>>): string {
    return typeof key === 'function' ? key(this) : this.language.format(key, values);
  }

  /** `a, b and c`. */
  list(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
    return this.language.list(items, conjunction === 'and' ? 'conjunction' : 'disjunction');
  }

  /** `2 moves`. */
  count(count: number, noun: Countable): string {
    return this.say(`count-${noun}`, { count });
  }

  /** A word on its own, as in a list or a table. Within a sentence, the message asks for the form that it needs. */
  noun(noun: Noun): string {
    return this.say(`noun-${noun}`);
  }

  /** `White`, as the name of a player. */
  side(color: Color): string {
    return this.say(`side-${color}`);
  }

  /** The two largest units: `2 days 3 hours`. */
  duration(milliseconds: number): string {
    const first = UNITS.findIndex(([, size]) => milliseconds >= size);
    if (first < 0) return this.count(0, 'second');
    let left = milliseconds;
    return UNITS.slice(first, first + 2)
      .flatMap(([unit, size]) => {
        const count = Math.floor(left / size);
        left -= count * size;
        return count > 0 ? this.count(count, unit) : [];
      })
      .join(' ');
  }
}
