import { opposite } from '../../../../chess/color.js';
import { causeSentence } from '../../../../text/cause.js';
import type { Reader } from '../../../../text/reader.js';
import { lineText, plyWriter } from '../../../../text/written-moves.js';
import type { Flaw } from '../../analysis.js';

/** Why the move is bad, and as much of the line that shows it as is wanted. With no sure cause, it claims none. */
export function explanation(
  { before, cause, punishment }: Flaw,
  reader: Reader,
  mostPlies = Number.POSITIVE_INFINITY,
): string | undefined {
  const plies = (cause?.line ?? punishment).plies().slice(0, mostPlies);
  if (cause) {
    const sentence = causeSentence(reader, cause, plyWriter(reader));
    return plies.length > 1
      ? reader.say('review-line', { sentence, line: lineText(reader, plies) })
      : sentence;
  }
  if (plies.length === 0)
    return reader.say(punishment.start.end()?.winner ? 'review-loses-at-once' : 'review-draws-at-once');
  return reader.say('review-best-answer', { color: opposite(before.turn), line: lineText(reader, plies) });
}
