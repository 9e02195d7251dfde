import {
  type Challenge,
  type ChallengeAnswer,
  type NewChallenge,
  whyNotAllowed,
} from '../../service/challenges.js';
import { tellRefusal } from '../games/refusals.js';
import { startGame, type UnaskedPosts, whyNoVenue } from '../games/venue.js';
import type { Context } from '../kit/feature.js';
import { boldName, channelLink } from '../kit/markup.js';
import type { Message } from '../kit/message.js';
import type { Services } from '../services.js';
import { challengeMessage, closedChallenge } from '../views/challenge-message.js';

type Terms = Omit<NewChallenge, 'id' | 'guildId' | 'channelId' | 'challenger'>;

export async function issueChallenge(
  services: Services,
  context: Context,
  terms: Terms,
  remark?: string,
): Promise<void> {
  const { challenges, settings, log } = services;
  const { guildId, channelId, member, interaction, reply } = context;
  if (terms.opponentId && !(await settings.member(terms.opponentId)).challenges) {
    return reply.tell(
      'That member has chosen not to be challenged. Leave out the opponent, and anyone may accept.',
    );
  }
  const obstacle = await whyNoVenue(services, context, unaskedPosts(terms));
  if (obstacle) return tellRefusal(context, obstacle);

  const whole = { ...terms, id: interaction.id, guildId, channelId, challenger: member };
  const issued = await challenges.issue(whole, async (challenge) => {
    const messageId = await reply.post(challengeMessage(challenge, remark));
    await challenges
      .posted(challenge.id, messageId)
      .catch((error: unknown) => log.warn({ err: error }, 'A challenge can be answered only by its buttons'));
  });
  if (!issued.ok) await tellRefusal(context, issued.refusal);
}

/** Answers a challenge by its own button, which gives `tappedMessageId`, or by a command. */
export async function answerChallenge(
  services: Services,
  context: Context,
  challenge: Challenge,
  answer: ChallengeAnswer,
  tappedMessageId?: string,
): Promise<void> {
  const { challenges, announcer, channels, tasks } = services;
  const { member, reply } = context;
  const forbidden = whyNotAllowed(challenge, member.id, answer);
  if (forbidden) return tellRefusal(context, forbidden);

  /** Rewrites the challenge's message. A command must also be answered, unless a board will do that. */
  const close = async (closed: Message, boardFollows = false): Promise<void> => {
    if (tappedMessageId) return reply.update(closed);
    if (challenge.messageId)
      tasks.run('Closing a challenge', channels.edit(challenge.channelId, challenge.messageId, closed));
    if (!boardFollows) await reply.tell(closed);
  };

  if (answer !== 'accept') {
    if (!(await challenges.remove({ id: challenge.id })))
      return tellRefusal(context, { code: 'challenge-gone' });
    return close(
      closedChallenge(
        challenge,
        answer === 'cancel' ? 'was cancelled' : `was declined by ${boldName(member)}`,
      ),
    );
  }

  const started = await startGame(services, context, {
    postsUnasked: unaskedPosts(challenge),
    threadName: `${challenge.challenger.name} v ${member.name}`,
    messageId: tappedMessageId ?? challenge.messageId,
    create: (venue) => challenges.accept(challenge, member, venue),
  });
  if (!started.ok) return tellRefusal(context, started.refusal);

  const record = started.value;
  const accepted = `was accepted by ${boldName(member)}`;
  if (record.channelId === context.channelId) {
    return announcer.reply(record, reply, () => close(closedChallenge(challenge, accepted), true));
  }
  await Promise.all([
    close(closedChallenge(challenge, `${accepted}. The game is in ${channelLink(record.channelId)}`)),
    announcer.post(record),
  ]);
}

function unaskedPosts({ timeControl }: Terms): UnaskedPosts {
  return timeControl.kind === 'none' ? undefined : 'clock';
}
