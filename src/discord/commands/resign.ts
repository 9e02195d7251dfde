import { forfeit } from '../../game/apply.js';
import { bothHaveMoved, colorOf } from '../../game/game.js';
import type { GameTarget } from '../../service/game-service.js';
import { ASK_RESIGN, RESIGN } from '../board/ids.js';
import { actAndShow, actFromPrivate, tapped } from '../games/actions.js';
import { tellRefusal } from '../games/refusals.js';
import { button, buttonRows } from '../kit/components.js';
import { type Context, command, control, type Feature } from '../kit/feature.js';
import { flag } from '../kit/options.js';
import type { Services } from '../services.js';

export function resigning(services: Services): Feature {
  async function ask(context: Context, target: GameTarget): Promise<void> {
    const found = await services.games.find(target);
    if (!found.ok) return tellRefusal(context, found.refusal);
    const { id, positionVersion, game } = found.value;
    const color = colorOf(game, context.member.id);
    if (!color) return tellRefusal(context, { code: 'not-a-player' });
    if (!bothHaveMoved(game))
      return actAndShow(services, context, { id }, { type: 'abort', by: context.member.id });

    const effect = forfeit(game, color, 'resignation').winner
      ? 'Your opponent will win.'
      : 'It will be a draw, as your opponent cannot mate.';
    await context.reply.tell({
      content: `Give up this game? ${effect} Press the button, or use \`/resign confirm:True\`.`,
      rows: buttonRows([button('Resign', RESIGN.make({ game: id, seen: positionVersion }), 'danger')]),
    });
  }

  return {
    commands: [
      command({
        name: 'resign',
        description: 'Give up the game, or abort it before both sides have moved',
        options: { confirm: flag('Resign at once, without being asked') },
        run(context, { confirm }) {
          const target = { channelId: context.channelId };
          return confirm
            ? actAndShow(services, context, target, { type: 'resign', by: context.member.id })
            : ask(context, target);
        },
      }),
    ],
    controls: [
      control(ASK_RESIGN, (context, at) => ask(context, tapped(at))),
      control(RESIGN, (context, at) =>
        actFromPrivate(services, context, tapped(at), { type: 'resign', by: context.member.id }),
      ),
    ],
  };
}
