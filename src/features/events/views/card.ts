import { naming } from '../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import {
  boldName,
  lines,
  relativeTime,
  roleMention,
  shortName,
  smallPrint,
} from '../../../discord/kit/markup.js';
import type { Message } from '../../../discord/kit/message.js';
import { MINUTE } from '../../../support/time.js';
import { timeControlText } from '../../../text/outcome.js';
import { capitalised, counted, durationText } from '../../../text/phrases.js';
import { rulesLines, variantLabel } from '../../../text/variant.js';
import {
  type ClubEvent,
  checkInOpensAt,
  type EventState,
  type EventTerms,
  isOver,
  isYetToStart,
} from '../event.js';
import { ENTRY } from './ids.js';
import {
  type EpochOf,
  FORMAT_NAMES,
  fitting,
  progressText,
  startOf,
  troubleText,
  whenText,
} from './phrases.js';

const ROOM_FOR_NAMES = 700;

const RULES: Partial<Record<EventTerms['format'], string>> = {
  knockout:
    'A level match goes to one game with each colour, and then to a decider, in which the better seed has Black and wins by a draw.',
  arena:
    'A win is 2 points and a draw 1, doubled after two wins running. Berserk gives up time for an extra point.',
};

/** The message by which members join. */
export function cardMessage(state: EventState, epochOf: EpochOf): Message {
  const { event } = state;
  const { id, terms, organiser } = event;
  const isAnnounced = terms.roleId !== undefined && isYetToStart(event);
  return {
    content: lines(
      `${boldName(event)} · ${formatText(event)}${isAnnounced ? ` · ${roleMention(terms.roleId!)}` : ''}`,
      isYetToStart(event) ? startText(event, epochOf) : progressText(state, epochOf),
      troubleText(event),
      termsText(terms),
      RULES[terms.format],
      ...rulesLines(terms.variant, '**'),
      playersText(state),
      smallPrint(`Event ${id} · organised by ${shortName(organiser.name)}`),
    ),
    rows: isOver(event)
      ? []
      : buttonRows([
          button('Join', ENTRY.make({ event: id, step: 'join' }), 'yes'),
          button('Withdraw', ENTRY.make({ event: id, step: 'withdraw' })),
        ]),
    // A card that replaces a deleted one is no news.
    notifyRole: isAnnounced && !event.cardId ? terms.roleId : undefined,
  };
}

export function formatText({ terms, rounds = terms.rounds }: ClubEvent): string {
  const name = capitalised(
    `${terms.isDouble && terms.format === 'round-robin' ? 'double ' : ''}${FORMAT_NAMES[terms.format]}`,
  );
  if (terms.length) return `${name}, ${counted(terms.length / MINUTE, 'minute')}`;
  return rounds ? `${name}, ${counted(rounds, 'round')}` : name;
}

function startText(event: ClubEvent, epochOf: EpochOf): string {
  const [start, opensAt] = [startOf(event, epochOf), checkInOpensAt(event)];
  if (start === undefined || opensAt === undefined)
    return `It begins when the organiser sends \`/event start ${naming('event', event)}\`.`;
  const checkIn =
    event.phase === 'check-in' || opensAt <= event.createdAt
      ? 'Check-in is open: **Join** checks you in.'
      : `Check-in opens ${relativeTime(opensAt)}, with a reminder.`;
  return `It begins ${whenText(start)}. ${checkIn}`;
}

function termsText(terms: EventTerms): string {
  const { format, time, variant, isRated, isDouble, every, pause, repeat } = terms;
  return [
    capitalised(timeControlText(time)),
    isRated ? 'rated' : 'unrated',
    variantLabel(variant),
    format === 'knockout' && isDouble && 'two games a match',
    every
      ? `a round every ${durationText(every)}`
      : pause > 0 && `${durationText(pause)} between ${format === 'arena' ? 'games' : 'rounds'}`,
    time.kind === 'days' && terms.forbidsAway && '`/away` does not pause it',
    rangeText(terms),
    repeat && `repeats ${repeat.interval}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function rangeText({ minRating, maxRating }: EventTerms): string | undefined {
  if (minRating === undefined) return maxRating === undefined ? undefined : `for ratings up to ${maxRating}`;
  return maxRating === undefined
    ? `for ratings of ${minRating} or more`
    : `for ratings from ${minRating} to ${maxRating}`;
}

function playersText({ event, entrants }: EventState): string {
  const players = entrants.filter(
    ({ status, isInField }) => isInField || status === 'entered' || status === 'ready',
  );
  if (players.length === 0) return isOver(event) ? '' : 'Nobody has joined yet.';
  const names = fitting(
    players.map(({ name }) => shortName(name)),
    ROOM_FOR_NAMES,
    ', ',
  );
  const unnamed = players.length - names.length;
  const ready = players.filter(({ status }) => status === 'ready').length;
  const checked = event.phase === 'check-in' ? `, ${ready} checked in` : '';
  return `${counted(players.length, 'player')}${checked}: ${names.join(', ')}${unnamed > 0 ? ` and ${unnamed} more` : ''}`;
}
