import { History } from '../../../chess/history.js';
import { readGivenFen } from '../../../chess/notation/given-fen.js';
import { ENGLISH, notationFor } from '../../../chess/notation/language.js';
import { storeHistory } from '../../../chess/notation/stored-history.js';
import type { Variant } from '../../../chess/variant.js';
import { tellRefusal } from '../../../discord/games/refusals.js';
import type { Context } from '../../../discord/kit/invocation.js';
import { lines } from '../../../discord/kit/markup.js';
import type { Viewpoint } from '../../../sites/links.js';
import type { Result } from '../../../support/result.js';
import type { Core } from '../../core-parts.js';
import type { Focus } from '../../focus/focus.js';
import type { Files, Kept } from './files.js';
import { positionMessage, quotaText, unreadGamesText, viewMessage, viewSubject } from './views.js';

export interface ShowingParts extends Core<'settings'> {
  readonly focus: Focus;
}

/** How a view opens. `side` is at the bottom, unless the board is turned round. */
export interface Start extends Viewpoint {
  readonly game?: number | undefined;
  readonly flip?: boolean | undefined;
  readonly how: 'post' | 'tell';
}

/** The first message of a position or a file. */
export class Showing {
  constructor(
    private readonly files: Files,
    private readonly parts: ShowingParts,
  ) {}

  async position(context: Context, fen: string, variant: Variant | undefined, start: Start): Promise<void> {
    const { settings, focus } = this.parts;
    const parsed = readGivenFen(fen, variant);
    if (!parsed.ok) return tellRefusal(context, parsed.refusal);
    const { position } = parsed.value;
    const history = storeHistory(History.from(position));
    await focus.note(context, { what: { kind: 'viewed-position' }, history }, start.how === 'post');
    const chosen = await settings.member(context.member.id);
    await context.reply[start.how](
      positionMessage(context.reader, parsed.value, chosen, flipped(start, position.turn)),
    );
  }

  async file(context: Context, kept: Result<Kept, string>, start: Start): Promise<void> {
    const { settings, focus } = this.parts;
    const { reader, reply, member, requestId } = context;
    if (!kept.ok) return reply.tell(kept.refusal);
    const { firstSound, gameCount, dropped } = kept.value;
    const game = Math.min(start.game ?? firstSound, gameCount - 1);
    const cursor = { game, ply: start.ply ?? 0, flipped: flipped(start, 'white') };
    const page = await this.files.pageWith(reader, { viewId: requestId, index: game });
    if (!page.ok) return reply.tell(page.refusal);
    const chosen = await settings.member(member.id);
    const isPublic = start.how === 'post';
    const message = viewMessage(
      reader,
      page.value,
      cursor,
      chosen,
      isPublic ? ENGLISH : notationFor(chosen.notation),
    );
    await focus.note(context, viewSubject(page.value, cursor), isPublic);
    await reply[start.how]({
      ...message,
      content: lines(message.content, unreadGamesText(reader, kept.value)),
    });
    if (dropped > 0) await reply.tell(quotaText(reader, dropped));
  }
}

function flipped({ side, flip = false }: Start, usual: Viewpoint['side']): number {
  return Number(flip !== (side !== undefined && side !== usual));
}
