import { COLORS, type Color } from '../color.js';

type Tags = Readonly<Record<string, string>>;

/** Whatever the case of its name. */
export function tagValue(tags: Tags, name: string): string | undefined {
  return Object.entries(tags).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

export function withoutTag(tags: Tags, name: string): Tags {
  return Object.fromEntries(Object.entries(tags).filter(([key]) => key.toLowerCase() !== name.toLowerCase()));
}

/** The side that its author had at the bottom of the board. */
export function orientationOf(tags: Tags): Color | undefined {
  return COLORS.find((color) => color === tagValue(tags, 'Orientation')?.toLowerCase());
}
