import { type ByColor, byColor, type Color } from '../../chess/color.js';
import type { Variant } from '../../chess/variant.js';
import type { Player } from '../../game/seat.js';
import type { TimeControl } from '../../game/time-control.js';
import { DAY, MINUTE } from '../../support/time.js';
import type { BoardResult } from '../../tournament/board-result.js';
import type { Bye } from '../../tournament/tournament.js';
import type { SiteRatingName } from '../accounts/site-ratings.js';

/** Those in which everyone plays for themselves, so that one can become another. */
export const OPEN_FORMATS = ['swiss', 'round-robin', 'knockout', 'arena'] as const;
export const FORMATS = [...OPEN_FORMATS, 'match', 'league', 'simul'] as const;
/** Only a match between two servers has a `rival`. */
export const OUTLETS = ['host', 'rival'] as const;
export const REPEATS = ['weekly', 'monthly'] as const;
export const PHASES = ['open', 'check-in', 'running', 'finished', 'cancelled'] as const;
export const ENDINGS = [
  'too-few',
  'too-few-teams',
  'no-legal-pairing',
  'by-organiser',
  'place-gone',
] as const;
/** One who has `entered` has still to check in. One who is `withdrawn` may return, and one who is `removed` may not. */
export const STATUSES = ['entered', 'ready', 'withdrawn', 'removed'] as const;
export const RULERS = ['organiser', 'arbiter'] as const;
export const TROUBLES = ['view', 'post', 'thread', 'thread-limit', 'thread-wait', 'board', 'other'] as const;

/** A reserve who was `asked` and has let their turn pass is `silent`, and may still take a seat that is free. */
export const ANSWERS = ['out', 'asked', 'silent', 'in'] as const;
export const REMINDERS = ['nudge', 'last-call', 'soon', 'due', 'overdue'] as const;
/** A player is `left-waiting` when their opponent gives the seat up, and nothing that came before then binds anyone. */
export const EFFORTS = ['proposed', 'accepted', 'ready', 'left-waiting', ...REMINDERS] as const;

export type FormatName = (typeof FORMATS)[number];
export type OutletName = (typeof OUTLETS)[number];
export type Reminder = (typeof REMINDERS)[number];
export type Phase = (typeof PHASES)[number];
export type Ruler = (typeof RULERS)[number];
export type Ending = (typeof ENDINGS)[number];
/** Why a game cannot be opened. Only `thread-wait`, for Discord's rate limit, passes by itself. */
export type Trouble = (typeof TROUBLES)[number];

/** What the organiser chose. Lengths are in milliseconds. */
export interface EventTerms {
  readonly format: FormatName;
  readonly time: TimeControl;
  readonly variant: Variant;
  readonly isRated: boolean;
  /** A Swiss's, if it was given. */
  readonly rounds?: number | undefined;
  /** An arena's. */
  readonly length?: number | undefined;
  /** Opponents play a game with each colour. */
  readonly isDouble: boolean;
  readonly forbidsAway?: boolean | undefined;
  readonly every?: number | undefined;
  /** The two players choose when in the round their game begins. */
  readonly agreesTimes?: boolean | undefined;
  /** A league's boards, or the most that a match has. */
  readonly boards?: number | undefined;
  readonly isBetweenServers?: boolean | undefined;
  /** A simul's: the host's side, and what each guest adds to the host's clock. */
  readonly hostColor?: Color | undefined;
  readonly extra?: number | undefined;
  /** Only its holders can join. */
  readonly forRoleId?: string | undefined;
  readonly pause: number;
  readonly minRating?: number | undefined;
  readonly maxRating?: number | undefined;
  /** It seeds and admits by this, and not by the server's own ratings. */
  readonly siteRating?: SiteRatingName | undefined;
  readonly roleId?: string | undefined;
  readonly prizeRoleId?: string | undefined;
  readonly repeat?: Repeat | undefined;
}

export interface Repeat {
  readonly interval: (typeof REPEATS)[number];
  /** Each edition keeps the first one's time of day in this zone. */
  readonly zone: string;
  readonly firstStart: number;
}

/** A channel in which an event is shown, with its own organiser and messages. */
export interface EventOutlet {
  readonly outlet: OutletName;
  readonly guildId: string;
  readonly channelId: string;
  readonly organiser: Player;
  readonly cardId: string | undefined;
  readonly standingsId: string | undefined;
  readonly isFinalShown: boolean;
}

/** A stored event at one of its outlets, with what the schema says of each field. */
export interface ClubEvent extends EventOutlet {
  readonly id: number;
  readonly name: string;
  readonly terms: EventTerms;
  /** The other server's outlet. Nothing of it may be shown at this one. */
  readonly facing: EventOutlet | undefined;
  readonly lostOutlet: OutletName | undefined;
  readonly code: string | undefined;
  /** Its own id, unless it is a later edition. */
  readonly seriesId: number;
  readonly emptyRuns: number;
  readonly createdAt: number;
  readonly phase: Phase;
  readonly ending: Ending | undefined;
  readonly startsAt: number | undefined;
  readonly rounds: number | undefined;
  readonly round: number;
  readonly roundAt: number | undefined;
  readonly endedAt: number | undefined;
  readonly countdown: { readonly from: number; readonly to: number } | undefined;
  readonly version: number;
  readonly trouble: Trouble | undefined;
  readonly troubleAt: OutletName;
}

export interface Team {
  readonly id: number;
  readonly name: string;
  readonly roleId: string | undefined;
  readonly outlet: OutletName;
  readonly captain: number | undefined;
  readonly seed: number | undefined;
}

export interface Availability {
  readonly round: number;
  readonly entrant: number;
  readonly answer: (typeof ANSWERS)[number];
  readonly givenAt: number;
}

export interface Effort {
  readonly id: number;
  readonly pairingId: number;
  readonly entrant: number | undefined;
  readonly kind: (typeof EFFORTS)[number];
  readonly time: number;
  readonly madeAt: number;
  readonly elapsed: number;
}

export interface Entrant {
  readonly id: number;
  readonly userId: string | undefined;
  readonly name: string;
  readonly handle: string;
  readonly rating: number;
  readonly status: (typeof STATUSES)[number];
  /** Who last removed them, or let them return. */
  readonly ruler: Ruler | undefined;
  readonly isInField: boolean;
  readonly place: number | undefined;
  readonly points: number | undefined;
  readonly teamId: number | undefined;
  readonly boardOrder: number | undefined;
}

/** `white` and `black` are entrants' ids. A bye has only `white`. */
export interface NewPairing {
  readonly round: number;
  readonly board: number | undefined;
  readonly white: number;
  readonly black?: number | undefined;
  readonly bye?: Bye | undefined;
  readonly leg?: number;
  readonly isDecider?: boolean;
}

export interface Pairing extends NewPairing {
  readonly id: number;
  readonly eventId: number;
  readonly leg: number;
  readonly isDecider: boolean;
  readonly pairedAt: number;
  readonly threads: Readonly<Record<OutletName, string | undefined>>;
  /** It has no game, and none is owed: it waits for a reserve, or for its players to be ready. */
  readonly isHeld: boolean;
  readonly calledAt: number | undefined;
  readonly gameId: number | undefined;
  readonly result: BoardResult | undefined;
  /** Set if the result is a ruling. An organiser's may differ from the game's. */
  readonly ruler: Ruler | undefined;
  readonly plies: number;
  readonly berserk: readonly Color[];
  readonly endedAt: number | undefined;
}

/** All that there is to know of an event. Its standings and its next step are functions of this. */
export interface EventState {
  readonly event: ClubEvent;
  /** In the order of joining. */
  readonly entrants: readonly Entrant[];
  /** In the order of pairing. */
  readonly pairings: readonly Pairing[];
  /** In the order of making. */
  readonly teams: readonly Team[];
  readonly availability: readonly Availability[];
  /** In order, and only of the boards that have yet to begin. */
  readonly efforts: readonly Effort[];
}

export const UNFINISHED: readonly Phase[] = ['open', 'check-in', 'running'];

export function isOver({ phase }: ClubEvent): boolean {
  return !UNFINISHED.includes(phase);
}

/** An arena's time does not run while a game waits for a thread. Its countdown's `from` is then when that began. */
export function isStandingStill({ terms, trouble }: ClubEvent): boolean {
  return terms.format === 'arena' && trouble === 'thread-wait';
}

export function isYetToStart({ phase }: ClubEvent): boolean {
  return phase === 'open' || phase === 'check-in';
}

/** Its players are not waiting for their games, and do not look in every quarter hour. */
export function isSlow({ time, agreesTimes = false }: EventTerms): boolean {
  return time.kind === 'days' || agreesTimes;
}

export function hasTeams({ format }: Pick<EventTerms, 'format'>): boolean {
  return format === 'match' || format === 'league';
}

/** Two sides, with one score between them. */
export function isDuel({ format }: Pick<EventTerms, 'format'>): boolean {
  return format === 'match' || format === 'simul';
}

export function isOpenFormat(format: FormatName): format is (typeof OPEN_FORMATS)[number] {
  return OPEN_FORMATS.some((one) => one === format);
}

/** Whoever joins from then on needs no check-in. */
export function checkInOpensAt({
  startsAt,
  terms,
}: Pick<ClubEvent, 'startsAt' | 'terms'>): number | undefined {
  return startsAt === undefined ? undefined : startsAt - (isSlow(terms) ? DAY : 15 * MINUTE);
}

export function isIn(entrant: Entrant | undefined): entrant is Entrant {
  return entrant?.status === 'entered' || entrant?.status === 'ready';
}

/** Has a place in the event: one who leaves after the start keeps it. */
export function isListed(entrant: Entrant | undefined): boolean {
  return entrant?.isInField || isIn(entrant);
}

/** A simul's. */
export function isHost({ boardOrder }: Pick<Entrant, 'boardOrder'>): boolean {
  return boardOrder === 0;
}

export function isSeated({ white, black }: NewPairing, entrantId: number): boolean {
  return white === entrantId || black === entrantId;
}

/** The pairing is no bye. */
export function playersOf({ entrants }: EventState, pairing: Pairing): ByColor<Entrant> {
  return byColor((color) => entrants.find(({ id }) => id === pairing[color])!);
}

export function isUnfinished({ bye, result }: Pairing): boolean {
  return bye === undefined && result === undefined;
}

/** Those in the standings, by pairing number: a late entry takes its place by rating. */
export function fieldOf({ entrants }: EventState): Entrant[] {
  return entrants.filter(({ isInField }) => isInField).sort((a, b) => b.rating - a.rating || a.id - b.id);
}

export function activeOf(state: EventState): Entrant[] {
  return fieldOf(state).filter(({ status }) => status === 'ready');
}

/** What is said of an event is seen only where its channel is. */
export function whereHeld({ guildId, channelId }: ClubEvent): { guildId: string; placeId: string } {
  return { guildId, placeId: channelId };
}
