import type { DiscordDouble } from '../../sandbox/discord/double.js';
import type { Member } from '../../sandbox/discord/member.js';
import type { Channel, Message } from '../../sandbox/discord/model.js';
import type { History } from '../../src/chess/history.js';
import { makePgn } from '../../src/chess/notation/pgn-writer.js';
import { UPLOAD_LIMIT } from '../../src/discord/games/pgn-upload.js';
import { sampleGame } from '../sample-games.js';

export function pgnOf(history: History): string {
  return `${makePgn({ variant: 'standard', history, result: '*', tags: {} })}\n`;
}

/** As many games as an upload may hold. */
export function largeFile(): Buffer {
  const game = pgnOf(sampleGame(1, 120));
  return Buffer.from(game.repeat(Math.floor(UPLOAD_LIMIT / game.length)));
}

export function commentedFile(games: number, commentLength: number): Buffer {
  return Buffer.from(`[Event "?"]\n\n1. e4 {${'a '.repeat(commentLength / 2)}} e5 *\n\n`.repeat(games));
}

export function upload(
  { world }: DiscordDouble,
  member: Member,
  channel: Channel,
  data: Buffer,
  command = 'view',
): Promise<Message> {
  world.keepsFiles = true;
  const file = world.addFile('games.pgn', data);
  world.keepsFiles = false;
  return member.slash(channel, command, { file });
}
