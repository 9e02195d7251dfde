import type { Phrase } from '../../text/reader.js';
import type { FinalClose } from '../protocol.js';
import { announce } from './announce.js';
import { part, richText, setText } from './dom.js';
import { reader } from './reader.js';

export type OverlayReason = FinalClose | 'no-link' | 'connecting' | 'unreachable';

export type OverlayWords = Record<OverlayReason, readonly [heading: Phrase, advice?: Phrase]>;

export const OVERLAY_WORDS: OverlayWords = {
  connecting: ['page-label-opening-board'],
  unreachable: ['page-not-answering', 'page-not-answering-advice'],
  'no-link': ['page-needs-link', 'page-needs-link-advice'],
  'bad-link': ['page-bad-link', 'page-bad-link-advice'],
  expired: ['page-link-expired', 'page-link-expired-advice'],
  revoked: ['page-link-withdrawn', 'page-link-withdrawn-advice'],
  hidden: ['page-game-closed', 'page-game-closed-advice'],
  displaced: ['page-too-many-tabs', 'page-too-many-tabs-advice'],
};

/** Shows why there is no game on the page, in place of one. */
export function showOverlay(reason: OverlayReason, words = OVERLAY_WORDS): void {
  const [heading = '', advice = ''] = words[reason].map((phrase) => phrase && reader.say(phrase));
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
