import type { PastGame } from '../../sandbox/past-games.js';
import type { Table } from '../../sandbox/table.js';
import type { History } from '../../src/chess/history.js';

export function pastGame(
  { channel, white, black }: Table,
  history: History,
  winner?: 'white' | 'black',
): PastGame {
  return {
    venue: { guildId: channel.guild_id!, channelId: channel.id, parentChannelId: null, ownsThread: false },
    white: { id: white.id, name: 'White' },
    black: { id: black.id, name: 'Black' },
    winner,
    history,
    playedAt: 0,
    isRated: false,
  };
}
