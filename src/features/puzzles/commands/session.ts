import type { Move } from '../../../chess/move.js';
import { localSan } from '../../../chess/notation/language.js';
import { makeSan } from '../../../chess/notation/san.js';
import { parseSquare, squareName } from '../../../chess/square.js';
import { refusedMoveMessage } from '../../../discord/board/refused-move.js';
import { askerOf } from '../../../discord/games/audiences.js';
import { notationOf } from '../../../discord/games/notation.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import { Focus } from '../../../service/focus.js';
import { Settings } from '../../../service/settings.js';
import { NEWCOMER } from '../../../support/glicko.js';
import { WorkQueue } from '../../../support/work-queue.js';
import { quoted } from '../../../words/phrases.js';
import { refusalText } from '../../../words/refusal.js';
import { judgeAnswer, judgeMove, type Verdict } from '../answer.js';
import type { Daily } from '../daily.js';
import { ANY_THEME, type Library } from '../library.js';
import { CLUB_THEME, type Picker } from '../picker.js';
import type { Puzzle } from '../puzzle.js';
import { puzzleSubject } from '../puzzle.js';
import type { AttemptChange, Progress, Solvers } from '../solvers.js';
import type { PuzzleFilter, PuzzleView } from '../views/puzzle.js';
import { PUZZLE_MOVE, puzzleMessage } from '../views/puzzle.js';

export interface PuzzleParts {
  readonly settings: Settings;
  readonly focus: Focus;
  readonly browsing: WorkQueue;
  readonly library: Library;
  readonly picker: Picker;
  readonly solvers: Solvers;
  readonly daily: Daily;
}

export const NO_FILTER: PuzzleFilter = { theme: ANY_THEME, rating: 0 };

const NOT_A_TRY = 'That does not count as a try.';
const STALE =
  'That puzzle has moved on since then, so this did nothing. Use its latest board, or `/puzzle` for another.';

/** One command or tap of a member at a puzzle. A tap rewrites its own message, and a command gets a new one. */
export class Session {
  private constructor(
    private readonly parts: PuzzleParts,
    private readonly context: Context,
    private readonly how: 'tell' | 'update',
    private readonly filter: PuzzleFilter,
    private readonly puzzle: Puzzle,
    private readonly progress: Progress,
  ) {}

  static async begin(
    parts: PuzzleParts,
    context: Context,
    how: 'tell' | 'update',
    filter: PuzzleFilter,
    given?: Puzzle,
  ): Promise<void> {
    const { member, reply } = context;
    const rating = filter.rating || ((await parts.solvers.find(member.id)) ?? NEWCOMER).rating;
    const puzzle = given ?? (await parts.picker.forMember(askerOf(context), filter.theme, rating));
    if (!puzzle) {
      const more =
        filter.theme === CLUB_THEME
          ? 'They come from `/review` of games played here.'
          : "The operator can import millions from Lichess's database.";
      return reply.tell(`There is no puzzle of that kind that you have not seen. ${more}`);
    }
    await new Session(
      parts,
      context,
      how,
      filter,
      puzzle,
      await parts.solvers.open(context, puzzle.id),
    ).show();
  }

  /** The puzzle that was tapped, or else the member's present one. If there is none open, the member has been told. */
  static async resume(
    parts: PuzzleParts,
    context: Context,
    tapped?: PuzzleFilter & { puzzle: number; plies: number },
  ): Promise<Session | undefined> {
    const progress = await parts.solvers.progress(context.member.id, tapped?.puzzle);
    const isOpen =
      progress && !progress.attempt.isOver && progress.attempt.plies === (tapped ?? progress.attempt).plies;
    const puzzle = isOpen && (await parts.library.byId(progress.attempt.puzzleId));
    if (puzzle)
      return new Session(
        parts,
        context,
        tapped ? 'update' : 'tell',
        tapped ? { theme: tapped.theme, rating: tapped.rating } : NO_FILTER,
        puzzle,
        progress,
      );
    await context.reply.tell(tapped ? STALE : 'You have no puzzle open. Get one with `/puzzle`.');
    return undefined;
  }

  async show(extra: Partial<PuzzleView> = {}): Promise<void> {
    const { puzzle, progress, filter, context } = this;
    const settings = await this.parts.settings.member(context.member.id);
    const view = { puzzle, progress, filter, settings, ...extra };
    await this.parts.focus.note(
      context,
      puzzleSubject('Your puzzle', puzzle, view.progress.attempt.plies, view.ending),
    );
    await context.reply[this.how](puzzleMessage(view));
  }

  pick(square: string | undefined): Promise<void> {
    return this.show({ picked: parseSquare(square ?? '') });
  }

  async answer(text: string): Promise<void> {
    const notation = await notationOf(this.parts.settings, this.context);
    await this.settle(judgeAnswer(this.puzzle.line, this.progress.attempt.plies, text, notation));
  }

  play(move: Move | undefined): Promise<void> {
    const { line } = this.puzzle;
    const { plies } = this.progress.attempt;
    const isLegal = move && line.positions[plies]!.isLegal(move);
    return isLegal ? this.settle(judgeMove(line, plies, move)) : this.context.reply.tell(STALE);
  }

  private async settle(verdict: Verdict): Promise<void> {
    const { line, id } = this.puzzle;
    const { attempt } = this.progress;
    const { plies } = verdict;
    const { settings } = this.parts;
    const notation = await notationOf(settings, this.context);
    const position = line.positions[plies]!;
    const rightSoFar = plies > attempt.plies && 'Right so far.';
    switch (verdict.kind) {
      case 'right':
        return this.step({ plies }, { news: 'Right. Keep going.' });
      case 'unreadable': {
        if (rightSoFar)
          return this.step(
            { plies },
            {
              news: lines(
                rightSoFar,
                `${quoted(verdict.text)} cannot follow. ${refusalText(verdict.refusal)}`,
                NOT_A_TRY,
              ),
            },
          );
        const { words: inWords } = await settings.member(this.context.member.id);
        const refused = refusedMoveMessage({ ...verdict, position, notation, inWords }, (move) =>
          PUZZLE_MOVE.make({ puzzle: id, plies, ...this.filter, move }),
        );
        return this.context.reply.refuse({ ...refused, content: lines(refused.content, NOT_A_TRY) });
      }
      case 'wrong':
        return this.step(
          { plies, event: 'failed' },
          {
            news: lines(
              rightSoFar,
              `**${localSan(makeSan(position, verdict.last), notation)}** is not it. Try again.`,
            ),
          },
        );
      case 'solved':
        if (!attempt.isRevealed) await this.parts.daily.solved(this.context, id);
        return this.step(
          { plies, isOver: true, event: 'solved' },
          { news: '**Solved!**', ending: line.upTo(plies).play(verdict.last) },
        );
    }
  }

  hint(): Promise<void> {
    const { before, move } = this.puzzle.line.plies()[this.progress.attempt.plies]!;
    return this.step(
      { event: 'hinted' },
      { news: `Hint: move the ${before.mover(move).role} on ${squareName(move.from)}.` },
    );
  }

  reveal(): Promise<void> {
    return this.step({ isOver: true, isRevealed: true, event: 'failed' }, { ending: this.puzzle.line });
  }

  private async step(change: AttemptChange, extra: Partial<PuzzleView>): Promise<void> {
    const progress = await this.parts.solvers.advance(
      this.context,
      this.progress.attempt,
      this.puzzle,
      change,
    );
    await (progress ? this.show({ ...extra, progress }) : this.context.reply.tell(STALE));
  }
}
