import type { Color } from '../../chess/color.js';
import { boardEnding } from '../../chess/ending.js';
import type { Notation } from '../../chess/notation/language.js';
import type { LineRefusal } from '../../chess/notation/typed-line.js';
import { TypedLine } from '../../chess/notation/typed-line.js';
import { readTypedMove } from '../../chess/notation/typed-move.js';
import { Position } from '../../chess/position.js';
import type { Line, LineFault, LinesChange } from '../../game/conditional-lines.js';
import { LINE_LIMITS, withLine } from '../../game/conditional-lines.js';
import type { Game } from '../../game/game.js';
import type { Result } from '../../support/result.js';
import { ok, refuse } from '../../support/result.js';

export const LINE_LENGTH_LIMIT = 600;

export type TypedLineFault =
  | LineFault
  | { readonly code: 'line-text-too-long' | 'begin-with-own-move' | 'begin-with-their-move' }
  | { readonly code: 'not-a-line'; readonly text: string }
  /** `ply` counts from 0. */
  | ({ readonly code: 'unreadable-line'; readonly ply: number; readonly isOwn: boolean } & LineRefusal)
  | { readonly code: 'past-the-end'; readonly ply: number };

/** Adds a typed line to those of `color`. It begins with whoever is to move, and every move of it has to be legal. */
export function withTypedLine(
  game: Game,
  color: Color,
  text: string,
  notation: Notation,
): Result<LinesChange & { line: Line }, TypedLineFault> {
  if (text.length > LINE_LENGTH_LIMIT) return refuse({ code: 'line-text-too-long' });
  const typed = new TypedLine(text, notation);
  let { history } = game;
  for (let start = 0; !typed.isEnd(start); ) {
    const ply = history.length - game.history.length;
    if (ply >= LINE_LIMITS.plies) return refuse({ code: 'line-too-long' });
    if (boardEnding(history)) return refuse({ code: 'past-the-end', ply });
    const read = typed.readMove(history.positions, start);
    if (!read.ok) {
      // A move is read only if all that follows has the form of moves, so this one may be sound.
      if (readTypedMove(history.position, read.refusal.text, { notation }).ok)
        return refuse({ code: 'not-a-line', text });
      const isOwn = history.position.turn === color;
      if (ply === 0 && isMoveOfOtherSide(history.position, read.refusal.text, notation))
        return refuse({ code: isOwn ? 'begin-with-own-move' : 'begin-with-their-move' });
      return refuse({ code: 'unreadable-line', ply, isOwn, ...read.refusal });
    }
    history = history.play(read.value.move);
    start = read.value.end;
  }
  const line = history.moves.slice(game.history.length);
  const added = withLine(game, color, line);
  return added.ok ? ok({ ...added.value, line }) : added;
}

function isMoveOfOtherSide(position: Position, text: string, notation: Notation): boolean {
  return position.legalMoves().some((move) => readTypedMove(position.play(move), text, { notation }).ok);
}
