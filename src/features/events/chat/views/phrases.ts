import { boldName, localTime, playerName, relativeTime, shortName } from '../../../../discord/kit/markup.js';
import { MINUTE } from '../../../../support/time.js';
import { sentences } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import {
  type ClubEvent,
  type EventState,
  type EventTerms,
  isDuel,
  isUnfinished,
  type Pairing,
} from '../../event.js';
import type { Encounter, Line } from '../../formats/format.js';
import { pointsPhrase, roundName } from '../../text.js';

/** A steady time as members' devices have it. */
export type EpochOf = (steady: number) => number;

const MOST_WINNERS_NAMED = 4;

export function hasOneRound(terms: EventTerms): boolean {
  return isDuel(terms) && !terms.isDouble;
}

/** Of a round whose players agree their times. It is the next round's date, unless an outage has moved it. */
export function roundEnd({ countdown, roundAt = 0 }: ClubEvent, epochOf: EpochOf): number {
  const moved = epochOf(countdown?.to ?? 0);
  return Math.abs(moved - roundAt) < MINUTE / 2 ? roundAt : moved;
}

export function troubleText(
  reader: Reader,
  { trouble, troubleAt, outlet, terms }: ClubEvent,
): string | undefined {
  if (trouble === 'thread-wait')
    return reader.say(terms.format === 'arena' ? 'event-arena-waits-for-threads' : 'event-waits-for-threads');
  return (
    trouble &&
    (troubleAt === outlet ? reader.say('event-trouble', { trouble }) : reader.say('team-trouble-there'))
  );
}

export function startOf({ countdown, startsAt, phase }: ClubEvent, epochOf: EpochOf): number | undefined {
  const moved = phase === 'check-in' && countdown ? epochOf(countdown.to) : undefined;
  // The two clocks differ by a little, which would show 19:00 as 18:59. Only an outage really moves the start.
  return moved === undefined || Math.abs(moved - (startsAt ?? 0)) < MINUTE / 2 ? startsAt : moved;
}

export function whenText(time: number): string {
  return `${localTime(time)} (${relativeTime(time)})`;
}

/** Where a started event has got to. */
export function progressText(reader: Reader, { event, pairings }: EventState, epochOf: EpochOf): string {
  const { phase, ending, round, rounds = 0, roundAt, countdown } = event;
  if (phase === 'cancelled') return reader.say('event-cancelled-as', { ending: ending ?? 'by-organiser' });
  if (phase === 'finished')
    return ending ? reader.say('event-ended-early', { ending }) : reader.say('event-finished');
  if (event.terms.format === 'arena')
    return reader.say('event-under-way-ends', { when: relativeTime(epochOf(countdown?.to ?? 0)) });
  if (round === 0) return reader.say('event-being-paired');
  const games = pairings.filter(isUnfinished).length;
  if (countdown && games === 0 && round < rounds)
    return reader.say('event-next', {
      round: roundName(reader, event, round + 1),
      when: relativeTime(Math.max(epochOf(countdown.to), roundAt ?? 0)),
    });
  const left = hasOneRound(event.terms)
    ? reader.say('team-under-way', { games })
    : reader.say('event-round-in-progress', { round: roundName(reader, event, round), games });
  if (event.terms.agreesTimes)
    return sentences(left, reader.say('agree-round-ends', { playBy: whenText(roundEnd(event, epochOf)) }));
  return roundAt && round < rounds
    ? reader.say('event-next-at-earliest', {
        left,
        round: roundName(reader, event, round + 1),
        when: relativeTime(roundAt),
      })
    : left;
}

/** Whose a result is, if it did not come from play. It follows the result. */
export function rulerText(
  reader: Reader,
  { organiser }: ClubEvent,
  { ruler }: Pairing,
  name = shortName,
): string {
  if (!ruler) return '';
  return ruler === 'arbiter'
    ? ` ${reader.say('event-by-arbiter')}`
    : ` ${reader.say('event-by-organiser', { name: name(organiser.name) })}`;
}

export function winnersText(reader: Reader, event: ClubEvent, all: readonly Line[]): string {
  const winners = all.filter(({ rank }) => rank === 1);
  if (winners.length === 0) return reader.say('event-over-no-winner', { event: boldName(event) });
  if (winners.length === 1)
    return reader.say('event-wins', { entrant: playerName(winners[0]!.entrant), event: boldName(event) });
  const who =
    winners.length > MOST_WINNERS_NAMED
      ? reader.count(winners.length, 'player')
      : reader.list(winners.map(({ entrant }) => playerName(entrant)));
  return reader.say('event-share-first-place', { who, event: boldName(event) });
}

/** `beat Boris`. `name` makes a name fit for where it is shown. */
export function encounterText(
  reader: Reader,
  event: ClubEvent,
  game: Encounter,
  name: (name: string) => string,
): string {
  return outcomeWords(reader, event, game, name) + rulerText(reader, event, game.pairing, name);
}

function outcomeWords(
  reader: Reader,
  event: ClubEvent,
  game: Encounter,
  name: (name: string) => string,
): string {
  const opponent = name(game.opponent?.name ?? '');
  switch (game.outcome) {
    case 'win':
      return event.terms.format === 'arena' && game.points > 0
        ? reader.say('event-win-for', { opponent, points: game.points })
        : reader.say('event-win', { opponent });
    case 'draw':
      return event.terms.format === 'arena' && game.points > 0
        ? reader.say('event-draw-for', { opponent, points: game.points })
        : reader.say('event-draw', { opponent });
    case 'loss':
      return reader.say('event-loss', { opponent });
    case 'forfeit-win':
      return event.terms.format === 'arena' && game.points > 0
        ? reader.say('event-forfeit-win-for', { opponent, points: game.points })
        : reader.say('event-forfeit-win', { opponent });
    case 'forfeit-loss':
      return reader.say(game.pairing.result === '--' ? 'event-both-forfeit' : 'event-forfeit-loss', {
        opponent,
      });
    case 'void':
      return reader.say('event-void', { opponent });
    case 'playing':
      return reader.say(game.pairing.gameId ? 'event-playing' : 'event-paired', { opponent });
    case 'bye':
      return byeText(reader, event, game.points);
  }
}

export function byeText(reader: Reader, { terms: { format } }: ClubEvent, points: number): string {
  if (format === 'league') return reader.say('team-had-no-opponent');
  if (format === 'swiss') return reader.say('event-had-bye-for', { score: pointsPhrase(reader, points) });
  return reader.say(format === 'knockout' ? 'event-had-bye' : 'event-rested');
}

/** As many of the lines as fit in this many characters. */
export function fitting(all: readonly string[], room: number, separator = '\n'): string[] {
  let used = 0;
  return all.filter((line) => (used += line.length + separator.length) <= room);
}
