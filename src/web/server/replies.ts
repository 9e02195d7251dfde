// What the pages of every topic do alike.

import { History } from '../../chess/history.js';
import type { Move } from '../../chess/move.js';
import type { Notation } from '../../chess/notation/language.js';
import { likelyMoves } from '../../chess/notation/likely-moves.js';
import { storeStart } from '../../chess/notation/stored-history.js';
import { readNextMove } from '../../chess/notation/typed-move.js';
import { makeCoordinates } from '../../chess/notation/uci.js';
import { Position } from '../../chess/position.js';
import { THEMES, themeNamed } from '../../render/theme.js';
import type { Choices, Look, Refused } from '../protocol.js';
import type { Session } from './topic.js';

export function refused<const Refusal = never>(refusal: Refused<Refusal>['refusal']): Refused<Refusal> {
  return { kind: 'refused', refusal };
}

/** A page cannot know the server's clock, so it is told how long there is to wait. */
export function countedFromNow<Refusal extends object>(refusal: Refusal, now: number): Refusal {
  // Rate limits go by the machine's own clock.
  if ('retryAt' in refusal) return { ...refusal, retryAt: Number(refusal.retryAt) - Date.now() };
  return 'until' in refusal && refusal.until ? { ...refusal, until: Number(refusal.until) - now } : refusal;
}

/** What follows the `?`, if the Move field's text is a question. */
export function questionIn(text: string): string | undefined {
  return /^\s*[?？](.*)$/s.exec(text)?.[1];
}

/** The move that a text means, or its refusal with the likeliest moves. */
export function typedMove(history: History, text: string, notation: Notation): Move | Refused {
  const { position } = history;
  const read = readNextMove(history, text, notation);
  if (read.ok) return read.value;
  return {
    ...refused(read.refusal),
    likely: choicesOf(position, likelyMoves(position, text, notation), notation),
  };
}

export function choicesOf(position: Position, moves: readonly Move[], notation: Notation): Choices {
  return { position: storeStart(position), moves: moves.map(makeCoordinates), notation };
}

export function lookOf({ chosen, notation }: Session, chatUrl: string): Look {
  return {
    theme: THEMES[themeNamed(chosen.theme)],
    language: notation.isChosen ? notation.language : 'english',
    chatUrl,
  };
}
