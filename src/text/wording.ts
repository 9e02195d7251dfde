/** A sentence for each code of a refusal. The compiler notices a code that has none. */
export type Wording<Refusal extends { readonly code: string }> = {
  readonly [Code in Refusal['code']]: (refusal: Refusal & { readonly code: Code }) => string;
};

export function word<Refusal extends { readonly code: string }>(
  wording: Wording<Refusal>,
  refusal: Refusal,
): string {
  return wording[refusal.code as Refusal['code']](refusal);
}
