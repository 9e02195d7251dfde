import { VARIANTS, type Variant } from '../variant.js';

/** What else sites and programs call a variant, in letters and digits alone. */
const OTHER_NAMES: Partial<Record<Variant, RegExp>> = {
  standard: /^(?:|chess|normal|classical|orthodox|fromposition)$/,
  chess960: /^(?:960|fisc?herr?andom(?:chess)?|frc|freestyle(?:chess)?)$/,
  crazyhouse: /^zh$/,
  kingofthehill: /^koth$/,
  threecheck: /^3checks?(?:chess)?$/,
};

/** In any case and spacing, as a PGN tag, a link or a person may have it. */
export function variantNamed(text: string): Variant | undefined {
  const name = text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  return VARIANTS.find(
    (variant) => [variant, `${variant}chess`].includes(name) || OTHER_NAMES[variant]?.test(name),
  );
}
