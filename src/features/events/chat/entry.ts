import { naming } from '../../../discord/games/resolver.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import type { Context, Invocation } from '../../../discord/kit/invocation.js';
import { cleanName, flag, integer, matching, type Suggestion, text } from '../../../discord/kit/options.js';
import { rolesOf } from '../../../discord/kit/preconditions.js';
import type { Core } from '../../core-parts.js';
import type { Absentees } from '../absentees.js';
import type { Applicant, Entries } from '../entries.js';
import { type ClubEvent, hasTeams, type Team } from '../event.js';
import type { EventStore } from '../event-store.js';
import { isSameName, TEAM_LIMITS } from '../teams.js';
import type { EventChoice, Interest } from './choice.js';
import { byeAnswer, eventRefusalText, joinedText, withdrawnText } from './views/answers.js';
import { ABSENCE, ENTRY, JOIN_TEAM } from './views/ids.js';
import { giveUpQuestion, wordText } from './views/team-answers.js';
import { teamQuestion } from './views/teams.js';

interface Needs extends Core<'suggesting'> {
  readonly entries: Entries;
  readonly absentees: Absentees;
  readonly store: EventStore;
  readonly choice: EventChoice;
}

type Named = string | number | undefined;

const TO_JOIN = { in: 'unfinished' } as const;

export function applicantOf(invocation: Invocation): Applicant {
  return { handle: invocation.interaction.user.username, roleIds: rolesOf(invocation) };
}

export function entryCommands({ entries, absentees, store, choice, suggesting }: Needs): Handlers {
  const ownEntry = ({ member }: Context): Interest => ({ in: 'entry', of: member.id });
  const teamsAt = async (event: ClubEvent): Promise<Team[]> =>
    (await store.teamsOf(event)).filter(({ outlet }) => outlet === event.outlet);

  async function suggestTeams(invocation: Invocation, typed: string): Promise<Suggestion[]> {
    const found = await suggesting.run(invocation, async () => {
      const event = await choice.find(invocation, undefined, TO_JOIN, ({ terms }) => hasTeams(terms));
      return (await Promise.all((event.ok ? [event.value] : event.refusal).map(teamsAt))).flat();
    });
    return matching(
      typed,
      (found.ok ? found.value : []).map(({ name }) => ({ name, value: name })),
    );
  }

  /** `team` is a name as it was typed, or a button's number. */
  async function join(context: Context, named: Named, team?: string | number): Promise<void> {
    const { reader, reply } = context;
    const event = await choice.chosen(context, named, TO_JOIN, ({ id }) =>
      ENTRY.make({ event: id, step: 'join' }),
    );
    if (!event) return;
    const isMeant = ({ id, name, roleId }: Team): boolean =>
      typeof team === 'number'
        ? id === team
        : isSameName(name, cleanName(team)) || team!.trim() === `<@&${roleId}>`;
    const teamId = team === undefined ? undefined : ((await teamsAt(event)).find(isMeant)?.id ?? 0);
    const done = await entries.join(context, event, { ...applicantOf(context), teamId });
    if (done.ok) return reply.confirm(joinedText(reader, event, done.value));
    const { refusal } = done;
    if (refusal.code === 'which-team') return reply.tell(teamQuestion(reader, event, refusal.teams));
    const content = eventRefusalText(reader, event, refusal);
    if (refusal.code !== 'no-such-team') return reply.tell(content);
    await reply.refuse({ ...teamQuestion(reader, event, await teamsAt(event)), content });
  }

  async function withdraw(context: Context, named: Named, isSure = false): Promise<void> {
    const { reader, reply } = context;
    const event = await choice.chosen(context, named, ownEntry(context), ({ id }) =>
      ENTRY.make({ event: id, step: 'withdraw' }),
    );
    if (!event) return;
    const done = await entries.withdraw(context, event, isSure);
    if (done.ok) return reply.confirm(withdrawnText(reader, event, done.value));
    const content = eventRefusalText(reader, event, done.refusal);
    const leave = button(
      reader.say('agree-leave-button'),
      ENTRY.make({ event: event.id, step: 'leave' }),
      'danger',
    );
    await reply.tell(
      done.refusal.code === 'gives-game-up' ? { content, rows: buttonRows([leave]) } : content,
    );
  }

  async function sendWord(
    context: Context,
    event: ClubEvent,
    step: 'ask' | 'out' | 'in',
    round: number | undefined,
  ): Promise<void> {
    const { reader, reply } = context;
    const done = await (step === 'in'
      ? absentees.canPlay(context, event, round)
      : absentees.cannotPlay(context, event, round, step === 'out'));
    if (done.ok) return reply.confirm(wordText(reader, event, done.value));
    await (done.refusal.code === 'which-round'
      ? reply.tell(giveUpQuestion(reader, event, done.refusal.round))
      : reply.tell(eventRefusalText(reader, event, done.refusal)));
  }

  const options = { event: choice.option() };
  return {
    commands: [
      command({
        name: 'event join',
        description: 'event-join-command',
        options: { ...options, team: text('team-join-option', suggestTeams) },
        run: (context, { event, team }) => join(context, event, team),
      }),
      command({
        name: 'event withdraw',
        description: 'event-withdraw-command',
        options: { ...options, confirm: flag('agree-leave-option') },
        run: (context, { event, confirm }) => withdraw(context, event, confirm),
      }),
      command({
        name: 'event bye',
        description: 'event-bye-command',
        guard: 'by-time',
        options: {
          round: integer('event-bye-round-option', 1, 2 * TEAM_LIMITS.teams),
          cancel: flag('event-bye-cancel-option'),
          ...options,
        },
        async run(context, { round, cancel = false, event: named }) {
          const event = await choice.chosen(context, named, ownEntry(context));
          if (!event) return;
          if (hasTeams(event.terms))
            return sendWord(context, event, cancel ? 'in' : round ? 'out' : 'ask', round);
          const done = await entries.bye(context, event, { round, isCancelled: cancel });
          await (done.ok
            ? context.reply.confirm(byeAnswer(context.reader, event, done.value))
            : context.reply.tell(eventRefusalText(context.reader, event, done.refusal)));
        },
      }),
    ],
    controls: [
      control(ENTRY, (context, { event, step }) =>
        step === 'join' ? join(context, event) : withdraw(context, event, step === 'leave'),
      ),
      control(JOIN_TEAM, (context, { event, team }) => join(context, event, team)),
      control(ABSENCE, async (context, { event: id, round, step, entrants }) => {
        const event = await choice.chosen(context, id, ownEntry(context));
        if (!event) return;
        const own = await store.entrantOf(event, context.member.id);
        if (entrants === '' || entrants.split('-').includes(String(own?.id)))
          return sendWord(context, event, step, round);
        await context.reply.tell(context.reader.say('team-not-for-you', { naming: naming('event', event) }));
      }),
    ],
  };
}
