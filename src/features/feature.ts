import type { AddToBoard } from '../discord/board/board-message.js';
import type { Arrival } from '../discord/kit/arrivals.js';
import type { Handlers } from '../discord/kit/command.js';
import type { Watcher } from '../service/game-service.js';
import type { PersonalData } from '../service/personal-data.js';
import type { Settler } from '../service/settlement.js';
import type { Phrase } from '../text/reader.js';
import type { LiveTopic } from '../web/server/topic.js';
import type { Expiry } from '../work/expiry.js';
import type { Chore } from '../work/poller.js';
import type { Debt } from '../work/runner.js';

/** In the order of `/help`, whose menu holds 25. Each has a title and keywords in `help.ftl`. */
export const TOPICS = [
  'starting',
  'learning',
  'moving',
  'rules',
  'clocks',
  'playing',
  'draws',
  'friends',
  'seeks',
  'notifications',
  'slow-games',
  'live',
  'games',
  'puzzles',
  'ratings',
  'variants',
  'settings',
  'without-sight',
  'events',
  'vote',
  'study',
  'homework',
  'arbiters',
] as const;

export type Topic = (typeof TOPICS)[number];

/** All that one part of the product adds to the bot. Its `index.ts` makes it, and only wires. */
export interface Feature extends Handlers {
  /** Its lines in a bare `/help`, where a `/name` becomes a link. Few have any, since all must fit a phone's screen. */
  readonly help?: readonly Phrase[];
  /** The page of `/help topic:` that lists its commands, and what it says there. Features may share one. */
  readonly topic?: { readonly name: Topic; readonly notes?: readonly Phrase[] };
  /** Owed work, which the poll finds and pays. */
  readonly debts?: readonly (Debt<number> | Debt<string>)[];
  /** Run at every poll. A runner that the feature also calls by itself, or has from the courier, is one. */
  readonly chores?: readonly Chore[];
  readonly expiry?: Expiry;
  readonly watcher?: Watcher;
  readonly settler?: Settler;
  readonly onEveryBoard?: AddToBoard;
  /** For a finished game's board, once its result is settled. */
  readonly epilogue?: AddToBoard;
  /** Called on joining, and again for each server in each session. */
  readonly serverJoined?: (arrival: Arrival) => void;
  /** A channel or a server has been deleted, or has removed the bot. */
  readonly placeGone?: (place: { guildId: string } | { channelId: string }) => Promise<unknown>;
  readonly personalData?: PersonalData;
  /** Its side of the live server. */
  readonly pages?: LiveTopic;
}
