import { REASON_OPTION as reason, reasonAsked } from '../../../discord/games/arbiters.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import { flag, member, required } from '../../../discord/kit/options.js';
import type { Result } from '../../../support/result.js';
import type { Reader } from '../../../text/reader.js';
import type { Runner } from '../../../work/runner.js';
import { type ClubEvent, isOver } from '../event.js';
import type { OrganiserRefusal, Organising } from '../organising.js';
import type { RulingRefusal, StandingsRulings } from '../rulings.js';
import type { EventChoice } from './choice.js';
import { cancelQuestion, eventRefusalText, removalText } from './views/answers.js';
import { CANCEL_EVENT } from './views/ids.js';

interface Needs {
  readonly organising: Organising;
  readonly rulings: StandingsRulings;
  readonly choice: EventChoice;
  readonly openings: Runner<number>;
}

export function organiserCommands({ organising, rulings, choice, openings }: Needs): Handlers {
  const options = { event: choice.option() };
  const cancelled = (reader: Reader, event: ClubEvent): string =>
    reader.say('event-cancelled', { event: boldName(event) });

  return {
    commands: [
      command({
        name: 'event start',
        description: 'event-start-command',
        guard: 'by-time',
        options,
        async run(context, given) {
          const { event } = (await choice.governed(context, given.event, { in: 'unfinished' })) ?? {};
          if (!event) return;
          const name = boldName(event);
          const texts = {
            event: context.reader.say('event-starts-now', { name }),
            round: context.reader.say('event-next-round-starts', { name }),
            games: context.reader.say('event-opening-games-now', { name }),
          };
          openings.reset(event.id);
          await answer(context, event, await organising.start(context, event), (what) => texts[what]);
        },
      }),
      command({
        name: 'event cancel',
        description: 'event-cancel-command',
        options: { ...options, reason, confirm: flag('event-cancel-confirm-option') },
        async run(context, given) {
          const governed = await choice.governed(context, given.event, { in: 'unfinished' });
          if (!governed) return;
          const { event } = governed;
          if (!given.confirm && !isOver(event))
            return context.reply.tell(cancelQuestion(context.reader, event, given.reason));
          await answer(context, event, await organising.cancel(context, governed, given.reason), () =>
            cancelled(context.reader, event),
          );
        },
      }),
      command({
        name: 'event remove',
        description: 'event-remove-command',
        options: {
          player: required(member('event-remove-player-option')),
          reason,
          undo: flag('event-remove-undo-option'),
          ...options,
        },
        async run(context, { player, undo = false, ...given }) {
          const governed = await choice.governed(context, given.event, { in: 'entry', of: player.id });
          if (!governed) return;
          const { event, ruler } = governed;
          const removal = { subjectId: player.id, isUndone: undo, ruler, reason: given.reason };
          await answer(context, event, await rulings.remove(context, event, removal), () =>
            removalText(context.reader, event, player, undo),
          );
        },
      }),
    ],
    controls: [
      control(CANCEL_EVENT, async (context, given) => {
        const governed = await choice.governed(context, given.event, { in: 'unfinished' });
        if (!governed) return;
        const { event } = governed;
        const done = await organising.cancel(context, governed, reasonAsked(context));
        await (done.ok
          ? context.reply.update(cancelled(context.reader, event))
          : context.reply.tell(eventRefusalText(context.reader, event, done.refusal)));
      }),
    ],
  };
}

function answer<Value>(
  { reader, reply }: Context,
  event: ClubEvent,
  done: Result<Value, OrganiserRefusal | RulingRefusal>,
  textOf: (value: Value) => string,
): Promise<void> {
  return done.ok
    ? reply.confirm(textOf(done.value))
    : reply.tell(eventRefusalText(reader, event, done.refusal));
}
