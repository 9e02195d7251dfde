import { PermissionFlagsBits } from 'discord.js';
import type { Arbiters } from '../../../discord/games/arbiters.js';
import { obstacleText } from '../../../discord/games/refusals.js';
import { timeOption, VARIANT_OPTION } from '../../../discord/games/start-options.js';
import { zoneForMoments, zoneOption } from '../../../discord/games/zone-option.js';
import type { Channels } from '../../../discord/kit/channels.js';
import { type Command, command } from '../../../discord/kit/command.js';
import type { Invocation } from '../../../discord/kit/invocation.js';
import {
  type ChosenRole,
  choice,
  flag,
  integer,
  required,
  role,
  shortText,
  text,
} from '../../../discord/kit/options.js';
import { whyCannotHostThreads } from '../../../discord/kit/posting.js';
import type { Settings } from '../../../service/settings.js';
import type { Now } from '../../../support/time.js';
import { readMoment } from '../../../text/moment.js';
import type { ClubEvent } from '../event.js';
import { FORMATS, REPEATS } from '../event.js';
import type { Organising } from '../organising.js';
import { TERM_LIMITS, termsOf } from '../terms.js';
import { creationFaultText, eventRefusalText } from '../views/answers.js';
import { cardMessage } from '../views/card.js';
import type { EpochOf } from '../views/phrases.js';

interface Needs {
  readonly organising: Organising;
  /** Records the card that `post` answers with, before the poll can post another. */
  readonly postCard: (event: ClubEvent, post: () => Promise<string>) => Promise<void>;
  readonly settings: Settings;
  readonly arbiters: Arbiters;
  readonly channels: Channels;
  readonly epochOf: EpochOf;
  readonly now: Now;
}

const LONGEST_NAME = 50;
const HIGHEST_RATING = 4000;

const OPTIONS = {
  name: required(shortText('What it is called', LONGEST_NAME)),
  format: required(choice('How players are paired', FORMATS)),
  time: timeOption('The clock, such as 10+5 (the default; 5+3 in an arena) or 3d'),
  rounds: integer("A Swiss's rounds (by the number of players if left out)", 1, TERM_LIMITS.rounds),
  minutes: integer("An arena's length (60 if left out)", 1, TERM_LIMITS.minutes),
  start: text('Such as "in 2 hours" or "friday 7pm Berlin" (if left out, you start it)'),
  every: text('Begin a round this often, such as 7d'),
  pause: text("The wait after a round's last game, such as 0s or 2m (1m if left out)"),
  variant: VARIANT_OPTION,
  rated: flag('Whether its games are rated (yes if left out)'),
  double: flag('In a round robin or a knockout, two games a pair, one with each colour'),
  away: flag('With days a move, whether /away pauses its games (yes if left out)'),
  zone: zoneOption("The time zone of the start (the server's if left out)"),
  repeat: choice('Hold it again, with standings for the season', REPEATS),
  'min-rating': integer('The lowest rating that may join', 0, HIGHEST_RATING),
  'max-rating': integer('The highest rating that may join', 0, HIGHEST_RATING),
  role: role('A role to notify of it'),
};

export function createCommand({
  organising,
  postCard,
  settings,
  arbiters,
  channels,
  epochOf,
  now,
}: Needs): Command {
  return command({
    name: 'event create',
    description: 'Announce a tournament, which then runs itself',
    guard: 'by-time',
    options: OPTIONS,
    async run(context, given) {
      const { guildId, channelId, member, reply } = context;
      const { name } = given;
      if (!name) return reply.tell('Give the event a name.');
      const forbidden =
        (await whyNotHere(channels, context)) ?? (given.role && whyNotNotified(context, given.role));
      if (forbidden) return reply.tell(forbidden);

      const zone = await zoneForMoments(settings, context, given.zone);
      if (!zone.ok) return reply.tell(zone.refusal);
      const start = given.start === undefined ? undefined : await readMoment(given.start, zone.value, now());
      if (start && !start.ok) return reply.tell(creationFaultText(start.refusal));
      const terms = termsOf(given, start?.value);
      if (!terms.ok) return reply.tell(creationFaultText(terms.refusal));

      const wanted = {
        guildId,
        channelId,
        name,
        organiser: member,
        startsAt: start?.value.at,
        terms: { ...terms.value, roleId: given.role?.id },
      };
      const made = await organising.create(context, wanted, await arbiters.includes(context));
      if (!made.ok) return reply.tell(eventRefusalText(wanted, made.refusal));
      const event = made.value;
      await postCard(event, () => reply.post(cardMessage({ event, entrants: [], pairings: [] }, epochOf)));
    },
  });
}

async function whyNotHere(channels: Channels, invocation: Invocation): Promise<string | undefined> {
  const obstacle = await whyCannotHostThreads(channels, invocation);
  if (obstacle === 'not-in-this-kind')
    return 'Each game of an event has a thread, and this kind of channel holds none. Make it in a text channel.';
  return (
    obstacle &&
    `An event needs me to post and to open threads by myself, and ${obstacleText(obstacle, 'here')}, or use another channel.`
  );
}

/** The bot is no way round who may notify a role. */
function whyNotNotified(
  { interaction, guildId }: Invocation,
  { id, isMentionable }: ChosenRole,
): string | undefined {
  const { MentionEveryone } = PermissionFlagsBits;
  if (id === guildId) return 'I do not notify everyone. Choose a role that members have taken for this.';
  if (isMentionable) return undefined;
  if (!interaction.memberPermissions?.has(MentionEveryone))
    return 'You may not mention that role yourself, so I will not do it for you. Choose one that anyone can mention.';
  return interaction.appPermissions.has(MentionEveryone)
    ? undefined
    : 'I cannot notify that role. In its settings, allow anyone to mention it.';
}
