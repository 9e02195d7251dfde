import { type Command, command } from '../../../discord/kit/command.js';
import { boldName, lines } from '../../../discord/kit/markup.js';
import { choice, member, type Option, shortText } from '../../../discord/kit/options.js';
import { ok } from '../../../support/result.js';
import { sentences } from '../../../text/phrases.js';
import { SITE_RATINGS } from '../../accounts/site-ratings.js';
import type { Editing } from '../editing.js';
import { OPEN_FORMATS, REPEATS } from '../event.js';
import type { EventChoice } from './choice.js';
import {
  LONGEST_NAME,
  roleIdOf,
  startIn,
  TERM_OPTIONS,
  type TermNeeds,
  whyNotOffered,
} from './term-options.js';
import { summaryText } from './views/card.js';
import { editRefusalText } from './views/edits.js';
import type { EpochOf } from './views/phrases.js';
import { codeText } from './views/team-answers.js';

interface Needs extends TermNeeds {
  readonly editing: Editing;
  readonly choice: EventChoice;
  readonly epochOf: EpochOf;
}

/** What is left out stays as it is, so they cannot be described by their defaults. */
const REDESCRIBED = Object.fromEntries(
  (Object.entries(TERM_OPTIONS) as [keyof typeof TERM_OPTIONS, Option<unknown>][]).map(([name, option]) => [
    name,
    {
      ...option,
      definition: { ...option.definition, description: `edit-${name}-option` },
    } satisfies Option<unknown>,
  ]),
) as unknown as typeof TERM_OPTIONS;

export function editCommand(needs: Needs): Command {
  const { editing, choice: events, epochOf } = needs;
  return command({
    name: 'event edit',
    description: 'edit-command',
    guard: 'by-time',
    options: {
      name: shortText('event-name-option', LONGEST_NAME),
      organiser: member('edit-organiser-option'),
      format: choice('event-format-option', OPEN_FORMATS),
      ...REDESCRIBED,
      repeat: choice('edit-repeat-option', [...REPEATS, 'never']),
      rating: choice('edit-rating-option', [...SITE_RATINGS, 'server']),
      event: events.option(),
    },
    async run(context, { name, organiser, start: typedStart, zone, event: named, ...given }) {
      const { reader, reply } = context;
      const governed = await events.governed(context, named, { in: 'unfinished' });
      if (!governed) return;
      const { event, ruler } = governed;
      if (name === '') return reply.tell(reader.say('event-needs-name'));
      if (organiser?.isBot) return reply.tell(reader.say('edit-not-a-bot'));
      if (zone !== undefined && typedStart === undefined)
        return reply.tell(reader.say('edit-zone-needs-start'));
      const terms = { ...given, prize: roleIdOf(context, given.prize), for: roleIdOf(context, given.for) };
      const forbidden = await whyNotOffered(needs, context, terms);
      if (forbidden) return reply.tell(forbidden);
      const start = /^\s*none\s*$/i.test(typedStart ?? '')
        ? ok(null)
        : await startIn(needs, context, { start: typedStart, zone });
      if (!start.ok) return reply.tell(start.refusal);

      const done = await editing.edit(context, event, ruler, { name, organiser, start: start.value, terms });
      if (!done.ok)
        return reply.tell(
          lines(
            editRefusalText(reader, event, done.refusal),
            done.refusal.code === 'nothing-changed' && codeText(reader, event),
          ),
        );
      const after = done.value;
      const isNarrowed = [terms.for, terms['min-rating'], terms['max-rating']].some(Boolean);
      const keepsDates =
        start.value && after.terms.repeat && after.terms.repeat.firstStart !== start.value.at;
      await reply.confirm(
        lines(
          sentences(
            reader.say('edit-done', { event: boldName(after) }),
            after.organiser.id !== event.organiser.id &&
              reader.say('edit-handed-over', { organiser: boldName(after.organiser) }),
            isNarrowed && reader.say('edit-entrants-stay'),
            keepsDates && reader.say('edit-series-keeps-dates'),
          ),
          summaryText(reader, after, epochOf),
        ),
      );
    },
  });
}
