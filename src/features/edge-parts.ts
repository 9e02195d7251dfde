import { GameBoards } from '../discord/board/game-boards.js';
import type { Courier } from '../discord/delivery/courier.js';
import { Arbiters } from '../discord/games/arbiters.js';
import { GameChoice } from '../discord/games/game-choice.js';
import { Venues } from '../discord/games/venue.js';
import { Channels } from '../discord/kit/channels.js';
import { DiscordClock } from '../discord/kit/discord-clock.js';
import type { Roles } from '../discord/kit/roles.js';
import type { Chat } from '../web/ports.js';
import { LiveLinks } from '../web/server/links.js';
import type { CoreParts } from './core-parts.js';
import type { GameLinks } from './links/chat/game-links.js';

/** What a feature's front ends may be given besides. */
export interface EdgeParts extends CoreParts {
  readonly courier: Courier;
  readonly channels: Channels;
  readonly roles: Roles;
  readonly gameBoards: GameBoards;
  readonly gameChoice: GameChoice;
  readonly gameLinks: GameLinks;
  readonly venues: Venues;
  readonly arbiters: Arbiters;
  readonly discordClock: DiscordClock;
  readonly links: LiveLinks;
  readonly chat: Chat;
  /** A stand-in for Discord's API, if there is one. */
  readonly apiUrl: string | undefined;
  readonly publicUrl: string | undefined;
}

/** The parts that a front end names as its needs: `Edge<'games' | 'courier'>`. */
export type Edge<Name extends keyof EdgeParts> = Pick<EdgeParts, Name>;
