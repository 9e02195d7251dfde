import { opposite } from '../../../chess/color.js';
import type { Ply } from '../../../chess/history.js';
import { squareName } from '../../../chess/square.js';
import { tacticsFrom } from '../../../chess/tactics/index.js';
import { CHAT_REFUSALS } from '../../../discord/games/refusals.js';
import { lineText, plyWriter, type Reading } from '../../../discord/games/written-moves.js';
import { lines, smallPrint } from '../../../discord/kit/markup.js';
import { valueFor } from '../../../engine/score.js';
import type { HelpRefusal } from '../../../game/fair-play.js';
import type { Exercise } from '../../../service/exercise.js';
import type { Result } from '../../../support/result.js';
import { causeSentence } from '../../../text/cause.js';
import { listed, sideName } from '../../../text/phrases.js';
import { tacticHint } from '../../../text/tactic-hint.js';
import { word } from '../../../text/wording.js';
import type { Refutation } from '../refutation.js';

export const MOST_HINTS = 3;

/** In centipawns. */
const CLEARLY = 200;

/** Each hint says more than the last: the piece, then the idea, then the move. */
export function hintText(exercise: Exercise, plies: number, hint: number, reading: Reading): string {
  const ply = exercise.line.plies()[plies]!;
  if (hint >= MOST_HINTS) return `Last hint: play **${plyWriter(reading)(ply)}**.`;
  const { before, move } = ply;
  const piece = move.drop
    ? `drop a ${move.drop}.`
    : `move the ${before.mover(move).role} on ${squareName(move.from)}.`;
  return hint === 1
    ? `Hint: ${piece}`
    : `Second hint: ${piece} ${natureOf(ply)} ${ideaOf(exercise, plies)}`.trim();
}

function natureOf({ before, move }: Ply): string {
  if (before.isCastling(move)) return 'It castles.';
  const deeds = [
    before.capturedBy(move) && 'captures',
    move.promotion && 'promotes',
    before.play(move).isCheck() && 'gives check',
  ].filter((deed) => typeof deed === 'string');
  return deeds.length > 0 ? `It ${listed(deeds)}.` : 'It neither captures nor checks.';
}

function ideaOf({ line, end }: Exercise, plies: number): string {
  const [tactic] = tacticsFrom(line.upTo(end), plies);
  return tactic ? tacticHint(tactic) : '';
}

export function wrongMoveText(
  tried: Ply,
  refuted: Result<Refutation | undefined, HelpRefusal>,
  reading: Reading,
): string {
  return lines(
    `**${plyWriter(reading)(tried)}** is not it. Try again.`,
    refuted.ok
      ? refuted.value && refutationText(tried, refuted.value, reading)
      : smallPrint(word(CHAT_REFUSALS, refuted.refusal)),
  );
}

/** For a move that may be right, in an exercise that takes any good one. */
export function unjudgedText(tried: Ply, refuted: Result<unknown, HelpRefusal>, reading: Reading): string {
  const why = refuted.ok
    ? 'The engine gave no answer. Try again in a minute.'
    : word(CHAT_REFUSALS, refuted.refusal);
  return `I cannot tell whether **${plyWriter(reading)(tried)}** is right. ${why}`;
}

function refutationText({ before }: Ply, { line, score, cause }: Refutation, reading: Reading): string {
  const value = valueFor(before.turn, score);
  const end = line.start.end();
  if (end?.winner) return 'That loses at once.';
  if (line.length === 0) return end?.reason === 'stalemate' ? 'That is stalemate.' : 'That draws at once.';
  const answer = `${sideName(opposite(before.turn))} answers ${lineText(line.plies(), reading)}`;
  if (cause) return `${causeSentence(cause, plyWriter(reading))} ${answer}.`;
  if ('mate' in score)
    return value > 0
      ? `${answer}. You can still force a win then, but another move is sought.`
      : `${answer}, and wins by force.`;
  if (value >= CLEARLY) return `${answer}. You are still well ahead then, but another move is sought.`;
  return `${answer}, and ${value <= -CLEARLY ? 'is well ahead' : 'neither side is far ahead'}.`;
}
