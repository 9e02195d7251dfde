import type { SiteFault } from '../../sites/site.js';
import type { Reader } from '../../text/reader.js';
import { relativeTime } from '../kit/markup.js';

const KEYS = {
  'site-off': 'sites-off',
  'site-crowded': 'sites-crowded',
  'site-slow': 'sites-slow',
  'site-down': 'sites-down',
  'site-unreadable': 'sites-unreadable',
  'site-too-large': 'sites-too-large',
  'site-forbids': 'sites-forbids',
  'site-not-found': 'sites-not-found',
  'site-gone': 'sites-gone',
} as const;

/** A caller that knows what was asked for words `site-not-found` and `site-forbids` better by itself. */
export function siteFaultText(reader: Reader, fault: SiteFault): string {
  const { site } = fault;
  return fault.code === 'site-limiting'
    ? reader.say('sites-limiting', { site, when: relativeTime(fault.retryAt) })
    : reader.say(KEYS[fault.code], { site });
}
