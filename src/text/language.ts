import { FluentBundle, FluentNumber, FluentResource, type FluentValue } from '@fluent/bundle';

export type Value = string | number | boolean;

/** Selects a plural, and is written as it is: a rating or a year has no separator in it. */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** One language's messages, from the text of its Fluent files. `locales/en/nouns.ftl` explains the functions. */
export class Language {
  private readonly bundle: FluentBundle;
  private readonly lists = new Map<string, Intl.ListFormat>();

  constructor(
    /** As `Intl` takes it. */
    readonly tag: string,
    /** Each file's text, by its name without `.ftl`. */
    readonly files: Readonly<Record<string, string>>,
  ) {
    const text = (value: FluentValue | undefined): string => String(value?.valueOf());
    this.bundle = new FluentBundle(tag, {
      useIsolating: false,
      functions: {
        NOUN: ([noun], form) => this.resolve(`noun-${text(noun)}`, form),
        SIDE: ([color], form) => this.resolve(`side-${text(color)}`, form),
        COUNT: ([count, noun], form) => this.resolve(`count-${text(noun)}`, { ...form, count: count! }),
        ORDINAL: ([rank]) =>
          new FluentNumber(Number(rank?.valueOf()), { type: 'ordinal' } as Intl.NumberFormatOptions),
        CAPITAL: ([word]) => capitalised(text(word)),
      },
    });
    const [error] = this.bundle.addResource(new FluentResource(Object.values(files).join('\n')));
    if (error) throw error;
  }

  format(key: string, values: Readonly<Record<string, Value>> = {}): string {
    const given: Record<string, FluentValue> = {};
    for (const [name, value] of Object.entries(values))
      given[name] = typeof value === 'number' ? new PlainNumber(value) : String(value);
    return this.resolve(key, given);
  }

  list(items: readonly string[], type: Intl.ListFormatType): string {
    if (items.length < 2) return items[0] ?? '';
    // Made at first use, since loading a locale's data would slow every command's start.
    if (!this.lists.has(type)) this.lists.set(type, new Intl.ListFormat(this.tag, { type }));
    return this.lists.get(type)!.format(items);
  }

  private resolve(key: string, values: Record<string, FluentValue>): string {
    const pattern = this.bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`There is no message ${key} in ${this.tag}`);
    return this.bundle.formatPattern(pattern, values);
  }
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
