// The options that `/event create` and `/event edit` have in common, and their checks.

import { COLORS } from '../../../chess/color.js';
import { timeOption, VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { type ChosenRole, choice, flag, integer, role, text } from '../../../discord/kit/options.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { type Moment, readMoment } from '../../../text/moment.js';
import { partsOf } from '../../accounts/site-ratings.js';
import type { Edge } from '../../edge-parts.js';
import { whyNotGiven } from '../../roles/chat/naming.js';
import { TEAM_LIMITS } from '../teams.js';
import { type AskedTerms, TERM_LIMITS } from '../terms.js';
import { creationFaultText } from './views/answers.js';

export type TermNeeds = Edge<'settings' | 'roles' | 'sites' | 'now'>;

export const LONGEST_NAME = 50;

export const TERM_OPTIONS = {
  time: timeOption('event-time-option'),
  rounds: integer('event-rounds-option', 1, TERM_LIMITS.rounds),
  minutes: integer('event-minutes-option', 1, TERM_LIMITS.minutes),
  start: text('event-start-option'),
  every: text('event-every-option'),
  pause: text('event-pause-option'),
  variant: VARIANT_OPTION,
  rated: flag('event-rated-option'),
  double: flag('event-double-option'),
  away: flag('event-away-option'),
  zone: zoneOption('event-zone-option'),
  'min-rating': integer('event-min-rating-option', 0, TERM_LIMITS.rating),
  'max-rating': integer('event-max-rating-option', 0, TERM_LIMITS.rating),
  prize: role('event-prize-option'),
  for: role('event-for-option'),
  boards: integer('event-boards-option', 1, TEAM_LIMITS.boards),
  color: choice('event-color-option', COLORS),
  extra: text('event-extra-option'),
};

/** Null for `@everyone`, which is as good as no role. */
export function roleIdOf({ guildId }: Invocation, chosen: ChosenRole | undefined): string | null | undefined {
  return chosen?.id === guildId ? null : chosen?.id;
}

export async function whyNotOffered(
  needs: TermNeeds,
  invocation: Invocation,
  { prize, rating }: Pick<AskedTerms, 'prize' | 'rating'>,
): Promise<string | undefined> {
  const site = rating && rating !== 'server' && partsOf(rating).site;
  if (site && !needs.sites.of(site).isOn) return invocation.reader.say('sites-off', { site });
  return prize ? whyNotGiven(needs, invocation, prize) : undefined;
}

export async function startIn(
  { settings, now }: TermNeeds,
  invocation: Invocation,
  given: { start: string | undefined; zone: string | undefined },
): Promise<Result<Moment | undefined, string>> {
  const zone = await zoneForMoments(settings, invocation, given.zone);
  if (!zone.ok || given.start === undefined) return zone.ok ? ok(undefined) : zone;
  const start = await readMoment(given.start, zone.value, now());
  return start.ok ? start : refuse(creationFaultText(invocation.reader, start.refusal));
}
