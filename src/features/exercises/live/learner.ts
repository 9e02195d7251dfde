import { NO_SERVER } from '../../../support/shards.js';
import { MINUTE } from '../../../support/time.js';
import type { Reader } from '../../../text/reader.js';
import type { Session } from '../../../web/server/topic.js';
import type { Edge } from '../../edge-parts.js';
import type { Learner } from '../source.js';

/** The member behind a page, as the sources of exercises know them. */
export class PageLearner {
  private readonly reader: Reader;
  /** The page looks at its exercise every second, and Discord is asked about a channel at most once a minute. */
  private readonly sights = new Map<string, { readonly at: number; readonly canSee: boolean }>();

  constructor(
    private readonly parts: Edge<'chat' | 'courier' | 'steady'>,
    private readonly session: Session,
  ) {
    this.reader = parts.courier.reader.with({ notation: session.notation, words: session.chosen.words });
  }

  /** For one request. */
  now(): Learner {
    const { member, link, channelId } = this.session;
    return {
      member,
      memberId: member.id,
      guildId: link.guildId,
      channelId,
      reader: this.reader,
      requestId: this.parts.chat.newRequestId(),
      canSee: (placeId) => this.canSee(placeId),
    };
  }

  /** While Discord cannot say, its last answer stands. */
  private async canSee(placeId: string): Promise<boolean> {
    const { session, sights } = this;
    if (session.link.guildId === NO_SERVER) return placeId === session.channelId;
    const [known, at] = [sights.get(placeId), this.parts.steady()];
    if (known && at - known.at < MINUTE) return known.canSee;
    const canSee = (await session.accessTo(placeId))?.canSee ?? known?.canSee;
    if (canSee !== undefined) sights.set(placeId, { at, canSee });
    return canSee ?? false;
  }
}
