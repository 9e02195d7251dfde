import { ok, type Result, refuse } from '../../support/result.js';
import type { Position } from '../position.js';
import type { Role } from '../role.js';
import { parseSquare } from '../square.js';
import { afterStep, type Step } from '../tree/step.js';
import { findMisnumbering } from './pgn-numbering.js';
import type { MainLine } from './pgn-prose.js';
import { looksLikeMove, type Word } from './pgn-words.js';
import { plainText } from './plain-text.js';
import { moveNumber } from './san.js';
import type { MoveRefusal } from './typed-move.js';

/** `at` is a move number, such as `12...`. */
export type LineFault =
  | { readonly code: 'bad-move'; readonly at: string; readonly text: string; readonly refusal: MoveRefusal }
  | { readonly code: 'misnumbered'; readonly at: string; readonly text: string }
  | { readonly code: 'doubtful-sign'; readonly at: string; readonly sign: string; readonly text: string }
  | { readonly code: 'struck-out'; readonly at: string; readonly text: string }
  | { readonly code: 'null-move' | 'pass-in-check' | 'castling-or-result'; readonly at: string };

export type MoveReader = (position: Position, text: string) => Result<Step, LineFault>;

/** Each word gave the step at its index. Any further words gave none. */
export interface PlayedLine {
  readonly words: readonly Word[];
  readonly steps: readonly Step[];
}

interface Setting {
  readonly start: Position;
  readonly isSetUp: boolean;
  /** A result other than `0-0` closes the moves. */
  readonly hasResult: boolean;
  readonly resultTag: string | undefined;
}

/** `D` is the queen in most languages. */
const SIGN_ROLES: Record<string, Role> = { N: 'knight', D: 'queen' };

/** Reads each word as a move. Where a word has two readings, the position must rule one out. */
export function playMainLine(
  { moves: words, afterword }: MainLine,
  setting: Setting,
  readMove: MoveReader,
): Result<Step[], LineFault> {
  const misnumbering = findMisnumbering(words, setting.start, setting.isSetUp);
  // Where there is no move before it to remark on, a letter shows that this writer sets pieces apart.
  const spacesPieces = words.some(
    ({ sign = '', number }, index) => SIGN_ROLES[sign] && (number || index === 0),
  );
  const moves: Step[] = [];
  let position = setting.start;
  for (const [index, word] of words.entries()) {
    // Once the game is over, prose can hide no move.
    if (position.legalMoves().length === 0 && !looksLikeMove(word.text)) return ok(moves);
    const move = readWord(position, word, spacesPieces, readMove);
    const next = words[index + 1];

    if (!next && isZeroZero(word.text) && !word.number && !setting.hasResult) {
      if (isZeroZero(setting.resultTag ?? '')) return ok(moves);
      // White's castling would have its number, as the moves before it have.
      if (position.turn === 'white' && words[index - 2]?.number && (setting.resultTag ?? '*') === '*')
        return move.ok ? refuse({ code: 'castling-or-result', at: moveNumber(position) }) : ok(moves);
    }
    if (index === misnumbering?.index && !(misnumbering.fitsAnotherCount && move.ok))
      return refuse({ code: 'misnumbered', at: misnumbering.due, text: numbered(word) });
    if (!move.ok) return move;
    if (word.isStruckOut && next && !next.isStruckOut && !next.number && readMove(position, next.text).ok)
      return refuse({ code: 'struck-out', at: moveNumber(position), text: word.text });
    moves.push(move.value);
    position = afterStep(position, move.value);
  }

  // "Then Nf3" may go on with the game.
  const mentioned = afterword.find(({ text }) => looksLikeMove(text));
  if (afterword[0] && mentioned && readMove(position, mentioned.text).ok)
    return refuse({
      code: 'bad-move',
      at: moveNumber(position),
      text: afterword[0].text,
      refusal: { code: 'not-a-move' },
    });
  return ok(moves);
}

/** `N f3` is a knight's move, or a novelty's mark and then a pawn's move. */
function readWord(
  position: Position,
  { text, number, sign }: Word,
  spacesPieces: boolean,
  readMove: MoveReader,
): Result<Step, LineFault> {
  if (!sign) return readMove(position, text);
  const role = SIGN_ROLES[sign];
  const unsigned = number ? undefined : readMove(position, text);
  if (role && (spacesPieces || !unsigned?.ok)) return readMove(position, sign + text);

  const target = parseSquare(/.*([a-h][1-8])/.exec(text)?.[1] ?? '');
  const fitsAPiece = position.legalMoves().some((move) => {
    const mover = position.mover(move).role;
    return move.to === target && (role ? mover === role : mover !== 'pawn');
  });
  return unsigned && !fitsAPiece
    ? unsigned
    : refuse({ code: 'doubtful-sign', at: moveNumber(position), sign, text });
}

function isZeroZero(text: string): boolean {
  return /^0 ?[-:] ?0$/.test(plainText(text));
}

export function numbered({ number, text }: Word): string {
  return `${number?.value ?? ''}${'.'.repeat(number?.dots ?? 0)} ${text}`;
}
