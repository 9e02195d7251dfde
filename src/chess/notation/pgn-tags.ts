import { COLORS, type Color } from '../color.js';

type Tags = Readonly<Record<string, string>>;

/** Whatever the case of its name. */
export function tagValue(tags: Partial<Tags>, name: string): string | undefined {
  return Object.entries(tags).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

export function withoutTag(tags: Tags, name: string): Tags {
  return Object.fromEntries(Object.entries(tags).filter(([key]) => key.toLowerCase() !== name.toLowerCase()));
}

export const ELO_TAGS = { white: 'WhiteElo', black: 'BlackElo' } as const;

/** Files write `?`, `-` or 0 for a player with no rating, and a question mark after a provisional one. */
export function statedRating(tags: Partial<Tags>, color: Color): number | undefined {
  const [, rating] = /^\s*([1-9]\d{2,3})\??\s*$/.exec(tagValue(tags, ELO_TAGS[color]) ?? '') ?? [];
  return rating ? Number(rating) : undefined;
}

/** The side that its author had at the bottom of the board. */
export function orientationOf(tags: Tags): Color | undefined {
  return COLORS.find((color) => color === tagValue(tags, 'Orientation')?.toLowerCase());
}
