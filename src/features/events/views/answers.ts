// What a member is told in private of their own command.

import { reasonLine } from '../../../discord/games/arbiters.js';
import { CHAT_REFUSALS, type ChatRefusal } from '../../../discord/games/refusals.js';
import { naming } from '../../../discord/games/resolver.js';
import { button, buttonRows } from '../../../discord/kit/components.js';
import {
  boldName,
  channelLink,
  lines,
  messageLink,
  relativeTime,
  smallPrint,
} from '../../../discord/kit/markup.js';
import { CONTENT_LIMIT, type Message } from '../../../discord/kit/message.js';
import type { Player } from '../../../game/seat.js';
import type { MomentFault } from '../../../text/moment.js';
import { momentFaults } from '../../../text/moment-fault.js';
import { listed } from '../../../text/phrases.js';
import { type Wording, word } from '../../../text/wording.js';
import type { EntryRefusal, GrantedBye, Joining, Withdrawal } from '../entries.js';
import { type ClubEvent, checkInOpensAt, isOver, isYetToStart } from '../event.js';
import { FORMAT } from '../formats/index.js';
import { MOST_EVENTS, ORGANISER_DAYS, type OrganiserRefusal } from '../organising.js';
import type { RulingRefusal } from '../rulings.js';
import { FORMATS_WITH, TERM_LIMITS, type TermsFault } from '../terms.js';
import { formatText, rangeText } from './card.js';
import { CANCEL_EVENT } from './ids.js';
import { FORMAT_NAMES, fitting, whenText } from './phrases.js';

const CREATION_FAULTS: Wording<MomentFault | TermsFault> = {
  'bad-time-control': CHAT_REFUSALS['bad-time-control'],
  ...momentFaults('start'),
  'moment-past': () =>
    'That start is not in the future. Give a later one, or leave it out and send `/event start` when you are ready.',
  'moment-too-far': () => 'An event can be planned up to a year ahead.',
  'needs-clock': () =>
    'An event needs a clock, or one absent player would hold it up for ever. Try `10+5` or `3d`.',
  'arena-needs-minutes': () =>
    'An arena needs a live clock, such as `5+3`. For days a move, choose another format.',
  'empty-range': () => '`min-rating` is above `max-rating`, so nobody could join.',
  'repeat-needs-start': () => 'An event that repeats needs a `start`, from which its later dates follow.',
  'not-for-format': ({ option }) =>
    `Leave out \`${option}\`: it is only for the ${listed(FORMATS_WITH[option].map((format) => FORMAT_NAMES[format]))} format${FORMATS_WITH[option].length > 1 ? 's' : ''}.${
      option === 'rounds'
        ? ' The rounds of a round robin or a knockout follow from its players, and `double` gives each pair two games.'
        : ''
    }`,
  'bad-gap': ({ option }) =>
    `Give \`${option}\` as a number and a unit, such as ${option === 'every' ? '`30m` or `7d`' : '`0s` or `2m`'}, up to ${TERM_LIMITS.gapDays} days.`,
};

export function creationFaultText(fault: MomentFault | TermsFault): string {
  return word(CREATION_FAULTS, fault);
}

export function eventRefusalText(
  event: Pick<ClubEvent, 'name'> & Partial<ClubEvent>,
  refusal: EntryRefusal | OrganiserRefusal | RulingRefusal | ChatRefusal,
): string {
  const name = boldName(event);
  const { terms, id = 0 } = event;
  const named = naming('event', { id });
  const wording: Wording<typeof refusal> = {
    ...CHAT_REFUSALS,
    'event-over': () => `${name} is over. \`/event list\` has the others.`,
    'already-in': () => `You are in ${name} already, and need do nothing more.`,
    'check-in-not-open': () => `You have joined ${name} already. I will remind you to check in.`,
    'not-in': () => `You are not playing in ${name}. \`/event join ${named}\` enters you.`,
    removed: () => `You were removed from ${name}. Whoever ruled that, or an arbiter, can undo it.`,
    'entered-before': () =>
      `You were in ${name} when you had your data deleted. That entry stands without your name, so you cannot enter again.`,
    'event-full': () =>
      `${name} is full: this format takes ${terms && FORMAT[terms.format].mostPlayers} players.`,
    'field-closed': () =>
      terms?.format === 'swiss'
        ? `Over half the rounds of ${name} have begun, so it is too late to join.`
        : `${name} has begun, and its draw has no place for a late entry.`,
    'knocked-out': () => `You are out of ${name}, and have no more games in it.`,
    'out-of-range': ({ rating }) =>
      `${name} is ${terms && rangeText(terms)}, and yours in this server is ${rating} for games like its own.`,
    'no-byes': () =>
      `Only a Swiss has byes on request. In ${name}, you can \`/event withdraw ${named}\` and later \`/event join ${named}\` again${terms?.format === 'arena' ? '' : ', but you forfeit any game that comes up meanwhile'}.`,
    'no-round-left': () => `The last round of ${name} is paired, so there is none left to miss.`,
    'no-such-round': ({ first, last }) =>
      `In ${name} you can ask about ${first === last ? `only round ${first}` : `rounds ${first} to ${last}`} just now.`,
    'bye-stands': ({ round }) =>
      `You have a bye in round ${round} already. \`/event bye round:${round} cancel:True ${named}\` takes it back.`,
    'no-bye': ({ round }) => `You have not asked for a bye in round ${round}.`,
    'name-in-use': () => `This channel has an unfinished event called ${name}. Choose another name.`,
    'too-many-own-events': () =>
      `You organise ${MOST_EVENTS.organiser} unfinished events here, which is the limit. Wait for one to end, or \`/event cancel\` it.`,
    'too-many-events': () =>
      `This server has ${MOST_EVENTS.server} unfinished events, which is the limit. An arbiter can \`/event cancel\` one.`,
    'too-few-to-start': () => `${name} needs at least two players before it can start.`,
    'under-way': () =>
      `${name} is under way, and waits for nothing but its games. \`/event pairings ${named}\` shows them.`,
    'not-entered': () => `That member has not joined ${name}.`,
    'already-removed': () => `That member has been removed from ${name} already.`,
    'not-removed': () => `That member has not been removed from ${name}.`,
    'remove-self': () => `You cannot rule on your own entry. To leave, use \`/event withdraw ${named}\`.`,
    'own-interest': () =>
      `You play in ${name}, and that ruling could help you there. Ask an arbiter to make it.`,
    'has-ruled': () => `You have made rulings in ${name} as its organiser, so you cannot enter it now.`,
    'long-over': () => `${name} ended over ${ORGANISER_DAYS} days ago, so only an arbiter can change it now.`,
    'arbiter-ruled': () => 'An arbiter has ruled on that, so only an arbiter can change it.',
    'game-just-begun': () =>
      'That game has only just begun, so this did nothing. Send it again if you still mean it.',
  };
  return word(wording, refusal);
}

export function joinedText(event: ClubEvent, joining: Joining): string {
  const name = boldName(event);
  const next =
    event.terms.format === 'arena'
      ? 'You are paired as soon as an opponent is free.'
      : 'You are paired from the next round.';
  const called = 'I will call you to your game.';
  return {
    entered: `You have joined ${name}. Check in when I remind you, ${relativeTime(checkInOpensAt(event) ?? 0)}, or you will not be paired.`,
    joined: `You have joined ${name}. ${called}`,
    'checked-in': `You are checked in for ${name}. ${called}`,
    late: `You have joined ${name}. ${next}`,
    'late-with-half': `You have joined ${name}, with half a point for what you missed. ${next}`,
    returned: `You are back in ${name}. ${next}`,
  }[joining];
}

export function withdrawnText(event: ClubEvent, { isPlaying, lapsedByes }: Withdrawal): string {
  const { format } = event.terms;
  const forfeits = !isYetToStart(event) && (format === 'knockout' || format === 'round-robin');
  return [
    `You have withdrawn from ${boldName(event)}.`,
    isPlaying && 'Your game under way goes on, so finish or resign it.',
    lapsedByes.length > 0 &&
      `You no longer have a bye in ${listed(lapsedByes.map((round) => `round ${round}`))}: ask again if you return.`,
    forfeits
      ? 'You forfeit each game that comes up before you return with **Join**.'
      : '**Join** brings you back.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function byeAnswer(event: ClubEvent, { round, bye, halfTo }: GrantedBye): string {
  const where = `round ${round} of ${boldName(event)}`;
  if (!bye)
    return `Your bye is taken back, and you play ${where}.${halfTo ? ` Your bye in round ${halfTo} is now worth half a point.` : ''}`;
  const worth =
    bye === 'half'
      ? 'for half a point'
      : 'for no point: only one bye is worth a half, and never the last round';
  return `You sit out ${where}, ${worth}. Until it is paired, \`/event bye round:${round} cancel:True ${naming('event', event)}\` takes that back.`;
}

export function removalText(event: ClubEvent, player: Player, isUndone: boolean): string {
  const [who, name] = [boldName(player), boldName(event)];
  if (isUndone)
    return isOver(event) ? `${who} has their place in ${name} again.` : `${who} may join ${name} again.`;
  return `${who} is removed from ${name}, and has no place in it. Results against them stand${isOver(event) ? '' : ', and a game under way goes on'}.`;
}

export function cancelQuestion(event: ClubEvent, reason: string | undefined): Message {
  return {
    content: lines(
      `Cancel ${boldName(event)}${event.terms.repeat ? ', and all its later editions' : ''}? It will have no winner.`,
      reasonLine(reason),
      `This cannot be undone. Press the button, or send \`/event cancel ${naming('event', event)} confirm:True${reason ? ` reason:${reason}` : ''}\`.`,
    ),
    rows: buttonRows([button('Cancel the event', CANCEL_EVENT.make({ event: event.id }), 'danger')]),
  };
}

function phaseText({ phase, startsAt, round, terms }: ClubEvent): string {
  if (phase === 'running') return terms.format === 'arena' ? 'under way' : `in round ${Math.max(1, round)}`;
  if (phase === 'open' || phase === 'check-in')
    return startsAt ? `begins ${whenText(startsAt)}` : 'open to join';
  return phase;
}

export function eventLabel(event: ClubEvent): string {
  return `${boldName(event)}, ${phaseText(event)}`;
}

export function eventListText(events: readonly ClubEvent[]): string {
  if (events.length === 0)
    return 'This server has no events that you can see. Make one with `/event create`.';
  const all = events.map((event) => {
    const { id, guildId, channelId, cardId } = event;
    const where = cardId ? messageLink(guildId, channelId, cardId) : channelLink(channelId);
    return `- Event ${id} · ${boldName(event)} · ${formatText(event)} · ${phaseText(event)} · ${where}`;
  });
  const shown = fitting(all, CONTENT_LIMIT - 100);
  return lines(
    ...shown,
    all.length > shown.length && smallPrint('The `event` option of any command suggests the others.'),
  );
}
