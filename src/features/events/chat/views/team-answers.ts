// What a member is told in private about teams, times and edits.

import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import { boldName, relativeTime, roleMention } from '../../../../discord/kit/markup.js';
import type { Message } from '../../../../discord/kit/message.js';
import type { Reader } from '../../../../text/reader.js';
import type { Wording } from '../../../../text/wording.js';
import type { AbsenceRefusal, Word } from '../../absentees.js';
import { type AppointmentRefusal, type Arranged, MOST_PROPOSALS } from '../../appointments.js';
import { READY_FOR } from '../../arrangement.js';
import type { CaptainRefusal } from '../../captains.js';
import type { ClubEvent } from '../../event.js';
import type { TeamEntryRefusal } from '../../team-entry.js';
import { mostInTeam, TEAM_LIMITS } from '../../teams.js';
import { ABSENCE } from './ids.js';
import { whenText } from './phrases.js';

type Shared = { code: 'banned' | 'field-closed' | 'not-in' | 'no-round-left' | 'no-such-round' };

export type TeamRefusal = Exclude<
  AbsenceRefusal | AppointmentRefusal | CaptainRefusal | TeamEntryRefusal,
  Shared
>;

export function teamRefusals(
  event: Pick<ClubEvent, 'name' | 'id'> & Partial<ClubEvent>,
): Wording<TeamRefusal> {
  const values = { name: boldName(event), naming: naming('event', event) };
  return {
    'no-teams': (reader) => reader.say('team-no-teams', values),
    'no-such-team': (reader) => reader.say('team-no-such-team', values),
    'which-team': (reader) => reader.say('team-no-such-team', values),
    'team-fixed': (reader, { team }) => reader.say('team-fixed', { ...values, team: boldName(team) }),
    'team-full': (reader, { team }) =>
      reader.say('team-full', { team: boldName(team), most: mostInTeam(event.terms!) }),
    'needs-role': (reader, { roleIds }) =>
      reader.say('team-needs-role', { ...values, roles: reader.list(roleIds.map(roleMention), 'or') }),
    'sides-given': (reader) => reader.say('team-sides-given', values),
    'teams-closed': (reader) => reader.say('team-closed', values),
    'too-many-teams': (reader) => reader.say('team-too-many', { ...values, most: TEAM_LIMITS.teams }),
    'not-in-team': (reader) => reader.say('team-not-in-team', values),
    'order-fixed': (reader) => reader.say('team-order-fixed', values),
    'team-exists': (reader, { team }) => reader.say('team-exists', { ...values, team: boldName(team) }),
    'not-captain': (reader, { team }) => reader.say('team-not-captain', { team: boldName(team) }),
    'no-such-place': (reader, { team, last }) =>
      reader.say('team-no-such-place', { team: boldName(team), last }),
    'which-round': (reader, { round }) => reader.say('team-give-up-question', { ...values, round }),
    'team-rests': (reader, { round }) => reader.say('team-rests', { round }),
    'board-begun': (reader, { round }) => reader.say('team-board-begun', { round }),
    'seat-taken': (reader, { round }) => reader.say('team-seat-taken', { round }),
    'already-out': (reader, { round }) => reader.say('team-already-out', { ...values, round }),
    'not-out': (reader, { round }) => reader.say('team-not-out', { round }),
    'no-times': (reader) => reader.say('agree-no-times', values),
    'nothing-to-arrange': (reader) => reader.say('agree-nothing-to-arrange', values),
    'not-your-board': 'agree-not-your-board',
    'waits-for-reserve': 'agree-waits-for-reserve',
    'time-past': 'agree-time-past',
    'proposal-lapsed': 'agree-proposal-lapsed',
    'too-many-proposals': (reader) => reader.say('agree-too-many-proposals', { most: MOST_PROPOSALS }),
    'no-claim': (reader) => reader.say('agree-no-claim', { late: reader.duration(READY_FOR) }),
    'time-too-late': (reader, { time }) => reader.say('agree-too-late', { playBy: whenText(time) }),
    'already-proposed': (reader, { time }) => reader.say('agree-already-proposed', { when: whenText(time) }),
    'already-agreed': (reader, { time }) => reader.say('agree-already-agreed', { when: whenText(time) }),
    'already-ready': (reader, { time }) => reader.say('agree-already-ready', { until: relativeTime(time) }),
  };
}

export function arrangedText(reader: Reader, done: Arranged): string {
  if (!('time' in done)) return reader.say(`agree-done-${done.kind}`);
  return done.kind === 'ready'
    ? reader.say('agree-done-ready', { until: relativeTime(done.time) })
    : reader.say(`agree-done-${done.kind}`, { when: whenText(done.time) });
}

export function wordText(reader: Reader, event: ClubEvent, { round, answer }: Word): string {
  return reader.say('team-word', { answer, round, name: boldName(event), naming: naming('event', event) });
}

/** With no reserve, the game is forfeited there and then. */
export function giveUpQuestion(reader: Reader, event: ClubEvent, round: number): Message {
  const idOf = (which: number): string =>
    ABSENCE.make({ event: event.id, round: which, step: 'out', entrants: '' });
  const later = button(reader.say('team-miss-round-button', { round: round + 1 }), idOf(round + 1));
  return {
    content: reader.say('team-give-up-question', {
      round,
      name: boldName(event),
      naming: naming('event', event),
    }),
    rows: buttonRows([
      button(reader.say('team-miss-round-button', { round }), idOf(round), 'danger'),
      ...(round < (event.rounds ?? 0) ? [later] : []),
    ]),
  };
}

export function codeText(reader: Reader, { code }: Partial<ClubEvent>): string | undefined {
  return code && reader.say('team-code', { code });
}
