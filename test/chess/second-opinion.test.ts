import { Chess } from 'chessops/chess';
import { parseFen, makeFen as theirFen } from 'chessops/fen';
import { makeSan as theirSan } from 'chessops/san';
import { makeUci, parseUci as theirMove } from 'chessops/util';
import { expect, test } from 'vitest';
import { randomGame } from '../../sandbox/random-games.js';
import { hasMatingMaterial } from '../../src/chess/material.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { makeSan } from '../../src/chess/notation/san.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { chess960Position, STANDARD_START } from '../../src/chess/variant.js';
import { SCALE } from '../helpers/scale.js';

function theirMoves(position: Chess) {
  return [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) => {
      const promotes = position.board.pawn.has(from) && (to < 8 || to >= 56);
      return (promotes ? ['q', 'r', 'b', 'n'] : ['']).map((suffix) => {
        const uci = makeUci({ from, to }) + suffix;
        return `${uci} ${theirSan(position, theirMove(uci)!)}`;
      });
    }),
  );
}

test.each(['standard', 'chess960'])(
  'random %s games agree with chessops on every move, SAN and FEN',
  (variant) => {
    for (let seed = 0; seed < 4 * SCALE; seed++) {
      const history = randomGame(
        seed,
        300,
        variant === 'standard' ? STANDARD_START : chess960Position((seed * 67) % 960),
      );
      const theirs = Chess.fromSetup(parseFen(makeFen(history.start)).unwrap()).unwrap();
      for (const [ply, ours] of history.positions.entries()) {
        expect({
          fen: makeFen(ours),
          moves: ours
            .legalMoves()
            .map((move) => `${makeCoordinates(move)} ${makeSan(ours, move)}`)
            .sort()
            .join(),
          canMate: hasMatingMaterial(ours.board, ours.turn),
        }).toEqual({
          fen: theirFen(theirs.toSetup()),
          moves: theirMoves(theirs).sort().join(),
          canMate: !theirs.hasInsufficientMaterial(theirs.turn),
        });
        if (ply < history.length) theirs.play(theirMove(makeCoordinates(history.moves[ply]!))!);
      }
    }
  },
);
