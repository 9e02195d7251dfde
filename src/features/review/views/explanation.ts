import { opposite } from '../../../chess/color.js';
import { lineText, plyWriter, type Reading } from '../../../discord/games/written-moves.js';
import { causeSentence } from '../../../text/cause.js';
import { sideName } from '../../../text/phrases.js';
import type { Flaw } from '../analysis.js';

/** Why the move is bad, and as much of the line that shows it as is wanted. With no sure cause, it claims none. */
export function explanation(
  { before, cause, punishment }: Flaw,
  reading: Reading,
  mostPlies = Number.POSITIVE_INFINITY,
): string | undefined {
  const plies = (cause?.line ?? punishment).plies().slice(0, mostPlies);
  if (cause) {
    const sentence = causeSentence(cause, plyWriter(reading));
    return plies.length > 1 ? `${sentence} The line: ${lineText(plies, reading)}` : sentence;
  }
  if (plies.length === 0)
    return punishment.start.end()?.winner ? 'It loses the game at once.' : 'It ends the game in a draw.';
  return `${sideName(opposite(before.turn))}'s best answer: ${lineText(plies, reading)}`;
}
