import { PermissionFlagsBits } from 'discord.js';
import { organiser } from '../../../discord/games/organisers.js';
import { obstacleValues } from '../../../discord/games/refusals.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import { boldName, channelLink } from '../../../discord/kit/markup.js';
import type { ChosenRole } from '../../../discord/kit/options.js';
import { choice, cleanName, required, role, shortText, text } from '../../../discord/kit/options.js';
import { whyCannotHostThreads } from '../../../discord/kit/posting.js';
import { SITE_RATINGS } from '../../accounts/site-ratings.js';
import type { Edge } from '../../edge-parts.js';
import { type ClubEvent, FORMATS, REPEATS, type Team } from '../event.js';
import type { EventStore } from '../event-store.js';
import { type Invitations, newCode } from '../invitations.js';
import type { Organising } from '../organising.js';
import { toldApart } from '../teams.js';
import { termsOf } from '../terms.js';
import {
  LONGEST_NAME,
  roleIdOf,
  startIn,
  TERM_OPTIONS,
  type TermNeeds,
  whyNotOffered,
} from './term-options.js';
import { creationFaultText, eventRefusalText } from './views/answers.js';
import { cardMessage } from './views/card.js';
import type { EpochOf } from './views/phrases.js';
import { codeText } from './views/team-answers.js';

interface Needs extends TermNeeds, Edge<'arbiters' | 'channels' | 'venues'> {
  readonly organising: Organising;
  readonly invitations: Invitations;
  readonly store: EventStore;
  /** Records the card that `post` answers with, before the poll can post another. */
  readonly postCard: (event: ClubEvent, post: () => Promise<string>) => Promise<void>;
  readonly epochOf: EpochOf;
}

const OPTIONS = {
  name: required(shortText('event-name-option', LONGEST_NAME)),
  format: required(choice('event-format-option', FORMATS)),
  ...TERM_OPTIONS,
  team: role('event-team-option'),
  rival: role('event-rival-option'),
  repeat: choice('event-repeat-option', REPEATS),
  rating: choice('event-rating-option', SITE_RATINGS),
  role: role('event-role-option'),
};

export function createCommand(needs: Needs): Command {
  const { organising, store, postCard, settings, arbiters, epochOf } = needs;

  return command({
    name: 'event create',
    description: 'event-create-command',
    guard: 'by-time',
    requires: organiser(settings),
    options: OPTIONS,
    async run(context, given) {
      const { reader, guildId, channelId, member, reply } = context;
      const { name, format } = given;
      if (!name) return reply.tell(reader.say('event-needs-name'));
      const asked = {
        ...given,
        role: given.role?.id,
        prize: given.prize?.id,
        for: roleIdOf(context, given.for),
        team: roleIdOf(context, given.team),
        rival: roleIdOf(context, given.rival),
      };
      const forbidden =
        (await whyNotHere(needs, context)) ??
        (given.role && whyNotNotified(context, given.role)) ??
        (await whyNotOffered(needs, context, asked));
      if (forbidden) return reply.tell(forbidden);
      const start = await startIn(needs, context, given);
      if (!start.ok) return reply.tell(start.refusal);
      const terms = termsOf(asked, start.value);
      if (!terms.ok) return reply.tell(creationFaultText(reader, terms.refusal));

      const [first, second] = [sideOf(context, given.team), sideOf(context, given.rival)];
      const sides = given.rival ? [first, { ...second, name: toldApart(second.name, first.name) }] : [first];
      const host = {
        userId: member.id,
        name: member.name,
        handle: context.interaction.user.username,
        rating: 0,
      };
      const wanted = {
        guildId,
        channelId,
        name,
        organiser: member,
        startsAt: start.value?.at,
        terms: terms.value,
        teams: format === 'match' ? sides : [],
        code: terms.value.isBetweenServers ? newCode() : undefined,
        host: format === 'simul' ? host : undefined,
      };
      const made = await organising.create(context, wanted, await arbiters.includes(context));
      if (!made.ok) return reply.tell(eventRefusalText(reader, { name }, made.refusal));
      const event = made.value;
      await postCard(event, async () => reply.post(cardMessage(reader, await store.stateOf(event), epochOf)));
      // In private, since whoever has it chooses the opponent.
      if (event.code) await reply.confirm(codeText(reader, event)!);
    },
  });
}

/** The card is posted by the process that runs the match, which may be another. */
export function acceptCommand(needs: Needs): Command {
  const { invitations, settings, arbiters } = needs;
  return command({
    name: 'event accept',
    description: 'team-accept-command',
    guard: 'by-time',
    requires: organiser(settings),
    options: { code: required(text('team-code-option')), team: role('team-accept-team-option') },
    async run(context, { code, team }) {
      const { reader, guildId, channelId, reply } = context;
      const forbidden = await whyNotHere(needs, context);
      if (forbidden) return reply.tell(forbidden);
      const isArbiter = await arbiters.includes(context);
      const done = await invitations.accept(context, code, {
        guildId,
        channelId,
        team: sideOf(context, team),
        isArbiter,
      });
      await (done.ok
        ? reply.confirm(reader.say('team-you-accepted', { event: boldName(done.value) }))
        : reply.tell(eventRefusalText(reader, { name: '' }, done.refusal)));
    },
  });
}

/** A side with no role has the server's name. */
function sideOf(invocation: Invocation, chosen: ChosenRole | undefined): Pick<Team, 'name' | 'roleId'> {
  const roleId = roleIdOf(invocation, chosen) ?? undefined;
  return { roleId, name: roleId ? chosen!.name : cleanName(invocation.interaction.guild?.name) || '?' };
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
