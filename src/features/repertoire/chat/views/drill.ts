import type { APIButtonComponent } from 'discord.js';
import type { History } from '../../../../chess/history.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { lines, relativeTime, smallPrint } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import { openingName } from '../../../../text/opening.js';
import { dotted, sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { lineText } from '../../../../text/written-moves.js';
import type { ExerciseWords } from '../../../exercises/source.js';
import { type Agenda, countsOf, type DueCounts } from '../../agenda.js';
import { DRILL, DRILL_CALL } from './ids.js';

const PLIES_SHOWN = 12;

export function drillButton(reader: Reader): APIButtonComponent {
  return button(reader.say('repertoire-drill-button'), DRILL.make({}), 'primary');
}

export function callButton(reader: Reader, isOn: boolean): APIButtonComponent {
  return button(
    reader.say(isOn ? 'repertoire-stop-calls-button' : 'repertoire-call-button'),
    DRILL_CALL.make({ to: isOn ? 'off' : 'on' }),
  );
}

/** `dueAt` is when it comes again, once it has been answered. */
export function drillWords(
  reader: Reader,
  lead: History,
  counts: DueCounts,
  isOver: boolean,
  dueAt: number | undefined,
): ExerciseWords {
  return {
    heading: lines(
      dotted(reader.say('repertoire-drill-heading', { color: lead.position.turn }), openingName(lead)),
      lead.length > 1 && lineText(reader, lead.plies().slice(-PLIES_SHOWN)),
    ),
    task: reader.say('repertoire-drill-task'),
    ...(dueAt && { about: reader.say('repertoire-comes-again', { when: relativeTime(dueAt) }) }),
    footer: isOver ? reader.say('repertoire-answered') : reader.say('repertoire-due', counts),
  };
}

/** What is due, or else why nothing is. */
export function agendaText(reader: Reader, agenda: Agenda): string {
  const { due, waiting, nextAt } = agenda;
  return sentences(
    due.length > 0 && `${reader.say('repertoire-due', countsOf(agenda))}.`,
    due.length + waiting === 0 && reader.say('repertoire-nothing-due'),
    waiting > 0 && reader.say('repertoire-some-wait', { waiting }),
    due.length === 0 && nextAt && reader.say('repertoire-next-due', { when: relativeTime(nextAt) }),
  );
}

export function nothingDueMessage(reader: Reader, agenda: Agenda, isCalled: boolean): Message {
  return agenda.total === 0
    ? { content: reader.say('repertoire-none') }
    : { content: agendaText(reader, agenda), rows: buttonRows([callButton(reader, isCalled)]) };
}

export function callMessage(reader: Reader, agenda: Agenda): Message {
  return {
    content: lines(
      reader.say('repertoire-call', { due: agenda.due.length }),
      smallPrint(reader.say('repertoire-call-footer')),
    ),
    rows: buttonRows([drillButton(reader), callButton(reader, true)]),
  };
}
