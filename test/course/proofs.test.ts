// Every exercise of the course is solved here by searches that share no code with the bot's.
import { attacks } from 'chessops/attacks';
import { Board } from 'chessops/board';
import { Chess } from 'chessops/chess';
import { parseBoardFen, parseFen } from 'chessops/fen';
import { SquareSet } from 'chessops/squareSet';
import type { NormalMove, Piece } from 'chessops/types';
import { makeUci, parseSquare } from 'chessops/util';
import { describe, expect, test } from 'vitest';
import type { History } from '../../src/chess/history.js';
import { makeFen } from '../../src/chess/notation/fen.js';
import { restoreHistory, storeHistory } from '../../src/chess/notation/stored-history.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import type { Position } from '../../src/chess/position.js';
import { squareName } from '../../src/chess/square.js';
import { type Collect, type Exercise, movesMade, type Win } from '../../src/features/exercises/exercise.js';
import { rightMove, step } from '../../src/features/exercises/step.js';
import { newsText } from '../../src/features/exercises/text.js';
import { COURSE, STEPS } from '../../src/features/learn/course.js';
import { english } from '../../src/text/english.js';
import { movesToWin } from '../helpers/lone-king.js';

const ofKind = (kind: string) => STEPS.filter(({ exercise }) => exercise.goal.kind === kind);
const outcomesAt = (exercise: Exercise, board: History) =>
  board.position.legalMoves().map((move) => ({ move, outcome: step(exercise, { board }, move) }));

test('it has at least 120 exercises, each with its own number and two sentences at most, in lessons that fit a menu', () => {
  expect(new Set(STEPS.map(({ id }) => id)).size).toBe(STEPS.length);
  expect(new Set(STEPS.map(({ exercise }) => makeFen(exercise.start.position))).size).toBe(STEPS.length);
  expect([STEPS.length >= 120, COURSE.length <= 25]).toEqual([true, true]);
  const tasks = STEPS.map(({ task }) => english.say(task));
  expect(tasks.filter((task) => task.match(/[.?!]( |$)/g)!.length > 2 || task.length > 175)).toEqual([]);
});

test.each(STEPS.filter(({ exercise }) => exercise.goal.kind !== 'play-out'))(
  'the hints solve $id in par, and each wrong move on the way is told why',
  ({ exercise, par }) => {
    for (let board = exercise.start; ; ) {
      expect(makeFen(restoreHistory(storeHistory(board)).position)).toBe(makeFen(board.position));
      for (const { move, outcome } of outcomesAt(exercise, board)) {
        if (outcome.kind !== 'wrong') continue;
        const news = { ...outcome, tried: { before: board.position, move }, reply: undefined };
        expect(newsText(english, exercise, news)).toMatch(/^Not \*\*[a-z][^*]+\*\*\. [A-Z][^{}]{15,}\.$/);
      }
      const outcome = step(exercise, { board }, rightMove(exercise, { board })!);
      if (outcome.kind !== 'right' && outcome.kind !== 'solved') throw new Error('A hint was refused');
      board = outcome.board;
      if (outcome.kind === 'right') continue;
      expect(movesMade(exercise, board)).toBe(par);
      return;
    }
  },
);

describe('stars and captures', () => {
  type State = { board: Board; stars: SquareSet };

  function* successors({ board, stars }: State, rule: Collect['rule']): Generator<[string, State]> {
    for (const from of board.white) {
      const piece = board.get(from)!;
      let reach = attacks(piece, from, board.occupied).diff(board.white);
      if (piece.role === 'pawn') {
        reach = reach.intersect(board.black);
        for (let to = from + 8; to <= from + (from < 16 ? 16 : 8) && !board.has(to); to += 8)
          reach = reach.with(to);
      }
      for (const to of rule === 'direct' ? reach.intersect(stars) : reach) {
        const promotes = piece.role === 'pawn' && to >= 56;
        if (promotes && rule === 'pawns') continue;
        for (const role of promotes ? (['queen', 'rook', 'bishop', 'knight'] as const) : [piece.role]) {
          const after = board.clone();
          after.take(from);
          after.set(to, { color: 'white', role });
          const isTaken = [...after.black].some((at) =>
            attacks(after.get(at)!, at, after.occupied).intersects(after.white),
          );
          if (rule === 'guarded' && isTaken) continue;
          yield [
            makeUci({ from, to, ...(promotes && { promotion: role }) }),
            { board: after, stars: stars.without(to) },
          ];
        }
      }
    }
  }

  function fewest(from: State, rule: Collect['rule']) {
    const seen = new Set<string>();
    for (let [level, moves] = [[from], 0]; level.length > 0; moves++) {
      if (level.some(({ board, stars }) => stars.isEmpty() && board.black.isEmpty())) return moves;
      level = level
        .flatMap((state) => [...successors(state, rule)].map(([, next]) => next))
        .filter(({ board, stars }) => {
          const key = [
            ...[...board].map(([at, { role }]: [number, Piece]) => at + role),
            ...stars,
            board.black.size(),
          ].join();
          return !seen.has(key) && seen.add(key);
        });
    }
    return undefined;
  }

  const stateOf = (position: Position): State => ({
    board: parseBoardFen(makeFen(position).split(' ')[0]!.replaceAll('*', '1')).unwrap(),
    stars: position.extras.stars!.reduce(
      (set, star) => set.with(parseSquare(squareName(star))!),
      SquareSet.empty(),
    ),
  });

  test.each(ofKind('collect'))(
    '$id has the true par, and takes just the moves that leave a way',
    ({ exercise, par }) => {
      const { rule } = exercise.goal as Collect;
      const state = stateOf(exercise.start.position);
      expect(fewest(state, rule)).toBe(par);
      // With no pawn, every move but a capture can be undone.
      const right = [...successors(state, rule)].filter(
        ([, next]) =>
          (!rule && state.board.white.intersect(state.board.pawn).isEmpty()) ||
          fewest(next, rule) !== undefined,
      );
      const taken = outcomesAt(exercise, exercise.start).filter(({ outcome }) => outcome.kind !== 'wrong');
      expect(taken.map(({ move }) => makeCoordinates(move)).sort()).toEqual(right.map(([uci]) => uci).sort());
    },
  );
});

describe('tactics and rules', () => {
  const POINTS = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };
  const balance = ({ board, turn }: Chess) =>
    [...board].reduce((sum, [, { role, color }]) => sum + POINTS[role] * (color === turn ? 1 : -1), 0);
  const movesOf = (chess: Chess): NormalMove[] =>
    [...chess.allDests()].flatMap(([from, targets]) =>
      [...targets].flatMap((to) =>
        chess.board.pawn.has(from) && SquareSet.backranks().has(to)
          ? (['queen', 'rook', 'bishop', 'knight'] as const).map((promotion) => ({ from, to, promotion }))
          : { from, to },
      ),
    );
  const after = (chess: Chess, move: NormalMove) => {
    const next = chess.clone();
    next.play(move);
    return next;
  };
  /** Whether the side to move can end with this much by captures alone. */
  const keeps = (chess: Chess, least: number, plies = 6): boolean =>
    balance(chess) >= least ||
    (plies > 0 &&
      movesOf(chess)
        .filter(
          ({ to, promotion }) => promotion ?? chess.board[chess.turn === 'white' ? 'black' : 'white'].has(to),
        )
        .some((move) => !keeps(after(chess, move), 1 - least, plies - 1)));
  /** The solver has just moved. */
  const forces = (chess: Chess, least: number, left: number): boolean => {
    if (!chess.hasDests()) return chess.isCheckmate();
    if (left === 0 && -balance(chess) < least) return false;
    return movesOf(chess).every((reply) => {
      const next = after(chess, reply);
      if (!next.hasDests()) return false;
      return left === 0
        ? keeps(next, least)
        : movesOf(next).some((move) => forces(after(next, move), least, left - 1));
    });
  };
  const FEATS = {
    check: (_: Chess, next: Chess) => next.isCheck(),
    stalemate: (_: Chess, next: Chess) => next.isStalemate(),
    castle: (chess: Chess, _: Chess, { to }: NormalMove) => chess.board[chess.turn].has(to),
    'en-passant': (chess: Chess, next: Chess, { to }: NormalMove) =>
      !chess.board.has(to) && next.board.occupied.size() < chess.board.occupied.size(),
    promote: (_: Chess, _next: Chess, { promotion }: NormalMove) => promotion !== undefined,
    centre: (chess: Chess, _: Chess, { from, to }: NormalMove) =>
      chess.board.pawn.has(from) && SquareSet.center().has(to),
    develop: ({ board }: Chess, _: Chess, { from, to }: NormalMove) =>
      board.knight.union(board.bishop).has(from) &&
      SquareSet.backranks().has(from) &&
      to % 8 > 0 &&
      to % 8 < 7,
  };

  test.each(ofKind('win'))(
    '$id has the true par, and takes every move that works and no other',
    ({ exercise, par }) => {
      const { points, moves, feat } = exercise.goal as Win;
      const read = (position: Position) => Chess.fromSetup(parseFen(makeFen(position)).unwrap()).unwrap();
      const least = points === 'mate' ? 999 : balance(read(exercise.start.position)) + points;
      const working = (board: History, within: number) => {
        const chess = read(board.position);
        return movesOf(chess)
          .filter((move) => !feat || FEATS[feat](chess, after(chess, move), move))
          .filter((move) => feat === 'stalemate' || forces(after(chess, move), least, within - 1))
          .map(makeUci)
          .sort();
      };
      const check = (board: History, within: number) => {
        const taken = outcomesAt(exercise, board).filter(({ outcome }) => outcome.kind !== 'wrong');
        expect(taken).not.toEqual([]);
        expect(taken.map(({ move }) => makeCoordinates(move)).sort()).toEqual(working(board, within));
        for (const { outcome } of taken) if (outcome.kind === 'right') check(outcome.board, within - 1);
      };
      check(exercise.start, moves);
      expect([par, par > 1 ? working(exercise.start, par - 1) : []]).toEqual([moves, []]);
    },
  );
});

// `by-taps.test.ts` plays these against the engine.
test.each(ofKind('play-out'))('the ending $id has the true par', ({ exercise: { start, goal }, par }) => {
  const isHeld = goal.kind === 'play-out' && goal.aim === 'draw';
  expect(movesToWin(start.position, 20)).toBe(isHeld ? undefined : par);
});
