import type { Logger } from 'pino';
import { GameBoards } from '../../../discord/board/game-boards.js';
import type { Courier } from '../../../discord/delivery/courier.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import type { UnaskedPosts } from '../../../discord/games/venue.js';
import { Venues } from '../../../discord/games/venue.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { backgroundStep } from '../../../support/background-step.js';
import type { AskedTerms, Challenge, ChallengeAnswer, Fate } from '../challenge.js';
import { whyNotAllowed } from '../challenge.js';
import { Challenges } from '../challenges.js';
import { EndedOffers } from '../ended-offers.js';
import { challengeMessage, challengeRefusalText, closedChallenge, declinedMessage } from '../views.js';

export interface ChallengeFlowParts {
  readonly challenges: Challenges;

  readonly venues: Venues;
  readonly gameBoards: GameBoards;
  readonly courier: Courier;
  readonly log: Logger;
}

/** A challenge in the channel, from its post to its answer. Commands, buttons and rematches all come here. */
export class ChallengeFlow {
  readonly endedOffers = new EndedOffers();

  constructor(private readonly parts: ChallengeFlowParts) {}

  async issue(context: Context, terms: AskedTerms, remark?: string): Promise<void> {
    const { challenges, venues, log } = this.parts;
    const { guildId, channelId, member, requestId, reply } = context;
    const obstacle = await venues.whyNone(context, unaskedPosts(terms));
    if (obstacle) return tellRefusal(context, obstacle);
    const whole = { ...terms, id: requestId, guildId, channelId, challenger: member };
    const issued = await challenges.issue(context, whole, async (challenge) => {
      const messageId = await reply.post(challengeMessage(context.reader, challenge, remark));
      await challenges
        .posted(challenge.id, messageId)
        .catch((error: unknown) =>
          log.warn({ err: error }, 'A challenge can be answered only by its buttons'),
        );
    });
    if (!issued.ok) await reply.tell(challengeRefusalText(context.reader, issued.refusal));
  }

  /** Answers a challenge by its own button, which gives `tappedMessageId`, or by a command. */
  async answer(
    context: Context,
    challenge: Challenge,
    answer: ChallengeAnswer,
    tappedMessageId?: string,
  ): Promise<void> {
    const { challenges, venues, gameBoards } = this.parts;
    const { member, reply } = context;
    const forbidden = whyNotAllowed(challenge, member.id, answer);
    if (forbidden) return reply.tell(challengeRefusalText(context.reader, forbidden));

    /** Rewrites the challenge's message. A command must also be answered, unless a post will do that. */
    const close = async (fate: Fate, postFollows = false): Promise<void> => {
      if (tappedMessageId) return reply.update(closedChallenge(context.reader, challenge, fate));
      this.closeMessage(challenge, fate);
      if (!postFollows) await reply.tell(closedChallenge(context.reader, challenge, fate));
    };

    if (answer !== 'accept') {
      if (!(await challenges.remove({ id: challenge.id })))
        return reply.tell(challengeRefusalText(context.reader, { code: 'challenge-gone' }));
      this.endedOffers.note(challenge, member.id, answer);
      if (answer === 'cancel') return close({ kind: 'cancelled' });
      await close({ kind: 'declined', by: member }, true);
      await reply.post(declinedMessage(context.reader, challenge, member));
      return;
    }

    // Asked here as well, so that no thread is opened in vain.
    const barred = await challenges.whyBarred(challenge.guildId, member.id, challenge.challenger.id);
    if (barred) return reply.tell(challengeRefusalText(context.reader, barred));
    const started = await venues.host(context, {
      postsUnasked: unaskedPosts(challenge),
      threadName: `${challenge.challenger.name} v ${member.name}`,
      messageId: tappedMessageId ?? challenge.messageId,
      start: (venue) => challenges.accept(context, challenge, venue),
    });
    if (!started.ok) return reply.tell(challengeRefusalText(context.reader, started.refusal));
    const record = started.value;
    const accepted: Fate = { kind: 'accepted', by: member };
    if (record.channelId === context.channelId)
      return gameBoards.reply(record, reply, () => close(accepted, true));
    await Promise.all([close({ ...accepted, elsewhere: record.channelId }), gameBoards.post(record)]);
  }

  /** Ends challenges that nobody has answered.  */
  async withdraw(open: readonly Challenge[], fate: Fate): Promise<void> {
    for (const challenge of open) {
      if (await backgroundStep(() => this.parts.challenges.remove({ id: challenge.id })))
        this.closeMessage(challenge, fate);
    }
  }

  closeMessage(challenge: Challenge, fate: Fate): void {
    const { courier } = this.parts;
    if (challenge.messageId)
      void courier.once(
        'The end of a challenge',
        courier.channels.edit(
          challenge.channelId,
          challenge.messageId,
          closedChallenge(this.parts.courier.reader, challenge, fate),
        ),
      );
  }
}

function unaskedPosts({ timeControl }: AskedTerms): UnaskedPosts {
  return timeControl.kind === 'none' ? undefined : 'clock';
}
