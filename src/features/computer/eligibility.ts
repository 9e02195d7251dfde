import { Position } from '../../chess/position.js';
import { STANDARD_START } from '../../chess/variant.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import { isAgainstComputer } from '../../game/game.js';
import { type Audience, visiblePlaces } from '../../service/audience.js';
import type { GameRecord } from '../../service/game-record.js';
import type { GameSummary } from '../../service/game-summary.js';
import { OwnGames } from '../../service/own-games.js';

export const MOST_COMPUTER_GAMES = 5;

/** Up to here a position is opening theory, which anyone may practise. */
const LAST_FREE_PLY = 10;

export type ComputerRefusal =
  | { readonly code: 'unfit-position' | 'from-live-game' }
  | { readonly code: 'too-many-games'; readonly live: readonly GameSummary[] };

/** Why this member may not start a game against the computer from this position, if they may not. */
export async function whyNoComputerGame(
  ownGames: OwnGames,
  asker: Required<Audience>,
  start: Position,
): Promise<ComputerRefusal | undefined> {
  const all = await ownGames.live(asker.memberId);
  const here = all.filter((game) => game.guildId === asker.guildId && isAgainstComputer(game));
  if (here.length >= MOST_COMPUTER_GAMES) {
    // One in a channel that has since been hidden from the member can be neither played nor resigned.
    // A private thread goes by its parent, since who is in it is not known.
    const channelOf = (game: GameSummary): string => game.parentChannelId ?? game.channelId;
    const visible = await visiblePlaces(asker, here.map(channelOf));
    const live = here.filter((game) => visible.includes(channelOf(game)));
    if (live.length >= MOST_COMPUTER_GAMES) return { code: 'too-many-games', live };
  }
  return whyNoEngine(ownGames, asker.memberId, start);
}

/** Why this member may not have the engine play from this position, if they may not. */
export async function whyNoEngine(
  ownGames: OwnGames,
  memberId: string,
  start: Position,
): Promise<ComputerRefusal | undefined> {
  if (!isFitForEngine(start)) return { code: 'unfit-position' };
  if (start.board.equals(STANDARD_START.board)) return undefined;

  // Only the pieces are compared, so changing the turn or the rights in the FEN does not get round it.
  const reaches = ({ game }: GameRecord): boolean =>
    game.history.positions.slice(LAST_FREE_PLY + 1).some(({ board }) => board.equals(start.board));
  const againstMembers = (await ownGames.live(memberId))
    .filter((game) => !isAgainstComputer(game))
    .map(({ id }) => id);
  for await (const isReached of ownGames.map(memberId, againstMembers, reaches))
    if (isReached) return { code: 'from-live-game' };
  return undefined;
}
