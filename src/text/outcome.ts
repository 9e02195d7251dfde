import { type Color, opposite } from '../chess/color.js';
import { markOf, type Outcome, type Reason, resultOf } from '../game/outcome.js';
import type { TimeControl } from '../game/time-control.js';
import { counted, sideName } from './phrases.js';

export const REASON_NAMES: Record<Reason, string> = {
  checkmate: 'checkmate',
  'king-exploded': 'blowing up the king',
  'out-of-pieces': 'losing every piece',
  'out-of-moves': 'having no move',
  'horde-taken': 'taking the whole horde',
  'king-on-hill': 'reaching the hill',
  'third-check': 'the third check',
  'race-won': 'reaching the finish first',
  'race-tied': 'both kings reaching the finish',
  'locked-position': 'a locked position that neither side can win',
  resignation: 'resignation',
  timeout: 'timeout',
  adjudication: "a moderator's ruling",
  agreement: 'agreement',
  'no-show': 'forfeit, as a first move did not come',
  forfeit: 'forfeit',
  'double-forfeit': 'forfeited by both sides',
  stalemate: 'stalemate',
  'insufficient-material': 'insufficient material',
  'dead-position': 'a dead position, in which no legal moves lead to mate',
  fivefold: 'fivefold repetition',
  'seventy-five-moves': 'the seventy-five-move rule',
  threefold: 'threefold repetition',
  'fifty-moves': 'the fifty-move rule',
  aborted: 'aborted',
  'no-first-move': 'aborted, as a first move did not come',
  abandoned: 'ended, as its channel is gone',
  voided: 'voided',
};

export function scoreText(outcome: Outcome): string {
  return resultText(resultOf(outcome));
}

/** For a list, which has no room for the reason, and must not show a forfeit as a game that was played. */
export function markText(outcome: Outcome): string {
  return resultText(markOf(outcome));
}

const RESULT_TEXTS: Readonly<Record<string, string>> = {
  '*': 'no result',
  '+-': '1-0 by forfeit',
  '-+': '0-1 by forfeit',
  '--': 'forfeited by both',
};

/** `1-0`, `½-½`, `0-1 by forfeit` or `no result`, for a result as PGN or an event's table writes it. */
export function resultText(result: string): string {
  return RESULT_TEXTS[result] ?? result.replaceAll('1/2', '½');
}

/** `1-0 · White wins by checkmate.` */
export function outcomeText(outcome: Outcome, nameOf: (color: Color) => string = sideName): string {
  const { reason, winner } = outcome;
  if (resultOf(outcome) === '*') return `No result: the game was ${REASON_NAMES[reason]}.`;
  const score = scoreText(outcome);
  const forfeited =
    reason === 'resignation' ? 'resigned' : reason === 'timeout' ? 'ran out of time' : undefined;
  if (!winner) {
    return forfeited
      ? `${score} · Draw: one side ${forfeited}, but the other could never win.`
      : `${score} · Draw by ${REASON_NAMES[reason]}.`;
  }
  return forfeited
    ? `${score} · ${nameOf(winner)} wins: ${nameOf(opposite(winner))} ${forfeited}.`
    : `${score} · ${nameOf(winner)} wins by ${REASON_NAMES[reason]}.`;
}

export function timeControlText(control: TimeControl): string {
  if (control.kind === 'none') return 'no clock';
  if (control.kind === 'days') return `${counted(control.days, 'day')} a move`;
  const increment =
    control.incrementSeconds > 0 ? ` plus ${counted(control.incrementSeconds, 'second')} a move` : '';
  return `${counted(control.minutes, 'minute')} each${increment}`;
}

export function tallyText({ wins, draws, losses }: { wins: number; draws: number; losses: number }): string {
  return `${counted(wins, 'win')}, ${counted(draws, 'draw')}, ${counted(losses, 'loss', 'losses')}`;
}
