// What a member is told in private of their own command.

import { reasonLine } from '../../../../discord/games/arbiters.js';
import { CHAT_REFUSALS, type ChatRefusal } from '../../../../discord/games/refusals.js';
import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import {
  boldName,
  channelLink,
  lines,
  messageLink,
  relativeTime,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../../discord/kit/message.js';
import type { Player } from '../../../../game/seat.js';
import type { MomentFault } from '../../../../text/moment.js';
import { momentFaults } from '../../../../text/moment-fault.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { type Wording, word } from '../../../../text/wording.js';
import { partsOf } from '../../../accounts/site-ratings.js';
import type { EntryRefusal, GrantedBye, Joined, Joining, Withdrawal } from '../../entries.js';
import { type ClubEvent, checkInOpensAt, hasTeams, isDuel, isOver, isYetToStart } from '../../event.js';
import { FORMAT } from '../../formats/index.js';
import type { InvitationRefusal } from '../../invitations.js';
import { MOST_EVENTS, ORGANISER_DAYS } from '../../organising.js';
import type { RulingRefusal } from '../../rulings.js';
import { FORMATS_WITH, TERM_LIMITS, type TermsFault } from '../../terms.js';
import { formatText, rangeText } from './card.js';
import { CANCEL_EVENT } from './ids.js';
import { fitting, whenText } from './phrases.js';
import { codeText, type TeamRefusal, teamRefusals } from './team-answers.js';

export const CREATION_FAULTS: Wording<MomentFault | TermsFault> = {
  'bad-time-control': CHAT_REFUSALS['bad-time-control'],
  ...momentFaults('start'),
  'moment-past': 'event-moment-past',
  'moment-too-far': 'event-moment-too-far',
  'needs-clock': 'event-needs-clock',
  'arena-needs-minutes': 'event-arena-needs-minutes',
  'empty-range': 'event-empty-range',
  'repeat-needs-start': 'event-repeat-needs-start',
  'simul-unrated': 'event-simul-unrated',
  'same-sides': 'event-same-sides',
  'bad-extra': (reader) => reader.say('event-bad-extra', { most: TERM_LIMITS.extraMinutes }),
  'not-between-servers': (reader, { option }) => reader.say('event-not-between-servers', { option }),
  'not-for-format': (reader, { option }) =>
    sentences(
      reader.say(FORMATS_WITH[option].length > 1 ? 'event-not-for-formats' : 'event-not-for-format', {
        option,
        formats: reader.list(FORMATS_WITH[option].map((format) => reader.noun(format))),
      }),
      option === 'rounds' && reader.say('event-rounds-follow-from-players'),
    ),
  'bad-gap': (reader, { option }) =>
    reader.say(option === 'every' ? 'event-bad-interval' : 'event-bad-pause', {
      option,
      mostGapDays: TERM_LIMITS.gapDays,
    }),
};

export function creationFaultText(reader: Reader, fault: MomentFault | TermsFault): string {
  return word(reader, CREATION_FAULTS, fault);
}

type EventRefusal = EntryRefusal | InvitationRefusal | RulingRefusal | TeamRefusal | ChatRefusal;
/** One that could not be made has only a name. */
type Refused = Pick<ClubEvent, 'name'> & Partial<ClubEvent>;

export function eventRefusalText(reader: Reader, event: Refused, refusal: EventRefusal): string {
  return word(reader, eventRefusals(event), refusal);
}

export function eventRefusals(event: Refused): Wording<EventRefusal> {
  const name = boldName(event);
  const { terms, id = 0 } = event;
  const named = naming('event', { id });
  return {
    ...CHAT_REFUSALS,
    ...teamRefusals({ ...event, id }),
    'is-host': (reader) =>
      sentences(
        reader.say('team-host-stays', { name }),
        event.phase !== 'running' && reader.say('team-how-to-cancel', { naming: named }),
      ),
    'awaits-rival': (reader) => lines(reader.say('team-awaits-rival', { name }), codeText(reader, event)),
    'host-starts': (reader) => reader.say('team-host-starts', { name }),
    'match-begun': (reader) => reader.say('team-match-stands', { name }),
    'own-match': (reader) => reader.say('team-own-match', { name }),
    'no-such-code': 'team-no-such-code',
    'own-code': 'team-own-code',
    'other-side': 'team-other-side',
    'already-moved': 'team-already-moved',
    'event-over': (reader) => reader.say('event-over', { name }),
    'already-in': (reader) => reader.say('event-already-in', { name }),
    'check-in-not-open': (reader) => reader.say('event-check-in-not-open', { name }),
    'not-in': (reader) => reader.say('event-not-in', { name, naming: named }),
    removed: (reader) => reader.say('event-removed', { name }),
    'entered-before': (reader) => reader.say('event-entered-before', { name }),
    'event-full': (reader) =>
      reader.say('event-full', { name, mostPlayers: FORMAT[terms!.format].mostPlayers }),
    'field-closed': (reader) =>
      reader.say(terms?.format === 'swiss' ? 'event-too-late-to-join' : 'event-no-late-entry', { name }),
    'knocked-out': (reader) => reader.say('event-knocked-out', { name }),
    'out-of-range': (reader, { rating }) =>
      terms?.siteRating
        ? reader.say('event-out-of-site-range', {
            name,
            range: rangeText(reader, terms)!,
            rating,
            ...partsOf(terms.siteRating),
          })
        : reader.say('event-out-of-range', { name, range: rangeText(reader, terms!)!, rating }),
    'needs-site-rating': (reader, { lack }) =>
      reader.say('event-needs-site-rating', { name, lack, ...partsOf(terms!.siteRating!) }),
    'no-byes': (reader) =>
      reader.say(
        terms?.format === 'arena' || terms?.format === 'simul' ? 'event-no-byes' : 'event-no-byes-forfeit',
        { name, named },
      ),
    'no-round-left': (reader) => reader.say('event-no-round-left', { name }),
    'no-such-round': (reader, { first, last }) =>
      first === last
        ? reader.say('event-no-such-round-only', { name, first })
        : reader.say('event-no-such-round', { name, first, last }),
    'bye-stands': (reader, { round }) => reader.say('event-bye-stands', { round, naming: named }),
    'gives-game-up': (reader, { round }) =>
      reader.say('agree-leave-question', { name, round, naming: named }),
    'no-bye': (reader, { round }) => reader.say('event-no-bye', { round }),
    'name-in-use': (reader) => reader.say('event-name-in-use', { name }),
    'too-many-own-events': (reader) => reader.say('event-too-many-own', { limit: MOST_EVENTS.organiser }),
    'too-many-events': (reader) => reader.say('event-too-many', { limit: MOST_EVENTS.server }),
    'too-few-to-start': (reader) =>
      terms && hasTeams(terms)
        ? reader.say('team-too-few-to-start', { name })
        : reader.say('event-too-few-to-start', { name }),
    'under-way': (reader) => reader.say('event-under-way', { name, naming: named }),
    'not-entered': (reader) => reader.say('event-not-entered', { name }),
    'already-removed': (reader) => reader.say('event-already-removed', { name }),
    'not-removed': (reader) => reader.say('event-not-removed', { name }),
    'remove-self': (reader) => reader.say('event-remove-self', { naming: named }),
    'own-interest': (reader) => reader.say('event-own-interest', { name }),
    'has-ruled': (reader) => reader.say('event-has-ruled', { name }),
    'long-over': (reader) => reader.say('event-long-over', { name, days: ORGANISER_DAYS }),
    'arbiter-ruled': 'event-arbiter-ruled',
    'game-just-begun': 'event-game-just-begun',
  };
}

export function joinedText(reader: Reader, event: ClubEvent, { how, team, isSwitch }: Joined): string {
  if (!team) return joiningText(reader, event, how);
  const isLate = how === 'late' || how === 'returned';
  return sentences(
    isLate
      ? reader.say(how === 'late' ? 'team-joined-late' : 'event-returned', { name: boldName(event) })
      : joiningText(reader, event, how),
    isSwitch && reader.say('team-left-other'),
    reader.say('team-you-play-for', { team: boldName(team), naming: naming('event', event) }),
  );
}

function joiningText(reader: Reader, event: ClubEvent, joining: Joining): string {
  const name = boldName(event);
  const called = reader.say('event-will-call');
  return {
    entered: reader.say('event-joined-before-check-in', {
      name,
      when: relativeTime(checkInOpensAt(event) ?? 0),
    }),
    joined: reader.say('event-joined', { name, called }),
    'checked-in': reader.say('event-checked-in', { name, called }),
    late: sentences(
      reader.say('event-joined-late', { name }),
      reader.say(event.terms.format === 'arena' ? 'event-paired-when-free' : 'event-paired-next-round'),
    ),
    'late-with-half': sentences(
      reader.say('event-joined-half-point', { name }),
      reader.say(event.terms.format === 'arena' ? 'event-paired-when-free' : 'event-paired-next-round'),
    ),
    returned: sentences(
      reader.say('event-returned', { name }),
      reader.say(event.terms.format === 'arena' ? 'event-paired-when-free' : 'event-paired-next-round'),
    ),
  }[joining];
}

export function withdrawnText(
  reader: Reader,
  event: ClubEvent,
  { isPlaying, lapsedByes, givenUp }: Withdrawal,
): string {
  const { format } = event.terms;
  const forfeits = !isYetToStart(event) && (format === 'knockout' || format === 'round-robin');
  return sentences(
    reader.say('event-you-have-withdrawn', { event: boldName(event) }),
    isPlaying && reader.say('event-game-under-way'),
    lapsedByes.length > 0 &&
      reader.say('event-byes-lapsed', {
        lapsedByes: reader.list(lapsedByes.map((round) => reader.say('event-round-number', { round }))),
      }),
    givenUp
      ? sentences(
          reader.say('agree-you-gave-up', { round: givenUp }),
          format !== 'knockout' && givenUp < (event.rounds ?? 0) && reader.say('agree-return-later'),
        )
      : hasTeams(event.terms) && !isYetToStart(event)
        ? sentences(reader.say('team-withdrawn'), format === 'league' && reader.say('team-to-miss-one'))
        : reader.say(forfeits ? 'event-forfeit-each-game' : 'event-join-brings-back'),
  );
}

export function byeAnswer(reader: Reader, event: ClubEvent, { round, bye, halfTo }: GrantedBye): string {
  if (!bye)
    return sentences(
      reader.say('event-bye-taken-back', { round, event: boldName(event) }),
      halfTo && reader.say('event-bye-now-half', { halfTo }),
    );
  return reader.say(bye === 'half' ? 'event-bye-for-half' : 'event-bye-for-nothing', {
    round,
    event: boldName(event),
    naming: naming('event', event),
  });
}

export function removalText(reader: Reader, event: ClubEvent, player: Player, isUndone: boolean): string {
  const [who, name] = [boldName(player), boldName(event)];
  if (isUndone)
    return reader.say(isOver(event) ? 'event-place-again' : 'event-may-join-again', { who, name });
  return reader.say(isOver(event) ? 'event-removed-afterwards' : 'event-removed-while-playing', {
    who,
    name,
  });
}

export function cancelQuestion(reader: Reader, event: ClubEvent, reason: string | undefined): Message {
  return {
    content: lines(
      reader.say(event.terms.repeat ? 'event-cancel-series-question' : 'event-cancel-question', {
        event: boldName(event),
      }),
      reasonLine(reader, reason),
      reason
        ? reader.say('event-how-to-cancel-with-reason', { naming: naming('event', event), reason })
        : reader.say('event-how-to-cancel', { naming: naming('event', event) }),
    ),
    rows: buttonRows([
      button(reader.say('event-cancel-button'), CANCEL_EVENT.make({ event: event.id }), 'danger'),
    ]),
  };
}

function phaseText(reader: Reader, { phase, startsAt, round, terms }: ClubEvent): string {
  if (phase === 'running')
    return terms.format === 'arena' || isDuel(terms)
      ? reader.say('event-phase-under-way')
      : reader.say('event-in-round', { round: Math.max(1, round) });
  if (phase === 'open' || phase === 'check-in')
    return startsAt
      ? reader.say('event-begins', { when: whenText(startsAt) })
      : reader.say('event-open-to-join');
  return reader.say(`event-phase-${phase}`);
}

export function eventLabel(reader: Reader, event: ClubEvent): string {
  return `${boldName(event)}, ${phaseText(reader, event)}`;
}

export function eventListText(reader: Reader, events: readonly ClubEvent[]): string {
  if (events.length === 0) return reader.say('event-list-empty');
  const all = events.map((event) => {
    const { id, guildId, channelId, cardId } = event;
    const where = cardId ? messageLink({ guildId, channelId }, cardId) : channelLink(channelId);
    return `- ${reader.say('event-list-entry', { id, event: boldName(event), format: formatText(reader, event), phase: phaseText(reader, event), where })}`;
  });
  const shown = fitting(all, CONTENT_LIMIT - 100);
  return lines(...shown, all.length > shown.length && smallPrint(reader.say('event-list-has-more')));
}
