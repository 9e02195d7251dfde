import { setTimeout as sleep } from 'node:timers/promises';
import { CHAT_REFUSALS, tellRefusal } from '../../../discord/games/refusals.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { Send } from '../../../discord/kit/message.js';
import type { Engine } from '../../../engine/engine.js';
import type { Asker, FairPlayGuard, Withheld } from '../../../engine/fair-play-guard.js';
import { REVIEW_PLY_LIMIT } from '../../../engine/score.js';
import { ok, type Result, refuse } from '../../../support/result.js';
import { word } from '../../../text/wording.js';
import type { Edge } from '../../edge-parts.js';
import type { Learner } from '../../exercises/source.js';
import { gameTitleText } from '../../focus/chat/views.js';
import type { Files } from '../../viewer/chat/files.js';
import type { OutsideGame } from '../../viewer/outside-game.js';
import { type Analysis, whyNotReviewable } from '../analysis.js';
import { compare } from '../comparison.js';
import { type MemberRatings, peersOf } from '../peers.js';
import type { ReviewStore } from '../review-store.js';
import { placeInFile, playedElsewhere, playedHere, type Reviewed } from '../reviewed.js';
import type { Reviewer, ReviewJob } from '../reviewer.js';
import { withholding } from '../withholding.js';
import { progressMessage, unreviewableText } from './views/summary.js';

export interface ReviewFlowParts extends Edge<'fairPlay' | 'archive' | 'gameChoice' | 'browsing' | 'log'> {
  readonly store: ReviewStore;
  readonly reviewer: Reviewer;
  readonly files: Files;
  readonly memberRatings: MemberRatings;
}

/** One way to show a review. `send` is `first` for a stored review, and else replaces the progress bar. */
export interface Presentation {
  readonly first: Send;
  readonly show: (analysis: Analysis, send: Send) => Promise<unknown>;
}

const PROGRESS_EVERY_MS = 2500;

export function reviewedOutside(found: Result<OutsideGame, string>): Result<Reviewed, string> {
  if (!found.ok) return found;
  // One ply too many is enough to refuse it, and a file's game can be too long to replay in one go.
  const { startFen, moves } = found.value.history;
  const history = { startFen, moves: moves.split(' ', REVIEW_PLY_LIMIT + 1).join(' ') };
  return ok(playedElsewhere({ ...found.value, history }));
}

/** Finds what a member wants reviewed, and gets its analysis past the guard and the queue. */
export class ReviewFlow {
  constructor(private readonly parts: ReviewFlowParts) {}

  /** By the `game` option. A refusal is the text to tell the member. */
  async playedHere(context: Context, named: string | undefined): Promise<Result<Reviewed, string>> {
    const { gameChoice } = this.parts;
    const found = await gameChoice.find(context, await gameChoice.justFinished(context, named));
    if (!found.ok) return found;
    return found.value.game.outcome
      ? ok(playedHere(found.value))
      : refuse(context.reader.say('review-game-ongoing'));
  }

  async byKey(learner: Learner, key: string): Promise<Result<Reviewed, string>> {
    const { files, archive } = this.parts;
    const place = placeInFile(key);
    if (place) return reviewedOutside(await files.find(learner.reader, place));
    const record = await archive.byId(learner, Number(key));
    return record?.game.outcome ? ok(playedHere(record)) : refuse(learner.reader.say('review-retry-gone'));
  }

  async present(context: Context, reviewed: Reviewed, { first, show }: Presentation): Promise<void> {
    const { store, reviewer, browsing } = this.parts;
    const { reader, reply } = context;
    const obstacle = whyNotReviewable(reviewed.history);
    if (obstacle) return reply.tell(unreviewableText(reader, reviewed, obstacle));
    const ran = await browsing.run(context, async () => {
      const admitted = await this.admit(context, reviewed);
      if (!admitted.ok) return tellRefusal(context, admitted.refusal);
      const stored = await store.find(reviewed);
      if (!stored) return admitted.value.engine;
      await show(await this.asShown(context, reviewed, stored, admitted.value), first);
    });
    if (!ran.ok) return tellRefusal(context, ran.refusal);
    if (!ran.value) return;

    const job = await reviewer.start(ran.value, context, reviewed);
    if (!job.ok) return tellRefusal(context, job.refusal);
    await first(progressMessage(reader, reviewed, job.value.progress.share));
    const analysis = await this.follow(context, reviewed, job.value);
    if (!analysis)
      return reply.update(reader.say('review-cut-short', { title: gameTitleText(reader, reviewed.title) }));
    // An ongoing game may have reached one of its positions while it waited.
    const still = await this.admit(context, reviewed);
    await (still.ok
      ? show(await this.asShown(context, reviewed, analysis, still.value), (message) => reply.update(message))
      : reply.update(word(reader, CHAT_REFUSALS, still.refusal)));
  }

  admit(asker: Asker, { history, ownerIds, origin }: Reviewed): ReturnType<FairPlayGuard['admitInPart']> {
    return this.parts.fairPlay.admitInPart({ ...asker, alsoFor: ownerIds }, history, origin);
  }

  /** Without what is withheld, and then compared with the players' peers, so that no comparison can tell of it. */
  async asShown(
    { guildId }: Asker,
    reviewed: Reviewed,
    stored: Analysis,
    { engine, withheld }: { engine: Engine; withheld: Withheld | undefined },
  ): Promise<Analysis> {
    const analysis = withholding(stored, withheld);
    const peers = await peersOf(this.parts.memberRatings, guildId, reviewed);
    return {
      ...analysis,
      comparisons: await compare(engine.human, reviewed.history, analysis.evaluations, peers),
    };
  }

  /** Shows progress until the job ends. Undefined if it failed. */
  private async follow(
    { reader, reply }: Context,
    reviewed: Reviewed,
    job: ReviewJob,
  ): Promise<Analysis | undefined> {
    const ended = job.done.catch((error: unknown) =>
      this.parts.log.warn({ err: error, game: reviewed.key }, 'A review failed'),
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
      await reply.update(progressMessage(reader, reviewed, shown)).catch(() => {});
    }
  }
}
