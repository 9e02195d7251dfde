import { button, buttonRows } from '../../../../discord/kit/components.js';
import { customId } from '../../../../discord/kit/custom-id.js';
import { messageLink } from '../../../../discord/kit/markup.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { changeText, ratingText } from '../../../../support/glicko.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { ExerciseWords } from '../../../exercises/source.js';
import type { Puzzle } from '../../puzzle.js';
import type { Progress } from '../../solvers.js';
import type { AtStreak } from '../../streak/streaks.js';
import { themeName, WEAK_THEMES } from './themes.js';

/** The themes and the game would give the answer away, so they wait for the end. */
export function puzzleWords(
  reader: Reader,
  puzzle: Puzzle,
  { attempt, solver, ratingBefore, becameUnrated }: Progress,
): ExerciseWords {
  const change = ratingBefore === undefined ? '' : ` (${changeText(ratingBefore, solver.rating)})`;
  const stake = reader.say(attempt.isScored ? 'puzzle-no-longer-counts' : 'puzzle-hint-makes-unrated');
  return {
    ...(becameUnrated && { heading: reader.say('puzzle-became-unrated') }),
    about: aboutText(reader, puzzle),
    rows: buttonRows([button(reader.say('puzzlescore-weak-themes-button'), WEAK_THEMES.make({}))]),
    footer: dotted(
      reader.say('puzzle-footer', { rating: ratingText(solver) + change, streak: solver.streak }),
      !change && !attempt.isOver && stake,
    ),
  };
}

export function streakWords(reader: Reader, { streak, puzzle }: AtStreak): ExerciseWords {
  const { score, hasSkip, outcome } = streak;
  return {
    heading: reader.say(outcome === 'lost' ? 'puzzlescore-streak-over' : 'puzzlescore-streak-heading', {
      score,
    }),
    about: aboutText(reader, puzzle),
    footer: outcome
      ? reader.say('puzzlescore-streak-unrated')
      : reader.say('puzzlescore-streak-footer', { hasSkip }),
    cannotSkip: !hasSkip,
    beforeGivingUp: reader.say('puzzlescore-streak-give-up', { score }),
  };
}

function aboutText(reader: Reader, { rating, themes, source }: Puzzle): string {
  return dotted(
    reader.say('puzzle-rated', { rating }),
    themes.map(themeName).join(', '),
    source && reader.say('puzzle-source-link', { source }),
  );
}

/** For `/profile`. */
export function solverLine(reader: Reader, solver: Progress['solver'] | undefined): string | undefined {
  return (
    solver &&
    reader.say('puzzle-profile-line', {
      rating: ratingText(solver),
      solved: solver.solved,
      bestStreak: solver.bestStreak,
    })
  );
}

/** Where a club puzzle says that it comes from. */
export function sourceLink(record: GameRecord): string {
  return messageLink(record, record.boardMessageId);
}

export const ANY_PUZZLE = customId('any-puzzle', {});
