// What an exercise says, in chat and on the page alike.
import { opposite } from '../../chess/color.js';
import type { History, Ply } from '../../chess/history.js';
import { POINTS } from '../../chess/material.js';
import { columnOf, fileName, rankName, rowOf, squareName } from '../../chess/square.js';
import { CHAT_REFUSALS } from '../../discord/games/refusals.js';
import { inert, lines, smallPrint } from '../../discord/kit/markup.js';
import { valueFor } from '../../engine/score.js';
import { causeSentence, type PlyWriter } from '../../text/cause.js';
import { quoted, sentences } from '../../text/phrases.js';
import { pieceHint } from '../../text/piece-hint.js';
import type { Reader } from '../../text/reader.js';
import { refusalText } from '../../text/refusal.js';
import { spokenMove } from '../../text/spoken-move.js';
import { tacticHint } from '../../text/tactic-hint.js';
import { word } from '../../text/wording.js';
import { lineText, plyWriter } from '../../text/written-moves.js';
import type { Exercise, Line } from './exercise.js';
import type { Why } from './outcome.js';
import type { Refutation } from './refutation.js';
import { MOST_HINTS, type News, type TutorRefusal } from './tutor.js';

/** In centipawns. */
const CLEARLY = 200;

/** Whoever is learning the rules cannot read notation yet, so only a line has its moves in it. */
export function moveWriter(reader: Reader, { goal }: Exercise): PlyWriter {
  return goal.kind === 'line' ? plyWriter(reader) : (ply) => spokenMove(reader, ply);
}

export function newsText(reader: Reader, exercise: Exercise, news: News): string {
  const written = moveWriter(reader, exercise);
  switch (news.kind) {
    case 'right':
      // A move that is merely not wrong earns no praise.
      return ['line', 'win'].includes(exercise.goal.kind) ? reader.say('puzzle-right') : '';
    case 'solved':
      return sentences(
        reader.say(
          exercise.goal.kind === 'line' && exercise.goal.byHeart ? 'exercise-remembered' : 'puzzle-solved',
        ),
        news.ending &&
          !news.ending.position.end()?.winner &&
          reader.say('puzzle-right-too', { move: written(news.ending.lastPly!) }),
      );
    case 'wrong':
      if (exercise.goal.kind === 'line' && exercise.goal.isOneTry)
        return reader.say('puzzle-wrong-once', { move: written(news.tried) });
      return lines(news.isFurther && reader.say('puzzle-right-so-far'), wrongText(reader, written, news));
    case 'cannot-follow':
      return lines(
        reader.say('puzzle-right-so-far'),
        reader.say('puzzle-cannot-follow', {
          text: quoted(news.text),
          refusal: refusalText(reader, news.refusal),
        }),
        reader.say('puzzle-not-a-try'),
      );
    case 'hint':
      return news.level >= MOST_HINTS
        ? reader.say(exercise.goal.kind === 'line' ? 'puzzle-last-hint' : 'exercise-hint', {
            move: written(news.ply),
          })
        : hintText(reader, news);
  }
}

/** `ending` is the line as it was played, which is the solution if it is another mate. */
export function solutionText(reader: Reader, { line, lead }: Line, ending: History | undefined): string {
  const solution = (ending?.position.end()?.winner ? ending : line).plies().slice(lead);
  return reader.say('puzzle-solution', { line: lineText(reader, solution) });
}

export function tutorRefusalText(reader: Reader, refusal: TutorRefusal): string {
  if (refusal.code === 'stale') return reader.say('puzzle-stale');
  if (refusal.code === 'no-hints') return reader.say('puzzle-no-hints');
  if (refusal.code === 'unreadable')
    return lines(refusalText(reader, refusal.refusal), reader.say('puzzle-not-a-try'));
  const why = refusal.why ? word(reader, CHAT_REFUSALS, refusal.why) : reader.say('puzzle-no-answer');
  return refusal.tried ? reader.say('puzzle-unjudged', { move: plyWriter(reader)(refusal.tried), why }) : why;
}

/** Each hint says more than the last: the piece, and then the idea. The one after gives the move. */
function hintText(reader: Reader, { level, ply, idea }: News & { kind: 'hint' }): string {
  if (level === 1) return pieceHint(reader, ply);
  return sentences(
    pieceHint(reader, ply, 'second-hint'),
    natureOf(reader, ply),
    idea && tacticHint(reader, idea),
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

function wrongText(
  reader: Reader,
  written: PlyWriter,
  { tried, why, refuted }: News & { kind: 'wrong' },
): string {
  const move = written(tried);
  if (why.code === 'forgotten')
    return lines(
      reader.say('exercise-forgotten', { move, wanted: written(why.wanted) }),
      why.comment && `> ${inert(why.comment)}`,
    );
  if (why.code === 'out-of-moves') return reader.say('exercise-out-of-moves', { moves: why.moves });
  if (why.code !== 'off-the-line')
    return sentences(reader.say('exercise-wrong', { move }), whyText(reader, written, tried, why));
  return lines(
    reader.say('puzzle-wrong', { move }),
    refuted?.ok === false
      ? smallPrint(word(reader, CHAT_REFUSALS, refuted.refusal))
      : refuted?.value && refutationText(tried, refuted.value, reader),
  );
}

function whyText(
  reader: Reader,
  written: PlyWriter,
  { before, move }: Ply,
  why: Exclude<Why, { code: 'forgotten' | 'out-of-moves' | 'off-the-line' }>,
): string {
  const answer = (reply: Ply): { color: typeof before.turn; reply: string } => ({
    color: opposite(before.turn),
    reply: written(reply),
  });
  switch (why.code) {
    case 'missed-star':
      if (before.mover(move).role === 'pawn') return reader.say('exercise-short-step');
      return reader.say('exercise-missed-star', {
        file: fileName(columnOf(why.star)),
        rank: rankName(rowOf(why.star)),
        star: squareName(why.star),
      });
    case 'stranded':
      return reader.say('exercise-stranded');
    case 'no-feat':
      if (why.feat !== 'stalemate') return reader.say(`exercise-no-${why.feat}`);
      return before.play(move).isCheck()
        ? reader.say('exercise-check-is-no-stalemate')
        : reader.say(
            'exercise-can-still-move',
            answer({ before: before.play(move), move: before.play(move).legalMoves()[0]! }),
          );
    case 'drawn':
      return sentences(
        why.reply && reader.say('exercise-answers', answer(why.reply)),
        reader.say('exercise-drawn', { reason: why.reason }),
      );
    case 'no-mate':
      if (!why.isLastMove) return reader.say('exercise-no-mate-next', answer(why.reply));
      return before.play(move).isCheck()
        ? reader.say('exercise-check-but-no-mate', answer(why.reply))
        : reader.say('exercise-not-even-check');
    case 'too-little': {
      const victim = why.reply.before.capturedBy(why.reply.move);
      const answers = reader.say('exercise-answers', answer(why.reply));
      if (why.points < 0) return sentences(answers, reader.say('exercise-loses', { points: -why.points }));
      if (move.promotion && move.promotion !== 'queen')
        return reader.say('exercise-promotes-to-less', { role: move.promotion });
      const taken = before.capturedBy(move);
      if (why.points > 0 && taken && !victim)
        return reader.say('exercise-takes-less', { role: taken.role, points: POINTS[taken.role] });
      return sentences(answers, reader.say('exercise-wins-less', { points: why.points }));
    }
    case 'taken':
    case 'mated':
    case 'win-gone':
    case 'draw-gone':
      return reader.say(`exercise-${why.code}`, answer(why.reply));
  }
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
