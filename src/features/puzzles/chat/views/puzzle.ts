import { customId } from '../../../../discord/kit/custom-id.js';
import { messageLink } from '../../../../discord/kit/markup.js';
import type { GameRecord } from '../../../../service/game-record.js';
import { changeText, ratingText } from '../../../../support/glicko.js';
import { dotted } from '../../../../text/phrases.js';
import type { Reader } from '../../../../text/reader.js';
import type { ExerciseWords } from '../../../exercises/source.js';
import type { Puzzle } from '../../puzzle.js';
import type { Progress } from '../../solvers.js';

/** The themes and the game would give the answer away, so they wait for the end. */
export function puzzleWords(
  reader: Reader,
  { rating, themes, source }: Puzzle,
  { attempt, solver, ratingBefore, becameUnrated }: Progress,
): ExerciseWords {
  const names = themes.map((theme) => theme.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').toLowerCase());
  const change = ratingBefore === undefined ? '' : ` (${changeText(ratingBefore, solver.rating)})`;
  const stake = reader.say(attempt.isScored ? 'puzzle-no-longer-counts' : 'puzzle-hint-makes-unrated');
  return {
    ...(becameUnrated && { heading: reader.say('puzzle-became-unrated') }),
    about: dotted(
      reader.say('puzzle-rated', { rating }),
      names.join(', '),
      source && reader.say('puzzle-source-link', { source }),
    ),
    footer: dotted(
      reader.say('puzzle-footer', { rating: ratingText(solver) + change, streak: solver.streak }),
      !change && stake,
    ),
  };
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
