import type { Color } from '../../../chess/color.js';
import { opposite } from '../../../chess/color.js';
import { GameBoards } from '../../../discord/board/game-boards.js';
import type { Courier } from '../../../discord/delivery/courier.js';
import { withTimesSpeltOut } from '../../../discord/games/refusals.js';
import { Venues } from '../../../discord/games/venue.js';
import { isFinalRefusal } from '../../../discord/kit/faults.js';
import type { GameRecord } from '../../../service/game-record.js';
import type { Presence } from '../../../service/presence.js';
import type { Now } from '../../../support/time.js';
import type { Reader } from '../../../text/reader.js';
import type { InstantPageRematch, Rematches, SeatedRequest } from '../../../web/ports.js';
import type { Challenge } from '../challenge.js';
import { rematchTerms } from '../challenge.js';
import { Challenges } from '../challenges.js';
import { challengeMessage, challengeRefusalText, declinedMessage } from '../views.js';
import { ChallengeFlow } from './flow.js';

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
export function pageRematches(reader: Reader, needs: Needs): Rematches {
  const { challenges, flow, venues, gameBoards, courier, presence, instantPageRematch, now } = needs;
  const { channels } = courier;

  async function offer(request: SeatedRequest, record: GameRecord, playedAs: Color): WhyNot {
    const { id, guildId, channelId, game } = record;
    const terms = { ...rematchTerms(record, playedAs), guildId, channelId, challenger: request.member };
    const post = async (challenge: Challenge): Promise<void> => {
      const isSeen = presence.isShowing(id, game.players[opposite(playedAs)].id);
      const message = { ...challengeMessage(reader, challenge), ...(isSeen && { notify: [] }) };
      await challenges.posted(challenge.id, await channels.post(channelId, message, challenge.id));
    };
    try {
      const issued = await challenges.issue(request, { ...terms, id: request.requestId }, post);
      if (issued.ok) return undefined;
      if (issued.refusal.code !== 'rematch-exists') return challengeRefusalText(reader, issued.refusal);
    } catch (error) {
      if (!isFinalRefusal(error)) throw error;
      return challengeRefusalText(reader, { code: 'place-closed' });
    }
    // Both have asked at once, or this one has asked twice.
    const [standing] = await challenges.open({ rematchOf: id });
    return standing?.opponentId === request.member.id ? accept(request, record, standing) : undefined;
  }

  async function accept(request: SeatedRequest, record: GameRecord, challenge: Challenge): WhyNot {
    const { member } = request;
    const barred = await challenges.whyBarred(challenge.guildId, member.id, challenge.challenger.id);
    if (barred) return challengeRefusalText(reader, barred);
    const started = await venues.hostAfter(record, {
      threadName: `${challenge.challenger.name} v ${member.name}`,
      messageId: challenge.channelId === record.channelId ? challenge.messageId : null,
      start: (venue) => challenges.accept(request, challenge, venue),
    });
    if (!started.ok) return challengeRefusalText(reader, started.refusal);
    const { channelId } = started.value;
    flow.closeMessage(challenge, {
      kind: 'accepted',
      by: member,
      elsewhere: channelId === challenge.channelId ? undefined : channelId,
    });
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
      return wish === 'ask' ? offer(request, record, playedAs) : reader.say('challenge-offer-rematch-no');
    }
    if (!offered || isTheirs !== (wish === 'decline')) return undefined;
    const fate = isTheirs
      ? { kind: 'declined' as const, by: request.member }
      : { kind: 'cancelled' as const };
    await flow.withdraw([offered], fate);
    flow.endedOffers.note(offered, request.member.id, wish);
    if (isTheirs && !presence.isShowing(record.id, offered.challenger.id))
      void courier.once(
        'A declined rematch',
        channels.post(offered.channelId, declinedMessage(reader, offered, request.member), `d${offered.id}`),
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
      return whyNot && withTimesSpeltOut(reader, whyNot, now());
    },
  };
}
