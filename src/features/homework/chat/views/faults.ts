import { CHAT_REFUSALS } from '../../../../discord/games/refusals.js';
import { pgnFaultText } from '../../../../text/pgn-fault.js';
import { quoted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import { refusalText } from '../../../../text/refusal.js';
import { type Wording, word } from '../../../../text/wording.js';
import type { ReadFault, Remark, TaskFault } from '../../faults.js';
import type { GoalFault } from '../../goal-task.js';
import { HOMEWORK_LIMITS } from '../../task.js';

const TASK_FAULTS: Wording<TaskFault> = {
  'no-solution': 'homework-no-solution',
  'nothing-marked': 'homework-nothing-marked',
  'only-mistakes': (reader, { move }) => reader.say('homework-only-mistakes', { move: quoted(move) }),
  'pupil-loses': 'homework-pupil-loses',
  'too-many-positions': (reader) =>
    reader.say('homework-too-many-positions', { mostPositions: HOMEWORK_LIMITS.positions }),
  'too-many-lines': (reader) => reader.say('homework-too-many-lines', { mostLines: HOMEWORK_LIMITS.lines }),
  'null-move': 'homework-null-move',
  'solution-too-long': (reader) =>
    reader.say('homework-solution-too-long', { mostPlies: HOMEWORK_LIMITS.plies }),
  'past-the-end': 'homework-past-the-end',
  'unreadable-solution': (reader, { at, text, refusal }) =>
    refusal.code === 'not-a-line'
      ? reader.say('homework-solution-not-a-line', { refusal: refusalText(reader, refusal) })
      : reader.say('homework-solution-unplayable', {
          at,
          text: quoted(text),
          refusal: refusalText(reader, refusal),
        }),
};

export const GOAL_FAULTS: Wording<GoalFault> = {
  ...CHAT_REFUSALS,
  'goal-over': 'homework-goal-over',
  'goal-no-pawn': 'homework-goal-no-pawn',
  'goal-no-engine': 'homework-goal-no-engine',
  'goal-not-winning': 'homework-goal-not-winning',
  'goal-lost': 'homework-goal-lost',
};

export function taskFaultText(reader: Reader, fault: TaskFault): string {
  return word(reader, TASK_FAULTS, fault);
}

export function readFaultText(reader: Reader, fault: ReadFault): string {
  if (fault.code === 'no-game-found') return reader.say('pgn-no-game-found');
  if (fault.code === 'bad-pgn') return pgnFaultText(reader, fault.index, fault.fault);
  if (fault.code !== 'bad-game') return taskFaultText(reader, fault);
  return reader.say('homework-fault-in-game', {
    game: fault.game,
    fault: taskFaultText(reader, fault.fault),
  });
}

export function remarkLine(reader: Reader, subject: string, remark: Remark): string {
  return reader.say(`homework-remark-${remark}`, { subject });
}

/** A line for each kind, with the numbers of its games. */
export function remarkLines(reader: Reader, remarks: readonly { game: number; remark: Remark }[]): string[] {
  return [...new Set(remarks.map(({ remark }) => remark))].map((remark) => {
    const games = remarks.filter((one) => one.remark === remark).map(({ game }) => String(game));
    return remarkLine(
      reader,
      `${reader.say(games.length > 1 ? 'homework-subject-games' : 'homework-subject-game')} ${reader.list(games)}`,
      remark,
    );
  });
}

export function puzzleRemarks(reader: Reader, wanted: number, found: number, repeats: number): string[] {
  return [
    found < wanted && reader.say('homework-few-puzzles', { found }),
    repeats > 0 && reader.say('homework-repeats', { repeats }),
  ].filter((line) => typeof line === 'string');
}
