import type { PlainKey, Reader } from './reader.js';

/** A message for each code of a refusal. The compiler notices a code that has none. */
export type Wording<Refusal extends { readonly code: string }> = {
  readonly [Code in Refusal['code']]:
    | PlainKey
    | ((reader: Reader, refusal: Refusal & { readonly code: Code }) => string);
};

export function word<Refusal extends { readonly code: string }>(
  reader: Reader,
  wording: Wording<Refusal>,
  refusal: Refusal,
): string {
  const entry = wording[refusal.code as Refusal['code']];
  return typeof entry === 'function' ? entry(reader, refusal) : reader.say(entry as PlainKey);
}
