import { reasonAsked } from '../../../discord/games/arbiters.js';
import { askerOf, placed } from '../../../discord/games/audiences.js';
import type { Context, Member, TapContext } from '../../../discord/kit/invocation.js';
import { loadRefusalText } from '../../../discord/kit/load-refusal.js';
import type { Send } from '../../../discord/kit/message.js';
import { isModerator } from '../../../discord/kit/preconditions.js';
import type { WorkQueue } from '../../../support/work-queue.js';
import type { Voidings } from '../voidings.js';
import {
  begunMessage,
  nothingToVoidText,
  type Proposal,
  VOID_ALL,
  voidAllId,
  voidAllQuestion,
} from './views/void-all.js';

/** `/club void player:`, from the question to the start of the work. */
export class VoidAll {
  constructor(
    private readonly voidings: Voidings,
    private readonly queue: WorkQueue,
  ) {}

  async command(
    context: Context,
    player: Member,
    reason: string | undefined,
    isConfirmed: boolean,
  ): Promise<void> {
    const { reader, reply } = context;
    const proposal = await this.propose(context, player.id, reason);
    if (!proposal) return;
    await (isConfirmed
      ? this.begin(context, proposal, (message) => reply.tell(message))
      : reply.tell(voidAllQuestion(reader, proposal, false)));
  }

  async confirm(context: TapContext, asked: Parameters<typeof VOID_ALL.make>[0]): Promise<void> {
    const { reader, reply } = context;
    const proposal = await this.propose(context, asked.player, reasonAsked(context));
    if (!proposal) return;
    await (voidAllId(proposal) === VOID_ALL.make(asked)
      ? this.begin(context, proposal, (message) => reply.update(message))
      : reply.update(voidAllQuestion(reader, proposal, true)));
  }

  /** Undefined once the arbiter has been told why there is nothing to ask. */
  private async propose(
    context: Context,
    playerId: string,
    reason: string | undefined,
  ): Promise<Proposal | undefined> {
    const { reader, reply, guildId, member } = context;
    const refused = (text: string): Promise<undefined> => reply.tell(text).then(() => undefined);
    if (playerId === member.id) return refused(reader.say('club-void-all-yourself'));
    if (await this.voidings.isUnderWay(guildId, playerId))
      return refused(reader.say('club-void-all-under-way'));
    const reach = await this.queue.run(context, () => this.voidings.reach(askerOf(context), playerId));
    if (!reach.ok) return refused(loadRefusalText(reader, reach.refusal));
    const proposal = { playerId, reach: reach.value, reason, seesAll: isModerator(context) };
    return reach.value.games.length > 0 ? proposal : refused(nothingToVoidText(reader, proposal));
  }

  private async begin(context: Context, proposal: Proposal, show: Send): Promise<void> {
    const { playerId, reach, reason } = proposal;
    await ((await this.voidings.begin(placed(context), playerId, reach, reason))
      ? show(begunMessage(context.reader, proposal))
      : context.reply.tell(context.reader.say('club-void-all-under-way')));
  }
}
