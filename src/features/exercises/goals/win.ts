// A lesson's tactics are decided by a small search of their own, so every move that works is right, with no engine.
import { homeRow } from '../../../chess/color.js';
import type { History, Ply } from '../../../chess/history.js';
import { materialBalance } from '../../../chess/material.js';
import type { Move } from '../../../chess/move.js';
import type { Position } from '../../../chess/position.js';
import { columnOf, rowOf, squareName } from '../../../chess/square.js';
import { settledBalance } from '../../../chess/tactics/gain.js';
import { type Exercise, type Feat, movesMade, solverOf, type Win } from '../exercise.js';
import { type Outcome, type Why, wrong } from '../outcome.js';

/** In pawns, like every worth here. A draw is worse than any loss of material, since no lesson asks for one. */
const MATE = 1000;
const DRAW = -500;

const CENTRE = ['d4', 'e4', 'd5', 'e5'];

const FEATS: Record<Feat, (ply: Ply, after: Position) => boolean> = {
  check: (_ply, after) => after.isCheck(),
  stalemate: (_ply, after) => after.end()?.reason === 'stalemate',
  castle: ({ before, move }) => before.isCastling(move),
  'en-passant': ({ before, move }) => move.to === before.enPassant && before.isCapture(move),
  promote: ({ move }) => move.promotion !== undefined,
  centre: ({ before, move }) => before.mover(move).role === 'pawn' && CENTRE.includes(squareName(move.to)),
  develop: ({ before, move }) =>
    ['knight', 'bishop'].includes(before.mover(move).role) &&
    rowOf(move.from) === homeRow(before.turn) &&
    columnOf(move.to) % 7 !== 0,
};

export function winStep(exercise: Exercise<Win>, tried: History): Outcome {
  const { feat, moves, points } = exercise.goal;
  const { position } = tried;
  if (lacksFeat(exercise, tried)) return wrong({ code: 'no-feat', feat: feat! });
  const end = position.end();
  if (end)
    return end.winner || feat === 'stalemate'
      ? { kind: 'solved', board: tried }
      : wrong({ code: 'drawn', reason: end.reason });
  if (reaches(exercise, position, 0)) return { kind: 'solved', board: tried };

  const left = moves - movesMade(exercise, tried);
  const { reply, worth } = toughestReply(position, left);
  if (left > 0 && worth >= targetOf(exercise)) return { kind: 'right', board: tried.play(reply.move) };
  return wrong(whyShort(points, reply, worth - baseOf(exercise), left));
}

/** The first move that reaches the goal soonest. */
export function winningMove(exercise: Exercise<Win>, board: History): Move | undefined {
  const { feat, moves } = exercise.goal;
  const candidates = board.position.legalMoves().filter((move) => !lacksFeat(exercise, board.play(move)));
  if (feat === 'stalemate') return candidates[0];
  for (let left = 0; left < moves - movesMade(exercise, board); left++) {
    const found = candidates.find((move) => reaches(exercise, board.position.play(move), left));
    if (found) return found;
  }
  return undefined;
}

function lacksFeat({ start, goal: { feat } }: Exercise<Win>, tried: History): boolean {
  return (
    feat !== undefined && tried.length === start.length + 1 && !FEATS[feat](tried.lastPly!, tried.position)
  );
}

function baseOf(exercise: Exercise<Win>): number {
  return materialBalance(exercise.start.position.board, solverOf(exercise));
}

function targetOf(exercise: Exercise<Win>): number {
  const { points } = exercise.goal;
  return points === 'mate' ? MATE : baseOf(exercise) + points;
}

function reaches(exercise: Exercise<Win>, after: Position, left: number): boolean {
  const target = targetOf(exercise);
  return worthAfterMove(after, left, target - 1, target) >= target;
}

function whyShort(wanted: Win['points'], reply: Ply, points: number, left: number): Why {
  const end = reply.before.play(reply.move).end();
  if (end) return end.winner ? { code: 'mated', reply } : { code: 'drawn', reason: end.reason, reply };
  return wanted === 'mate'
    ? { code: 'no-mate', reply, isLastMove: left === 0 }
    : { code: 'too-little', reply, points };
}

function toughestReply(before: Position, left: number): { reply: Ply; worth: number } {
  let toughest = { reply: { before, move: before.legalMoves()[0]! }, worth: Number.POSITIVE_INFINITY };
  for (const move of before.legalMoves()) {
    const worth = worthToMove(before.play(move), left, -MATE, toughest.worth);
    if (worth < toughest.worth) toughest = { reply: { before, move }, worth };
  }
  return toughest;
}

// Minimax with alpha-beta, always from the solver's side, who has `left` moves more.

function worthAfterMove(position: Position, left: number, floor: number, ceiling: number): number {
  const end = position.end();
  if (end) return end.winner ? MATE : DRAW;
  // What is to be counted must be on the board, and not only threatened.
  let least = left === 0 ? -materialBalance(position.board, position.turn) : ceiling;
  for (const move of position.legalMoves()) {
    if (least <= floor) break;
    least = Math.min(least, worthToMove(position.play(move), left, floor, least));
  }
  return least;
}

function worthToMove(position: Position, left: number, floor: number, ceiling: number): number {
  const end = position.end();
  if (end) return end.winner ? -MATE : DRAW;
  if (left === 0) return settledBalance(position, position.turn);
  let most = floor;
  for (const move of position.legalMoves()) {
    if (most >= ceiling) break;
    most = Math.max(most, worthAfterMove(position.play(move), left - 1, most, ceiling));
  }
  return most;
}
