import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { flag, integer } from '../../../discord/kit/options.js';
import type { Entries } from '../entries.js';
import { TERM_LIMITS } from '../terms.js';
import type { EventChoice, Interest } from './choice.js';
import { byeAnswer, eventRefusalText, joinedText, withdrawnText } from './views/answers.js';
import { ENTRY } from './views/ids.js';

export function entryCommands(entries: Entries, choice: EventChoice): Handlers {
  async function take(
    step: 'join' | 'withdraw',
    context: Context,
    named: string | number | undefined,
  ): Promise<void> {
    const interest: Interest =
      step === 'join' ? { in: 'unfinished' } : { in: 'entry', of: context.member.id };
    const event = await choice.chosen(context, named, interest, ({ id }) => ENTRY.make({ event: id, step }));
    if (!event) return;
    const done =
      step === 'join'
        ? await entries.join(context, event, context.interaction.user.username)
        : await entries.withdraw(context, event);
    if (!done.ok) return context.reply.tell(eventRefusalText(context.reader, event, done.refusal));
    await context.reply.confirm(
      typeof done.value === 'string'
        ? joinedText(context.reader, event, done.value)
        : withdrawnText(context.reader, event, done.value),
    );
  }

  const options = { event: choice.option() };
  return {
    commands: [
      command({
        name: 'event join',
        description: 'event-join-command',
        options,
        run: (context, { event }) => take('join', context, event),
      }),
      command({
        name: 'event withdraw',
        description: 'event-withdraw-command',
        options,
        run: (context, { event }) => take('withdraw', context, event),
      }),
      command({
        name: 'event bye',
        description: 'event-bye-command',
        guard: 'by-time',
        options: {
          round: integer('event-bye-round-option', 1, TERM_LIMITS.rounds),
          cancel: flag('event-bye-cancel-option'),
          ...options,
        },
        async run(context, { round, cancel = false, event: named }) {
          const event = await choice.chosen(context, named, { in: 'entry', of: context.member.id });
          if (!event) return;
          const done = await entries.bye(context, event, { round, isCancelled: cancel });
          await (done.ok
            ? context.reply.confirm(byeAnswer(context.reader, event, done.value))
            : context.reply.tell(eventRefusalText(context.reader, event, done.refusal)));
        },
      }),
    ],
    controls: [control(ENTRY, (context, { event, step }) => take(step, context, event))],
  };
}
