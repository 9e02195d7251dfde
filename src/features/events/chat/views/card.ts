import { naming } from '../../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../../discord/kit/components.js';
import {
  boldName,
  lines,
  playerName,
  relativeTime,
  roleMention,
  shortName,
  smallPrint,
} from '../../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../../discord/kit/message.js';
import { MINUTE } from '../../../../support/time.js';
import { timeControlText } from '../../../../text/outcome.js';
import { capitalised, dotted, sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { rulesLines, variantLabel } from '../../../../text/variant.js';
import { partsOf } from '../../../accounts/site-ratings.js';
import {
  type ClubEvent,
  checkInOpensAt,
  type EventState,
  type EventTerms,
  hasTeams,
  isDuel,
  isHost,
  isListed,
  isOver,
  isYetToStart,
} from '../../event.js';
import { ENTRY } from './ids.js';
import {
  type EpochOf,
  fitting,
  hasOneRound,
  progressText,
  roundEnd,
  startOf,
  troubleText,
  whenText,
} from './phrases.js';
import { teamsText } from './teams.js';

const ROOM_FOR_NAMES = 700;

/** The message by which members join. */
export function cardMessage(reader: Reader, state: EventState, epochOf: EpochOf): Message {
  const { event } = state;
  const { id, terms, organiser } = event;
  const isAnnounced = terms.roleId !== undefined && isYetToStart(event) && event.outlet === 'host';
  const head = lines(
    `${boldName(event)} · ${formatText(reader, event)}${isAnnounced ? ` · ${roleMention(terms.roleId!)}` : ''}`,
    isYetToStart(event) ? startText(reader, event, epochOf) : progressText(reader, state, epochOf),
    troubleText(reader, event),
    event.code && reader.say('team-card-awaits-rival'),
    termsText(reader, event),
    ruleText(reader, event),
    terms.agreesTimes && reader.say('agree-on-card'),
    ...rulesLines(reader, terms.variant, '**'),
  );
  const foot = smallPrint(reader.say('event-card-footer', { id, name: shortName(organiser.name) }));
  const room = CONTENT_LIMIT - head.length - foot.length - 2;
  return {
    content: lines(head, hasTeams(terms) ? teamsText(reader, state, room) : playersText(reader, state), foot),
    rows: isOver(event)
      ? []
      : buttonRows([
          button(reader.say('event-join-button'), ENTRY.make({ event: id, step: 'join' }), 'yes'),
          button(reader.say('event-withdraw-button'), ENTRY.make({ event: id, step: 'withdraw' })),
        ]),
    // A card that replaces a deleted one is no news.
    notifyRole: isAnnounced && !event.cardId ? terms.roleId : undefined,
  };
}

/** What an edit may have changed. */
export function summaryText(reader: Reader, event: ClubEvent, epochOf: EpochOf): string {
  const { roundAt, round, rounds = 0, terms } = event;
  const isOpenToPlay = terms.agreesTimes && event.countdown;
  return lines(
    dotted(formatText(reader, event), termsText(reader, event)),
    isYetToStart(event) && startText(reader, event, epochOf),
    roundAt !== undefined &&
      isOpenToPlay &&
      reader.say('agree-round-ends', { playBy: whenText(roundEnd(event, epochOf)) }),
    roundAt !== undefined && round < rounds && reader.say('edit-next-round', { when: whenText(roundAt) }),
  );
}

function ruleText(reader: Reader, { terms, organiser }: ClubEvent): string | undefined {
  const { format, hostColor = 'white', extra = 0 } = terms;
  if (format === 'swiss' || format === 'round-robin') return undefined;
  if (format !== 'simul') return reader.say(`event-rule-${format}`);
  return sentences(
    reader.say('event-rule-simul', { host: playerName(organiser), color: hostColor }),
    extra > 0 && reader.say('event-simul-extra', { extra: reader.duration(extra) }),
  );
}

export function formatText(reader: Reader, { terms, rounds = terms.rounds }: ClubEvent): string {
  const name = capitalised(
    terms.isDouble && terms.format === 'round-robin'
      ? reader.say('event-double-round-robin')
      : reader.noun(terms.format),
  );
  if (terms.length) return `${name}, ${reader.count(terms.length / MINUTE, 'minute')}`;
  if (terms.boards)
    return `${name}, ${reader.say(terms.format === 'match' ? 'team-up-to-boards' : 'team-boards', { boards: terms.boards })}`;
  return rounds && !isDuel(terms) ? `${name}, ${reader.count(rounds, 'round')}` : name;
}

function startText(reader: Reader, event: ClubEvent, epochOf: EpochOf): string {
  const [start, opensAt] = [startOf(event, epochOf), checkInOpensAt(event)];
  if (start === undefined || opensAt === undefined)
    return event.outlet === 'rival'
      ? reader.say('team-begins-on-host')
      : reader.say('event-begins-on-command', { naming: naming('event', event) });
  return sentences(
    reader.say('event-it-begins', { when: whenText(start) }),
    event.phase === 'check-in' || opensAt <= event.createdAt
      ? reader.say('event-check-in-open')
      : reader.say('event-check-in-opens', { when: relativeTime(opensAt) }),
  );
}

function termsText(reader: Reader, { terms, outlet }: ClubEvent): string {
  const { format, time, variant, isRated, isDouble, every, pause, repeat } = terms;
  return dotted(
    capitalised(timeControlText(reader, time)),
    reader.say(isRated ? 'chess-rated' : 'chess-unrated'),
    variantLabel(reader, variant),
    format === 'knockout' && isDouble && reader.say('event-two-games-a-match'),
    hasTeams(terms) && isDouble && reader.say(format === 'match' ? 'team-two-games' : 'team-two-matches'),
    every
      ? reader.say(hasOneRound(terms) ? 'team-to-play-in' : 'event-round-every', {
          duration: reader.duration(every),
        })
      : pause > 0 &&
          !hasOneRound(terms) &&
          reader.say(format === 'arena' ? 'event-between-games' : 'event-between-rounds', {
            duration: reader.duration(pause),
          }),
    time.kind === 'days' && terms.forbidsAway && reader.say('event-forbids-away'),
    terms.forRoleId &&
      outlet === 'host' &&
      reader.say('event-for-role', { role: roleMention(terms.forRoleId) }),
    rangeText(reader, terms),
    terms.siteRating && reader.say('event-by-site-rating', partsOf(terms.siteRating)),
    terms.prizeRoleId && reader.say('event-prize', { role: roleMention(terms.prizeRoleId) }),
    repeat && reader.say(repeat.interval === 'weekly' ? 'event-repeats-weekly' : 'event-repeats-monthly'),
  );
}

export function rangeText(reader: Reader, { minRating, maxRating }: EventTerms): string | undefined {
  if (minRating === undefined)
    return maxRating === undefined ? undefined : reader.say('event-ratings-up-to', { maxRating });
  return maxRating === undefined
    ? reader.say('event-ratings-from', { minRating })
    : reader.say('event-ratings-between', { minRating, maxRating });
}

function playersText(reader: Reader, { event, entrants }: EventState): string {
  const players = entrants.filter((one) => isListed(one) && !isHost(one));
  if (players.length === 0) return isOver(event) ? '' : reader.say('event-nobody-joined-yet');
  const names = fitting(
    players.map(({ name }) => shortName(name)),
    ROOM_FOR_NAMES,
    ', ',
  );
  const unnamed = players.length - names.length;
  const ready = players.filter(({ status }) => status === 'ready').length;
  return reader.say('event-players', {
    players: players.length,
    isCheckIn: event.phase === 'check-in',
    ready,
    names: names.join(', '),
    hasUnnamed: unnamed > 0,
    unnamed,
  });
}
