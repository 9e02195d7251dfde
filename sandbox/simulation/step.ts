import type { Database } from '../../src/db/database.js';
import type { Game } from '../../src/db/generated/sqlite/client.js';
import type { Choice, Message } from '../discord/model.js';
import type { World } from '../discord/world.js';
import type { Cast } from './cast.js';

/** What one step did, as the checks see it. */
export interface Step {
  readonly db: Database;
  readonly world: World;
  readonly cast: Cast;
  /** Who acted, unless it was time. */
  readonly memberId: string | undefined;
  readonly isRefused: boolean;
  /** The names of the tables. */
  readonly changed: readonly string[];
  readonly newGames: readonly Game[];
  readonly now: number;
  /** The messages that are new or edited. */
  readonly said: readonly Message[];
  readonly suggested: readonly Choice[];
  /** What the bot has logged as an error, and what Discord would have refused as its mistake. */
  readonly errors: readonly string[];
}

/** Gives each breach of one rule. */
export type Check = (step: Step) => string[] | Promise<string[]>;

/** All that can be read of a message. */
export function textOf({ content, components, attachments }: Message): string {
  const labels = components
    .flatMap((row) => row.components)
    .flatMap(({ label, url, placeholder, options = [] }) => [
      label,
      url,
      placeholder,
      ...options.flatMap((option) => [option.label, option.description]),
    ]);
  const files = attachments.flatMap(({ filename, description, data }) => [
    filename,
    description,
    !isPicture(filename) && String(data).replace(/^\ufeff/, ''),
  ]);
  return [content, ...labels, ...files].filter(Boolean).join('\n');
}

export function isPicture(filename: string): boolean {
  return /\.(png|gif)$/.test(filename);
}
