import type { Annotation, PgnRecord } from '../../../../chess/notation/pgn-writer.js';
import { lineSan, makeSan, numberedSan } from '../../../../chess/notation/san.js';
import { isMissed } from '../../../../chess/tactics/index.js';
import { scoreText } from '../../../../engine/score.js';
import { causeSentence } from '../../../../text/cause.js';
import { Reader } from '../../../../text/reader.js';
import { type Analysis, type Flaw, findsOf, flawsOf } from '../../analysis.js';
import type { Comparison } from '../../comparison.js';
import { comparisonText } from './comparison.js';

export const MARKS = { inaccuracy: '?!', mistake: '?', blunder: '??' } as const;
const NAGS = { inaccuracy: 6, mistake: 2, blunder: 4, find: 1 } as const;

export function markedSan(flaw: Flaw): string {
  return numberedSan(flaw) + MARKS[flaw.judgement];
}

export function praisedSan(find: Comparison): string {
  return `${numberedSan(find)}!`;
}

export function betterSan({ before, better }: Flaw): string {
  return makeSan(before, better.moves[0]!);
}

/** The punishment goes in the comment, since a variation stands in place of the move. */
function remarksOn(reader: Reader, flaw: Flaw): (string | false | undefined)[] {
  const { judgement, cause, punishment, avoidable } = flaw;
  const line = cause && !isMissed(cause) ? cause.line : punishment;
  return [
    reader.say('review-pgn-comment', { judgement, better: betterSan(flaw) }),
    cause && causeSentence(reader, cause, ({ before, move }) => makeSan(before, move)),
    avoidable && comparisonText(reader, avoidable),
    line.length > 0 && reader.say('review-best-play-now', { line: lineSan(line.plies()) }),
  ];
}

/** The game with an evaluation after each move, and a mark, an explanation and the better line at each flaw. A find gets `!`. */
export function annotated(reader: Reader, game: PgnRecord, analysis: Analysis): PgnRecord {
  const flaws = new Map(flawsOf(game.history, analysis).map((flaw) => [flaw.index, flaw]));
  const finds = new Map(findsOf(analysis).map((find) => [find.index, find]));
  const annotations = analysis.evaluations.slice(1).map(({ score, isWithheld }, index): Annotation => {
    const flaw = flaws.get(index);
    const find = finds.get(index);
    const comment = [
      !isWithheld && !('mate' in score && score.mate === 0) && `[%eval ${scoreText(score).replace('+', '')}]`,
      game.annotations?.[index]?.comment,
      ...(flaw ? remarksOn(reader, flaw) : [find && comparisonText(reader, find)]),
    ];
    return {
      comment: comment.filter(Boolean).join(' '),
      nag: flaw ? NAGS[flaw.judgement] : find && NAGS.find,
      variation: flaw?.better,
    };
  });
  return { ...game, tags: { ...game.tags, Annotator: `Rookery, with ${analysis.engine}` }, annotations };
}
