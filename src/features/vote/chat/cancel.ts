import { GameBoards } from '../../../discord/board/game-boards.js';
import { type Command, command } from '../../../discord/kit/command.js';
import { GameService } from '../../../service/game-service.js';
import { VoteStore } from '../vote-store.js';
import { voteRefusalText } from './views/answers.js';

export function cancelCommand(
  store: VoteStore,
  { games, gameBoards }: { games: GameService; gameBoards: GameBoards },
): Command {
  return command({
    name: 'vote cancel',
    description: 'vote-cancel-command',
    async run({ reader, channelId, member, reply }) {
      const record = await games.ongoing(channelId);
      const state = record && (await store.stateOf(record));
      if (!state) return reply.tell(voteRefusalText(reader, { code: 'no-game' }));
      if (state.ownerId !== member.id)
        return reply.tell(voteRefusalText(reader, { code: 'not-the-starter' }));
      const { white, black } = record.game.players;
      const result = await games.act(
        { id: record.id },
        { type: 'abort', by: (white.kind === 'team' ? white : black).id },
      );
      await (result.ok
        ? gameBoards.reply(result.value, reply)
        : reply.tell(voteRefusalText(reader, result.refusal)));
    },
  });
}
