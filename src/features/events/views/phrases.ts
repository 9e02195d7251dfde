import { boldName, localTime, playerName, relativeTime, shortName } from '../../../discord/kit/markup.js';
import { MINUTE } from '../../../support/time.js';
import { counted, listed } from '../../../text/phrases.js';
import {
  type ClubEvent,
  type Ending,
  type EventState,
  type FormatName,
  isUnfinished,
  type Pairing,
  type Trouble,
} from '../event.js';
import type { Encounter, Line } from '../formats/format.js';

/** A steady time as members' devices have it. */
export type EpochOf = (steady: number) => number;

const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const MOST_WINNERS_NAMED = 4;
let ordinals: Intl.PluralRules | undefined;

export const FORMAT_NAMES: Record<FormatName, string> = {
  swiss: 'Swiss',
  'round-robin': 'round robin',
  knockout: 'knockout',
  arena: 'arena',
};

export const ENDING_TEXTS: Record<Ending, string> = {
  'too-few': 'fewer than two players were there to play',
  'no-legal-pairing': "no further round could be paired by FIDE's rules",
  'by-organiser': 'its organiser or an arbiter called it off',
  'place-gone': 'its channel is gone',
};

const TROUBLE_TEXTS: Record<Exclude<Trouble, 'thread-wait'>, string> = {
  view: 'I lack the View Channel permission here',
  post: 'I lack the Send Messages permission here',
  thread: 'I lack the Create Public Threads permission here',
  board: 'I lack the Send Messages in Threads or the Attach Files permission here (`/club check` says which)',
  'thread-limit': 'this server has as many active threads as Discord allows, so some have to be closed',
  other: "Discord refuses my posts or threads here, perhaps by the server's AutoMod",
};

export function troubleText({ trouble, terms }: ClubEvent): string | undefined {
  if (trouble === 'thread-wait')
    return terms.format === 'arena'
      ? "Some games are waiting for a thread, as Discord lets me make only about 50 in 5 minutes. Each begins as soon as it has one, and I call its players then. Their clocks do not run, and the arena's end is put back by the wait."
      : 'Some games are waiting for a thread, as Discord lets me make only about 50 in 5 minutes. Each begins as soon as it has one, and I call its players then. Their clocks do not run.';
  return (
    trouble &&
    `Games are waiting: ${TROUBLE_TEXTS[trouble]}. The pairings stand, their clocks do not run, and I keep trying.`
  );
}

/** `3½`. */
export function pointsText(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points);
}

export function pointsPhrase(points: number): string {
  return `${pointsText(points)} ${points > 0 && points <= 1 ? 'point' : 'points'}`;
}

/** `1st`. Discord would renumber a list of `1.`, and so lose shared places. */
export function ordinal(rank: number | undefined): string {
  if (rank === undefined) return 'Unplaced:';
  ordinals ??= new Intl.PluralRules('en', { type: 'ordinal' });
  return `${rank}${ORDINAL_ENDINGS[ordinals.select(rank)] ?? 'th'}`;
}

export function roundName({ terms, rounds }: ClubEvent, round: number): string {
  const stage =
    terms.format === 'knockout' &&
    ['the final', 'the semi-finals', 'the quarter-finals'][(rounds ?? 0) - round];
  return stage || `round ${round} of ${rounds}`;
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
export function progressText({ event, pairings }: EventState, epochOf: EpochOf): string {
  const { phase, ending, round, rounds = 0, roundAt, countdown } = event;
  if (phase === 'cancelled') return `Cancelled, as ${ENDING_TEXTS[ending ?? 'by-organiser']}.`;
  if (phase === 'finished') return ending ? `Ended early, as ${ENDING_TEXTS[ending]}.` : 'Finished.';
  if (event.terms.format === 'arena')
    return `Under way. It ends ${relativeTime(epochOf(countdown?.to ?? 0))}.`;
  if (round === 0) return 'The first round is being paired.';
  const next = `Next: ${roundName(event, round + 1)}`;
  if (countdown) return `${next}, ${relativeTime(Math.max(epochOf(countdown.to), roundAt ?? 0))}.`;
  const left = `Now: ${roundName(event, round)}, with ${counted(pairings.filter(isUnfinished).length, 'game')} to finish.`;
  return roundAt && round < rounds ? `${left} ${next}, ${relativeTime(roundAt)} at the earliest.` : left;
}

/** What a player has to show, in the terms of the format. */
export function scoreOf(event: ClubEvent, line: Line): string {
  const { status, ruler } = line.entrant;
  const by = ruler ? ` by ${ruler === 'arbiter' ? 'an arbiter' : 'the organiser'}` : '';
  return `${bareScore(event, line)}${status === 'removed' ? ` (removed${by})` : ''}`;
}

/** Whose a result is, if it did not come from play. It follows the result. */
export function rulerText({ organiser }: ClubEvent, { ruler }: Pairing, name = shortName): string {
  if (!ruler) return '';
  return ruler === 'arbiter'
    ? " (an arbiter's ruling)"
    : ` (ruled by the organiser, ${name(organiser.name)})`;
}

export function winnersText(event: ClubEvent, all: readonly Line[]): string {
  const winners = all.filter(({ rank }) => rank === 1);
  if (winners.length === 0) return `${boldName(event)} is over, with no winner.`;
  if (winners.length === 1) return `${playerName(winners[0]!.entrant)} wins ${boldName(event)}!`;
  const who =
    winners.length > MOST_WINNERS_NAMED
      ? counted(winners.length, 'player')
      : listed(winners.map(({ entrant }) => playerName(entrant)));
  return `${who} share first place in ${boldName(event)}!`;
}

function bareScore(event: ClubEvent, { points, isOut }: Line): string {
  if (event.terms.format !== 'knockout') return pointsPhrase(points);
  if (isOut) return `out in ${roundName(event, points + 1)}`;
  return points === event.rounds ? 'won the final' : `in ${roundName(event, points + 1)}`;
}

/** `beat Boris`. `name` makes a name fit for where it is shown. */
export function encounterText(event: ClubEvent, game: Encounter, name: (name: string) => string): string {
  return outcomeWords(event, game, name) + rulerText(event, game.pairing, name);
}

function outcomeWords(event: ClubEvent, game: Encounter, name: (name: string) => string): string {
  const opponent = name(game.opponent?.name ?? '');
  const earned = event.terms.format === 'arena' && game.points > 0 ? ` for ${game.points}` : '';
  switch (game.outcome) {
    case 'win':
      return `beat ${opponent}${earned}`;
    case 'draw':
      return `drew with ${opponent}${earned}`;
    case 'loss':
      return `lost to ${opponent}`;
    case 'forfeit-win':
      return `beat ${opponent} by forfeit${earned}`;
    case 'forfeit-loss':
      return `forfeited against ${opponent}`;
    case 'void':
      return `had a void game with ${opponent}`;
    case 'playing':
      return `is paired with ${opponent}`;
    case 'bye':
      return byeText(event, game.points);
  }
}

export function byeText({ terms: { format } }: ClubEvent, points: number): string {
  if (format === 'swiss') return `had a bye for ${pointsPhrase(points)}`;
  return format === 'knockout' ? 'had a bye' : 'rested';
}

/** As many of the lines as fit in this many characters. */
export function fitting(all: readonly string[], room: number, separator = '\n'): string[] {
  let used = 0;
  return all.filter((line) => (used += line.length + separator.length) <= room);
}
