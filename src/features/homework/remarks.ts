// What a coach is told of how their positions were chosen, where it may not be what they meant.
import { counted, listed } from '../../text/phrases.js';

const LEFT_OUT = {
  'no-solution': 'left out, with no moves.',
  'nothing-marked': 'left out, with no move marked `!`.',
  'only-mistakes': 'left out, with only a move that is marked as a mistake.',
};

const REMARKS = {
  ...LEFT_OUT,
  excerpt: 'only the moves marked `!` are set. To set the whole line, mark its first move.',
  'second-side': 'the pupil has the side that moves second. For the other, mark the first move `!`.',
  'unmarked-too':
    'the unmarked move of the main line is right, as well as the one marked `!`. If it is wrong, mark it `?`.',
};

export type Remark = keyof typeof REMARKS;

export function isLeftOut(code: string): code is keyof typeof LEFT_OUT {
  return Object.hasOwn(LEFT_OUT, code);
}

export function remarkLine(subject: string, remark: Remark): string {
  return `${subject}: ${REMARKS[remark]}`;
}

/** A line for each kind, with the numbers of its games. */
export function remarkLines(remarks: readonly { game: number; remark: Remark }[]): string[] {
  return [...new Set(remarks.map(({ remark }) => remark))].map((remark) => {
    const games = remarks.filter((one) => one.remark === remark).map(({ game }) => String(game));
    return remarkLine(`${games.length > 1 ? 'Games' : 'Game'} ${listed(games)}`, remark);
  });
}

export function puzzleRemarks(wanted: number, found: number, repeats: number): string[] {
  return [
    found < wanted && `I have only ${counted(found, 'puzzle')} of that theme.`,
    repeats > 0 &&
      `${counted(repeats, 'puzzle was', 'puzzles were')} in an earlier homework too, since I have no more of that theme.`,
  ].filter((line) => typeof line === 'string');
}
