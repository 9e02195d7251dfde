import { CHECKS_TO_WIN } from '../chess/extras.js';
import { FEN_LENGTH_LIMIT, type FenFault } from '../chess/notation/fen.js';
import { rankName, squareName } from '../chess/square.js';
import { VARIANT_NAMES } from '../chess/variant.js';
import { counted, quoted, sideName } from './phrases.js';
import type { Wording } from './wording.js';

const EXAMPLE = '`rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1`';

export const FEN_FAULTS: Wording<FenFault> = {
  'fen-too-long': () => `That is too long for a FEN: the limit is ${FEN_LENGTH_LIMIT} characters.`,
  'fen-rank-count': ({ count }) =>
    `A FEN has 8 ranks separated by slashes, and this has ${count}. It looks like ${EXAMPLE}.`,
  'fen-rank-width': ({ row, count }) =>
    `Rank ${rankName(row)} of the FEN has ${counted(count, 'square')}, and needs 8.`,
  'fen-letter': ({ text }) =>
    `${quoted(text)} in the FEN is not a piece. The letters are K, Q, R, B, N and P.`,
  'fen-field': ({ field, text }) =>
    `The FEN's ${field} field cannot be read: ${quoted(text)}. A FEN looks like ${EXAMPLE}.`,
  'link-of-other-variant': ({ linked, asked }) =>
    `That link is to a position of ${VARIANT_NAMES[linked]}, and the variant given is ${VARIANT_NAMES[asked]}. Leave out the variant, or give the FEN alone.`,
  'fen-has-pockets': () =>
    'The FEN has a ninth rank, pockets or promotion marks, which only Crazyhouse has. Choose that variant, or give 8 plain ranks.',
  'fen-has-checks': () =>
    'The FEN counts checks, which only Three-check does. Choose that variant, or leave the count out.',
  'fen-pocket': ({ text }) =>
    `${quoted(text)} cannot be in a pocket. The letters there are P, N, B, R and Q.`,
  'fen-checks': ({ text }) =>
    `The FEN's checks cannot be ${quoted(text)}. Give them once, from 0 to ${CHECKS_TO_WIN} a side: \`+2+0\` is two checks by White.`,
  'overfull-pockets': () => 'The FEN has more than 64 pieces, with those in the pockets.',
  'never-promoted': ({ square }) =>
    `The FEN marks the piece on ${squareName(square)} as promoted, which a king, a pawn or a rook that may castle cannot be.`,
  'king-in-horde': () => 'The FEN gives White a king, and in Horde White has none.',
  'pawn-in-race': ({ square }) =>
    `The FEN has a pawn on ${squareName(square)}, and Racing Kings has no pawns.`,
  'check-in-race': ({ color }) =>
    `In the FEN ${sideName(color)} is in check, and in Racing Kings no move may give check.`,
  'ended-earlier': ({ winner }) =>
    `In the FEN ${sideName(winner)} had already won before the last move. It may name the wrong side to move.`,
  'king-count': ({ color, count }) =>
    `${sideName(color)} has ${counted(count, 'king')} in the FEN, and needs exactly one.${count === 0 && color === 'white' ? ' For Horde or Antichess, choose that variant.' : ''}`,
  'pawn-on-edge': ({ square }) =>
    `The FEN has a pawn on ${squareName(square)}: no pawn can stand on the first or last rank, but for White's first in Horde.`,
  'false-castling': ({ color }) =>
    `The FEN gives ${sideName(color)} a castling right without the king and rook in place. Write \`-\` for no castling.`,
  'false-en-passant': ({ square }) =>
    `The FEN names ${squareName(square)} for en passant, but no pawn has just passed that square.`,
  'waiting-side-in-check': ({ color }) =>
    `In the FEN ${sideName(color)} is in check, but it is not ${sideName(color)}'s turn.`,
  'impossible-check': ({ color }) =>
    `In the FEN ${sideName(color)} is in a check that no single move could give.`,
};
