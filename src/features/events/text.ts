// Wording that chat and the page share.

import { Reader } from '../../text/reader.js';
import type { EntrantScore, EventShape } from './values.js';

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

export function roundName(reader: Reader, { terms, rounds }: EventShape, round: number): string {
  const toGo = terms.format === 'knockout' ? (rounds ?? 0) - round : -1;
  return reader.say('event-round', { toGo, round, rounds: rounds ?? 0 });
}

/** What a player has to show, in the terms of the format. */
export function scoreOf(reader: Reader, event: EventShape, line: EntrantScore): string {
  const { status, ruler } = line.entrant;
  return `${bareScore(reader, event, line)}${status === 'removed' ? ` ${reader.say('event-score-removed', { hasRuler: Boolean(ruler), isArbiter: ruler === 'arbiter' })}` : ''}`;
}

function bareScore(reader: Reader, event: EventShape, { points, isOut }: EntrantScore): string {
  if (event.terms.format !== 'knockout') return pointsPhrase(reader, points);
  if (isOut) return reader.say('event-out-in-round', { round: roundName(reader, event, points + 1) });
  return points === event.rounds
    ? reader.say('event-won-final')
    : reader.say('event-still-in-round', { round: roundName(reader, event, points + 1) });
}
