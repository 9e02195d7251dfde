// Wording that chat and the page share, and the values that it is made from.
import { Reader } from '../../text/reader.js';

interface Shape {
  readonly terms: { readonly format: 'swiss' | 'round-robin' | 'knockout' | 'arena' };
  readonly rounds: number | undefined;
}

/** Where a started event has got to. */
export interface EventStage extends Shape {
  readonly name: string;
  readonly isOver: boolean;
  readonly isCancelled: boolean;
  readonly ending: 'too-few' | 'no-legal-pairing' | 'by-organiser' | 'place-gone' | undefined;
  readonly round: number;
  readonly players: number;
  readonly unfinishedGames: number;
}

interface Score {
  readonly points: number;
  readonly isOut?: boolean | undefined;
  readonly entrant: { readonly name: string; readonly status: string; readonly ruler: string | undefined };
}

export interface Placing extends Score {
  readonly rank: number | undefined;
  readonly mayBePaired: boolean;
  /** Why they have no game in this round. */
  readonly sitsOut: 'bye' | 'forfeit-win' | undefined;
}

/** `3½`. */
export function pointsText(points: number): string {
  return points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points);
}

export function pointsPhrase(reader: Reader, points: number): string {
  return reader.say('event-points', { shown: pointsText(points), points: Math.ceil(points) });
}

/** `1st`. Discord would renumber a list of `1.`, and so lose shared places. */
export function ordinal(reader: Reader, rank: number | undefined): string {
  if (rank === undefined) return reader.say('event-unplaced');
  return reader.say('event-rank', { rank });
}

export function roundName(reader: Reader, { terms, rounds }: Shape, round: number): string {
  const toGo = terms.format === 'knockout' ? (rounds ?? 0) - round : -1;
  return reader.say('event-round', { toGo, round, rounds: rounds ?? 0 });
}

/** What a player has to show, in the terms of the format. */
export function scoreOf(reader: Reader, event: Shape, line: Score): string {
  const { status, ruler } = line.entrant;
  return `${bareScore(reader, event, line)}${status === 'removed' ? ` ${reader.say('event-removed-2', { hasRuler: Boolean(ruler), isArbiter: ruler === 'arbiter' })}` : ''}`;
}

function bareScore(reader: Reader, event: Shape, { points, isOut }: Score): string {
  if (event.terms.format !== 'knockout') return pointsPhrase(reader, points);
  if (isOut) return reader.say('event-out', { round: roundName(reader, event, points + 1) });
  return points === event.rounds
    ? reader.say('event-won-final')
    : reader.say('event-in-3', { round: roundName(reader, event, points + 1) });
}
