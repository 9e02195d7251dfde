// What a coach is told of how their positions were chosen, where it may not be what they meant.
import type { Reader } from '../../text/reader.js';

const LEFT_OUT = ['no-solution', 'nothing-marked', 'only-mistakes'] as const;

export type Remark = (typeof LEFT_OUT)[number] | 'excerpt' | 'second-side' | 'unmarked-too';

export function isLeftOut(code: string): code is (typeof LEFT_OUT)[number] {
  return LEFT_OUT.some((one) => one === code);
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
      `${games.length > 1 ? reader.say('homework-games') : reader.say('homework-game-2')} ${reader.list(games)}`,
      remark,
    );
  });
}

export function puzzleRemarks(reader: Reader, wanted: number, found: number, repeats: number): string[] {
  return [
    found < wanted && reader.say('homework-only-theme', { found }),
    repeats > 0 && reader.say('homework-repeats', { repeats }),
  ].filter((line) => typeof line === 'string');
}
