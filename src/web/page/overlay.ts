import type { FinalClose } from '../protocol.js';
import { announce } from './announce.js';
import { part, richText, setText } from './dom.js';

export type OverlayReason = FinalClose | 'no-link' | 'connecting' | 'unreachable';

export type OverlayWords = Record<OverlayReason, readonly [heading: string, advice: string]>;

export const OVERLAY_WORDS: OverlayWords = {
  connecting: ['Opening the board…', ''],
  unreachable: [
    'Rookery is not answering',
    'This page keeps trying. Meanwhile you can play with `/move` in Discord.',
  ],
  'no-link': ['This page needs a link', 'Use `/live` in Discord to get a link to a game.'],
  'bad-link': [
    'This link does not work',
    'Part of it may be missing. Use `/live` in Discord to get a new one.',
  ],
  expired: ['This link has expired', 'Use `/live` in Discord to get a new one.'],
  revoked: [
    'This link has been withdrawn',
    'A newer link replaces an older one. Open that, or use `/live` in Discord.',
  ],
  hidden: [
    'This game is closed to you',
    'It was deleted, or you can no longer see its channel. Use `/live` in Discord for another.',
  ],
  displaced: [
    'This link is open in too many tabs',
    'Reload to play here, or use `/live` in Discord for a new link.',
  ],
};

/** Shows why there is no game on the page, in place of one. */
export function showOverlay(reason: OverlayReason, words = OVERLAY_WORDS): void {
  const [heading, advice] = words[reason];
  const title = part('#overlay h1');
  if (!part('#overlay').hidden && title.textContent === heading) return;
  part('#game').hidden = true;
  part('#overlay').hidden = false;
  setText(title, heading);
  part('#overlay p').replaceChildren(...richText(advice));
  document.title = `${heading} · Rookery`;
  if (!advice) return;
  title.focus();
  announce(advice);
}

export function hideOverlay(): void {
  part('#overlay').hidden = true;
  part('#game').hidden = false;
}
