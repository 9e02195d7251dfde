import { tappedMove } from '../../../discord/board/move-picker.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import { notationOf } from '../../../discord/games/notation.js';
import type { Command, Control } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { flag, integer, required, text } from '../../../discord/kit/options.js';
import { quoted } from '../../../words/phrases.js';
import { ANY_THEME } from '../library.js';
import { CLUB_THEME } from '../picker.js';
import { type Puzzle, RATING_RANGE } from '../puzzle.js';
import { DAILY_SOLVE } from '../views/daily.js';
import { PUZZLE_ACTION, PUZZLE_MOVE, PUZZLE_PIECE } from '../views/puzzle.js';
import { NO_FILTER, type PuzzleParts, Session } from './session.js';

/** What `/solve` takes in place of a move: a word for each button. */
const ACTIONS = {
  hint: (session: Session) => session.hint(),
  solution: (session: Session) => session.reveal(),
  words: (session: Session) => session.show({ inWords: true }),
  back: (session: Session) => session.show(),
};

export function puzzleCommands(parts: PuzzleParts): Command[] {
  const { library, picker, solvers, daily } = parts;
  const squeezed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  const themes = async (): Promise<string[]> =>
    picker.ready().then(async () => [CLUB_THEME, ANY_THEME, ...(await library.themes())]);

  return [
    command({
      name: 'puzzle',
      description: 'Get a puzzle near your puzzle rating, privately',
      queue: parts.browsing,
      options: {
        theme: text(
          "Such as mateIn2 or endgame, or club for this server's own games",
          async (_invocation, typed) =>
            (await themes())
              .filter((theme) => squeezed(theme).includes(squeezed(typed)))
              .map((theme) => ({ name: theme, value: theme })),
        ),
        rating: integer('How hard it should be', RATING_RANGE.least, RATING_RANGE.most),
        daily: flag("This server's daily puzzle"),
      },
      async run(context, given) {
        if (given.daily) return openDaily(parts, context, (await daily.find(context.guildId))?.puzzleId);
        const asked = given.theme ?? ANY_THEME;
        const theme = (await themes()).find((name) => squeezed(name) === squeezed(asked));
        if (!theme)
          return context.reply.tell(
            `There is no theme ${quoted(asked)} among my puzzles. Pick one from the suggestions.`,
          );
        await Session.begin(parts, context, 'tell', { theme, rating: given.rating ?? 0 });
      },
    }),
    command({
      name: 'solve',
      description: 'Answer your puzzle',
      queue: parts.browsing,
      guard: 'by-time',
      options: {
        move: required(
          text(
            'A move or a whole line, in any form that /move takes. Or: hint, solution, words',
            async (invocation, typed) => {
              const attempt = (await solvers.progress(invocation.member.id))?.attempt;
              const position =
                attempt &&
                !attempt.isOver &&
                (await library.byId(attempt.puzzleId))?.line.positions[attempt.plies];
              if (!position) return [];
              const notation = await notationOf(parts.settings, invocation);
              return moveSuggestions(position, typed, notation).map(withoutTelling);
            },
          ),
        ),
      },
      async run(context, { move }) {
        const session = await Session.resume(parts, context);
        const action = Object.entries(ACTIONS).find(([word]) => word === move.trim().toLowerCase())?.[1];
        if (session) await (action ? action(session) : session.answer(move));
      },
    }),
  ];
}

export function puzzleControls(parts: PuzzleParts): Control[] {
  return [
    control(PUZZLE_PIECE, async (context, at) =>
      (await Session.resume(parts, context, at))?.pick(context.chosen),
    ),
    control(PUZZLE_MOVE, async (context, at) =>
      (await Session.resume(parts, context, at))?.play(tappedMove(at.move, context.chosen)),
    ),
    control(PUZZLE_ACTION, async (context, at) => {
      if (at.action === 'next')
        return Session.begin(
          parts,
          context,
          'update',
          { theme: at.theme, rating: at.rating },
          await untriedAfter(parts, context, at.puzzle),
        );
      const session = await Session.resume(parts, context, at);
      if (session) await ACTIONS[at.action](session);
    }),
    control(DAILY_SOLVE, (context, { puzzle }) => openDaily(parts, context, puzzle)),
  ].map((one) => ({ ...one, queue: parts.browsing }));
}

/** A puzzle that the member has been given since this one and has not tried. Next shows it, and uses up no other. */
async function untriedAfter(
  { solvers, library }: PuzzleParts,
  { member }: Context,
  puzzleId: number,
): Promise<Puzzle | undefined> {
  const attempt = (await solvers.progress(member.id))?.attempt;
  const isUntried = attempt && attempt.puzzleId !== puzzleId && attempt.plies === 1 && !attempt.isScored;
  return isUntried ? library.byId(attempt.puzzleId) : undefined;
}

async function openDaily(
  parts: PuzzleParts,
  context: Context,
  puzzleId: number | null | undefined,
): Promise<void> {
  const puzzle = puzzleId && (await parts.library.byId(puzzleId));
  if (!puzzle)
    return context.reply.tell(
      'This server has no daily puzzle yet. A moderator can start one with `/club puzzle`.',
    );
  await Session.begin(parts, context, 'tell', NO_FILTER, puzzle);
}

/** A suggestion that said "checkmate" would solve the puzzle. */
function withoutTelling({ name, value }: { name: string; value: string }): { name: string; value: string } {
  return { name: name.replace(/[+#]|, check(mate)?/g, ''), value: value.replace(/[+#]/, '') };
}
