export interface Theme {
  readonly light: string;
  readonly dark: string;
  /** The squares of the last move. */
  readonly lightMoved: string;
  readonly darkMoved: string;
  /** Marks the last move and check with shapes too, so that no meaning rests on hue. */
  readonly outlines: boolean;
}

export const THEMES = {
  brown: { light: '#f0d9b5', dark: '#b58863', lightMoved: '#cdd26a', darkMoved: '#aaa23a', outlines: false },
  green: { light: '#eeeed2', dark: '#7d9d5c', lightMoved: '#f6f682', darkMoved: '#bcca46', outlines: false },
  blue: { light: '#dee3e6', dark: '#8ca2ad', lightMoved: '#c3d887', darkMoved: '#92b166', outlines: false },
  // Blue against yellow stays distinct under red-green colour blindness.
  colorblind: {
    light: '#e9eef5',
    dark: '#6c9bd2',
    lightMoved: '#ffe27a',
    darkMoved: '#f0bd3a',
    outlines: true,
  },
} as const satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];
export const DEFAULT_THEME: ThemeName = 'brown';

export function themeNamed(stored: string): ThemeName {
  return THEME_NAMES.find((name) => name === stored) ?? DEFAULT_THEME;
}

/** Colours that every theme shares. */
export const INK = {
  frame: '#262421',
  label: '#f2f0ec',
  index: '#e9b65c',
  // Among the blends of the frame and the full ink, so that they need no colours of their own.
  faintLabel: '#aeaca8',
  faintIndex: '#c99e52',
  muted: '#9b9893',
  check: '#ff1a0d',
  black: '#000000',
  white: '#ffffff',
} as const;

/** The inks whose blends with the frame are in every palette. */
export const TEXT_INKS = ['label', 'index', 'muted'] as const;
export type TextInk = (typeof TEXT_INKS)[number];
