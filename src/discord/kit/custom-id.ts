import type { Guard } from './doubles.js';

export const CUSTOM_ID_LIMIT = 100;

type Field = 'number' | 'text' | readonly string[];
type Fields = Readonly<Record<string, Field>>;

export type ValuesOf<F extends Fields> = {
  readonly [Name in keyof F]: F[Name] extends 'number'
    ? number
    : F[Name] extends readonly (infer Choice)[]
      ? Choice
      : string;
};

/** A button's whole state, as `name:value:value`. An id with other fields, from another release, is not read. */
export interface CustomId<Values> {
  readonly name: string;
  readonly guard: Guard;
  make(values: Values): string;
  parse(text: string): Values | undefined;
}

/** The guard is `by-state` only where a tap always changes what is stored, so that its own id is stale afterwards. */
export function customId<const F extends Fields>(
  name: string,
  fields: F,
  guard: Guard = 'by-time',
): CustomId<ValuesOf<F>> {
  const entries = Object.entries(fields);
  return {
    name,
    guard,
    make: (values) => [name, ...entries.map(([key]) => values[key])].join(':'),
    parse(text) {
      const parts = text.split(':').slice(1);
      if (parts.length !== entries.length) return undefined;
      const values = entries.map(([key, field], index) => [key, parseField(field, parts[index]!)]);
      const isWhole = values.every(([, value]) => value !== undefined);
      return isWhole ? (Object.fromEntries(values) as ValuesOf<F>) : undefined;
    },
  };
}

function parseField(field: Field, text: string): string | number | undefined {
  if (field === 'text') return text;
  if (field === 'number') return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
  return field.includes(text) ? text : undefined;
}
