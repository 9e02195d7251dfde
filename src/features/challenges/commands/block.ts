import type { Handlers } from '../../../discord/kit/command.js';
import { command } from '../../../discord/kit/command.js';
import { boldName } from '../../../discord/kit/markup.js';
import { member, required } from '../../../discord/kit/options.js';
import { Blocks, MOST_BLOCKS } from '../blocks.js';
import { Challenges } from '../challenges.js';
import { blockListText } from '../views.js';
import { ChallengeFlow } from './flow.js';

interface Needs {
  readonly blocks: Blocks;
  readonly challenges: Challenges;
  readonly flow: ChallengeFlow;
}

export function blockCommands({ blocks, challenges, flow }: Needs): Handlers {
  return {
    commands: [
      command({
        name: 'block',
        description: 'Stop a member from challenging you, in every server',
        options: { player: member('Whom to block (if left out, I list those whom you have blocked)') },
        async run(context, { player }) {
          const { reply, member: blocker } = context;
          if (!player) return reply.tell(blockListText(await blocks.of(blocker.id)));
          if (player.id === blocker.id)
            return reply.tell(
              'You cannot block yourself. To take no challenges at all, use `/settings challenges:False`.',
            );
          if (player.isBot)
            return reply.tell('A bot never challenges anyone, so there is no need to block it.');
          if (!(await blocks.add(context, player.id)))
            return reply.tell(
              `You have blocked ${MOST_BLOCKS} members, which is the limit. \`/unblock\` one, or use \`/settings challenges:False\`.`,
            );
          const open = [
            ...(await challenges.between(player.id, blocker.id)),
            ...(await challenges.between(blocker.id, player.id)),
          ];
          await flow.withdraw(open, 'is no longer open');
          await reply.confirm(
            `${boldName(player)} is blocked: no new game can start between you. Any that is under way goes on. Undo it with \`/unblock\`.`,
          );
        },
      }),
      command({
        name: 'unblock',
        description: 'Let a blocked member challenge you again',
        options: { player: required(member('Whom to unblock')) },
        async run({ reply, member: blocker }, { player }) {
          const wasBlocked = await blocks.remove(blocker.id, player.id);
          await (wasBlocked
            ? reply.confirm(`${boldName(player)} is no longer blocked.`)
            : reply.tell(`You had not blocked ${boldName(player)}.`));
        },
      }),
    ],
  };
}
