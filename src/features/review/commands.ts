import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isPublicHere } from '../../discord/games/audiences.js';
import { GameChoice } from '../../discord/games/game-choice.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import type { Handlers } from '../../discord/kit/command.js';
import { command, control } from '../../discord/kit/command.js';
import type { Context } from '../../discord/kit/invocation.js';
import type { Message } from '../../discord/kit/message.js';
import { flag, integer } from '../../discord/kit/options.js';
import type { EngineDoor } from '../../engine/door.js';
import { memberIds } from '../../game/seat.js';
import { Focus } from '../../service/focus.js';
import type { GameRecord } from '../../service/game-record.js';
import { Settings } from '../../service/settings.js';
import { backgroundStep } from '../../support/background-step.js';
import { WorkQueue } from '../../support/work-queue.js';
import { type Analysis, REVIEW_PLY_LIMIT, whyNotReviewable } from './analysis.js';
import { ReviewStore } from './review-store.js';
import { Reviewer, type ReviewJob } from './reviewer.js';
import {
  annotatedPgnMessage,
  progressMessage,
  REVIEW,
  summaryMessage,
  TURNING_POINT,
  turningPointMessage,
  turningPointSubject,
} from './views.js';

const PROGRESS_EVERY_MS = 2500;

/** One way to show a review, and the first answer that carries it. */
interface Presentation {
  readonly first: (message: Message, record: GameRecord) => Promise<unknown>;
  readonly render: (record: GameRecord, analysis: Analysis) => Message | Promise<Message>;
}

interface Needs {
  readonly store: ReviewStore;
  readonly door: EngineDoor;
  readonly reviewer: Reviewer;
  readonly gameChoice: GameChoice;
  readonly settings: Settings;
  readonly focus: Focus;
  readonly browsing: WorkQueue;
  readonly log: Logger;
}

export function reviewCommands({
  store,
  reviewer,
  door,
  gameChoice,
  settings,
  focus,
  browsing,
  log,
}: Needs): Handlers {
  const summary = (context: Context): Presentation => ({
    first: async (message, record) =>
      context.reply[(await isPublicHere(context, record)) ? 'post' : 'tell'](message),
    render: async (record, analysis) =>
      summaryMessage(record, analysis, (await settings.member(context.member.id)).words),
  });
  const pgn = ({ reply }: Context): Presentation => ({
    first: (message) => reply.tell(message),
    render: annotatedPgnMessage,
  });
  const turningPoint = (context: Context, point: number, how: 'tell' | 'update'): Presentation => ({
    first: (message) => context.reply[how](message),
    async render(record, analysis) {
      const subject = turningPointSubject(record, analysis, point, context.member.id);
      if (subject) await focus.note(context, subject);
      return turningPointMessage(record, analysis, point, await settings.member(context.member.id));
    },
  });

  async function show(
    context: Context,
    typedGame: string | undefined,
    { first, render }: Presentation,
  ): Promise<void> {
    const { reply } = context;
    const record = await gameChoice.chosen(context, typedGame);
    if (!record) return;
    if (!record.game.outcome)
      return reply.tell(
        'That game is still being played, and a live game cannot be reviewed. Ask again when it is over.',
      );
    const obstacle = whyNotReviewable(record.game.history);
    if (obstacle) return reply.tell(`Game ${record.id} cannot be reviewed. ${obstacle}`);
    const engine = await door.admit(
      { ...context, alsoFor: memberIds(record.game.players) },
      record.game.history,
      'every',
    );
    if (!engine.ok) return tellRefusal(context, engine.refusal);
    const rendered = (analysis: Analysis): Promise<Message> => backgroundStep(() => render(record, analysis));
    const stored = await store.find(record.id);
    if (stored) {
      const ran = await browsing.run(context, async () => first(await rendered(stored), record));
      return ran.ok ? undefined : tellRefusal(context, ran.refusal);
    }
    const job = await reviewer.start(engine.value, context, record);
    if (!job.ok) return tellRefusal(context, job.refusal);
    await first(progressMessage(record.id, job.value.progress.share), record);
    const analysis = await follow(context, record.id, job.value);
    await reply.update(
      analysis
        ? await rendered(analysis)
        : `The review of game ${record.id} was cut short. Please ask again.`,
    );
  }

  /** Shows progress until the job ends. Undefined if it failed. */
  async function follow({ reply }: Context, gameId: number, job: ReviewJob): Promise<Analysis | undefined> {
    const ended = job.done.catch((error: unknown) =>
      log.warn({ err: error, game: gameId }, 'A review failed'),
    );
    for (let shown = job.progress.share; ; ) {
      const outcome = await Promise.race([
        ended,
        sleep(PROGRESS_EVERY_MS, 'running' as const, { ref: false }),
      ]);
      if (outcome !== 'running') return outcome ?? undefined;
      if (job.progress.share === shown) continue;
      shown = job.progress.share;
      // Progress is a courtesy: losing an edit must not lose the review.
      await reply.update(progressMessage(gameId, shown)).catch(() => {});
    }
  }

  return {
    commands: [
      command({
        name: 'review',
        description: "See each player's accuracy, and where a finished game turned",
        options: {
          game: gameChoice.option(),
          point: integer('Show this turning point on a board, privately', 1, REVIEW_PLY_LIMIT),
          pgn: flag('Give the annotated PGN, privately'),
        },
        run: (context, given) =>
          show(
            context,
            given.game,
            given.pgn
              ? pgn(context)
              : given.point
                ? turningPoint(context, given.point, 'tell')
                : summary(context),
          ),
      }),
    ],
    controls: [
      control(REVIEW, (context, { game, part }) =>
        show(
          context,
          String(game),
          part === 'points' ? turningPoint(context, 1, 'tell') : { summary, pgn }[part](context),
        ),
      ),
      control(TURNING_POINT, (context, { game, point }) =>
        show(context, String(game), turningPoint(context, point, 'update')),
      ),
    ],
  };
}
