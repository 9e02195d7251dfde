import { tappedMove } from '../../../discord/board/move-picker.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import type { Command, Control } from '../../../discord/kit/command.js';
import { command, control } from '../../../discord/kit/command.js';
import { flag, integer, required, text } from '../../../discord/kit/options.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { ANY_THEME } from '../library.js';
import { CLUB_THEME, type Picker } from '../picker.js';
import { RATING_RANGE } from '../puzzle.js';
import { DAILY_SOLVE } from '../views/daily.js';
import { PUZZLE_ACTION, PUZZLE_MOVE, PUZZLE_PIECE } from '../views/puzzle.js';
import type { RatedPuzzles } from './rated-puzzles.js';
import { presentSitting, Session, type SessionParts, sourceOf } from './session.js';
import { noSuchThemeText, themeOption } from './themes.js';

interface PuzzleParts extends SessionParts {
  readonly browsing: WorkQueue;
  readonly picker: Picker;
  readonly rated: RatedPuzzles;
}

type Action = readonly [
  phase: 'open' | 'over' | 'either',
  act: (session: Session, hints?: number) => Promise<void>,
];

/** What the buttons do. `/solve` takes these words in place of a move. */
const ACTIONS = new Map<string, Action>([
  ['hint', ['open', (session, hints) => session.hint(hints)]],
  ['solution', ['open', (session) => session.reveal()]],
  ['give-up', ['open', (session) => session.giveUp()]],
  ['words', ['open', (session) => session.show({ inWords: true })]],
  ['back', ['open', (session) => session.show()]],
  ['start', ['over', (session) => session.go(Number.NEGATIVE_INFINITY)]],
  ['earlier', ['over', (session) => session.go(-1)]],
  ['forward', ['over', (session) => session.go(1)]],
]);
/** Two buttons say Back: one leaves a chosen piece, and one steps through the solution. */
const TYPED_BACK: Action = ['either', (session) => session.go(-1)];

export function puzzleCommands(parts: PuzzleParts): Command[] {
  const { picker, solvers, rated } = parts;
  return [
    command({
      name: 'puzzle',
      description: 'puzzle-command',
      queue: parts.browsing,
      options: {
        theme: themeOption(picker, 'puzzle-theme-option', [CLUB_THEME]),
        rating: integer('puzzle-rating-option', RATING_RANGE.least, RATING_RANGE.most),
        daily: flag('puzzle-daily-option'),
      },
      async run(context, given) {
        if (given.daily) return Session.begin(parts, context, await rated.openDaily(context));
        const asked = given.theme ?? ANY_THEME;
        const theme = await picker.themeNamed(asked, [CLUB_THEME]);
        if (!theme) return context.reply.tell(noSuchThemeText(context.reader, asked));
        const filter = { theme, rating: given.rating ?? 0 };
        await Session.begin(parts, context, await rated.pick(context, filter), { filter });
      },
    }),
    command({
      name: 'solve',
      description: 'puzzle-solve-command',
      queue: parts.browsing,
      guard: 'by-time',
      options: {
        move: required(
          text('puzzle-solve-move-option', async (invocation, typed) => {
            const found = await presentSitting(parts, invocation);
            if (!found?.ok || found.value.attempt.isOver) return [];
            const position = found.value.exercise.line.positions[found.value.attempt.plies]!;
            return moveSuggestions(invocation.reader, position, typed, true);
          }),
        ),
      },
      async run(context, { move }) {
        const typed = move.trim().toLowerCase();
        if (typed === 'next') {
          const present = await solvers.present(context.member.id);
          if (!present) return context.reply.tell(context.reader.say('puzzle-none-open'));
          const { kind, id, filter } = present;
          return Session.begin(parts, context, await sourceOf(parts, kind).next(context, id, filter), {
            filter,
          });
        }
        const answer: Action = ['open', (session) => session.answer(move)];
        const [phase, act] =
          typed === 'back' ? TYPED_BACK : (ACTIONS.get(typed.replace(/\s+/, '-')) ?? answer);
        const session = await Session.resume(parts, context, phase);
        if (session) await act(session);
      },
    }),
  ];
}

export function puzzleControls(parts: PuzzleParts): Control[] {
  return [
    control(PUZZLE_PIECE, async (context, at) =>
      (await Session.resume(parts, context, 'open', at))?.pick(context.chosen),
    ),
    control(PUZZLE_MOVE, async (context, at) =>
      (await Session.resume(parts, context, 'open', at))?.play(tappedMove(at.move, context.chosen)),
    ),
    control(PUZZLE_ACTION, async (context, at) => {
      if (at.action === 'next') {
        const filter = { theme: at.theme, rating: at.rating };
        const next = await sourceOf(parts, at.kind).next(context, at.puzzle, filter);
        return Session.begin(parts, context, next, {
          filter,
          send: (message) => context.reply.update(message),
        });
      }
      const [phase, act] = ACTIONS.get(at.action)!;
      const session = await Session.resume(parts, context, phase, at);
      if (session) await act(session, at.hints);
    }),
    control(DAILY_SOLVE, async (context, { puzzle }) =>
      Session.begin(parts, context, await parts.rated.openDaily(context, puzzle)),
    ),
  ].map((one) => ({ ...one, queue: parts.browsing }));
}
