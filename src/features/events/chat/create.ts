import { PermissionFlagsBits } from 'discord.js';
import { organiser } from '../../../discord/games/organisers.js';
import { obstacleValues } from '../../../discord/games/refusals.js';
import { timeOption, VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { channelLink } from '../../../discord/kit/markup.js';
import type { ChosenRole } from '../../../discord/kit/options.js';
import { choice, flag, integer, required, role, shortText, text } from '../../../discord/kit/options.js';
import { whyCannotHostThreads } from '../../../discord/kit/posting.js';
import { readMoment } from '../../../text/moment.js';
import { partsOf, SITE_RATINGS } from '../../accounts/site-ratings.js';
import type { Edge } from '../../edge-parts.js';
import { whyNotGiven } from '../../roles/chat/naming.js';
import { type ClubEvent, FORMATS, REPEATS } from '../event.js';
import type { Organising } from '../organising.js';
import { TERM_LIMITS, termsOf } from '../terms.js';
import { creationFaultText, eventRefusalText } from './views/answers.js';
import { cardMessage } from './views/card.js';
import type { EpochOf } from './views/phrases.js';

interface Needs extends Edge<'settings' | 'arbiters' | 'channels' | 'venues' | 'roles' | 'sites' | 'now'> {
  readonly organising: Organising;
  /** Records the card that `post` answers with, before the poll can post another. */
  readonly postCard: (event: ClubEvent, post: () => Promise<string>) => Promise<void>;
  readonly epochOf: EpochOf;
}

const LONGEST_NAME = 50;
const HIGHEST_RATING = 4000;

const OPTIONS = {
  name: required(shortText('event-name-option', LONGEST_NAME)),
  format: required(choice('event-format-option', FORMATS)),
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
  repeat: choice('event-repeat-option', REPEATS),
  'min-rating': integer('event-min-rating-option', 0, HIGHEST_RATING),
  'max-rating': integer('event-max-rating-option', 0, HIGHEST_RATING),
  rating: choice('event-rating-option', SITE_RATINGS),
  role: role('event-role-option'),
  prize: role('event-prize-option'),
};

export function createCommand(needs: Needs): Command {
  const { organising, postCard, settings, arbiters, epochOf, now } = needs;

  return command({
    name: 'event create',
    description: 'event-create-command',
    guard: 'by-time',
    requires: organiser(settings),
    options: OPTIONS,
    async run(context, given) {
      const { reader, guildId, channelId, member, reply } = context;
      const { name } = given;
      if (!name) return reply.tell(reader.say('event-needs-name'));
      const forbidden =
        (await whyNotHere(needs, context)) ??
        (given.role && whyNotNotified(context, given.role)) ??
        (given.prize && (await whyNotGiven(needs, context, given.prize.id)));
      if (forbidden) return reply.tell(forbidden);
      const site = given.rating && partsOf(given.rating).site;
      if (site && !needs.sites.of(site).isOn) return reply.tell(reader.say('sites-off', { site }));

      const zone = await zoneForMoments(settings, context, given.zone);
      if (!zone.ok) return reply.tell(zone.refusal);
      const start = given.start === undefined ? undefined : await readMoment(given.start, zone.value, now());
      if (start && !start.ok) return reply.tell(creationFaultText(reader, start.refusal));
      const terms = termsOf(given, start?.value);
      if (!terms.ok) return reply.tell(creationFaultText(reader, terms.refusal));

      const wanted = {
        guildId,
        channelId,
        name,
        organiser: member,
        startsAt: start?.value.at,
        terms: { ...terms.value, roleId: given.role?.id, prizeRoleId: given.prize?.id },
      };
      const made = await organising.create(context, wanted, await arbiters.includes(context));
      if (!made.ok) return reply.tell(eventRefusalText(reader, wanted, made.refusal));
      const event = made.value;
      await postCard(event, () =>
        reply.post(cardMessage(reader, { event, entrants: [], pairings: [] }, epochOf)),
      );
    },
  });
}

async function whyNotHere({ channels, venues }: Needs, invocation: Invocation): Promise<string | undefined> {
  const kept = await venues.whyNotThisChannel(invocation);
  if (kept) return invocation.reader.say('event-kept-to-channel', { channel: channelLink(kept.channelId) });
  const obstacle = await whyCannotHostThreads(channels, invocation);
  if (obstacle === 'not-in-this-kind') return channels.reader.say('event-no-threads-here');
  return obstacle && channels.reader.say('event-cannot-post', obstacleValues(channels.reader, obstacle));
}

/** The bot is no way round who may notify a role. */
function whyNotNotified(
  { reader, interaction, guildId }: Invocation,
  { id, isMentionable }: ChosenRole,
): string | undefined {
  const { MentionEveryone } = PermissionFlagsBits;
  if (id === guildId) return reader.say('event-not-everyone');
  if (isMentionable) return undefined;
  if (!interaction.memberPermissions?.has(MentionEveryone)) return reader.say('event-may-not-mention');
  return interaction.appPermissions.has(MentionEveryone) ? undefined : reader.say('event-cannot-notify-role');
}
