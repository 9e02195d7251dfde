import { COLORS } from '../../../chess/color.js';
import { unknownZoneText, zoneOption } from '../../../discord/games/zone-option.js';
import { command, control, type Handlers } from '../../../discord/kit/command.js';
import type { Context, TapContext } from '../../../discord/kit/invocation.js';
import { boldName } from '../../../discord/kit/markup.js';
import { flag, integer, member, text } from '../../../discord/kit/options.js';
import { MINUTE } from '../../../support/time.js';
import { readMoment } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import { parseZone } from '../../../text/time-zones.js';
import { word } from '../../../text/wording.js';
import type { Edge } from '../../edge-parts.js';
import { type Appointments, ownBoardIn } from '../appointments.js';
import { arrangementOf, type Clocked } from '../arrangement.js';
import { type ClubEvent, isSeated } from '../event.js';
import type { EventStore } from '../event-store.js';
import type { EventChoice } from './choice.js';
import { eventRefusalText } from './views/answers.js';
import { ARRANGE } from './views/ids.js';
import { arrangedText } from './views/team-answers.js';
import { pickerMessage } from './views/time-picker.js';
import { recordMessage } from './views/times.js';

interface Needs extends Edge<'settings' | 'clocks'> {
  readonly appointments: Appointments;
  readonly store: EventStore;
  readonly choice: EventChoice;
}

type Done = Awaited<ReturnType<Appointments['ready']>>;

export function timeCommands({ appointments, store, choice, settings, clocks }: Needs): Handlers {
  const clocked = (): Clocked => ({ now: clocks.now(), steady: clocks.steady() });
  const chosen = (
    context: Context,
    named: string | number | undefined,
    of = context.member.id,
  ): Promise<ClubEvent | undefined> => choice.chosen(context, named, { in: 'times', of });
  const answer = ({ reader, reply }: Context, event: ClubEvent, done: Done): Promise<void> =>
    done.ok
      ? reply.confirm(arrangedText(reader, done.value))
      : reply.tell(eventRefusalText(reader, event, done.refusal));

  /** A player means their own evening, so their zone comes before the server's. */
  async function zoneOf({ member: { id }, guildId }: Context): Promise<string | undefined> {
    return (await settings.member(id)).zone ?? (await settings.club(guildId)).zone ?? undefined;
  }

  async function showRecord(
    context: Context,
    event: ClubEvent,
    subjectId: string,
    round: number | undefined,
  ): Promise<void> {
    const { reader, reply } = context;
    const { entrants, pairings } = await store.stateOf(event);
    const subject = entrants.find(({ userId }) => userId === subjectId)?.id ?? 0;
    const pairing = pairings.findLast(
      (one) => one.threads.host && isSeated(one, subject) && one.round === (round ?? one.round),
    );
    if (!pairing) return reply.tell(reader.say('agree-no-record', { name: boldName(event) }));
    const [board, efforts] = [await store.boardOf(event, pairing), await store.effortsAt(pairing)];
    const own = COLORS.find((color) => board.players[color].userId === context.member.id);
    await reply.tell(
      recordMessage(
        reader,
        board,
        { entrants, efforts },
        arrangementOf(event, pairing, efforts, clocked()),
        own,
      ),
    );
  }

  async function pick(
    context: TapContext,
    event: ClubEvent,
    pairingId: number,
    step: 'days' | 'hours' | 'minutes',
  ): Promise<void> {
    const { reader, reply } = context;
    const board = ownBoardIn(await store.stateOf(event), context.member.id, pairingId, clocked());
    if (!board.ok) return reply.tell(eventRefusalText(reader, event, board.refusal));
    const { pairing, arrangement } = board.value;
    const picker = {
      pairing,
      zone: (await zoneOf(context)) ?? 'UTC',
      now: clocks.now(),
      playBy: arrangement.playBy,
    };
    const from = /^\d{1,9}$/.test(context.chosen ?? '') ? Number(context.chosen) * MINUTE : 0;
    const message = pickerMessage(reader, picker, step, from) ?? pickerMessage(reader, picker, 'days', 0);
    if (!message) return reply.tell(reader.say('agree-no-time-left'));
    await (context.isPrivate ? reply.update(message) : reply.tell(message));
  }

  const options = { event: choice.option() };
  return {
    commands: [
      command({
        name: 'event time',
        description: 'agree-time-command',
        guard: 'by-time',
        options: {
          when: text('agree-when-option'),
          zone: zoneOption('agree-zone-option'),
          player: member('agree-player-option'),
          round: integer('agree-round-option', 1, 1000),
          ...options,
        },
        async run(context, { when, zone: typedZone, player, round, event: named }) {
          const { reader, reply } = context;
          const event = await chosen(context, named, player?.id);
          if (!event) return;
          if (!event.terms.agreesTimes)
            return reply.tell(eventRefusalText(reader, event, { code: 'no-times' }));
          if (when === undefined) return showRecord(context, event, (player ?? context.member).id, round);
          if (player || (round ?? event.round) !== event.round)
            return reply.tell(reader.say('agree-own-game-only'));
          const zone = typedZone === undefined ? await zoneOf(context) : parseZone(typedZone);
          if (typedZone !== undefined && !zone) return reply.tell(unknownZoneText(reader, typedZone));
          const moment = await readMoment(when, zone, clocks.now());
          if (!moment.ok) return reply.tell(word(reader, momentFaults('time'), moment.refusal));
          await answer(context, event, await appointments.propose(context, { event }, moment.value.at));
        },
      }),
      command({
        name: 'event ready',
        description: 'agree-ready-command',
        guard: 'by-time',
        options: { claim: flag('agree-claim-option'), ...options },
        async run(context, { claim, event: named }) {
          const event = await chosen(context, named);
          if (event)
            await answer(context, event, await appointments[claim ? 'claim' : 'ready'](context, { event }));
        },
      }),
    ],
    controls: [
      control(ARRANGE, async (context, { event: id, pairing: pairingId, step, minute }) => {
        const event = await chosen(context, id);
        if (!event) return;
        const asked = { event, pairingId };
        if (step === 'ready' || step === 'claim')
          return answer(context, event, await appointments[step](context, asked));
        if (step !== 'propose' && step !== 'accept') return pick(context, event, pairingId, step);
        const done = await appointments.propose(context, asked, minute * MINUTE, step === 'accept');
        await (done.ok && context.isPrivate
          ? context.reply.update({ content: arrangedText(context.reader, done.value) })
          : answer(context, event, done));
      }),
    ],
  };
}
