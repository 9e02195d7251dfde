import { command, type Handlers } from '../../../discord/kit/command.js';
import { boldName } from '../../../discord/kit/markup.js';
import { member, required } from '../../../discord/kit/options.js';
import { Blocks, MOST_BLOCKS } from '../blocks.js';
import { Challenges } from '../challenges.js';
import { ChallengeFlow } from './flow.js';
import { blockListText } from './views.js';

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
        description: 'challenge-block-command',
        options: { player: member('challenge-block-player-option') },
        async run(context, { player }) {
          const { reader, reply, member: blocker } = context;
          if (!player) return reply.tell(blockListText(reader, await blocks.of(blocker.id)));
          if (player.id === blocker.id) return reply.tell(reader.say('challenge-cannot-block-yourself'));
          if (player.isBot) return reply.tell(reader.say('challenge-cannot-block-bot'));
          if (!(await blocks.add(context, player.id)))
            return reply.tell(reader.say('challenge-too-many-blocks', { limit: MOST_BLOCKS }));
          const open = [
            ...(await challenges.between(player.id, blocker.id)),
            ...(await challenges.between(blocker.id, player.id)),
          ];
          await flow.withdraw(open, { kind: 'withdrawn' });
          await reply.confirm(reader.say('challenge-now-blocked', { player: boldName(player) }));
        },
      }),
      command({
        name: 'unblock',
        description: 'challenge-unblock-command',
        options: { player: required(member('challenge-unblock-player-option')) },
        async run({ reader, reply, member: blocker }, { player }) {
          const wasBlocked = await blocks.remove(blocker.id, player.id);
          await (wasBlocked
            ? reply.confirm(reader.say('challenge-unblocked', { player: boldName(player) }))
            : reply.tell(reader.say('challenge-not-blocked', { player: boldName(player) })));
        },
      }),
    ],
  };
}
