import { opposite } from '../../../chess/color.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import { askerOf } from '../../../discord/games/audiences.js';
import type { Context } from '../../../discord/kit/invocation.js';
import type { Core } from '../../core-parts.js';
import type { Focus } from '../../focus/focus.js';
import type { Openings } from '../openings.js';
import { withheldText } from '../text.js';
import type { Trails, WalkedLine } from '../trail.js';
import { NO_GAME } from '../values.js';
import { openingsMessage, type Seat } from './views.js';

export interface WalkerParts extends Core<'settings'> {
  readonly openings: Openings;
  readonly trails: Trails;
  readonly focus: Focus;
}

interface Wanted extends WalkedLine {
  readonly seat?: Seat | undefined;
  /** The member named no side, so the other will do if this one has no games. */
  readonly isAnySide?: boolean;
  readonly page?: number | undefined;
  /** Of a site that has failed. */
  readonly note?: string | undefined;
}

/** Shows a member the moves of a position. It is always private, since it counts what they alone may see. */
export class OpeningsWalker {
  constructor(private readonly parts: WalkerParts) {}

  async show(context: Context, wanted: Wanted, how: 'tell' | 'update' = 'tell'): Promise<void> {
    const { openings, trails, settings, focus } = this.parts;
    const { reader, reply, member, channelId } = context;
    const { line, seat, isAnySide, page = 1, note } = wanted;
    const asker = { ...askerOf(context), member, channelId };
    const found = await openings.after(asker, line, seat);
    if (!found.ok) return reply.tell(withheldText(reader, found.refusal));
    const explored = found.value;
    if (seat && isAnySide && explored.moves.length === 0) {
      const other = { ...seat, side: opposite(seat.side) };
      const there = await openings.after(asker, line, other);
      if (there.ok && there.value.moves.length > 0)
        return this.show(context, { line, seat: other, page, note }, how);
    }

    const trail = await trails.along(
      asker,
      wanted,
      explored.moves.find(({ gameId }) => gameId !== NO_GAME)?.gameId,
    );
    const chosen = await settings.member(member.id);
    await focus.note(context, { what: { kind: 'viewed-position' }, history: storeHistory(line) });
    await reply[how](openingsMessage(reader, { line, explored, seat, trail, page, chosen, note }));
  }
}
