import { isAccountName, type Site } from '../../sites/site.js';
import { visibleText } from '../../support/visible-text.js';

const PROFILES: readonly (readonly [Site, RegExp])[] = [
  ['lichess', /^(?:https?:\/\/)?(?:www\.)?lichess\.org\/@\/([^/?#]+)/i],
  [
    'chesscom',
    /^(?:https?:\/\/)?(?:www\.)?chess\.com\/(?:[a-z]{2}(?:-[a-z]{2})?\/)?(?:member|stats\/overview)\/([^/?#]+)/i,
  ],
];

/** A name, with or without its @, or a profile's address, which also says whose site it is. */
export function readAccountName(typed: string): { name: string; site?: Site } | undefined {
  const text = visibleText(typed)
    .trim()
    .replace(/^<(.*)>$/, '$1');
  for (const [site, pattern] of PROFILES) {
    const name = pattern.exec(text)?.[1];
    if (name) return isAccountName(name) ? { name, site } : undefined;
  }
  const name = text.replace(/^@/, '');
  return isAccountName(name) ? { name } : undefined;
}
