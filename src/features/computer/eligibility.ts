import { History } from '../../chess/history.js';
import { Position } from '../../chess/position.js';
import type { Engine } from '../../engine/engine.js';
import type { FairPlayGuard } from '../../engine/fair-play-guard.js';
import { isFitForEngine } from '../../engine/uci-text.js';
import type { HelpRefusal } from '../../game/fair-play.js';
import { isAgainstComputer } from '../../game/game.js';
import { type Audience, visiblePlaces } from '../../service/audience.js';
import type { GameSummary } from '../../service/game-summary.js';
import { OwnGames } from '../../service/own-games.js';
import type { Requester } from '../../support/fair-queue.js';
import { type Result, refuse } from '../../support/result.js';

export const MOST_COMPUTER_GAMES = 5;

export type ComputerRefusal =
  | HelpRefusal
  | { readonly code: 'unfit-position' }
  | { readonly code: 'too-many-games'; readonly live: readonly GameSummary[] };

/** The engine, unless this member may not start a game against it from this position. */
export async function engineForNewGame(
  { ownGames, fairPlay }: { ownGames: OwnGames; fairPlay: FairPlayGuard },
  asker: Required<Audience>,
  start: Position,
): Promise<Result<Engine, ComputerRefusal>> {
  const all = await ownGames.live(asker.memberId);
  const here = all.filter((game) => game.guildId === asker.guildId && isAgainstComputer(game));
  if (here.length >= MOST_COMPUTER_GAMES) {
    // One in a channel that has since been hidden from the member can be neither played nor resigned.
    // A private thread goes by its parent, since who is in it is not known.
    const channelOf = (game: GameSummary): string => game.parentChannelId ?? game.channelId;
    const visible = await visiblePlaces(asker, here.map(channelOf));
    const live = here.filter((game) => visible.includes(channelOf(game)));
    if (live.length >= MOST_COMPUTER_GAMES) return refuse({ code: 'too-many-games', live });
  }
  return engineFor(fairPlay, { guildId: asker.guildId, member: { id: asker.memberId } }, start);
}

/** The engine, unless it may not play from this position for this member. */
export async function engineFor(
  fairPlay: FairPlayGuard,
  asker: Requester,
  start: Position,
): Promise<Result<Engine, ComputerRefusal>> {
  if (!isFitForEngine(start)) return refuse({ code: 'unfit-position' });
  return fairPlay.admit(asker, History.from(start), 'last');
}
