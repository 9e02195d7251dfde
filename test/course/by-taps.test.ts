import { expect, test } from 'vitest';
import { isPrivate } from '../../sandbox/discord/model.js';
import type { History } from '../../src/chess/history.js';
import { makeCoordinates } from '../../src/chess/notation/uci.js';
import { rightMove } from '../../src/features/exercises/step.js';
import { type LessonStep, STEPS } from '../../src/features/learn/course.js';
import { SECOND } from '../../src/support/time.js';
import { openClub } from '../helpers/club.js';
import { boardOf, openAt } from '../helpers/course.js';
import { passForLimits } from '../helpers/limits.js';
import { movesToWin } from '../helpers/lone-king.js';
import { REAL_ENGINE } from '../helpers/real-engine.js';
import { Solver } from '../helpers/solver.js';

/** By the exact solver: the moves that keep a win, the quickest first, or those that keep a draw. */
function soundMoves({ exercise: { goal }, par }: LessonStep, { position }: History) {
  const isHeld = goal.kind === 'play-out' && goal.aim === 'draw';
  const hasPawn = position.board.pieces().some(({ piece }) => piece.role === 'pawn');
  return position
    .legalMoves()
    .filter(({ promotion }) => promotion === undefined || promotion === 'rook')
    .filter(
      (move) =>
        !move.promotion ||
        !position
          .play(move)
          .legalMoves()
          .some(({ to }) => to === move.to),
    )
    .map((move) => ({
      move,
      left: move.promotion ? -1 : movesToWin(position.play(move), hasPawn ? 20 : par - 1),
    }))
    .filter(({ left }) => (left === undefined) === isHeld)
    .sort((a, b) => (a.left ?? 0) - (b.left ?? 0))
    .map(({ move }) => move);
}

test('the whole course is played by taps alone, and ends with a game against the weakest opponent', {
  timeout: 300_000,
}, async () => {
  const club = await openClub(REAL_ENGINE);
  const ada = new Solver(club);
  await ada.send('play');
  await ada.tap(/^Learn$/);
  for (const lessonStep of STEPS) {
    const { id, place, exercise, par } = lessonStep;
    passForLimits(30 * SECOND);
    expect([isPrivate(ada.last), ada.last.attachments.length, ada.last.content]).toEqual([
      true,
      1,
      expect.stringContaining(`· ${place} of`),
    ]);
    for (let moves = 1; !ada.last.content.includes('Solved!'); moves++) {
      expect(moves, `${id}: ${ada.last.content}`).toBeLessThanOrEqual(par);
      const board = await boardOf(club, lessonStep);
      await ada.play({ move: rightMove(exercise, { board }) ?? soundMoves(lessonStep, board)[0]! });
    }
    await ada.tap(/^Next$/);
  }
  expect(ada.last.content).toMatch(/^\*\*You have finished the course/);
  expect(await ada.send('learn')).toMatch(/finished the course/);
  await ada.tap(/first game/);
  await club.bot.settle();
  expect(await club.bot.db.game.findMany()).toMatchObject([
    { whiteId: ada.member.id, blackName: expect.stringContaining('600'), timeControl: 'none' },
  ]);
});

test('in each pawn ending the engine takes just the first moves that keep the result', {
  timeout: 120_000,
}, async () => {
  const club = await openClub(REAL_ENGINE);
  const ada = new Solver(club);
  for (const lessonStep of STEPS.filter(({ id }) => id > 2100 && id < 2200)) {
    const { start } = lessonStep.exercise;
    const taken: string[] = [];
    for (const move of start.position.legalMoves().map(makeCoordinates)) {
      await openAt(club, ada, lessonStep.id);
      if (!/^Not \*\*.*(no longer win|go on to win|a draw)/.test(await ada.solve(move))) taken.push(move);
    }
    expect(taken.sort(), String(lessonStep.id)).toEqual(
      soundMoves(lessonStep, start).map(makeCoordinates).sort(),
    );
  }
  await openAt(club, ada, 1902);
  expect(await ada.solve('Qf7')).toMatch(/^Not \*\*queen to f7\*\*\. That is stalemate/);
  expect(await ada.solve('Qg7')).toMatch(/Black would answer king takes queen on g7\. Too few pieces/);
  expect(await ada.solve('solution')).toMatch(/^Hint: play \*\*(king|queen) to/);
});
