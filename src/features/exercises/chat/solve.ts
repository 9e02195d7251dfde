import { chosenOrigin, tappedMove } from '../../../discord/board/move-picker.js';
import { moveSuggestions } from '../../../discord/games/move-suggestions.js';
import { type Command, type Control, command, control } from '../../../discord/kit/command.js';
import { required, text } from '../../../discord/kit/options.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import { CurrentExercises } from '../current.js';
import { type Sources, sourceOf } from '../source.js';
import { giveExerciseLink, type OpenBoardParts } from './open-board.js';
import { ExerciseSessions, learnerOf, Session } from './session.js';
import { PUZZLE_ACTION, PUZZLE_MOVE, PUZZLE_PIECE } from './views/rows.js';

export interface SolveParts extends OpenBoardParts {
  readonly sessions: ExerciseSessions;
  readonly current: CurrentExercises;
  readonly sources: Sources;
  readonly browsing: WorkQueue;
}

type Action = readonly [
  phase: 'open' | 'over' | 'either',
  act: (session: Session, hints?: number) => Promise<void>,
];

/** What the buttons do. `/solve` takes these words in place of a move. */
const ACTIONS = new Map<string, Action>([
  ['hint', ['open', (session, seen) => session.act({ kind: 'hint', seen })]],
  ['solution', ['open', (session) => session.reveal()]],
  ['give-up', ['open', (session) => session.giveUp()]],
  ['words', ['open', (session) => session.show({ inWords: true })]],
  ['back', ['open', (session) => session.show()]],
  ['restart', ['either', (session) => session.act({ kind: 'restart' })]],
  ['start', ['over', go(Number.NEGATIVE_INFINITY)]],
  ['earlier', ['over', go(-1)]],
  ['forward', ['over', go(1)]],
]);
/** Two buttons say Back: one leaves a chosen piece, and one steps through the solution. */
const TYPED = new Map<string, Action>([
  ...ACTIONS,
  ['back', ['either', go(-1)]],
  ['start-over', ACTIONS.get('restart')!],
]);

function go(by: number): (session: Session) => Promise<void> {
  return (session) => session.act({ kind: 'go', by });
}

export function solveCommands(parts: SolveParts): Command[] {
  const { sessions, current, sources } = parts;
  return [
    command({
      name: 'solve',
      description: 'puzzle-solve-command',
      queue: parts.browsing,
      guard: 'by-time',
      options: {
        move: required(
          text('puzzle-solve-move-option', async (invocation, typed) => {
            const found = await sessions.currentOf(sources, invocation);
            if (!found?.ok || found.value.attempt.isOver) return [];
            return moveSuggestions(invocation.reader, found.value.attempt.board.position, typed, true);
          }),
        ),
      },
      async run(context, { move }) {
        const typed = move.trim().toLowerCase();
        if (typed === 'board')
          return giveExerciseLink(parts, context, (message) => context.reply.tell(message));
        if (typed === 'next' || typed === 'skip') {
          const present = await current.of(context.member.id);
          if (!present) return context.reply.tell(context.reader.say('puzzle-none-open'));
          const { kind, id, filter } = present;
          return sessions.begin(context, await sourceOf(sources, kind).next(learnerOf(context), id, filter), {
            filter,
          });
        }
        const { notation } = context.reader;
        const answer: Action = ['open', (session) => session.act({ kind: 'text', text: move, notation })];
        const [phase, act] = TYPED.get(typed.replace(/\s+/, '-')) ?? answer;
        const session = await sessions.resume(sources, context, phase);
        if (session) await act(session);
      },
    }),
  ];
}

export function solveControls({ sessions, sources, browsing }: SolveParts): Control[] {
  return [
    control(PUZZLE_PIECE, async (context, at) =>
      (await sessions.resume(sources, context, 'open', at))?.pick(chosenOrigin(context.chosen ?? at.from)),
    ),
    control(PUZZLE_MOVE, async (context, at) => {
      const move = tappedMove(at.move, context.chosen);
      if (!move) return context.reply.tell(context.reader.say('puzzle-stale'));
      await (await sessions.resume(sources, context, 'open', at))?.act({ kind: 'move', move });
    }),
    control(PUZZLE_ACTION, async (context, at) => {
      if (at.action === 'next') {
        const filter = { theme: at.theme, rating: at.rating };
        const next = await sourceOf(sources, at.kind).next(learnerOf(context), at.puzzle, filter);
        return sessions.begin(context, next, { filter, send: (message) => context.reply.update(message) });
      }
      const [phase, act] = ACTIONS.get(at.action)!;
      const session = await sessions.resume(sources, context, phase, at);
      if (session) await act(session, at.hints);
    }),
  ].map((one) => ({ ...one, queue: browsing }));
}
