import type { History } from '../../chess/history.js';
import { type Move, sameMove } from '../../chess/move.js';
import { ENGLISH, type Notation } from '../../chess/notation/language.js';
import { type LineRefusal, TypedLine } from '../../chess/notation/typed-line.js';

/** `plies` is how much of the puzzle's line is on the board afterwards. */
export type Verdict = { readonly plies: number } & (
  | { readonly kind: 'right' }
  /** `last` is the move that ended it, which may be another mate than the line's. */
  | { readonly kind: 'solved' | 'wrong'; readonly last: Move }
  | ({ readonly kind: 'unreadable' } & LineRefusal)
);

export const ANSWER_LENGTH_LIMIT = 400;

/** Judges one legal move. */
export function judgeMove(line: History, plies: number, move: Move): Verdict {
  const isExpected = sameMove(move, line.moves[plies]!);
  if (line.positions[plies]!.play(move).isCheckmate() || (isExpected && plies + 1 === line.length))
    return { kind: 'solved', plies, last: move };
  return isExpected ? { kind: 'right', plies: plies + 2 } : { kind: 'wrong', plies, last: move };
}

/** Judges a move, or a whole line with or without the opponent's replies. Text that is no legal move is never wrong. */
export function judgeAnswer(
  line: History,
  plies: number,
  text: string,
  notation: Notation = ENGLISH,
): Verdict {
  if (text.length > ANSWER_LENGTH_LIMIT)
    return {
      kind: 'unreadable',
      plies,
      text,
      refusal: { code: 'move-too-long', limit: ANSWER_LENGTH_LIMIT },
    };
  const typed = new TypedLine(text, notation);
  const readAt = (ply: number, start: number): ReturnType<TypedLine['readMove']> =>
    typed.readMove(line.positions.slice(0, ply + 1), start);
  const verdicts = new Map<string, Verdict>();

  const from = (ply: number, start: number): Verdict => {
    if (typed.isEnd(start)) return { kind: 'right', plies: ply };
    const verdict = verdicts.get(`${ply} ${start}`) ?? judgeFrom(ply, start);
    verdicts.set(`${ply} ${start}`, verdict);
    return verdict;
  };

  function judgeFrom(ply: number, start: number): Verdict {
    const own = readAt(ply, start);
    if (!own.ok) return { kind: 'unreadable', plies: ply, ...own.refusal };
    const { move, end } = own.value;
    const verdict = judgeMove(line, ply, move);
    if (verdict.kind !== 'right' || typed.isEnd(end)) return verdict;

    const asOwnMove = from(ply + 2, end);
    const reply = readAt(ply + 1, end);
    if (!reply.ok || asOwnMove.kind === 'solved') return asOwnMove;
    // A defence that the puzzle does not choose is no error of the solver's: the real one is shown, and they go on.
    const asReply = sameMove(reply.value.move, line.moves[ply + 1]!)
      ? from(ply + 2, reply.value.end)
      : verdict;
    return asReply.kind !== 'solved' && asOwnMove.plies > asReply.plies ? asOwnMove : asReply;
  }

  return from(plies, 0);
}
