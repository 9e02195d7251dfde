import type { Challenge } from '../challenge.js';
import { ChallengeFlow } from './flow.js';
import { Challenges } from '../challenges.js';
import type { Color } from '../../../chess/color.js';
import type { Courier } from '../../../discord/delivery/courier.js';
import { GameBoards } from '../../../discord/board/game-boards.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { InstantPageRematch } from '../../../web/ports.js';
import type { Now } from '../../../support/time.js';
import type { Presence } from '../../../service/presence.js';
import type { Rematches } from '../../../web/ports.js';
import type { SeatedRequest } from '../../../web/ports.js';
import { Venues } from '../../../discord/games/venue.js';
import { boldName } from '../../../discord/kit/markup.js';
import { challengeMessage } from '../views.js';
import { challengeRefusalText } from '../views.js';
import { channelLink } from '../../../discord/kit/markup.js';
import { declinedMessage } from '../views.js';
import { isFinalRefusal } from '../../../discord/kit/faults.js';
import { opposite } from '../../../chess/color.js';
import { rematchTerms } from '../challenge.js';
import { withTimesSpeltOut } from '../../../discord/games/refusals.js';

interface Needs {
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
  readonly venues: Venues;
  readonly gameBoards: GameBoards;
  readonly courier: Courier;
  readonly presence: Presence;
  readonly instantPageRematch: InstantPageRematch;
  readonly now: Now;
}

type WhyNot = Promise<string | undefined>;

/** A rematch asked for on the live page. It is an ordinary challenge, so it can be answered in either place. */
export function pageRematches(needs: Needs): Rematches {
 const { challenges, flow, venues, gameBoards, courier, presence, instantPageRematch, now } = needs;
  const { channels } = courier;

  async function offer(request: SeatedRequest, record: GameRecord, playedAs: Color): WhyNot {
    const { id, guildId, channelId, game } = record;
    const terms = { ...rematchTerms(record, playedAs), guildId, channelId, challenger: request.member };
    const post = async (challenge: Challenge): Promise<void> => {
      const isSeen = presence.isShowing(id, game.players[opposite(playedAs)].id);
      const message = { ...challengeMessage(challenge), ...(isSeen && { notify: [] }) };
      await challenges.posted(challenge.id, await channels.post(channelId, message, challenge.id));
    };
    try {
      const issued = await challenges.issue(request, { ...terms, id: request.requestId }, post);
      if (issued.ok) return undefined;
      if (issued.refusal.code !== 'rematch-exists') return challengeRefusalText(issued.refusal);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      return challengeRefusalText({ code: 'place-closed' });
    }
    // Both have asked at once, or this one has asked twice.
    const [standing] = await challenges.open({ rematchOf: id });
    return standing?.opponentId === request.member.id ? accept(request, record, standing) : undefined;
  }

  async function accept(request: SeatedRequest, record: GameRecord, challenge: Challenge): WhyNot {
    const { member } = request;
    const barred = await challenges.whyBarred(challenge.guildId, member.id, challenge.challenger.id);
    if (barred) return challengeRefusalText(barred);
    const started = await venues.hostAfter(record, {
      threadName: `${challenge.challenger.name} v ${member.name}`,
      messageId: challenge.channelId === record.channelId ? challenge.messageId : null,
      start: (venue) => challenges.accept(request, challenge, venue),
    });
    if (!started.ok) return challengeRefusalText(started.refusal);
    const { channelId } = started.value;
    const where = channelId === challenge.channelId ? '' : `. The game is in ${channelLink(channelId)}`;
    flow.closeMessage(challenge, `was accepted by ${boldName(member)}${where}`);
    void gameBoards.post(started.value);
    return undefined;
  }

  const answer: Rematches['answer'] = async (request, record, playedAs, wish) => {
    const opponent = record.game.players[opposite(playedAs)];
    if (opponent.kind === 'computer')
      return wish === 'ask'
        ? instantPageRematch(request, record, opponent.level, opposite(playedAs))
        : undefined;
    const [offered] = await challenges.open({ rematchOf: record.id });
    const isTheirs = offered?.challenger.id === opponent.id;
    if (wish === 'ask' || wish === 'accept') {
      if (isTheirs) return accept(request, record, offered);
      return wish === 'ask' ? offer(request, record, playedAs) : 'That offer of a rematch is no longer open.';
    }
    if (!offered || isTheirs !== (wish === 'decline')) return undefined;
    const fate = isTheirs ? `was declined by ${boldName(request.member)}` : 'was cancelled';
    await flow.withdraw([offered], fate);
    flow.endedOffers.note(offered, request.member.id, wish);
    if (isTheirs && !presence.isShowing(record.id, offered.challenger.id))
      void courier.once(
        'A declined rematch',
        channels.post(offered.channelId, declinedMessage(offered, request.member), `d${offered.id}`),
      );
    return undefined;
  };

  return {
    async offerers(gameIds) {
      const open = await challenges.rematchesOf(gameIds);
      for (const challenge of open) flow.endedOffers.noteOpen(challenge);
      return new Map(open.map(({ rematchOf, challenger }) => [rematchOf!, challenger.id]));
    },
    endedOffer: (gameId) => flow.endedOffers.of(gameId),
    async answer(...asked) {
      const whyNot = await answer(...asked);
      return whyNot && withTimesSpeltOut(whyNot, now());
    },
  };
}
