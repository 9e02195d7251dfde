import { REASON_OPTION as reason, reasonAsked } from '../../../discord/games/arbiters.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import { flag, member, required } from '../../../discord/kit/options.js';
import type { Result } from '../../../support/result.js';
import type { Runner } from '../../../work/runner.js';
import { type ClubEvent, isOver } from '../event.js';
import type { OrganiserRefusal, Organising } from '../organising.js';
import type { RulingRefusal, TableRulings } from '../rulings.js';
import { cancelQuestion, eventRefusalText, removalText } from '../views/answers.js';
import { CANCEL_EVENT } from '../views/ids.js';
import type { EventChoice } from './choice.js';

interface Needs {
  readonly organising: Organising;
  readonly rulings: TableRulings;
  readonly choice: EventChoice;
  readonly openings: Runner<number>;
}

export function organiserCommands({ organising, rulings, choice, openings }: Needs): Handlers {
  const options = { event: choice.option() };
  const cancelled = (event: ClubEvent): string => `${boldName(event)} is cancelled.`;

  return {
    commands: [
      command({
        name: 'event start',
        description: 'Start your event, or its next round, at once',
        guard: 'by-time',
        options,
        async run(context, given) {
          const { event } = (await choice.governed(context, given.event, { in: 'unfinished' })) ?? {};
          if (!event) return;
          const name = boldName(event);
          const texts = {
            event: `${name} starts now.`,
            round: `The next round of ${name} starts now.`,
            games: `I am opening the waiting games of ${name} now.`,
          };
          openings.reset(event.id);
          await answer(context, event, await organising.start(context, event.id), (what) => texts[what]);
        },
      }),
      command({
        name: 'event cancel',
        description: 'Call your event off',
        options: { ...options, reason, confirm: flag('Cancel at once, without being asked') },
        async run(context, given) {
          const { event } = (await choice.governed(context, given.event, { in: 'unfinished' })) ?? {};
          if (!event) return;
          if (!given.confirm && !isOver(event))
            return context.reply.tell(cancelQuestion(event, given.reason));
          await answer(context, event, await organising.cancel(context, event.id, given.reason), () =>
            cancelled(event),
          );
        },
      }),
      command({
        name: 'event remove',
        description: 'Take a player out of your event, and their place from them',
        options: {
          player: required(member('Whom to remove')),
          reason,
          undo: flag('Let them join again'),
          ...options,
        },
        async run(context, { player, undo = false, ...given }) {
          const governed = await choice.governed(context, given.event, { in: 'entry', of: player.id });
          if (!governed) return;
          const { event, ruler } = governed;
          const removal = { subjectId: player.id, isUndone: undo, ruler, reason: given.reason };
          await answer(context, event, await rulings.remove(context, event.id, removal), () =>
            removalText(event, player, undo),
          );
        },
      }),
    ],
    controls: [
      control(CANCEL_EVENT, async (context, given) => {
        const { event } = (await choice.governed(context, given.event, { in: 'unfinished' })) ?? {};
        if (!event) return;
        const done = await organising.cancel(context, event.id, reasonAsked(context));
        await (done.ok
          ? context.reply.update(cancelled(event))
          : context.reply.tell(eventRefusalText(event, done.refusal)));
      }),
    ],
  };
}

function answer<Value>(
  { reply }: Context,
  event: ClubEvent,
  done: Result<Value, OrganiserRefusal | RulingRefusal>,
  textOf: (value: Value) => string,
): Promise<void> {
  return done.ok ? reply.confirm(textOf(done.value)) : reply.tell(eventRefusalText(event, done.refusal));
}
