import type { Feature } from '../feature.js';
import { type LiveCommandParts, liveCommands } from './commands.js';
import { openBoardButton } from './views.js';

/** The way from chat to a game's live page. With no address, it only answers that there is none. */
export function liveBoard(needs: LiveCommandParts): Feature {
  const { links, publicUrl } = needs;
  const note = publicUrl
    ? 'On the live board you drag the pieces. While both players are there the channel stays quiet, and one who leaves it is called here again.'
    : 'The live board is turned off on this bot.';
  return {
    ...liveCommands(needs),
    ...(publicUrl && { onEveryBoard: openBoardButton }),
    help: [publicUrl ? '`/live`: drag the pieces, for blitz.' : '`/live` is off here.'],
    topic: { name: 'playing', notes: [note] },
    chores: [{ name: 'link expiry', run: (shards) => links.dropExpired(shards) }],
    personalData: links.personalData(),
  };
}
