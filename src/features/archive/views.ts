import { makePgn } from '../../chess/notation/pgn-writer.js';
import { customId } from '../../discord/kit/custom-id.js';
import {
  channelLink,
  lines,
  mention,
  playerName,
  relativeTime,
  smallPrint,
} from '../../discord/kit/markup.js';
import type { Message } from '../../discord/kit/message.js';
import { pageCount, pagingRows } from '../../discord/kit/paging.js';
import type { Page, Tally } from '../../service/archive.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameSummary } from '../../service/game-summary.js';
import { exportedPgn } from '../../words/exported-pgn.js';
import { scoreText, tallyText } from '../../words/outcome.js';

export const GAMES_PAGE = customId('games', { player: 'text', page: 'number' });

export interface GameList extends Page<GameSummary> {
  readonly playerId: string;
  /** Whether the player is the member who asked. */
  readonly isOwn: boolean;
  readonly page: number;
  readonly tally: Tally;
}

export function gameListMessage({ items, total, playerId, isOwn, page, tally }: GameList): Message {
  if (total === 0) {
    const none = isOwn
      ? 'You have no games in this server yet'
      : `${mention(playerId)} has no games in this server that you can see`;
    return { content: `${none}. Start one with \`/challenge\`.` };
  }
  const pages = pageCount(total);
  return {
    content: lines(
      isOwn ? '**Your games**' : `**Games of** ${mention(playerId)}`,
      ...items.map((game) => gameLine(game, playerId, isOwn)),
      isOwn ? `Your record: ${tallyText(tally)}.` : `Head to head, you have ${tallyText(tally)}.`,
      pages > 1 && smallPrint(`Page ${page} of ${pages}`),
    ),
    rows: pagingRows(page, pages, (other) => GAMES_PAGE.make({ player: playerId, page: other })),
  };
}

function gameLine(
  { id, channelId, players, awaitingId, outcome, changedAt }: GameSummary,
  playerId: string,
  isOwn: boolean,
): string {
  const [white, black] = [players.white, players.black].map(playerName);
  const turn = awaitingId !== playerId ? "opponent's move" : isOwn ? '**your move**' : 'their move';
  const state = outcome
    ? `${scoreText(outcome)}, ${relativeTime(changedAt)}`
    : `${turn} in ${channelLink(channelId)}`;
  return `Game ${id} · ${white} v ${black} · ${state}`;
}

export function pgnMessage(record: GameRecord): Message {
  const file = { name: `rookery-${record.id}.pgn`, data: Buffer.from(makePgn(exportedPgn(record))) };
  return { content: `Game ${record.id} as PGN.`, files: [file] };
}
