import {
  type BareWord,
  bareWord,
  DASH,
  isDoubtfulSign,
  isPieceSign,
  isUnpromoted,
  LINK,
  looksLikeMove,
  MARKUP,
  PIECE,
  SQUARES,
} from './pgn-words.js';
import { type Scanner, sticky } from './scanner.js';

// A file that mixes encodings has its halves garbled.
const HALF = '(?:1/2|Â?½|0[.,]5)';
export const RESULT = `(?:1 ?${DASH} ?0|0 ?${DASH} ?1|${HALF} ?(?:${DASH}|:) ?${HALF}|1/2|½|\ufffd${DASH}\ufffd|1:0|0:1)`;
export const GAP = `(?:\\s|${MARKUP}){0,12}`;

const WORD = /(?:(?!Â\u00a0)[^\s\p{Cc}{()[\]$;`,]){1,100}|./suy;
const GLUED = new RegExp(`^(?:(?:${RESULT}|0${DASH}0)(?:${MARKUP}|[.!])*$|[1-9]\\d{0,2}${MARKUP}*\\.)`, 'u');
const MAY_BE_GLUED = /.[01½][^\d+#]|½|\d\W*\./u;
const SQUARE_AHEAD = sticky(`${GAP}(?:(${LINK})${GAP})?(?=${SQUARES.replaceAll('A-H', '')})`);
const CHECKS = `(?:${MARKUP}{0,6}[+#!?]){0,4}`;
const BRACKETED_PIECE = sticky(`${GAP}[([]${GAP}=?(${PIECE}|\\p{L}{3,12}?)\\ufe0f?${GAP}[)\\]]${CHECKS}`);
const SPACED_PIECE = sticky(
  `${GAP}([=/]?)${GAP}(${PIECE}|[Qq]ueen|[Rr]ook|[Bb]ishop|[Kk]night)(?:(?=${RESULT})|(?![\\p{L}\\p{N}]|${LINK}))${CHECKS}`,
);

/** Reads the next word, and with it any part of the same move that is set apart: `♘ f3`, `e8 (N)`. */
export function scanWord(scanner: Scanner): BareWord {
  const word = withSquare(scanner, scanUnspaced(scanner));
  return isUnpromoted(word.text) ? withPromotion(scanner, word) : word;
}

function withSquare(scanner: Scanner, word: BareWord): BareWord {
  const isDoubtful = isDoubtfulSign(word.text);
  const ahead = (isDoubtful || isPieceSign(word.text)) && scanner.match(SQUARE_AHEAD);
  if (!ahead) return word;
  const rest = scanUnspaced(scanner);
  const text = (ahead[1] ?? '').replace(/\p{Pd}/u, '') + rest.text;
  return isDoubtful ? { ...rest, text, sign: word.text } : { ...rest, text: word.text + text };
}

/** Stops short of a result or a move number that is glued to a move. */
function scanUnspaced(scanner: Scanner): BareWord {
  const start = scanner.at;
  const written = scanner.match(WORD)?.[0] ?? '';
  const lastCut = MAY_BE_GLUED.test(written) ? written.length - 1 : 0;
  for (let end = 2; end <= lastCut; end++) {
    const head = GLUED.test(written.slice(end)) && bareWord(written.slice(0, end));
    if (head && looksLikeMove(head.text)) {
      scanner.at = start + end;
      return head;
    }
  }
  return bareWord(written);
}

function withPromotion(scanner: Scanner, word: BareWord): BareWord {
  const pawn = word.text.replace(/[+#=/]$/, '');
  const promoted = (piece: string): BareWord => ({ ...word, text: `${pawn}=${bareWord(piece).text}` });
  const bracketed = scanner.match(BRACKETED_PIECE)?.[1];
  if (bracketed) return promoted(bracketed);
  const start = scanner.at;
  const [, equals, piece] = scanner.match(SPACED_PIECE) ?? [];
  if (piece === undefined) return word;
  if (equals || word.text.endsWith('=') || !scanner.match(SQUARE_AHEAD)) return promoted(piece);
  // In `e8 N f6` the knight may belong to either move, so the three are left as one word that is no move.
  if (!word.sign) return { text: `${pawn} ${piece} ${scanUnspaced(scanner).text}` };
  // In `N e8 N f6` each move has its own.
  scanner.at = start;
  return word;
}
