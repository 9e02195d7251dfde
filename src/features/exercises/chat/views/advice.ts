import { opposite } from '../../../../chess/color.js';
import type { Ply } from '../../../../chess/history.js';
import { tacticsFrom } from '../../../../chess/tactics/index.js';
import { CHAT_REFUSALS } from '../../../../discord/games/refusals.js';
import { lines, smallPrint } from '../../../../discord/kit/markup.js';
import { valueFor } from '../../../../engine/score.js';
import type { HelpRefusal } from '../../../../game/fair-play.js';
import type { Result } from '../../../../support/result.js';
import { causeSentence } from '../../../../text/cause.js';
import { sentences } from '../../../../text/phrases.js';
import { pieceHint } from '../../../../text/piece-hint.js';
import type { Reader } from '../../../../text/reader.js';
import { tacticHint } from '../../../../text/tactic-hint.js';
import { word } from '../../../../text/wording.js';
import { lineText, plyWriter } from '../../../../text/written-moves.js';
import type { Exercise } from '../../exercise.js';
import type { Refutation } from '../../refutation.js';

export const MOST_HINTS = 3;

/** In centipawns. */
const CLEARLY = 200;

/** Each hint says more than the last: the piece, then the idea, then the move. */
export function hintText(exercise: Exercise, plies: number, hint: number, reader: Reader): string {
  const ply = exercise.line.plies()[plies]!;
  if (hint >= MOST_HINTS) return reader.say('puzzle-last-hint', { move: plyWriter(reader)(ply) });
  if (hint === 1) return pieceHint(reader, ply);
  return sentences(
    pieceHint(reader, ply, 'second-hint'),
    natureOf(reader, ply),
    ideaOf(reader, exercise, plies),
  );
}

function natureOf(reader: Reader, { before, move }: Ply): string {
  if (before.isCastling(move)) return reader.say('puzzle-castles');
  const kind = before.capturedBy(move)
    ? move.promotion
      ? 'both'
      : 'capture'
    : move.promotion
      ? 'promotion'
      : 'quiet';
  return reader.say(before.play(move).isCheck() ? 'puzzle-nature-check' : 'puzzle-nature', { kind });
}

function ideaOf(reader: Reader, { line, end }: Exercise, plies: number): string {
  const [tactic] = tacticsFrom(line.upTo(end), plies);
  return tactic ? tacticHint(reader, tactic) : '';
}

export function wrongMoveText(
  tried: Ply,
  refuted: Result<Refutation | undefined, HelpRefusal>,
  reader: Reader,
): string {
  return lines(
    reader.say('puzzle-wrong', { move: plyWriter(reader)(tried) }),
    refuted.ok
      ? refuted.value && refutationText(tried, refuted.value, reader)
      : smallPrint(word(reader, CHAT_REFUSALS, refuted.refusal)),
  );
}

/** For a move that may be right, in an exercise that takes any good one. */
export function unjudgedText(tried: Ply, refuted: Result<unknown, HelpRefusal>, reader: Reader): string {
  const why = refuted.ok ? reader.say('puzzle-no-answer') : word(reader, CHAT_REFUSALS, refuted.refusal);
  return reader.say('puzzle-unjudged', { move: plyWriter(reader)(tried), why });
}

function refutationText({ before }: Ply, { line, score, cause }: Refutation, reader: Reader): string {
  const value = valueFor(before.turn, score);
  const end = line.start.end();
  if (end?.winner) return reader.say('puzzle-loses-at-once');
  if (line.length === 0)
    return reader.say(end?.reason === 'stalemate' ? 'puzzle-stalemate' : 'puzzle-draws-at-once');
  const answer = { color: opposite(before.turn), line: lineText(reader, line.plies()) };
  if (cause)
    return reader.say('puzzle-refuted', {
      ...answer,
      cause: causeSentence(reader, cause, plyWriter(reader)),
    });
  if ('mate' in score)
    return reader.say(value > 0 ? 'puzzle-refuted-still-mating' : 'puzzle-refuted-by-force', answer);
  if (value >= CLEARLY) return reader.say('puzzle-refuted-still-ahead', answer);
  return reader.say(value <= -CLEARLY ? 'puzzle-refuted-behind' : 'puzzle-refuted-level', answer);
}
