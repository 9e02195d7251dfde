import type { History } from '../../chess/history.js';
import { type Move, sameMove } from '../../chess/move.js';
import { type MoveRefusal, readTypedMove } from '../../chess/notation/typed-move.js';
import type { Position } from '../../chess/position.js';

/** `plies` is how much of the puzzle's line is on the board afterwards. */
export type Verdict = { readonly plies: number } & (
  | { readonly kind: 'right' }
  /** `last` is the move that ended it, which may be another mate than the line's. */
  | { readonly kind: 'solved' | 'wrong'; readonly last: Move }
  | { readonly kind: 'unreadable'; readonly refusal: MoveRefusal }
);

export const ANSWER_LENGTH_LIMIT = 400;

/** The most words in one move: "pawn from a7 takes b8 promotes to a queen check". */
const LONGEST_MOVE = 10;

/** Judges a move, or a whole line with or without the opponent's replies. Text that is no legal move is never wrong. */
export function judgeAnswer(line: History, plies: number, text: string): Verdict {
  if (text.length > ANSWER_LENGTH_LIMIT)
    return { kind: 'unreadable', plies, refusal: { code: 'not-a-move' } };
  const words = text.trim().split(/\s+|(?<=[,;])/);
  const verdicts = new Map<string, Verdict>();

  const from = (ply: number, start: number): Verdict => {
    const verdict = verdicts.get(`${ply} ${start}`) ?? judgeFrom(ply, start);
    verdicts.set(`${ply} ${start}`, verdict);
    return verdict;
  };

  function judgeFrom(ply: number, start: number): Verdict {
    const position = line.positions[ply]!;
    const own = readMove(position, words, start);
    if ('refusal' in own) return { kind: 'unreadable', plies: ply, refusal: own.refusal };
    const isExpected = sameMove(own.move, line.moves[ply]!);
    if (position.play(own.move).isCheckmate() || (isExpected && ply + 1 === line.length))
      return { kind: 'solved', plies: ply, last: own.move };
    if (!isExpected) return { kind: 'wrong', plies: ply, last: own.move };

    const onward = (next: number): Verdict =>
      next < words.length ? from(ply + 2, next) : { kind: 'right', plies: ply + 2 };
    const asOwnMove = onward(own.end);
    const reply = readMove(line.positions[ply + 1]!, words, own.end);
    if ('refusal' in reply || asOwnMove.kind === 'solved') return asOwnMove;
    // A defence that the puzzle does not choose is no error of the solver's: the real one is shown, and they go on.
    const asReply: Verdict = sameMove(reply.move, line.moves[ply + 1]!)
      ? onward(reply.end)
      : { kind: 'right', plies: ply + 2 };
    return asReply.kind !== 'solved' && asOwnMove.plies > asReply.plies ? asOwnMove : asReply;
  }

  return from(plies, 0);
}

/** The longest run of words that is a legal move. If none is, the refusal that says most. */
function readMove(
  position: Position,
  words: readonly string[],
  start: number,
): { move: Move; end: number } | { refusal: MoveRefusal } {
  let refusal: MoveRefusal = { code: 'not-a-move' };
  for (let end = Math.min(words.length, start + LONGEST_MOVE); end > start; end--) {
    const read = readTypedMove(position, words.slice(start, end).join(' '));
    if (read.ok) return { move: read.value, end };
    if (refusal.code === 'not-a-move') refusal = read.refusal;
  }
  return { refusal };
}
