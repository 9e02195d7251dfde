// What the text columns of a game may hold. A row that says anything else is an error, and is never guessed at.

import { z } from 'zod';
import { COLORS, type Color } from '../chess/color.js';
import { restoreMove, storeMoves } from '../chess/notation/stored-history.js';
import { VARIANTS } from '../chess/variant.js';
import type { Notice } from '../game/action.js';
import type { Line } from '../game/conditional-lines.js';
import type { EventTag, Offer } from '../game/game.js';
import { REASONS } from '../game/outcome.js';

export const COLOR = z.enum(COLORS);
export const VARIANT = z.enum(VARIANTS);
export const REASON = z.enum(REASONS);

const OFFER_KIND = z.enum(['draw', 'takeback']);
const MODERATOR = z.object({ id: z.string(), name: z.string() });

const OFFERS = z.array(z.object({ kind: OFFER_KIND, by: COLOR, declined: z.boolean() }));

const NOTICE = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('start'), isPaired: z.boolean().optional() }),
  z.object({
    kind: z.enum(['reminder', 'resumed', 'restored', 'displaced', 'revived', 'unpaused']),
  }),
  z.object({ kind: z.literal('move'), by: COLOR, conditional: z.number().optional() }),
  z.object({ kind: z.enum(['taken-back', 'berserk', 'away', 'back']), by: COLOR }),
  z.object({ kind: z.literal('gave'), by: COLOR, extra: z.number() }),
  z.object({ kind: z.enum(['offer', 'declined']), by: COLOR, offer: OFFER_KIND }),
  z.object({ kind: z.literal('end'), by: COLOR.optional(), moderator: MODERATOR.optional() }),
  z.object({ kind: z.literal('corrected'), moderator: MODERATOR }),
  z.object({ kind: z.literal('extended'), moderator: MODERATOR, extra: z.number() }),
]);

const EVENT_TAG = z.object({
  name: z.string(),
  round: z.string().optional(),
  board: z.number().optional(),
  isDecider: z.boolean().optional(),
  forbidsAway: z.boolean().optional(),
  teams: z.record(COLOR, z.string()).optional(),
  simulHost: COLOR.optional(),
  extraTime: z.partialRecord(COLOR, z.number()).optional(),
});

export function parseEventTag(json: string): EventTag {
  return EVENT_TAG.parse(JSON.parse(json));
}

/** Separated by a space. */
export function parseColors(text: string): Color[] {
  return text === '' ? [] : text.split(' ').map((word) => COLOR.parse(word));
}

export function parseLines(text: string | null): Line[] {
  return text?.split(',').map((line) => line.split(' ').map(restoreMove)) ?? [];
}

export function storeLines(lines: readonly Line[]): string | null {
  return lines.map(storeMoves).join(',') || null;
}

export function parseOffers(json: string): Offer[] {
  return OFFERS.parse(JSON.parse(json));
}

export function parseNotice(json: string): Notice {
  return NOTICE.parse(JSON.parse(json));
}
