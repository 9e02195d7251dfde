import type { Position as TheirPosition } from 'chessops/chess';
import { makeFen as theirFen, parseFen as theirSetup } from 'chessops/fen';
import { makeSan as theirSan } from 'chessops/san';
import { makeSquare, makeUci, parseUci as theirMove } from 'chessops/util';
import { Horde } from 'chessops/variant';
import { expect, test } from 'vitest';
import { randomGame, seeded } from '../../../sandbox/random-games.js';
import { theirPosition } from '../../../sandbox/second-opinion.js';
import { canWin } from '../../../src/chess/ending.js';
import { makeFen, parseFen } from '../../../src/chess/notation/fen.js';
import { makeSan } from '../../../src/chess/notation/san.js';
import { restoreStart, storeStart } from '../../../src/chess/notation/stored-history.js';
import { makeCoordinates } from '../../../src/chess/notation/uci.js';
import { usualStart } from '../../../src/chess/variant.js';
import { RULES } from '../../../src/chess/variants/index.js';
import { OTHER_RULES } from '../../helpers/chess.js';

const GAMES = Number(process.env.RANDOM_GAMES ?? 4);

function theirMoves(position: TheirPosition) {
  const promotions = ['q', 'r', 'b', 'n', ...(position.rules === 'antichess' ? ['k'] : [])];
  const isEdge = (square: number) => square < 8 || square >= 56;
  const moves = [...position.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      (position.board.pawn.has(from) && isEdge(to) ? promotions : ['']).map(
        (suffix) => makeUci({ from, to }) + suffix,
      ),
    ),
  );
  const drops = [...position.dropDests()].flatMap((to) =>
    ['P', 'N', 'B', 'R', 'Q'].map((letter) => `${letter}@${makeSquare(to)}`),
  );
  return [...moves, ...drops.filter((uci) => position.isLegal(theirMove(uci)!))].sort();
}

test.each(OTHER_RULES)(
  'random $name games agree with chessops on moves, SAN, FEN and the winner',
  (rules) => {
    for (let seed = 0; seed < GAMES; seed++) {
      const history = randomGame(seed, 250, usualStart(rules));
      const theirs = theirPosition(rules, rules.startFen);
      for (const [ply, ours] of history.positions.entries()) {
        const move = history.moves[ply];
        const played = move && theirMove(makeCoordinates(move))!;
        expect({
          fen: theirFen(theirSetup(makeFen(ours)).unwrap()),
          moves: ours.legalMoves().map(makeCoordinates).sort().join(),
          // chessops leaves out the P of a dropped pawn.
          san: move && makeSan(ours, move).replace('P@', '@'),
          winner: ours.end()?.winner,
          stored: makeFen(restoreStart(storeStart(ours))),
        }).toEqual({
          // chessops stops its halfmove clock at 150.
          fen: theirFen({ ...theirs.toSetup(), halfmoves: theirs.halfmoves }),
          moves: theirMoves(theirs).join(),
          san: played && theirSan(theirs, played),
          winner: theirs.outcome()?.winner,
          stored: makeFen(ours),
        });
        if (played) theirs.play(played);
      }
    }
  },
);

test('what a small horde can mate with agrees with chessops', () => {
  const pick = seeded(1);
  const men = (letters: string, most: number) =>
    Array.from({ length: 8 }, () => (pick(8) < most ? letters[pick(letters.length)] : '1')).join('');
  const verdicts = new Set();
  for (let trial = 0; trial < 300 * GAMES; trial++) {
    const fen = `7k/6${pick(2) ? '11' : 'b1'}/8/${men('pnbbrq', 2)}/8/8/${men('PNNBBBRQ', 2)}/8 b - - 0 1`;
    const ours = parseFen(fen, RULES.horde);
    if (!ours.ok) continue;
    const theirs = Horde.default();
    theirs.board = theirSetup(fen).unwrap().board;
    verdicts.add(canWin(ours.value, 'white'));
    expect(canWin(ours.value, 'white'), fen).toBe(!theirs.hasInsufficientMaterial('white'));
  }
  expect(verdicts.size).toBe(2);
});
