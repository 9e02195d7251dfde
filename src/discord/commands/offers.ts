import { opposite } from '../../chess/color.js';
import { colorOf } from '../../game/game.js';
import { isMember } from '../../game/seat.js';
import type { GameRecord } from '../../service/game-record.js';
import { ANSWER, SEEK } from '../board/ids.js';
import { actAndShow, tapped } from '../games/actions.js';
import { isMomentAgo } from '../kit/doubles.js';
import { type Context, command, control, type Feature } from '../kit/feature.js';
import type { Services } from '../services.js';

export function offers(services: Services): Feature {
  const seek = (context: Context, type: 'draw' | 'takeback'): Promise<void> =>
    actAndShow(services, context, { channelId: context.channelId }, { type, by: context.member.id });

  return {
    commands: [
      command({
        name: 'draw',
        description: "Claim a draw, accept your opponent's offer, or offer one",
        run: (context) => seek(context, 'draw'),
      }),
      command({
        name: 'takeback',
        description: 'Ask your opponent to let you take your last move back',
        guard: 'by-state',
        async run(context) {
          const record = await services.store.live(context.channelId);
          if (!record || !hasJustTakenBack(record, context.member.id, services.now()))
            return seek(context, 'takeback');
          await context.reply.tell(
            'A move has only just been taken back, so this did nothing. For another, send it again in a moment.',
          );
        },
      }),
    ],
    controls: [
      control(SEEK, (context, at) =>
        actAndShow(services, context, tapped(at), { type: at.offer, by: context.member.id }),
      ),
      control(ANSWER, (context, at) =>
        actAndShow(services, context, tapped(at), {
          type: at.answer,
          offer: at.offer,
          by: context.member.id,
        }),
      ),
    ],
    help: ['`/draw`, `/takeback`, `/resign`.'],
  };
}

/** Whether the game's last change is a takeback that this member has just granted, or had from the computer. */
function hasJustTakenBack({ game, notice, changedAt }: GameRecord, memberId: string, now: number): boolean {
  if (notice.kind !== 'taken-back' || !isMomentAgo(changedAt, now)) return false;
  const granter = opposite(notice.by);
  return colorOf(game, memberId) === (isMember(game.players[granter]) ? granter : notice.by);
}
