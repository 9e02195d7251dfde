import { ANSWER, SEEK } from '../ids.js';
import { command, control, type Feature } from '../kit/feature.js';
import type { Services } from '../services.js';
import { actAndShow, tapped } from './act.js';

const DESCRIPTIONS = {
  draw: "Claim a draw, accept your opponent's offer, or offer one",
  takeback: 'Ask your opponent to let you take your last move back',
};

export function offers(services: Services): Feature {
  return {
    commands: (['draw', 'takeback'] as const).map((type) =>
      command({
        name: type,
        description: DESCRIPTIONS[type],
        run: (context) =>
          actAndShow(services, context, { channelId: context.channelId }, { type, by: context.member.id }),
      }),
    ),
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
