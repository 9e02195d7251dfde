import type { Color } from '../../chess/color.js';
import { boardEnding } from '../../chess/ending.js';
import type { History } from '../../chess/history.js';
import type { Notation } from '../../chess/notation/language.js';
import { SEPARATORS, type Separator } from '../../chess/notation/line-words.js';
import { type LineRefusal, TypedLine } from '../../chess/notation/typed-line.js';
import { readTypedMove } from '../../chess/notation/typed-move.js';
import type { Position } from '../../chess/position.js';
import {
  LINE_LIMITS,
  type Line,
  type LineFault,
  lineFault,
  NO_LINES,
  withLines,
} from '../../game/conditional-lines.js';
import type { Game } from '../../game/game.js';
import { ok, type Result, refuse } from '../../support/result.js';

export const LINE_LENGTH_LIMIT = 600;
const MOST_READINGS = 4;

export type TypedLineFault =
  | LineFault
  | { readonly code: 'line-text-too-long' | 'begin-with-own-move' | 'begin-with-their-move' | 'out-of-turn' }
  | { readonly code: 'not-a-line'; readonly rest: string }
  /** `ply` counts from 0. */
  | ({ readonly code: 'unreadable-line'; readonly ply: number; readonly isOwn: boolean } & LineRefusal)
  | { readonly code: 'past-the-end'; readonly ply: number };

/** The text may hold alternatives, as `e5 Nf3 / d6 d4` does. Each reading is the lines that it would store. */
export interface WhichLines {
  readonly code: 'which-lines';
  readonly readings: readonly (readonly Line[])[];
}

/** Where one alternative ends, and how many plies of the first the others share. */
interface Branching {
  readonly separator: Separator;
  readonly shared: number;
}

/** The game after one more move, and the word at which the next begins. */
type Step = Result<[History, number], TypedLineFault>;

/** A line for `color`. It begins with whoever is to move, and every move of it has to be legal. It yields where it can pause. */
export function* readTypedLine(
  game: Game,
  color: Color,
  text: string,
  notation: Notation,
): Generator<void, Result<Line, TypedLineFault | WhichLines>> {
  if (text.length > LINE_LENGTH_LIMIT) return refuse({ code: 'line-text-too-long' });
  const typed = new TypedLine(text, notation);
  yield* typed.survey();
  const steps = new Map<string, Step>();

  function* read(branching?: Branching): Generator<void, Result<Line[], TypedLineFault>> {
    const lines: Line[] = [];
    let { history } = game;
    for (let start = 0; !typed.isEnd(start); ) {
      const next = yield* readNext(history, start);
      yield;
      if (!next.ok) return next;
      [history, start] = next.value;
      const separators = typed.separatorsBefore(start);
      const isBranch = branching && separators.includes(branching.separator) && !separators.includes('then');
      if (!typed.isEnd(start) && !isBranch) continue;
      const line = history.moves.slice(game.history.length);
      const fault = lineFault(game, color, line);
      if (fault) return refuse(fault);
      if (lines.push(line) > LINE_LIMITS.lines) return refuse({ code: 'too-many-lines' });
      history = history.upTo(Math.min(history.length, game.history.length + (branching?.shared ?? 0)));
    }
    return ok(lines);
  }

  /** Alternatives begin alike, and each is read once. */
  function* readNext(history: History, start: number): Generator<void, Step> {
    const key = JSON.stringify([start, history.moves.slice(game.history.length)]);
    const step = steps.get(key) ?? (yield* readStep(history, start));
    steps.set(key, step);
    return step;
  }

  function* readStep(history: History, start: number): Generator<void, Step> {
    const ply = history.length - game.history.length;
    if (ply >= LINE_LIMITS.plies) return refuse({ code: 'line-too-long' });
    if (boardEnding(history)) return refuse({ code: 'past-the-end', ply });
    const next = typed.readMove(history.positions, start);
    const isOwn = history.position.turn === color;
    if (!next.ok && next.refusal.refusal.code === 'not-a-line') return refuse(next.refusal.refusal);
    // In "I castle if he plays Nd4" the moves are not in turn, and each may be legal for the other side.
    if (typed.moverAt(start) === (isOwn ? 'theirs' : 'own'))
      return refuse({ code: isOwn && start === 0 ? 'begin-with-own-move' : 'out-of-turn' });
    if (next.ok) return ok([history.play(next.value.move), next.value.end]);
    if (start === 0 && (yield* isMoveOfOtherSide(history.position, next.refusal.text, notation)))
      return refuse({ code: isOwn ? 'begin-with-own-move' : 'begin-with-their-move' });
    return refuse({ code: 'unreadable-line', ply, isOwn, ...next.refusal });
  }

  const whole = yield* read();
  const alternatives: Line[][] = [];
  for (const separator of SEPARATORS.filter((one) => one !== 'then' && typed.has(one))) {
    for (let shared = 0; shared < LINE_LIMITS.plies; shared++) {
      const lines = yield* read({ separator, shared });
      if (!lines.ok || lines.value.length < 2 || shared >= lines.value[0]!.length) continue;
      // Two replies to one move cannot both be played.
      const together = withLines({ ...game, lines: NO_LINES }, color, lines.value);
      if (together.ok && together.value.replaced.length === 0) alternatives.push(lines.value);
    }
  }
  if (alternatives.length === 0) return whole.ok ? ok(whole.value[0]!) : whole;
  // A miscounted continuation can be legal as an alternative, so these are offered even where nothing else fits.
  const readings = new Map(
    [...(whole.ok ? [whole.value] : []), ...alternatives].map((one) => [JSON.stringify(one), one]),
  );
  return refuse({ code: 'which-lines', readings: [...readings.values()].slice(0, MOST_READINGS) });
}

function* isMoveOfOtherSide(position: Position, text: string, notation: Notation): Generator<void, boolean> {
  for (const move of position.legalMoves()) {
    if (readTypedMove(position.play(move), text, { notation }).ok) return true;
    yield;
  }
  return false;
}
