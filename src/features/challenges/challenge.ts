import { type Color } from '../../chess/color.js';
import { Position } from '../../chess/position.js';
import type { Variant } from '../../chess/variant.js';
import type { Player } from '../../game/seat.js';
import type { TimeControl } from '../../game/time-control.js';
import type { BanRefusal } from '../../service/bans.js';
import type { StartRefusal } from '../../service/game-service.js';
import type { UnaskedPosts } from '../../service/host.js';
import type { RateRefusal } from '../../support/refusals.js';
import type { OfferRefusal } from './values.js';

export interface ChallengeTerms {
  readonly id: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly challenger: Player;
  /** Null lets anyone accept. */
  readonly opponentId: string | null;
  /** The challenger's; null for random. */
  readonly color: Color | null;
  readonly variant: Variant;
  readonly start: Position;
  readonly timeControl: TimeControl;
  readonly rematchOf: number | null;
  readonly isRated: boolean;
}

export type AskedTerms = Omit<NewChallenge, 'id' | 'guildId' | 'channelId' | 'challenger'>;

export interface Challenge extends ChallengeTerms {
  readonly messageId: string | null;
  readonly expiresAt: number;
}

export type ChallengeAnswer = 'accept' | 'decline' | 'cancel';

export type ChallengeRefusal =
  | { readonly code: 'own-challenge' | 'not-invited' | 'not-the-challenger' | 'open-challenge' }
  | OfferRefusal
  | StartRefusal
  | BanRefusal
  | RateRefusal
  | { readonly code: 'challenge-stands'; readonly challenge: Challenge };

export interface NewChallenge extends ChallengeTerms {
  /** The start was drawn by lot, so another draw is still the same challenge. */
  readonly isStartDrawn?: boolean;
}

/** Why this member may not answer the challenge in this way, if they may not. */
export function whyNotAllowed(
  challenge: Challenge,
  memberId: string,
  answer: ChallengeAnswer,
): ChallengeRefusal | undefined {
  const isChallenger = challenge.challenger.id === memberId;
  if (answer === 'cancel') return isChallenger ? undefined : { code: 'not-the-challenger' };
  if (isChallenger) return { code: 'own-challenge' };
  if (challenge.opponentId === null) return answer === 'decline' ? { code: 'open-challenge' } : undefined;
  return challenge.opponentId === memberId ? undefined : { code: 'not-invited' };
}

/** How a challenge came to be closed. */
export interface Fate {
  readonly kind: 'accepted' | 'declined' | 'cancelled' | 'expired' | 'withdrawn';
  readonly by?: { readonly name: string };
  /** The game's channel, if it is not the challenge's. */
  readonly elsewhere?: string | undefined;
}

export function unaskedPosts({ timeControl }: Pick<AskedTerms, 'timeControl'>): UnaskedPosts {
  return timeControl.kind === 'none' ? undefined : 'clock';
}
