import { setTimeout as sleep } from 'node:timers/promises';
import { makePgn } from '../../chess/notation/pgn-writer.js';
import { exportedPgn } from '../../discord/commands/export.js';
import { chosenGame, gameOption } from '../../discord/games/game-choice.js';
import { tellRefusal } from '../../discord/games/refusals.js';
import { button } from '../../discord/kit/components.js';
import { type Context, command, control, type Feature } from '../../discord/kit/feature.js';
import type { Message } from '../../discord/kit/message.js';
import { flag, integer } from '../../discord/kit/options.js';
import type { Services } from '../../discord/services.js';
import type { Engine } from '../../engine/engine.js';
import { playedBy } from '../../service/game-lists.js';
import type { GameRecord } from '../../service/game-record.js';
import { type Analysis, REVIEW_PLY_LIMIT, whyNotReviewable } from './analysis.js';
import { annotated } from './annotate.js';
import { Reviewer, type ReviewJob } from './reviewer.js';
import { progressMessage, REVIEW, summaryMessage, TURNING_POINT, turningPointMessage } from './views.js';

const PROGRESS_EVERY_MS = 2500;

/** One way to show a review, and the first answer that carries it. */
interface Presentation {
  readonly first: (message: Message) => Promise<unknown>;
  readonly render: (record: GameRecord, analysis: Analysis) => Message | Promise<Message>;
}

/** `/review`: what the engine makes of a finished game. */
export function reviews(
  services: Services,
  engine: Engine,
  onReviewed: (record: GameRecord, analysis: Analysis) => void,
): Feature {
  const { db, settings, heavy, log } = services;
  const reviewer = new Reviewer(db, engine, onReviewed);

  const summary = ({ reply }: Context): Presentation => ({
    first: (message) => reply.post(message),
    render: summaryMessage,
  });
  const pgn = ({ reply }: Context): Presentation => ({
    first: (message) => reply.tell(message),
    render: (record, analysis) => ({
      content: `Game ${record.id}, annotated.`,
      files: [
        {
          name: `rookery-${record.id}-review.pgn`,
          data: Buffer.from(makePgn(annotated(exportedPgn(record), analysis))),
        },
      ],
    }),
  });
  const turningPoint = ({ reply, member }: Context, point: number, how: 'tell' | 'update'): Presentation => ({
    first: (message) => reply[how](message),
    render: async (record, analysis) =>
      turningPointMessage(record, analysis, point, await settings.member(member.id)),
  });

  async function show(
    context: Context,
    typedGame: string | undefined,
    { first, render }: Presentation,
  ): Promise<void> {
    const { reply, member } = context;
    const record = await chosenGame(services, context, typedGame);
    if (!record) return;
    if (!record.game.outcome)
      return reply.tell(
        'That game is still being played, and a live game cannot be reviewed. Ask again when it is over.',
      );
    const obstacle = whyNotReviewable(record.game.history);
    if (obstacle) return reply.tell(`Game ${record.id} cannot be reviewed. ${obstacle}`);
    const stored = await reviewer.stored(record.id);
    if (stored) {
      await first(await render(record, stored));
      return;
    }

    const limited = heavy.take(member.id);
    const job = limited ? undefined : reviewer.start(record);
    if (!job) return tellRefusal(context, limited ?? { code: 'queue-full' });
    await first(progressMessage(record.id, job.share));
    const analysis = await follow(context, record.id, job);
    await reply.update(
      analysis
        ? await render(record, analysis)
        : `The review of game ${record.id} was cut short. Please ask again.`,
    );
  }

  /** Shows progress until the job ends. Undefined if it failed. */
  async function follow({ reply }: Context, gameId: number, job: ReviewJob): Promise<Analysis | undefined> {
    const ended = job.done.catch((error: unknown) =>
      log.warn({ err: error, game: gameId }, 'A review failed'),
    );
    for (let shown = job.share; ; ) {
      const outcome = await Promise.race([
        ended,
        sleep(PROGRESS_EVERY_MS, 'running' as const, { ref: false }),
      ]);
      if (outcome !== 'running') return outcome ?? undefined;
      if (job.share === shown) continue;
      shown = job.share;
      // Progress is a courtesy: losing an edit must not lose the review.
      await reply.update(progressMessage(gameId, shown)).catch(() => {});
    }
  }

  return {
    help: ['`/review` a finished game.'],
    commands: [
      command({
        name: 'review',
        description: "See each player's accuracy, and where a finished game turned",
        options: {
          game: gameOption(services),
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
    epilogue: ({ id, game }) => ({
      buttons: whyNotReviewable(game.history)
        ? []
        : [button('Review', REVIEW.make({ game: id, part: 'summary' }))],
    }),
    personalData: {
      async export(userId) {
        const games = await db.game.findMany({ where: playedBy(userId), select: { id: true } });
        const rows = await db.review.findMany({ where: { gameId: { in: games.map(({ id }) => id) } } });
        return {
          reviews: rows.map(({ gameId, analysis }) => ({
            game: gameId,
            ...(JSON.parse(analysis) as Analysis),
          })),
        };
      },
      // A review names nobody, so it goes only with its game.
      async erase(tx) {
        await tx.$executeRaw`DELETE FROM "Review" WHERE NOT EXISTS (SELECT 1 FROM "Game" WHERE "Game"."id" = "Review"."gameId")`;
      },
    },
  };
}
