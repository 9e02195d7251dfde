import { type Move, sameMove } from '../../chess/move.js';
import { ENGLISH, type Notation } from '../../chess/notation/language.js';
import { type LineRefusal, TypedLine } from '../../chess/notation/typed-line.js';
import type { Line } from './exercise.js';
import { lineStep } from './goals/line.js';

/** `plies` is how much of the puzzle's line is on the board afterwards. */
export type Verdict = { readonly plies: number } & (
  | { readonly kind: 'right' }
  /** `last` is the move that ended it, which may be another mate than the line's. */
  | { readonly kind: 'solved' | 'wrong'; readonly last: Move }
  | ({ readonly kind: 'unreadable' } & LineRefusal)
);

/** One way to take a typed line. It is whole if it uses every word and finds no fault. */
interface Reading {
  readonly verdict: Verdict;
  readonly isWhole: boolean;
}

export const ANSWER_LENGTH_LIMIT = 400;
const CLAIMS_MATE = /#|mate\b/i;

function judgeMove(goal: Line, plies: number, last: Move): Verdict {
  const { kind } = lineStep(goal, goal.line.upTo(plies).play(last));
  return kind === 'right'
    ? { kind, plies: plies + 2 }
    : { kind: kind === 'solved' ? kind : 'wrong', plies, last };
}

/** Judges a move, or a whole line with or without the opponent's replies. Text that is no legal move is never wrong. */
export function* judgeAnswer(
  goal: Line,
  plies: number,
  text: string,
  notation: Notation = ENGLISH,
): Generator<void, Verdict> {
  if (text.length > ANSWER_LENGTH_LIMIT)
    return {
      kind: 'unreadable',
      plies,
      text,
      refusal: { code: 'move-too-long', limit: ANSWER_LENGTH_LIMIT },
    };
  const { line } = goal;
  const typed = new TypedLine(text, notation, line.positions[plies % 2]);
  yield* typed.survey();
  const readAt = (ply: number, start: number): ReturnType<TypedLine['readMove']> =>
    typed.readMove(line.positions.slice(0, ply + 1), start);
  const readings = new Map<string, Reading>();

  const from = (ply: number, start: number): Reading => {
    if (typed.isEnd(start)) return { verdict: { kind: 'right', plies: ply }, isWhole: true };
    const reading = readings.get(`${ply} ${start}`) ?? judgeFrom(ply, start);
    readings.set(`${ply} ${start}`, reading);
    return reading;
  };

  function judgeFrom(ply: number, start: number): Reading {
    const own = readAt(ply, start);
    if (!own.ok) return { verdict: { kind: 'unreadable', plies: ply, ...own.refusal }, isWhole: false };
    const { move, end } = own.value;
    const verdict = judgeMove(goal, ply, move);
    if (verdict.kind !== 'right' || typed.isEnd(end))
      return { verdict, isWhole: verdict.kind !== 'wrong' && typed.isEnd(end) };

    const asOwnMove = from(ply + 2, end);
    const reply = readAt(ply + 1, end);
    if (!reply.ok) return asOwnMove;
    // A defence that the puzzle does not choose is no error of the solver's: the real one is shown, and they go on.
    if (!sameMove(reply.value.move, line.moves[ply + 1]!))
      return asOwnMove.verdict.kind === 'solved' || asOwnMove.verdict.plies > verdict.plies
        ? asOwnMove
        : { verdict, isWhole: true };
    // In an exchange the reply is spelt like the solver's next move. It is the reply unless the text shows otherwise.
    const asReply = from(ply + 2, reply.value.end);
    const isMateClaimed = asOwnMove.verdict.kind === 'solved' && CLAIMS_MATE.test(text);
    const isReplySound = asReply.isWhole || asReply.verdict.kind === 'solved';
    return asOwnMove.isWhole && (isMateClaimed || !isReplySound) ? asOwnMove : asReply;
  }

  return from(plies, 0).verdict;
}
